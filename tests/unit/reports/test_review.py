"""`--format markdown`: what a change does to what the wiki believes."""

import re

import changes
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from repos import CASES, HONEST, INVENTED, LIMITS, Repo, quoting
from selectolax.lexbor import LexborHTMLParser

from verifier.reports.markdown.inert import inline, remedy
from verifier.sources.formats import extract
from verifier.text.controls import printable

pytestmark = pytest.mark.slow

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
LINKED_BY_GITHUB = re.compile(r"[@#$]|://|www\.|GH-\d|:\w+:|\b[0-9a-f]{7,40}\b")


def review(repo, *arguments, format="markdown", **options):
    done = repo.run("verify", *(arguments or ("--base", "main")), "--format", format, **options)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    return done.stdout


def sections(text):
    text = text.partition("### What was checked")[0]
    return dict(re.findall(r"^#### (.*?) \([\d,]+\)\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL))


def outside_code(document):
    for node in document.css("code"):
        node.decompose()
    return document.text()


def test_every_kind_of_change_is_shown_in_order_with_its_evidence(acme):
    changes.of_every_kind(acme)
    text = review(acme)
    expected = {
        "Policy changes": "turns link-broken off",
        "To mend": "**help:** quote the source's own words",
        "Statements added": "“each key may send 500 requests per minute” — [`raw/notice.md:3`](raw/notice.md#L3), quote found",
        "Statements reworded": "Compression <ins>shrinks</ins> the size",
        "Statements disputed": "(raw/acme-api-spec-v1.md#L13)",
        "Statements removed": "“Webhook deliveries are not retried.”",
        "Disputes opened": "(**stands for now**), 2026-06-02 per the notice: a key may now send 500",
        "Disputes settled": "Token refresh in OAuth flow",
        "Records superseded": "drops “From 2026 audit events are kept for 90 days.”",
        "Quotes from sources that this change adds or edits": "raw/notice.md",
        "Overview entries changed without their claim": "moved here from Contested claims",
        "Unchecked quotes": "Nobody can check these words.",
    }
    found = sections(text)
    assert text.startswith("## wiki-verifier: reject\n") and list(found) == list(expected)
    assert [title for title, part in expected.items() if part not in found[title]] == []
    assert (
        "Statements added (4)" in text and "never sleeps" in found["Statements added"] and "adds or edits (1)" in text
    )
    assert "source: Access tokens expire after <b>60</b> minutes." in found["Statements added"]


def test_moving_and_rewrapping_change_no_knowledge(acme):
    acme.git("mv", LIMITS, "wiki/limits.md")
    acme.git("mv", "wiki/topics/auth.md", "wiki/auth.md")
    acme.replace("wiki/overview.md", "topics/auth.md", "auth.md")
    acme.replace("wiki/limits.md", "An API key may", "An *API key*\nmay")
    assert list(sections(review(acme))) == ["To mend"]  # the sidecars stayed behind


def test_a_sentence_with_two_citations_is_one_claim_and_a_copied_source_is_not_new(bare):
    bare.write("raw/copy.md", bare.read("raw/source.md"))
    notes = '[^1]: copy.md — "holds ten entries"\n[^2]: copy.md — "are evicted first"\n'
    bare.write("wiki/page.md", f"It is small[^1] and forgets.[^2]\n\n{notes}")
    text = review(bare)
    assert (
        list(sections(text)) == ["Statements added"]
        and "Statements added (1)" in text
        and text.count("quote found\n") == 2
    )


def test_a_swapped_quote_shows_the_anchor_that_was_dropped(bare):
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.write("wiki/page.md", quoting("Old entries are evicted first."))
    assert "dropped: “The cache holds ten entries.”" in sections(review(bare))["Statements reworded"]


def test_a_source_saved_anew_and_a_footnote_left_behind_are_not_news(acme):
    acme.replace("raw/acme-api-spec-v1.md", "\n", "\r\n")
    acme.replace(LIMITS, "Webhook deliveries are not retried.[^2] ", "")
    assert list(sections(review(acme, "--base", "main", "--all"))) == [
        "To mend",
        "Statements removed",
        "Disputes unchanged",
        "Records superseded earlier",
    ]


def test_a_dispute_whose_old_claim_is_edited_is_not_a_new_one(acme):
    acme.replace("wiki/topics/auth.md", "The refresh token endpoint", "The old endpoint")
    assert list(sections(review(acme))) == ["To mend", "Statements reworded", "Disputes updated"]


def test_a_long_dispute_shows_its_newest_update(acme):
    updates = "".join(f"\n**Updated 2026-04-{day} per RFC 0034 [^2]:** step {day}.\n" for day in range(10, 22))
    acme.replace("wiki/topics/auth.md", "April 2026.\n", f"April 2026.\n{updates}\n")
    shown = sections(review(acme))["Disputes updated"]
    assert "the old claim: The refresh" in shown and "step 21" in shown and "7 updates left out" in shown


def test_a_pdf_is_named_by_its_page_and_gitlab_gets_its_own_links(bare):
    data = (CASES / "files/manual.pdf").read_bytes()
    bare.write("raw/manual.pdf", data)
    quote = max(extract("manual.pdf", data).text.split("\n"), key=len)
    bare.write("wiki/page.md", quoting(quote.strip(), "manual.pdf"))
    text = review(bare, env={"CI_PROJECT_URL": "https://gitlab.example/a/b"})
    assert f"(https://gitlab.example/a/b/-/blob/{bare.head}/raw/manual.pdf), page " in text


def test_paths_narrow_the_review(acme):
    changes.of_every_kind(acme)
    text = review(acme, "--base", "main", "wiki/new/web.md")
    assert "A blog agrees" in text and "Tokens last" not in text and "limits.md" not in text


def test_outside_git_no_change_is_claimed(tmp_path):
    folder = Repo(tmp_path)
    folder.write("wiki/page.md", quoting("Nobody can check these words.", "https://example.com"))
    text = review(folder, "--all")
    assert "What changes" not in text and "Unchecked quotes" in sections(text)


def test_a_long_review_fits_a_comment_and_counts_what_it_leaves_out(bare):
    changes.many_quotes(bare, 40, 20)
    bare.append("wiki/welcome.md", "\nOne remark that nothing supports.\n")
    text = review(bare)
    added = sections(text)["Statements added"]
    assert 55_000 < len(text.encode()) < 65_536 and "One remark that nothing supports." in text
    assert len(re.findall("^- ", added, re.MULTILINE)) + int(re.search(r"(\d+) more left out", added)[1]) == 801


@pytest.mark.parametrize("format", ["markdown", "html"])
@pytest.mark.parametrize("flags", [(), ("--all",), ("--trust", "base"), ("--select", "quotes")])
def test_a_redacted_claim_is_not_repeated_even_from_its_source(bare, format, flags):
    bare.write("raw/keys.md", "The password is swordfish. The door is painted blue.\n")
    bare.write("wiki/page.md", quoting("The password is swordfish.", "keys.md", "Say swordfish to enter."))
    bare.commit()
    bare.write("wiki/page.md", quoting("The door is painted blue.", "keys.md", "Look for a blue door."))
    assert "swordfish" in review(bare, format=format)
    changes.override(bare, "claim-overwritten", "--base", "main")
    text = review(bare, "--base", "main", *flags, format=format)
    assert "swordfish" not in text and "Left out: 1 statement " in text and "a redaction" in text
    assert "Look for a blue door." in text


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_an_overridden_quote_is_not_repeated_when_added_audited_or_removed(bare, format):
    bare.write("wiki/page.md", INVENTED + '\nIt is small.[^2]\n\n[^2]: source.md — "holds ten entries"\n')
    changes.override(bare, "quote-not-found")
    added = review(bare, format=format)
    bare.commit()
    audited = review(bare, "--all", format=format)
    bare.git("rm", "-q", "wiki/page.md", ".verify-overrides.yaml")
    removed = review(bare, format=format)
    assert not any("logged" in text for text in (added, audited, removed))
    assert "It is small." in added and "It is small." in removed


def test_a_spent_override_hides_no_later_change(bare):
    bare.write("wiki/page.md", HONEST + '\nIt forgets.[^2]\n\n[^2]: source.md — "are evicted first"\n')
    bare.commit()
    bare.write("wiki/page.md", HONEST)
    changes.override(bare, "claim-overwritten", "--base", "main")
    bare.commit()
    bare.write("wiki/page.md", "# Page\n")
    assert "The source says so." in sections(review(bare))["Statements removed"]


def test_a_wikis_text_stays_text(bare):
    changes.hostile(bare)
    text = review(bare)
    document = LexborHTMLParser(MARKDOWN.render(text))
    assert "Disputes opened" in text and "@octocat" in document.text()
    ours = {"h2", "h3", "h4", "p", "ul", "li", "a", "code", "pre", "strong", "b"}
    assert {node.tag for node in document.css("body *")} <= ours
    assert all(node.attributes["href"].startswith(("wiki/%40", "raw/")) for node in document.css("a"))
    assert not LINKED_BY_GITHUB.search(outside_code(document))
    assert not re.search(r"[\x1b\u202e]|##\[|^\s*::\w", text, re.MULTILINE)


PIECES = [*"`*_~[]()<>&#@\\!:-+=|$.1a\"' \n\t", "é", "www.", "http://", "&amp;", "defaced", "1.", "---", "<b>", "\x1b"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_reads_the_same_once_rendered(text):
    document = LexborHTMLParser(MARKDOWN.render(f"- {inline(text)}"))
    assert [node.tag for node in document.css("body *") if node.tag != "code"] == ["ul", "li"]
    assert "".join(document.text().split()) == printable("".join(text.split()))
    assert not LINKED_BY_GITHUB.search(outside_code(document))


def test_what_a_remedy_says_to_type_is_one_code_span(acme):
    changes.open_a_dispute(acme)
    assert "**help:** under `## Contested claims` in `wiki/overview.md`, add `- [" in review(acme)


@given(st.lists(st.sampled_from([*PIECES, " `", "` ", " `@a b` "]), max_size=12).map("".join))
def test_any_remedy_loses_only_backticks_once_rendered(text):
    document = LexborHTMLParser(MARKDOWN.render(f"- **help:** {remedy(text)}"))
    assert [node.tag for node in document.css("body *") if node.tag != "code"] == ["ul", "li", "strong"]
    assert re.sub(r"[\s`]", "", document.text()) == "help:" + printable(re.sub(r"[\s`]", "", text))
    assert not LINKED_BY_GITHUB.search(outside_code(document))
