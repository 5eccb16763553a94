"""hooks/pre-receive: judge each pushed branch before the server takes it."""

import argparse
import sys
from pathlib import Path

from verifier.cli import terminal
from verifier.cli.output import judge_and_print
from verifier.cli.pushes import for_push, is_null, trunk_name
from verifier.errors import CannotCheck, NoPages
from verifier.gate.call import EMPTY, Call
from verifier.reports.inert import one_line
from verifier.store.git import Repository, find_repository

_BRANCHES = "refs/heads/"


def _default_branch(repository: Repository, pushed: list[str]) -> str:
    """A new bare repository's HEAD may name a branch that nobody will ever push."""
    named = (repository.ask("symbolic-ref", "HEAD") or "").removeprefix(_BRANCHES)
    return next((name for name in (named, "main", "master") if repository.commit_id(_BRANCHES + name)), None) or next(
        (name for name in (named, "main", "master") if name in pushed), named
    )


def run(call: Call, options: argparse.Namespace) -> int:
    repository = find_repository(Path.cwd())
    if repository is None:
        raise CannotCheck("this hook runs inside a repository: copy it to hooks/pre-receive there")
    rows = (line.split() for line in sys.stdin)
    updates = {ref.removeprefix(_BRANCHES): (before, after) for before, after, ref in rows if ref.startswith(_BRANCHES)}
    default = _default_branch(repository, list(updates))
    trunk = trunk_name(repository, call, default, repository.commit_id(_BRANCHES + default))
    tip = updates[trunk][1] if trunk in updates else repository.commit_id(_BRANCHES + trunk)
    if tip and is_null(tip):
        terminal.write(f"reject: deleting {one_line(trunk)} would lose the whole wiki.\n")
        return 1
    rejected = False
    for branch, (before, after) in ((name, ends) for name, ends in updates.items() if not is_null(ends[1])):
        terminal.write(f"Checking {one_line(branch)}\n")
        is_related = branch != trunk and bool(tip and repository.merge_base(tip, [after]))
        try:
            push = (
                for_push(call, after, trunk=tip)
                if is_related
                else for_push(call, after, before if branch == trunk else EMPTY)
            )
            rejected |= judge_and_print(push, options).verdict == "reject"
        except NoPages:
            if branch == trunk or is_related or not tip:
                raise
            terminal.write("Not checked: this branch has no wiki, and shares no history with the trunk.\n")
    return int(rejected)
