"""Give an inexact quote its source's typography, and a misplaced one its right locator."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from verifier.claims.evidence import Evidence, evidence_of
from verifier.edits.draft import Splice
from verifier.edits.tokens import without_margins
from verifier.edits.writing import for_its_cell, quotable
from verifier.pages.page import Page
from verifier.pages.slugs import slug
from verifier.queries.quoting import evidence_in
from verifier.sources.locator import Locator
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.gaps import Fit
from verifier.wiki.wiki import Wiki

_SPLIT_WORD = re.compile(r"(?<=\w)-[ \t]*\n\s*(?=\w)")
_UNMARKED_BREAK = re.compile(r"\w[ \t]*\n[ \t]*\n")
# Where a heading's name may end, and the rest of its citation begin.
_AFTER_HEADING = re.compile(r"""\s+(?:[-–—―(\[|·*_"“]|and\s)|[—―]|:\s|[\s.:*_`)]*$""")
_PLACES = re.compile(r"(?:\d|\b[ivxlc]+\b).*")


def _retyped(wiki: Wiki, page: Page, evidence: Evidence) -> str | None:
    quote, match = evidence.quote, evidence.match
    assert match and evidence.source
    raw = match.haystack.text[match.start : match.end]
    if _UNMARKED_BREAK.search(raw):  # the quote's own punctuation is all that parts the two paragraphs
        return None
    passage = _SPLIT_WORD.sub("", without_margins(raw))
    if raw.count("(") > raw.count(")"):
        passage += ")"
    passage = quotable(passage)
    if name_key(passage) != name_key(quote.text) or "[^" in page.text[quote.start : quote.end]:
        return None
    passage += quote.written[len(quote.written.rstrip(".,;:!?。… ")) :].strip()
    retried = evidence_in(wiki, evidence.source, passage).match
    return passage if retried and retried.fit is Fit.SAME else None


def typography(wiki: Wiki, page: Page) -> Iterator[Splice]:
    for quote, evidence in evidence_of(wiki, page).items():
        if evidence.is_inexact and (passage := _retyped(wiki, page, evidence)):
            yield quote.start, quote.end, for_its_cell(page, quote.start, passage)


def _rewritten(old: str, kind: str, right: str, in_address: bool) -> str:
    """The right place, in the style of the locator that it replaces."""
    if kind == "heading":
        return f"#{slug(right[1:])}" if in_address or " " not in old else right
    numbers = right.rpartition(" ")[2].lstrip(":p.")
    if old.startswith(("p.", "pp.")) and ("-" in numbers) != old.startswith("pp"):
        return right
    if old.startswith("#page"):
        numbers = numbers.partition("-")[0]
    elif old.startswith("#L"):
        numbers = numbers.replace("-", "-L")
    return _PLACES.sub(numbers, old)


def _own_text(wiki: Wiki, path: str, locator: Locator) -> str:
    """A heading's locator runs on through whatever follows it. Its own text is the most that names a heading."""
    source = wiki.source(path)
    if locator.kind != "heading" or not isinstance(source, Source):
        return locator.text
    known = {name_key(heading.text) for heading in source.headings}
    names = [locator.text[: found.start()] for found in _AFTER_HEADING.finditer(locator.text)]
    headings = (name for name in names if name_key(unquote(name)) in known)
    name = max(headings, key=lambda name: len(name_key(name)), default=names[0])
    return name + ")" if name.count("(") > name.count(")") and locator.text.startswith(")", len(name)) else name


def _relocated(page: Page, evidence: Evidence, offset: int, locator: Locator) -> tuple[int, str]:
    """Where the locator is written, and what should stand there. Nothing, if it is right or cannot be mended."""
    paragraph_end = page.text.find("\n\n", offset)
    start = page.text.find(locator.text, offset, paragraph_end if paragraph_end >= 0 else len(page.text))
    if not evidence.right_locator:
        return start, ""
    in_address = any(link.start <= start < link.end and not link.is_wikilink for link in page.links)
    return start, _rewritten(locator.text, locator.kind, evidence.right_locator, in_address)


def locators(wiki: Wiki, page: Page) -> Iterator[Splice]:
    """A locator that two quotes share is left alone, unless both are at one place."""
    wanted: dict[tuple[int, str], set[str]] = {}
    for quote, evidence in evidence_of(wiki, page).items():
        for reference in quote.references:
            if reference.locator and evidence.source and evidence.source in reference.sources:
                locator = replace(reference.locator, text=_own_text(wiki, evidence.source, reference.locator))
                start, new = _relocated(page, evidence, reference.offset, locator)
                wanted.setdefault((start, locator.text), set()).add(new)
    for (start, old), rights in wanted.items():
        if start >= 0 and len(rights) == 1 and "" not in rights:
            yield start, start + len(old), rights.pop()
