"""The GitHub Action: from the event to a call, and from the verdict to the step's outputs."""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from verifier.cli import judge_flags, terminal
from verifier.cli.hosts.action import inputs, publishing
from verifier.cli.hosts.action.approval import NotApproved, is_approved
from verifier.cli.hosts.action.checkout import Checkout, open_checkout
from verifier.cli.hosts.action.folding import fold_and_push
from verifier.cli.hosts.action.merge_queue import entries_of
from verifier.cli.hosts.pushes import BRANCHES, Push, check_push, is_null, to_branch, to_trunk, trunk_name
from verifier.errors import CannotCheck, NotInClone
from verifier.gate import verdict
from verifier.gate.call import EMPTY, Call
from verifier.judge.settings import JudgeSettings
from verifier.reports.github import escape

_NEW_MERGE = "Running this job again reuses that commit: push to the request, or close and reopen it"


def _fits_new_base(checkout: Checkout, event: Any, parent: str) -> bool:
    """Just after a request's base is changed, its merge commit can still be the one with the old base."""
    change = (event.get("changes") or {}).get("base")
    if not change:
        return True
    base = event["pull_request"]["base"]
    if parent == base["sha"] and parent != change["sha"]["from"]:
        return True
    return parent == checkout.branch(base["ref"])


def _target_tip(checkout: Checkout, event: Any, sha: str) -> str:
    """The payload's base can be stale, so the target's tip is read from the merge commit itself."""
    head = event["pull_request"]["head"]["sha"]
    parents = checkout.repository.parents(checkout.need(sha))
    if len(parents) != 2 or sha == head:
        raise CannotCheck(
            f"{sha[:10]} is not this pull request's merge result: run the Action on `pull_request`, for an open request"
        )
    if parents[1] != head:
        raise CannotCheck(f"{sha[:10]} merges {parents[1][:10]}, but the request's head is {head[:10]}. {_NEW_MERGE}")
    if not _fits_new_base(checkout, event, parents[0]):
        raise CannotCheck(f"{sha[:10]} is not a merge with the tip of the request's new base. {_NEW_MERGE}")
    return parents[0]


def _unapproved(call: Call, label: str, error: NotApproved) -> Push:
    note = f"The label `{label}` does not approve this commit, so the base's policy applies: {error}."
    terminal.write(f"::warning title=wiki-verifier found no approval::{escape(note)}\n")
    return Push(call, note=note)


def _pull_request(checkout: Checkout, call: Call, event: Any, sha: str) -> Push:
    call = replace(call, since=_target_tip(checkout, event, sha), head=sha, trust="base")
    label = inputs.given("approval_label")
    try:
        return Push(replace(call, trust="head") if is_approved(event, label) else call)
    except NotApproved as error:
        return _unapproved(call, label, error)


def _queue_entry(checkout: Checkout, call: Call, event: Any, sha: str) -> Push:
    """The payload's `base_sha` is the entry ahead, which may have failed, and lands with this one if this one passes."""
    target = event["merge_group"]["base_ref"].removeprefix(BRANCHES)
    tip = checkout.branch(target)
    if tip is None:
        raise CannotCheck(f"the queue's target, {target}, is no branch on the server, so nothing was checked")
    whole = replace(call, base=tip, since=None, head=checkout.need(sha), trust="base")
    label = inputs.given("approval_label")
    checkout.connect(tip, sha)
    try:
        entries = list(entries_of(checkout, event["merge_group"], tip, sha, label))
    except NotApproved as error:
        return _unapproved(whole, label, error)
    if not any(entry.is_approved for entry in entries):
        return Push(whole)
    # An approval covers its own request alone, so each entry is judged by itself.
    own, *ahead = (
        replace(whole, base=None, since=entry.start, head=entry.end, trust="head" if entry.is_approved else "base")
        for entry in entries
    )
    for earlier in ahead:
        checkout.complete(earlier)
        if verdict.run(earlier).verdict == "reject":
            return Push(earlier)
    return Push(own)


