"""hooks/pre-receive: judge each pushed branch before the server takes it."""

import argparse
import sys
from pathlib import Path

from verifier.cli import terminal
from verifier.cli.hosts import pushes
from verifier.cli.hosts.pushes import BRANCHES
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.git.repository import find_repository
from verifier.text.controls import printable_line


def _read_updates() -> dict[str, tuple[str, str]]:
    """The old and the new tip of each pushed branch."""
    rows = (line.split() for line in sys.stdin)
    return {ref.removeprefix(BRANCHES): (before, after) for before, after, ref in rows if ref.startswith(BRANCHES)}


def run(call: Call, options: argparse.Namespace) -> int:
    repository = find_repository(Path.cwd())
    if repository is None:
        raise CannotCheck("this hook runs inside a repository: copy it to hooks/pre-receive there")
    updates, existing = _read_updates(), pushes.branches_under(repository, BRANCHES)
    default = pushes.default_branch(repository.symbolic_target("HEAD").removeprefix(BRANCHES), existing, updates)
    trunk = pushes.trunk_name(call, default, existing.get(default))
    tip = updates[trunk][1] if trunk in updates else existing.get(trunk)
    if tip and pushes.is_null(tip):
        terminal.write(f"reject: deleting {printable_line(trunk)} would lose the whole wiki.\n")
        return 1
    rejected = False
    for branch, (before, after) in updates.items():
        if pushes.is_null(after):
            continue
        terminal.write(f"Checking {printable_line(branch)}\n")
        if branch == trunk:
            push = pushes.to_trunk(call, after, before)
        else:
            push = pushes.to_branch(repository, call, after, tip)
        rejected |= pushes.is_rejected(push, options)
    return int(rejected)
