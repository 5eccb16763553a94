"""`wiki plan`, `wiki apply` and `wiki runs`."""

import json
import re

import pytest
from plans import CHANGELOG, FAQ, HEDGE, MERGE, apply, assert_sound, beliefs, wiki
from repos import LIMITS, quoting, rules


def test_a_hedge_is_one_commit_with_all_that_follows(acme):
    acme.write(
        "wiki/topics/clients.md",
        quoting("Each API key may send 100 requests", "acme-api-spec-v1.md", "Pace your calls."),
    )
    assert acme.run("verify", "--fix").returncode == 0
    base = acme.commit()
    result = apply(acme, CHANGELOG, HEDGE)
    assert (result["verdict"], result["commit"], acme.git("rev-parse", "HEAD^")) == ("commit", acme.head, base)
    label = beliefs(acme)[beliefs(acme)["b-budget"]["superseded_by_belief_id"]]["footnote_ids"][0]
    assert (
        "## Request budget\n\n::: disputed\n\nAn API key may send 100 requests per minute.[^1]\n\n"
        f"**Updated 2026-06-02 per the changelog [^{label}]:** a key may now send 500 requests per minute.\n\n:::\n\n"
        "See also: [Page](clients.md).\n\n## Deliveries\n"
    ) in acme.read(LIMITS)
    assert "(limits.md)" in acme.read("wiki/topics/clients.md")
    assert acme.read("wiki/overview.md").count("(topics/limits.md#request-budget)") == 1
    assert "read acme-changelog.md" in acme.read("wiki/log.md")
    run = json.loads(acme.read(f"runs/{result['run_id']}/plan.json"))
    assert (
        run["touched_pages"] == ["wiki/topics/clients.md", LIMITS]
        and LIMITS in run["should_touch_pages_per_grep_audit"]
    )
    assert wiki(acme, "runs")["runs"] == [{"run_id": result["run_id"], "status": "committed", "source": CHANGELOG}]
    assert_sound(acme, base)


def test_a_third_source_joins_a_settled_dispute_and_reopens_it(acme):
    wiki(acme, "settle", "auth#token-refresh-in-oauth-flow", "--reason", "v2 is live")
    assert "v2 is live" in acme.read("wiki/overview.md").partition("## Settled")[2]
    update = {"page": "auth", "existing_claim": "the endpoint was moved to `/auth/v2/refresh`", "kind": "superseded"}
    apply(
        acme,
        CHANGELOG,
        HEDGE
        | update
        | {"claim": "calls go to `/auth/v3/refresh`.", "quote": "Refresh calls go to `/auth/v3/refresh`"},
    )
    assert acme.read("wiki/topics/auth.md").count("::: disputed") == 1
    assert beliefs(acme, "wiki/topics/auth.beliefs.json")["b-refresh-v2"]["source_valid_to"] == "2026-06-02"
    assert "Reopened 2026-06-02" in acme.read("wiki/overview.md").partition("## Settled")[0]
    assert_sound(acme)


@pytest.mark.parametrize(
    "layout",
    [
        "Mind this. {} Then more follows.[^2]",
        "- First.\n- {}\n- Last.",
        "1. First.\n   - {} 2. More.",
        "> Note.\n> {}\n> More.",
        "| What | Note |\n|---|---|\n| {} | a |\n| Other | b |",
        "| What |\n|---|\n| {} |",
        "### Tight\n{}\n### Next",
    ],
)
def test_a_claim_can_be_hedged_wherever_it_stands(acme, layout):
    acme.replace(
        LIMITS,
        "An API key may send 100 requests per minute.[^1]",
        layout.format("An API key may send 100 requests per minute.[^1]"),
    )
    base = acme.commit()
    assert apply(acme, CHANGELOG, HEDGE)["findings"] == []
    assert_sound(acme, base)


