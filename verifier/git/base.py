"""The trunk, and the commit at which a change left it."""

from collections.abc import Sequence

from verifier.errors import CannotCheck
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


def find_tips(repository: Repository, head: str | None) -> list[str]:
    """The head commit, or the parents that the uncommitted change will have."""
    if head:
        return [resolve(repository, "--head", head)]
    return [commit for commit in (repository.head_commit(), *repository.incoming()) if commit]


def named_base(repository: Repository, since: str) -> str | None:
    """A full id of zeros stands for the empty tree, as in git's own hooks."""
    if len(since) >= 40 and not since.strip("0"):
        return None
    return resolve(repository, "--since", since)


def is_in_transaction(repository: Repository) -> bool:
    """Whether this is a hook that a write has started."""
    return IN_TRANSACTION in repository.env


def fork_point(repository: Repository, tips: list[str], base: str | None, configured_trunk: str) -> str | None:
    """Where `tips` left `base`, or else the trunk. None when there are no tips, or no trunk that they share."""
    trunk = resolve(repository, "--base", base) if base else find_trunk(repository, configured_trunk, tips)
    if not tips or not trunk:
        return None
    if tips == [trunk]:
        return trunk
    if found := repository.merge_base(trunk, tips):
        return found
    if repository.is_shallow():
        raise CannotCheck(
            f"this clone is too shallow to find where it left {base or 'the trunk'}: run `git fetch --unshallow`"
        )
    if base:
        raise CannotCheck(f'--base "{base}" shares no history with the head: use --since to compare the two directly')
    return None


def first_parent(repository: Repository, commit: str) -> str | None:
    parents = repository.parents(commit)
    return resolve(repository, "the parent", parents[0]) if parents else None


def merged_by(repository: Repository, commit: str) -> str:
    """The merge that brought a commit into the line of HEAD's first parents. Itself, if it is on that line."""
    line = (repository.ask("rev-list", "--first-parent", "--reverse", "HEAD") or "").split()
    if commit in line:
        return commit
    later = set((repository.ask("rev-list", "--ancestry-path", f"{commit}..HEAD") or "").split())
    return next((merge for merge in line if merge in later), commit)
