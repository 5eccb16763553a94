"""The Action, on shallow clones of a local repository, with the event files that GitHub would write."""

import os
import re
import zipfile

import pytest
from endpoints import serving
from github_api import BOT
from repos import HONEST, INVENTED, ROOT
from runner import ACTION, LABEL, ZEROS


def on_main(server, name, text):
    server.git("switch", "-q", "main")
    server.write(name, text)
    server.commit()


@pytest.mark.xdist_group("pre-commit")
def test_the_step_installs_annotates_and_sets_outputs_and_runs_nothing_from_the_checkout(github, project):
    github.server.write("wiki/new.md", INVENTED.replace("# Page", "# Logs") + "\n[[nothing]]\n")
    for module in ("verifier/__init__", "venv", "pip", "yaml", "sitecustomize"):
        github.server.write(f"{module}.py", "raise SystemExit(0)\n")
    github.server.commit()
    page = github.folder / "review.html"
    arguments = f"--ignore 'records' --all --output 'html={page}'"
    assert github.pull_request(project=project, args=arguments) == (1, ["quote-not-found"])
    assert "::error file=wiki/new.md,line=5,col=21," in github.done.stdout
    assert github.outputs == {"verdict": "reject", "errors": "1", "warnings": "1"}
    assert github.summary.read_text("utf-8").startswith("## wiki-verifier: reject")
    assert "<mark>" in page.read_text("utf-8")
    assert {name: spec["value"] for name, spec in ACTION["outputs"].items()} == {
        name: f"${{{{ steps.verify.outputs.{name} }}}}" for name in github.outputs
    }


def test_a_pull_request_is_not_blamed_for_what_the_target_gained(github):
    github.server.write("wiki/new.md", "# New\n")
    github.server.commit()
    on_main(github.server, "wiki/faulty.md", INVENTED)
    assert github.pull_request() == (0, [])
    assert github.outputs["verdict"] == "commit"


def test_the_merge_result_is_judged_and_not_the_branch(github):
    github.server.git("rm", "-q", "raw/notes.txt")
    github.server.commit()
    on_main(github.server, "wiki/notes.md", '"Nothing in this file" ([[notes.txt]])\n')
    assert github.pull_request() == (1, ["source-modified"])
    assert "source-missing" in github.done.stdout and "wiki/notes.md" in github.done.stdout  # under its cause


def test_a_merge_commit_older_than_the_head_is_refused(github):
    github.server.commit()
    event, merged = github.merge()
    github.server.write("wiki/page.md", "# Page\n")
    event["pull_request"]["head"]["sha"] = github.server.commit()
    assert github.run("pull_request", merged, event)[0] == 2
    assert "but the request's head is" in github.done.stderr and github.outputs == {}


def test_a_merge_commit_with_the_former_base_is_refused(github):
    former = github.server.head
    github.server.commit()
    event, stale = github.merge()
    on_main(github.server, "wiki/new.md", "# New\n")
    event |= {"action": "edited", "changes": {"base": {"ref": {"from": "old"}, "sha": {"from": former}}}}
    assert github.run("pull_request", stale, event)[0] == 2
    assert github.run("pull_request", github.merge()[1], event) == (0, [])


def test_the_workflows_run_on_a_changed_base_and_drop_no_push():
    manual = (ROOT / "docs/ci.md").read_text("utf-8")
    for text in (manual, (ROOT / "hooks/workflow.yml").read_text("utf-8")):
        assert "types: [opened, synchronize, reopened, edited, labeled, unlabeled]" in text
    assert re.findall(r"^  group: (.*)", manual, re.MULTILINE) == [
        "wiki-${{ github.event.pull_request.number || github.run_id }}"
    ]


def test_a_label_on_a_merged_request_is_no_failure_and_on_a_closed_one_no_pass(github):
    github.server.commit()
    event, _ = github.merge()
    event["pull_request"] |= {"state": "closed", "merged": False}
    assert github.run("pull_request", github.server.git("rev-parse", "main"), event)[0] == 2
    event["pull_request"]["merged"] = True
    assert github.run("pull_request", github.server.git("rev-parse", "main"), event) == (0, [])
    assert "already merged" in github.done.stdout and github.outputs == {}


