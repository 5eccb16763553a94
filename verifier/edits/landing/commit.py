"""From a draft to a commit on the branch."""

import tempfile
from pathlib import Path

from verifier.edits.draft import Draft
from verifier.edits.landing import checkout
from verifier.errors import CannotCheck
from verifier.store.git import REGULAR, Entry, Repository
from verifier.store.journal import Journal, clear_journal, state_folder
from verifier.store.snapshot import native

_IN_PROGRESS = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}


def refuse_if_busy(repository: Repository) -> None:
    for name, work in _IN_PROGRESS.items():
        if (repository.git_dir / name).exists():
            raise CannotCheck(f"a {work} is in progress: finish or abort it first")


def store(repository: Repository, draft: Draft) -> dict[str, Entry | None]:
    """Write the draft's blobs. A file that the user handed over goes through git's filters, as `git add` would send it."""
    entries: dict[str, Entry | None] = {new: draft.start.snapshot.entries[old] for new, old in draft.moves.items()}
    written = {path: data for path, data in draft.files.items() if data is not None and path not in draft.adopted}
    with tempfile.TemporaryDirectory() as folder:
        for number, data in enumerate(written.values()):
            Path(folder, str(number)).write_bytes(data)
        names = "".join(f"{Path(folder, str(number)).as_posix()}\n" for number in range(len(written)))
        ids = dict(
            zip(
                written,
                repository.run("hash-object", "-w", "--no-filters", "--stdin-paths", stdin=names.encode()).split(),
                strict=True,
            )
        )
    ids |= {path: _filtered(repository, path, draft.read(path)) for path in draft.adopted}
    modes = draft.start.snapshot.entries
    return entries | {
        path: Entry(modes[path].mode if path in modes else REGULAR, ids[path]) if path in ids else None
        for path in draft.files
    }


def _filtered(repository: Repository, path: str, data: bytes) -> str:
    return repository.run("hash-object", "-w", "--stdin", f"--path={path}", stdin=data).strip()


def handed_over(repository: Repository, draft: Draft) -> dict[str, str]:
    """The blob that each untracked file has on the disk."""
    return {path: _filtered(repository, path, (repository.top / native(path)).read_bytes()) for path in draft.adopted}


def refuse_if_dirty(repository: Repository, draft: Draft, paths: list[str]) -> None:
    """An ignored or untracked file in the way counts as an uncommitted edit."""
    committed = {path: draft.start.snapshot.entries.get(path) for path in paths if path not in draft.adopted}
    for path in committed:
        folder = (repository.top / native(path)).parent
        if folder.resolve() != folder:
            raise CannotCheck(f"{path} lies behind a symbolic link, and links are never followed")
    staged = {path: entry for path, entry, _ in repository.index() if path in committed}
    is_clean = checkout.holds(repository, committed)
    if dirty := [path for path, entry in committed.items() if not is_clean[path] or staged.get(path) != entry]:
        raise CannotCheck(
            f"this write would change {', '.join(dirty)}, which has uncommitted edits: commit or stash them first"
        )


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
