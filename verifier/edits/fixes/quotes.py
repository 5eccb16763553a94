"""Give an inexact quote its source's typography, and a misplaced one its right locator."""

import re
from collections.abc import Iterator

from verifier.claims.evidence import Check, checks
from verifier.edits.draft import Splice
from verifier.edits.writing import quotable
from verifier.pages.page import Page
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.gaps import Fit
from verifier.text.headings import slug
from verifier.text.markup import plain
from verifier.wiki.wiki import Wiki

_SPLIT_WORD = re.compile(r"(?<=\w)-[ \t]*\n\s*(?=\w)")
_PLACES = re.compile(r"(?:\d|\b[ivxlc]+\b).*")


def _source(wiki: Wiki, check: Check) -> Source | None:
    source = wiki.source(check.source) if check.source else None
    return source if isinstance(source, Source) else None


def typography(wiki: Wiki, page: Page) -> Iterator[Splice]:
    for quote, check in checks(wiki, page).items():
        if not (check.match and check.match.fit is Fit.INEXACT and (source := _source(wiki, check))):
            continue
        raw = check.match.haystack.text[check.match.start : check.match.end]
        passage = quotable(_SPLIT_WORD.sub("", raw) + ")" * (raw.count("(") > raw.count(")")))
        closing = quote.text[len(quote.text.rstrip(".,;:!?。… ")) :].strip()
        has_same_words = (
            name_key(passage) == name_key(plain(quote.text)) and "[^" not in page.text[quote.start : quote.end]
        )
        if has_same_words and any(match.fit is Fit.SAME for match in source.matches(passage + closing)):
            yield quote.start, quote.end, passage + closing


def _rewritten(old: str, kind: str, right: str, in_address: bool) -> str:
    """The right place, in the style of the locator that it replaces."""
    if kind == "heading":
        return f"#{slug(right[1:])}" if in_address or " " not in old else right
    numbers = right.lstrip(":p. ")
    if old.startswith(("p.", "pp.")) and ("-" in numbers) != old.startswith("pp"):
        return right
    numbers = (
        numbers.partition("-")[0]
        if old.startswith("#page")
        else numbers.replace("-", "-L")
        if old.startswith("#L")
        else numbers
    )
    return _PLACES.sub(numbers, old)


def locators(wiki: Wiki, page: Page) -> Iterator[Splice]:
    """A locator that two quotes share is left alone, unless both are at one place."""
    wanted: dict[tuple[int, str], set[str]] = {}
    for quote, check in checks(wiki, page).items():
        source = _source(wiki, check)
        for reference in (r for r in quote.references if r.locator and check.source in r.sources):
            assert reference.locator
            start = page.text.find(
                reference.locator.text,
                reference.offset,
                page.text.find("\n\n", reference.offset) % (len(page.text) + 1),
            )
            right = (
                source.locate(check.match, reference.locator.kind) if check.misplaced and check.match and source else ""
            )
            in_address = any(link.start <= start < link.end and not link.is_wikilink for link in page.links)
            new = _rewritten(reference.locator.text, reference.locator.kind, right, in_address) if right else ""
            wanted.setdefault((start, reference.locator.text), set()).add(new)
    for (start, old), rights in wanted.items():
        if start >= 0 and len(rights) == 1 and "" not in rights:
            yield start, start + len(old), rights.pop()