@pytest.mark.parametrize(
    ("claim", "written", "is_superseded"),
    [
        (MERGE["claim"], "per minute, shared across all regions.[^1][^", True),
        (", shared across all regions.", "per minute, shared across all regions.[^1][^", True),
        ("，各区域共用", "per minute，各区域共用.[^1][^", True),
        ("in all regions", "per minute in all regions.[^1][^", True),
        ("An API key may send 100 requests per minute.", "per minute.[^1][^", False),
        ("All regions share that budget.", "per minute.[^1] All regions share that budget.[^", False),
        (
            "Across regions, an API key may send 100 requests per minute.",
            "\nAcross regions, an API key may send 100 requests per minute.[^1][^",
            True,
        ),
    ],
)
def test_a_merge_keeps_one_voice_and_adds_a_citation(acme, claim, written, is_superseded):
    apply(acme, FAQ, MERGE | {"claim": claim})
    assert written in acme.read(LIMITS) and ":::" not in acme.read(LIMITS)
    assert (beliefs(acme)["b-budget"].get("supersession_reason") == "elaborated") is is_superseded
    assert_sound(acme)


def test_a_contradiction_cannot_pass_as_a_merge(acme):
    result = apply(
        acme, CHANGELOG, HEDGE | {"op": "stage_merge", "claim": "An API key may send 500 requests per minute."}, code=1
    )
    assert "claim-overwritten" in rules(result)


def test_a_new_page_and_an_untracked_source_join_the_commit(acme):
    acme.write("raw/Sandbox notes, v2.md", "Sandbox keys expire after 7 days.\n")
    acme.write("raw/other.md", "Not part of this.\n")
    content = quoting("Sandbox keys expire after 7 days.", "Sandbox notes, v2.md", "A sandbox key lasts 7 days.")
    new_page = {"op": "stage_new_page", "topic": "topics", "slug": "sandbox", "content": content}
    link = {"op": "stage_cross_ref", "from": "sandbox", "to": "retention-2026", "label": "Retention"}
    apply(
        acme,
        "Sandbox notes, v2.md",
        new_page,
        link,
        {"op": "str_replace", "page": "limits", "old": "Ask the\nplatform team", "new": "Ask support"},
    )
    assert "- [Page](topics/sandbox.md): A sandbox key lasts 7 days.\n" in acme.read("wiki/index.md")
    assert "[Retention](../records/retention-2026.md)" in acme.read("wiki/topics/sandbox.md")
    assert "(../topics/sandbox.md)" in acme.read("wiki/records/retention-2026.md") and "Ask support about" in acme.read(
        LIMITS
    )
    assert acme.git("status", "--porcelain") == "?? raw/other.md"
    (acme.path / "raw/other.md").unlink()
    apply(acme, CHANGELOG, HEDGE | {"page": "sandbox", "existing_claim": "lasts 7 days"})
    assert "(topics/sandbox.md): a key may now send 500 requests per minute. (disputed)\n" in acme.read("wiki/index.md")
    assert_sound(acme)


@pytest.mark.parametrize(
    ("operation", "error"),
    [
        (HEDGE | {"existing_claim": "may send 200 requests"}, "stale_plan"),
        (HEDGE | {"existing_claim": "re"}, "ambiguous_replacement"),
        ({"op": "str_replace", "page": "limits", "old": "are not retried", "new": "x"}, "ambiguous_replacement"),
        (HEDGE | {"existing_claim": "Ask the platform team"}, "uncited_claim"),
        (HEDGE | {"page": "retention-2025", "existing_claim": "kept for 30 days"}, "superseded_record"),
        ({"op": "stage_new_page", "topic": "topics", "slug": "Limits", "content": "x"}, "stale_plan"),
    ],
)
def test_a_plan_that_does_not_fit_changes_nothing(acme, operation, error):
    base = acme.head
    assert (
        apply(
            acme,
            CHANGELOG,
            {"op": "str_replace", "page": "limits", "old": "anything else", "new": "more"},
            operation,
            code=1,
        )["error"]
        == error
    )
    assert (acme.head, acme.git("status", "--porcelain")) == (base, "")


