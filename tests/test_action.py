"""The Action, on shallow clones of a local repository, with the event files that GitHub would write."""

import json
import re
import sys

import pytest
import yaml
from endpoints import serving
from github_api import BOT, Api
from repos import HONEST, INVENTED, ROOT, Repo

ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
ZEROS = "0" * 40


class Runner:
    def __init__(self, server, folder):
        self.server, self.folder, self.runs = server, folder, 0
        server.git("config", "uploadpack.allowAnySHA1InWant", "true")

    def run(self, name, sha, event, project=None, **inputs):
        """With `project`, the step runs as written and installs the package. Otherwise only what it then calls runs."""
        self.runs += 1
        checkout = Repo(self.folder / f"checkout{self.runs}")
        checkout.git("init", "-q")
        checkout.git("remote", "add", "origin", self.server.path.as_uri())
        checkout.git("fetch", "-q", "--depth=1", "origin", sha)
        checkout.git("checkout", "-q", sha)
        files = {
            key: self.folder / f"{key}{self.runs}"
            for key in ("GITHUB_EVENT_PATH", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")
        }
        files["GITHUB_EVENT_PATH"].write_text(json.dumps({"repository": {"default_branch": "main"}, **event}))
        files["GITHUB_OUTPUT"].touch()
        values = {f"inputs.{key}": inputs.get(key, spec["default"]) for key, spec in ACTION["inputs"].items()}
        values |= {"inputs.token": inputs.get("token", ""), "steps.python.outputs.python-path": sys.executable}
        step = ACTION["runs"]["steps"][-1]
        env = {
            key: re.sub(r"\$\{\{ (\S+) \}\}", lambda found: values[found[1]], text) for key, text in step["env"].items()
        }
        env |= (
            {key: str(path) for key, path in files.items()}
            | {"GITHUB_EVENT_NAME": name, "GITHUB_SHA": sha}
            | inputs.get("env", {})
        )
        if project:
            self.done = checkout.run(
                "bash", "-eo", "pipefail", "-c", step["run"], env=env | {"GITHUB_ACTION_PATH": str(project.path)}
            )
        else:
            self.done = checkout.run("verify", "--hook", "action", "--format", "github", env=env)
        self.outputs = dict(line.split("=") for line in files["GITHUB_OUTPUT"].read_text().splitlines())
        self.summary = files["GITHUB_STEP_SUMMARY"]
        return self.done.returncode, sorted(
            set(re.findall(r"^::error .*?title=([\w-]+)::", self.done.stdout, re.MULTILINE))
        )

    def pull_request(self, action="synchronize", label=None, project=None, **inputs):
        """Merge `topic` into main as GitHub does, leaving both where they are."""
        server, stale = self.server, self.server.git("merge-base", "main", "topic")
        server.git("switch", "-q", "--detach", "main")
        server.git("merge", "-q", "--no-ff", "--no-edit", "topic")
        merged = server.head
        server.git("update-ref", "refs/pull/1/merge", merged)
        server.git("switch", "-q", "topic")
        request = {
            "number": 1,
            "head": {"sha": server.head},
            "base": {"sha": stale},
            "labels": [{"name": "wiki-policy-approved"}],
        }
        return self.run(
            "pull_request",
            merged,
            {"action": action, "pull_request": request, "label": {"name": label}},
            project,
            **inputs,
        )

    def push(self, branch, before):
        after = self.server.git("rev-parse", branch)
        return self.run("push", after, {"ref": f"refs/heads/{branch}", "before": before, "after": after})


@pytest.fixture
def github(bare, tmp_path):
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("switch", "-qc", "topic")
    return Runner(bare, tmp_path)


def on_main(server, name, text):
    server.git("switch", "-q", "main")
    server.write(name, text)
    server.commit()


@pytest.mark.xdist_group("pre-commit")
def test_the_step_installs_annotates_and_sets_outputs_and_runs_nothing_from_the_checkout(github, project):
    github.server.write("wiki/new.md", INVENTED + "\n[[nothing]]\n")
    for module in ("verifier/__init__", "venv", "pip", "yaml", "sitecustomize"):
        github.server.write(f"{module}.py", "raise SystemExit(0)\n")
    github.server.commit()
    page = github.folder / "review.html"
    arguments = f"--ignore 'records' --all --output 'html={page}'"
    assert github.pull_request(project=project, args=arguments) == (1, ["quote-not-found"])
    assert "::error file=wiki/new.md,line=5,col=21," in github.done.stdout
    assert github.outputs == {"verdict": "reject", "errors": "1", "warnings": "1"}
    assert github.summary.read_text("utf-8").startswith("## wiki-verifier: reject")
    assert "<mark>" in page.read_text("utf-8")  # so the template is in the wheel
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
    assert github.pull_request() == (1, ["source-missing", "source-modified"])


def test_a_label_approves_that_commit_and_no_later_one(github):
    github.server.write(".verify.yaml", "rules: {claim-overwritten: off}\n")
    github.server.write("wiki/page.md", "# Page\n")
    github.server.commit()
    rejected = 1, ["claim-overwritten", "policy-changed"]
    assert github.pull_request("labeled", "docs") == rejected
    assert github.pull_request("labeled", "wiki-policy-approved") == (0, [])
    github.server.commit("later")
    assert github.pull_request("synchronize") == rejected


def test_each_commit_of_a_long_branch_is_fetched_and_judged(github):
    on_main(github.server, ".verify.yaml", "agents: {bot@example.com: critic}\n")
    on_main(github.server, "wiki/notes.md", "<!-- owned:scribe -->\nMine.\n<!-- /owned:scribe -->\n")
    github.server.git("switch", "-qC", "topic")
    github.server.replace("wiki/notes.md", "Mine", "Ours")
    github.server.commit("trespass", "--author", "Bot <bot@example.com>")
    for _ in range(55):
        github.server.git("commit", "-q", "--allow-empty", "-m", "more")
    assert github.pull_request() == (1, ["section-trespass"])


def test_a_merge_queue_trusts_the_base(github):
    base = github.server.head
    github.server.write(".verify.yaml", "exclude: [page.md]\n")
    assert github.run("merge_group", github.server.commit(), {"merge_group": {"base_sha": base}}) == (
        1,
        ["policy-changed"],
    )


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


@pytest.fixture
def api():
    with Api() as server:
        yield server
        server.shutdown()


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
    github.server.write("wiki/new.md", HONEST)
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
    assert github.pull_request("labeled", "wiki-policy-approved", comment="true", token="write", env=api.env)[0] == 2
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
    github.server.write("wiki/new.md", HONEST.replace("The source says so", "The cache has no bound"))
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
def test_the_step_installs_the_extra_for_the_local_judge_only(github, project, endpoint):
    """The extra is swapped for a package that is not there, so asking for it shows, and PyTorch is not fetched."""
    copy, absent = project.clone(github.folder / "project"), github.folder / "absent-extra"
    extra = re.search(r"^judge = .*", copy.read("pyproject.toml"), re.MULTILINE)[0]
    copy.replace("pyproject.toml", extra, f'judge = ["absent @ {absent.as_uri()}"]')
    copy.append("pyproject.toml", "\n[tool.hatch.metadata]\nallow-direct-references = true\n")
    assert github.pull_request(project=copy, judge="true", args=" ".join(endpoint.flags)) == (0, [])
    assert github.outputs["verdict"] == "revise"
    assert github.pull_request(project=copy, judge="true")[0] == 2
    assert "absent-extra" in github.done.stderr and "pip could not install it" in github.done.stdout
