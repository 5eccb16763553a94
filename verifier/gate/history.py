"""Which commit a change is checked against."""

from verifier.gate.call import Call
from verifier.git.base import find_tips, first_parent, fork_point, is_in_transaction, named_base
from verifier.git.repository import Repository


def tips_of(repository: Repository, call: Call) -> list[str]:
    return find_tips(repository, call.head)


def find_base(repository: Repository, call: Call, tips: list[str], configured_trunk: str) -> str | None:
    """None stands for the empty tree."""
    if call.since:
        return named_base(repository, call.since)
    last_commit = next(iter(tips), None)
    if is_in_transaction(repository) and not call.base:  # a write answers only for what it adds
        return last_commit
    if base := fork_point(repository, tips, call.base, configured_trunk):
        return base
    if call.head:  # with no trunk to go by, a commit is checked against the one before it
        return first_parent(repository, tips[0])
    return last_commit