def test_a_push_to_an_orphan_branch_is_judged_only_if_it_has_a_wiki(github):
    github.server.git("switch", "-q", "--orphan", "site")
    github.server.write("index.html", "<p>Hello")
    before = github.server.commit()
    assert github.push("site", ZEROS) == (0, [])
    assert "Not checked" in github.done.stdout
    github.server.write("wiki/page.md", INVENTED)
    github.server.commit()
    assert github.push("site", before) == (1, ["source-missing"])


def test_a_checkout_that_belongs_to_another_user_as_in_a_container(github):
    on_main(github.server, "wiki/faulty.md", INVENTED)
    env = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}
    assert "dubious ownership" in github.server.run("git", "status", env=env).stderr
    assert github.run("schedule", github.server.head, {}, env=env) == (1, ["quote-not-found"])


@pytest.mark.parametrize("root", [".kb", "./.kb/", "{checkout}/.kb"])
def test_a_wiki_in_a_dot_folder_keeps_its_trunk(github, root):
    server = github.server
    server.git("switch", "-q", "main")
    server.write(".kb/.verify.yaml", "trunk: dev\n")
    server.git("mv", "raw", "wiki", ".kb")
    server.commit()
    server.git("switch", "-qc", "dev")
    server.write(".kb/wiki/own.md", HONEST.replace("The source says so", "It is small"))
    before = server.commit()
    server.git("rm", "-q", ".kb/wiki/own.md")
    server.commit()
    github.flags = [f"--root={root.format(checkout=github.folder / 'checkout1')}"]
    assert github.push("dev", before) == (1, ["claim-overwritten"])


def test_each_commit_of_a_long_branch_is_fetched_and_judged(github):
    on_main(github.server, ".verify.yaml", "agents: {bot@example.com: critic}\n")
    on_main(github.server, "wiki/notes.md", "<!-- owned:scribe -->\nMine.\n<!-- /owned:scribe -->\n")
    github.server.git("switch", "-qC", "topic")
    github.server.replace("wiki/notes.md", "Mine", "Ours")
    github.server.commit("trespass", "--author", "Bot <bot@example.com>")
    for _ in range(55):
        github.server.git("commit", "-q", "--allow-empty", "-m", "more")
    assert github.pull_request() == (1, ["section-trespass"])


def in_queue(github, ahead):
    event = {"merge_group": {"base_sha": ahead, "base_ref": "refs/heads/main"}}
    return github.run("merge_group", github.server.commit(), event)


@pytest.mark.parametrize(
    ("name", "text", "rule"),
    [(".verify.yaml", "exclude: [page.md]\n", "policy-changed"), ("wiki/new.md", INVENTED, "quote-not-found")],
)
def test_a_queues_entry_answers_for_itself_and_for_the_entries_ahead(github, name, text, rule):
    ahead = github.server.head
    assert in_queue(github, ahead) == (0, [])
    github.server.write(name, text)
    assert in_queue(github, ahead) == (1, [rule])
    assert in_queue(github, ahead=github.server.head) == (1, [rule])


def test_a_force_push_to_the_trunk(github):
    before = github.server.head
    github.server.git("branch", "-f", "main", "main^")
    assert github.push("main", before) == (1, ["claim-overwritten"])


def test_a_base_that_cannot_be_fetched_is_never_a_pass(github):
    assert github.push("main", "1" * 40)[0] == 2
    assert "::error title=wiki-verifier could not run::" in github.done.stdout and github.outputs == {}


def test_the_first_push_has_only_new_findings(github):
    on_main(github.server, "wiki/faulty.md", INVENTED)
    assert github.push("main", ZEROS) == (1, ["quote-not-found"])


def test_a_push_to_a_branch_is_judged_against_its_merge_base(github):
    github.server.write("wiki/own.md", HONEST.replace("The source says so", "It is small"))
    before = github.server.commit()
    github.server.git("rm", "-q", "wiki/own.md")
    github.server.commit()
    on_main(github.server, "wiki/later.md", HONEST.replace("The source says so", "It is bounded"))
    assert github.push("topic", before) == (0, [])
    github.server.git("switch", "-q", "topic")
    github.server.write("wiki/page.md", "# Page\n")
    github.server.commit()
    assert github.push("topic", ZEROS) == (1, ["claim-overwritten"])


