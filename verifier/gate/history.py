"""Which commit a change is judged against."""

from collections.abc import Sequence

from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.git.journal import IN_TRANSACTION
from verifier.git.repository import Repository

USUAL_TRUNKS = ("main", "master")


def resolve(repository: Repository, flag: str, ref: str) -> str:
    if commit := repository.commit_id(ref):
        return commit
    raise CannotCheck(
        f'{flag} "{ref}" is no commit in this clone: correct the name, or fetch it with `git fetch origin {ref.removeprefix("origin/")}`'
    )


def _first_of(refs: dict[str, str], prefixes: Sequence[str], names: Sequence[str]) -> str | None:
    candidates = (prefix + name for prefix in prefixes for name in names)
    return next((refs[ref] for ref in candidates if ref in refs), None)


def _left_later(repository: Repository, trunk: str, other: str, tips: Sequence[str]) -> bool:
    """Whether the change has all that it has of `trunk` from `other` too, and more."""
    usual, rival = repository.merge_base(trunk, tips), repository.merge_base(other, tips)
    if not usual or not rival or usual == rival:
        return False
    return repository.merge_base(usual, [rival]) == usual


def _past_fork(
    repository: Repository, refs: dict[str, str], names: Sequence[str], trunk: str, tips: Sequence[str]
) -> str:
    """A fork's own trunk may be stale. Not any remote will do instead: one may hold work that nobody has judged."""
    local = [name for name in names if f"refs/heads/{name}" in refs]
    for remote in filter(None, ["upstream", *map(repository.remote_of, local)]):
        other = _first_of(refs, [f"refs/remotes/{remote}/"], names)
        if other and other != trunk and _left_later(repository, trunk, other, tips):
            trunk = other
    return trunk


def published_trunk(repository: Repository, name: str, tips: Sequence[str], remote: str = "origin") -> str | None:
    """The tip of the trunk that `tips` left. A remote's branch is preferred to the local one, and `remote` to others."""
    refs = repository.branch_tips()
    remotes = sorted({ref.split("/")[2] for ref in refs if ref.startswith("refs/remotes/")})
    prefixes = [f"refs/remotes/{each}/" for each in (remote, "origin", "upstream", *remotes)]
    names = [name] if name else ["HEAD", *USUAL_TRUNKS]
    trunk = _first_of(refs, [*prefixes, "refs/heads/"], names)
    if trunk and tips and len(remotes) > 1:
        return _past_fork(repository, refs, names, trunk, tips)
    return trunk


def find_trunk(repository: Repository, configured: str, tips: Sequence[str]) -> str | None:
    found = published_trunk(repository, configured, tips)
    if found or not configured:
        return found
    found = repository.commit_id(configured)
    if found is None and repository.commit_id("HEAD"):
        raise CannotCheck(
            f"`trunk: {configured}` names no branch in this clone: correct it, or run `git fetch origin {configured}`"
        )
    return found


def tips_of(repository: Repository, call: Call) -> list[str]:
    """The head commit, or the parents that the uncommitted change will have."""
    if call.head:
        return [resolve(repository, "--head", call.head)]
    return [commit for commit in (repository.head_commit(), *repository.incoming()) if commit]


def find_base(repository: Repository, call: Call, tips: list[str], configured_trunk: str) -> str | None:
    """None stands for the empty tree."""
    if call.since:
        return (
            None if not call.since.strip("0") and len(call.since) >= 40 else resolve(repository, "--since", call.since)
        )
    if IN_TRANSACTION in repository.env and not call.base:  # a write answers only for what it adds
        return next(iter(tips), None)
    trunk = resolve(repository, "--base", call.base) if call.base else find_trunk(repository, configured_trunk, tips)
    if not tips or tips == [trunk]:
        return trunk if tips else None
    if trunk and (base := repository.merge_base(trunk, tips)):
        return base
    if trunk and repository.is_shallow():
        raise CannotCheck(
            f"this clone is too shallow to find where it left {call.base or 'the trunk'}: run `git fetch --unshallow`"
        )
    if call.base:
        raise CannotCheck(
            f'--base "{call.base}" shares no history with the head: use --since to compare the two directly'
        )
    if call.head:  # with no trunk to go by, a commit is judged against the one before it
        return next((resolve(repository, "the parent", parent) for parent in repository.parents(tips[0])), None)
    return tips[0]
