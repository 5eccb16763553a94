"""Every dispute in the wiki, and how it stands."""

from dataclasses import dataclass

from verifier.claims import overview
from verifier.claims.lookup import pages_with
from verifier.claims.statements import claims_between
from verifier.pages.disputes import Dispute
from verifier.pages.page import Page
from verifier.queries.sourcing import Sourced, sourced
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Side:
    date: str | None  # of its marker; the old claim has none
    text: str
    evidence: tuple[Sourced, ...]


@dataclass(frozen=True)
class Standing:
    page: Page
    dispute: Dispute
    status: str  # open, settled, or superseded along with its record

    @property
    def dates(self) -> list[str]:
        return [marker.written_date for marker in self.dispute.markers if marker.date] or [""]

    def age(self, wiki: Wiki) -> int | None:
        """In days, since the first update."""
        opened = next((marker.date for marker in self.dispute.markers if marker.date), None)
        return (wiki.today - opened).days if opened else None

    def texts(self, wiki: Wiki) -> list[str]:
        sides = (claims_between(wiki, self.page, *span) for span in self.dispute.sides)
        return [" ".join(dict.fromkeys(claim.text for claim in side)) for side in sides]

    def sides(self, wiki: Wiki) -> list[Side]:
        dates = [None, *(marker.written_date for marker in self.dispute.markers)]
        cited = (
            [c for claim in claims_between(wiki, self.page, *span) for c in claim.citations]
            for span in self.dispute.sides
        )
        return [
            Side(date, text, sourced(wiki, self.page, citations))
            for date, text, citations in zip(dates, self.texts(wiki), cited, strict=True)
        ]


def all_disputes(wiki: Wiki) -> list[Standing]:
    """The latest update first."""
    found = []
    for page in pages_with(wiki, "dispute", ""):
        settled = overview.listed(wiki, overview.SETTLED) - overview.listed(wiki, overview.CONTESTED)
        for dispute in page.disputes:
            status = "settled" if (page.path, dispute.start) in settled else "open" if page.is_current else "superseded"
            found.append(Standing(page, dispute, status))
    return sorted(found, key=lambda standing: standing.dates[-1], reverse=True)


def open_disputes(wiki: Wiki) -> list[Standing]:
    return [standing for standing in all_disputes(wiki) if standing.status == "open"]
