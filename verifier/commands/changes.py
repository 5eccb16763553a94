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
from verifier.diff.files import moved_sources
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.gate.edited import CHANGES, removed_pages
from verifier.gate.opening import open_change, open_session
from verifier.gate.review.build import review
from verifier.gate.review.model import Review, ReviewedStatement, ShownQuote
from verifier.gate.verdict import check
from verifier.reports.explanation import LEFT_OUT
from verifier.reports.summary import withheld_note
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
        "pages_removed": removed_pages(change),
        "sources_added": diff_of(change).sources.added,
    }


def _renames(change: Change) -> dict[str, list[Row]]:
    moves = {"pages_renamed": change.moved, "sources_renamed": moved_sources(change)}
    return {key: [{"from": old, "to": new} for old, new in sorted(moved.items())] for key, moved in moves.items()}


def _evidence(one: ShownQuote) -> Row:
    return {"quote": one.quote.text or None, "source": one.source, "place": one.where or None, "status": one.status}


def _row(shown: ReviewedStatement) -> Row:
    return {
        "change": shown.change,
        "path": shown.place.path,
        "line": shown.place.line,
        "text": shown.text.text,
        "was": shown.was and shown.was.text,
        "note": shown.note or None,
        "checked": shown.extent or None,
        "evidence": list(map(_evidence, shown.evidence)),
        "dropped": list(map(_evidence, shown.dropped)),
    }


def _statements(found: Review) -> dict[str, list[Row]]:
    """The claims, the statements that cite nothing, and the text that asserts nothing."""
    changed = [shown for kind in CHANGES for shown in found.changed(kind) if not shown.is_withheld]
    return {
        "claims": [_row(shown) for shown in changed if shown.is_cited],
        "statements": [_row(shown) for shown in changed if not shown.is_cited],
        "other_text": [_row(shown) for shown in found.asides if not shown.is_withheld],
    }


def _beliefs(found: Review) -> dict[str, list[Row]]:
    disputes = [
        {"change": d.event, "path": d.place.path, "line": d.place.line, "title": d.title}
        for d in found.disputes
        if d.event
    ]
    records = [
        {
            "id": record.record,
            "path": record.place.path,
            "superseded_by": [place.path for place in record.superseded.successors],
            "since": record.superseded.since or None,
        }
        for record in found.records
    ]
    details = [
        {
            "change": detail.change,
            "path": detail.place.path,
            "line": detail.place.line,
            "name": detail.name,
            "text": detail.text.text,
            "was": detail.was and detail.was.text,
        }
        for detail in found.details
    ]
    return {**_statements(found), "details": details, "disputes": disputes, "records": records}


def _files_said(files: dict[str, list[str]], renames: dict[str, list[Row]]) -> Iterator[str]:
    moves = {key: [f"{row['from']} to {row['to']}" for row in rows] for key, rows in renames.items()}
    for key, paths in (moves | files).items():
        yield from (f"{key.replace('s_', ' ')}: {path}" for path in paths)


def _said(beliefs: dict[str, list[Row]]) -> Iterator[str]:
    for key, noun in (("claims", "claim"), ("statements", "statement"), ("other_text", "text")):
        for row in beliefs[key]:
            checked = f" ({row['checked'].replace('-', ' ')})" if row["checked"] else ""
            yield f"{noun} {row['change']}: {row['path']}:{row['line']}: {row['text']}{checked}"
            if row["was"]:
                note = f" ({row['note']})" if row["note"] else ""
                yield f"  was: {row['was']}{note}"
            for one in row["dropped"]:
                yield f"  drops: {one['source']}" + (f' — "{one["quote"]}"' if one["quote"] else "")
    for row in beliefs["details"]:
        said = f"{row['name']}: {row['text']}" if row["name"] else LEFT_OUT
        yield f"detail {row['change']}: {row['path']}:{row['line']}: {said}"
        if row["was"]:
            yield f"  was: {row['was']}"
    for dispute in beliefs["disputes"]:
        yield f"dispute {dispute['change']}: {dispute['path']}:{dispute['line']}: {dispute['title']}"
    for record in beliefs["records"]:
        since = f", since {record['since']}" if record["since"] else ""
        yield f"record superseded: {record['id']}, by {', '.join(record['superseded_by'])}{since}"


@command()
def changes(context: Context, since: Annotated[str, Flag("REF|DATE")]) -> Answer:
    call = _call(context, since)
    with open_change(call) as (session, change):
        found = review(session, change, check(session, change), most_passages=0)
        files, renames = _files(change), _renames(change)
    beliefs = _beliefs(found)
    withheld = [withheld_note(found.withheld)] if found.withheld else []
    said = lines([*_files_said(files, renames), *_said(beliefs), *withheld]) or lines([f"No changes since {since}."])
    data = {"since": found.base_commit or None, **files, **renames, **beliefs, "withheld": found.withheld}
    return with_unreadable(Answer(data, said), change.head)
