"""Everything that must follow when pages change, for `wiki` and `verify --fix` alike."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from verifier.claims import overview
from verifier.claims.disputes import disputes
from verifier.claims.lookup import paths_with
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.edits.draft import Draft
from verifier.edits.folding import follow_prose
from verifier.edits.sync import listings
from verifier.edits.sync.beliefs import record_beliefs
from verifier.edits.sync.crosslinks import link_disputes
from verifier.edits.sync.footnotes import follow_footnotes
from verifier.edits.sync.moved_beliefs import follow_beliefs
from verifier.edits.sync.moved_disputes import follow_disputes
from verifier.edits.sync.moved_links import follow_links
from verifier.edits.sync.unfounded import supersede_unfounded
from verifier.gate.policy import severity
from verifier.pages.page import Page
from verifier.queries.past import diff_since
from verifier.rules.beliefs.sidecars import NO_SIDECARS, sidecar_missing
from verifier.rules.catalogue import RULES
from verifier.rules.overview import NO_INDEX, dispute_unlisted, page_unindexed, update_unannounced
from verifier.rules.rule import OFF
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Upkeep:
    draft: Draft
    base: Wiki  # what counts as new is new since this
    is_selected: Callable[[str], bool] = lambda _: True
    run: str | None = None
    starts_sidecars: bool = False  # even in a wiki that has none

    def wants(self, rule: str, case: str = "") -> bool:
        return self.is_selected(rule) and severity(self.draft.wiki.config, RULES[rule], case) != OFF

    def asserted_at(self, claim: Statement) -> str | None:
        """Nobody knows when a claim that was already there was first made."""
        stood = diff_since(self.draft.wiki, self.base).earlier(claim)
        return None if stood or claim.in_dispute else self.draft.today

    def follow_moves(self, is_covered: Callable[[str], bool] = lambda _: True) -> None:
        """After text has moved or been relabelled. Each step lets the next recognise more of it."""
        draft, base = self.draft, self.base
        if not Change(base, draft.wiki).edited:
            return
        if self.wants("footnote-undefined"):
            follow_prose(draft, base, is_covered)
            follow_footnotes(draft, base, is_covered)
        if self.wants(dispute_unlisted.id):
            follow_disputes(draft, base, is_covered)
        if self.wants("link-broken"):
            follow_links(draft, base, is_covered)
        if self.wants("belief-dangling"):
            follow_beliefs(draft, base, is_covered)

    def _wants_beliefs(self, page: Page) -> bool:
        wiki = self.draft.wiki
        if wiki.sidecar_of(page):
            return any(map(self.wants, ("belief-missing", "belief-dangling", "dispute-unrecorded")))
        case = "" if self.base.layout.sidecars or self.starts_sidecars else NO_SIDECARS
        return self.wants("sidecar-missing", case) and any(sidecar_missing.problems(wiki, page))

    def beliefs(self, pages: list[Page]) -> None:
        wanted = [page.path for page in pages if self._wants_beliefs(page)]
        record_beliefs(self.draft, wanted, self.asserted_at, self.run)
        if not self.wants("belief-unfounded"):
            return
        for page in pages:
            supersede_unfounded(self.draft, self.base, page.path)

    def disputes(self, path: str) -> None:
        """On a page that changed, a dispute gets an entry even where a neighbour's leads to its section."""
        wiki = self.draft.wiki
        page, change = wiki.page(path), Change(self.base, wiki)
        unlisted = {problem.line for problem in dispute_unlisted.problems(wiki, page)}
        for dispute in disputes(wiki, page):
            lacks_its_own = change.differs(path) and listings.has_only_neighbours_entries(wiki, dispute)
            if (dispute.line in unlisted or lacks_its_own) and dispute.can_be_linked and dispute.updates:
                listings.list_dispute(self.draft, dispute)

    def index(self, paths: list[str]) -> None:
        if self.wants("page-unindexed", "" if self.draft.wiki.structural_paths("index", "map") else NO_INDEX):
            for path in paths:
                if not page_unindexed.spares(self.draft.wiki.page(path)):
                    listings.index_page(self.draft, self.base, path)

    def announcements(self, paths: list[str], news: str) -> None:
        draft = self.draft
        if news and any(page.headings_named(overview.RECENT) for page in draft.wiki.structural("overview")):
            for path in paths:
                listings.announce(draft, path, news)

    def demanded_announcements(self, paths: Collection[str], news: str) -> None:
        if self.wants(update_unannounced.id) and update_unannounced.on_change:
            for problem in list(update_unannounced.on_change(Change(self.base, self.draft.wiki))):
                if problem.path in paths:
                    listings.announce(self.draft, problem.path, news)

    def all(self, paths: Collection[str], news: str = "") -> None:
        """`news` announces each of the pages, whether or not the gate demands it."""
        wiki = self.draft.wiki
        pages = [page for page in map(wiki.page, filter(wiki.is_page, paths)) if page.is_content and not page.fault]
        current = [page.path for page in pages if page.is_current]
        links_disputes = self.wants("dispute-unlinked") and paths_with(wiki, "dispute", "")
        self.beliefs(pages)
        if links_disputes:
            link_disputes(self.draft, current)
        if self.wants(dispute_unlisted.id):
            for page in pages:
                self.disputes(page.path)
        self.index(current)
        self.announcements(current, news)
        self.demanded_announcements(paths, news)
