"""The review, `wiki changes` and the last line tell of every statement, cited or not, and agree with the findings."""

from collections import Counter

import changes
import harbour
import pytest
from plans import wiki
from repeats import repeats
from repos import Repo
from writers.trial import trial

from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.gate.review.build import review
from verifier.gate.verdict import check

pytestmark = pytest.mark.slow

HEAD = "---\nsources: [raw/port.md]\n---\n"
FERRY, CRANE = "The ferry carries 340 passengers in summer.", "The harbour crane lifts 125 tonnes of swordfish."
formats = pytest.mark.parametrize("format", ["markdown", "html"])


@pytest.fixture
def port(bare):
    bare.write("raw/port.md", f"{FERRY} {CRANE} The pier was rebuilt in oak after the storm.\n")
    bare.write("wiki/port.md", f"{HEAD}{FERRY}\n\n{CRANE}\n\nVisitors seem fond of gulls.\n")
    bare.commit()
    return bare


def told(repo):
    rows = wiki(repo, "changes", "--since", "HEAD")["statements"]
    return [(row["change"], row["text"], row["was"]) for row in rows]


def printed(repo, format, *flags):
    return repo.run("verify", "--base", "HEAD", "--format", format, *flags).stdout


def test_uncited_statements_are_shown_removed_and_reworded(port):
    reworded = "In summer the ferry takes 340 passengers."
    port.write("wiki/port.md", f"{HEAD}{reworded}\n\n{CRANE}\n")
    assert told(port) == [("reworded", reworded, FERRY), ("removed", "Visitors seem fond of gulls.", None)]
    assert printed(port, "text").endswith("1 statement reworded, 1 statement removed.\n")
    for format in ("markdown", "html"):
        assert "fond of gulls" in printed(port, format) and "carries" in printed(port, format)


def test_a_removed_page_is_shown_with_what_did_not_move(port):
    port.git("rm", "-q", "wiki/port.md")
    port.append("wiki/welcome.md", f"\n{FERRY}\n")
    assert [text for _, text, _ in told(port)] == [CRANE, "Visitors seem fond of gulls."]
    assert printed(port, "text").endswith("2 statements removed, 1 page removed.\n")
    assert "#### Pages removed (1)\n\n- `wiki/port.md`, with 2 statements" in printed(port, "markdown")


def test_joined_statements_stand_beside_both_old_ones(port):
    joined = f"{FERRY[:-1]}, and t{CRANE[1:]}"
    port.replace("wiki/port.md", f"{FERRY}\n\n{CRANE}", joined)
    assert told(port) == [("reworded", joined, f"{FERRY} {CRANE}")]


def test_a_statement_that_is_reworded_on_another_page_names_the_old_one(port):
    port.replace("wiki/port.md", FERRY, "")
    port.append("wiki/welcome.md", "\nIn summer the ferry carries 340 passengers.\n")
    assert "note: the old words stood on `wiki/port.md`" in printed(port, "markdown")


def test_removed_code_is_shown_but_not_counted(port):
    port.append("wiki/port.md", "\n```sh\nmoor --tight\n```\n")
    port.commit()
    port.replace("wiki/port.md", "\n```sh\nmoor --tight\n```\n", "")
    assert "moor --tight" in printed(port, "html") and "removed" not in printed(port, "text")


@formats
def test_the_least_evidence_comes_first(port, format):
    said = [
        "Their crane lifts 125 tonnes.",
        "Oak was probably cheap.^[inferred]",
        "Workers rebuilt the pier in oak.",
        "Nobody swims near that storm drain anymore.",
        "Llamas graze uphill daily.",
    ]
    port.write("wiki/new.md", HEAD + "\n\n".join(said) + "\n")
    text = printed(port, format)
    assert sorted(said, key=lambda statement: text.index(statement.partition(".")[0])) == said[::-1]
    assert "The pier was rebuilt in oak after the storm." in text


@formats
@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("statement-removed", f"{HEAD}{FERRY}\n\nThe harbour is known for tonnes of charm, and for a lift.\n"),
        ("page-overwritten", f"{HEAD}Tickets are sold on board.\n\nLlamas graze by the harbour.\n"),
    ],
)
def test_an_overridden_loss_is_not_repeated(port, format, rule, text):
    port.write("wiki/port.md", text)
    assert "swordfish" in printed(port, format)
    changes.override(port, rule, "--base", "HEAD")
    for flags in ((), ("--all",), ("--trust", "base")):
        shown = printed(port, format, *flags)
        assert "swordfish" not in shown and "Left out: " in shown and "a redaction" in shown
    assert "swordfish" not in str(wiki(port, "changes", "--since", "HEAD"))


@formats
def test_a_loosened_configuration_stands_beside_the_verdict(port, format):
    port.write(".verify.yaml", "rules: {statement-removed: off}\n")
    top = printed(port, format).partition("### What changes" if format == "markdown" else "</header>")[0]
    assert "with a loosened configuration" in top and "turns statement-removed off" in top


# What the review may say of a statement that one of these rules reports.
TOLD_AS = {
    "statement-removed": {"removed", "reworded"},  # the second, if it only lost a figure
    "page-overwritten": {"removed", "reworded"},
    "fact-overwritten": {"reworded", "disputed"},
    "claim-overwritten": {"removed", "reworded"},
    "claim-reworded": {"reworded", "disputed"},
}


