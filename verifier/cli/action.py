"""The GitHub Action: from the event to a call, fetching what a shallow checkout lacks."""

import argparse
import base64
import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from verifier.cli import judge_flags, publishing, terminal
from verifier.cli.output import judge_and_write
from verifier.cli.pushes import for_push, is_null, trunk_name
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.judge.settings import JudgeSettings
from verifier.reports.github import escape
from verifier.store.git import Repository, find_repository

_DEPTHS = (50, 1000, 2**31 - 1)


class _Clone:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository

    def fetch(self, depth: int, *wanted: str) -> None:
        """With the checkout's own credentials, and else with the Action's token."""
        shallow = [f"--depth={depth}"] if self.repository.is_shallow() else []
        arguments = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *shallow, "origin", "--", *wanted)
        try:
            self.repository.run(*arguments)
        except CannotCheck as error:
            token, server = os.environ.get("INPUT_TOKEN"), os.environ.get("GITHUB_SERVER_URL")
            if not (token and server):
                raise CannotCheck(f"{', '.join(wanted)} cannot be fetched, so nothing was checked. {error}") from error
            header = "AUTHORIZATION: basic " + base64.b64encode(f"x-access-token:{token}".encode()).decode()
            env = {"GIT_CONFIG_COUNT": "2", "GIT_CONFIG_VALUE_0": "", "GIT_CONFIG_VALUE_1": header}
            self.repository.run(
                *arguments, env=env | {f"GIT_CONFIG_KEY_{n}": f"http.{server}/.extraheader" for n in (0, 1)}
            )

    def need(self, commit: str) -> str:
        if not self.repository.commit_id(commit):
            self.fetch(1, commit)
        return commit

    def branch(self, name: str) -> str | None:
        """The tip of a branch on the server, or None if it has no such branch."""
        try:
            self.fetch(1, f"refs/heads/{name}")
        except CannotCheck as error:
            if "couldn't find remote ref" not in str(error):
                raise
            return None
        return self.repository.commit_id("FETCH_HEAD")

    def connect(self, base: str, head: str) -> None:
        """Deepen until every commit between the two is here: some rules go commit by commit."""
        for depth in _DEPTHS:
            self.need(base)
            if not self.repository.is_shallow():
                return
            between = self.repository.commits([head], base)
            is_whole = all(commit.parents or not self.repository.parents(commit.id) for commit in between)
            if is_whole and self.repository.merge_base(base, [head]):
                return
            self.fetch(depth, base, head)


def _pull_request(clone: _Clone, call: Call, event: Any, sha: str) -> Call:
    """The payload's base can be stale, so the target's tip is read from the merge commit itself."""
    request = event["pull_request"]
    parents = clone.repository.parents(clone.need(sha))
    if len(parents) != 2 or sha == request["head"]["sha"]:
        raise CannotCheck(
            f"{sha[:10]} is not this pull request's merge result: run the Action on `pull_request`, for an open request"
        )
    label = os.environ.get("INPUT_APPROVAL_LABEL", "")
    # Only the run that the label itself starts is approved. A later commit starts a run of its own.
    is_approved = bool(label) and event.get("action") == "labeled" and event.get("label", {}).get("name") == label
    return replace(call, since=parents[0], head=sha, trust="head" if is_approved else "base")


def _push(clone: _Clone, call: Call, event: Any, sha: str) -> Call:
    default, branch = event["repository"]["default_branch"], event["ref"].removeprefix("refs/heads/")
    before = EMPTY if is_null(event["before"]) else event["before"]
    earlier = clone.need(before) if branch == default and before != EMPTY else None
    published = earlier if branch == default else clone.branch(default)
    trunk = trunk_name(clone.repository, call, default, published)
    if branch == trunk:
        return for_push(call, clone.need(sha), before)
    tip = clone.branch(trunk)
    return for_push(call, clone.need(sha), trunk=tip) if tip else for_push(call, clone.need(sha), EMPTY)


def _call_for(clone: _Clone, call: Call) -> Call | None:
    name, sha = os.environ["GITHUB_EVENT_NAME"], os.environ.get("GITHUB_SHA") or str(clone.repository.commit_id("HEAD"))
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    if name == "pull_request":
        return _pull_request(clone, call, event, sha)
    if name == "merge_group":
        return replace(call, since=event["merge_group"]["base_sha"], head=clone.need(sha), trust="base")
    if name == "push":
        return None if event.get("deleted") else _push(clone, call, event, sha)
    if name.startswith("pull_request"):
        raise CannotCheck(f"`{name}` does not give the pull request's merge result: run the Action on `pull_request`")
    return replace(call, since="HEAD", head="HEAD", all=True)


def _set_outputs(**outputs: object) -> None:
    if path := os.environ.get("GITHUB_OUTPUT"):
        with open(path, "a", encoding="utf-8") as file:
            file.writelines(f"{name}={value}\n" for name, value in outputs.items())


def _judge_settings(options: argparse.Namespace) -> JudgeSettings | None:
    """Each input stands for the flag of its name, where `args` has not given that."""
    switch = os.environ.get("INPUT_JUDGE", "").strip().lower()
    if switch not in ("", "true", "false"):
        raise CannotCheck(f'the input `judge` is "true" or "false", not "{switch}": a model is named in `judge-model`')
    if switch == "false":
        return None
    flags = vars(options) | {"judge": options.judge or switch == "true"}
    for name in ("judge_model", "judge_url"):
        if flags[name] is None:
            flags[name] = os.environ.get(f"INPUT_{name.upper()}", "").strip() or None
    return judge_flags.settings_from(argparse.Namespace(**flags))


def needs_local_judge(options: argparse.Namespace) -> bool:
    """hooks/action.py asks this before it installs PyTorch."""
    settings = _judge_settings(options)
    return settings is not None and not settings.url


def _judge(call: Call, options: argparse.Namespace) -> int:
    publishing.check_inputs()
    call = replace(call, judge=_judge_settings(options))
    repository = find_repository((call.root or Path()).resolve())
    if repository is None:
        raise CannotCheck("there is no checkout here: run actions/checkout before this step")
    clone = _Clone(repository)
    try:
        found = _call_for(clone, call)
    except (KeyError, ValueError, TypeError) as error:
        raise CannotCheck(
            f"the workflow's event cannot be read ({error!r}): this entry point is for GitHub Actions"
        ) from error
    if found is None:
        terminal.write("Not checked: the push deleted its branch.\n")
        return 0
    base = found.base or found.since
    if base and found.head and base not in (EMPTY, found.head):
        clone.connect(base, found.head)
    report, review = judge_and_write(found, options, wants_review=True)
    _set_outputs(verdict=report.verdict, errors=report.errors, warnings=report.warnings)
    if review:
        publishing.publish(call, review)
    return int(report.verdict == "reject")


def run(call: Call, options: argparse.Namespace) -> int:
    try:
        return _judge(call, options)
    except CannotCheck as error:
        terminal.write(f"::error title=wiki-verifier could not run::{escape(str(error))}\n")
        publishing.publish_failure(call, error)
        raise
