"""A source's new version: `wiki refresh`, `stage_withdraw`, namesakes, and coverage after a rename."""

import pytest
from plans import CHANGELOG, HEDGE, apply, assert_sound, beliefs, wiki
from repos import LIMITS, quoting, rules

V1, V2 = "raw/acme-api-spec-v1.md", "raw/acme-api-spec-v2.md"
WITHDRAW = {"op": "stage_withdraw", "page": "limits", "existing_claim": "Webhook deliveries are not retried."}


def write_next_version(repo, path=V2):
    text = repo.read(V1).replace("100 requests", "250 requests").replace(" Webhook deliveries are not retried.", "")
    repo.write(path, text.replace("2026-01-10", "2026-06-01"))


def test_a_refresh_sorts_the_claims_and_its_plan_can_be_filled_in(acme):
    write_next_version(acme)
    plan = wiki(acme, "refresh", "acme-api-spec-v1.md", V2)
    changed, gone, holds = plan["claims"]
    assert [claim["state"] for claim in plan["claims"]] == ["changed", "gone", "holds"]
    assert (changed["passage"], gone["passage"]) == ("Each API key may send 250 requests per minute.", None)
    hedge = {"op": "stage_hedge", "claim": "a key may send 250 requests per minute.", "quote": changed["passage"]}
    operations = [
        operation | {"page": claim["page"], "existing_claim": claim["existing_claim"]}
        for operation, claim in ((hedge, changed), (WITHDRAW, gone))
    ]
    move = {
        "op": "str_replace",
        "page": holds["page"],
        "old": "[^3]: acme-api-spec-v1",
        "new": "[^3]: acme-api-spec-v2",
    }
    assert apply(acme, plan["source"], *operations, move)["verdict"] == "commit"
    assert_sound(acme)
    assert wiki(acme, "refresh", V1, V2)["claims"] == []
    answer = wiki(acme, "why", "webhook deliveries")["answers"][0]
    assert answer["statement"] == f"{V2} no longer says: Webhook deliveries are not retried."
    assert answer["replaced"][0]["statement"] == "Webhook deliveries are not retried."
    assert "updated or withdrawn already" in apply(acme, V2, WITHDRAW, code=1)["message"]


def test_a_claim_that_is_turned_round_is_changed(acme):
    acme.write(V2, acme.read(V1).replace("are not retried", "are retried twice"))
    claim = wiki(acme, "refresh", V1, V2)["claims"][1]
    assert (claim["state"], claim["passage"]) == ("changed", "Webhook deliveries are retried twice.")
    assert "both" in wiki(acme, "refresh", V1, V1, code=2)


def test_what_the_new_version_still_says_cannot_be_withdrawn(acme):
    write_next_version(acme)
    result = apply(acme, V2, WITHDRAW | {"existing_claim": "Compression reduces"}, code=1)
    assert "withdrawal-unfounded" in rules(result) and "disputed" not in acme.read(LIMITS)


def test_an_update_can_be_withdrawn_and_the_index_says_so(acme):
    acme.replace("wiki/index.md", "the request budget and deliveries.", "An API key may send 100 requests per minute.")
    acme.commit()
    apply(acme, CHANGELOG, HEDGE)
    acme.write("raw/log-2.md", acme.read(CHANGELOG).replace("Each API key may now send 500 requests per minute.", ""))
    apply(acme, "raw/log-2.md", WITHDRAW | {"existing_claim": "a key may now send 500 requests per minute."})
    assert "500 requests per minute. (withdrawn)" in acme.read("wiki/index.md")
    assert sum("superseded_at" in belief for belief in beliefs(acme).values()) == 2
    assert_sound(acme)


def test_a_plan_for_a_namesake_qualifies_the_old_citations(acme):
    write_next_version(acme, new := "raw/2027/acme-api-spec-v1.md")
    assert [claim["state"] for claim in wiki(acme, "refresh", V1, new)["claims"]] == ["changed", "gone", "holds"]
    assert apply(acme, new, WITHDRAW)["touched_pages"] == [LIMITS]
    assert f"[^1]: {V1}, p.12" in acme.read("wiki/topics/auth.md")
    assert_sound(acme)


@pytest.mark.parametrize("cited", ["(source: source.md)", "([[source]])", "^[source.md:3]", "([it](source.md))"])
def test_fix_qualifies_the_old_citations_of_a_namesake(bare, cited):
    bare.write("wiki/page.md", f'---\nsources: [source.md]\n---\n# Page\n\n"The cache holds ten entries." {cited}\n')
    bare.commit()
    bare.write("raw/2027/source.md", "The cache holds many more entries.\n")
    assert "source-ambiguous" in rules(bare.verify())
    assert bare.json("--fix")["findings"] == []
    assert bare.run("verify", "--diff").stdout == ""


