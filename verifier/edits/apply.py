"""`wiki apply`: a plan's operations, and all that follows from them."""

import json
import posixpath
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from verifier.claims.citations import cited
from verifier.claims.lookup import pages_with
from verifier.edits.anchoring import anchor
from verifier.edits.draft import Draft
from verifier.edits.elaboration import elaborate
from verifier.edits.hedge import hedge
from verifier.edits.intent import Intent
from verifier.edits.json_text import as_json
from verifier.edits.locating import current_page, find_text
from verifier.edits.namesakes import qualify_citations
from verifier.edits.plan import take_source
from verifier.edits.rewording import reword
from verifier.edits.rotation import rotate
from verifier.edits.settling import settle_named
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.crosslinks import see_also
from verifier.edits.sync.logs import append_log
from verifier.edits.withdrawal import withdraw
from verifier.edits.writing import digest, slugged
from verifier.errors import CannotCheck, Refused
from verifier.pages.page import stem
from verifier.queries import coverage
from verifier.queries.pages import find_page, readable
from verifier.queries.related import related_pages
from verifier.text.controls import printable_line
from verifier.text.escaping import literal
from verifier.wiki.layout import join
from verifier.wiki.waiting import homes
from verifier.wiki.wiki import Wiki

_QUOTING: dict[str, Callable[..., None]] = {"stage_hedge": hedge, "stage_merge": elaborate, "stage_withdraw": withdraw}


def run_id(plan: dict[str, Any], today: str) -> str:
    source = plan.get("source")
    said = json.dumps([source, plan["operations"], plan.get("no_change", [])], sort_keys=True)
    return f"{today}-{slugged(stem(source)) if source else 'no-source'}-{digest(said)}"


def _new_page(draft: Draft, topic: str, slug: str, content: str) -> str:
    wiki = draft.wiki
    name = posixpath.join(topic, slug.removesuffix(".md") + ".md").replace("\\", "/")
    if name.startswith("/") or any(
        not part or part.startswith(".") or not part.isprintable() for part in name.split("/")
    ):
        raise CannotCheck(f'"{name}" is no path inside the pages\' folder: give `topic` and `slug` as plain names')
    path = join(homes(wiki.root, wiki.config)[0], name)
    if any(other.casefold() == path.casefold() for other in wiki.files.like(path)):
        raise Refused("stale_plan", f"{path} exists already: change it with another operation")
    draft.rewrite(path, content.replace("\r\n", "\n").rstrip("\n") + "\n")
    if not draft.wiki.is_page(path):
        raise CannotCheck(f"{path} would be no page: it is excluded, or among the sources")
    return path


def _replace(draft: Draft, path: str, old: str, new: str) -> None:
    page = draft.page(path)
    start, end = find_text(page, old)
    if (exact := page.text.find(old, max(0, start - len(old)))) in range(start + 1) and exact + len(old) >= end:
        start, end = exact, exact + len(old)  # with the whitespace at its ends
    draft.replace(path, (start, end, new.replace("\r\n", "\n")))


def _cross_refer(draft: Draft, fields: dict[str, Any]) -> None:
    one, other = (find_page(draft.wiki, fields[key]) for key in ("from", "to"))
    see_also(draft, one.path, other.path, label=fields.get("label", ""))
    if other.is_current and other.is_content:
        see_also(draft, other.path, one.path)


def _needed(source: str | None, operation: dict[str, Any]) -> str:
    if source is None:
        raise CannotCheck(f'{operation["op"]} quotes a source: give the plan a "source"')
    return source


def _anchors(source: str | None, operation: dict[str, Any]) -> list[tuple[str, str]]:
    """Each quote of a `stage_anchor`, after its source."""
    given = [*filter(None, [operation.get("quote")]), *operation.get("quotes", ())]
    entries = ({"quote": entry} if isinstance(entry, str) else entry for entry in given)
    return [(_needed(entry.get("source") or source, operation), entry["quote"]) for entry in entries]


def _operate(upkeep: Upkeep, source: str | None, operation: dict[str, Any]) -> list[str]:
    """The pages whose knowledge the operation changed."""
    draft, name = upkeep.draft, operation["op"]
    fields = {key: value for key, value in operation.items() if key not in ("op", "page") and value is not None}
    if name == "stage_new_page":
        return [_new_page(draft, **fields)]
    if name == "stage_cross_ref":
        _cross_refer(draft, fields)
        return []
    if name == "stage_rotate_log":
        rotate(draft, fields.get("before"))
        return []
    if name == "stage_settle":
        side, fold, text = fields.get("for"), bool(fields.get("fold")), fields.get("existing_claim")
        return [settle_named(draft, operation["page"], fields["reason"], side and int(side), fold, text, upkeep.run)]
    path = current_page(draft.wiki, operation["page"]).path
    if name == "str_replace":
        _replace(draft, path, **fields)
    elif name == "stage_reword":
        reword(draft, path, fields["existing_claim"], fields["claim"], fields["reason"], upkeep.run)
    elif name == "stage_anchor":
        anchor(draft, path, fields["existing_claim"], _anchors(fields.get("source") or source, operation))
    else:
        _QUOTING[name](upkeep, path, _needed(source, operation), **fields)
    return [path]


def _writer(draft: Draft) -> str:
    repository = draft.start.snapshot.repository
    return draft.actor or (coverage.writer_name(draft.start, *repository.author()) if repository else "")


