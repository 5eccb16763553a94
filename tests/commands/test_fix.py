"""`verify --fix` and `--diff`."""

import pytest
from plans import CHANGELOG, FAQ, HEDGE, MERGE, apply, assert_sound, beliefs, wiki
from repos import INVENTED, LIMITS, quoting, rules

CLAIM = "An API key may send 100 requests per minute.[^1]"


def fixed(repo, *arguments):
    """Fix, and check that a second run has nothing to do."""
    report = repo.json("--fix", *arguments)
    assert repo.run("verify", "--diff", *arguments).stdout == ""
    return rules(report)


def test_a_hand_written_hedge_passes_strict_after_fix(acme):
    acme.write(
        "wiki/topics/clients.md",
        quoting("Each API key may send 100 requests", "acme-api-spec-v1.md", "Pace your calls."),
    )
    acme.replace(
        LIMITS, CLAIM, f"::: disputed\n{CLAIM}\n**Updated 2026-06-02 per the changelog [^4]:** it is now 500.\n:::"
    )
    acme.append(LIMITS, '[^4]: acme-changelog.md — *"may now send 500 requests per minute"*\n')
    status = acme.git("status", "--porcelain")
    shown = acme.run("verify", "--diff")
    assert shown.returncode == 1 and '+      "supersession_reason": "contradicted_by_new_source"' in shown.stdout
    assert acme.git("status", "--porcelain") == status
    assert fixed(acme) == []
    assert beliefs(acme)[beliefs(acme)["b-budget"]["superseded_by_belief_id"]]["statement"] == "It is now 500."


def test_beliefs_follow_a_relabelled_footnote_a_renamed_heading_and_a_moved_page(acme):
    acme.replace(LIMITS, "[^2]", "[^retry]")
    acme.replace(LIMITS, "## Deliveries", "## Webhooks")
    for ending in ("md", "beliefs.json"):
        acme.git("mv", f"wiki/topics/limits.{ending}", f"wiki/topics/quotas.{ending}")
    acme.replace("wiki/index.md", "limits.md", "quotas.md")
    assert fixed(acme) == []
    retry = beliefs(acme, "wiki/topics/quotas.beliefs.json")["b-retry"]
    assert (retry["footnote_ids"], retry["wiki_section_anchor"]) == (["retry"], "#webhooks")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('source.md — "The cache holds Ten, entries."', 'source.md — "The cache holds ten entries."'),
        ('source.md:9 — "The cache holds ten entries."', 'source.md:3 — "The cache holds ten entries."'),
        (
            'source.md, lines 1-2 — "The cache holds ten entries."',
            'source.md, lines 3 — "The cache holds ten entries."',
        ),
        (
            '[it](../raw/source.md#other) — "The cache holds ten entries."',
            '[it](../raw/source.md#cache) — "The cache holds ten entries."',
        ),
    ],
)
def test_typography_and_locators_come_from_the_source(bare, before, after):
    bare.write("wiki/page.md", f"It is small.[^1]\r\n\r\n[^1]: {before}\r\n")
    assert fixed(bare) == []
    assert (bare.path / "wiki/page.md").read_bytes().decode() == f"It is small.[^1]\r\n\r\n[^1]: {after}\r\n"
    assert bare.git("status", "--porcelain") == "?? wiki/page.md"  # a standard wiki gets no sidecar unasked


def test_a_retyped_quote_takes_no_bullet_or_bar_from_its_source(bare):
    bare.write("raw/notes.md", 'The keeper wrote this:\n\n> *"The lamp was lit at dusk."*\n')
    bare.write("wiki/page.md", quoting("The keeper wrote this. The lamp was lit at dusk.", source="notes.md"))
    bare.commit()
    assert fixed(bare) == []
    assert ">" not in bare.read("wiki/page.md")


def test_a_quote_keeps_the_full_stop_that_parts_two_paragraphs_of_its_source(bare):
    page = quoting("The keeper went up. The lamp was lit at dusk.", source="notes.md")
    bare.write("raw/notes.md", "The keeper went up\n\nThe lamp was lit at dusk.\n")
    bare.write("wiki/page.md", page)
    assert fixed(bare) == ["quote-inexact"] and bare.read("wiki/page.md") == page


def test_no_claim_and_no_word_of_a_quote_is_changed(bare):
    bare.write("wiki/a.md", INVENTED)
    bare.write("wiki/b.md", quoting("The cache holds nine entries.", claim="It holds 9."))
    assert fixed(bare) == ["quote-not-found"]
    assert bare.read("wiki/a.md") == INVENTED and "nine" in bare.read("wiki/b.md")


def test_paths_and_selected_rules_bound_what_is_fixed(acme):
    for name in "ab":
        acme.write(
            f"wiki/{name}.md", quoting("Sandbox keys have no budget.", "acme-faq.md", f"Sandbox {name} has no budget.")
        )
    fixed(acme, "wiki/a.md", "--select", "beliefs")
    assert acme.git("status", "--porcelain").split() == [
        "??",
        "wiki/a.beliefs.json",
        "??",
        "wiki/a.md",
        "??",
        "wiki/b.md",
    ]


RETRIES = HEDGE | {
    "existing_claim": "Webhook deliveries are not retried.",
    "claim": "they are retried twice.",
    "quote": "Webhook deliveries are retried twice.",
}
LATER = HEDGE | {
    "claim": "it is 900.",
    "quote": "A key may send 900 requests.",
    "date": "2026-07-01",
    "label": "the notice",
}