@pytest.mark.parametrize(
    ("source", "operation", "said"),
    [
        (CHANGELOG, {"op": "stage_hedg"}, 'did you mean "stage_hedge"'),
        (CHANGELOG, {"op": "stage_hedge", "page": "limits"}, "existing_claim"),
        (CHANGELOG, HEDGE | {"date": "2026-13-01"}, "date"),
        (CHANGELOG, HEDGE | {"page": "limitz"}, 'did you mean "limits"'),
        (CHANGELOG, {"op": "stage_new_page", "topic": "../raw", "slug": "x", "content": "x"}, "no path inside"),
        (CHANGELOG, {"op": "stage_new_page", "topic": "", "slug": "/tmp/x", "content": "x"}, "no path inside"),
        (CHANGELOG, {"op": "str_replace", "page": CHANGELOG, "old": "500", "new": "900"}, "no page"),
        (".verify.yaml", HEDGE, "not a file among the sources"),
        ("raw/nothing.md", HEDGE, "no source"),
    ],
)
def test_a_bad_plan_is_exit_2_with_the_cause(acme, source, operation, said):
    assert said in apply(acme, source, operation, code=2)


def test_a_rejected_run_is_kept_under_the_git_directory(acme):
    base = acme.head
    result = apply(acme, CHANGELOG, HEDGE | {"quote": "Each API key may now send 900 requests"}, code=1)
    assert (rules(result), result["commit"], acme.head, acme.git("status", "--porcelain")) == (
        ["quote-not-found"],
        None,
        base,
        "",
    )
    run = wiki(acme, "runs", result["run_id"])
    assert (
        run["status"] == "rejected" and "+::: disputed" in run["diff"] and rules(run["verdict"]) == ["quote-not-found"]
    )
    assert run["expected"][LIMITS] == acme.git("rev-parse", f"HEAD:{LIMITS}")
    assert "900" in acme.read(f".git/wiki-verifier/runs/{result['run_id']}/staged/{LIMITS}")


def test_a_plan_lists_the_matching_claims_and_can_be_filled_in(acme):
    acme.write("raw/notice.md", "# Notice\n\nFrom July an API key may send 900 requests per minute.\n")
    done = acme.run("wiki", "plan", "raw/notice.md")
    plan = json.loads(done.stdout)
    [candidate] = plan["candidates"]
    assert (candidate["page"], candidate["matches"][0]["line"]) == (LIMITS, 5)
    match = candidate["matches"][0]
    plan["operations"].append(
        HEDGE | {"existing_claim": match["existing_claim"], "quote": match["passage"], "claim": "it is 900."}
    )
    assert wiki(acme, "apply", "-", input=json.dumps(plan))["coverage"] == 1
    assert wiki(acme, "apply", "-", input=json.dumps(plan), code=1)["error"] == "stale_plan"


def test_the_gate_computes_what_a_source_bears_on_and_does_not_trust_the_plan(acme):
    acme.write("raw/notice.md", "An API key may send more requests per minute when webhook deliveries pause.\n")
    page = {
        "op": "stage_new_page",
        "topic": "",
        "slug": "pauses",
        "content": quoting("when webhook deliveries pause", "notice.md"),
    }
    lies = {"should_touch_pages_per_grep_audit": [], "touched_pages": [LIMITS]}
    assert rules(apply(acme, "raw/notice.md", page, flags=["--dry-run"], **lies)) == ["cascade-incomplete"]
    assert rules(apply(acme, "raw/notice.md", page, no_change=[{"page": "limits", "reason": "no number"}])) == []


def test_new_sources_wait_until_the_old_ones_are_caught_up(acme):
    for number in range(6):
        acme.write(f"raw/n{number}.md", f"Notice {number}: an API key may send requests each minute.\n")
    for number in range(5):
        assert apply(acme, f"raw/n{number}.md")["owed_pages"] == [LIMITS]
    refusal = apply(acme, "raw/n5.md", code=1)
    assert refusal["error"] == "coverage_too_low" and f"raw/n0.md: {LIMITS}" in refusal["message"]
    for number in range(4):
        apply(acme, f"raw/n{number}.md", no_change=[{"page": "limits", "reason": "says the same"}])
    assert apply(acme, "raw/n5.md")["commit"] == acme.head


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_bytes_outside_an_edit_stay(acme, encoding):
    before = {}
    for name in (LIMITS, "wiki/topics/limits.beliefs.json", "wiki/overview.md", "wiki/log.md"):
        before[name] = acme.read(name).replace("  ", "\t").replace("\n", "\r\n").replace("Limits\r\n", "Límits\n")
        acme.write(name, before[name].encode(encoding))
    acme.commit()
    apply(acme, CHANGELOG, HEDGE)
    for name, text in before.items():
        after = (acme.path / name).read_bytes().decode(encoding)
        remaining = iter(after)
        assert after != text and all(character in remaining for character in text)
        assert after.count("\n") - after.count("\r\n") == text.count("\n") - text.count("\r\n") or name == LIMITS


