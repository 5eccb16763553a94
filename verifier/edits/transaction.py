"""One transaction: lay edits over HEAD, ask the gate, and land them as one commit or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from verifier import limits
from verifier.diff.change import Change, Step
from verifier.edits.concealment import discreet, refuse_leaks
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.keeping import refuse_unless_kept
from verifier.edits.sync.maps import refresh_maps
from verifier.edits.waiting import store_lists
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.opening import open_session
from verifier.gate.report import Report
from verifier.gate.session import Session
from verifier.gate.verdict import check
from verifier.git import checkout, commit, proof, recovery, snapshot, state
from verifier.git.hooks import Hooks
from verifier.git.journal import Journal, read_journal
from verifier.git.lock import writers_lock
from verifier.git.names import cannot_write, portability_warnings
from verifier.git.repository import SUBMODULE, SYMLINK, Entry
from verifier.git.snapshot import Snapshot
from verifier.text.controls import printable_line
from verifier.wiki.layout import join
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


def _store(draft: Draft) -> dict[str, Entry | None]:
    """Write the draft's blobs."""
    checked = draft.start.snapshot.overlaid(draft.files, draft.moves)
    written = {path: data for path, data in draft.files.items() if data is not None}
    ids = commit.store(checked, written, draft.moves, draft.adopted)
    entries: dict[str, Entry | None] = {path: checked.entries.get(path) for path in draft.changed}
    return entries | {path: Entry(checked.entries[path].mode, id) for path, id in ids.items()}


def draft_of(session: Session, files: Snapshot) -> Draft:
    return Draft(session.wiki(files), session.wiki, session.call.actor)


def draft_at_head(session: Session, may_be_empty: bool = False) -> tuple[str | None, Draft]:
    old = session.clone.commit_id("HEAD")
    draft = draft_of(session, snapshot.at_commit(session.clone, old))
    if not draft.wiki.layout.pages and not may_be_empty:
        raise CannotCheck(
            f"in the last commit, {no_pages(draft.wiki)}\nCommit the wiki first, or start one with `wiki init`"
        )
    return old, draft


def _base_of(session: Session, draft: Draft) -> Wiki:
    """The draft's start, under the policy that the draft ends with."""
    start, head = draft.base, draft.wiki
    is_same = (head.root, head.config) == (start.root, start.config)
    if is_same and join(head.root, head.config.frontmatter_schema) not in draft.changed:
        return start
    return session.earlier_wiki(start.snapshot, session.policy(head.snapshot))


def report_on(session: Session, draft: Draft) -> Report:
    """Against the draft's own start, so that a write answers only for what it adds."""
    head, call = draft.wiki, replace(session.call, since="HEAD")
    base = _base_of(session, draft)
    actor = call.actor or (head.config.agent_of(*session.clone.author()) if head.config.agents else None)
    change = Change(base, head, lambda: [Step(lambda: [Change(base, head)], actor, "this write")], bool(actor))
    for path in draft.changed:
        if draft.start.is_source(path) and path not in (*draft.moves.values(), *draft.retracted):
            raise CannotCheck(f"{path} is a source, and sources never change: save the new version as a new file")
    return check(replace(session, call=call), change)


def check_draft(session: Session, draft: Draft, intent: Intent) -> Outcome:
    """The verdict on a draft that changes something, with any warning about the names that it adds."""
    added = [path for path in draft.changed if draft.exists(path) and path not in draft.start.snapshot]
    warnings = tuple(portability_warnings(added, draft.wiki.snapshot.entries))
    return Outcome(draft, intent, report_on(session, draft), notes=warnings)


def _recover(session: Session, is_question: bool) -> None:
    repository = session.clone
    try:
        if read_journal(repository):
            with writers_lock(repository):
                session.notes += recovery.recover(repository)
    except (CannotCheck, OSError) as error:
        if not is_question:
            raise
        session.notes.append(f"{error}. Until then, an answer may lack that write")


def write(
    session: Session, operation: Operation, dry_run: bool = False, no_commit: bool = False, may_be_empty: bool = False
) -> Outcome:
    hooks = Hooks(session.clone)
    with writers_lock(session.clone):
        session.notes += recovery.recover(session.clone)
        state.refuse_if_busy(session.clone)
        attempts = (_attempt(session, operation, hooks, dry_run, no_commit, may_be_empty) for _ in range(_ATTEMPTS))
        try:
            outcome = next(filter(None, attempts), None)
        finally:
            checkout.clear_scratch(session.clone)
    if outcome is None:
        raise CannotCheck(f"the branch moved {_ATTEMPTS} times while this write was being prepared: try again")
    said = hooks.after_commit() if outcome.commit else ""
    return replace(outcome, notes=(*outcome.notes, *said.splitlines()))


