"""Each quote, compared with the sources that it is attributed to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from verifier.claims.citations import Quote, cited
from verifier.claims.names import Kind, Reference
from verifier.claims.statements import Claim, claims
from verifier.errors import Unreadable
from verifier.pages.page import Page
from verifier.sources.locator import Locator
from verifier.text.gaps import Fit
from verifier.text.verbatim import Match
from verifier.wiki.wiki import Wiki, remembered


@dataclass(frozen=True)
class Reach:
    """The sources behind some references."""

    sources: dict[str, Locator | None] = field(default_factory=dict)
    elsewhere: tuple[Reference, ...] = ()  # named too, but not to be had here

    @property
    def names_nothing(self) -> bool:
        return not self.sources and all(reference.kind is Kind.PAGE for reference in self.elsewhere)


@dataclass(frozen=True)
class Check:
    quote: Quote
    claims: tuple[Claim, ...]  # that rest on it
    status: str  # verified, failed or unchecked
    compared: tuple[str, ...]  # the sources that could be read
    unreadable: tuple[tuple[str, str], ...]  # the others, with the cause
    elsewhere: tuple[Reference, ...]
    source: str | None = None  # where it was found
    match: Match | None = None
    misplaced: Locator | None = None

    @property
    def cited_source(self) -> str | None:
        named = (reference.name for reference in self.quote.references)
        return self.source or next(iter([*self.compared, *(path for path, _ in self.unreadable), *named]), None) or None


def _named_by(wiki: Wiki, page: Page) -> list[Reference]:
    found = cited(wiki, page)
    return list(found.declared.references) or [r for citation in found.citations for r in citation.references]


def reach(wiki: Wiki, origin: Page, references: Iterable[Reference]) -> Reach:
    """A page is never evidence itself: it stands for the sources that it names."""
    sources: dict[str, Locator | None] = {}
    elsewhere, seen = [], {origin.path}
    pending = list(references)
    for reference in pending:
        for path in reference.sources:
            sources.setdefault(path, reference.locator)
        if reference.kind is Kind.PAGE:
            for path in (path for path in reference.paths if path not in seen):
                seen.add(path)
                behind = _named_by(wiki, wiki.page(path))
                pending += [replace(further, locator=None) for further in behind]
                elsewhere += [] if behind else [reference]
        elif not reference.sources:
            elsewhere.append(reference)
    return Reach(sources, tuple(elsewhere))


def _find(wiki: Wiki, check: Check, sources: dict[str, Locator | None]) -> Check:
    """The best match: a faithful one before a distorted one, then one at its locator."""
    keeps_negation = bool(check.claims) and all(claim.facts.negations for claim in check.claims)
    best, rank = check, (True, True, Fit.DIFFERENT)
    for path, locator in sources.items():
        source = wiki.source(path)
        if isinstance(source, Unreadable):
            continue
        for match in source.matches(check.quote.text):
            if match.cut_negation and not keeps_negation and match.fit < Fit.DISTORTED:
                match = replace(match, fit=Fit.DISTORTED, why=f'it cuts off the negation "{match.cut_negation}"')
            is_misplaced = bool(locator and not source.is_at(locator, match))
            if (this := (match.fit is Fit.DISTORTED, is_misplaced, match.fit)) < rank:
                status = "failed" if match.fit is Fit.DISTORTED else "verified"
                misplaced = locator if is_misplaced else None
                best, rank = replace(check, status=status, source=path, match=match, misplaced=misplaced), this
            if rank == (False, False, Fit.SAME):
                return best
    return best


def _check(wiki: Wiki, page: Page, quote: Quote, resting: list[Claim]) -> Check:
    found = reach(wiki, page, quote.references)
    elsewhere = found.elsewhere
    if quote.form != "displayed" and found.sources:  # an address beside a file's name is where the file came from
        elsewhere = tuple(r for r in elsewhere if r.kind not in (Kind.EXTERNAL, Kind.PAGE) or r not in quote.references)
    check = _find(wiki, Check(quote, tuple(resting), "unchecked", (), (), elsewhere), found.sources)
    if check.source:
        return replace(check, compared=(check.source,))
    read = {path: wiki.source(path) for path in found.sources}
    unreadable = tuple((path, source.cause) for path, source in read.items() if isinstance(source, Unreadable))
    compared = tuple(path for path, source in read.items() if not isinstance(source, Unreadable))
    status = "failed" if compared and not unreadable and not elsewhere else "unchecked"
    return replace(check, status=status, compared=compared, unreadable=unreadable)


@remembered
def checks(wiki: Wiki, page: Page) -> dict[Quote, Check]:
    resting: dict[Quote, list[Claim]] = {quote: [] for quote in cited(wiki, page).quotes}
    for claim in claims(wiki, page):
        for quote in claim.quotes:
            resting[quote].append(claim)
    return {quote: _check(wiki, page, quote, on_it) for quote, on_it in resting.items()}


def sources_of(wiki: Wiki, page: Page, references: Iterable[Reference]) -> set[str]:
    """What tells the cited sources apart: a copy under another name is the same source."""
    found = reach(wiki, page, references)
    return {*map(wiki.id, found.sources), *(reference.name for reference in found.elsewhere)}


def claim_sources(wiki: Wiki, found: Iterable[Claim]) -> set[str]:
    return {s for claim in found for c in claim.citations for s in sources_of(wiki, claim.page, c.references)}
