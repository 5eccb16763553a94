"""Disputes: their sides, and how each stands."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from verifier.claims import overview
from verifier.claims.lookup import successors_in_turn
from verifier.claims.statements import Statement, beliefs_behind, claims, claims_behind, claims_by_words, statements
from verifier.classes import identity_class, value_class
from verifier.pages.dispute_blocks import DisputeBlock, Marker
from verifier.pages.entries import Entry
from verifier.pages.page import Heading, Page
from verifier.pages.sidecar import Belief
from verifier.pages.wording import wording_of
from verifier.text.characters import name_key
from verifier.text.dates import day_of
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.spans import last_from, starting_in
from verifier.text.words import shorten, words
from verifier.wiki.wiki import Wiki, remembered

OPEN, SETTLED, SUPERSEDED = "open", "settled", "superseded"
VERSION_HISTORY, DISAGREEMENT = "version history", "disagreement"
CONTRADICTED, OVERRULED = "contradicted_by_new_source", "settled"  # why a belief in a dispute is superseded
HISTORY = "History"  # the heading that folded disputes stand under
SUMMARY_WIDTH = 140  # of a side, in the overview

# How an entry under Settled claims ends.
SETTLEMENT = regex(
    r"""
    \bSettled\s+(?P<day>\d{4}-\d\d-\d\d)
    (?:\s+for\s+side\s+(?P<side>\d{1,4}))?  # left out for the latest
    :?
    """,
    re.VERBOSE,
)


@identity_class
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


@identity_class
class Dispute:
    page: Page
    block: DisputeBlock
    sides: tuple[Side, ...]  # the old claim first

    @property
    def start(self) -> int:
        return self.block.start

    @property
    def address(self) -> tuple[str, int]:
        return self.page.path, self.start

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
    return any(dispute.start in overview.listed(wiki, (section, dispute.page)) for section in sections)


def folded_from(wiki: Wiki, claim: Statement) -> Statement | None:
    """For a claim in plain prose, the side of a dispute on its page that has the same words and quotes."""
    if claim.in_dispute or not claim.page.disputes:
        return None
    same = claims_by_words(wiki, claim.page).get(claim.words, ())
    return next((other for other in same if other.in_dispute and other.key == claim.key), None)


def copies_of(wiki: Wiki, dispute: Dispute) -> list[Statement]:
    """The claims in plain prose that were folded from it."""
    own = {claim.key for claim in dispute.claims}
    return [claim for claim in claims(wiki, dispute.page) if not claim.in_dispute and claim.key in own]


def is_history(heading: Heading | None) -> bool:
    return heading is not None and name_key(heading.text) == name_key(HISTORY)


def title_of(wiki: Wiki, dispute: Dispute) -> str:
    """A folded dispute is about the section that it came from."""
    copies = copies_of(wiki, dispute) if is_history(dispute.heading) else []
    heading = dispute.page.heading_at(copies[0].start) if copies else None
    return heading.text if heading else dispute.title


def summary_of_side(side: Side) -> str:
    """What the overview says of a side."""
    said = side.opening or side.claims
    return shorten(said[0].text, SUMMARY_WIDTH) if said else ""


def named_by(listing: Page, entry: Entry, among: Iterable[Dispute]) -> list[Dispute]:
    """A link leads only to a section. An entry names one of its disputes by going on with the old claim."""
    rests = [wording_of(listing.text[link.end : entry.end]).words for link in entry.links[:4]]
    openings = {dispute: words(summary_of_side(dispute.sides[0])) for dispute in among}
    named = [
        dispute
        for dispute, opening in openings.items()
        if opening and any(rest[: len(opening)] == opening for rest in rests)
    ]
    longest = max((len(openings[dispute]) for dispute in named), default=0)
    return [dispute for dispute in named if len(openings[dispute]) == longest]


def linked_by(wiki: Wiki, listing: Page, entry: Entry) -> list[Dispute]:
    found = (dispute_at(wiki, page, block.start) for page, block in overview.disputes_of(wiki, listing, entry))
    return list(dict.fromkeys(filter(None, found)))


@remembered
def _entries(wiki: Wiki, section: str) -> dict[tuple[str, int], list[tuple[Page, Entry, bool]]]:
    """By the page and offset of each dispute: the entries about it, and whether each names it."""
    found = []
    for listing, entry in overview.entries(wiki, section):
        linked = linked_by(wiki, listing, entry)
        named = named_by(listing, entry, linked)
        found += [(dispute.address, (listing, entry, bool(named))) for dispute in named or linked]
    return grouped(found)


@remembered
def _linked_from_entries(wiki: Wiki, section: str) -> set[tuple[str, int]]:
    return {dispute.address for found in overview.entries(wiki, section) for dispute in linked_by(wiki, *found)}


def entries_of(wiki: Wiki, dispute: Dispute) -> dict[str, list[tuple[Page, Entry]]]:
    """Its entries under Contested claims and under Settled claims. One that names it outranks one for its section."""
    found = {title: _entries(wiki, title).get(dispute.address, []) for title in (overview.CONTESTED, overview.SETTLED)}
    is_named = any(names_it for listed in found.values() for _, _, names_it in listed)
    return {
        title: [(listing, entry) for listing, entry, names_it in listed if names_it == is_named]
        for title, listed in found.items()
    }


def state_of(wiki: Wiki, dispute: Dispute) -> str:
    """While the overview also lists it as contested, its readers are told that it is open, and so it is."""
    entries = entries_of(wiki, dispute)
    if any(entries.values()):
        is_settled = not entries[overview.CONTESTED]
    elif dispute.address in _linked_from_entries(wiki, overview.SETTLED):
        is_settled = False  # those entries name its neighbours
    else:  # it may be linked from the overview's prose
        is_settled = is_listed(wiki, dispute, overview.SETTLED) and not is_listed(wiki, dispute, overview.CONTESTED)
    if is_settled:
        return SETTLED
    return OPEN if dispute.page.is_current else SUPERSEDED


class Settlement(NamedTuple):
    day: str  # empty where the entry was moved by hand, and gives none
    side: int  # from 1
    reason: str


def _settlements(wiki: Wiki, dispute: Dispute) -> Iterator[Settlement]:
    """An entry that was settled, reopened and settled again ends with the note that holds."""
    latest = len(dispute.sides)
    for _, entry in entries_of(wiki, dispute)[overview.SETTLED]:
        for note in list(SETTLEMENT.finditer(entry.text))[-1:]:
            side = int(note["side"] or latest)
            yield Settlement(note["day"], side if 1 <= side <= latest else latest, entry.text[note.end() :].strip())


def settlement_of(wiki: Wiki, dispute: Dispute) -> Settlement | None:
    if state_of(wiki, dispute) != SETTLED:
        return None
    return next(_settlements(wiki, dispute), Settlement("", len(dispute.sides), ""))


def settled_sides(wiki: Wiki, dispute: Dispute) -> list[int]:
    """More than one, if two branches settled it differently."""
    return sorted({settlement.side for settlement in _settlements(wiki, dispute)})


def _answered_by(dispute: Dispute, update: Side) -> list[Belief]:
    """The beliefs of earlier sides that an update superseded."""
    own = {belief.id for belief in beliefs_behind(update.opening)}
    return [belief for belief in beliefs_behind(dispute.claims_before(update)) if belief.successor in own]


def _is_new_version(dispute: Dispute, update: Side) -> bool:
    """Whether what it replaced was true in its time. Where that has no belief to say so, the update's own does."""
    if answered := _answered_by(dispute, update):
        return all(belief.get("source_valid_to") for belief in answered)
    return any(belief.get("source_valid_from") for belief in beliefs_behind(update.opening))


