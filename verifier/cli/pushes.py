"""What a push is compared with, on a server and in the Action alike."""

from dataclasses import replace

from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.policy import find_root, read_policy
from verifier.store import snapshot
from verifier.store.git import Repository


def is_null(commit: str) -> bool:
    """Forty zeros stand for a branch that is not there."""
    return not commit.strip("0")


def trunk_name(repository: Repository, call: Call, default_branch: str, published: str | None) -> str:
    """`trunk:` as the default branch has it before the push, so that a push cannot name its own trunk."""
    files = snapshot.at_commit(repository, published)
    try:
        root = call.root.as_posix().strip("./") if call.root else find_root(files, "")
        return read_policy(files, root).config.trunk.removeprefix("origin/") or default_branch
    except CannotCheck:
        return default_branch  # the push may be the one that mends the configuration


def for_push(call: Call, after: str, before: str | None = None, trunk: str | None = None) -> Call:
    """A push to the trunk is compared with the commit before, and any other with its merge base with the trunk."""
    return replace(call, head=after, since=before, base=trunk, staged=False)
