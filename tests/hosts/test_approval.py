"""The approval label, against a local mock of GitHub's API."""

from types import SimpleNamespace

import pytest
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