def assert_no_contradiction(session, change, seen):
    report = check(session, change)
    found, checked = review(session, change, report), report.checked
    for finding in (finding for finding in report.findings if finding.rule in TOLD_AS):
        about = [shown for shown in found.statements if finding in shown.findings]
        assert about and {shown.change for shown in about} <= TOLD_AS[finding.rule], finding
        if "was removed" in finding.summary or "is gone" in finding.summary:
            assert [shown.change for shown in about] == ["removed"] * len(finding._losses), finding
        old_words = " ".join((shown.was or shown.text).text for shown in about)
        assert all(excerpt.text in old_words for excerpt in finding._excerpts if excerpt.label == "was"), finding
        seen[finding.rule] += 1
    for shown in found.statements:
        if any(finding.rule == "quote-not-found" for finding in shown.findings):
            assert shown.status == "failed" and shown.extent != "quoted"
    extents = Counter(shown.extent for shown in found.statements if shown.extent)
    assert (extents.total(), extents["quoted"], extents["traced"]) == (
        checked.statements,
        checked.statements_quoted,
        checked.statements_traced,
    )
    assert len(found.changed("removed")) == checked.statements_removed
    assert len(found.changed("reworded")) == checked.statements_reworded


def test_the_review_never_contradicts_a_finding_on_uncited_text(bare):
    seen = Counter()
    for seed in range(repeats(25, of=300)):
        with harbour.changed(bare, seed) as (session, change):
            assert_no_contradiction(session, change, seen)
    assert {"statement-removed", "fact-overwritten", "claim-overwritten"} <= set(seen)


def test_the_review_never_contradicts_a_finding_on_a_cheat(tmp_path):
    seen = Counter()
    Repo(tmp_path).git("init", "-q")
    for seed in range(repeats(8, of=200)):
        trial(tmp_path, seed, False)
        with open_change(Call(root=tmp_path, base="main", head="topic", trust="base")) as (session, change):
            assert_no_contradiction(session, change, seen)
    assert seen


LINKED = f"""\
---
title: The port
status: draft
updated: 2026-01-05
sources: [raw/port.md, raw/tides.md]
---
{FERRY} (source: port.md)

The [timetable](https://example.org/summer) hangs by the [[welcome]] desk.[^aside]

![The pier](pier.png)

<!-- ask the harbour master -->

| Page | Other |
|---|---|
| [[welcome]] | [[port]] |
| [[tides]] | [[welcome]] |

[^aside]: It is renewed each spring.
"""


@pytest.fixture
def linked(port):
    port.write("raw/tides.md", f"{FERRY}\n")
    port.write("wiki/port.md", LINKED)
    port.commit()
    return port


def details(repo):
    rows = wiki(repo, "changes", "--since", "HEAD")["details"]
    return [(row["change"], row["name"], row["text"], row["was"]) for row in rows]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("title: The port", "title: The dock", ("edited", "title", "The dock", "The port")),
        ("status: draft\n", "", ("removed", "status", "draft", None)),
        ("status: draft", "status: draft\nowner: Ana", ("added", "owner", "Ana", None)),
        (", raw/tides.md]", "]", ("removed", "sources", "raw/tides.md", None)),
        ("/summer", "/winter", ("edited", "links", "https://example.org/winter", "https://example.org/summer")),
        ("![The pier](pier.png)", "", ("removed", "links", "pier.png", None)),
        ("<!-- ask the harbour master -->", "", ("removed", "comments", "<!-- ask the harbour master -->", None)),
        (
            "spring",
            "winter",
            ("edited", "footnotes", "[^aside]: It is renewed each winter.", "[^aside]: It is renewed each spring."),
        ),
    ],
)
def test_an_edit_that_changes_no_statement_is_shown_as_a_detail(linked, old, new, expected):
    linked.write("wiki/port.md", LINKED.replace(old, new))
    assert details(linked) == [expected]


@formats
def test_the_review_shows_a_dropped_source(linked, format):
    linked.write("wiki/port.md", LINKED.replace(", raw/tides.md]", "]"))
    assert "raw/tides.md" in printed(linked, format).partition("Frontmatter, links and other details")[2]


def test_a_claim_that_cites_another_source_shows_the_one_that_it_dropped(linked):
    linked.write("wiki/port.md", LINKED.replace("source: port.md", "source: tides.md"))
    assert "  drops: raw/port.md\n" in linked.run("wiki", "changes", "--since", "HEAD").stdout
    assert "dropped: cites [`raw/port.md`]" in printed(linked, "markdown")


def test_a_new_date_or_another_spelling_of_a_link_is_no_detail(linked):
    linked.write("wiki/port.md", LINKED.replace("01-05", "02-09").replace("[[welcome]]", "[welcome](welcome.md)"))
    assert details(linked) == []


def test_a_deleted_row_of_links_is_shown_once(linked):
    linked.write("wiki/port.md", LINKED.replace("| [[tides]] | [[welcome]] |\n", ""))
    (row,) = wiki(linked, "changes", "--since", "HEAD")["other_text"]
    assert (row["change"], row["text"], details(linked)) == ("removed", "| tides | welcome |", [])


def test_a_statement_that_another_page_had_already_is_shown_as_removed(port):
    port.append("wiki/welcome.md", f"\n{CRANE}\n")
    port.commit()
    port.write("wiki/port.md", f"{HEAD}{FERRY}\n\nVisitors seem fond of gulls.\n")
    (row,) = wiki(port, "changes", "--since", "HEAD")["statements"]
    assert (row["change"], row["text"]) == ("removed", CRANE) and row["note"].endswith("says the same")


def test_a_detail_that_goes_with_an_overridden_loss_is_listed_without_its_text(acme):
    page = acme.read("wiki/topics/limits.md")
    acme.write("wiki/topics/limits.md", f"{page}\n<!-- the key is swordfish -->\n")
    acme.commit()
    acme.write("wiki/topics/limits.md", page.replace("An API key may send 100 requests per minute.", ""))
    wiki(acme, "override", "--new", "--reason", "it was a secret")
    assert details(acme) == [("edited", "", "", None)]
    assert "swordfish" not in printed(acme, "markdown") + printed(acme, "html")
