"""What the commands that write have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.diff.change import Change
from verifier.edits.fixes.fix import save
from verifier.edits.transaction import Desk, Operation, Outcome, open_desk
from verifier.gate.call import Call
from verifier.git import snapshot
from verifier.reports import text
from verifier.reports.inert import for_log
from verifier.wiki.config import CONFIG, OVERRIDES
from verifier.wiki.layout import join


@contextmanager
def desk_for(call: Call, is_question: bool = False) -> Iterator[Desk]:
    with open_desk(call, is_question) as desk:
        try:
            yield desk
        finally:
            sys.stderr.write(for_log(lines(f"wiki: {note}" for note in desk.notes)))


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
    with desk_for(context.call) as desk:
        return answer_of(desk.write(operation, context.dry_run, context.no_commit), context.dry_run)


def has_uncommitted_edits(desk: Desk) -> bool:
    committed, on_disk = desk.at_head(may_be_empty=True)[1].wiki, desk.draft(snapshot.work_tree(desk.repository)).wiki
    own = [*committed.own_paths(), *on_disk.own_paths(), join(on_disk.root, OVERRIDES), join(on_disk.root, CONFIG)]
    return bool(Change(committed, on_disk).differing(own))


def in_work_tree(desk: Desk, operation: Operation, dry_run: bool) -> Outcome:
    """For a write that belongs with edits that are not committed yet."""
    draft = desk.draft(snapshot.work_tree(desk.repository))
    intent = operation(draft)
    outcome = desk.checked(draft, intent) if draft.changed else Outcome(draft, intent)
    if draft.changed and not dry_run and outcome.verdict != "reject":
        save(draft)
        return replace(outcome, is_written=True)
    return outcome
