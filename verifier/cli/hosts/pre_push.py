"""pre-commit's pre-push stage: judge a push as the server would."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

from verifier.cli.hosts import pushes
from verifier.cli.hosts.pushes import BRANCHES, Push
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.git.base import published_trunk, resolve
from verifier.git.repository import Repository, find_repository


def _trunk_name(repository: Repository, call: Call, remote: str, branch: str) -> str:
    """A push to an address has no remote-tracking branches, nor has a first push."""
    prefixes = (f"refs/remotes/{remote}/", "refs/remotes/origin/", BRANCHES)
    prefix = next((prefix for prefix in prefixes if pushes.branches_under(repository, prefix)), BRANCHES)
    existing = pushes.branches_under(repository, prefix)
    named = repository.symbolic_target(f"{prefix}HEAD").removeprefix(prefix)
    default = pushes.default_branch(named, existing, [branch]) or branch
    return pushes.trunk_name(call, default, existing.get(default))


def _replaced_tip(repository: Repository, remote: str, ref: str) -> str:
    """Where the clone lacks the remote's tip, pre-commit names an older commit instead, and does not say so."""
    tips = repository.remote_tips(os.environ.get("PRE_COMMIT_REMOTE_URL") or remote, ref)
    known = os.environ.get("PRE_COMMIT_FROM_REF") or EMPTY
    if tips is None:
        print(
            "The remote cannot be asked for its tip: commits that you have not fetched are not seen.", file=sys.stderr
        )
        return known
    if ref in tips and not repository.commit_id(tips[ref]):
        raise CannotCheck(
            f"this push replaces {tips[ref][:10]}, which is not in this clone, so what it drops is unknown: "
            "run `git fetch`, and push again"
        )
    return tips.get(ref, known)


def _push(repository: Repository, call: Call, pushed: str, ref: str) -> Push:
    remote, branch = os.environ.get("PRE_COMMIT_REMOTE_NAME") or "origin", ref.removeprefix(BRANCHES)
    after = resolve(repository, "the pushed ref", pushed)
    if call.base or call.since:
        return Push(replace(call, head=after, staged=False))
    trunk = _trunk_name(repository, call, remote, branch)
    if branch == trunk:
        return pushes.to_trunk(call, after, _replaced_tip(repository, remote, ref))
    tip = published_trunk(repository, trunk, [after], remote) or repository.commit_id(trunk)
    push = pushes.to_branch(repository, call, after, tip)
    if push.is_unrelated and repository.is_shallow():
        raise CannotCheck("this clone is too shallow to find where it left the trunk: run `git fetch --unshallow`")
    return push


def run(call: Call, options: argparse.Namespace, pushed: str, ref: str) -> int:
    """`pushed` names the commit, and `ref` is where it goes."""
    repository = find_repository(Path.cwd())
    if repository is None:
        raise CannotCheck("a pre-push hook runs inside a repository")
    return int(pushes.is_rejected(_push(repository, call, pushed, ref), options))
