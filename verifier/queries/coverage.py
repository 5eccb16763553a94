"""How far each source's cascade went: the share of the pages that it bears on that were touched or excused."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from verifier import limits
from verifier.claims.lookup import paths_with
from verifier.errors import Unreadable
from verifier.pages.frontmatter import texts
from verifier.queries.pages import pages_named
from verifier.queries.past import path_today
from verifier.text.encoding import decode
from verifier.text.grouping import grouped
from verifier.text.structured import load_json
from verifier.wiki.layout import join
from verifier.wiki.wiki import Wiki

ENOUGH = 0.7
NO_CHANGE_FORM = '"no_change": [{"page": PAGE, "reason": TEXT}]'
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


def _today(wiki: Wiki, written: str) -> str:
    """A run's record is never rewritten, so its paths are followed through the renames since."""
    return path_today(wiki, join(wiki.root, written))


def source_of(wiki: Wiki, plan: dict[str, Any]) -> str | None:
    return _today(wiki, str(plan["source"])) if plan.get("source") else None


def excused(wiki: Wiki, plan: dict[str, Any]) -> Iterator[str]:
    """The pages that a plan lists under `no_change`, with a reason."""
    entries = plan.get("no_change")
    for entry in entries if isinstance(entries, list) else ():
        if not isinstance(entry, dict) or not str(entry.get("reason") or "").strip():
            continue
        name = str(entry.get("page"))
        named = pages_named(wiki, name, is_typed=False)
        yield named[0].path if named else _today(wiki, name)


def resting_on(wiki: Wiki, source: str) -> set[str]:
    """The pages that cite a source, such as those that it created. They are never owed for it."""
    return {*paths_with(wiki, "quotes from", source), *paths_with(wiki, "cites", source)}


def _runs_by_source(wiki: Wiki) -> dict[str, list[dict[str, Any]]]:
    plans = [read_run(wiki, path) for path in sorted(run_paths(wiki))]
    plans.sort(key=lambda plan: str(plan.get("applied_at")))
    return grouped((source, plan) for plan in plans if (source := source_of(wiki, plan)))


def _coverage(wiki: Wiki, source: str, plans: list[dict[str, Any]]) -> Coverage:
    """A later run on a source catches up on what the first one owed."""
    named = {_today(wiki, path) for path in texts(plans[0].get(SHOULD_TOUCH))}
    should = {path for path in named if wiki.is_page(path) and wiki.page(path).is_current}
    done = resting_on(wiki, source)
    for plan in plans:
        done.update(_today(wiki, path) for path in texts(plan.get("touched_pages")))
        done.update(excused(wiki, plan))
    return Coverage(frozenset(should), frozenset(should - done))


def coverage_of(wiki: Wiki, source: str) -> Coverage:
    """For a source that has a run."""
    return _coverage(wiki, source, _runs_by_source(wiki)[source])


def coverage_by_source(wiki: Wiki) -> dict[str, Coverage]:
    """Oldest source first."""
    return {source: _coverage(wiki, source, plans) for source, plans in _runs_by_source(wiki).items()}


def recent_coverage(wiki: Wiki) -> dict[str, Coverage]:
    return dict(list(coverage_by_source(wiki).items())[-RECENT_SOURCES:])
