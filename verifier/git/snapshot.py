"""A read-only tree of files: the work tree, the index, a commit, or a plain folder."""

import hashlib
import os
import re
import stat
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from verifier import limits
from verifier.errors import CannotCheck, LfsPointer, Unreadable
from verifier.git import filters
from verifier.git.repository import REGULAR, SUBMODULE, SYMLINK, Entry, Repository, too_large

_LFS_POINTER = re.compile(rb"version https://git-lfs\.github\.com/spec/v1\s[\s\S]{0,600}?oid sha256:([0-9a-f]{64})")
_CLOCK_SLACK = 5  # seconds: for coarse time stamps, and for the time that git takes to list the files
_EMPTY_BLOBS = ("e69de29bb2d1d6434b8b29ae775ad8c2e48c5391", hashlib.sha256(b"blob 0\0").hexdigest())


class Snapshot:
    """Paths are relative to the top of the repository, with forward slashes."""

    def __init__(
        self, entries: dict[str, Entry], repository: Repository | None = None, folder: Path | None = None
    ) -> None:
        self.entries = entries
        self.repository = repository
        self.folder = folder  # set when the files are read from the disk
        self._inner: dict[str, tuple[Snapshot, str]] = {}
        self.hashed: dict[str, str] = {}  # the ids that only the disk knew
        self._hashed_extensions: set[str] = set()
        self._taken = time.time()
        self._pending: dict[str, bytes] = {}

    def __contains__(self, path: str) -> bool:
        return path in self.entries

    def id(self, path: str) -> str:
        """The file's blob id: equal ids mean equal content."""
        if known := self.entries[path].id or self.hashed.get(path):
            return known
        if path in self._inner:
            inner, name = self._inner[path]
            return self.hashed.setdefault(path, inner.id(name))
        self._hash_files_like(path)
        if path in self.hashed:
            return self.hashed[path]
        try:
            data = self._bytes(path, limits.SOURCE_BYTES)
        except Unreadable as error:
            data = f"{path}\0{error.cause}".encode("utf-8", "replace")
        self.hashed[path] = blob_id(data)
        return self.hashed[path]

    def _hash_files_like(self, path: str) -> None:
        """A file has the id that it will have in a commit, whatever git does to its line ends and however it hashes.

        Git is asked once for each extension, which leaves out the large files that are not the wiki's.
        """
        extension = os.path.splitext(path)[1]
        if not (self.repository and self.folder) or extension in self._hashed_extensions:
            return
        self._hashed_extensions.add(extension)
        unknown = (name for name, entry in self.entries.items() if not entry.id and name not in self._inner)
        alike = [name for name in unknown if os.path.splitext(name)[1] == extension and name not in self.hashed]
        readable = [name for name in alike if _can_be_hashed(self.folder / native(name))]
        with suppress(CannotCheck):  # a file has gone meanwhile, or its filter fails: its bytes are hashed instead
            self.hashed.update(self.repository.hashes(readable))

    @cached_property
    def attributes(self) -> filters.Attributes:
        if self.folder:
            return None
        return {path: entry for path, entry in self.entries.items() if filters.is_attributes(path)}

    @cached_property
    def filtered(self) -> dict[str, str]:
        """The filter of each file whose blob is not what a checkout shows, as under git-crypt."""
        defined = filters.defined(self.repository) if self.repository else None
        if not (self.repository and defined):
            return {}
        named = filters.names(self.repository, self.attributes, self.entries)
        return {path: name for path, name in named.items() if name in defined}

    def read_blob(self, path: str, id: str, limit: int) -> bytes:
        """A version of a file, as a checkout would show it."""
        assert self.repository
        if path not in self.filtered:
            return self.repository.blob(id, limit, path)
        with filters.checked_out(self.repository, self.attributes, path, id, self.filtered[path]) as file:
            return read_file(file, limit)

    def is_pending(self, path: str) -> bool:
        """Whether its content was laid over the tree, and has no blob yet."""
        return path in self._pending

    @property
    def unsure(self) -> set[str]:
        return self.repository.unsure if self.repository else set()

    def read(self, path: str, limit: int = limits.SOURCE_BYTES) -> bytes:
        """The file's content. Links are never followed, and LFS content comes from the local store only."""
        try:
            data = self._content(path, limit)
        except Unreadable:  # a fetch or a change of permissions may mend that
            self.unsure.add(self.id(path))
            raise
        if self._is_fresh(path) and blob_id(data) != self.id(path):  # saved again since it was listed
            self.unsure.add(self.id(path))
        return data

    def _is_fresh(self, path: str) -> bool:
        with suppress(OSError):
            status = os.lstat(os.path.join(self.folder, native(path))) if self.folder else None
            return status is not None and max(status.st_mtime, status.st_ctime) > self._taken - _CLOCK_SLACK
        return False

    def _content(self, path: str, limit: int) -> bytes:
        if path in self._inner:
            inner, name = self._inner[path]
            return inner.read(name, limit)
        if self.entries[path].mode == SYMLINK:
            raise Unreadable("it is a symbolic link, and links are never followed")
        data = self._bytes(path, limit)
        pointer = _LFS_POINTER.match(data) if len(data) < 1024 else None
        return self._lfs_content(pointer[1].decode(), limit) if pointer else data

    def overlaid(self, files: Mapping[str, bytes | None], moves: Mapping[str, str]) -> "Snapshot":
        """With edits laid over it. None deletes a file, and `moves` gives a new path the blob of an old one."""
        result = Snapshot(
            self.entries | {new: self.entries[old] for new, old in moves.items()}, self.repository, self.folder
        )
        result._inner, result.hashed, result._taken = dict(self._inner), dict(self.hashed), self._taken
        result._pending = self._pending | {
            new: self._pending[old] for new, old in moves.items() if old in self._pending
        }
        result.attributes = self.attributes  # git cannot read those that have no blob yet
        refiltered = {
            new: self.read(old) for new, old in moves.items() if old in self.filtered or new in result.filtered
        }
        vars(result).pop("filtered", None)
        for path, data in {**refiltered, **files}.items():
            result.hashed.pop(path, None)
            result._pending.pop(path, None)
            mode = result.entries.pop(path, Entry(REGULAR, "")).mode
            if data is not None:
                result.entries[path], result._pending[path] = (
                    Entry(REGULAR if mode == SYMLINK else mode, blob_id(data)),
                    data,
                )
        return result

    def open_submodules(self, paths: Iterable[str]) -> None:
        """Replace each of these submodules by its files, where it is checked out."""
        for path in list(paths):
            repository = self.repository.submodule(path) if self.repository else None
            commit = self.entries[path].id
            if repository is None or not (self.folder or repository.commit_id(commit)):
                continue
            inner = work_tree(repository) if self.folder else at_commit(repository, commit)
            inner.open_submodules(name for name, entry in inner.entries.items() if entry.mode == SUBMODULE)
            del self.entries[path]
            for name, entry in inner.entries.items():
                self.entries[f"{path}/{name}"] = entry
                self._inner[f"{path}/{name}"] = inner, name

    def _bytes(self, path: str, limit: int) -> bytes:
        entry = self.entries[path]
        if path in self._pending:
            if len(self._pending[path]) > limit:
                raise too_large(limit)
            return self._pending[path]
        file = os.path.join(self.folder, native(path)) if self.folder else None
        if file and (not entry.id or os.path.lexists(file)):
            return read_file(file, limit)
        return self.read_blob(path, entry.id, limit)

    def _lfs_content(self, digest: str, limit: int) -> bytes:
        stored = self.repository.lfs_object(digest) if self.repository else None
        if stored and stored.is_file() and hashlib.sha256(data := read_file(stored, limit)).hexdigest() == digest:
            return data
        raise LfsPointer("it is a Git LFS pointer whose content is not in this clone (run `git lfs fetch`)")


