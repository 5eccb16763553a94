"""The approval label, against a local mock of GitHub's API."""

from types import SimpleNamespace

import pytest
from repos import HONEST, INVENTED
from runner import LABEL

from verifier.cli.hosts.action import github_api

APPROVED, REJECTED = (0, []), (1, ["claim-overwritten", "policy-changed"])


class Request:
    """A pull request that loosens the policy. The API records each event and its run, as GitHub would."""

    def __init__(self, github, api):
        self.github, self.api, self.server = github, api, github.server
        self.server.write(".verify.yaml", "rules: {claim-overwritten: off}\n")
        self.server.write("wiki/page.md", "# Page\n")
        api.start_run(self.server.commit(), "write")

    def event(self, action, by="write", label=None, token="read"):
        self.github.sender = by
        self.api.start_run(self.server.head, by)
        return self.github.pull_request(action, label, token=token, env=self.api.env)

    def label(self, name, by, **options):
        self.api.label(name, by)
        self.github.labels.append(name)
        return self.event("labeled", by, name, **options)

    def says(self, why):
        warning = self.github.done.stdout.partition("::warning title=wiki-verifier found no approval::")[2]
        return why in warning and why in self.github.summary.read_text("utf-8")


@pytest.fixture
def pull(github, api):
    return Request(github, api)


@pytest.mark.parametrize("login", ["maintain", "admin", "steward"])
def test_a_maintainer_approves(pull, login):
    assert pull.label(LABEL, login) == APPROVED


@pytest.mark.parametrize(
    ("login", "why"),
    [("write", "role is write"), ("triage", "role is triage"), ("helper[bot]", "not a person"), ("stranger", "404")],
)
def test_nobody_else_approves_even_when_a_maintainer_adds_another_label(pull, login, why):
    assert pull.label(LABEL, login) == REJECTED and pull.says(why)
    assert pull.label("docs", "admin") == REJECTED and pull.says(why)


def test_a_role_that_cannot_be_learnt_approves_nothing(pull):
    assert pull.label(LABEL, "admin", token="") == REJECTED and pull.says("`token` is empty")
    pull.api.is_down = True
    assert pull.label(LABEL, "admin") == REJECTED and pull.says("503")


def test_an_approval_holds_through_unrelated_events_until_the_label_is_removed(pull):
    for number in range(120):
        pull.api.label(f"topic-{number}", "triage")
    pull.label(LABEL, "maintain")
    pull.api.start_run("f" * 40, "stranger", fork=2)
    assert pull.label("docs", "helper[bot]") == APPROVED
    assert pull.event("edited") == pull.event("reopened") == APPROVED
    pull.github.labels.remove(LABEL)
    assert pull.event("unlabeled", "maintain", LABEL) == REJECTED


def test_a_later_commit_does_not_inherit_it_whatever_its_dates(pull):
    pull.label(LABEL, "maintain")
    pull.server.env = {f"GIT_{who}_DATE": "2001-01-01T00:00:00Z" for who in ("AUTHOR", "COMMITTER")}
    pull.server.commit("later")
    assert pull.event("synchronize") == REJECTED and pull.says("another commit")
    assert pull.label("docs", "maintain") == REJECTED
    assert pull.label(LABEL, "maintain") == APPROVED


def test_a_commit_that_was_pushed_earlier_and_comes_back_does_not_inherit_it(pull):
    hidden = pull.server.commit("hidden")
    pull.api.start_run(hidden, "write")
    pull.server.git("reset", "-q", "--hard", "HEAD^")
    pull.label(LABEL, "maintain")
    pull.server.git("reset", "-q", "--hard", hidden)
    assert pull.event("synchronize") == REJECTED


def test_a_label_that_started_no_run_is_tied_to_no_commit(pull):
    pull.api.label(LABEL, "maintain")
    pull.github.labels.append(LABEL)
    pull.server.commit("later [skip ci]")
    assert pull.label("docs", "maintain") == REJECTED and pull.says("no workflow run")


def test_a_token_that_reads_only_contents_serves_the_labels_own_run(pull):
    assert pull.label(LABEL, "maintain", token="contents") == APPROVED
    assert pull.event("edited", token="contents") == REJECTED and pull.says("`pull-requests: read`")