def _attempt(
    session: Session, operation: Operation, hooks: Hooks, dry_run: bool, no_commit: bool, may_be_empty: bool
) -> Outcome | None:
    """None when the race was lost."""
    ref = state.current_ref(session.clone)
    old, draft = draft_at_head(session, may_be_empty)
    start = _Start(ref, old, session.clone.tree(old) if old else {})
    intent = operation(draft)
    if draft.changed or draft.must_fold:
        refresh_maps(draft)
        refuse_unless_kept(draft)
        store_lists(draft)
    if not draft.changed:
        return Outcome(draft, intent)
    refuse_leaks(draft)
    outcome = check_draft(session, draft, intent)
    if not _still_fits(session, start, draft):
        return None
    if dry_run or outcome.verdict == "reject":
        return outcome
    entries = _store(draft)
    index = commit.private_index(session.clone, old, entries)
    tree = commit.write_tree(session.clone, index)
    proof.refuse_unless_exact(session.clone, tree, start.tree, entries)
    if no_commit:
        checkout.write_files(session.clone, entries)
        return replace(outcome, is_written=True)
    message = hooks.before_commit(index, discreet(draft, intent).message)
    amended = commit.write_tree(session.clone, index) if hooks.have_seen_index else tree
    if amended != tree:
        outcome = _with_hooks_edits(session, outcome, tree, amended)
    return outcome if outcome.verdict == "reject" else _land(session, start, outcome, amended, message)


def _has_moved(session: Session, start: _Start) -> bool:
    return (state.current_ref(session.clone), session.clone.commit_id("HEAD")) != (start.ref, start.commit)


def _still_fits(session: Session, start: _Start, draft: Draft) -> bool:
    """False when what is in the way may be the work of a rival who has committed since."""
    written = [path for path in draft.changed if draft.exists(path)]
    removed = [path for path in draft.changed if not draft.exists(path)]
    try:
        proof.refuse_unless_it_fits(session.clone, start.tree, written, removed, draft.adopted)
    except CannotCheck:
        if _has_moved(session, start):
            return False
        raise
    return True


def _with_hooks_edits(session: Session, outcome: Outcome, ours: str, amended: str) -> Outcome:
    """What a hook reformats is checked too. A draft holds plain files only."""
    files = snapshot.at_commit(session.clone, amended)
    for path, entry in recovery.changes_between(session.clone, ours, amended)[1].items():
        if entry and entry.mode in (SYMLINK, SUBMODULE):
            raise cannot_write(path, "a commit hook made it a link or a submodule. Commit that with git itself")
        outcome.draft.put(path, files.read_blob(path, entry.id, limits.SOURCE_BYTES) if entry else None)
    return check_draft(session, outcome.draft, outcome.intent)


def _land(session: Session, start: _Start, outcome: Outcome, tree: str, message: str) -> Outcome | None:
    repository, draft = session.clone, outcome.draft
    checkout.rehearse(repository, recovery.changes_between(repository, start.commit, tree)[1])
    if _has_moved(session, start) or not _still_fits(session, start, draft):
        return None
    new = commit.commit_tree(repository, tree, start.commit, message)
    session.journal = Journal(start.ref, start.commit, new, commit.handed_over(repository, draft.adopted))
    if not commit.compare_and_set(repository, session.journal, printable_line(message.partition("\n")[0])):
        return None
    kept = recovery.bring_into_step(repository, session.journal)
    return replace(outcome, commit=new, is_written=True, notes=(*outcome.notes, *map(recovery.kept_note, kept)))


@contextmanager
def open_for_writing(call: Call, is_question: bool = False) -> Iterator[Session]:
    """An interrupted write is finished before anything else. If it cannot be, a question is still answered."""
    session = None
    try:
        with open_session(call) as session:
            _recover(session, is_question)
            yield session
    except (Exception, KeyboardInterrupt) as error:
        if session and session.journal and session.journal.has_landed(session.clone):
            raise recovery.failed_after_commit(session.clone, session.journal, error) from error
        raise
