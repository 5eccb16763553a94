"""`wiki apply`: a plan's operations, and all that follows from them."""

import json
import posixpath
from datetime import UTC, datetime
from typing import Any

from verifier.claims.lookup import pages_with
from verifier.edits.draft import Draft
from verifier.edits.elaboration import elaborate
from verifier.edits.hedge import hedge
from verifier.edits.intent import Intent
from verifier.edits.locating import find_text
from verifier.edits.namesakes import qualify_citations
from verifier.edits.plan import as_json, readable, take_source
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.crosslinks import see_also
from verifier.edits.sync.logs import append_log
from verifier.edits.withdrawal import withdraw
from verifier.edits.writing import digest, slugged
from verifier.errors import CannotCheck, Refused
from verifier.pages.page import is_structural, stem
from verifier.queries import coverage
from verifier.queries.pages import find_page
from verifier.queries.related import related_pages
from verifier.text.controls import printable_line
from verifier.text.escaping import literal
from verifier.wiki.layout import join
from verifier.wiki.wiki import Wiki


def run_id(plan: dict[str, Any], today: str) -> str:
    said = json.dumps([plan["source"], plan["operations"], plan.get("no_change", [])], sort_keys=True)
    return f"{today}-{slugged(stem(plan['source']))}-{digest(said)}"


def _new_page(draft: Draft, topic: str, slug: str, content: str) -> str:
    wiki = draft.wiki
    name = posixpath.join(topic, slug.removesuffix(".md") + ".md").replace("\\", "/")
    if name.startswith("/") or any(
        not part or part.startswith(".") or not part.isprintable() for part in name.split("/")
    ):
        raise CannotCheck(f'"{name}" is no path inside the pages\' folder: give `topic` and `slug` as plain names')
    path = join(join(wiki.root, wiki.config.pages[0]), name)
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
    draft.splice(path, (start, end, new.replace("\r\n", "\n")))


def _operate(upkeep: Upkeep, source: str, operation: dict[str, Any]) -> list[str]:
    """The pages whose knowledge the operation changed."""
    draft, fields = (
        upkeep.draft,
        {key: value for key, value in operation.items() if key not in ("op", "page") and value is not None},
    )
    if operation["op"] == "stage_new_page":
        return [_new_page(draft, **fields)]
    if operation["op"] == "stage_cross_ref":
        one, other = (find_page(draft.wiki, fields[key]) for key in ("from", "to"))
        see_also(draft, one.path, other.path, label=fields.get("label", ""))
        if other.is_current and other.is_content:
            see_also(draft, other.path, one.path)
        return []
    page = find_page(draft.wiki, operation["page"])
    if not page.is_current:
        raise Refused(
            "superseded_record",
            f'{page.path} is superseded: write to its successor, "{page.frontmatter.text("superseded_by")}"',
        )
    if operation["op"] == "str_replace":
        _replace(draft, page.path, **fields)
    elif operation["op"] == "stage_withdraw":
        withdraw(upkeep, page.path, source, **fields)
    else:
        (hedge if operation["op"] == "stage_hedge" else elaborate)(upkeep, page.path, source, **fields)
    return [page.path]


def _refuse_if_behind(draft: Draft, source: str) -> None:
    wiki = draft.start
    if source in coverage.coverage_by_source(wiki) or pages_with(wiki, "quotes from", source):
        return  # catching up is always allowed
    recent = coverage.recent_coverage(wiki)
    if len(recent) >= coverage.LEAST_SOURCES and (share := coverage.share(list(recent.values()))) < coverage.ENOUGH:
        owed = "".join(f"\n  {path}: {', '.join(sorted(found.owed))}" for path, found in recent.items() if found.owed)
        raise Refused(
            "coverage_too_low",
            f"the last {len(recent)} sources reached {share:.0%} of the pages that they bear on, and a new one needs "
            f"{coverage.ENOUGH:.0%}. Apply a plan that touches these pages, or lists them under no_change:{owed}",
        )


def _log_reading(draft: Draft, name: str, touched: list[str]) -> None:
    entry = f"read {literal(name)}"
    if touched:
        entry += f", and changed {', '.join(literal(stem(path)) for path in touched)}"
    append_log(draft, entry)


def _intent(wiki: Wiki, run: str, source: str, audit: dict[str, list[str]]) -> Intent:
    found, name = coverage.coverage_of(wiki, source), printable_line(posixpath.basename(source))
    owed, share = sorted(map(wiki.from_root, found.owed)), coverage.share([found])
    note = f"run {run}: coverage {share:.2f}"
    if owed:
        note += f"; still owed: {', '.join(owed)}"
    data = {"run_id": run, "coverage": share, "owed_pages": owed, **audit}
    return Intent(f"Ingest {name}", data, (note,), trailer=f"Run: {run}")


def apply_plan(draft: Draft, plan: dict[str, Any]) -> Intent:
    source, run = take_source(draft, plan["source"]), run_id(plan, draft.today)
    record = join(draft.wiki.root, f"runs/{run}/plan.json")
    if draft.exists(record):
        raise Refused("stale_plan", f"this plan was applied already, as run {run}")
    _refuse_if_behind(draft, source)
    should = [related.path for related in related_pages(draft.start, readable(draft.wiki, source))]
    upkeep, name = Upkeep(draft, draft.start, run=run), printable_line(posixpath.basename(source))
    qualify_citations(draft, draft.start)
    qualified = dict(draft.files)
    written = dict.fromkeys(path for operation in plan["operations"] for path in _operate(upkeep, source, operation))
    upkeep.all(written, news=f"from {literal(name)}")
    wiki = draft.wiki
    no_change = [
        entry | {"page": wiki.from_root(find_page(wiki, entry["page"]).path)} for entry in plan.get("no_change") or []
    ]
    touched = [path for path in draft.changed if wiki.is_page(path) and not is_structural(path)]
    touched = [path for path in touched if draft.files[path] != qualified.get(path)]
    _log_reading(draft, name, touched)
    audit = {
        "touched_pages": list(map(wiki.from_root, touched)),
        coverage.SHOULD_TOUCH: list(map(wiki.from_root, should)),
    }
    done = {"source": wiki.from_root(source), "operations": plan["operations"], "no_change": no_change}
    draft.rewrite(record, as_json({"run_id": run, "applied_at": datetime.now(UTC).isoformat(), **done, **audit}))
    return _intent(draft.wiki, run, source, audit)
