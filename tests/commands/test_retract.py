"""`wiki retract`, `wiki override --new`, and what `wiki why` says afterwards."""

import json

import pytest
from plans import CHANGELOG, FAQ, HEDGE, MERGE, apply, assert_sound, beliefs, wiki
from repos import HONEST, INVENTED, LIMITS, quoting, rules

V1 = "raw/acme-api-spec-v1.md"
GONE, KEPT = '[^g]: source.md — "The cache holds ten entries."\n', '[^k]: other.md — "The disk is never full."\n'
LONG_AGO = {"GIT_COMMITTER_DATE": "2025-01-01T12:00:00Z"}


def retract(repo, source, *flags, **options):
    return wiki(repo, "retract", source, "--reason", "a takedown", *flags, **options)


def files_with(repo, text):
    return repo.run("git", "grep", "-il", text).stdout.split()


def test_retracting_an_update_gives_the_page_back_as_it_was(acme):
    page, sidecar = acme.read(LIMITS), beliefs(acme)
    apply(acme, CHANGELOG, HEDGE | {"claim": "a key may send 900 requests per minute."}, code=1)
    apply(acme, CHANGELOG, HEDGE)
    base = acme.head
    done = acme.run("wiki", "retract", "acme-changelog.md", "--reason", "a takedown")
    assert done.returncode == 0 and "git's history still has the text" in done.stdout
    assert (acme.read(LIMITS), beliefs(acme)) == (page, sidecar)
    assert files_with(acme, "500 requests") == [] and wiki(acme, "runs")["runs"] == []
    assert acme.git("rev-parse", "HEAD^") == base and acme.verify(since=base, all=True).findings == ()
    assert "policy-changed" in rules(acme.verify(since=base, trust="base"))
    assert "500 requests" not in json.dumps(wiki(acme, "why", "requests per minute"))


def test_retracting_the_old_side_leaves_the_update_as_plain_prose(acme):
    apply(acme, CHANGELOG, HEDGE)
    base = acme.head
    assert retract(acme, V1)["claims_removed"] == 4
    assert "## Request budget\n\nA key may now send 500 requests per minute.[^" in acme.read(LIMITS)
    assert "disputed" not in acme.read(LIMITS) + acme.read("wiki/topics/auth.md")
    assert files_with(acme, "100 requests") == files_with(acme, "not retried") == []
    assert acme.verify(since=base, all=True).findings == ()
    assert "dangling" not in acme.read(".verify-overrides.yaml")


@pytest.mark.parametrize(("first", "plain"), [("iOS keys", "iOS keys"), ("*new* keys", "*New* keys")])
def test_an_update_that_becomes_plain_prose_keeps_the_spelling_of_a_name(acme, first, plain):
    apply(acme, CHANGELOG, HEDGE | {"claim": f"{first} may now send 500 requests per minute."})
    retract(acme, V1)
    assert f"\n{plain} may now send 500 requests per minute.[^" in acme.read(LIMITS)
    assert "IOS" not in acme.read("wiki/topics/limits.beliefs.json")


def test_a_dispute_that_loses_its_middle_side_stays(acme):
    apply(acme, CHANGELOG, HEDGE)
    acme.write("raw/v3.md", "Each API key may now send 700 requests per minute.\n")
    later = {"claim": "a key may send 700 requests per minute.", "quote": "may now send 700 requests", "label": "v3"}
    apply(acme, "raw/v3.md", HEDGE | later)
    base = acme.head
    retract(acme, CHANGELOG)
    assert "700" in beliefs(acme)[beliefs(acme)["b-budget"]["superseded_by_belief_id"]]["statement"]
    assert acme.read(LIMITS).count("**Updated") == 1 and files_with(acme, "500 requests") == []
    assert {finding["rule"] for finding in acme.json("--since", base, "--all")["findings"]} == set()
    assert "dispute-unlisted" not in acme.read(".verify-overrides.yaml")


