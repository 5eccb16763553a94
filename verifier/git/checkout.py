"""The user's own index and work tree: whether they are clean at some paths, and bringing those paths up to date."""

import os
import shutil
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from verifier.errors import CannotCheck
from verifier.git.journal import state_folder
from verifier.git.names import folded
from verifier.git.obstacles import is_spelt_so
from verifier.git.repository import Entry, Repository
from verifier.git.saving import move_into_place
from verifier.git.snapshot import native

_PATIENCE = 10  # seconds, for another program's index.lock
_SCRATCH = ("commit.index", "next.index", "staging.index", "staging", "COMMIT_EDITMSG", "journal.partial")

Entries = Mapping[str, Entry | None]


def _files_on_disk(repository: Repository, paths: Iterable[str]) -> set[str]:
    """Of two paths that differ only in letter case, a disk that ignores case has the one that it spells."""
    found = [path for path in paths if os.path.lexists(file := repository.top / native(path)) and not _is_folder(file)]
    twins = Counter(map(folded, found))
    return {path for path in found if twins[folded(path)] == 1 or is_spelt_so(repository.top, path)}


def _is_folder(file: Path) -> bool:
    return file.is_dir() and not file.is_symlink()


def _is_regular(file: Path) -> bool:
    return file.is_file() and not file.is_symlink()


def holds(repository: Repository, expected: Entries) -> dict[str, bool]:
    """Whether the disk has each of these blobs, or no file where there is none."""
    present = _files_on_disk(repository, expected)
    found = {path: entry is None and path not in present for path, entry in expected.items()}
    blobs = {path: entry.id for path in present if (entry := expected[path])}
    doubtful = [path for path in blobs if _is_regular(repository.top / native(path))]
    for options in ((), ("--no-filters",)):  # git leaves line ends alone in a file that was committed with CRLF
        for path, id in repository.hashes(doubtful, *options).items():
            if id == blobs[path]:
                found[path] = True
                doubtful.remove(path)
    return found


@contextmanager
def made_files(repository: Repository, entries: Entries) -> Iterator[Path]:
    """A folder in which git has made each file, with its filters."""
    staging, index = state_folder(repository) / "staging", state_folder(repository) / "staging.index"
    env = {"GIT_INDEX_FILE": str(index)}
    clear(staging, index)
    try:
        repository.set_entries({path: entry for path, entry in entries.items() if entry}, env)
        repository.run("checkout-index", "--all", f"--prefix={staging.as_posix()}/", env=env)
        yield staging
    finally:
        clear(staging, index)


def rehearse(repository: Repository, entries: Entries) -> None:
    """A filter that fails, or a name that this system refuses, shows here."""
    with made_files(repository, entries):
        pass


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    if not Path.cwd().is_relative_to(file.parent):
        with suppress(OSError):  # the folder has other files
            file.parent.rmdir()


def write_files(repository: Repository, entries: Entries) -> None:
    """Removals come first, since a new file may need the name of an old one."""
    with made_files(repository, entries) as staging:
        for path, entry in sorted(entries.items(), key=lambda item: item[1] is not None):
            if entry:
                move_into_place(staging / native(path), repository.top / native(path))
            else:
                _remove(repository.top / native(path))


def clear(*paths: Path) -> None:
    """Remove our own scratch files, with any lock that git left on them."""
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)
        path.with_name(f"{path.name}.lock").unlink(missing_ok=True)


def index_lock(repository: Repository) -> Path:
    return repository.git_dir / "index.lock"


def _next_index(repository: Repository) -> Path:
    return state_folder(repository) / "next.index"


def wait_for_index(repository: Repository) -> None:
    deadline = time.monotonic() + _PATIENCE
    while index_lock(repository).exists():
        if time.monotonic() > deadline:
            raise CannotCheck(
                f"another git process holds {index_lock(repository)}: let it finish, or delete that file if none is running"
            )
        time.sleep(0.02)


def release_own_index_lock(repository: Repository) -> None:
    """Our lock is a copy of our next index, so it can be told from anyone else's."""
    with suppress(FileNotFoundError):
        if index_lock(repository).read_bytes() == _next_index(repository).read_bytes():
            index_lock(repository).unlink()


def clear_scratch(repository: Repository) -> None:
    """Call with the writers' lock held. What cannot be removed now is removed by the next write."""
    with suppress(OSError):
        release_own_index_lock(repository)
        clear(*(state_folder(repository) / name for name in _SCRATCH))


def _take_index_lock(repository: Repository) -> bool:
    try:
        os.link(_next_index(repository), index_lock(repository))
    except FileExistsError:
        return False
    except OSError:  # a file system without hard links
        with suppress(FileExistsError), index_lock(repository).open("xb") as lock:
            return bool(lock.write(_next_index(repository).read_bytes()))
        return False
    return True


def update_index(repository: Repository, old: Entries, new: Entries, adopted: Entries) -> None:
    """Set each entry that still is as it was. The lock is taken as git takes it, and held for one rename."""
    index, following = repository.git_dir / "index", _next_index(repository)
    env = {"GIT_INDEX_FILE": str(following)}

    def content() -> bytes | None:
        return index.read_bytes() if index.exists() else None

    while True:
        wait_for_index(repository)
        clear(following)
        if (before := content()) is not None:
            shutil.copy2(index, following)  # with its time, by which git tells racily clean files
        current = {path: entry for path, entry, _ in repository.index()}
        untouched = [path for path in new if current.get(path) in (old[path], adopted.get(path, old[path]))]
        repository.set_entries({path: new[path] for path in untouched}, env)
        repository.ask("update-index", "-q", "--refresh", env=env)
        if _take_index_lock(repository):
            if content() == before:
                index_lock(repository).replace(index)
                following.unlink()
                return
            index_lock(repository).unlink()
