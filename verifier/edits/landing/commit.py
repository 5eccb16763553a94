"""From a draft to a commit on the branch."""

import tempfile
from pathlib import Path

from verifier.edits.draft import Draft
from verifier.edits.landing import checkout
from verifier.errors import CannotCheck
from verifier.git.journal import Journal, clear_journal, state_folder
from verifier.git.repository import Entry, Repository
from verifier.git.snapshot import native


def _write_blobs(repository: Repository, files: dict[str, bytes]) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(files.values()):
            Path(folder, str(number)).write_bytes(data)
        names = "".join(f"{Path(folder, str(number)).as_posix()}\n" for number in range(len(files)))
        ids = repository.run("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=names.encode()).split()
    return dict(zip(files, ids, strict=True))


def store(repository: Repository, draft: Draft) -> dict[str, Entry | None]:
    """Write the draft's blobs. A file that the user handed over goes through git's filters, as `git add` would send it."""
    written = {path: data for path, data in draft.files.items() if data is not None and path not in draft.adopted}
    ids = _write_blobs(repository, written)
    ids |= {path: _filtered(repository, path, draft.read(path)) for path in draft.adopted}
    checked = draft.start.snapshot.overlaid(draft.files, draft.moves).entries
    entries: dict[str, Entry | None] = {path: checked.get(path) for path in draft.changed}
    return entries | {path: Entry(checked[path].mode, id) for path, id in ids.items() if path in draft.files}


def _filtered(repository: Repository, path: str, data: bytes) -> str:
    return repository.run("hash-object", "-w", "--stdin", f"--path={path}", stdin=data).strip()


def handed_over(repository: Repository, draft: Draft) -> dict[str, str]:
    """The blob that each untracked file has on the disk."""
    return {path: _filtered(repository, path, (repository.top / native(path)).read_bytes()) for path in draft.adopted}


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