def _push(checkout: Checkout, call: Call, event: Any, sha: str) -> Push:
    default, branch = event["repository"]["default_branch"], event["ref"].removeprefix(BRANCHES)
    before = EMPTY if is_null(event["before"]) else event["before"]
    published = None
    if branch != default:
        published = checkout.branch(default)
    elif before != EMPTY:
        published = checkout.need(before)
    if published:
        checkout.fetch_configuration(call, [published])
    trunk = trunk_name(call, default, published)
    checkout.need(sha)
    if branch == trunk:
        return to_trunk(call, sha, before)
    if tip := checkout.branch(trunk):
        checkout.connect(tip, sha)
    return to_branch(checkout.repository, call, sha, tip)


def _why_skipped(name: str, event: Any) -> str:
    """A request that is closed but not merged is still judged: its commit may be the head of another."""
    if name == "push" and event.get("deleted"):
        return "the push deleted its branch"
    if name == "pull_request" and event["pull_request"].get("merged"):
        return "this pull request is already merged"
    return ""


def _folds(event_name: str) -> bool:
    """Such a step checks nothing, so it must not pass where a check is expected."""
    folds = bool(inputs.switch("fold"))
    if folds and event_name not in ("push", "schedule", "workflow_dispatch"):
        raise CannotCheck(f"`fold: true` checks nothing, and is not for `{event_name}`: give it a job of its own")
    return folds


def _job_for(checkout: Checkout, call: Call) -> Push | None:
    name = os.environ["GITHUB_EVENT_NAME"]
    sha = os.environ.get("GITHUB_SHA") or str(checkout.repository.commit_id("HEAD"))
    event = inputs.read_event()
    if _folds(name):
        fold_and_push(checkout, call, event)
        return None
    if reason := _why_skipped(name, event):
        terminal.write(f"Not checked: {reason}.\n")
        return None
    if name == "pull_request":
        return _pull_request(checkout, call, event, sha)
    if name == "merge_group":
        return _queue_entry(checkout, call, event, sha)
    if name == "push":
        return _push(checkout, call, event, sha)
    if name.startswith("pull_request"):
        raise CannotCheck(f"`{name}` does not give the pull request's merge result: run the Action on `pull_request`")
    return Push(replace(call, since="HEAD", head="HEAD", all=True))


def _set_outputs(**outputs: object) -> None:
    if path := os.environ.get("GITHUB_OUTPUT"):
        with open(path, "a", encoding="utf-8") as file:
            file.writelines(f"{name}={value}\n" for name, value in outputs.items())


def _judge_settings(options: argparse.Namespace) -> JudgeSettings | None:
    """Each input stands for the flag of its name, where `args` has not given that."""
    is_on = inputs.switch("judge", ": a model is named in `judge-model`")
    if is_on is False:
        return None
    flags = vars(options) | {"judge": options.judge or is_on}
    for name in ("judge_model", "judge_url"):
        if flags[name] is None:
            flags[name] = inputs.given(name) or None
    return judge_flags.settings_for(flags)


def needs_local_judge(options: argparse.Namespace) -> bool:
    """hooks/action.py asks this before it installs PyTorch."""
    settings = _judge_settings(options)
    return settings is not None and not settings.url


def _judge(call: Call, options: argparse.Namespace) -> int:
    inputs.switch("comment")  # a misspelt one is refused before any work
    call = replace(call, judge=_judge_settings(options))
    checkout = open_checkout(call.root or Path())
    try:
        job = _job_for(checkout, call)
    except (KeyError, ValueError, TypeError) as error:
        raise CannotCheck(
            f"the workflow's event cannot be read ({error!r}): this entry point is for GitHub Actions"
        ) from error
    if job is None:
        return 0
    checkout.complete(job.call)
    if not (checked := check_push(job, options, wants_review=True)):
        return 0
    report, review = checked
    _set_outputs(verdict=report.verdict, errors=report.errors, warnings=report.warnings)
    if review:
        publishing.publish(call, review, job.note)
    return int(report.verdict == "reject")


def run(call: Call, options: argparse.Namespace) -> int:
    try:
        return _judge(call, options)
    except (CannotCheck, NotInClone) as error:
        terminal.write(f"::error title=wiki-verifier could not run::{escape(str(error))}\n")
        publishing.publish_failure(call, error)
        raise
