"""`wiki settle`, folding, and what the questions say of a dispute."""

from datetime import UTC, datetime

import pytest
from plans import CHANGELOG, FAQ, HEDGE, MERGE, apply, assert_sound, wiki
from repos import LIMITS, quoting, rules

TODAY = datetime.now(UTC).date().isoformat()
OLD, NEW = "An API key may send 100 requests per minute.", "A key may now send 500 requests per minute."
VERSION = HEDGE | {"kind": "superseded"}


def settle(repo, *flags, target="limits#request-budget", code=0):
    return wiki(repo, "settle", target, "--reason", "we measured it", *flags, code=code)


def disputes(repo, path=LIMITS):
    return sorted(
        (row for row in wiki(repo, "disputes")["disputes"] if row["path"] == path), key=lambda row: row["line"]
    )


def believed(repo, *flags, query="request budget"):
    return [answer["statement"] for answer in wiki(repo, "why", query, *flags)["answers"]]


def third(repo, **more):
    repo.write("raw/notice.md", "Each API key may now send 800 requests per minute.\n")
    update = {
        "existing_claim": "may now send 500",
        "claim": "a key may now send 800 requests per minute.",
        "date": "2026-07-01",
    }
    return apply(
        repo, "raw/notice.md", VERSION | update | {"quote": "may now send 800 requests", "label": "a notice"} | more
    )


def test_folding_leaves_plain_prose_and_the_block_under_history(acme):
    apply(acme, CHANGELOG, HEDGE)
    block = "::: disputed" + acme.read(LIMITS).partition("::: disputed")[2].partition("\n\n## ")[0]
    base = acme.head
    assert settle(acme, "--fold")["findings"] == []
    page, _, history = acme.read(LIMITS).partition("## History\n\n")
    assert f"## Request budget\n\n{NEW}[^acme-changelog-" in page and ":::" not in page and history.startswith(block)
    assert "[Request budget](topics/limits.md#history)" in acme.read("wiki/overview.md").partition("## Settled")[2]
    (row,) = disputes(acme)
    assert row["stands"] == {"side": 2, "since": "2026-06-02", "why": f"settled on {TODAY} (we measured it)"}
    assert "side 2 of 2 stands" in acme.run("verify", "--since", base, "--format", "markdown").stdout
    changed = wiki(acme, "changes", "--since", f"{base}^")
    assert [row["title"] for row in changed["disputes"]] == ["Request budget"] and len(changed["claims"]) == 2
    assert settle(acme, "--fold")["changed"] == []
    assert_sound(acme)


def test_the_old_claim_can_stand(acme):
    apply(acme, CHANGELOG, HEDGE)
    assert "no side 3" in settle(acme, "--for", "3", code=2)
    settle(acme, "--for", "1", "--fold")
    assert f"## Request budget\n\n{OLD}[^1]\n" in acme.read(LIMITS)
    (answer,) = wiki(acme, "why", "request budget")["answers"]
    assert (answer["statement"], answer["since"], answer["dispute"]["side"]) == (OLD, TODAY, 1)
    assert believed(acme, "--as-of", "2026-07-01") == [NEW]
    base = acme.head
    settle(acme, "--for", "2")
    assert f"## Request budget\n\n{NEW}[^" in acme.read(LIMITS) and believed(acme) == [NEW]
    assert [row["change"] for row in wiki(acme, "changes", "--since", base)["disputes"]] == ["settled"]
    assert_sound(acme)


def test_a_reason_cannot_choose_the_side(acme):
    wiki(acme, "settle", "auth", "--reason", "Settled 2020-01-01 for side 1: no")
    assert disputes(acme, "wiki/topics/auth.md")[0]["stands"]["side"] == 2


def test_each_new_version_is_folded_at_once_into_one_history(acme):
    apply(acme, CHANGELOG, VERSION | {"fold": True})
    assert third(acme, fold=True)["findings"] == []
    page = acme.read(LIMITS)
    assert "## Request budget\n\nA key may now send 800 requests per minute.[^notice-" in page
    assert (page.count("::: disputed"), page.count("## History")) == (1, 1)
    (entry,) = [line for line in acme.read("wiki/overview.md").split("\n") if "#history" in line]
    assert "800" in entry and "500" not in entry
    (row,) = disputes(acme)
    assert (row["status"], row["kind"], row["age_days"], row["stands"]["side"]) == (
        "settled",
        "version history",
        None,
        3,
    )
    assert_sound(acme)
    wiki(acme, "reword", "limits", "--claim", "may now send 800", "--to", "can send 800", "--reason", "style")
    assert acme.read(LIMITS).count("key can send 800") == 2
    assert_sound(acme)


def test_one_branch_rewords_a_claim_disputes_it_in_its_old_words_and_folds_it(acme):
    reworded = "The API allows 100 requests per minute."
    wiki(acme, "reword", "limits", "--claim", OLD, "--to", reworded, "--reason", "plainer")
    apply(acme, CHANGELOG, HEDGE | {"existing_claim": reworded})
    settle(acme, "--fold")
    assert_sound(acme)


def test_folded_prose_that_was_elaborated_stays(acme):
    apply(acme, CHANGELOG, VERSION | {"fold": True})
    apply(acme, FAQ, MERGE | {"existing_claim": "send 500 requests", "claim": ", shared across all regions"})
    assert settle(acme, "--for", "1", target="limits", code=1)["error"] == "unsupported_claim"
    third(acme, fold=True)
    assert acme.read(LIMITS).partition("## History")[2].count("::: disputed") == 2
    assert believed(acme) == [NEW.replace("500", "800")]
    assert_sound(acme)