def test_a_claim_with_another_source_stays_and_is_pointed_out(acme):
    apply(acme, FAQ, MERGE)
    base = acme.head
    assert any("Check that they still follow" in note for note in retract(acme, FAQ)["notes"])
    assert "shared across all regions.[^1]\n" in acme.read(LIMITS) and "acme-faq" not in acme.read(LIMITS)
    assert_sound(acme, base)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"It holds ten.[^g] It has room.[^k]\n\n{GONE}{KEPT}", f"It has room.[^k]\n\n{KEPT}"),
        (f"It has room.[^k] It holds\nten.[^g] Ask.\n\n{KEPT}\n{GONE}", f"It has room.[^k] Ask.\n\n{KEPT}"),
        (f"- One.\n- It holds ten.[^g]\n- Two.\n\n{GONE}", "- One.\n- Two.\n"),
        (f"1. One.\n2. It holds ten.[^g]\n\n   Two.\n\n{GONE}", "1. One.\n2. Two.\n"),
        (f"- One.\n- It holds ten.[^g]\n  - Two.\n  - Three.\n\n{GONE}", "- One.\n- - Two.\n  - Three.\n"),
        (f"- One.\n  - It holds ten.[^g]\n  - Two.\n\n{GONE}", "- One.\n  - Two.\n"),
        (f"- One.\n- ::: disputed\n\n  It has room.[^k]\n\n  **Updated 2026-01-02 per it [^g]:** it holds ten.\n\n  :::\n\n{GONE}{KEPT}", f"- One.\n- It has room.[^k]\n\n{KEPT}"),
        (f"| A | B |\n|---|---|\n| Size | ten[^g] |\n| Age | old |\n\n{GONE}", "| A | B |\n|---|---|\n| Size | |\n| Age | old |\n"),
        (f"| A |\n|---|\n| ten[^g] |\n\nEnd.\n\n{GONE}", "End.\n"),
        ('It says "The cache holds ten entries." (source: source.md)\n\nEnd.\n', "End.\n"),
        ('Sources: source.md, other.md\n\n> "The cache holds ten entries."\n\n> "The disk is never full."\n', 'Sources: other.md\n\n> "The disk is never full."\n'),
        ("## Sources\n\n- [[source]] — the cache\n- [[other]]\n", "## Sources\n\n- [[other]]\n"),
        ('It is so.[^k]\n\n[^k]: source.md — "The cache holds ten entries."; other.md — "The disk is never full."\n', 'It is so.[^k]\n\n[^k]: other.md — "The disk is never full."\n'),
        ('"The disk is never full." (source: source.md, other.md)\n', '"The disk is never full." (source: other.md)\n'),
    ],
)  # fmt: skip
def test_what_is_left_of_a_page_is_tidy(bare, before, after):
    bare.write("raw/other.md", "The disk is never full.\n")
    front = "---\nsources: [{}other.md]\n---\n# Page\n\n"
    bare.write("wiki/page.md", (front.format("raw/source.md, ") + before).replace("\n", "\r\n"))
    base = bare.commit()
    retract(bare, "source.md")
    assert (bare.path / "wiki/page.md").read_bytes().decode() == (front.format("") + after).replace("\n", "\r\n")
    assert bare.verify(since=base, all=True).findings == ()


def test_a_dry_run_and_a_wrong_call_change_nothing(acme):
    base = acme.head
    assert "-Webhook deliveries" in retract(acme, V1, "--dry-run")["diff"]
    assert "no source" in retract(acme, "nothing.md", code=2)
    assert "--reason is empty" in wiki(acme, "retract", V1, "--reason", " ", code=2)
    assert (acme.head, acme.git("status", "--porcelain")) == (base, "")


