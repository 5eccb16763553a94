"""A few figures on how well the wiki is kept."""

from verifier.claims.checking import summed
from verifier.claims.disputes import Standing, age_of, standing_of
from verifier.claims.lookup import unreadable_pages
from verifier.claims.summary import counts_by_page, outlines, used_sources
from verifier.classes import value_class
from verifier.queries import coverage
from verifier.queries.all_disputes import all_disputes, open_disputes
from verifier.queries.twins import Twins, all_twins
from verifier.text.dates import day_of
from verifier.wiki.overrides import read_overrides
from verifier.wiki.wiki import Wiki

_MOST_NAMED = 5


@value_class
class Share:
    share: float | None  # none where there is nothing to measure
    count: int
    of: int
    status: str | None  # healthy, weak or broken, where the figure has bounds


@value_class
class Placed:
    path: str
    line: int
    standing: Standing


@value_class
class UncheckedPage:
    path: str
    facts: int  # in its statements that are neither quoted nor traced


@value_class
class StalePage:
    path: str
    stale_after: str


@value_class
class Health:
    quotes_verified: Share
    cascade_coverage: Share
    belief_coverage: Share
    open_disputes: int
    live_disagreements: int  # of the open disputes. The rest are version history
    version_histories: int
    oldest_dispute_days: int | None  # of the live disagreements
    overrides: int
    unused_sources: list[str]
    unreadable: list[str]
    statements: int
    statements_quoted: int
    statements_traced: int
    statements_inferred: int
    most_unchecked: list[UncheckedPage]
    disputes: list[Placed]  # the live disagreements first, and the settled last
    twins: list[Twins]
    orphans: list[str]
    stale: list[StalePage]

    @property
    def status(self) -> str:
        """The worst, or unmeasured."""
        found = self.quotes_verified.status, self.cascade_coverage.status, self.unreadable and "broken"
        return next((status for status in ("broken", "weak", "healthy") if status in found), "unmeasured")


def _share(count: int, of: int, bounds: tuple[float, float] | None = None) -> Share:
    if not of:
        return Share(None, 0, 0, None)
    share = count / of
    status = bounds and ("healthy" if share >= bounds[0] else "weak" if share >= bounds[1] else "broken")
    return Share(round(share, 4), count, of, status)


def _unused_sources(wiki: Wiki) -> list[str]:
    """The text beside a scan is used when the scan is."""
    used = used_sources(wiki)
    return [path for path in wiki.layout.sources if used.isdisjoint([path, path.removesuffix(".txt")])]


def _standings(wiki: Wiki) -> list[Placed]:
    placed = [Placed(dispute.page.path, dispute.line, standing_of(wiki, dispute)) for dispute in all_disputes(wiki)]
    return sorted(placed, key=lambda found: (not found.standing.is_live, found.standing.is_settled))


def _most_unchecked(wiki: Wiki) -> list[UncheckedPage]:
    pages = (UncheckedPage(path, counts.unchecked_facts) for path, counts in counts_by_page(wiki).items())
    return sorted((page for page in pages if page.facts), key=lambda page: -page.facts)[:_MOST_NAMED]


def _orphans(wiki: Wiki) -> list[str]:
    """The index, the log and the like link to every page, so their links do not count."""
    pages = {path: outline for path, outline in outlines(wiki).items() if outline.is_content and outline.is_current}
    linked = {path for outline in pages.values() for path in outline.links}
    return [path for path in pages if path not in linked]


def _stale(wiki: Wiki) -> list[StalePage]:
    """A value that is no date is listed too, since it would never pass."""
    pages = (StalePage(path, outline.stale_after) for path, outline in outlines(wiki).items() if outline.is_current)
    return [page for page in pages if page.stale_after and day_of(page.stale_after) < wiki.today.isoformat()]


def health(wiki: Wiki) -> Health:
    counts, cascades = summed(counts_by_page(wiki).values()), coverage.recent_coverage(wiki).values()
    should, owed = sum(len(found.should) for found in cascades), sum(len(found.owed) for found in cascades)
    disputes = open_disputes(wiki)
    placed = _standings(wiki)
    live = sum(found.standing.is_live for found in placed)
    return Health(
        _share(counts.quotes_verified, sum(counts.quotes), (0.95, 0.85)),
        _share(should - owed, should, (0.9, coverage.ENOUGH)),
        _share(counts.footnotes_believed, counts.footnotes),
        len(disputes),
        live,
        len(disputes) - live,
        max((age for dispute in disputes if (age := age_of(wiki, dispute)) is not None), default=None),
        len(read_overrides(wiki.snapshot, wiki.root)),
        _unused_sources(wiki),
        unreadable_pages(wiki),
        counts.statements,
        counts.statements_quoted,
        counts.statements_traced,
        counts.statements_inferred,
        _most_unchecked(wiki),
        placed,
        all_twins(wiki),
        _orphans(wiki),
        _stale(wiki),
    )