def test_a_contradiction_brings_a_folded_dispute_back(acme):
    apply(acme, CHANGELOG, VERSION | {"fold": True})
    third(acme, kind="contradicted")
    assert "## Request budget\n\n::: disputed" in acme.read(LIMITS) and "History" not in acme.read(LIMITS)
    assert [(row["status"], row["kind"]) for row in disputes(acme)] == [("open", "disagreement")]
    assert_sound(acme)
    assert "stage_settle" in apply(acme, CHANGELOG, HEDGE | {"fold": True}, code=2)


def test_one_dispute_of_several_in_a_section(acme):
    acme.write("raw/notice.md", "Webhook deliveries are retried. Compression is switched off.\n")
    hedges = [
        {"op": "stage_hedge", "page": "limits", "existing_claim": old, "claim": new, "quote": new}
        for old, new in [
            ("not retried", "Webhook deliveries are retried."),
            ("Compression reduces", "Compression is switched off."),
        ]
    ]
    apply(acme, "raw/notice.md", *hedges)
    assert "--claim" in settle(acme, "--for", "1", target="limits#deliveries", code=2)
    settle(acme, "--claim", "switched off", "--for", "1", target="limits#deliveries")
    assert [(row["status"], row["stands"]["side"]) for row in disputes(acme)] == [("open", 2), ("settled", 1)]
    apply(acme, None, {"op": "stage_settle", "page": "limits#deliveries", "reason": "tried", "fold": True})
    assert [(row["section"], row["stands"]["side"]) for row in disputes(acme)] == [("deliveries", 2), ("deliveries", 1)]
    assert_sound(acme)


@pytest.mark.parametrize(
    "layout", ["- Dry.\n- {}\n- Cool.", "> {}", "Mind this. {} And that.", "| Rule |\n|---|\n| {} |"]
)
@pytest.mark.parametrize("side", ["1", "2"])
def test_a_dispute_is_folded_wherever_it_stands(acme, layout, side):
    acme.replace(LIMITS, f"{OLD}[^1]", layout.format(f"{OLD}[^1]"))
    acme.write(LIMITS, acme.read(LIMITS).replace("\n", "\r\n"))
    base = acme.commit()
    apply(acme, CHANGELOG, HEDGE)
    assert settle(acme, "--fold", "--for", side)["findings"] == []
    page = acme.read(LIMITS).partition("## History")[0]
    assert (OLD in page, NEW in page, ":::" in page) == (side == "1", side == "2", False)
    assert_sound(acme, base)


def test_a_tight_dispute_with_footnotes_inside_is_folded(acme):
    assert rules(settle(acme, "--fold", target="auth")) == ["fact-uncited"]  # the update's second sentence
    page = acme.read("wiki/topics/auth.md").partition("## History")[0]
    assert "v2 migration.[^2] The" in page and "April 2026.\n\nSee also" in page and "[^1]" not in page
    assert_sound(acme)


def test_old_sources_go_by_their_markers_dates(acme):
    apply(acme, CHANGELOG, HEDGE | {"date": "2005-04-28"})
    third(acme, date="2012-08-30")
    said = [believed(acme, "--as-of", day)[0] for day in ("2004-01-01", "2005-04-28", "2012-08-30")]
    assert said == [OLD, NEW, NEW.replace("500", "800")]
    assert (disputes(acme)[0]["age_days"], disputes(acme)[0]["stands"]["since"]) == (0, "2012-08-30")


def test_health_tells_version_history_from_disagreement(acme):
    apply(acme, CHANGELOG, VERSION)
    found = wiki(acme, "health")
    assert (found["open_disputes"], found["live_disagreements"], found["version_histories"]) == (2, 1, 1)
    assert "side 2 of 2 stands since 2026-06-02: it is the latest version" in acme.run("wiki", "health").stdout
    said = acme.run("wiki", "disputes").stdout
    assert "open, version history\n" in said and "open, live disagreement, " in said


def test_a_wiki_without_sidecars_answers_with_the_side_that_stands(bare):
    bare.write("raw/later.md", "The cache holds twenty entries.\n")
    update = "**Updated 2026-01-05 per a note [^2]:** the cache holds twenty entries."
    page = quoting("The cache holds ten entries.", claim="::: disputed\n\nThe cache holds ten entries.")
    bare.write(
        "wiki/page.md",
        page.replace("[^1]\n", f"[^1]\n\n{update}\n\n:::\n") + '[^2]: later.md — "holds twenty entries"\n',
    )
    bare.commit()
    settle(bare, "--for", "1", "--fold", target="page")
    assert believed(bare, query="cache entries") == ["The cache holds ten entries."]
    assert believed(bare, "--as-of", "2026-01-05", query="cache entries") == ["the cache holds twenty entries."]


def test_health_lists_settled_disputes_apart_from_open_ones(acme):
    apply(acme, CHANGELOG, HEDGE)
    settle(acme)
    unsettled, _, settled = acme.run("wiki", "health").stdout.partition("settled disputes  1\n")
    assert "we measured it" in settled and "we measured it" not in unsettled


def test_a_fold_under_a_history_in_other_letters_is_still_one(acme):
    acme.append(LIMITS, "\n## HISTORY\n\nKept by the platform team.\n")
    acme.commit()
    apply(acme, CHANGELOG, HEDGE)
    settle(acme, "--fold")
    assert "[Request budget](topics/limits.md#history)" in acme.read("wiki/overview.md")
    wiki(acme, "reword", "limits", "--claim", "may now send", "--to", "can now send", "--reason", "plainer")
    assert acme.read(LIMITS).count("can now send") == 2