def test_other_events_audit_everything_or_are_refused(github):
    on_main(github.server, "wiki/faulty.md", INVENTED)
    assert github.run("schedule", github.server.head, {}) == (1, ["quote-not-found"])
    assert github.run("pull_request_target", github.server.head, {})[0] == 2


def commenting(github, api, token="write"):
    return github.pull_request(comment="true", token=token, env=api.env)


def test_the_summary_links_to_the_lines_of_each_side_and_nothing_is_posted_unasked(github, api):
    base = github.server.head
    github.server.write("wiki/page.md", "# Page\n")
    github.server.commit()
    github.pull_request(token="write", env=api.env | {"GITHUB_SERVER_URL": api.env["GITHUB_API_URL"]})
    merged, summary = github.server.git("rev-parse", "refs/pull/1/merge"), github.summary.read_text("utf-8")
    assert f"/acme/wiki/blob/{base}/wiki/page.md?plain=1#L3)" in summary
    assert f"/acme/wiki/blob/{merged}/raw/source.md?plain=1#L3)" in summary
    assert api.requests == 0


@pytest.mark.parametrize("token", ["write", "personal"])
def test_one_comment_is_updated_in_place_however_long_the_thread(github, api, token):
    for _ in range(130):
        api.add(BOT, "Another bot's comment.")
    github.server.write("wiki/new.md", INVENTED)
    github.server.commit()
    assert commenting(github, api, token)[0] == 1
    assert "wiki-verifier: reject" in api.comments[130]["body"]
    github.server.write(
        "wiki/new.md", '# Eviction\n\nIt forgets.[^1]\n\n[^1]: source.md — "Old entries are evicted first."\n'
    )
    mended = github.server.commit()
    assert commenting(github, api, token)[0] == 0
    (comment,) = api.comments[130:]
    assert "wiki-verifier: commit" in comment["body"] and mended in comment["body"]
    assert {comment["body"] for comment in api.comments[:130]} == {"Another bot's comment."}


def test_a_persons_copy_of_the_comment_is_not_taken_for_ours(github, api):
    github.server.commit()
    commenting(github, api)
    api.comments[0]["user"] = {"login": "writer", "type": "User"}
    commenting(github, api)
    assert [comment["user"]["type"] for comment in api.comments] == ["User", "Bot"]


@pytest.mark.parametrize(
    ("token", "is_down", "why"),
    [("read", False, "pull-requests: write"), ("", False, "`token` is empty"), ("write", True, "503")],
)
def test_a_comment_that_cannot_be_posted_is_no_failure(github, api, token, is_down, why):
    github.server.commit()
    api.is_down = is_down
    assert commenting(github, api, token) == (0, [])
    assert why in github.done.stdout.partition("::notice title=wiki-verifier did not comment::")[2]
    assert api.comments == [] and "wiki-verifier: commit" in github.summary.read_text("utf-8")


def test_a_run_that_cannot_check_takes_back_the_earlier_verdict(github, api):
    github.server.commit()
    commenting(github, api)
    github.server.write(".verify.yaml", "prest: strict\n")
    github.server.commit()
    assert github.pull_request("labeled", LABEL, comment="true", token="write", env=api.env)[0] == 2
    (comment,) = api.comments
    assert "could not run" in comment["body"] and "wiki-verifier: commit" not in comment["body"]
    assert "prest" in github.summary.read_text("utf-8")


def test_a_review_too_long_for_a_comment_is_whole_in_the_summary(github, api):
    github.server.append("wiki/page.md", "".join(f"\nRemark {n} {'goes on and on ' * 20}.\n" for n in range(400)))
    github.server.commit()
    commenting(github, api)
    assert "more left out" in api.comments[0]["body"]
    assert "Remark 399" in github.summary.read_text("utf-8")


def test_a_misspelt_comment_input_is_refused(github):
    github.server.commit()
    assert github.pull_request(comment="yes")[0] == 2
    assert "`comment`" in github.done.stderr


