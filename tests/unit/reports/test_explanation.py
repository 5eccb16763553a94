"""What both reviews say in words: what was checked, which side stands, and what changed without its claim."""

import json
import re

import changes
import pytest
from repos import HONEST, LIMITS, quoting
from selectolax.lexbor import LexborHTMLParser

pytestmark = pytest.mark.slow

AUTH, OVERVIEW = "wiki/topics/auth.md", "wiki/overview.md"
both = pytest.mark.parametrize("format", ["markdown", "html"])


def said(repo, format, *arguments):
    """The review's words, without its markup."""
    done = repo.run("verify", *arguments, "--format", format)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    if format == "markdown":
        return re.sub(r"[`*]|</?(?:b|ins|del)>", "", done.stdout).strip()
    document = LexborHTMLParser(done.stdout)
    document.strip_tags(["script"])
    return " ".join(document.body.text().split())


def wiki(repo, *arguments):
    done = repo.run("wiki", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr


@both
def test_an_audit_names_its_wiki_commit_paths_and_rules(acme, format):
    text = said(acme, format, "wiki/topics", "--select", "quotes")
    assert f"Audit of wiki/topics in {acme.path.name}" in text
    assert f"Checked: commit {acme.head[:10]}. Only some rules were run: --select quotes" in text
    acme.append(LIMITS, "\nMore is to come.\n")
    assert f"commit {acme.head[:10]} with uncommitted changes" in said(acme, format)


@both
def test_a_changes_figures_are_its_own_and_end_the_report(acme, format):
    changes.open_a_dispute(acme)
    text = said(acme, format, "--base", "main")
    assert "2 quotes in this change, on 1 page: 2 found, 0 failed, 0 unchecked." in text
    assert text.endswith("1 new statement: 1 quoted, 0 with facts traced to a source, 0 not checked.")
    assert "verified" not in text


@both
def test_a_settlement_for_the_old_claim_shows_its_side_and_reason(acme, format):
    base = acme.head
    wiki(acme, "settle", "auth", "--for", "1", "--reason", "the RFC was never adopted")
    text = said(acme, format, "--since", base)
    assert re.search(r"The old claim was upheld, so side 1 of 2 stands since [\d-]+: .*the RFC was never adopted", text)
    assert "supersession_reason: settled" in text and "moved here from Contested claims" in text


@both
def test_folding_a_settled_dispute_is_shown_under_its_own_title(acme, format):
    wiki(acme, "settle", "auth", "--reason", "the RFC is in force")
    base = acme.head
    wiki(acme, "settle", "auth", "--reason", "the RFC is in force", "--fold")
    text = said(acme, format, "--since", base)
    assert "It is folded" in text and "Token refresh in OAuth flow" in text and "side 2 of 2 stands" in text


@both
def test_no_side_is_current_on_a_superseded_page(acme, format):
    acme.write(AUTH, "---\nstatus: superseded\n---\n" + acme.read(AUTH).rpartition("---\n")[2])
    text = said(acme, format)
    assert "The page is superseded, so no side is current" in text and "stands for now" not in text


@both
def test_a_rewording_shows_its_whole_reason(acme, format):
    base, reason = acme.head, "the old verb was vague, " * 10 + "said Ann"
    wiki(acme, "reword", "limits", "--claim", "reduces the size", "--to", "shrinks the size", "--reason", reason)
    text = said(acme, format, "--since", base)
    assert reason in text and "without their claim" not in text


@both
def test_a_belief_or_an_entry_that_changes_alone_is_listed(acme, format):
    path = LIMITS.replace(".md", ".beliefs.json")
    sidecar = json.loads(acme.read(path))
    acme.write(path, json.dumps(sidecar))
    assert "without their claim" not in said(acme, format, "--base", "main")
    acme.write(path, json.dumps(sidecar)[:-1])
    assert "without their claim" not in said(acme, format, "--base", "main")  # invalid, and not emptied
    sidecar["beliefs"][0]["confidence_hint"] = "contested"
    acme.write(path, json.dumps(sidecar))
    acme.append(OVERVIEW, "\nAll keys are now unlimited.\n")
    text = said(acme, format, "--base", "main")
    assert "confidence_hint: contested" in text and "All keys are now unlimited." in text


@both
def test_a_retraction_is_not_repeated_from_beliefs_or_the_overview(acme, format):
    acme.write("raw/notice.md", "From June, each key may send 777 swordfish per minute.\n")
    claim = "An API key may send 100 requests per minute.[^1]"
    update = "**Updated 2026-06-02 per the notice [^4]:** a key may now send 777 swordfish per minute."
    acme.replace(LIMITS, claim, f"::: disputed\n\n{claim}\n\n{update}\n\n:::")
    acme.append(LIMITS, '[^4]: notice.md — *"each key may send 777 swordfish per minute"*\n')
    acme.run("verify", "--fix")
    acme.commit()
    assert "swordfish" in acme.read(OVERVIEW) and "swordfish" in acme.read(LIMITS.replace(".md", ".beliefs.json"))
    base = acme.head
    wiki(acme, "retract", "notice.md", "--reason", "it leaked")
    for flags in ((), ("--all",), ("--trust", "base")):
        text = said(acme, format, "--since", base, *flags)
        assert "swordfish" not in text and "777" not in text and "it leaked" in text


@both
def test_a_quotation_with_no_citation_is_listed_unless_it_is_overridden(bare, format):
    bare.write("wiki/page.md", HONEST + '\n> "The cache holds ten swordfish. Old entries are evicted first."\n')
    text = said(bare, format, "--base", "main")
    assert "1 found, 1 failed" in text and "quote failed" in text and "ncited text" not in text
    changes.override(bare, "quote-not-found")
    assert not any("swordfish" in said(bare, format, *flags) for flags in ((), ("--base", "main")))


@pytest.mark.parametrize(
    ("source", "quote", "shown"),
    [
        (
            "---\ntitle: Pumps\n---\n# Valves\nThe valve opens at dawn.\n",
            "valve opens at dawn",
            "Valves The valve opens at dawn.",
        ),
        ("---\ntitle: Pumps\n---\nThe valve opens at dawn.\n", "valve opens at dusk", "The valve opens at dawn."),
        ("---\ntitle: The big red pump\nurl: x\n---\nText.\n", "The big red pump", "The big red pump"),
        (
            "> - It is **red**.\n> - The valve opens if a > b.\n",
            "The valve opens",
            "It is red. The valve opens if a > b.",
        ),
        (
            "| Part | Use |\n|---|---|\n| A | it opens at dawn |\n",
            "it opens at dawn",
            "Part · Use A · it opens at dawn",
        ),
    ],
)
def test_a_passage_has_no_frontmatter_or_markup(bare, source, quote, shown):
    bare.write("raw/pump.md", source)
    bare.write("wiki/page.md", quoting(quote, "pump.md"))
    assert LexborHTMLParser(bare.run("verify", "--format", "html").stdout).css_first(".passage").text() == shown
