"""Markdown as plain tokens, by which a write proves what it kept. Nothing here parses a page or pairs statements."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from verifier.edits.lines import whole_lines
from verifier.text.patterns import regex
from verifier.text.spans import Span, merged, overlapping

# No token runs over a line's end, so only the lines that differ need comparing.
_TOKEN = regex(
    r"""
    (?P<markup>
        <!--[^\n<]{0,500}?--> | <!-- | %%     # a comment
      | \]\((?:<[^<>\n]*+>|[^\s)]*+) | \]\[(?!\^)[^\[\]\n]++\]  # where a link leads
      | \[\[[^\[\]|\n]*+\|?                   # the same for a wikilink
      | https?://[^\s<>()\[\]|]*[\w/]
      | \[\^[^\[\]\s]++\]                     # a footnote
      | </?[A-Za-z][^<>\n]{0,500}>            # a tag
      | (?<!\S)\^[A-Za-z0-9-]++$              # a block's id
      | (?<!\\)\|                             # the edge of a cell
    )
    | \w++
    | [^\s.,:;\\]                             # any sign but a stop or an escape
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARGIN = regex(r"^(?:[ \t>]++|(?:[-*+]|\d{1,9}[.)])(?=\s|$)(?:\ \[[ xX]\](?=\s))?)++", re.MULTILINE)


def without_margins(text: str) -> str:
    """With spaces for the bullets and the bars of blockquotes, which change wherever a block goes."""
    return _MARGIN.sub(lambda found: " " * len(found[0]), text)


def tokens_of(text: str) -> Counter[str]:
    return Counter(found[0].casefold() for found in _TOKEN.finditer(text))


def tokens_at(text: str, spans: Iterable[Span], only_words: bool = False) -> Iterator[str]:
    """Those that the spans touch."""
    touched = merged(span for span in spans if span[0] < span[1])
    lines = merged(whole_lines(text, start, end - 1) for start, end in touched)
    for first, last in lines:
        for found in _TOKEN.finditer(text, first, last):
            if overlapping(touched, *found.span()) and not (only_words and found["markup"]):
                yield found[0].casefold()


def _lines_only_in(text: str, other: str) -> str:
    return "\n".join((Counter(text.split("\n")) - Counter(other.split("\n"))).elements())


def lost_tokens(before: str, after: str) -> Counter[str]:
    return tokens_of(without_margins(_lines_only_in(before, after))) - tokens_of(_lines_only_in(after, before))


def gained_tokens(before: str, after: str) -> Counter[str]:
    return tokens_of(_lines_only_in(after, before)) - tokens_of(without_margins(_lines_only_in(before, after)))


def likeliest_line(before: str, after: str, lost: Counter[str]) -> tuple[int, list[str]]:
    """The changed line that had most of the lost tokens, and those tokens as it spelt them."""
    changed = set(_lines_only_in(before, after).split("\n"))
    found = [
        (number, [token[0] for token in _TOKEN.finditer(line) if token[0].casefold() in lost])
        for number, line in enumerate(before.split("\n"), 1)
        if line in changed
    ]
    return max(found, key=lambda pair: len(set(pair[1])))