def blob_id(data: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def native(path: str) -> str:
    """Git's names are UTF-8 whatever the locale."""
    return os.fsdecode(path.encode("utf-8", "surrogateescape"))


def read_file(path: Path | str, limit: int) -> bytes:
    try:
        status = os.lstat(path)
        if stat.S_ISLNK(status.st_mode):
            return os.fsencode(os.readlink(path))
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("it is not a regular file")
        if status.st_size > limit:
            raise too_large(limit)
        with open(path, "rb", buffering=0) as file:
            return file.readall()
    except OSError as error:
        raise Unreadable(f"it cannot be opened ({error.strerror})") from error


def _can_be_hashed(file: Path) -> bool:
    """Git would follow a link, and give up on all files for one that it cannot open."""
    with suppress(OSError):
        status = file.lstat()
        return stat.S_ISREG(status.st_mode) and status.st_size <= limits.SOURCE_BYTES and os.access(file, os.R_OK)
    return False


def _on_disk(folder: Path, path: str) -> Entry | None:
    file = folder / native(path)
    try:
        mode = file.lstat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return Entry(REGULAR, "")  # reading it will name the cause
    if stat.S_ISDIR(mode):
        return Entry(SUBMODULE, "") if (file / ".git").exists() else None
    return Entry(SYMLINK if stat.S_ISLNK(mode) else REGULAR, "")


def at_commit(repository: Repository, commit: str | None) -> Snapshot:
    """With no commit, the empty tree."""
    return Snapshot(repository.tree(commit) if commit else {}, repository)


def index(repository: Repository) -> Snapshot:
    entries = {}
    for path, entry, tag in repository.index():
        if tag in "Mm":
            raise CannotCheck(f"{path} has an unresolved merge conflict: resolve it and `git add` it")
        entries[path] = entry
    if any(entry.id in _EMPTY_BLOBS for entry in entries.values()):
        for path in repository.differing("--diff-filter=A"):  # `git add -N`: listed, but never committed
            entries.pop(path, None)
    return Snapshot(entries, repository)


def before_index(repository: Repository, staged: Snapshot, commit: str | None) -> Snapshot:
    """The same as `at_commit`, but quicker where the commit has most files as the index has them."""
    if commit is None:
        return at_commit(repository, None)
    entries = dict(staged.entries)
    for edit in repository.staged_edits(commit):
        if edit.before:
            entries[edit.path] = edit.before
        else:
            entries.pop(edit.path, None)
    return Snapshot(entries, repository)


def _folders_behind_links(top: Path, paths: set[str]) -> set[str]:
    folders = {path.rpartition("/")[0] for path in paths}
    return {folder for folder in folders if (top / native(folder)).resolve() != top / native(folder)}


def work_tree(repository: Repository) -> Snapshot:
    """Tracked and untracked files, but not ignored ones."""
    entries, doubtful = {}, set(repository.differing())
    indexed, untracked = repository.index_and_untracked()
    doubtful.update(path.rstrip("/") for path in untracked)
    for path, entry, tag in indexed:
        entries[path] = entry
        if tag != "H" and (tag not in "Ss" or os.path.lexists(repository.top / native(path))):
            doubtful.add(path)
    behind_link = _folders_behind_links(repository.top, doubtful)
    for path in doubtful:
        found = None if path.rpartition("/")[0] in behind_link else _on_disk(repository.top, path)
        if found:
            entries[path] = found
        else:
            entries.pop(path, None)
    return Snapshot(entries, repository, repository.top)


def plain_folder(folder: Path) -> Snapshot:
    """A wiki outside git."""
    entries, pending = {}, [""]
    while pending:
        prefix = pending.pop()
        try:
            children = list(os.scandir(folder / native(prefix)))
        except OSError as error:
            raise CannotCheck(f"cannot list {folder / prefix}: {error.strerror}") from error
        for child in children:
            path = prefix + os.fsencode(child.name).decode("utf-8", "surrogateescape")
            if not child.is_dir(follow_symlinks=False):
                entries[path] = Entry(SYMLINK if child.is_symlink() else REGULAR, "")
            elif child.name != ".git":
                pending.append(f"{path}/")
    return Snapshot(entries, folder=folder)
