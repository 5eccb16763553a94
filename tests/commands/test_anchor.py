"""`wiki anchor`, `stage_anchor`, and what is said of the statements that have no quote."""

import json
import re

import pytest
from ferry import hedge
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
    [
        ("holds 450 litres.", "holds 450 litres.[^manual-"),
        ("painted in 1999.", "painted in 1999. (source: manual.md)"),
        ("| pump | stops at night to cool |", "| pump | stops at night to cool[^manual-"),
    ],
)
def test_a_hedge_cites_the_statement_that_it_disputes(loose, old, cited):
    loose.write("raw/notice.md", "That has all changed since the refit.\n")
    said = {"claim": "that has changed.", "quote": "That has all changed since the refit."}
    applied(loose, {"op": "stage_hedge", "page": "filter", "existing_claim": old, **said}, source="raw/notice.md")
    assert cited in loose.read("wiki/filter.md").partition("::: disputed")[2]
    assert_sound(loose)


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("The tank, a gift of 1987, holds 820 litres and cost €5,300.", "tank.md"),
        ("Since 1987 the crane has lifted 820 crates.", "crane.md"),
    ],
)
def test_a_hedge_names_only_the_sources_that_bear_out_what_it_disputes(bare, said, named):
    bare.write("raw/rota.md", "The day crew comes each week.\n")
    bare.write("raw/crane.md", "The crane lifts 820 crates.\n")
    bare.write("raw/tank.md", "Brine goes into the tank. It holds 820 litres. The bill came to €5,300.\n")
    bare.write("wiki/yard.md", f"---\nsources: [raw/rota.md, raw/crane.md, raw/tank.md]\n---\n# Yard\n\n{said}\n")
    bare.commit()
    hedge(bare, "notice", said, "That has all changed since the refit.", page="yard")
    assert f"{said} (source: {named})\n" in bare.read("wiki/yard.md")


def test_one_branch_anchors_a_statement_and_supersedes_its_page(loose):
    base = loose.head
    applied(loose, anchoring(wiki(loose, "anchor", "filter")["statements"][0]))
    loose.write(".git/strainer.md", "# Strainer\n\nIt took the place of the filter.\n")
    wiki(loose, "supersede", "filter", "--from", ".git/strainer.md", "--reason", "replaced")
    assert_sound(loose, base)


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


def test_an_anchor_on_unrelated_text_is_refused(loose):
    operation = {"page": "filter", "existing_claim": "Each week the day crew", "source": "manual.md"}
    answer = applied(loose, {"op": "stage_anchor", "quote": "Hoses are green.", **operation}, code=1)
    assert answer["error"] == "unrelated_quote" and loose.read("wiki/filter.md") == PAGE


def test_a_hedge_leaves_no_belief_current_of_a_claim_with_several_quotes(loose):
    quotes = ["holds 450 litres of water", "The filter, fitted in 2019"]
    said = "The filter holds 450 litres."
    applied(
        loose, {"op": "stage_anchor", "page": "filter", "existing_claim": said, "source": "manual.md", "quotes": quotes}
    )
    hedge(loose, "notice", said, "The filter holds 600 litres.", page="filter")
    current = [one for one in beliefs(loose, "wiki/filter.beliefs.json").values() if not one.get("superseded_at")]
    assert [one["statement"] for one in current] == ["The filter holds 600 litres."]
    wiki(loose, "settle", "filter", "--for", "1", "--reason", "measured again")
    current = [one for one in beliefs(loose, "wiki/filter.beliefs.json").values() if not one.get("superseded_at")]
    assert {one["statement"] for one in current} == {said}
    assert_sound(loose)


def test_several_quotes_of_several_sources_are_judged_together(loose):
    loose.write("raw/rota.md", "The day crew comes each week.\n")
    quotes = [
        "Hoses are green.",
        {"source": "raw/rota.md", "quote": "The day crew comes each week.", "place": "line 1"},
    ]
    operation = {"page": "filter", "existing_claim": "Each week the day crew", "source": "manual.md", "quotes": quotes}
    applied(loose, {"op": "stage_anchor", **operation})
    assert re.search(r"valves\[\^manual-\w+\]\[\^rota-\w+\]\n", loose.read("wiki/filter.md"))
    assert loose.verify().checked.statements_quoted == 2


