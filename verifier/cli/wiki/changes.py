"""`wiki changes`: what the wiki came to believe since a commit or a day."""

from dataclasses import replace
from datetime import date, timedelta

from verifier.cli.wiki.answer import Answer, Options, call_from, lines, recovered
from verifier.cli.wiki.questions import with_unreadable
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.gate.opening import locate, open_change
from verifier.gate.review.build import review
from verifier.gate.review.model import CHANGES
from verifier.gate.verdict import judge
from verifier.queries.outline import day_of


def _base(call: Call, since: str) -> str:
    """A day's own commits count as changes."""
    with locate(call) as (repository, top, _):
        if repository is None:
            raise CannotCheck(f"{top} is not in a git repository, so it has no history")
        if commit := repository.commit_id(since):
            return commit
        if not (day := day_of(since)):
            raise CannotCheck(f'--since "{since}" is neither a commit in this clone nor a date such as 2026-04-01')
        eve = max(date.fromisoformat(day), date(1971, 1, 1)) - timedelta(days=1)
        if (commit := repository.commit_on(eve.isoformat())) is None and repository.is_shallow():
            raise CannotCheck(f"this clone is too shallow to reach {day}: run `git fetch --unshallow`")
        return commit or EMPTY


def changes(options: Options) -> Answer:
    call = recovered(call_from(options))
    call = replace(call, since=_base(call, options.since))
    with open_change(call) as opened:
        change, found = opened.change, review(opened, call, judge(opened, call))
        before, after = change.base.layout, change.head.layout
        files = {
            "pages_added": [page.path for page in change.written if change.earlier(page.path) is None],
            "pages_changed": [new.path for _, new in change.edited if new],
            "pages_removed": [old.path for old, new in change.edited if new is None],
            "sources_added": sorted(after.sources.keys() - before.sources.keys()),
        }
    claims = [
        {
            "change": kind,
            "path": c.place.path,
            "line": c.place.line,
            "text": c.text.text,
            "was": c.was and c.was.text,
            "note": c.note or None,
        }
        | {
            "evidence": [
                {"quote": e.quote.text or None, "source": e.source, "place": e.where or None, "status": e.status}
                for e in c.evidence
            ]
        }
        for kind in CHANGES
        for c in found.changed(kind)
    ]
    disputes = [
        {"change": d.event, "path": d.place.path, "line": d.place.line, "title": d.title}
        for d in found.disputes
        if d.event
    ]
    records = [
        {"id": r.record, "path": r.place.path, "superseded_by": [p.path for p in r.successors]} for r in found.records
    ]
    said = [f"{' '.join(key.split('_')).replace('s ', ' ')}: {path}" for key, paths in files.items() for path in paths]
    for claim in claims:
        said += [f"claim {claim['change']}: {claim['path']}:{claim['line']}: {claim['text']}"]
        said += [f"  was: {claim['was']}" + (f" ({claim['note']})" if claim["note"] else "")] if claim["was"] else []
    said += [f"dispute {d['change']}: {d['path']}:{d['line']}: {d['title']}" for d in disputes]
    said += [f"record superseded: {r.record}, by {', '.join(p.path for p in r.successors)}" for r in found.records]
    data = {"since": found.base_commit or None, **files, "claims": claims, "disputes": disputes, "records": records}
    return with_unreadable(Answer(data, lines(said or [f"No changes since {options.since}."])), change.head)