def test_override_new_leaves_old_findings_alone(bare):
    bare.write("wiki/old.md", INVENTED)
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("rm", "-q", "wiki/page.md")
    assert len(wiki(bare, "override", "--new", "--reason", "a redaction")["overridden"]) == 1
    assert [(finding.rule, finding.path) for finding in bare.verify().findings] == [("quote-not-found", "wiki/old.md")]
    assert "--new" in wiki(bare, "override", "--new", "--all", "--reason", "both", code=2)


def test_why_never_serves_what_an_override_removed(bare):
    bare.write("wiki/page.md", quoting("The cache holds ten entries.", claim="The cache key is hunter 42."))
    bare.write("wiki/order.md", quoting("Old entries are evicted first.", claim="The cache drops old entries."))
    bare.git("add", "-A")
    bare.git("commit", "-q", "--amend", "-m", "start", env=LONG_AGO)
    bare.replace("wiki/page.md", "is hunter 42", "is private")
    bare.replace("wiki/order.md", "drops old", "drops the old")
    bare.git("add", "-A")
    assert "hunter" in json.dumps(wiki(bare, "why", "cache key"))
    secret = next(finding for finding in bare.verify().findings if finding.path == "wiki/page.md")
    wiki(bare, "override", secret.fingerprint, "--reason", "a secret")
    for tidy in (lambda: None, bare.commit, lambda: bare.git("rm", "-q", ".verify-overrides.yaml")):
        tidy()
        for flags in ((), ("--as-of", "2025-06-01")):
            answers = json.dumps(wiki(bare, "why", "cache", *flags))
            assert "hunter" not in answers and "The cache drops old entries." in answers


def test_why_does_not_serve_the_belief_of_a_removed_claim(acme):
    acme.replace(LIMITS, "Webhook deliveries are not retried.[^2] ", "")
    wiki(acme, "override", "--new", "--reason", "a redaction")
    acme.commit()
    [belief_id] = [name for name, belief in beliefs(acme).items() if "Webhook" in belief["statement"]]
    assert wiki(acme, "why", "webhook retried")["answers"] == wiki(acme, "why", belief_id)["answers"] == []
    assert wiki(acme, "why", "compression")["answers"]


@pytest.mark.parametrize("side", ["1", "2"])
def test_retracting_a_side_of_a_folded_dispute_brings_the_other_back(acme, side):
    page, sidecar = acme.read(LIMITS), beliefs(acme)
    apply(acme, CHANGELOG, HEDGE)
    wiki(acme, "settle", "limits#request-budget", "--reason", "decided", "--for", side, "--fold")
    base = acme.head
    retract(acme, CHANGELOG)
    assert (acme.read(LIMITS), beliefs(acme)) == (page, sidecar)
    assert files_with(acme, "500 requests") == [] and acme.verify(since=base, all=True).findings == ()


def test_show_as_of_leaves_out_what_an_override_removed(bare):
    kept = 'Old ones go first.[^2]\n\n[^2]: source.md — *"Old entries are evicted first."*\n'
    secret = quoting("The cache holds ten entries.", claim="The key is hunter 42.")
    bare.write("wiki/page.md", f"{secret}\nThe door code is swordfish.\n\n{kept}")
    bare.write("wiki/other.md", "# Other\n\nA first draft.\n")
    bare.git("add", "-A")
    bare.git("commit", "-q", "--amend", "-m", "start", env=LONG_AGO)
    bare.write("wiki/page.md", f"# Page\n\n{kept}")
    bare.write("wiki/other.md", "# Other\n\nA second draft.\n")
    assert "hunter" in wiki(bare, "show", "page", "--as-of", "2025-06-01")["record"]["text"]
    wiki(bare, "override", "--new", "--reason", "a secret")
    bare.commit()
    shown = wiki(bare, "show", "page", "--as-of", "2025-06-01")["record"]["text"]
    assert shown == "# Page\n\n" + "[removed]\n\n" * 3 + kept
    assert "A first draft." in wiki(bare, "show", "other", "--as-of", "2025-06-01")["record"]["text"]
