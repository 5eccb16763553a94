"""What the commands that write have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.diff.change import Change
from verifier.edits.fix.fix import save
from verifier.edits.keeping import refuse_unless_kept
from verifier.edits.transaction import Operation, Outcome, check_draft, draft_at_head, draft_of, open_for_writing, write
from verifier.gate.call import Call
from verifier.gate.session import Session
from verifier.git import snapshot
from verifier.reports import text
from verifier.reports.inert import for_log
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import join
from verifier.wiki.overrides import override_paths


@contextmanager
def writing_session(call: Call, is_question: bool = False) -> Iterator[Session]:
    with open_for_writing(call, is_question) as session:
        try:
            yield session
        finally:
            sys.stderr.write(for_log(lines(f"wiki: {note}" for note in session.notes)))


def _last_line(outcome: Outcome) -> str:
    changed = ", ".join(outcome.draft.changed)
    if outcome.commit:
        return f"Committed {outcome.commit[:10]}: {changed}"
    if outcome.is_written:
        return f"Wrote, without a commit: {changed}"
    return "Nothing was written." if changed else "Nothing to change."


def answer_of(outcome: Outcome, dry_run: bool) -> Answer:
    report, changed, is_rejected = outcome.report, outcome.draft.changed, outcome.verdict == "reject"
    data: dict[str, Any] = report.to_dict() if report else {"verdict": "commit", "findings": []}
    data |= {"commit": outcome.commit, "changed": changed, "written": outcome.is_written, "notes": [*outcome.notes]}
    data |= outcome.intent.data
    said = ""
    if dry_run:
        data["diff"] = outcome.draft.diff()
        said += f"{data['diff']}\n" if changed else ""
    if not is_rejected:
        said += lines(outcome.intent.notes)
    said += lines(outcome.notes)
    if report:
        said += text.render(report)
    return Answer(data, said + lines([_last_line(outcome)]), int(is_rejected))


def written(context: Context, operation: Operation) -> Answer:
    with writing_session(context.call) as session:
        return answer_of(write(session, operation, context.dry_run, context.no_commit), context.dry_run)


def has_uncommitted_edits(session: Session) -> bool:
    committed, on_disk = (
        draft_at_head(session, may_be_empty=True)[1].wiki,
        draft_of(session, snapshot.work_tree(session.clone)).wiki,
    )
    own = [*committed.own_paths(), *on_disk.own_paths(), join(on_disk.root, CONFIG)]
    own += (path for wiki in (committed, on_disk) for path in override_paths(wiki.snapshot, wiki.root))
    return bool(Change(committed, on_disk).differing(own))


def in_work_tree(session: Session, operation: Operation, dry_run: bool) -> Outcome:
    """For a write that belongs with edits that are not committed yet."""
    draft = draft_of(session, snapshot.work_tree(session.clone))
    intent = operation(draft)
    refuse_unless_kept(draft)
    draft.start_again(draft.base.as_stored(), dict(draft.files))  # any waiting entries go on waiting
    outcome = check_draft(session, draft, intent) if draft.changed else Outcome(draft, intent)
    if draft.changed and not dry_run and outcome.verdict != "reject":
        save(draft)
        return replace(outcome, is_written=True)
    return outcome
