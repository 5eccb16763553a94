"""Where a quote stands in its source, and which claims rest on a page or a source."""

from collections.abc import Iterable, Iterator

from verifier.claims.citations import Citation, cited
from verifier.claims.evidence import evidence_of, reach
from verifier.claims.lookup import pages_with
from verifier.claims.statements import claims
from verifier.classes import value_class
from verifier.pages.page import Page
from verifier.pages.wording import plain
from verifier.queries.coverage import resting_on
from verifier.text.words import shorten
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki


@value_class
class Sourced:
    quote: str | None
    source: str | None
    place: str | None  # "line 7" or "page 2"
    status: str  # verified, failed, unchecked, or unquoted


@value_class
class Backlink:
    path: str
    line: int
    text: str
    is_current: bool
    evidence: tuple[Sourced, ...] = ()


def _of_citation(wiki: Wiki, page: Page, citation: Citation) -> Iterator[Sourced]:
    for evidence in map(evidence_of(wiki, page).__getitem__, citation.quotes):
        yield Sourced(evidence.quote.text, evidence.cited_source, evidence.place or None, evidence.status)
    if citation.quotes:
        return
    for reference in citation.references:
        place = reference.locator.text if reference.locator else ""
        yield Sourced(None, next(iter(reference.paths), reference.name), place or None, "unquoted")


def sourced(wiki: Wiki, page: Page, citations: Iterable[Citation]) -> tuple[Sourced, ...]:
    return tuple(dict.fromkeys(found for citation in citations for found in _of_citation(wiki, page, citation)))


def _line_at(page: Page, offset: int) -> Backlink:
    text = page.text[page.line_start(offset) :].partition("\n")[0]
    return Backlink(page.path, page.position(offset)[0], shorten(plain(text)), page.is_current)


def links_to(wiki: Wiki, target: str) -> Iterator[Backlink]:
    """Generated pages link to everything, and are left out."""
    generated = wiki.generated_paths()
    for page in pages_with(wiki, "links to", target):
        starts = (link.start for link in page.all_links if target in follow(wiki, page, link).paths)
        yield from dict.fromkeys(_line_at(page, start) for start in starts if page.path not in generated)


def claims_on(wiki: Wiki, source: str) -> Iterator[Backlink]:
    """A page that only lists the source as its own counts once."""
    for page in map(wiki.page, sorted(resting_on(wiki, source))):
        found = []
        for claim in claims(wiki, page):
            if own := [c for c in claim.citations if source in reach(wiki, page, c.references).sources]:
                found.append(Backlink(page.path, claim.line, claim.text, page.is_current, sourced(wiki, page, own)))
        listed = (r.offset for r in cited(wiki, page).declared.references if source in r.sources)
        yield from found or [_line_at(page, offset) for offset in listed][:1]
