"""From files to a commit on the branch."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from verifier.errors import CannotCheck
from verifier.git import checkout
from verifier.git.journal import Journal, clear_journal, state_folder
from verifier.git.repository import Repository
from verifier.git.snapshot import native


def write_blobs(repository: Repository, files: dict[str, bytes]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(files.values()):
            Path(folder, str(number)).write_bytes(data)
        names = "".join(f"{Path(folder, str(number)).as_posix()}\n" for number in range(len(files)))
        ids = repository.run("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=names.encode()).split()
    return dict(zip(files, ids, strict=True))


def write_filtered(repository: Repository, path: str, data: bytes) -> str:
    """Write a blob through git's filters, as `git add` would."""
    return repository.run("hash-object", "-w", "--stdin", f"--path={path}", stdin=data).strip()


def handed_over(repository: Repository, adopted: Iterable[str]) -> dict[str, str]:
    """The blob that each untracked file has on the disk."""
    return {path: write_filtered(repository, path, (repository.top / native(path)).read_bytes()) for path in adopted}


def private_index(repository: Repository, old: str | None, entries: checkout.Entries, null: str) -> Path:
    index = state_folder(repository) / "commit.index"
    checkout.clear(index)
    repository.run("read-tree", old or "--empty", env={"GIT_INDEX_FILE": str(index)})
    checkout.set_entries(repository, index, entries, null)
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