def _disagreements(dispute: Dispute) -> list[Side]:
    return [side for _, side in dispute.updates if not _is_new_version(dispute, side)]


def _opened_on(dispute: Dispute, update: Side) -> str:
    """A marker that is older than the claim it answers gives the date of its source, and not that of the dispute."""
    day = update.date
    for belief in _answered_by(dispute, update):
        asserted = day_of(belief.get("asserted_at"))
        if not asserted or update.date < asserted:
            day = max(day, asserted, day_of(belief.get("superseded_in_run")[:10]))
    return day


def age_of(wiki: Wiki, dispute: Dispute) -> int | None:
    """For how many days the wiki has held sides that disagree. Version history has no age."""
    dated = (side for side in _disagreements(dispute) if side.marker and side.marker.date)
    first = next(dated, None)
    return max((wiki.today - date.fromisoformat(_opened_on(dispute, first))).days, 0) if first else None


@value_class
class Standing:
    """Which side of a dispute stands, since when and why."""

    status: str  # open, settled, or superseded with its record
    kind: str  # version history, if each side was true in its time; otherwise a disagreement
    side: int  # 1 is the old claim
    sides: int
    since: str | None
    why: str

    @property
    def is_settled(self) -> bool:
        return self.status == SETTLED

    @property
    def is_live(self) -> bool:
        """Whether sources disagree, and nobody has decided between them."""
        return self.status == OPEN and self.kind == DISAGREEMENT

    @property
    def label(self) -> str:
        return f"live {self.kind}" if self.is_live else self.kind

    @property
    def sentence(self) -> str:
        since = f" since {self.since}" if self.since else ""
        return f"side {self.side} of {self.sides} stands{since}: {self.why}"