def test_fix_does_not_guess_that_a_new_quote_is_from_the_old_source(bare):
    bare.write("wiki/page.md", quoting("The cache holds ten entries."))
    bare.commit()
    bare.write("raw/2027/source.md", "The cache is now shared by all.\n")
    bare.append("wiki/page.md", '\n"The cache is now shared by all." (source: source.md)\n')
    assert rules(bare.json("--fix")) == ["source-ambiguous"]
    assert "[^1]: raw/source.md" in bare.read("wiki/page.md") and "(source: source.md)" in bare.read("wiki/page.md")


def test_coverage_follows_renames(acme):
    assert LIMITS in apply(acme, CHANGELOG)["owed_pages"]
    wiki(acme, "rename", "limits", "budget")
    wiki(acme, "rename", CHANGELOG, "news.md")
    acme.git("mv", "wiki/topics/budget.md", "wiki/topics/quota.md")
    acme.git("mv", "wiki/topics/budget.beliefs.json", "wiki/topics/quota.beliefs.json")
    acme.commit()
    excuse = [{"page": "auth", "reason": "not yet"}]
    assert "wiki/topics/quota.md" in apply(acme, "raw/news.md", no_change=excuse)["owed_pages"]
    assert apply(acme, "raw/news.md", HEDGE | {"page": "quota"})["owed_pages"] == []


def test_a_page_that_the_source_created_is_never_owed(bare):
    bare.write("wiki/cache.md", "---\nsources: [source.md]\n---\n# Cache\n\nOld entries of the cache are evicted.\n")
    bare.commit()
    assert wiki(bare, "plan", "source.md")["candidates"][0]["page"] == "wiki/cache.md"
    assert apply(bare, "raw/source.md")["owed_pages"] == []


def test_a_folded_claim_can_be_withdrawn_and_folded_away(acme):
    apply(acme, CHANGELOG, HEDGE | {"kind": "superseded", "fold": True})
    acme.write("raw/log-2.md", acme.read(CHANGELOG).replace("Each API key may now send 500 requests per minute.", ""))
    [gone] = wiki(acme, "refresh", CHANGELOG, "raw/log-2.md")["claims"]
    apply(acme, "raw/log-2.md", WITHDRAW | {"existing_claim": gone["existing_claim"]})
    wiki(acme, "settle", "limits#request-budget", "--reason", "there is no budget now", "--fold")
    section, _, history = acme.read(LIMITS).partition("## History")
    assert "## Request budget\n\n## Deliveries" in section and "no longer says this" in history
    assert_sound(acme)


def test_a_claim_with_a_number_can_be_withdrawn(acme):
    path = "raw/2031/spec-7.4.md"
    acme.write(path, acme.read(V1).replace("Each API key may send 100 requests per minute.", ""))
    apply(acme, path, WITHDRAW | {"existing_claim": "An API key may send 100", "label": "the next spec"})
    assert_sound(acme)
    acme.replace("wiki/topics/limits.beliefs.json", "says: An API key may send 100", "says: An API key may send 700")
    assert "belief-unfounded" in rules(acme.verify())


def test_no_change_as_an_operation_is_shown_its_place(acme):
    said = apply(acme, CHANGELOG, {"op": "no_change", "page": "limits", "reason": "none"}, code=2)
    assert '"no_change": [{"page": PAGE, "reason": TEXT}]' in said


def states_after(repo, page, new):
    repo.write("raw/guide.md", "The ferry carries 120 passengers. It is painted red.\n")
    repo.write("wiki/ferry.md", f"---\nsources: [guide.md]\n---\n# Ferry\n\n{page}\n")
    repo.commit()
    repo.write("raw/guide-2.md", f"{new}\n")
    return [
        (claim["state"], claim["passage"])
        for claim in wiki(repo, "refresh", "raw/guide.md", "raw/guide-2.md")["claims"]
    ]


def test_a_new_neighbour_with_its_own_subject_denies_nothing(bare):
    page = 'It takes 120 passengers.[^1]\n\n[^1]: guide.md — "The ferry carries 120 passengers."'
    assert states_after(bare, page, "The ferry carries 120 passengers. Smoking is not allowed.") == [("holds", None)]


def test_an_uncited_statement_is_listed_unless_it_holds(bare):
    page, new = "The ferry carries 120 passengers. It is painted red.", "The ferry carries 90 passengers."
    assert states_after(bare, page, f"{new} It is painted red.") == [("changed", new)]


def test_a_page_that_only_links_to_the_summary_is_listed(bare):
    bare.write("wiki/sources/notes.md", "---\nsources: [guide.md]\n---\n# Notes\n")
    bare.write("wiki/boats.md", "# Boats\n\nThe ferry carries 120 passengers. See [[notes]].\n")
    new = "The ferry carries 90 passengers."
    assert states_after(bare, "A page.", new) == [("changed", new)]