def _refuse_if_behind(draft: Draft, source: str) -> None:
    wiki = draft.start
    if coverage.has_run(wiki, source) or pages_with(wiki, "quotes from", source):
        return  # catching up is always allowed
    recent = coverage.recent_coverage(wiki, _writer(draft))
    if coverage.is_behind(recent.values()):
        share = coverage.share(list(recent.values()))
        owed = "".join(f"\n  {path}: {', '.join(sorted(found.owed))}" for path, found in recent.items() if found.owed)
        raise Refused(
            "coverage_too_low",
            f"your last {len(recent)} sources reached {share:.0%} of the pages that they bear on, and a new one needs "
            f"{coverage.ENOUGH:.0%}. For each source below, first apply a plan with that source which updates its "
            f"pages, or lists them as {coverage.NO_CHANGE_FORM}:{owed}",
        )


def _intent(wiki: Wiki, run: str, source: str, audit: dict[str, list[str]]) -> Intent:
    found, name = coverage.coverage_of(wiki, source), printable_line(posixpath.basename(source))
    owed, share = sorted(map(wiki.from_root, found.owed)), coverage.share([found])
    note = f"run {run}: coverage {share:.2f}"
    if owed:
        note += f"; still owed: {', '.join(owed)}"
    data = {"run_id": run, "coverage": share, "owed_pages": owed, **audit}
    return Intent(f"Ingest {name}", data, (note,), trailer=f"Run: {run}")


def _touched(draft: Draft) -> list[str]:
    return [path for path in draft.changed if draft.wiki.is_page(path) and draft.wiki.page(path).is_content]


def _record_path(draft: Draft, run: str) -> str:
    return join(draft.start.root, f"runs/{run}/plan.json")


def _record(draft: Draft, run: str, done: dict[str, Any]) -> None:
    record = {"run_id": run, "applied_at": datetime.now(UTC).isoformat(), coverage.WRITER: _writer(draft), **done}
    draft.rewrite(_record_path(draft, run), as_json(record))


def _refuse_unread_sources(draft: Draft, paths: Iterable[str]) -> None:
    """A new page on a source that no page cites is an ingest, and owes the pages that the source bears on."""
    wiki, start = draft.wiki, draft.start
    for page in (wiki.page(path) for path in paths if not start.is_page(path)):
        for source in (path for reference in cited(wiki, page).references for path in reference.sources):
            if not coverage.resting_on(start, source):
                raise Refused(
                    "unread_source",
                    f'{page.path} cites {source}, which no page cites yet: give it as the plan\'s "source"',
                )


def _carry_out(draft: Draft, plan: dict[str, Any], run: str, source: str | None) -> tuple[Upkeep, list[str]]:
    """The operations, and the pages whose knowledge they changed. Anchors alone bring no sidecar into a wiki."""
    starts_sidecars = any(operation["op"] != "stage_anchor" for operation in plan["operations"])
    upkeep = Upkeep(draft, draft.start, run=run, starts_sidecars=starts_sidecars)
    written: list[str] = []
    for number, operation in enumerate(plan["operations"], 1):
        try:
            written += _operate(upkeep, source, operation)
        except Refused as refusal:
            if number == 1:
                raise
            where = f"This is operation {number}, and lines are counted as the earlier ones left them"
            raise Refused(refusal.code, f"{refusal}. {where}") from refusal
    upkeep.follow_moves()
    return upkeep, list(dict.fromkeys(written))


def _apply_without_source(draft: Draft, plan: dict[str, Any], run: str) -> Intent:
    """Work on what the wiki already has. No source is read, so no page is owed."""
    upkeep, written = _carry_out(draft, plan, run, None)
    _refuse_unread_sources(draft, written)
    upkeep.announcements([path for path in written if not draft.start.is_page(path)], "a new page")
    upkeep.all(written)
    if not draft.changed:
        return Intent("")
    touched = _touched(draft)
    names = ", ".join(stem(path) for path in touched) or "the wiki's own lists"
    append_log(draft, f"wrote in {literal(names)}")
    audit = {"touched_pages": list(map(draft.wiki.from_root, touched))}
    _record(draft, run, {"operations": plan["operations"], **audit})
    return Intent(f"Write in {names}", {"run_id": run, **audit}, (f"run {run}",), trailer=f"Run: {run}")


def apply_plan(draft: Draft, plan: dict[str, Any]) -> Intent:
    run = run_id(plan, draft.today)
    if draft.exists(_record_path(draft, run)):
        raise Refused("stale_plan", f"this plan was applied already, as run {run}")
    if not plan.get("source"):
        return _apply_without_source(draft, plan, run)
    source = take_source(draft, plan["source"])
    _refuse_if_behind(draft, source)
    should = [related.path for related in related_pages(draft.start, readable(draft.wiki, source))]
    name = literal(printable_line(posixpath.basename(source)))
    qualify_citations(draft, draft.start)
    qualified = dict(draft.files)
    upkeep, written = _carry_out(draft, plan, run, source)
    upkeep.all(written, news=f"from {name}")
    wiki = draft.wiki
    no_change = [
        entry | {"page": wiki.from_root(find_page(wiki, entry["page"]).path)} for entry in plan.get("no_change") or []
    ]
    touched = [path for path in _touched(draft) if draft.files[path] != qualified.get(path)]
    changed = ", ".join(literal(stem(path)) for path in touched)
    append_log(draft, f"read {name}, and changed {changed}" if touched else f"read {name}")
    audit = {
        "touched_pages": list(map(wiki.from_root, touched)),
        coverage.SHOULD_TOUCH: list(map(wiki.from_root, should)),
    }
    done = {"source": wiki.from_root(source), "operations": plan["operations"], "no_change": no_change}
    _record(draft, run, done | audit)
    return _intent(draft.wiki, run, source, audit)
