"""What the wiki believes, believed, and why."""

import pytest
from plans import CHANGELOG, HEDGE, apply, assert_sound, wiki
from repos import LIMITS, quoting, rules


def commit_on(repo, day):
    repo.env |= dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{day}T12:00:00Z")
    return repo.commit(f"as of {day}", *(["--amend", "--reset-author"] if "as of" not in repo.git("log", "-1") else []))


def recalled(repo, *query):
    return [result["path"].rpartition("/")[2] for result in wiki(repo, "recall", *query)["results"]]


def believed(repo, *query):
    return [answer["statement"] for answer in wiki(repo, "why", *query)["answers"]]


def test_recall_ranks_stems_and_leaves_out_what_is_superseded(acme):
    assert recalled(acme, "limit")[0] == "limits.md"
    assert recalled(acme, "auditing event") == ["retention-2026.md"]
    assert sorted(recalled(acme, "audit events", "--include-superseded")) == ["retention-2025.md", "retention-2026.md"]
    now, ever = (
        wiki(acme, "recall", "refresh endpoint", *flags)["results"][0] for flags in ([], ["--include-superseded"])
    )
    assert [belief["belief_id"] for belief in now["beliefs"]] == ["b-refresh-v2"] and len(ever["beliefs"]) == 2
    assert "refresh" in now["snippet"] and now["disputes"] == 1


def test_recall_follows_the_work_tree(bare):
    assert recalled(bare, "walrus") == []
    bare.write("wiki/a.md", "# A\n\nA walrus.\n")
    assert recalled(bare, "walrus") == ["a.md"]
    bare.write("wiki/a.md", "# A\n\nA beluga.\n")
    assert (recalled(bare, "walrus"), recalled(bare, "beluga")) == ([], ["a.md"])
    (bare.path / "wiki/a.md").unlink()
    done = bare.run("wiki", "recall", "beluga")
    assert (done.returncode, done.stdout) == (0, "No match.\n")


def test_recall_reads_chinese_and_japanese(bare):
    bare.write("wiki/zh.md", "# 缓存\n\n每个密钥每分钟可以发送100个请求，使用Redis存储。\n")
    bare.write("wiki/ja.md", "# 灯台\n\n東京湾の灯台は毎晩サービスを点検します。\n")
    assert [recalled(bare, query) for query in ("密钥", "钥", "发送请求", "redis", "東京湾", "サービス", "京東")] == (
        [["zh.md"]] * 4 + [["ja.md"]] * 2 + [[]]
    )
    assert "每个密钥每分钟" in wiki(bare, "recall", "密钥")["results"][0]["snippet"]


def test_a_query_is_never_search_syntax(bare):
    bare.write("wiki/a.md", "# A\n\nWalrus NEAR body.\n")
    for query in ('"walrus', "walrus NOT body", "body:walrus", "NEAR(walrus", "-- ^walrus*", "walrus'; DROP TABLE x"):
        assert recalled(bare, query if query[0] != "-" else f" {query}") == (
            [] if ":" in query or "(" in query else ["a.md"]
        )
    assert [recalled(bare, query) for query in ("wal*", "*", "", '""')] == [[]] * 4


def test_show_gives_the_record_that_stood_on_a_day(acme):
    shown = wiki(acme, "show", "retention-2025")
    assert shown["record"]["status"] == "superseded" and "30 days" in shown["record"]["text"]
    assert [link["id"] for link in shown["chain"]] == ["retention-2025", "retention-2026"]
    for day, name in (("2026-01-31", "retention-2025"), ("2026-02-01", "retention-2026")):
        assert wiki(acme, "show", "retention-2026", "--as-of", day)["record"]["id"] == name
    assert "--as-of" in wiki(acme, "show", "limits", "--as-of", "soon", code=2)
    assert 'did you mean "limits"' in wiki(acme, "show", "limitz", code=2)


