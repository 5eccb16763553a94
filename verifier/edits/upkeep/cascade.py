"""Everything that must follow when pages change, for `wiki` and `verify --fix` alike."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from verifier.claims import overview
from verifier.claims.statements import Claim, claims
from verifier.diff.change import Change
from verifier.edits.draft import Draft
from verifier.edits.upkeep import listings
from verifier.edits.upkeep.beliefs import record_beliefs
from verifier.edits.upkeep.crosslinks import link_disputes
from verifier.gate.policy import severity
from verifier.rules.beliefs.sidecars import NO_SIDECARS, sidecar_missing
from verifier.rules.catalogue import RULES
from verifier.rules.overview import NO_INDEX, dispute_unlisted, update_unannounced
from verifier.rules.rule import OFF
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Upkeep:
    draft: Draft
    base: Wiki  # what counts as new is new since this
    is_selected: Callable[[str], bool] = lambda _: True
    run: str | None = None

    def wants(self, rule: str, case: str = "") -> bool:
        return self.is_selected(rule) and severity(self.draft.wiki.config, RULES[rule], case) != OFF

    def asserted_at(self, claim: Claim) -> str | None:
        """Nobody knows when a claim that was already there was first made."""
        before = self.base.page(claim.page.path) if self.base.is_page(claim.page.path) else None
        stood = before and any(old.sentence.words == claim.sentence.words for old in claims(self.base, before))
        return None if stood or claim.in_dispute else self.draft.today

    def beliefs(self, path: str) -> None:
        wiki = self.draft.wiki
        page = wiki.page(path)
        if wiki.sidecar_of(page):
            is_wanted = any(map(self.wants, ("belief-missing", "belief-dangling", "dispute-unrecorded")))
        else:
            case = "" if self.base.layout.sidecars or self.run else NO_SIDECARS
            is_wanted = self.wants("sidecar-missing", case) and any(sidecar_missing.problems(wiki, page))
        if is_wanted:
            record_beliefs(self.draft, path, self.asserted_at, self.run)

    def disputes(self, path: str) -> None:
        for dispute in self.draft.wiki.page(path).disputes if self.wants(dispute_unlisted.id) else ():
            wiki = self.draft.wiki
            page = wiki.page(path)
            can_be_linked = page.heading_at(dispute.start) or len(page.disputes) == 1
            is_unlisted = any(
                problem.line == page.position(dispute.start)[0] for problem in dispute_unlisted.problems(wiki, page)
            )
            if is_unlisted and can_be_linked and dispute.markers:
                listings.list_dispute(self.draft, page, dispute)

    def all(self, paths: Collection[str], news: str = "") -> None:
        """`news` announces each of the pages, whether or not the gate demands it."""
        draft = self.draft
        content = [
            path
            for path in paths
            if draft.wiki.is_page(path) and draft.wiki.page(path).is_content and not draft.wiki.page(path).fault
        ]
        current = [path for path in content if draft.wiki.page(path).is_current]
        for path in content:
            self.beliefs(path)
        if self.wants("dispute-unlinked"):
            link_disputes(draft, current)
        for path in content:
            self.disputes(path)
        for path in (
            current if self.wants("page-unindexed", "" if draft.wiki.structural("index", "map") else NO_INDEX) else ()
        ):
            listings.index_page(draft, path)
        for path in (
            current
            if news and any(page.headings_named(overview.RECENT) for page in draft.wiki.structural("overview"))
            else ()
        ):
            listings.announce(draft, path, news)
        if self.wants(update_unannounced.id) and update_unannounced.on_change:
            for problem in list(update_unannounced.on_change(Change(self.base, draft.wiki))):
                if problem.path in paths:
                    listings.announce(draft, problem.path, news)