def _why_latest(side: Side, kind: str) -> str:
    if side.marker is None:
        return "no update answers it yet"
    return "it is the latest version" if kind == VERSION_HISTORY else "it is the latest update, and nothing is settled"


def _as_settled(dispute: Dispute, kind: str, settlement: Settlement) -> Standing:
    """The latest side has stood since its marker. Any other stands again from the day of the settlement."""
    count = len(dispute.sides)
    since = dispute.sides[-1].date if settlement.side == count else settlement.day
    why = f"settled on {settlement.day}" if settlement.day else "settled"
    if settlement.reason:
        why += f" ({settlement.reason})"
    return Standing(SETTLED, kind, settlement.side, count, since or None, why)


def standing_of(wiki: Wiki, dispute: Dispute, day: str = "") -> Standing:
    """At the end of a day, by the dates of its markers and of its settlement. Without a day: now."""
    kind = VERSION_HISTORY if dispute.updates and not _disagreements(dispute) else DISAGREEMENT
    count, settlement = len(dispute.sides), settlement_of(wiki, dispute)
    reached = dispute.sides_until(day)
    if settlement and (not day or (settlement.day <= day and len(reached) == count)):
        return _as_settled(dispute, kind, settlement)
    status = OPEN if dispute.page.is_current else SUPERSEDED
    return Standing(status, kind, len(reached), count, reached[-1].date or None, _why_latest(reached[-1], kind))


def standing_side(wiki: Wiki, dispute: Dispute) -> Side:
    return dispute.sides[standing_of(wiki, dispute).side - 1]


def is_folded_side(wiki: Wiki, claim: Statement) -> bool:
    """Whether a claim in plain prose only repeats the side that a dispute of its page was settled for."""
    side = folded_from(wiki, claim)
    dispute = dispute_of(wiki, side) if side else None
    return bool(dispute and state_of(wiki, dispute) == SETTLED and side in standing_side(wiki, dispute).claims)


def marker_day(wiki: Wiki, page: Page, belief: Belief) -> str:
    """The date of the marker that states a belief. Empty for one that is no update's."""
    markers = (claim.marker for claim in claims_behind(wiki, page, belief))
    return next((marker.written_date for marker in markers if marker and marker.date), "")


def is_recorded(wiki: Wiki, dispute: Dispute, update: Side) -> bool:
    """Whether the update's belief supersedes one of an earlier side. True as well where beliefs have no footnote to name."""
    earlier = dispute.claims_before(update)
    if not update.opening or not any(claim.labels for claim in earlier):
        return True
    own = set(beliefs_behind(update.opening))
    # An update that was merged in before a published one leads on to that, as the earlier sides do.
    onward = own.union(*(successors_in_turn(wiki, belief)[:1] for belief in own.difference(beliefs_behind(earlier))))
    return any(onward.intersection(successors_in_turn(wiki, belief)) for belief in beliefs_behind(earlier))