@pytest.mark.parametrize("style", ["merge", "diff3"])
@pytest.mark.parametrize(
    ("trunk", "branch"), [((CHANGELOG, HEDGE), RETRIES), ((FAQ, MERGE), RETRIES), ((CHANGELOG, HEDGE), LATER)]
)
def test_two_branches_that_ingest_into_one_page_merge_after_fix(acme, trunk, branch, style):
    acme.git("switch", "-qc", "topic")
    acme.write("raw/notice.md", "Webhook deliveries are retried twice. A key may send 900 requests.\n")
    apply(acme, "raw/notice.md", branch)
    acme.git("switch", "-q", "main")
    apply(acme, *trunk)
    acme.git("switch", "-q", "topic")
    assert acme.run("git", "-c", f"merge.conflictStyle={style}", "merge", "main").returncode == 1
    assert set(fixed(acme)) <= {"cascade-incomplete"}
    acme.commit()
    for parent in ("HEAD^1", "HEAD^2"):
        assert (
            acme.verify(
                since=parent, ignore=["belief-rewritten"] if parent == "HEAD^1" and branch is LATER else []
            ).errors
            == 0
        )
    assert acme.run("wiki", "fold").returncode == 0
    assert len(beliefs(acme)) == 5 and acme.read("wiki/log.md").count(" read ") == 2
    assert_sound(acme)


def test_log_entries_that_share_lines_stay_whole(acme):
    def add(name):
        acme.append("wiki/log.md", f"\n## [2026-06-02] ingest | {name}\n\nPages:\n- limits\n")
        acme.commit()

    acme.git("switch", "-qc", "topic")
    add("ours")
    acme.git("switch", "-q", "main")
    add("theirs")
    assert acme.run("git", "merge", "topic").returncode == 1
    assert fixed(acme) == []
    assert acme.read("wiki/log.md").count("\n\nPages:\n- limits\n") == 2


def test_a_settled_entry_does_not_come_back(acme):
    acme.git("switch", "-qc", "topic")
    apply(acme, CHANGELOG, HEDGE)
    acme.git("switch", "-q", "main")
    wiki(acme, "settle", "auth", "--reason", "v2 is live")
    acme.run("git", "merge", "topic")
    assert fixed(acme) == []
    contested, _, settled = (
        acme.read("wiki/overview.md").partition("## Contested claims")[2].partition("## Settled claims")
    )
    assert ("auth.md#" in contested, "limits.md#" in contested, "auth.md#" in settled, "limits.md#" in settled) == (
        False,
        True,
        True,
        False,
    )


def test_a_conflict_in_what_a_page_says_is_left_to_a_person(acme):
    acme.git("switch", "-qc", "topic")
    acme.replace(LIMITS, "the platform team", "support")
    acme.commit()
    acme.git("switch", "-q", "main")
    acme.replace(LIMITS, "the platform team", "nobody")
    acme.commit()
    acme.run("git", "merge", "topic")
    assert fixed(acme) == ["page-unreadable"] and "<<<<<<<" in acme.read(LIMITS)


@pytest.mark.parametrize(
    ("quote", "is_renewed"), [("Sandbox keys have no", True), ("Sandbox keys have a budget.", False)]
)
def test_the_hash_of_an_edited_quote_is_renewed_only_if_the_quote_holds(acme, quote, is_renewed):
    acme.write("wiki/a.md", quoting("Sandbox keys have no budget.", "acme-faq.md", "A sandbox key has no budget."))
    fixed(acme)
    before = beliefs(acme, "wiki/a.beliefs.json")
    acme.replace("wiki/a.md", "Sandbox keys have no budget.", quote)
    assert ("belief-dangling" not in fixed(acme)) == is_renewed
    assert (beliefs(acme, "wiki/a.beliefs.json") != before) == is_renewed


@pytest.mark.parametrize(
    ("entries", "name", "title", "added"),
    [
        ("[[auk]] [[gull]] [Auk](boats/auk.md)", "tern", "The Tern", "[[tern]]"),
        ("[[boats/auk|Auk]] [[boats/gull|Gull]]", "tern", "The Tern", "[[tern|The Tern]]"),
        ("[[auk]] [Auk](boats/auk.md) [Gull](boats/gull.md)", "tern", "The Tern", "[The Tern](boats/tern.md)"),
        ("[[auk|Auk]] [[gull|Gull]]", "tern", "Tern [old]", "[Tern \\[old\\]](boats/tern.md)"),
        ("[[auk]] [[gull]]", "no#1", "The Tern", "[The Tern](boats/no%231.md)"),
    ],
)
def test_a_new_entry_of_the_index_links_as_most_others_do(bare, entries, name, title, added):
    listed = "# Index\n\n" + "".join(f"- {entry}\n" for entry in entries.split())
    bare.git("rm", "-q", "wiki/welcome.md")
    bare.write("wiki/index.md", listed)
    for old in ("auk", "gull"):
        bare.write(f"wiki/boats/{old}.md", f"# {old.title()}\n")
    bare.commit()
    bare.write(f"wiki/boats/{name}.md", f"# {title}\n")
    assert fixed(bare) == [] and bare.read("wiki/index.md") == f"{listed}- {added}\n"
    bare.commit()
    bare.write(f"wiki/boats/{name}.md", "# The Skua\n")
    bare.run("verify", "--fix")
    assert ("The Skua" in bare.read("wiki/index.md")) == (added != "[[tern]]")


def test_a_new_page_is_listed_although_a_wikilink_has_its_name(bare):
    bare.git("rm", "-q", "wiki/welcome.md")
    bare.write("wiki/index.md", "# Index\n\n- [[seal]]\n")
    bare.write("wiki/parts/seal.md", "# Brass seal\n")
    bare.commit()
    bare.write("wiki/animals/seal.md", "# Grey seal\n")
    bare.run("verify", "--fix")
    assert "- [[animals/seal]]\n" in bare.read("wiki/index.md")
