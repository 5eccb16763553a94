"""Disputes: their sides, and how each stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import pairwise, takewhile

from verifier.claims import overview
from verifier.claims.lookup import successors_in_turn
from verifier.claims.statements import Statement, beliefs_behind, statements
from verifier.pages.disputes import DisputeBlock, Marker
from verifier.pages.page import Heading, Page
from verifier.text.spans import last_from, starting_in
from verifier.wiki.wiki import Wiki, remembered

OPEN, SETTLED, SUPERSEDED = "open", "settled", "superseded"


@dataclass(frozen=True, eq=False)
class Side:
    """The old claim, or an update."""

    marker: Marker | None
    start: int
    end: int
    statements: tuple[Statement, ...]

    @property
    def date(self) -> str:
        """As its marker gives it. The old claim has none."""
        return self.marker.written_date if self.marker else ""

    @cached_property
    def claims(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.clauses]

    @property
    def opening(self) -> list[Statement]:
        """The statement that its marker opens, if that is cited."""
        return [statement for statement in self.statements[:1] if statement.clauses]

    @property
    def text(self) -> str:
        return " ".join(statement.text for statement in self.statements if statement.text)

    @property
    def claimed(self) -> str:
        """Its cited statements alone."""
        return " ".join(dict.fromkeys(claim.text for claim in self.claims))


@dataclass(frozen=True, eq=False)
class Dispute:
    page: Page
    block: DisputeBlock
    sides: tuple[Side, ...]  # the old claim first

    @property
    def start(self) -> int:
        return self.block.start

    @property
    def line(self) -> int:
        return self.page.position(self.start)[0]

    @property
    def heading(self) -> Heading | None:
        return self.page.heading_at(self.start)

    @property
    def title(self) -> str:
        return self.heading.text if self.heading else self.page.title

    @property
    def slug(self) -> str:
        return self.heading.slug if self.heading else ""

    @property
    def can_be_linked(self) -> bool:
        return self.heading is not None or len(self.page.disputes) == 1

    @property
    def updates(self) -> list[tuple[Marker, Side]]:
        return [(side.marker, side) for side in self.sides if side.marker]

    @cached_property
    def statements(self) -> list[Statement]:
        """Those that have words, a marker's included."""
        return [statement for side in self.sides for statement in side.statements if statement.whole.words]

    @property
    def claims(self) -> list[Statement]:
        return [claim for side in self.sides for claim in side.claims]

    def claims_before(self, side: Side) -> list[Statement]:
        return [claim for earlier in self.sides[: self.sides.index(side)] for claim in earlier.claims]

    @property
    def key(self) -> str:
        """A dispute is known by its first statement, wherever it stands and however it grows."""
        return " ".join(self.statements[0].whole.words) if self.statements else ""

    @property
    def days(self) -> list[date]:
        """Of its updates."""
        return [marker.date for marker in self.block.markers if marker.date]

    def sides_until(self, day: str = "") -> tuple[Side, ...]:
        """The sides that it had by the end of a day. Without a day: now."""
        return tuple(takewhile(lambda side: not day or side.date <= day, self.sides))


def _sides(block: DisputeBlock, said: Sequence[Statement]) -> Iterator[Side]:
    edges = [block.start, *(marker.start for marker in block.markers), block.end]
    for marker, (start, end) in zip((None, *block.markers), pairwise(edges), strict=True):
        yield Side(marker, start, end, tuple(starting_in(said, start, end)))


@remembered
def disputes(wiki: Wiki, page: Page) -> tuple[Dispute, ...]:
    return tuple(Dispute(page, block, tuple(_sides(block, statements(wiki, page)))) for block in page.disputes)


def dispute_at(wiki: Wiki, page: Page, offset: int) -> Dispute | None:
    return last_from(disputes(wiki, page), offset) if page.dispute_at(offset) else None


def dispute_of(wiki: Wiki, statement: Statement) -> Dispute | None:
    return dispute_at(wiki, statement.page, statement.start)


def is_listed(wiki: Wiki, dispute: Dispute, *sections: str) -> bool:
    return any((dispute.page.path, dispute.start) in overview.listed(wiki, section) for section in sections)


def state_of(wiki: Wiki, dispute: Dispute) -> str:
    """While the overview also lists it as contested, its readers are told that it is open, and so it is."""
    if is_listed(wiki, dispute, overview.SETTLED) and not is_listed(wiki, dispute, overview.CONTESTED):
        return SETTLED
    return OPEN if dispute.page.is_current else SUPERSEDED


def is_recorded(wiki: Wiki, dispute: Dispute, update: Side) -> bool:
    """Whether the update's belief supersedes one of an earlier side. True as well where beliefs have no footnote to name."""
    earlier = dispute.claims_before(update)
    if not update.opening or not any(claim.labels for claim in earlier):
        return True
    own = set(beliefs_behind(update.opening))
    return any(own.intersection(successors_in_turn(wiki, belief)) for belief in beliefs_behind(earlier))
