"""Definitions of footnotes and links, which serve text anywhere in their file."""

import re
from typing import NamedTuple

from verifier.pages.page import Page
from verifier.text.patterns import regex
from verifier.text.spans import Span, covers, merged

_LINK_DEFINITION = regex(
    r"""
    ^\ {0,3} \[ (?P<label>[^\[\]\n^][^\[\]\n]*) \]: \s* \S .*
    (?: \n [ \t]* ["'(] .* )?   # a title on the next line
    """,
    re.VERBOSE | re.MULTILINE,
)
_IN_BRACKETS = regex(r"\[([^\[\]]{1,999})\]")
_TO_NEXT_TEXT = regex(r".*(?:\n[ \t]*(?=\n))*\n?")  # the rest of a line, and any blank lines


class Definition(NamedTuple):
    label: str  # a footnote's starts with ^
    text: str
    span: Span  # whole lines, with the blank ones after them


def _key(label: str) -> str:
    return " ".join(label.casefold().split())


def past_blank_lines(page: Page, offset: int) -> int:
    found = _TO_NEXT_TEXT.match(page.text, offset)
    return found.end() if found else offset


def definitions_of(page: Page) -> list[Definition]:
    """The parser keeps no place for a link's definition: it is what has that shape, and is in no block."""
    places = [(note.start, note.end, f"^{note.label}") for note in page.notes]
    taken = merged((part.start, part.end) for parts in (page.blocks, page.notes) for part in parts)
    for found in _LINK_DEFINITION.finditer(page.text, page.frontmatter.end):
        if not covers(taken, found.start("label")):
            end = found.end() if not covers(taken, found.end() - 1) else page.text.index("\n", found.start("label"))
            places.append((found.start("label") - 1, end, found["label"]))
    return [
        Definition(_key(label), page.text[start:end].rstrip(), (page.line_start(start), past_blank_lines(page, end)))
        for start, end, label in sorted(places)
    ]


def used_by(text: str, definitions: list[Definition]) -> list[Definition]:
    """Those that the text names, and those that they name in turn."""
    first = {definition.label: definition for definition in reversed(definitions)}
    used: list[Definition] = []
    pending = [text] if definitions else []
    while pending:
        for label in _IN_BRACKETS.findall(pending.pop()):
            if definition := first.pop(_key(label), None):
                used.append(definition)
                pending.append(definition.text)
    return sorted(used, key=lambda definition: definition.span)
