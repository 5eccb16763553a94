"""One transaction: lay edits over HEAD, ask the gate, and land them as one commit or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from verifier import limits
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.landing import checkout, commit, recovery
from verifier.edits.landing.hooks import Hooks
from verifier.edits.landing.lock import writers_lock
from verifier.edits.upkeep.maps import refresh_maps
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.opening import Opened, locate
from verifier.gate.report import Report
from verifier.gate.sides import Sides
from verifier.gate.verdict import judge
from verifier.store import snapshot
from verifier.store.git import Repository
from verifier.store.journal import Journal, read_journal
from verifier.store.snapshot import Snapshot
from verifier.wiki.change import Change, Step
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


@dataclass
class Desk:
    """A repository's wiki, ready to be read and written."""

    repository: Repository
    sides: Sides
    notes: list[str] = field(default_factory=list)  # of recovery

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

    def write(
        self, operation: Operation, dry_run: bool = False, no_commit: bool = False, may_be_empty: bool = False
    ) -> Outcome:
        hooks = Hooks(self.repository)
        with writers_lock(self.repository):
            self.notes += recovery.recover(self.repository)
            commit.refuse_if_busy(self.repository)
            attempts = (self._attempt(operation, hooks, dry_run, no_commit, may_be_empty) for _ in range(_ATTEMPTS))
            outcome = next(filter(None, attempts), None)
        if outcome is None:
            raise CannotCheck(f"the branch moved {_ATTEMPTS} times while this write was being prepared: try again")
        said = hooks.after_commit() if outcome.commit else ""
        return replace(outcome, notes=(*outcome.notes, said)) if said else outcome

    def _attempt(
        self, operation: Operation, hooks: Hooks, dry_run: bool, no_commit: bool, may_be_empty: bool
    ) -> Outcome | None:
        """None when the race was lost."""
        repository = self.repository
        ref = repository.ask("symbolic-ref", "--quiet", "HEAD") or "HEAD"
        old, draft = self.at_head(may_be_empty)
        outcome = Outcome(draft, operation(draft))
        if not draft.changed:
            return outcome
        refresh_maps(draft)
        outcome = replace(outcome, report=self.judged(draft))
        try:
            commit.refuse_if_dirty(repository, draft, draft.changed)
        except CannotCheck:
            if repository.commit_id("HEAD") != old:
                return None
            raise
        if dry_run or outcome.verdict == "reject":
            return outcome
        entries = commit.store(repository, draft)
        null = "0" * len(old or next(entry.id for entry in entries.values() if entry))
        if no_commit:
            checkout.write_files(repository, entries, null)
            return replace(outcome, is_written=True)
        index = commit.private_index(repository, old, entries, null)
        ours = commit.write_tree(repository, index)
        message = hooks.before_commit(index, f"{outcome.intent.message}\n")
        if (tree := commit.write_tree(repository, index)) != ours:  # a hook reformatted something, which is judged too
            for path, entry in recovery.changes_between(repository, ours, tree)[1].items():
                draft.put(path, repository.blob(entry.id, limits.SOURCE_BYTES) if entry else None)
            if (outcome := replace(outcome, report=self.judged(draft))).verdict == "reject":
                return outcome
        if repository.commit_id("HEAD") != old or (repository.ask("symbolic-ref", "--quiet", "HEAD") or "HEAD") != ref:
            return None
        commit.refuse_if_dirty(repository, draft, draft.changed)
        journal = Journal(
            ref, old, commit.commit_tree(repository, tree, old, message), commit.handed_over(repository, draft)
        )
        if not commit.compare_and_set(repository, journal, message.partition("\n")[0]):
            return None
        kept = recovery.bring_into_step(repository, journal)
        return replace(outcome, commit=journal.new, is_written=True, notes=tuple(map(recovery.kept_note, kept)))


@contextmanager
def open_desk(call: Call) -> Iterator[Desk]:
    """An interrupted write is finished before anything else."""
    with locate(call) as (repository, _, sides):
        if repository is None or repository.bare:
            raise CannotCheck("this is not a git work tree: run `wiki init`, or change to the wiki's folder")
        desk = Desk(repository, sides)
        if read_journal(repository):
            with writers_lock(repository):
                desk.notes += recovery.recover(repository)
        yield desk
