"""What a review holds. All of its text is the wiki's own, and not yet safe to print."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass

from verifier.claims.checking import INFERRED, QUOTED, TRACED, Counts
from verifier.claims.disputes import Standing
from verifier.gate.edited import REMOVED
from verifier.gate.report import Finding, Report
from verifier.text.grouping import grouped
from verifier.text.spans import Span

NOT_CHECKED = "not-checked"  # of a statement, as "unchecked" is of a quote
EXTENTS = (NOT_CHECKED, INFERRED, TRACED, QUOTED)  # the least evidence first
STATUSES = ("failed", "unchecked", "verified", "unquoted")  # a claim has the first that one of its citations has


@dataclass(frozen=True)
class Marked:
    text: str
    marks: tuple[Span, ...] = ()  # the words that differ from those that it is set beside


@dataclass(frozen=True)
class Place:
    path: str
    line: int = 0  # 0 where the file's lines mean nothing, as in a PDF
    in_base: bool = False


@dataclass(frozen=True)
class ShownPassage:
    """A source's words where a quote is, or nearly is."""

    words: Marked
    before: str = ""
    after: str = ""


@dataclass(frozen=True)
class ShownQuote:
    quote: Marked  # empty for a citation that quotes nothing
    status: str
    source: str  # a path, or the name as the page has it
    place: Place | None = None  # if the source is a file here
    where: str = ""  # "line 7" or "page 2"
    passage: ShownPassage | None = None
    is_source_new: bool = False
    address: tuple[str, int] | None = None  # of a quote of the head, which several claims may share


@dataclass(frozen=True)
class LikelyPassage:
    """What is most like a new statement that quotes nothing. It is no proof of it."""

    passage: str = ""
    place: Place | None = None  # none if no passage is like it
    where: str = ""  # "line 7" or "page 2"
    share: float = 0  # of the statement's words, in the passage


@dataclass(frozen=True)
class Superseded:
    since: str  # a day, if the page gives one
    successors: tuple[Place, ...]


@dataclass(frozen=True)
class OnSide:
    standing: Standing
    number: int  # from 1


@dataclass(frozen=True)
class ReviewedStatement:
    """A quote that no sentence leads up to stands alone, with no text."""

    place: Place
    text: Marked
    evidence: tuple[ShownQuote, ...]
    change: str = ""  # one of CHANGES, or nothing
    extent: str = ""  # one of EXTENTS, if it is counted as a new statement
    was: Marked | None = None
    dropped: tuple[ShownQuote, ...] = ()  # the anchors and citations that it had, and has no longer
    note: str = ""
    findings: tuple[Finding, ...] = ()
    likeliest: LikelyPassage | None = None
    reason: str = ""  # that the writer put on record for a rewording or a deletion
    superseded: Superseded | None = None  # its page
    side: OnSide | None = None  # of a dispute
    is_cited: bool = True  # now or before
    is_aside: bool = False  # it asserts nothing, as a heading or some code
    is_withheld: bool = False  # because of an override, it has no text
    is_marked_wrong: bool = False  # the marks of `text` are on words that a finding objects to

    @property
    def extents(self) -> list[str]:
        """Those that it is counted under. What is inferred is not checked either."""
        return [NOT_CHECKED, INFERRED] if self.extent == INFERRED else self.extent.split()

    @property
    def own_note(self) -> str:
        """The note of an accepted rewording only repeats the start of its reason."""
        return "" if self.reason and not self.is_marked_wrong else self.note

    @property
    def status(self) -> str:
        return min((evidence.status for evidence in self.evidence), key=STATUSES.index, default="unquoted")


@dataclass(frozen=True)
class ShownSide:
    date: str  # of the marker; for the old claim, when its source was collected
    name: str  # whom the marker names
    text: str  # empty when it is withheld
    evidence: tuple[ShownQuote, ...]


@dataclass(frozen=True)
class Timeline:
    place: Place
    title: str
    state: str  # contested or settled
    event: str  # what the change did: opened, updated, settled, reopened, or nothing
    sides: tuple[ShownSide, ...]
    standing: Standing
    superseded: Superseded | None  # its page
    folded_to: Place | None  # where its standing side is plain prose
    is_newly_folded: bool
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Supersession:
    place: Place
    record: str
    superseded: Superseded
    is_new: bool
    dropped: tuple[ShownQuote, ...]  # the anchors that no successor has


