"""Finish a write: after its commit has landed, and after a writer was killed."""

from verifier.errors import CannotCheck
from verifier.git import checkout, ref_locks
from verifier.git.journal import Journal, clear_journal, read_journal
from verifier.git.repository import REGULAR, Entry, Repository
from verifier.git.saving import remove_partial_files
from verifier.git.snapshot import native
from verifier.text.controls import printable_line


def changes_between(
    repository: Repository, old: str | None, new: str
) -> tuple[dict[str, Entry | None], dict[str, Entry | None]]:
    before, after = repository.tree(old) if old else {}, repository.tree(new)
    paths = sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))
    return {path: before.get(path) for path in paths}, {path: after.get(path) for path in paths}


def _update_files(repository: Repository, was: checkout.Entries, new: checkout.Entries) -> list[str]:
    is_new = checkout.holds(repository, new)
    is_old = checkout.holds(repository, {path: entry for path, entry in was.items() if not is_new[path]})
    checkout.write_files(repository, {path: new[path] for path in is_old if is_old[path]})
    return [path for path in is_old if not is_old[path]]


def bring_into_step(repository: Repository, journal: Journal) -> list[str]:
    """Update the files and index entries that still are as they were. Returns those that someone has edited since."""
    old, _ = changes_between(repository, journal.old, journal.new)
    tip = repository.tree("HEAD")
    new = {path: tip.get(path) for path in old}
    adopted = {path: Entry(REGULAR, blob) for path, blob in journal.adopted.items()}
    for folder in {(repository.top / native(path)).parent for path in new}:
        remove_partial_files(folder)
    kept = _update_files(repository, {path: adopted.get(path, old[path]) for path in old}, new)
    checkout.update_index(repository, old, new, adopted)
    clear_journal(repository)
    return kept


def _cause(error: BaseException) -> str:
    if isinstance(error, OSError):
        return f"{error.filename or 'a file'} cannot be used: {error.strerror}"
    if isinstance(error, KeyboardInterrupt):
        return "the command was interrupted"
    return str(error) if isinstance(error, CannotCheck) else repr(error)


def failed_after_commit(repository: Repository, journal: Journal, error: BaseException) -> CannotCheck:
    """Whoever reads this must neither repeat the write nor commit over it."""
    landed, cause = f"commit {journal.new[:10]} has landed, so do not repeat the write", printable_line(_cause(error))
    if read_journal(repository) is None:
        return CannotCheck(f"{landed}. The work tree has it too, but then this failed: {cause}")
    return CannotCheck(
        f"{landed}. The work tree is not up to date with it: {cause}. "
        "Mend that, and run `wiki recover` before you commit anything"
    )


def recover(repository: Repository) -> list[str]:
    """Call with the writers' lock held. Returns what a person should be told."""
    journal = read_journal(repository)
    if journal is None:
        return []
    ref_locks.release_own(repository, journal)
    checkout.clear_scratch(repository)
    if not journal.has_landed(repository):
        clear_journal(repository)
        return ["an interrupted write had not landed here, and changed nothing"]
    try:
        kept = bring_into_step(repository, journal)
    except (CannotCheck, OSError) as error:
        raise failed_after_commit(repository, journal, error) from error
    finally:
        checkout.clear_scratch(repository)
    return [f"brought the work tree into step with the interrupted commit {journal.new[:10]}", *map(kept_note, kept)]


def kept_note(path: str) -> str:
    return f"{path} was edited meanwhile and is left as it is: compare it with `git diff -- {path}`"
