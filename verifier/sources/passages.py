"""A source's body in stretches of about a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.sources.extract import Heading
from verifier.text.patterns import regex
from verifier.text.words import sentence_ends

_LONGEST = 600  # characters; a transcript or a listing may have no full stop at all
# The start of a line, up to its words. A heading or a table row is one line; a list item runs on.
_LINE = regex(
    r"^[ \t>]*+(?:(?P<heading>#{1,6}[ \t])|(?P<item>(?:[-*+•]|\d{1,3}[.)])[ \t])|(?=(?P<row>[^\n|]*\|)))?(?P<text>.*)",
    re.MULTILINE,
)
_SAYS_SOMETHING = regex(r"[^\W_]")


class Sentence(NamedTuple):
    """Or a heading, a list item or a row."""

    text: str
    start: int
    end: int


class Passage(NamedTuple):
    text: str  # `index.text[start:end]`
    start: int
    end: int
    line: int  # on which it starts
    headings: tuple[Heading, ...]  # that it stands under, outermost first; a heading stands under itself too


def find_passages(text: str) -> Iterator[Sentence]:
    for first, last in _stretches(text):
        stretch = text[first:last]
        if _SAYS_SOMETHING.search(stretch):
            first += len(stretch) - len(stretch.lstrip())
            yield Sentence(stretch.strip(), first, first + len(stretch.strip()))


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    for first, last, is_row in _blocks(text):
        ends = [] if is_row else [first + end for end in sentence_ends(text[first:last])]
        for end in (*ends, last):
            while end - first > _LONGEST:
                cut = _last_break(text, first)
                yield first, cut
                first = cut
            yield first, end
            first = end


def _last_break(text: str, start: int) -> int:
    for separator in "\n ，":
        if (at := text.rfind(separator, start + _LONGEST // 2, start + _LONGEST)) >= 0:
            return at + 1
    return start + _LONGEST


def _blocks(text: str) -> Iterator[tuple[int, int, bool]]:
    """The span of each paragraph, heading, list item and table row, and whether it is a row."""
    first = last = 0
    for line in _LINE.finditer(text):
        is_row = line["row"] is not None
        stands_alone = is_row or line["heading"] or not line["text"]
        if stands_alone or line["item"] or first == last:
            yield first, last, False
            first = line.start("text")
        last = line.end()
        if stands_alone:
            yield first, last, is_row
            first = last
    yield first, last, False
