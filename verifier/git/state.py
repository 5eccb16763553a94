"""What a repository is in the middle of, and which branch it is on."""

from verifier.errors import CannotCheck
from verifier.git.base import USUAL_TRUNKS, published_trunk
from verifier.git.repository import Repository

_FILES = {"MERGE_HEAD": "merge", "rebase-merge": "rebase", "rebase-apply": "rebase"}
_REFS = {"CHERRY_PICK_HEAD": "cherry-pick", "REVERT_HEAD": "revert"}  # under reftable, these are no files


def _has_root_ref(repository: Repository, name: str) -> bool:
    """A branch or a tag of that name does not count."""
    options = ("-c", "core.warnAmbiguousRefs=false", "rev-parse", "--verify", "--quiet", "--symbolic-full-name")
    return repository.ask(*options, name) == name


def refuse_if_busy(repository: Repository) -> None:
    under_way = [work for name, work in _FILES.items() if (repository.git_dir / name).exists()]
    under_way += [work for name, work in _REFS.items() if _has_root_ref(repository, name)]
    if under_way:
        raise CannotCheck(f"a {under_way[0]} is in progress: finish or abort it first")


def current_ref(repository: Repository) -> str:
    return repository.ask("symbolic-ref", "--quiet", "HEAD") or "HEAD"


def trunk_name(repository: Repository) -> str | None:
    """The remote's default branch, else the current one. None where that leaves main or master to choose from."""
    if default := repository.ask("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"):
        return default.removeprefix("refs/remotes/origin/")
    usual = [f"refs/{place}/{name}" for place in ("heads", "remotes/origin") for name in USUAL_TRUNKS]
    current = current_ref(repository).removeprefix("refs/heads/")
    if current in ("HEAD", *USUAL_TRUNKS) or any(map(repository.commit_id, usual)):
        return None
    return current


def is_on_trunk(repository: Repository, configured: str) -> bool:
    """A clone that knows of no trunk has only its own line of work."""
    current = current_ref(repository).removeprefix("refs/heads/")
    if configured:
        return current == configured or (
            current == configured.partition("/")[2] and f"refs/remotes/{configured}" in repository.branch_tips()
        )
    if default := repository.symbolic_target("refs/remotes/origin/HEAD"):
        return current == default.removeprefix("refs/remotes/origin/")
    return current in USUAL_TRUNKS or not published_trunk(repository, "", ())
