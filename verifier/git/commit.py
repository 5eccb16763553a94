"""From files to a commit on the branch."""

import tempfile
from collections.abc import Collection, Iterable
from pathlib import Path

from verifier.errors import CannotCheck
from verifier.git import checkout, filters
from verifier.git.journal import Journal, clear_journal, state_folder
from verifier.git.names import cannot_write
from verifier.git.repository import Repository
from verifier.git.snapshot import Snapshot, native


def _write_blobs(repository: Repository, files: dict[str, bytes]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(folder, str(number)) for number in range(len(files))]
        for copy, data in zip(copies, files.values(), strict=True):
            copy.write_bytes(data)
        ids = repository.hashes([copy.as_posix() for copy in copies], "-w", "--no-filters")
    return dict(zip(files, ids.values(), strict=True))


def _refuse_unless_filters_run(
    snapshot: Snapshot, repository: Repository, named: dict[str, str], paths: list[str]
) -> None:
    """Git cleans by the attributes on the disk, and without a word skips a filter that it does not know."""
    committed = filters.names(repository, snapshot.attributes, paths) if named or snapshot.attributes else {}
    for path in paths:
        name = named.get(path)
        if name != committed.get(path):
            raise cannot_write(path, "an uncommitted edit of .gitattributes changes its filter. Commit that first")
        if name and name not in (filters.LFS, *filters.defined(repository)):
            raise cannot_write(
                path, f"it has the filter `{name}`, which this clone lacks. Set that up, as `git-crypt unlock` does"
            )


def store(checked: Snapshot, files: dict[str, bytes], moved: Iterable[str], adopted: Collection[str]) -> dict[str, str]:
    """The blob of each file of the tree that was `checked`. One that is moved keeps its blob, unless a filter applies.

    A file that has a filter, or that the user handed over, goes the way that `git add` would send it.
    """
    repository = checked.repository
    assert repository
    files = files | {path: checked.read(path) for path in moved if checked.is_pending(path)}
    named = filters.names(repository, None, files)
    _refuse_unless_filters_run(checked, repository, named, list(files))
    cleaned = {*named, *adopted}
    ids = _write_blobs(repository, {path: data for path, data in files.items() if path not in cleaned})
    return ids | {path: filters.write_cleaned(repository, path, files[path]) for path in files if path in cleaned}


def handed_over(repository: Repository, adopted: Iterable[str]) -> dict[str, str]:
    """The blob that each untracked file has on the disk."""
    return {
        path: filters.write_cleaned(repository, path, (repository.top / native(path)).read_bytes()) for path in adopted
    }


def private_index(repository: Repository, old: str | None, entries: checkout.Entries) -> Path:
    index = state_folder(repository) / "commit.index"
    checkout.clear(index)
    repository.run("read-tree", old or "--empty", env={"GIT_INDEX_FILE": str(index)})
    repository.set_entries(entries, {"GIT_INDEX_FILE": str(index)})
    return index


def write_tree(repository: Repository, index: Path) -> str:
    return repository.run("write-tree", env={"GIT_INDEX_FILE": str(index)}).strip()


def commit_tree(repository: Repository, tree: str, old: str | None, message: str) -> str:
    """`commit-tree` ignores `commit.gpgSign`, and must be told."""
    signing = ["-S"] if repository.ask("config", "--type=bool", "commit.gpgSign") == "true" else []
    return repository.run(
        "commit-tree", *signing, *(["-p", old] if old else []), tree, stdin=message.encode("utf-8", "replace")
    ).strip()


def compare_and_set(repository: Repository, journal: Journal, subject: str) -> bool:
    """False when someone else moved the branch first."""
    checkout.wait_for_index(repository)
    journal.save(repository)
    try:
        repository.run("update-ref", "-m", f"wiki: {subject}", journal.ref, journal.new, journal.old or "")
    except CannotCheck:
        now = repository.commit_id(journal.ref)
        if now != journal.new:
            clear_journal(repository)
        if now == journal.old:
            raise
        return now == journal.new
    return True