def test_a_plans_text_cannot_forge_structure(acme):
    forged = "it is 500.\n\n:::\n\n## Forged\n\n[^1]: x <!-- owned:human -->"
    apply(acme, CHANGELOG, HEDGE | {"claim": forged, "label": "x:** [^1] <!--"})
    assert "\n## Forged" not in acme.read(LIMITS) and "<!-- owned" not in acme.read(LIMITS)
    assert_sound(acme)


_LISTED = "---\nsources: [raw/guide.md]\n---\n"
_TAKES, _WIDE = "The ferry takes 120 passengers", "| Boat | Load |\n|---|---|\n| Tern | "


@pytest.mark.parametrize(
    ("before", "claim", "after"),
    [
        (f"{_LISTED}{_TAKES}.", "and 12 bicycles", f"{_TAKES} and 12 bicycles.[^guide][^deck]"),
        (f"{_LISTED}{_TAKES}.", "It has 12 racks.", f"{_TAKES}.[^guide] It has 12 racks.[^deck]"),
        (f"{_LISTED}{_WIDE}{_TAKES} |", "and 12 bicycles", f"{_TAKES} and 12 bicycles[^guide][^deck] |"),
    ],
)
def test_detail_merges_into_an_uncited_statement_that_the_plan_offers(bare, before, claim, after):
    quote = "The ferry takes 120 passengers and 12 bicycles, on 12 racks."
    bare.write("raw/guide.md", f"{_TAKES} in summer.\n")
    bare.write("wiki/ferry.md", f"{before}\n")
    bare.commit()
    bare.write("raw/deck.md", f"{quote}\n")
    (match,) = wiki(bare, "plan", "raw/deck.md")["candidates"][0]["matches"]
    fields = {"existing_claim": match["existing_claim"], "claim": claim, "quote": quote}
    assert apply(bare, "raw/deck.md", {"op": "stage_merge", "page": "ferry", **fields})["findings"] == []
    assert f"{after}\n" in re.sub(r"-\w{6}\]", "]", bare.read("wiki/ferry.md"))


@pytest.mark.parametrize("before", [f"{_TAKES}.", f"{_LISTED}{_TAKES}.^[inferred]", f"{_LISTED}{_TAKES}:\n\n- on deck"])
def test_a_merge_cites_no_words_that_have_no_source(bare, before):
    bare.write("raw/guide.md", f"{_TAKES} in summer.\n")
    bare.write("wiki/ferry.md", f"{before}\n")
    bare.commit()
    bare.write("raw/deck.md", "It has room for 12 bicycles.\n")
    fields = {"existing_claim": _TAKES, "claim": "and 12 bicycles", "quote": "It has room for 12 bicycles."}
    refusal = apply(bare, "raw/deck.md", {"op": "stage_merge", "page": "ferry", **fields}, code=1)
    assert "uncited_claim" in str(refusal) and bare.read("wiki/ferry.md") == f"{before}\n"


def test_a_plan_offers_no_statement_that_an_operation_cannot_name(bare):
    twice, html = f"{_TAKES} in summer.", f"<p>{_TAKES} at night.</p>"
    bare.write("wiki/ferry.md", f"# Ferry\n\n{twice}\n\n{html}\n\n{_TAKES} in winter.\n\n{twice}\n")
    bare.commit()
    bare.write("raw/deck.md", f"{_TAKES}.\n")
    matches = wiki(bare, "plan", "raw/deck.md")["candidates"][0]["matches"]
    assert [match["existing_claim"] for match in matches] == [f"{_TAKES} in winter."]