@pytest.mark.parametrize("fault", [(502, {}, {}), (403, {"Retry-After": "0"}, {})])
def test_one_fault_of_githubs_loses_no_approval(pull, fault):
    pull.api.faults = [fault]
    assert pull.label(LABEL, "maintain") == APPROVED and not pull.api.faults


def test_a_long_rate_limit_is_not_blamed_on_permissions(pull):
    pull.api.faults = [(403, {"Retry-After": "3000"}, {})]
    assert pull.label(LABEL, "maintain") == REJECTED
    assert pull.says("rate limit") and not pull.says("token needs")


@pytest.mark.parametrize(
    ("fault", "waits"),
    [
        ((502, {}, {}), [1, 2]),
        ((429, {"Retry-After": "7"}, {}), [7, 7]),
        ((403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1030"}, {}), [31, 31]),
        ((403, {}, {"message": "You have exceeded a secondary rate limit."}), [60, 120]),
    ],
)
def test_each_retry_waits_as_long_as_github_asks(api, monkeypatch, fault, waits):
    waited = []
    monkeypatch.setattr(github_api, "time", SimpleNamespace(sleep=waited.append, time=lambda: 1000))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    api.faults = [fault, fault]
    assert github_api.Api(api.env["GITHUB_API_URL"], "", "personal").ask("GET", "/user")["login"] == "ann"
    assert waited == waits


class Queue:
    """Each entry is a commit on the one ahead, and has a branch. Request 1 is the one that loosens the policy."""

    def __init__(self, pull):
        self.pull, self.server, self.tip = pull, pull.server, pull.server.git("rev-parse", "main")
        self.head = self.server.head
        self.server.git("switch", "-q", "--detach", "main")

    def join(self, number, files=None):
        if files is None:
            self.server.git("merge", "-q", "--no-ff", "--no-edit", "topic")
        for name, text in (files or {}).items():
            self.server.write(name, text)
            self.server.commit()
        self.name = f"gh-readonly-queue/main/pr-{number}-{self.tip}"
        self.server.git("branch", self.name)
        self.pull.api.pulls[number] = {
            "number": number,
            "head": {"sha": self.head, "ref": "topic", "repo": {"id": 1}},
            "labels": [{"name": name} for name in self.pull.github.labels if number == 1],
        }
        group = {"base_sha": self.tip, "base_ref": "refs/heads/main", "head_ref": f"refs/heads/{self.name}"}
        self.tip = self.server.head
        return self.pull.github.run(
            "merge_group", self.tip, {"merge_group": group}, token="read", env=self.pull.api.env
        )


def test_an_approval_holds_in_a_merge_queue_and_for_its_own_request_alone(pull):
    pull.label(LABEL, "maintain")
    queue = Queue(pull)
    assert queue.join(1) == APPROVED
    assert queue.join(2, {"wiki/honest.md": HONEST}) == APPROVED
    assert queue.join(3, {".verify.yaml": "exclude: [wiki/page.md]\n"}) == (1, ["policy-changed"])


def test_an_approved_request_does_not_carry_the_entry_ahead_of_it(pull):
    pull.label(LABEL, "maintain")
    queue = Queue(pull)
    assert queue.join(2, {"wiki/new.md": INVENTED}) == (1, ["quote-not-found"])
    pull.server.git("branch", "-D", queue.name)
    assert queue.join(1) == (1, ["quote-not-found"])


def test_a_label_that_did_not_count_does_not_count_in_the_queue(pull):
    pull.label(LABEL, "write")
    assert Queue(pull).join(1) == REJECTED and pull.says("role is write")


@pytest.mark.parametrize("partial", [None, "blob:none"])
def test_an_approval_clears_a_revert_of_a_commit_that_the_checkout_lacks(github, api, partial):
    server, github.filter = github.server, partial
    server.git("switch", "-q", "main")
    bad = server.head
    server.write("wiki/other.md", "# Other\n")
    server.commit(), server.commit(), server.commit()
    server.git("switch", "-qC", "topic")
    server.git("revert", "--no-edit", bad)
    assert github.pull_request() == (1, ["change-reverted"])
    assert github.pull_request("labeled", LABEL, token="read", env=api.env) == APPROVED