@pytest.mark.parametrize(
    "query, how", [("b-refresh-v1", "belief_id"), ("auth", "topic"), ("where is the refresh endpoint?", "text")]
)
def test_why_gives_the_belief_its_quote_and_what_it_replaced(acme, query, how):
    found = wiki(acme, "why", query)
    (answer,) = found["answers"]
    assert (found["matched_by"], answer["belief_id"], answer["since"]) == (how, "b-refresh-v2", "2026-03-15")
    assert [(e["source"], e["place"], e["status"]) for e in answer["evidence"]] == [
        ("raw/acme-rfc-0034.md", "line 6", "verified")
    ]
    assert [(old["belief_id"], old["on"], old["reason"]) for old in answer["replaced"]] == [
        ("b-refresh-v1", "2026-03-15", "contradicted_by_new_source")
    ]
    assert believed(acme, query, "--as-of", "2026-02-01") == ["The refresh token endpoint is at /oauth/refresh."]
    assert believed(acme, query, "--as-of", "2020-01-01") == []


def test_why_says_when_a_quote_no_longer_verifies(acme):
    acme.replace("raw/acme-rfc-0034.md", "v2 moves", "v3 moves")
    assert wiki(acme, "why", "b-refresh-v2")["answers"][0]["evidence"][0]["status"] == "failed"


def test_without_sidecars_why_answers_from_claims_and_git(bare):
    bare.write("raw/new.md", "The cache holds twenty entries.\n")
    bare.write("wiki/old-name.md", quoting("The cache holds ten entries.", claim="The cache has room for 10 entries."))
    commit_on(bare, "2026-03-01")
    bare.git("mv", "wiki/old-name.md", "wiki/cache.md")
    commit_on(bare, "2026-04-01")
    bare.write(
        "wiki/cache.md", quoting("The cache holds twenty entries.", "new.md", "The cache has room for 20 entries.")
    )
    commit = commit_on(bare, "2026-05-01")
    (answer,) = wiki(bare, "why", "cache entries")["answers"]
    assert (answer["statement"], answer["since"], answer["commit"]) == (
        "The cache has room for 20 entries.",
        "2026-05-01",
        commit,
    )
    assert [(old["statement"], old["on"]) for old in answer["replaced"]] == [
        ("The cache has room for 10 entries.", "2026-05-01")
    ]
    (then,) = wiki(bare, "why", "cache entries", "--as-of", "2026-04-15")["answers"]
    assert (then["statement"], then["since"]) == ("The cache has room for 10 entries.", "2026-03-01")
    assert "10 entries" in wiki(bare, "show", "cache", "--as-of", "2026-04-15")["record"]["text"]
    changed = wiki(bare, "changes", "--since", "2026-05-01")
    assert changed["pages_changed"] == ["wiki/cache.md"] and "20 entries" in str(changed["claims"])
    assert wiki(bare, "changes", "--since", "2026-05-02")["claims"] == []
    assert wiki(bare, "why", "cache entries", "--as-of", "2020-01-01")["history_reaches"] is False
    bare.write(".verify.yaml", "preset: strict\n")
    bare.run("verify", "--fix")  # drafts a belief with no date
    assert (
        wiki(bare, "why", "cache")["answers"][0]["belief_id"] and wiki(bare, "why", "cache")["answers"][0]["replaced"]
    )
    assert believed(bare, "cache", "--as-of", "2026-04-15") == ["The cache has room for 10 entries."]


def test_backlinks_of_a_page_and_of_a_source(acme):
    assert "wiki/topics/versioning.md" in {link["path"] for link in wiki(acme, "backlinks", "auth")["backlinks"]}
    resting = wiki(acme, "backlinks", "acme-ops-guide.md")["backlinks"]
    assert ("Audit events are kept for 30 days.", False) in [(link["text"], link["is_current"]) for link in resting]
    assert wiki(acme, "backlinks", CHANGELOG)["backlinks"] == []


