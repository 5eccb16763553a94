"""`wiki anchor`, `stage_anchor`, and what is said of the statements that have no quote."""

import json

import pytest
from plans import assert_sound, beliefs, wiki
from repos import LIMITS, rules

MANUAL = """---
title: Pump manual
---
# Pumps

The pump stops at **night** to cool down. Valves are checked every week by the day crew.

The filter, fitted in 2019, holds 450 litres of water. Hoses are green.
"""
PAGE = """---
sources: [raw/manual.md]
---
# Filter

The filter holds 450 litres. It was painted in 1999.

- Each week the day crew checks the valves

| Part | Rests |
|---|---|
| pump | stops at night to cool |

The manual says that "Hoses are green" and "the pump stops at night".
"""


@pytest.fixture
def loose(bare):
    bare.write("raw/manual.md", MANUAL)
    bare.write("wiki/filter.md", PAGE)
    bare.commit()
    return bare


def applied(repo, *operations, code=0, **more):
    return wiki(repo, "apply", "-", input=json.dumps({"operations": list(operations), **more}), code=code)


def anchoring(statement):
    best = statement["candidates"][0]
    return {"op": "stage_anchor", "page": statement["page"], "existing_claim": statement["text"]} | {
        key: best[key] for key in ("source", "quote")
    }


def test_the_likeliest_passages_are_offered_and_nothing_is_written(loose):
    plan = wiki(loose, "anchor", "filter")
    assert [
        (found["text"], found["candidates"][0]["quote"]) for found in plan["statements"] if found["candidates"]
    ] == [
        ("The filter holds 450 litres.", "The filter, fitted in 2019, holds 450 litres of water."),
        ("Each week the day crew checks the valves", "Valves are checked every week by the day crew."),
        ("| pump | stops at night to cool |", "The pump stops at night to cool down."),
    ]
    assert plan["operations"] == [] and loose.git("status", "--porcelain") == ""


def test_anchors_land_in_sentences_items_and_rows_without_a_sidecar(loose):
    applied(
        loose, *(anchoring(found) for found in wiki(loose, "anchor", "filter")["statements"] if found["candidates"])
    )
    checked = loose.verify().checked
    assert (checked.statements, checked.statements_quoted, checked.quotes_failed) == (6, 4, 0)
    assert "to cool[^manual-" in loose.read("wiki/filter.md") and not (loose.path / "wiki/filter.beliefs.json").exists()


def test_a_wiki_that_keeps_beliefs_gets_one(acme):
    acme.write("raw/team.md", "Questions go to the platform team.\n")
    operation = {"page": "limits", "existing_claim": "Ask the platform team", "quote": "go to the platform team"}
    applied(acme, {"op": "stage_anchor", "source": "raw/team.md", **operation})
    assert "Ask the platform team about anything else." in [belief["statement"] for belief in beliefs(acme).values()]
    assert_sound(acme)


def test_an_invented_anchor_is_rejected(loose):
    operation = {"page": "filter", "existing_claim": "painted in 1999", "source": "manual.md"}
    applied(loose, {"op": "stage_anchor", "quote": "The filter was painted in 1999.", **operation}, code=1)
    assert loose.read("wiki/filter.md") == PAGE


@pytest.mark.parametrize(
    "old, cited",
    [("holds 450 litres.", "holds 450 litres.[^manual-"), ("painted in 1999.", "painted in 1999. (source: manual.md)")],
)
def test_a_hedge_cites_the_statement_that_it_disputes(loose, old, cited):
    loose.write("raw/notice.md", "That has all changed since the refit.\n")
    said = {"claim": "that has changed.", "quote": "That has all changed since the refit."}
    applied(loose, {"op": "stage_hedge", "page": "filter", "existing_claim": old, **said}, source="raw/notice.md")
    assert cited in loose.read("wiki/filter.md").partition("::: disputed")[2]
    assert_sound(loose)


def test_a_hedge_asks_for_a_source_where_the_page_names_none(acme):
    acme.write("raw/team.md", "Questions go to the platform team.\n")
    acme.commit()
    acme.write("raw/desk.md", "Questions now go to the help desk.\n")
    operation = {"op": "stage_hedge", "page": "limits", "existing_claim": "Ask the platform team"}
    operation |= {"claim": "ask the help desk.", "quote": "Questions now go to the help desk."}
    assert "existing_quote" in json.dumps(applied(acme, operation, source="raw/desk.md", code=1))
    applied(
        acme,
        operation | {"existing_source": "team.md", "existing_quote": "go to the platform team"},
        source="raw/desk.md",
    )
    assert_sound(acme)


def test_every_report_and_health_say_how_much_was_checked(loose):
    said = "6 statements: 1 quoted, 1 with facts traced to a source, 4 not checked"
    assert said in loose.run("verify").stdout.splitlines()[-1] and said in loose.run("wiki", "health").stdout
    assert wiki(loose, "health")["most_unchecked"] == [{"path": "wiki/filter.md", "facts": 1}]
    assert loose.verify(select=["quotes"]).checked.statements_traced == 0


def test_a_change_counts_its_own_statements_and_shows_their_passages(loose):
    loose.append("wiki/filter.md", "\nThe filter was fitted in 2019.\n")
    checked = loose.verify(base="HEAD").checked
    assert (checked.statements, checked.statements_quoted, checked.statements_traced) == (1, 0, 1)
    for format in ("markdown", "html"):
        assert "The filter, fitted in 2019, holds" in loose.run("verify", "--base", "HEAD", "--format", format).stdout


def test_fix_supersedes_the_belief_that_a_corrected_claim_left_behind(acme):
    for name in (LIMITS, "wiki/topics/limits.beliefs.json"):
        acme.replace(name, "An API key may send 100 requests", "An API key may send 700 requests")
    acme.commit()
    acme.replace(LIMITS, "700 requests", "100 requests")
    assert rules(acme.verify(base="HEAD")) == ["belief-unfounded"]
    assert acme.run("verify", "--fix").returncode in (0, 1)
    assert acme.verify(base="HEAD").errors == 0
    assert [b["supersession_reason"] for b in beliefs(acme).values() if "700" in b["statement"]] == [
        "manual_correction"
    ]
