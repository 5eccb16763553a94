"""What a push is compared with: before it leaves, on a server and in the Action alike."""

import argparse
from collections.abc import Container
from dataclasses import dataclass, replace

from verifier.cli import terminal
from verifier.cli.hosts.wiki_files import policies_in
from verifier.cli.output import Result, check_and_write
from verifier.errors import NoPages
from verifier.gate.call import EMPTY, Call
from verifier.git.base import USUAL_TRUNKS
from verifier.git.repository import Repository

BRANCHES = "refs/heads/"


@dataclass(frozen=True)
class Push:
    """Commits that are offered, directly or by a request, and the call that judges them."""

    call: Call
    is_unrelated: bool = False  # to the trunk, as a branch for a web site is. It need not hold a wiki
    note: str = ""  # for the reviewer, such as why an approval label did not count


def is_null(commit: str) -> bool:
    """Forty zeros stand for a branch that is not there."""
    return not commit.strip("0")


def default_branch(named: str, existing: Container[str], pushed: Container[str]) -> str:
    """`named` is what the server's HEAD names. In a new repository, that may be a branch that nobody will ever push."""
    for branches in (existing, pushed):
        for name in (named, *USUAL_TRUNKS):
            if name in branches:
                return name
    return named


def branches_under(repository: Repository, prefix: str) -> dict[str, str]:
    return {ref.removeprefix(prefix): tip for ref, tip in repository.branch_tips().items() if ref.startswith(prefix)}


def trunk_name(call: Call, default: str, published: str | None) -> str:
    """`trunk:` as the default branch has it before the push, so that a push cannot name its own trunk.

    If that configuration is broken, the push may be the one that mends it.
    """
    named = (policy.config.trunk.removeprefix("origin/") for policy in policies_in(call, [published]))
    return next(named, "") or default


def to_trunk(call: Call, after: str, before: str) -> Push:
    """Compared with the commit before, so that a force push answers for what it drops."""
    return Push(replace(call, head=after, since=before, base=None, staged=False))


def to_branch(repository: Repository, call: Call, after: str, trunk: str | None) -> Push:
    """Compared with its merge base with the trunk's tip, so that a branch may withdraw what it added."""
    call = replace(call, head=after, since=None, base=None, staged=False)
    if trunk and repository.merge_base(trunk, [after]):
        return Push(replace(call, base=trunk))
    return Push(replace(call, since=EMPTY), is_unrelated=bool(trunk))


def check_push(push: Push, options: argparse.Namespace, wants_review: bool = False) -> Result | None:
    """None for a branch that has no wiki, and needs none."""
    try:
        return check_and_write(push.call, options, wants_review)
    except NoPages:
        if not push.is_unrelated:
            raise
        terminal.write("Not checked: this branch has no wiki, and shares no history with the trunk.\n")
        return None


def is_rejected(push: Push, options: argparse.Namespace) -> bool:
    checked = check_push(push, options)
    return checked is not None and checked[0].verdict == "reject"