def test_disputes_and_changes(acme):
    base = acme.head
    apply(acme, CHANGELOG, HEDGE)
    wiki(acme, "settle", "auth", "--reason", "v2 is live")
    found = wiki(acme, "disputes")["disputes"]
    assert [(row["path"], row["status"]) for row in found] == [(LIMITS, "open"), ("wiki/topics/auth.md", "settled")]
    assert [side["date"] for side in found[0]["sides"]] == [None, "2026-06-02"]
    changed = wiki(acme, "changes", "--since", base)
    assert sorted(claim["change"] for claim in changed["claims"]) == ["added", "disputed"]
    assert sorted(dispute["change"] for dispute in changed["disputes"]) == ["opened", "settled"]
    assert "neither a commit" in wiki(acme, "changes", "--since", "yesterdy", code=2)


def test_the_map_is_the_same_in_any_clone_and_is_kept_fresh(acme, tmp_path):
    clone = acme.clone(tmp_path / "clone")
    assert wiki(acme, "map", "--check", code=1)["stale"] == ["wiki/MAP.md", "wiki/HOT.md"]
    assert wiki(acme, "map")["commit"] and wiki(acme, "map")["changed"] == []
    wiki(clone, "map", "--no-commit", env={"TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"})
    assert all(acme.read(name) == clone.read(name) for name in ("wiki/MAP.md", "wiki/HOT.md"))
    assert "[Authentication](topics/auth.md) → topics/versioning" in acme.read("wiki/MAP.md")
    apply(acme, CHANGELOG, HEDGE)
    wiki(acme, "rename", "limits", "quotas")
    assert "500 requests" in acme.read("wiki/HOT.md") and wiki(acme, "map", "--check")["stale"] == []
    assert_sound(acme)
    acme.append("wiki/topics/quotas.md", "\nSee [[auth]].\n")
    assert rules(acme.verify()) == ["map-stale"]
    assert rules(acme.json("--fix")) == []


def test_a_map_written_by_hand_is_left_alone(bare):
    bare.write("wiki/map.md", "# My map\n")
    assert "map-stale" not in rules(bare.verify()) and "would be lost" in wiki(bare, "map", code=2)


def test_hot_stays_near_500_words_and_titles_stay_text(bare):
    for n in range(120):
        title = f"Page {n} [^1] [[nowhere]] <!-- owned:x -->"
        bare.write(
            f"wiki/p{n}.md", f'---\ntitle: "{title}"\nupdated: 2026-01-{n % 28 + 1:02}\n---\nSee [[p{n // 2}]].\n'
        )
    wiki(bare, "map")
    hot = wiki(bare, "hot")["text"]
    assert 400 < len(hot.split()) < 600 and "more dated pages" in hot and "more linked pages" in hot
    assert [finding for finding in bare.verify().findings if not finding.path.startswith("wiki/p")] == []


def test_health(acme):
    found = wiki(acme, "health", "--check")
    assert (found["status"], found["quotes_verified"]["share"], found["belief_coverage"]["share"]) == ("healthy", 1, 1)
    assert (found["open_disputes"], found["unused_sources"]) == (1, [CHANGELOG, "raw/acme-faq.md"])
    assert found["oldest_dispute_days"] > 0
    acme.write("raw/acme-api-spec-v1.md", "Gone.\n")
    assert wiki(acme, "health")["status"] == wiki(acme, "health", "--check", code=1)["status"] == "broken"


def test_check_quote(bare):
    assert wiki(bare, "check-quote", "source", "the cache holds ten entries")["place"] == "line 3"
    missed = wiki(bare, "check-quote", "source", "The cache holds six entries.", code=1)
    assert (missed["status"], missed["passage"]) == ("failed", "The cache holds ten entries.")


@pytest.mark.parametrize(
    "name, quote, rule",
    [
        ("acme-faq.md:99", "The request budget is shared", "quote-misplaced"),
        ("acme-faq.md", "The REQUEST budget is shared", "quote-inexact"),
        ("acme-faq.md", "budget", "quote-short"),
    ],
)
def test_check_quote_rejects_what_the_gate_would(acme, name, quote, rule):
    assert wiki(acme, "check-quote", name, quote, code=1)["rule"] == rule
    acme.write(".verify.yaml", "preset: standard\n")
    assert wiki(acme, "check-quote", name, quote)["status"] == "verified"


