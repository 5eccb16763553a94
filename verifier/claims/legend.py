"""A page's legend: the list that says which sources its keys, such as `[1]` and `[S1]`, stand for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from verifier.claims.names import Kind, Reference
from verifier.claims.naming import named_after_quote
from verifier.claims.references import at_origin, references_in
from verifier.pages.keys import KEYS, LEGEND_ENTRY, keys_in
from verifier.pages.marks import SOURCE_LABEL, Mark
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.sources.locator import find_locator
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.spans import Span, covers
from verifier.wiki.wiki import Wiki, remembered

_TITLE = regex(
    rf"\W*(?:{SOURCE_LABEL}|(?i:refer[eê]n\w+|références|citations|bibliogra\w+)|参考\w{{0,2}}|引用\w{{0,2}})\W*"
)
_ITEM_NUMBER = regex(r"[ \t>]*(\d{1,3})[.)][ \t]+")


class Entry(NamedTuple):
    key: str
    start: int
    end: int
    text: str  # after its key


class Legend(NamedTuple):
    entries: dict[str, list[Entry]]
    spans: list[Span]


def _keyed(prose: Prose) -> Iterator[Entry]:
    """A line of a paragraph is an entry only in a run of them. Any other may start with a key by its wrapping."""
    text, start = prose.inline.written, prose.block.start
    found = list(LEGEND_ENTRY.finditer(text))
    if found and (not found[0].start() or _TITLE.fullmatch(text, 0, found[0].start())):
        for entry, end in zip(found, [*(later.start() for later in found[1:]), len(text)], strict=True):
            key = entry["bracketed"] or entry["bare"]
            yield Entry(key.casefold(), start + entry.start(), start + end, text[entry.end() : end])


def _numbered(page: Page) -> Iterator[Entry]:
    """The items of a numbered list of sources. Readers count on from the first, whatever numbers the others have."""
    for heading in (heading for heading in page.headings if _TITLE.fullmatch(heading.text)):
        first = count = 0
        for prose in page.prose_between(heading.start, heading.end):
            block = prose.block
            if block.item is not None and (item := _ITEM_NUMBER.fullmatch(page.text, block.item, block.start)):
                first, count = first or int(item[1]), count + 1
                number = first + count - 1 if int(item[1]) == first else int(item[1])
                yield Entry(str(number), block.start, block.end, prose.inline.written)


@remembered
def legend_of(_: Wiki, page: Page) -> Legend:
    if not KEYS.search(page.text):
        return Legend({}, [])
    entries = [entry for prose in page.prose if prose.block.kind in ("paragraph", "row") for entry in _keyed(prose)]
    keyed = {entry.key for entry in entries}
    entries += (entry for entry in _numbered(page) if entry.key not in keyed)
    return Legend(grouped((entry.key, entry) for entry in entries), sorted((e.start, e.end) for e in entries))


def is_in_legend(wiki: Wiki, page: Page, offset: int) -> bool:
    return covers(legend_of(wiki, page).spans, offset)


def _named(wiki: Wiki, page: Page, key: str, offset: int) -> Iterator[Reference]:
    entries = legend_of(wiki, page).entries.get(key.casefold(), [])
    for entry in entries:
        found = references_in(wiki, page.path, entry.text, entry.start)
        yield from (at_origin(wiki, name) for name in named_after_quote(wiki, found) or found[:1])
    if not entries:
        yield Reference(f"[{key}]", Kind.EXTERNAL, offset=offset)


def names_by_key(wiki: Wiki, page: Page, prose: Prose, mark: Mark) -> tuple[list[Reference], list[Span]]:
    """What the keys in a mark stand for, and where they are. Nothing, on a page with no legend."""
    names, spans = list[Reference](), list[Span]()
    if not legend_of(wiki, page).entries:
        return names, spans
    for found in KEYS.finditer(prose.written(mark.start, mark.end)):
        locator = find_locator(found["place"] or "")[0]
        named = (name for key in keys_in(found["keys"]) for name in _named(wiki, page, key, mark.start))
        names += (replace(name, locator=locator or name.locator) for name in named)
        spans.append((mark.start + found.start(), mark.start + found.end()))
    return names, spans
