"""Whether a quote would pass, before it is on any page."""

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, compare
from verifier.classes import value_class
from verifier.errors import CannotCheck
from verifier.pages.wording import plain
from verifier.queries.pages import find_source, readable, sources_named
from verifier.sources.locator import Locator, find_locator
from verifier.text.nearest import near_miss
from verifier.wiki.wiki import Wiki


@value_class
class Tried:
    status: str  # verified or failed
    source: str
    place: str | None
    passage: str | None  # the quote as the source has it, or the nearest words
    rule: str | None = None  # that would report it
    fault: str | None = None


def _fault(evidence: Evidence) -> tuple[str, str] | tuple[None, None]:
    if evidence.match is None:
        return "quote-not-found", "it is not in the source"
    if evidence.is_distorted or evidence.is_inexact:
        return "quote-inexact" if evidence.is_inexact else "quote-distorted", evidence.match.why
    if evidence.misplaced:
        right = evidence.right_locator
        return "quote-misplaced", f'it is not there, but at "{right}"' if right else "it is not at that place"
    return ("quote-short", "it is too short to anchor a claim") if evidence.is_short else (None, None)


def evidence_in(wiki: Wiki, path: str, quote: str, locator: Locator | None = None) -> Evidence:
    """For a quote that a user typed, as markdown."""
    return compare(wiki, Evidence(Quote(0, quote, plain(quote), (), "footnote")), {path: locator})


def try_quote(wiki: Wiki, name: str, quote: str) -> Tried:
    """The source's name may have a locator."""
    locator, rest = find_locator(name)
    name = rest.strip(" ,") if locator and sources_named(wiki, rest.strip(" ,")) else name
    path = find_source(wiki, name)
    source = readable(wiki, path)
    evidence = evidence_in(wiki, path, quote, locator)
    if evidence.unreadable:
        raise CannotCheck(f"{path} cannot be read, so the quote is not checked: {source.fault}")
    place, passage = evidence.place, evidence.match.passage if evidence.match else None
    if evidence.is_missing and (miss := near_miss(evidence.quote.text, source.haystack)):
        place, passage = source.place(miss.line), miss.passage
    return Tried(evidence.status, path, place or None, passage, *_fault(evidence))
