"""Whole lines of a text, and taking them out without leaving a gap."""

from collections.abc import Iterable

from verifier.text.spans import Span, merged


def line_end(text: str, offset: int) -> int:
    """Of the line that holds an offset, before its line feed."""
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def whole_lines(text: str, start: int, end: int) -> Span:
    """With the last one's line feed."""
    return text.rfind("\n", 0, start) + 1, min(line_end(text, end) + 1, len(text))


def line_above(text: str, offset: int) -> str:
    return text[: max(0, text.rfind("\n", 0, offset))].rpartition("\n")[2]


def line_below(text: str, offset: int) -> str:
    start = line_end(text, offset) + 1
    return text[start : line_end(text, start)]


def is_blank(line: str) -> bool:
    """In a blockquote too."""
    return not line.strip(" \t>\n")


def _with_a_gap(text: str, start: int, end: int) -> Span:
    """Whole lines and one of the blank lines around them. The one that ends a blockquote stays."""
    above, below = line_above(text, start), line_below(text, end - 1)
    if above.count(">") > below.count(">"):
        return start - len(above) - 1, end
    return start, whole_lines(text, end, end)[1]


def without_double_gaps(text: str, cuts: Iterable[Span]) -> list[Span]:
    """A block that goes takes one of the blank lines around it along."""
    padded = []
    for start, end in merged(cuts, gap=1):
        is_lines = text[start - 1 : start] in ("", "\n") and text[end - 1] == "\n"
        has_gaps = is_lines and is_blank(line_above(text, start)) and is_blank(line_below(text, end - 1))
        padded.append(_with_a_gap(text, start, end) if has_gaps else (start, end))
    joined = merged(padded, gap=1)
    if joined and joined[-1][1] == len(text):
        joined[-1] = min(len(text[: joined[-1][0]].rstrip("\n")) + 1, joined[-1][0]), len(text)
    return joined
