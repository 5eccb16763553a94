"""How far each source's cascade went: the share of the pages that it bears on that were touched or excused."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from verifier import limits
from verifier.claims.lookup import pages_with
from verifier.errors import Unreadable
from verifier.pages.frontmatter import texts
from verifier.queries.pages import pages_named
from verifier.text.encoding import decode
from verifier.text.structured import load_json
from verifier.wiki.layout import join
from verifier.wiki.wiki import Wiki

ENOUGH = 0.7
RECENT_SOURCES, LEAST_SOURCES = 20, 5
SHOULD_TOUCH = "should_touch_pages_per_grep_audit"


@dataclass(frozen=True)
class Coverage:
    should: frozenset[str]
    owed: frozenset[str]


def share(coverages: list[Coverage]) -> float:
    should = sum(len(coverage.should) for coverage in coverages)
    return 1 - sum(len(coverage.owed) for coverage in coverages) / should if should else 1.0


def run_paths(wiki: Wiki) -> list[str]:
    folder = join(wiki.root, "runs")
    return [
        path
        for path in wiki.files.like("plan.json")
        if path.rsplit("/", 2)[0] == folder and path.endswith("/plan.json")
    ]


def read_run(wiki: Wiki, path: str) -> dict[str, Any]:
    with suppress(Unreadable):  # a plan that cannot be read excuses nothing
        plan = load_json(decode(wiki.snapshot.read(path, limits.SIDECAR_BYTES)))
        return plan if isinstance(plan, dict) else {}
    return {}


def excused(wiki: Wiki, plan: dict[str, Any]) -> Iterator[str]:
    """The pages that a plan lists under `no_change`, with a reason."""
    entries = plan.get("no_change")
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and str(entry.get("reason") or "").strip():
            yield from (page.path for page in pages_named(wiki, str(entry.get("page")), is_typed=False)[:1])


def coverage_by_source(wiki: Wiki) -> dict[str, Coverage]:
    """Oldest source first. A later run on a source catches up on what the first one owed."""
    by_source: dict[str, list[dict[str, Any]]] = {}
    runs = sorted(
        ((read_run(wiki, path), path) for path in run_paths(wiki)),
        key=lambda run: (str(run[0].get("applied_at")), run[1]),
    )
    for plan, _ in runs:
        if plan.get("source"):
            by_source.setdefault(join(wiki.root, str(plan["source"])), []).append(plan)
    found = {}
    for source, plans in by_source.items():
        should = {join(wiki.root, path) for path in texts(plans[0].get(SHOULD_TOUCH))}
        should = {path for path in should if wiki.is_page(path) and wiki.page(path).is_current}
        done = {join(wiki.root, path) for plan in plans for path in texts(plan.get("touched_pages"))}
        done |= {path for plan in plans for path in excused(wiki, plan)} | {
            p.path for p in pages_with(wiki, "quotes from", source)
        }
        found[source] = Coverage(frozenset(should), frozenset(should - done))
    return found


def recent_coverage(wiki: Wiki) -> dict[str, Coverage]:
    return dict(list(coverage_by_source(wiki).items())[-RECENT_SOURCES:])
