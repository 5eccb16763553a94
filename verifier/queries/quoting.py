"""Whether a quote would pass, before it is on any page."""

from dataclasses import dataclass

from verifier.errors import CannotCheck, Unreadable
from verifier.queries.pages import sources_named, the_one
from verifier.sources.locator import find_locator
from verifier.text.gaps import Fit
from verifier.text.nearest import near_miss
from verifier.text.verbatim import Match, quoted_words
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Tried:
    status: str  # verified or failed
    source: str
    place: str | None
    passage: str | None  # the quote as the source has it, or the nearest words
    rule: str | None = None  # that would report it
    fault: str | None = None


def _fault(quote: str, match: Match, right_place: str | None) -> tuple[str, str] | tuple[None, None]:
    if match.cut_negation:
        return "quote-distorted", f'it cuts off the negation "{match.cut_negation}"'
    if match.fit is not Fit.SAME:
        return "quote-inexact" if match.fit is Fit.INEXACT else "quote-distorted", match.why
    if right_place is not None:
        return (
            "quote-misplaced",
            f'it is not there, but at "{right_place}"' if right_place else "it is not at that place",
        )
    return ("quote-short", "it is too short to anchor a claim") if quoted_words(quote) < 3 else (None, None)


def try_quote(wiki: Wiki, name: str, quote: str) -> Tried:
    """The source's name may have a locator."""
    locator, rest = find_locator(name)
    name = rest.strip(" ,") if locator and sources_named(wiki, rest.strip(" ,")) else name
    path = the_one(name, "source", sources_named(wiki, name), list(wiki.layout.sources))
    if isinstance(source := wiki.source(path), Unreadable):
        raise CannotCheck(f"{path} has no text: {source.cause}")
    placed = [(match, bool(locator and not source.is_at(locator, match))) for match in source.matches(quote)]
    if not placed:
        miss = near_miss(quote, source.haystack)
        place, passage = (source.place(miss.line) or None, miss.passage) if miss else (None, None)
        return Tried("failed", path, place, passage, "quote-not-found", "it is not in the source")
    match, is_misplaced = min(
        placed, key=lambda p: (bool(p[0].cut_negation) or p[0].fit is Fit.DISTORTED, p[1], p[0].fit)
    )
    rule, fault = _fault(quote, match, source.locate(match, locator.kind) if locator and is_misplaced else None)
    status = "failed" if rule == "quote-distorted" else "verified"
    return Tried(status, path, source.place(match.lines[0]) or None, match.passage, rule, fault)
