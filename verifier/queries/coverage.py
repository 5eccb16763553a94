"""How far each source's cascade went: the share of the pages that it bears on that were touched or excused."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from verifier import limits
from verifier.claims.lookup import paths_with
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.frontmatter import texts
from verifier.queries.pages import pages_named
from verifier.queries.past import path_today
from verifier.text.encoding import decode
from verifier.text.grouping import grouped
from verifier.text.structured import load_json
from verifier.wiki.layout import join
from verifier.wiki.wiki import Wiki, remembered

ENOUGH = 0.7
NO_CHANGE_FORM = '"no_change": [{"page": PAGE, "reason": TEXT}]'
RECENT_SOURCES, LEAST_SOURCES = 20, 5
WRITER = "by"
SHOULD_TOUCH = "should_touch_pages_per_grep_audit"


@value_class
class Coverage:
    should: frozenset[str]
    owed: frozenset[str]
    writer: str  # of the source's first run


def share(coverages: list[Coverage]) -> float:
    should = sum(len(coverage.should) for coverage in coverages)
    return 1 - sum(len(coverage.owed) for coverage in coverages) / should if should else 1.0


def is_behind(coverages: Iterable[Coverage]) -> bool:
    recent = list(coverages)
    return len(recent) >= LEAST_SOURCES and share(recent) < ENOUGH


def writer_name(wiki: Wiki, name: str, email: str) -> str:
    return wiki.config.agent_of(name, email) or name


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
    if not isinstance(entries, list):
        return
    for entry in entries:
        if not isinstance(entry, dict) or not str(entry.get("reason") or "").strip():
            continue
        name = str(entry.get("page"))
        named = pages_named(wiki, name, is_typed=False)
        yield named[0].path if named else _today(wiki, name)


def resting_on(wiki: Wiki, source: str) -> set[str]:
    """The pages that cite a source, such as those that it created. They are never owed for it."""
    return {*paths_with(wiki, "quotes from", source), *paths_with(wiki, "cites", source)}


def _with_writers(wiki: Wiki, plans: dict[str, dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """A run that does not name its writer is that of the commit which added it."""
    repository, is_named = wiki.snapshot.repository, all(WRITER in plan for plan in plans.values())
    authors = repository.first_authors(join(wiki.root, "runs")) if repository and not is_named else {}
    return ({WRITER: writer_name(wiki, *authors.get(path, ("", "")))} | plan for path, plan in plans.items())


@remembered
def _runs_by_source(wiki: Wiki, _: None) -> dict[str, list[dict[str, Any]]]:
    """Oldest source first."""
    plans = list(_with_writers(wiki, {path: read_run(wiki, path) for path in sorted(run_paths(wiki))}))
    plans.sort(key=lambda plan: str(plan.get("applied_at")))
    return grouped((source, plan) for plan in plans if (source := source_of(wiki, plan)))


def _coverage(wiki: Wiki, source: str, plans: list[dict[str, Any]]) -> Coverage:
    """A later run on a source catches up on what the first one owed."""
    named = {_today(wiki, path) for path in texts(plans[0].get(SHOULD_TOUCH))}
    should = {path for path in named if wiki.is_page(path) and wiki.page(path).is_current}
    done: set[str] = set()
    for plan in plans:
        done.update(_today(wiki, path) for path in texts(plan.get("touched_pages")))
        done.update(excused(wiki, plan))
    owed = should - done - resting_on(wiki, source) if should - done else set()
    return Coverage(frozenset(should), frozenset(owed), str(plans[0][WRITER]))


def coverage_of(wiki: Wiki, source: str) -> Coverage:
    """For a source that has a run."""
    return _coverage(wiki, source, _runs_by_source(wiki, None)[source])


def has_run(wiki: Wiki, source: str) -> bool:
    return source in _runs_by_source(wiki, None)


def recent_coverage(wiki: Wiki, writer: str | None = None) -> dict[str, Coverage]:
    """Of the wiki's last sources, or of one writer's."""
    runs = _runs_by_source(wiki, None)
    sources = [source for source, plans in runs.items() if writer in (None, plans[0][WRITER])]
    return {source: _coverage(wiki, source, runs[source]) for source in sources[-RECENT_SOURCES:]}


def debts(wiki: Wiki) -> dict[str, Coverage]:
    """The sources that owe pages, where the wiki or their writer has fallen behind."""
    writers = dict.fromkeys(str(plans[0][WRITER]) for plans in _runs_by_source(wiki, None).values())
    windows = (recent_coverage(wiki, writer) for writer in (None, *writers))
    behind = (recent for recent in windows if is_behind(recent.values()))
    return {source: found for recent in behind for source, found in recent.items() if found.owed}
