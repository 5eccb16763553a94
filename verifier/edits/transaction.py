"""One transaction: lay edits over HEAD, ask the gate, and land them as one commit or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from verifier import limits
from verifier.diff.change import Change, Step
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.upkeep.maps import refresh_maps
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.opening import Opened, locate
from verifier.gate.report import Report
from verifier.gate.sides import Sides
from verifier.gate.verdict import judge
from verifier.git import checkout, commit, proof, recovery, snapshot, state
from verifier.git.hooks import Hooks
from verifier.git.journal import Journal, read_journal
from verifier.git.lock import writers_lock
from verifier.git.names import cannot_write, portability_warnings
from verifier.git.repository import SUBMODULE, SYMLINK, Entry, Repository
from verifier.git.snapshot import Snapshot
from verifier.text.controls import printable_line
from verifier.wiki.proposal import no_pages
from verifier.wiki.wiki import Wiki

_ATTEMPTS = 20

Operation = Callable[[Draft], Intent]


@dataclass(frozen=True)
class Outcome:
    draft: Draft
    intent: Intent
    report: Report | None = None  # None when there was nothing to change
    commit: str | None = None
    is_written: bool = False
    notes: tuple[str, ...] = ()

    @property
    def verdict(self) -> str:
        return self.report.verdict if self.report else "commit"


@dataclass(frozen=True)
class _Start:
    """Where an attempt began."""

    ref: str
    commit: str | None
    tree: dict[str, Entry]  # git's own: a snapshot has the files of some submodules in their place

    def null(self, entries: checkout.Entries) -> str:
        """The id of no object, as long as this repository's ids are."""
        return "0" * len(self.commit or next(entry.id for entry in entries.values() if entry))


def _store(repository: Repository, draft: Draft) -> dict[str, Entry | None]:
    """Write the draft's blobs. A file that the user handed over goes through git's filters, as `git add` would send it."""
    written = {path: data for path, data in draft.files.items() if data is not None and path not in draft.adopted}
    ids = commit.write_blobs(repository, written)
    ids |= {path: commit.write_filtered(repository, path, draft.read(path)) for path in draft.adopted}
    checked = draft.start.snapshot.overlaid(draft.files, draft.moves).entries
    entries: dict[str, Entry | None] = {path: checked.get(path) for path in draft.changed}
    return entries | {path: Entry(checked[path].mode, id) for path, id in ids.items() if path in draft.files}


