"""The hooks in .pre-commit-hooks.yaml: work out from pre-commit's environment what it means to have checked."""

import argparse
import os
from dataclasses import replace
from pathlib import Path

from verifier.cli.output import exit_code
from verifier.gate.call import Call
from verifier.git.repository import find_repository


def _is_all_files(passed: set[str]) -> bool:
    """pre-commit does not say that `--all-files` was given, but it then passes files that are not staged.

    The hooks ask for a few files only, so that there is one call. In doubt the answer is yes: an audit
    can only report more.
    """
    if "GIT_INDEX_FILE" in os.environ:  # git sets it for a real commit or merge
        return False
    repository = find_repository(Path.cwd())
    staged = set(repository.staged()) if repository else set()
    return not staged or not passed <= staged or ".pre-commit-config.yaml" in passed


def _call_for(call: Call, pushed: str | None) -> Call:
    since, until = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if since and until:
        base = call.base if call.base or call.since else since
        return replace(call, base=base, head=until, staged=False)
    if pushed:  # a push that does not say where it goes, with nothing to compare with
        return replace(call, head=pushed, staged=False, all=True)
    passed = {path.as_posix() for path in call.paths}
    return replace(call, staged=not call.head, all=call.all or _is_all_files(passed))


def run(call: Call, options: argparse.Namespace) -> int:
    pushed = os.environ.get("PRE_COMMIT_TO_REF") or os.environ.get("PRE_COMMIT_LOCAL_BRANCH")
    target = os.environ.get("PRE_COMMIT_REMOTE_BRANCH")
    if pushed and target:
        from verifier.cli.hosts import pre_push

        return pre_push.run(replace(call, paths=()), options, pushed, target)
    return exit_code(replace(_call_for(call, pushed), paths=()), options)