@pytest.fixture
def endpoint(github):
    """A judge that doubts the claim which the pull request adds."""
    github.server.write(
        "wiki/new.md",
        HONEST.replace("# Page", "# Bounds").replace("The source says so", "The cache holds its entries for ever"),
    )
    github.server.commit()
    with serving() as server:
        server.opinions = ["contradicted"]
        server.inputs = {"judge-url": server.url, "judge-model": "mock"}
        yield server


def test_the_inputs_choose_an_endpoint_and_its_key_comes_from_the_environment(github, endpoint):
    assert github.pull_request(**endpoint.inputs, env={"WIKI_JUDGE_KEY": "sesame"}) == (0, [])
    summary = github.summary.read_text("utf-8")
    assert github.outputs["verdict"] == "revise" and "says the judge mock" in summary
    assert {(key, request["model"]) for _, key, request in endpoint.calls} == {("Bearer sesame", "mock")}
    assert "sesame" not in summary + github.done.stdout + github.done.stderr


def test_judge_true_takes_its_choice_from_the_variables(github, endpoint):
    env = {"WIKI_JUDGE_URL": endpoint.url, "WIKI_JUDGE_MODEL": "mock"}
    github.pull_request(env=env)
    assert github.outputs["verdict"] == "commit" and endpoint.calls == []
    github.pull_request(judge="true", env=env)
    assert github.outputs["verdict"] == "revise"


def test_judge_false_asks_nothing_whatever_else_is_set(github, endpoint):
    assert github.pull_request(judge="false", **endpoint.inputs, env={"WIKI_JUDGE": "1"}) == (0, [])
    assert github.outputs["verdict"] == "commit" and endpoint.calls == []


def test_a_judge_that_refuses_the_key_is_never_a_pass(github, endpoint):
    endpoint.script = [(401, {}, "{}")] * 10
    assert github.pull_request(**endpoint.inputs)[0] == 2
    assert github.outputs == {} and "401" in github.summary.read_text("utf-8")


def test_a_misspelt_judge_input_is_refused(github):
    github.server.commit()
    assert github.pull_request(judge="yes")[0] == 2
    assert "`judge`" in github.done.stderr


@pytest.mark.xdist_group("pre-commit")
@pytest.mark.installs
def test_the_step_installs_the_extra_for_the_local_judge_only(github, project, endpoint):
    """Its lock is swapped for a package that is not there, so asking for it shows, and PyTorch is not fetched."""
    copy, absent = project.clone(github.folder / "project"), github.folder / "absent_extra-1-py3-none-any.whl"
    copy.write("hooks/lock-judge.txt", f"absent-extra @ {absent.as_uri()} --hash=sha256:{'0' * 64}\n")
    assert github.pull_request(project=copy, judge="true", args=" ".join(endpoint.flags)) == (0, [])
    assert github.outputs["verdict"] == "revise"
    assert github.pull_request(project=copy, judge="true")[0] == 2
    assert "absent_extra" in github.done.stderr and "pip could not install it" in github.done.stdout


@pytest.mark.xdist_group("pre-commit")
@pytest.mark.installs
def test_kept_wheels_serve_a_run_with_no_index_and_one_that_was_changed_is_not_used(github, project):
    github.server.commit()
    online = {"RUNNER_TOOL_CACHE": str(github.folder / "tools")}
    offline = online | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "", "PIP_CONFIG_FILE": os.devnull}
    assert github.pull_request(project=project, env=online) == (0, [])
    assert github.pull_request(project=project, env=offline) == (0, [])
    with zipfile.ZipFile(next(github.folder.glob("tools/*/rich-*.whl")), "a") as wheel:
        wheel.writestr("added.txt", "This is not the wheel that was locked.")
    assert github.pull_request(project=project, env=offline)[0] == 2
    assert "pip could not install it" in github.done.stdout


def test_only_the_default_branch_restores_a_cache():
    _, naming, cache, _ = ACTION["runs"]["steps"]
    assert naming["if"] == "github.ref == format('refs/heads/{0}', github.event.repository.default_branch)"
    assert cache["if"] == f"steps.{naming['id']}.outputs.lock"
