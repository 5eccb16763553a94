"""`wiki changes`: what the wiki came to believe since a commit or a day."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from typing import Annotated, Any

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import is_interrupted, recovered, with_unreadable
from verifier.commands.context import Context
from verifier.commands.rows import Flag, command
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.gate.opening import open_change, open_session
from verifier.gate.review.build import review
from verifier.gate.review.model import CHANGES, Review
from verifier.gate.verdict import check
from verifier.text.dates import day_of

Row = dict[str, Any]


def _base(call: Call, since: str) -> str:
    """A day's own commits count as changes."""
    with open_session(call) as session:
        repository = session.repository
        if repository is None:
            raise CannotCheck(f"{session.top} is not in a git repository, so it has no history")
        if commit := repository.commit_id(since):
            return commit
        if not (day := day_of(since)):
            raise CannotCheck(f'--since "{since}" is neither a commit in this clone nor a date such as 2026-04-01')
        eve = max(date.fromisoformat(day), date(1971, 1, 1)) - timedelta(days=1)
        if (commit := repository.commit_on(eve.isoformat())) is None and repository.is_shallow():
            raise CannotCheck(f"this clone is too shallow to reach {day}: run `git fetch --unshallow`")
        return commit or EMPTY


def _call(context: Context, since: str) -> Call:
    """While the work tree lags behind a write that has landed, the answer is for the last commit."""
    call = recovered(context.call)
    return replace(call, since=_base(call, since), head="HEAD" if is_interrupted(call) else None)


def _files(change: Change) -> dict[str, list[str]]:
    return {
        "pages_added": [page.path for page in change.written if change.earlier(page.path) is None],
        "pages_changed": [new.path for _, new in change.edited if new],
        "pages_removed": [old.path for old, new in change.edited if new is None],
        "sources_added": diff_of(change).sources.added,
    }


def _claims(found: Review) -> Iterator[Row]:
    for kind in CHANGES:
        for claim in found.changed(kind):
            yield {
                "change": kind,
                "path": claim.place.path,
                "line": claim.place.line,
                "text": claim.text.text,
                "was": claim.was and claim.was.text,
                "note": claim.note or None,
                "evidence": [
                    {"quote": e.quote.text or None, "source": e.source, "place": e.where or None, "status": e.status}
                    for e in claim.evidence
                ],
            }


def _beliefs(found: Review) -> dict[str, list[Row]]:
    disputes = [
        {"change": d.event, "path": d.place.path, "line": d.place.line, "title": d.title}
        for d in found.disputes
        if d.event
    ]
    records = [
        {"id": r.record, "path": r.place.path, "superseded_by": [p.path for p in r.successors]} for r in found.records
    ]
    return {"claims": list(_claims(found)), "disputes": disputes, "records": records}


def _said(files: dict[str, list[str]], beliefs: dict[str, list[Row]]) -> Iterator[str]:
    for key, paths in files.items():
        yield from (f"{key.replace('s_', ' ')}: {path}" for path in paths)
    for claim in beliefs["claims"]:
        yield f"claim {claim['change']}: {claim['path']}:{claim['line']}: {claim['text']}"
        if claim["was"]:
            note = f" ({claim['note']})" if claim["note"] else ""
            yield f"  was: {claim['was']}{note}"
    for dispute in beliefs["disputes"]:
        yield f"dispute {dispute['change']}: {dispute['path']}:{dispute['line']}: {dispute['title']}"
    for record in beliefs["records"]:
        yield f"record superseded: {record['id']}, by {', '.join(record['superseded_by'])}"


@command()
def changes(context: Context, since: Annotated[str, Flag("REF|DATE")]) -> Answer:
    call = _call(context, since)
    with open_change(call) as (session, change):
        found, files = review(session, change, check(session, change), most_passages=0), _files(change)
    beliefs = _beliefs(found)
    said = lines(_said(files, beliefs)) or lines([f"No changes since {since}."])
    return with_unreadable(Answer({"since": found.base_commit or None, **files, **beliefs}, said), change.head)
