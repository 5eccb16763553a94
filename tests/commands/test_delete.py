"""`wiki delete` with a reason, and edits on record that are followed by a dispute or a supersession."""

import pytest
from plans import CHANGELOG, HEDGE, apply, wiki
from repos import LIMITS, rules

SAID = "Requests over the limit receive status 429."
NOTES = "---\nsources: [raw/acme-api-spec-v1.md]\n---\n# Notes\n\n"
MERGE = {
    "op": "stage_merge",
    "page": "limits",
    "existing_claim": "An API key may send 100 requests per minute.",
    "claim": "An API key may send 100 requests per minute, shared across all regions.",
    "quote": "The request budget is shared across all regions.",
}


def severities(report):
    return [(finding.rule, finding.severity) for finding in report.findings]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"Ask first. {SAID} Then wait.\n", "Ask first. Then wait.\n"),
        ("先问。**Requests** over the limit receive status 429。**再等。**好。\n", "先问。**再等。**好。\n"),
        (f"- Ask first\n- {SAID}\n- Then wait\n", "- Ask first\n- Then wait\n"),
        (f"Ask first.\n\n{SAID}\n\nThen wait.\n", "Ask first.\n\nThen wait.\n"),
        (f"| A | B |\n|-|-|\n| Ask | first |\n| Excess | {SAID} |\n", "| A | B |\n|-|-|\n| Ask | first |\n"),
    ],
)
def test_one_statement_goes_and_its_reason_is_logged(acme, text, left):
    acme.write("wiki/notes.md", NOTES + text)
    base = acme.commit()
    wiki(acme, "delete", "notes", "--statement", "status 429", "--reason", "it *belongs* elsewhere")
    assert acme.read("wiki/notes.md") == NOTES + left
    report = acme.verify(since=base)
    assert severities(report) == [("statement-removed", "warning")] and "belongs" in report.findings[0].message


def test_a_statement_is_named_by_the_words_that_its_finding_shows(acme):
    acme.write("wiki/notes.md", f"{NOTES}- Ask first\n- **Requests** over the [[limits|limit]] receive status `429`.\n")
    acme.commit()
    wiki(acme, "delete", "notes", "--statement", SAID, "--reason", "stale")
    assert acme.read("wiki/notes.md") == f"{NOTES}- Ask first\n"


def test_a_reason_covers_only_the_statement_that_it_names(acme):
    acme.write("wiki/notes.md", f"{NOTES}{SAID}\n\nAsk the vendor first.\n")
    base = acme.commit()
    wiki(acme, "delete", "notes", "--statement", "Ask the vendor", "--reason", "stale")
    acme.replace("wiki/notes.md", SAID, "")
    assert severities(acme.verify(since=base)) == [("statement-removed", "error")]


def test_in_strict_a_page_that_a_source_bears_out_goes_only_with_a_reason(acme):
    acme.write("wiki/my_notes.md", f"{NOTES}{SAID}\n")
    acme.commit()
    assert rules(wiki(acme, "delete", "my_notes", code=1)) == ["statement-removed"]
    assert rules(wiki(acme, "delete", "my_notes", "--reason", "off topic")) == ["statement-removed"]
    assert not (acme.path / "wiki/my_notes.md").exists()


def test_a_cited_claim_is_not_deleted_and_a_reason_is_needed(acme):
    arguments = "delete", "limits", "--statement", "An API key may send"
    assert wiki(acme, *arguments, "--reason", "stale", code=1)["error"] == "record_is_kept"
    assert "reason is empty" in wiki(acme, *arguments, code=2)


def reword(repo):
    wiki(repo, "reword", "limits", "--claim", "An API key may", "--to", "An API key can", "--reason", "plainer")


def elaborate(repo):
    apply(repo, "raw/acme-faq.md", MERGE)


def hedge(repo):
    apply(repo, CHANGELOG, HEDGE | {"existing_claim": "send 100 requests"})


def supersede(repo):
    wiki(repo, "supersede", "limits", "--with", "versioning")


@pytest.mark.parametrize(
    "steps", [(reword, hedge), (elaborate, hedge), (reword, supersede), (elaborate, supersede), (hedge, supersede)]
)
def test_what_is_on_record_passes_as_a_branch_and_squashed(acme, steps):
    base = acme.head
    for step in steps:
        step(acme)
    assert acme.verify(since=base).verdict != "reject"
    acme.git("reset", "-q", "--soft", base)
    acme.commit()
    assert acme.verify(since=base).verdict != "reject"


def test_a_rewording_on_record_does_not_cover_an_edit_by_hand(acme):
    base = acme.head
    reword(acme)
    acme.append(LIMITS, "\nNone of this was ever so.\n")
    acme.commit()
    supersede(acme)
    assert "record-rewritten" in rules(acme.verify(since=base))
