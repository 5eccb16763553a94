"""What the gate asks a judge, and what it makes of the answers. No model is needed."""

import json
import shutil
import sys

import pytest
from endpoints import answers, serving
from judged import BELIEFS, add_belief, add_claim, opinions, reword
from plans import HEDGE, assert_sound, wiki
from repos import LIMITS, ROOT, rules

pytestmark = pytest.mark.slow

CLAIM, QUOTE = "The cache evicts new entries first.", "Old entries are evicted first."


@pytest.fixture
def endpoint():
    with serving() as server:
        yield server


def test_an_unsupported_claim_is_a_warning_that_names_the_judge(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    endpoint.opinions = ["contradicted"]
    report = bare.json(*endpoint.flags)
    [found] = opinions(report)
    assert report["verdict"] == "revise"
    assert [found[key] for key in ("rule", "path", "line", "new")] == ["claim-unsupported", "wiki/cache.md", 3, True]
    assert "says the judge mock" in found["message"] and "judge: because" in found["message"]


@pytest.mark.parametrize(
    ("config", "verdict"),
    [
        ("judge_severity: error", "reject"),
        ("preset: standard", "revise"),
        ("rules: {claim-unsupported: off}", "commit"),
    ],
)
def test_the_configuration_sets_the_severity(bare, endpoint, config, verdict):
    bare.write(".verify.yaml", config)
    add_claim(bare, "cache", CLAIM, QUOTE)
    endpoint.opinions = ["neutral"]
    assert bare.json(*endpoint.flags)["verdict"] == verdict


@pytest.mark.parametrize(
    ("source", "evidence"),
    [
        (f"# Cache\n\nFar. It is small. {QUOTE} It is fast. Far too.\n", f"Cache. It is small. {QUOTE} It is fast."),
        (f"---\ntitle: 'Guide'\n---\n# Cache\n\nOther.\n\n{QUOTE}\n\nOther.\n", f"Guide. {QUOTE}"),
        (f"{'word ' * 200}. {QUOTE} {'word ' * 200}", f"cache notes. {QUOTE}"),
    ],
)
def test_a_quote_comes_with_its_title_and_its_neighbouring_sentences(bare, endpoint, source, evidence):
    add_claim(bare, "cache-notes", CLAIM, QUOTE, source)
    bare.json(*endpoint.flags)
    assert endpoint.asked() == [{"evidence": evidence, "claim": CLAIM}]


def test_old_claims_are_asked_about_only_with_all(acme, endpoint):
    acme.append(LIMITS, "\nA remark.\n")
    acme.git("mv", "wiki/topics/versioning.md", "wiki/versioning.md")
    endpoint.opinions = ["contradicted"]
    done = acme.run("verify", *endpoint.flags)
    assert not endpoint.calls and "only with --all" in done.stderr
    found = opinions(acme.json(*endpoint.flags, "--all"))
    assert found and not any(finding["new"] for finding in found)


def test_an_old_claim_with_a_new_quote_is_asked_about(acme, endpoint):
    acme.replace(LIMITS, '"Webhook deliveries are not retried."', '"Access tokens expire after 60 minutes."')
    acme.json(*endpoint.flags)
    assert [data["claim"] for data in endpoint.asked("evidence")] == ["Webhook deliveries are not retried."]


def test_a_new_belief_is_asked_about_though_its_page_is_unchanged(acme, endpoint):
    add_belief(acme, "Compression makes responses larger.")
    endpoint.opinions = ["contradicted"]
    [found] = opinions(acme.json(*endpoint.flags))
    assert found["path"] == BELIEFS and "the statement of b-new" in found["message"]


def test_a_claim_and_its_belief_share_one_finding(acme, endpoint):
    endpoint.opinions = ["contradicted"]
    found = opinions(acme.json(*endpoint.flags, "--all", LIMITS))
    assert [finding["path"] for finding in found] == [LIMITS] * 3
    assert len(endpoint.asked("evidence")) == 3


def test_a_fault_that_a_rule_found_is_not_found_again_or_cleared(bare, endpoint):
    add_claim(bare, "size", "The cache holds 20 entries.", "The cache holds 10 entries.")
    add_claim(bare, "invented", "Logs are kept.", "Logs are kept for ever.", "Nothing of the kind.")
    endpoint.opinions = ["contradicted"]
    report = bare.json(*endpoint.flags)
    assert report == bare.json() and rules(report) == ["claim-contradicted", "quote-not-found"]
    assert not endpoint.calls


def test_a_sentence_that_is_only_its_quote_is_not_asked_about(bare, endpoint):
    bare.write("wiki/cache.md", f'# Page\n\n"{QUOTE}" (source: source.md)\n')
    assert bare.json(*endpoint.flags)["checked"]["quotes_verified"] == 1
    assert not endpoint.calls


@pytest.mark.parametrize(
    ("label", "count"), [("contradiction", 1), ("supersession", 1), ("elaboration", 0), ("unrelated", 0)]
)
def test_a_new_claim_is_compared_with_the_claims_like_it(acme, endpoint, label, count):
    claim = "Compression increases the size of large responses."
    add_claim(acme, "gzip", claim, claim)
    endpoint.opinions = [label]
    found = opinions(acme.json(*endpoint.flags))
    [asked] = endpoint.asked("earlier")
    assert list(asked.values()) == [claim.replace("increases", "reduces"), claim, "Limits", "Page"]
    assert [(f["rule"], f["path"]) for f in found] == [("contradiction-unhedged", "wiki/gzip.md")] * count
    assert all(f"{LIMITS}:9" in finding["message"] for finding in found)


def test_only_the_three_most_related_claims_are_compared(bare, endpoint):
    for name in ("red", "green", "blue", "pink", "grey"):
        add_claim(bare, name, *[f"The harbour light flashes {name} at night."] * 2)
    bare.commit()
    add_claim(bare, "new", *["The harbour light never flashes pink at night or dawn."] * 2)
    bare.json(*endpoint.flags)
    earlier = [data["earlier"] for data in endpoint.asked("earlier")]
    assert len(earlier) == 3 and "pink" in earlier[0]


def test_two_new_claims_that_disagree_get_one_finding(bare, endpoint):
    add_claim(bare, "a", *["The harbour light is red."] * 2)
    add_claim(bare, "b", *["The harbour light is green."] * 2)
    endpoint.opinions = ["contradiction"]
    assert len(opinions(bare.json(*endpoint.flags))) == len(endpoint.asked("earlier")) == 1


def test_the_sides_of_a_dispute_are_not_compared(acme, endpoint):
    acme.json(*endpoint.flags, "--all", "--select", "contradiction-unhedged")
    assert "::: disputed" in acme.read("wiki/topics/auth.md") and not endpoint.calls


@pytest.mark.parametrize(("label", "added"), [("changed", ["claim-overwritten"]), ("same", [])])
def test_a_rewording_keeps_its_finding_whatever_the_judge_says(acme, endpoint, label, added):
    reword(acme)
    endpoint.opinions = [label]
    report = acme.json(*endpoint.flags)
    assert rules(report) == [*added, "claim-reworded"] and report["verdict"] == "reject"


@pytest.mark.parametrize(
    ("reason", "label", "count"),
    [
        ("elaborated", "elaboration", 0),
        ("elaborated", "contradiction", 1),
        ("contradicted_by_new_source", "supersession", 0),
        ("contradicted_by_new_source", "repetition", 1),
        ("manual_correction", "contradiction", 0),
        ("manual_correction", "unrelated", 1),
    ],
)
def test_a_successor_must_fit_its_reason(acme, endpoint, reason, label, count):
    add_belief(acme, "Compression shrinks large responses.", reason)
    endpoint.opinions = [label]
    assert [f["rule"] for f in opinions(acme.json(*endpoint.flags))] == ["supersession-unjustified"] * count
    acme.commit()
    acme.append(LIMITS, "\nA remark.\n")
    assert not opinions(acme.json(*endpoint.flags))


def test_only_selected_rules_are_asked_about(acme, endpoint):
    reword(acme)
    acme.json(*endpoint.flags, "--select", "claim-overwritten")
    assert [list(data) for data in endpoint.asked()] == [["was", "now"]]


def test_answers_are_cached_by_model_and_text_outside_the_work_tree(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    endpoint.opinions = ["contradicted"]
    status = bare.git("status", "--porcelain", "--ignored")
    assert bare.json(*endpoint.flags) == bare.json(*endpoint.flags) and len(endpoint.calls) == 1
    assert bare.git("status", "--porcelain", "--ignored") == status
    bare.json(*endpoint.flags, "--judge-model", "other")
    bare.replace("wiki/cache.md", "new entries", "fresh entries")
    bare.json(*endpoint.flags)
    assert len(endpoint.calls) == 3


def test_no_cache_neither_reads_nor_writes(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    for flags in (["--no-cache"], [], ["--no-cache"]):
        bare.json(*endpoint.flags, *flags)
    assert len(endpoint.calls) == 3


def test_a_damaged_cache_changes_no_answer(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    bare.write(".git/wiki-verifier/judge.sqlite", "no database " * 100)
    endpoint.opinions = ["contradicted"]
    done = bare.run("verify", *endpoint.flags)
    assert done.returncode == 0 and "says the judge" in done.stdout and "answers are not kept" in done.stderr


def test_outside_git_the_judge_works_and_keeps_nothing(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    shutil.rmtree(bare.path / ".git")
    endpoint.opinions = ["contradicted"]
    assert len(opinions(bare.json(*endpoint.flags, "--all", "wiki"))) == 1
    assert sorted(path.name for path in bare.path.iterdir()) == ["raw", "wiki"]


def test_variables_choose_the_judge_but_only_one_turns_it_on(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    bare.env = {"WIKI_JUDGE_URL": endpoint.url, "WIKI_JUDGE_MODEL": "named", "WIKI_JUDGE_KEY": "secret"}
    bare.json()
    assert not endpoint.calls
    bare.json(env={"WIKI_JUDGE": "1"})
    [(path, key, request)] = endpoint.calls
    assert (path, key, request["model"]) == ("/v1/chat/completions", "Bearer secret", "named")


@pytest.mark.parametrize(
    ("flags", "env", "cause"),
    [
        (["--judge-model", ""], {}, "is empty"),
        (["--judge-max-calls", "0"], {}, "above 0"),
        (["--judge-timeout", "nan"], {}, "expected seconds"),
        (["--judge-model", "./absent"], {}, "judge"),
        (["--judge-model", "m", "--judge-url", "models/v1"], {}, "no http or https address"),
        ([], {"WIKI_JUDGE": "maybe"}, "1 or 0"),
    ],
)
def test_a_judge_that_cannot_be_had_is_exit_2(bare, flags, env, cause):
    done = bare.run("verify", *flags, env=env)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


def test_a_judge_that_cannot_answer_is_exit_2_with_no_verdict(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    endpoint.script = [(401, {}, "bad key: secret")]
    done = bare.run("verify", *endpoint.flags, env={"WIKI_JUDGE_KEY": "secret"})
    assert (done.returncode, done.stdout) == (2, "")
    assert "WIKI_JUDGE_KEY" in done.stderr and "secret" not in done.stderr


def test_without_the_extra_the_local_judge_says_how_to_install_it(bare):
    code = "import sys; sys.modules['torch'] = None; from verifier.cli.verify import main; sys.exit(main(['--judge']))"
    done = bare.run(sys.executable, "-c", code)
    assert done.returncode == 2 and "wiki-verifier[judge]" in done.stderr


def test_a_run_without_a_judge_loads_only_its_settings(bare):
    code = "import sys; from verifier.cli.verify import main; main([]); print(*sys.modules)"
    loaded = bare.run(sys.executable, "-c", code).stdout.split()
    assert [name for name in loaded if name.startswith(("verifier.judge.", "torch"))] == ["verifier.judge.settings"]


@pytest.fixture
def planning(acme, endpoint):
    acme.write("raw/notice.md", "# Notice\n\nFrom July an API key may send **900** requests per minute.\n")
    acme.env = {"WIKI_JUDGE": "1", "WIKI_JUDGE_URL": endpoint.url, "WIKI_JUDGE_MODEL": "mock"}
    return acme


@pytest.mark.parametrize("label", ["same_claim_to_merge", "same_claim_contradicted", "adjacent_topic", "no_change"])
def test_a_plan_gains_the_proposal_and_the_judge_s_name_and_nothing_else(planning, endpoint, label):
    endpoint.opinions = [label]
    plan = wiki(planning, "plan", "raw/notice.md")
    assert (plan.pop("judge"), plan["candidates"][0]["matches"][0].pop("proposal")) == ("mock", label)
    assert plan == wiki(planning, "plan", "raw/notice.md", env={"WIKI_JUDGE": "0"})
    assert f"{label}, says the judge mock" in planning.run("wiki", "plan", "raw/notice.md", "--format", "text").stdout
    assert endpoint.asked() == [
        {"passage": "From July an API key may send 900 requests per minute.", "claim": HEDGE["existing_claim"]}
    ]


def test_the_flags_choose_a_plan_s_judge(planning, endpoint):
    planning.env = {}
    plan = wiki(planning, "plan", "raw/notice.md", "--judge", *endpoint.flags)
    assert plan["candidates"][0]["matches"][0]["proposal"] == "no_change"


def test_each_match_of_a_plan_has_its_own_proposal(planning, endpoint):
    planning.append("raw/notice.md", "\nWebhook deliveries are not retried.\n")
    endpoint.script = [answers("adjacent_topic"), answers("same_claim_to_merge")]
    [candidate] = wiki(planning, "plan", "raw/notice.md")["candidates"]
    proposed = [(match["existing_claim"], match["proposal"]) for match in candidate["matches"]]
    claims = [data["claim"] for data in endpoint.asked()]
    assert proposed == list(zip(claims, ["adjacent_topic", "same_claim_to_merge"], strict=True))


def test_a_plan_with_proposals_can_be_filled_in_and_applied(planning, endpoint):
    plan = wiki(planning, "plan", "raw/notice.md")
    plan["operations"].append(HEDGE | {"quote": plan["candidates"][0]["matches"][0]["passage"], "claim": "it is 900."})
    assert wiki(planning, "apply", "-", input=json.dumps(plan))["commit"] == planning.head
    assert len(endpoint.calls) == 1
    assert_sound(planning)


def test_a_plan_whose_judge_cannot_answer_is_exit_2_with_no_plan(planning, endpoint):
    endpoint.script = [(404, {}, "no such model")]
    done = planning.run("wiki", "plan", "raw/notice.md")
    assert (done.returncode, done.stdout) == (2, "") and "no such model" in done.stderr


def test_the_repository_s_files_cannot_choose_a_judge(bare, endpoint):
    add_claim(bare, "cache", CLAIM, QUOTE)
    bare.write(".env", f"WIKI_JUDGE=1\nWIKI_JUDGE_URL={endpoint.url}\nWIKI_JUDGE_MODEL=mock\n")
    assert bare.json()["verdict"] == "commit"
    bare.write(".verify.yaml", f"judge: true\njudge_url: {endpoint.url}\njudge_model: mock\n")
    done = bare.run("verify")
    assert done.returncode and "judge" in done.stdout + done.stderr and not endpoint.calls


def test_the_benchmark_counts_flagged_rows_by_label(bare, endpoint):
    labels = ["contradicted", "supported", "supported", "neutral"]
    rows = [{"claim": f"Claim {n}.", "evidence": "Text.", "label": label} for n, label in enumerate(labels)]
    bare.write("rows.jsonl", "\n".join(map(json.dumps, rows)))
    endpoint.script = [answers(label) for label in ("contradicted", "neutral", "supported", "neutral")]
    done = bare.run(sys.executable, ROOT / "benchmarks/judge.py", "rows.jsonl", *endpoint.flags)
    scores = json.loads(done.stdout.splitlines()[-1])
    assert [scores[key] for key in ("contradicted_recall", "false_alarm_rate", "accuracy")] == [1, 0.5, 0.75]
