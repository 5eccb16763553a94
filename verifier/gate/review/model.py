"""What a review holds. All of its text is the wiki's own, and not yet safe to print."""

from dataclasses import dataclass

from verifier.claims.disputes import Standing
from verifier.gate.report import Finding, Report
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


@dataclass(frozen=True)
class LikelyPassage:
    """What is most like a new statement that quotes nothing. It is no proof of it."""

    statement: str
    passage: str
    place: Place
    where: str  # "line 7" or "page 2"


@dataclass(frozen=True)
class ReviewedClaim:
    """A cited sentence. A quote that no sentence leads up to stands alone, with no text."""

    place: Place
    text: Marked
    evidence: tuple[ShownQuote, ...]
    change: str = ""  # one of CHANGES, or nothing
    was: Marked | None = None
    dropped: tuple[ShownQuote, ...] = ()  # the anchors that it had, and has no longer
    note: str = ""
    findings: tuple[Finding, ...] = ()
    likeliest: tuple[LikelyPassage, ...] = ()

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
    folder: str
    verified: int
    failed: int
    unchecked: int

    @property
    def total(self) -> int:
        return self.verified + self.failed + self.unchecked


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
    folders: tuple[Tally, ...]
    withheld: int  # claims left out because of an override
    base_commit: str
    head_commit: str  # the work tree's is the commit that is checked out

    def changed(self, change: str) -> list[ReviewedClaim]:
        return [claim for claim in self.claims if claim.change == change]

    @property
    def on_new_sources(self) -> list[tuple[Place, ShownQuote]]:
        return [(c.place, e) for c in self.claims for e in c.evidence if e.is_source_new and e.quote.text]

    @property
    def unchecked(self) -> list[tuple[Place, ShownQuote]]:
        standing = (claim for claim in self.claims if claim.change != "removed")
        return [(c.place, e) for c in standing for e in c.evidence if e.status == "unchecked"]