@pytest.mark.parametrize("said", ["राम घर जाता है।", "সে বাড়ি যায়।", "هل يعمل الميناء اليوم؟", "Նա գնում է տուն։"])
def test_the_full_stops_of_other_scripts_end_a_word(bare, said):
    bare.write("raw/said.md", f"{said} {said}\n")
    assert [wiki(bare, "check-quote", "said.md", quote)["rule"] for quote in (said, said[:-1])] == [None, None]
    assert wiki(bare, "check-quote", "said.md", said[:-2], code=1)["status"] == "failed"


def test_every_answer_names_the_pages_that_it_could_not_read(acme):
    acme.append("wiki/topics/auth.md", "<<<<<<< ours\n=======\n>>>>>>> theirs\n")
    for question in (["disputes"], ["recall", "token"], ["backlinks", "limits"], ["changes", "--since", "HEAD"]):
        assert wiki(acme, *question)["unreadable"] == ["wiki/topics/auth.md"]
    assert "wiki/topics/auth.md" in acme.run("wiki", "hot").stdout
    assert wiki(acme, "health", "--check", code=1)["status"] == "broken"


def test_uncommitted_pages_are_named_and_their_map_blocks_no_write(acme):
    wiki(acme, "map")
    acme.write("wiki/draft.md", "# Draft\n\nSee [[limits]].\n")
    assert wiki(acme, "map")["commit"] is None
    assert "wiki/draft.md" in acme.run("wiki", "plan", CHANGELOG).stderr
    assert "wiki/draft.md is not committed" in wiki(acme, "rename", "draft", "final", code=2)
    assert apply(acme, CHANGELOG, HEDGE)["commit"] and "Draft" in acme.read("wiki/MAP.md")


def test_questions_work_outside_git(acme):
    (acme.path / ".git").rename(acme.path.parent / "git")
    assert recalled(acme, "limit")[0] == "limits.md" and believed(acme, "auth")
    assert "no git directory" in wiki(acme, "reindex", code=2)


def test_why_gives_one_answer_whether_the_belief_or_its_claim_has_the_words(acme):
    acme.replace(LIMITS, "An API key may send", "Each tenant's API key may send")
    by_claim = wiki(acme, "why", "tenant")["answers"]
    assert by_claim[0]["belief_id"] and by_claim == wiki(acme, "why", by_claim[0]["belief_id"])["answers"]


def test_a_rename_rewords_no_statement(bare):
    bare.write("wiki/tug-boat-fleet.md", "# Tugs\n")
    bare.write(
        "wiki/pier.md", "# Pier\n\nSee [[tug-boat-fleet]] first. The pier is long, as [[tug-boat-fleet]] says.\n"
    )
    bare.commit()
    wiki(bare, "rename", "tug-boat-fleet", "harbour-craft")
    found = wiki(bare, "changes", "--since", "HEAD~1")
    assert (found["statements"], found["other_text"]) == ([], [])


def test_a_link_that_names_another_place_rewords_its_statement(bare):
    bare.write("wiki/Bergen.md", "# Bergen\n")
    bare.write("wiki/pier.md", "# Pier\n\nThe ferry was built in [[Oslo]] by the old yard.\n")
    bare.commit()
    bare.replace("wiki/pier.md", "Oslo", "Bergen")
    assert [row["change"] for row in wiki(bare, "changes", "--since", "HEAD")["statements"]] == ["reworded"]


def test_changes_names_what_was_renamed(acme):
    base = acme.head
    wiki(acme, "rename", "limits", "quotas")
    wiki(acme, "rename", "acme-api-spec-v1.md", "spec.md")
    changed = wiki(acme, "changes", "--since", base)
    assert changed["pages_renamed"] == [{"from": "wiki/topics/limits.md", "to": "wiki/topics/quotas.md"}]
    assert changed["sources_renamed"] == [{"from": "raw/acme-api-spec-v1.md", "to": "raw/spec.md"}]
    said = acme.run("wiki", "changes", "--since", base).stdout
    assert said.startswith("page renamed: wiki/topics/limits.md to wiki/topics/quotas.md\n")
