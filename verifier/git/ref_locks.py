"""The lock files that git leaves when it is killed while it moves a branch."""

import time
from contextlib import suppress
from pathlib import Path

from verifier.git.journal import Journal, saved_at
from verifier.git.repository import Repository
from verifier.git.state import current_ref

_GRACE = 1  # seconds, in which a git that is alive fills an empty lock or removes it
_START = 10  # seconds after the journal was saved, by which our git had taken its locks


def _locks(repository: Repository, ref: str) -> list[Path]:
    """Git locks HEAD with the branch that it is on. Under reftable, one lock stands for all refs."""
    names = dict.fromkeys([f"{ref}.lock", "HEAD.lock"])
    files = [repository.top / repository.run("rev-parse", "--git-path", name).rstrip("\n") for name in names]
    folders = dict.fromkeys([repository.git_dir, repository.common_folder()])
    files += [folder / "reftable/tables.list.lock" for folder in folders]
    return [file for file in files if file.is_file()]


def _states(locks: list[Path]) -> dict[Path, tuple[str, float]]:
    """The content and the time of each lock that is still there."""
    found = {}
    for lock in locks:
        with suppress(FileNotFoundError):
            found[lock] = lock.read_text("utf-8", "replace").strip(), lock.stat().st_mtime
    return found


def _abandoned(repository: Repository, journal: Journal) -> list[Path]:
    """A branch's lock is made empty, and then gets the new commit. HEAD's stays empty, and goes last."""
    states = _states(_locks(repository, journal.ref))
    contents = {content for content, _ in states.values()} - {""}
    if contents or not states:
        return list(states) if contents == {journal.new} else []
    time.sleep(_GRACE)
    began = saved_at(repository)
    is_from_then = all(began <= made <= began + _START for _, made in states.values())
    return list(states) if is_from_then and _states(_locks(repository, journal.ref)) == states else []


def release_own(repository: Repository, journal: Journal) -> None:
    """Call with the writers' lock held, so that the journal's writer is known to be dead."""
    for lock in reversed(_abandoned(repository, journal)):
        lock.unlink(missing_ok=True)


def notes_on_others(repository: Repository) -> list[str]:
    """A lock that cannot be shown to be ours is left to a person."""
    locks = [*_locks(repository, current_ref(repository)), repository.git_dir / "index.lock"]
    return [
        f"git cannot commit while {lock} is there: delete it if no git is running" for lock in locks if lock.exists()
    ]
