"""What a review holds. All of its text is the wiki's own, and not yet safe to print."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass

from verifier.claims.checking import Counts
from verifier.claims.disputes import Standing
from verifier.gate.report import Finding, Report
from verifier.text.grouping import grouped
from verifier.text.spans import Span

CHANGES = ("added", "reworded", "disputed", "removed")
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

    statement: str
    passage: str
    place: Place
    where: str  # "line 7" or "page 2"


@dataclass(frozen=True)
class ReviewedClaim:
    """A sentence that cites or quotes. A quote that no sentence leads up to stands alone, with no text."""

    place: Place
    text: Marked
    evidence: tuple[ShownQuote, ...]
    change: str = ""  # one of CHANGES, or nothing
    was: Marked | None = None
    dropped: tuple[ShownQuote, ...] = ()  # the anchors that it had, and has no longer
    note: str = ""
    findings: tuple[Finding, ...] = ()
    likeliest: tuple[LikelyPassage, ...] = ()
    reason: str = ""  # that the writer put on record for a rewording
    is_cited: bool = True  # otherwise it is only a quotation, and no claim
    is_marked_wrong: bool = False  # the marks of `text` are on words that a finding objects to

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
    is_current: bool  # whether its page is
    folded_to: Place | None  # where its standing side is plain prose
    is_newly_folded: bool
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Supersession:
    place: Place
    record: str
    successors: tuple[Place, ...]
    dropped: tuple[ShownQuote, ...]  # the anchors that no successor has


@dataclass(frozen=True)
class Uncited:
    place: Place
    text: str
    likeliest: tuple[LikelyPassage, ...] = ()
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Revision:
    """A belief, or an entry of the overview, that changed without its claim."""

    place: Place
    page: str
    change: str  # added, removed, edited, superseded or reinstated
    name: str  # the belief's id, or the entry's section
    text: Marked  # empty when it is withheld
    was: Marked | None = None
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Accepted:
    """An override, and where it is written."""

    place: Place
    rule: str
    path: str
    reason: str
    by: str
    at: str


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
    claims: tuple[ReviewedClaim, ...]
    disputes: tuple[Timeline, ...]
    records: tuple[Supersession, ...]
    uncited: tuple[Uncited, ...]
    overrides: tuple[Accepted, ...]
    policy: tuple[PolicyChange, ...]
    beliefs: tuple[Revision, ...]
    overview: tuple[Revision, ...]
    scope: Scope
    pages: tuple[Tally, ...]  # in a change: its own statements, and the quotes of the claims and disputes above
    withheld: int  # claims left out because of an override
    base_commit: str
    head_commit: str  # the work tree's is the commit that is checked out

    def changed(self, change: str) -> list[ReviewedClaim]:
        return [claim for claim in self.claims if claim.change == change and claim.is_cited]

    @property
    def new_quotations(self) -> list[ReviewedClaim]:
        return [claim for claim in self.claims if claim.change and not claim.is_cited]

    @property
    def total(self) -> Tally:
        return summed("", self.pages)

    @property
    def folders(self) -> list[Tally]:
        by_folder = grouped((posixpath.dirname(page.name) or ".", page) for page in self.pages)
        return [summed(folder, pages) for folder, pages in sorted(by_folder.items())]

    @property
    def on_new_sources(self) -> list[tuple[Place, ShownQuote]]:
        return [(c.place, e) for c in self.claims for e in c.evidence if e.is_source_new and e.quote.text]

    @property
    def unchecked(self) -> list[tuple[Place, ShownQuote]]:
        standing = (claim for claim in self.claims if claim.change != "removed")
        once_each = {e.address: (c.place, e) for c in standing for e in c.evidence if e.status == "unchecked"}
        return list(once_each.values())