@dataclass(frozen=True)
class RemovedPage:
    place: Place
    statements: int  # that went with it, and did not move


@dataclass(frozen=True)
class Revision:
    """A belief or an entry of the overview that changed without its claim, or a detail of a page."""

    place: Place
    page: str
    change: str  # added, removed, edited, superseded or reinstated
    name: str  # the belief's id, the entry's section, or the detail's key or kind
    text: Marked  # empty when it is withheld
    was: Marked | None = None
    details: tuple[str, ...] = ()


def what_happened(old: object, new: object) -> str:
    if old and new:
        return "edited"
    return "added" if new else "removed"


@dataclass(frozen=True)
class Accepted:
    """An override, and where it is written."""

    place: Place
    rule: str
    path: str
    reason: str
    by: str
    at: str
    is_spent: bool  # it let an earlier change pass, and has no effect on this verdict


@dataclass(frozen=True)
class PolicyChange:
    place: Place
    loosens: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    name: str  # of a page or a folder
    counts: Counts

    @property
    def unchecked(self) -> int:
        """Statements that are neither quoted nor traced."""
        return self.counts.statements - self.counts.statements_quoted - self.counts.statements_traced


def summed(name: str, tallies: Iterable[Tally]) -> Tally:
    return Tally(name, Counts(*map(sum, zip(*(tally.counts for tally in tallies), strict=True))))


@dataclass(frozen=True)
class Scope:
    wiki: str  # the repository's folder, and the wiki's within it
    state: str  # committed, staged, uncommitted or outside git
    paths: tuple[str, ...]  # none for the whole wiki
    select: tuple[str, ...]
    ignore: tuple[str, ...]
    has_quote_rules: bool


@dataclass(frozen=True)
class Review:
    report: Report
    is_audit: bool  # it holds every claim and dispute, and not only those that the change touches
    statements: tuple[ReviewedStatement, ...]
    removed_pages: tuple[RemovedPage, ...]
    disputes: tuple[Timeline, ...]
    records: tuple[Supersession, ...]
    overrides: tuple[Accepted, ...]
    policy: tuple[PolicyChange, ...]
    beliefs: tuple[Revision, ...]
    overview: tuple[Revision, ...]
    details: tuple[Revision, ...]
    scope: Scope
    pages: tuple[Tally, ...]  # in a change: its own statements, and the quotes of the claims and disputes above
    base_commit: str
    head_commit: str  # the work tree's is the commit that is checked out

    def changed(self, change: str) -> list[ReviewedStatement]:
        return [shown for shown in self.statements if shown.change == change and not shown.is_aside]

    @property
    def standing(self) -> list[ReviewedStatement]:
        return [shown for shown in self.statements if shown.change != REMOVED and not shown.is_aside]

    @property
    def asides(self) -> list[ReviewedStatement]:
        return [shown for shown in self.statements if shown.is_aside]

    @property
    def withheld(self) -> int:
        return sum(shown.is_withheld for shown in self.statements)

    @property
    def overrides_in_force(self) -> list[Accepted]:
        return [override for override in self.overrides if not override.is_spent]

    @property
    def loosened(self) -> list[PolicyChange]:
        return [edit for edit in self.policy if edit.loosens]

    @property
    def total(self) -> Tally:
        return summed("", self.pages)

    @property
    def folders(self) -> list[Tally]:
        by_folder = grouped((posixpath.dirname(page.name) or ".", page) for page in self.pages)
        return [summed(folder, pages) for folder, pages in sorted(by_folder.items())]

    @property
    def _quotes(self) -> Iterable[tuple[Place, ShownQuote]]:
        """Of the head, once each."""
        quoted = ((shown.place, found) for shown in self.statements for found in shown.evidence if found.address)
        return {found.address: (place, found) for place, found in quoted if found.quote.text}.values()

    @property
    def on_new_sources(self) -> list[tuple[Place, ShownQuote]]:
        return [(place, found) for place, found in self._quotes if found.is_source_new]

    @property
    def unchecked(self) -> list[tuple[Place, ShownQuote]]:
        return [(place, found) for place, found in self._quotes if found.status == "unchecked"]
