"""Which commit a change is judged against."""

from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.store.git import Repository
from verifier.store.journal import IN_TRANSACTION

_USUAL_TRUNKS = ("main", "master")


def resolve(repository: Repository, flag: str, ref: str) -> str:
    if commit := repository.commit_id(ref):
        return commit
    raise CannotCheck(
        f'{flag} "{ref}" is no commit in this clone: correct the name, or fetch it with `git fetch origin {ref.removeprefix("origin/")}`'
    )


def find_trunk(repository: Repository, configured: str) -> str | None:
    """The tip of what is published: a remote's branch is preferred to the local one."""
    listing = repository.run("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/remotes")
    refs = dict(line.split(" ") for line in listing.splitlines())
    remotes = sorted(
        {ref.split("/")[2] for ref in refs if ref.startswith("refs/remotes/")},
        key=lambda name: (name != "origin", name),
    )
    names = [configured] if configured else ["HEAD", *_USUAL_TRUNKS]
    candidates = [
        *(f"refs/remotes/{remote}/{name}" for remote in remotes for name in names),
        *(f"refs/heads/{name}" for name in names),
    ]
    found = next((refs[ref] for ref in candidates if ref in refs), None)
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
    return [commit for commit in (repository.commit_id("HEAD"), *repository.incoming()) if commit]


def find_base(repository: Repository, call: Call, tips: list[str], configured_trunk: str) -> str | None:
    """None stands for the empty tree."""
    if call.since:
        return (
            None if not call.since.strip("0") and len(call.since) >= 40 else resolve(repository, "--since", call.since)
        )
    if IN_TRANSACTION in repository.env and not call.base:  # a write answers only for what it adds
        return next(iter(tips), None)
    trunk = resolve(repository, "--base", call.base) if call.base else find_trunk(repository, configured_trunk)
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
