"""Finish a write: after its commit has landed, and after a writer was killed."""

from contextlib import suppress

from verifier.edits.landing import checkout
from verifier.store.git import REGULAR, Entry, Repository
from verifier.store.journal import Journal, clear_journal, read_journal


def _release_own_ref_locks(repository: Repository, journal: Journal) -> None:
    """A ref's lock holds the commit that it is about to get. Git locks HEAD in the same step, and leaves that empty."""
    lock, head_lock = (
        repository.top / repository.run("rev-parse", "--git-path", f"{ref}.lock").rstrip("\n")
        for ref in (journal.ref, "HEAD")
    )
    with suppress(FileNotFoundError):
        if lock.read_text("utf-8", "replace").strip() == journal.new:
            if head_lock.exists() and not head_lock.stat().st_size:
                head_lock.unlink()
            lock.unlink()


def changes_between(
    repository: Repository, old: str | None, new: str
) -> tuple[dict[str, Entry | None], dict[str, Entry | None]]:
    before, after = repository.tree(old) if old else {}, repository.tree(new)
    paths = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return {path: before.get(path) for path in paths}, {path: after.get(path) for path in paths}


def bring_into_step(repository: Repository, journal: Journal) -> list[str]:
    """Update the files and index entries that still are as they were. Returns those that someone has edited since."""
    old, _ = changes_between(repository, journal.old, journal.new)
    tip, null = repository.tree("HEAD"), "0" * len(journal.new)
    new = {path: tip.get(path) for path in old}
    adopted = {path: Entry(REGULAR, blob) for path, blob in journal.adopted.items()}
    is_new = checkout.holds(repository, new)
    is_old = checkout.holds(repository, {path: adopted.get(path) or old[path] for path in old if not is_new[path]})
    checkout.write_files(repository, {path: new[path] for path in is_old if is_old[path]}, null)
    checkout.update_index(repository, old, new, adopted, null)
    clear_journal(repository)
    return [path for path in is_old if not is_old[path]]


def recover(repository: Repository) -> list[str]:
    """Call with the writers' lock held. Returns what a person should be told."""
    journal = read_journal(repository)
    if journal is None:
        return []
    _release_own_ref_locks(repository, journal)
    checkout.release_own_index_lock(repository)
    if not journal.has_landed(repository):
        clear_journal(repository)
        return ["an interrupted write had not landed here, and changed nothing"]
    kept = bring_into_step(repository, journal)
    return [f"brought the work tree into step with the interrupted commit {journal.new[:10]}", *map(kept_note, kept)]


def kept_note(path: str) -> str:
    return f"{path} was edited meanwhile and is left as it is: compare it with `git diff -- {path}`"
