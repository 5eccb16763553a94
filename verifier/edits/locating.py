"""Find the text that an operation names. It must occur exactly once, wrapping aside."""

import re

from verifier.claims.disputes import is_history
from verifier.claims.statements import Statement, claims, statements
from verifier.errors import Refused
from verifier.pages.page import Page
from verifier.queries.pages import find_page
from verifier.text.characters import UNSPACED
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki

_WRAP = r"(?:[ \t]*\n[ \t>]*|\s)++"
_FOOTNOTES = r"(?:\[\^[^\[\]\s]++\])*+"
_BETWEEN_UNSPACED = re.compile(rf"(?<=[{UNSPACED}])(?=[{UNSPACED}])")


def _said(text: str) -> list[str]:
    """Its words. Text that is copied from a blockquote has the bars of its later lines."""
    return re.split(_WRAP, text.strip())


def _occurrences(page: Page, text: str, between: str = _WRAP) -> list[tuple[int, int]]:
    words = (r"\n?".join(map(re.escape, _BETWEEN_UNSPACED.split(word))) for word in _said(text))
    pattern = re.compile(f"(?=({between.join(words)}))")
    return [found.span(1) for found in pattern.finditer(page.text)] if text.strip() else []


def _only(page: Page, text: str, spans: list[tuple[int, int]]) -> tuple[int, int]:
    if not spans:
        raise Refused(
            "stale_plan",
            f'{page.path} does not have "{shorten(text, 120)}": read the page again, and commit any edits to it',
        )
    if len(spans) > 1:
        lines = ", ".join(str(page.position(start)[0]) for start, _ in spans[:10])
        raise Refused(
            "ambiguous_replacement", f'{page.path} has "{shorten(text, 120)}" on lines {lines}: give more of the text'
        )
    return spans[0]


def find_text(page: Page, text: str) -> tuple[int, int]:
    return _only(page, text, _occurrences(page, text))


def _in_prose(page: Page, text: str) -> list[tuple[int, int]]:
    """A row is still found once an earlier operation has put a footnote in its last cell."""
    spans = _occurrences(page, text) or _occurrences(page, text, _FOOTNOTES + _WRAP)
    return [span for span in spans if any(p.block.start < span[1] and span[0] < p.block.end for p in page.prose)]


def is_unique(page: Page, text: str) -> bool:
    return len(_in_prose(page, text)) == 1


def find_in_prose(page: Page, text: str) -> tuple[int, int]:
    """A folded claim is named once, though its dispute has the words too."""
    spans = _in_prose(page, text)
    if len(spans) > 1:
        spans = [
            span for span in spans if not (page.dispute_at(span[0]) and is_history(page.heading_at(span[0])))
        ] or spans
    return _only(page, text, spans)


def current_page(wiki: Wiki, name: str) -> Page:
    page = find_page(wiki, name)
    if not page.is_current:
        successor = page.frontmatter.text("superseded_by")
        raise Refused("superseded_record", f'{page.path} is superseded: write to its successor, "{successor}"')
    return page


def pages_and_lists(wiki: Wiki) -> list[Page]:
    paths = [*wiki.layout.pages, *wiki.structural_paths("index", "overview"), *wiki.logs]
    return list(map(wiki.page, dict.fromkeys(paths)))


def find_said(wiki: Wiki, page: Page, text: str) -> tuple[int, int]:
    """As the page has it, or else as a finding shows it, without markup. Then the span is its whole statement's."""
    if not text.strip() or _in_prose(page, text):
        return find_in_prose(page, text)
    words = " ".join(text.split())
    return _only(page, text, [(one.start, one.end) for one in statements(wiki, page) if words in one.text])


def find_statements(wiki: Wiki, page: Page, text: str) -> tuple[list[Statement], str]:
    """Those that the text is part of, and its place. A quote in a footnote's definition is no second occurrence."""
    start, end = find_said(wiki, page, text)
    found = [statement for statement in statements(wiki, page) if statement.start < end and start < statement.end]
    return found, f"{page.path}:{page.position(start)[0]}"


def claims_at(wiki: Wiki, page: Page, start: int, end: int) -> list[Statement]:
    if found := [claim for claim in claims(wiki, page) if claim.start < end and start < claim.end]:
        return found
    place = f"{page.path}:{page.position(start)[0]}"
    raise Refused("uncited_claim", f"the text at {place} has no citation: cite it with `stage_anchor`, or just edit it")


def find_claims(wiki: Wiki, page: Page, text: str) -> list[Statement]:
    return claims_at(wiki, page, *find_said(wiki, page, text))
