"""Stretches of a text, as pairs of offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import TypeVar

T = TypeVar("T")
Span = tuple[int, int]


def merged(spans: Iterable[Span], gap: int = 0) -> list[Span]:
    """In order, and with no two that overlap, or that are less than `gap` apart."""
    found: list[Span] = []
    for start, end in sorted(spans):
        if found and start < found[-1][1] + gap:
            found[-1] = found[-1][0], max(end, found[-1][1])
        else:
            found.append((start, end))
    return found


def overlapping(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    """Those of some merged spans that reach into a stretch."""
    if not spans:
        return spans
    return spans[bisect_right(spans, start, key=itemgetter(1)) : bisect_left(spans, end, key=itemgetter(0))]


def covers(spans: Sequence[Span], offset: int) -> bool:
    return bool(spans and overlapping(spans, offset, offset + 1))


def without(spans: Iterable[Span], holes: Sequence[Span]) -> list[Span]:
    """What is left of some spans outside the holes, which are merged."""
    left = []
    for start, end in spans:
        edges = [start, *(edge for hole in overlapping(holes, start, end) for edge in hole), end]
        left += [(first, last) for first, last in zip(edges[::2], edges[1::2], strict=True) if first < last]
    return left


def stripped(text: str, span: Span) -> Span:
    """Without the space at its ends."""
    inner = text[span[0] : span[1]]
    start = span[1] - len(inner.lstrip())
    return start, start + len(inner.strip())


def blanked(text: str, offset: int, spans: Iterable[Span]) -> str:
    """A text that starts at `offset`, with spaces in place of these spans."""
    if not spans:
        return text
    parts: list[str] = []
    at = 0
    for start, end in sorted(spans):
        first, last = max(at, start - offset), min(len(text), end - offset)
        if first < last:
            parts += text[at:first], " " * (last - first)
            at = last
    return "".join(parts) + text[at:]


def starting_in(parts: Sequence[T], start: int, end: int, key: str = "start") -> Sequence[T]:
    """Those of some parts, which are in order, that start in a stretch."""
    if not parts:
        return parts
    start_of = attrgetter(key)
    return parts[bisect_left(parts, start, key=start_of) : bisect_left(parts, end, key=start_of)]


def last_from(parts: Sequence[T], offset: int) -> T | None:
    """The last of some parts, which are in order, that starts at or before an offset."""
    count = bisect_right(parts, offset, key=attrgetter("start"))
    return parts[count - 1] if count else None