def test_an_anchor_needs_a_quote(loose):
    plan = {"operations": [{"op": "stage_anchor", "page": "filter", "existing_claim": "Each week"}]}
    result = loose.run("wiki", "apply", "-", input=json.dumps(plan))
    assert result.returncode == 2 and "quote" in result.stderr


def test_a_statement_with_an_unrelated_quote_is_not_quoted(loose):
    loose.replace("wiki/filter.md", "valves\n", 'valves[^1]\n\n[^1]: manual.md — "Hoses are green."\n')
    checked = loose.verify().checked
    assert (checked.quotes_verified, checked.statements_quoted) == (2, 1)


def test_an_inferred_statement_has_its_own_count_and_needs_no_anchor(loose):
    loose.replace("wiki/filter.md", "450 litres.", "450 litres.^[inferred]")
    loose.commit()
    assert loose.verify().checked.statements_inferred == wiki(loose, "health")["statements_inferred"] == 1
    said = "6 statements: 1 quoted, 0 with facts traced to a source, 5 not checked (1 marked as inferred)"
    assert said in loose.run("verify").stdout
    assert "450" not in json.dumps([found["text"] for found in wiki(loose, "anchor", "filter")["statements"]])


def test_the_short_form_has_whole_sentences_and_spells_each_out_once(bare):
    bare.write(
        "raw/talk.md",
        "[0:01] Hello all. Small pumps fail\n\n[0:03] less often than big ones. Hoses\n\n[0:05] are green.\n",
    )
    bare.write("wiki/a.md", "---\nsources: [raw/talk.md]\n---\nSmall pumps seldom fail. Big ones fail more often.\n")
    bare.commit()
    assert bare.run("wiki", "anchor", "a", "--format", "text").stdout.splitlines() == [
        "wiki/a.md",
        "4: Small pumps seldom fail.",
        '  P1 S1 "Small pumps fail less often than big ones."',
        "4: Big ones fail more often.",
        "  P1 again",
        "S1 is raw/talk.md",
    ]


def test_a_claim_that_cites_a_summary_with_no_source_can_be_disputed(bare):
    bare.write(
        "wiki/source-manual.md",
        "---\ntype: source-summary\n---\n# Manual\n\nIt is short.[^1]\n\n[^1]: [[source-manual]]\n",
    )
    bare.write("wiki/filter.md", "# Filter\n\nThe filter is green.[^1]\n\n[^1]: [[source-manual]]\n")
    bare.commit()
    bare.write("raw/notice.md", "The filter is now red.\n")
    said = {"claim": "the filter is now red.", "quote": "The filter is now red."}
    applied(bare, {"op": "stage_hedge", "page": "filter", "existing_claim": "is green", **said}, source="raw/notice.md")
    assert "::: disputed\n\nThe filter is green.[^1]\n" in bare.read("wiki/filter.md")


def test_one_plan_anchors_a_row_and_disputes_it(loose):
    loose.write("raw/notice.md", "The pump now runs all night.\n")
    row = {"page": "filter", "existing_claim": "| pump | stops at night to cool |"}
    old = {"op": "stage_anchor", "source": "raw/manual.md", "quote": "The pump stops at night to cool down."}
    new = {"op": "stage_hedge", "claim": "the pump runs all night.", "quote": "The pump now runs all night."}
    applied(loose, row | old, row | new, source="raw/notice.md")
    assert "| pump | stops at night to cool[^manual-" in loose.read("wiki/filter.md").partition("::: disputed")[2]


@pytest.mark.parametrize(
    "ending",
    ["^[raw/manual.md]", "in the [[filter]]", "[sic]", "[here](filter.md)", "<https://example.com/a>", "`pump`"],
)
def test_an_anchor_follows_whatever_markup_ends_the_statement(loose, ending):
    loose.write("wiki/pump.md", f"# Pump\n\n- The pump stops at night to cool down {ending}\n")
    loose.commit()
    quoted = {"source": "raw/manual.md", "quote": "The pump stops at night to cool down."}
    applied(loose, {"op": "stage_anchor", "page": "pump", "existing_claim": "stops at night", **quoted})
    assert f"{ending}[^manual-" in loose.read("wiki/pump.md")
    assert loose.json("wiki/pump.md")["checked"]["statements_quoted"] == 1


def test_a_refusal_says_which_operation_it_is_about(loose):
    good = anchoring(wiki(loose, "anchor", "filter")["statements"][0])
    bad = good | {"existing_claim": "Each week the day crew checks the valves"}
    assert "This is operation 2" in applied(loose, good, bad, code=1)["message"]
