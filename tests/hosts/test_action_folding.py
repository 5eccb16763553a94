"""The Action folds the trunk's waiting entries in, where it may push."""

import pytest
from ferry import branch, ferry, land, new_page
from runner import Runner


@pytest.fixture
def github(tmp_path):
    server = ferry(tmp_path / "server")
    branch(server, "topic")
    new_page(server, "dogs", "Dogs travel on a lead.")
    land(server, "topic")
    server.git("switch", "-q", "topic")
    return Runner(server, tmp_path)


def fold(github, name="main"):
    return github.push(name, "0" * 40, fold="true", env={"GITHUB_REF": f"refs/heads/{name}"})


def test_the_trunk_is_folded_once(github):
    assert fold(github) == (0, [])
    assert "dogs" in github.server.git("show", "main:wiki/index.md")
    assert ".waiting" not in github.server.git("ls-tree", "-r", "main")
    github.filter = "blob:none"
    assert github.push("main", github.server.git("rev-parse", "main~1")) == (0, [])
    assert fold(github) == (0, []) and "No entries wait" in github.done.stdout


def test_on_a_protected_trunk_the_entries_wait_and_the_audit_counts_them(github):
    github.server.write(".git/hooks/pre-receive", "#!/bin/sh\nexit 1\n")
    (github.server.path / ".git/hooks/pre-receive").chmod(0o755)
    tip = github.server.git("rev-parse", "main")
    assert fold(github) == (0, []) and "WIKI_FOLD_TOKEN" in github.done.stdout
    assert github.server.git("rev-parse", "main") == tip
    assert github.run("schedule", tip, {}) == (0, []) and "3 entries wait" in github.done.stdout


def test_a_branch_is_not_folded_and_a_request_does_not_pass_unchecked(github):
    assert fold(github, "topic") == (0, []) and "not on the trunk" in github.done.stdout
    assert github.pull_request(fold="true")[0] == 2