@dataclass
class Desk:
    """A repository's wiki, ready to be read and written."""

    repository: Repository
    sides: Sides
    notes: list[str] = field(default_factory=list)  # of recovery
    journal: Journal | None = None  # of the last commit that was offered to the branch

    def _wiki(self, files: Snapshot) -> Wiki:
        return self.sides.wiki(files, self.sides.policy(files))

    def draft(self, files: Snapshot) -> Draft:
        return Draft(self._wiki(files), self._wiki, self.sides.call.actor)

    def at_head(self, may_be_empty: bool = False) -> tuple[str | None, Draft]:
        old = self.repository.commit_id("HEAD")
        draft = self.draft(snapshot.at_commit(self.repository, old))
        if not draft.wiki.layout.pages and not may_be_empty:
            raise CannotCheck(
                f"in the last commit, {no_pages(draft.wiki)}\nCommit the wiki first, or start one with `wiki init`"
            )
        return old, draft

    def judged(self, draft: Draft) -> Report:
        """Against the draft's own start, so that a write answers only for what it adds."""
        head, call = draft.wiki, replace(self.sides.call, since="HEAD")
        base = (
            self.sides.earlier_wiki(draft.start.snapshot, self.sides.policy(head.snapshot))
            if head.config != draft.start.config or head.root != draft.start.root
            else draft.start
        )
        actor = call.actor or (head.config.agent_of(*self.repository.author()) if head.config.agents else None)
        self.sides.shelf.policy = head.snapshot
        change = Change(base, head, lambda: [Step((Change(base, head),), actor, "this write")], bool(actor))
        for path in draft.changed:
            if draft.start.is_source(path) and path not in draft.moves.values():
                raise CannotCheck(f"{path} is a source, and sources never change: save the new version as a new file")
        return judge(Opened(change, (), True), call)

    def checked(self, draft: Draft, intent: Intent) -> Outcome:
        """The verdict on a draft that changes something, with any warning about the names that it adds."""
        added = [path for path in draft.changed if draft.exists(path) and path not in draft.start.snapshot]
        warnings = tuple(portability_warnings(added, draft.wiki.snapshot.entries))
        return Outcome(draft, intent, self.judged(draft), notes=warnings)

    def recover(self) -> None:
        if read_journal(self.repository):
            with writers_lock(self.repository):
                self.notes += recovery.recover(self.repository)

    def write(
        self, operation: Operation, dry_run: bool = False, no_commit: bool = False, may_be_empty: bool = False
    ) -> Outcome:
        hooks = Hooks(self.repository)
        with writers_lock(self.repository):
            self.notes += recovery.recover(self.repository)
            state.refuse_if_busy(self.repository)
            attempts = (self._attempt(operation, hooks, dry_run, no_commit, may_be_empty) for _ in range(_ATTEMPTS))
            try:
                outcome = next(filter(None, attempts), None)
            finally:
                checkout.clear_scratch(self.repository)
        if outcome is None:
            raise CannotCheck(f"the branch moved {_ATTEMPTS} times while this write was being prepared: try again")
        said = hooks.after_commit() if outcome.commit else ""
        return replace(outcome, notes=(*outcome.notes, *said.splitlines()))

    def _attempt(
        self, operation: Operation, hooks: Hooks, dry_run: bool, no_commit: bool, may_be_empty: bool
    ) -> Outcome | None:
        """None when the race was lost."""
        ref = state.current_ref(self.repository)
        old, draft = self.at_head(may_be_empty)
        start = _Start(ref, old, self.repository.tree(old) if old else {})
        intent = operation(draft)
        if not draft.changed:
            return Outcome(draft, intent)
        refresh_maps(draft)
        outcome = self.checked(draft, intent)
        if not self._still_fits(start, draft):
            return None
        if dry_run or outcome.verdict == "reject":
            return outcome
        entries = _store(self.repository, draft)
        index = commit.private_index(self.repository, old, entries, start.null(entries))
        tree = commit.write_tree(self.repository, index)
        proof.refuse_unless_exact(self.repository, tree, start.tree, entries)
        if no_commit:
            checkout.write_files(self.repository, entries, start.null(entries))
            return replace(outcome, is_written=True)
        message = hooks.before_commit(index, intent.message)
        if (amended := commit.write_tree(self.repository, index)) != tree:
            outcome = self._with_hooks_edits(outcome, tree, amended)
        return outcome if outcome.verdict == "reject" else self._land(start, outcome, amended, message)

    def _has_moved(self, start: _Start) -> bool:
        return (state.current_ref(self.repository), self.repository.commit_id("HEAD")) != (start.ref, start.commit)

    def _still_fits(self, start: _Start, draft: Draft) -> bool:
        """False when what is in the way may be the work of a rival who has committed since."""
        written = [path for path in draft.changed if draft.exists(path)]
        removed = [path for path in draft.changed if not draft.exists(path)]
        try:
            proof.refuse_unless_it_fits(self.repository, start.tree, written, removed, draft.adopted)
        except CannotCheck:
            if self._has_moved(start):
                return False
            raise
        return True

    def _with_hooks_edits(self, outcome: Outcome, ours: str, amended: str) -> Outcome:
        """What a hook reformats is checked too. A draft holds plain files only."""
        for path, entry in recovery.changes_between(self.repository, ours, amended)[1].items():
            if entry and entry.mode in (SYMLINK, SUBMODULE):
                raise cannot_write(path, "a commit hook made it a link or a submodule. Commit that with git itself")
            outcome.draft.put(path, self.repository.blob(entry.id, limits.SOURCE_BYTES) if entry else None)
        return self.checked(outcome.draft, outcome.intent)

    def _land(self, start: _Start, outcome: Outcome, tree: str, message: str) -> Outcome | None:
        repository, draft = self.repository, outcome.draft
        checkout.rehearse(repository, recovery.changes_between(repository, start.commit, tree)[1], "0" * len(tree))
        if self._has_moved(start) or not self._still_fits(start, draft):
            return None
        new = commit.commit_tree(repository, tree, start.commit, message)
        self.journal = Journal(start.ref, start.commit, new, commit.handed_over(repository, draft.adopted))
        if not commit.compare_and_set(repository, self.journal, printable_line(message.partition("\n")[0])):
            return None
        kept = recovery.bring_into_step(repository, self.journal)
        return replace(outcome, commit=new, is_written=True, notes=(*outcome.notes, *map(recovery.kept_note, kept)))


@contextmanager
def _desk(call: Call) -> Iterator[Desk]:
    with locate(call) as (repository, _, sides):
        if repository is None or repository.bare:
            raise CannotCheck("this is not a git work tree: run `wiki init`, or change to the wiki's folder")
        yield Desk(repository, sides)


@contextmanager
def open_desk(call: Call, is_question: bool = False) -> Iterator[Desk]:
    """An interrupted write is finished before anything else. If it cannot be, a question is still answered."""
    desk = None
    try:
        with _desk(call) as desk:
            try:
                desk.recover()
            except (CannotCheck, OSError) as error:
                if not is_question:
                    raise
                desk.notes.append(f"{error}. Until then, an answer may lack that write")
            yield desk
    except (Exception, KeyboardInterrupt) as error:
        if desk and desk.journal and desk.journal.has_landed(desk.repository):
            raise recovery.failed_after_landing(desk.repository, desk.journal, error) from error
        raise
