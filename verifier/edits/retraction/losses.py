"""What one page loses when a source goes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import Citation, Quote, cited
from verifier.claims.disputes import OVERRULED, Dispute, Side, disputes
from verifier.claims.evidence import Evidence, evidence_of, reach
from verifier.claims.statements import Statement, claims, claims_behind
from verifier.claims.versions import holds_in, is_withdrawal
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Losses:
    wiki: Wiki  # before it goes
    page: Page
    citations: frozenset[Citation]  # in the prose and among the definitions
    quotes: frozenset[Quote]
    statements: frozenset[Statement]

    def has_side(self, side: Side) -> bool:
        return bool(side.claims) and self.statements.issuperset(side.claims)

    @property
    def disputes(self) -> list[Dispute]:
        """Those that lose a claim."""
        return [dispute for dispute in disputes(self.wiki, self.page) if self.statements.intersection(dispute.claims)]

    def _has_belief(self, belief: Belief) -> bool:
        resting = claims_behind(self.wiki, self.page, belief)
        return self.labels.issuperset(belief.footnotes) or (bool(resting) and self.statements.issuperset(resting))

    @cached_property
    def beliefs(self) -> list[Belief]:
        """Those with no footnote or claim left, and any that only repeats an older one to overrule them."""
        own = beliefs_of(self.wiki, self.page)
        lost = list(filter(self._has_belief, own))
        overruling = {belief.successor for belief in lost if belief.reason == OVERRULED}
        return [belief for belief in own if belief in lost or belief.id in overruling]

    @cached_property
    def labels(self) -> set[str]:
        """Of the footnotes that go."""
        named = {citation.label for citation in self.citations if citation.label}
        return named & self.page.footnotes.keys()


def _is_lost(wiki: Wiki, page: Page, evidence: Evidence, source: str) -> bool:
    """A quote stays if another source that it is attributed to has it, or might."""
    named = reach(wiki, page, evidence.quote.references).sources
    others = [path for path in named if path != source]
    may_be_elsewhere = evidence.quote.form == "displayed" and evidence.status == "unchecked" and evidence.elsewhere
    if source not in named or may_be_elsewhere:
        return False
    return not others or (evidence.source == source and not holds_in(wiki, evidence, others))


def _rests_on_it_alone(wiki: Wiki, page: Page, citation: Citation, source: str, lost: Collection[Quote]) -> bool:
    if citation.quotes:
        return all(quote in lost for quote in citation.quotes)
    return list(reach(wiki, page, citation.references).sources) == [source]


def _with_their_sides(wiki: Wiki, page: Page, lost: set[Statement]) -> Iterator[Statement]:
    """An update goes with its last claim, and so does a withdrawal of that side.

    Its marker gives the whole paragraph as the source's. Any other uncited sentence in the dispute stays.
    """
    for dispute in disputes(wiki, page):
        is_lost = False
        for side in dispute.sides:
            withdraws_a_lost_side = is_lost and any(map(is_withdrawal, side.opening))
            is_lost = withdraws_a_lost_side or (bool(side.claims) and lost.issuperset(side.claims))
            if is_lost:
                opening = side.statements[0].block if side.marker else None
                yield from (
                    statement for statement in side.statements if statement.clauses or statement.block == opening
                )


def losses_of(wiki: Wiki, page: Page, source: str) -> Losses:
    """A log keeps an entry that only names the source."""
    found = cited(wiki, page)
    quotes = {quote for quote, evidence in evidence_of(wiki, page).items() if _is_lost(wiki, page, evidence, source)}
    everywhere = [*found.citations, *(citation for _, citation in found.definitions)]
    if page.path in wiki.logs:
        everywhere = [citation for citation in everywhere if citation.quotes]
    citations = {citation for citation in everywhere if _rests_on_it_alone(wiki, page, citation, source, quotes)}
    lost = {claim for claim in claims(wiki, page) if citations.issuperset(claim.citations)}
    lost.update(list(_with_their_sides(wiki, page, lost)))
    kept_labels = {label for claim in claims(wiki, page) if claim not in lost for label in claim.labels}
    citations.update(c for statement in lost for c in statement.citations if c.label not in kept_labels)
    return Losses(wiki, page, frozenset(citations), frozenset(quotes), frozenset(lost))
