"""The numbers in the margin of a manuscript, a bill or a transcript, which a page's text has on its lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verifier.text.patterns import regex

_AT_START = regex(r"\A\s*(\d{1,4})(?:\s+|$)")
_AT_END = regex(r"\s(\d{1,4})\s*$")
# Each line, or each fifth: the step, the fewest numbers that show it, and how many lines may lie between two.
_SERIES = ((1, 5, range(1, 4)), (5, 3, range(4, 9)))
_LEAST_WORDS = 4  # on a line of prose
_LEAST_COLUMN = 10  # numbers that stand by themselves, above or below the text
_MARGIN = 3  # lines
_RUNS_ON = regex(r"[^\W\d_][,;-]?\s*$")


def _series(numbers: dict[int, int], step: int, apart: range) -> Iterator[list[int]]:
    """The indexes of the lines whose numbers count up."""
    open_series: dict[int, list[int]] = {}  # by the number that would come next
    for index, number in numbers.items():
        if number % step:
            continue
        series = open_series.pop(number, [])
        if series and index - series[-1] not in apart:
            open_series[number], series = series, []
        if replaced := open_series.get(number + step):
            yield replaced
        open_series[number + step] = [*series, index]
    yield from open_series.values()


def _is_prose(lines: list[str]) -> bool:
    """Sentences run from line to line, as the rows of a table and the items of a list do not."""
    filled = [line.strip() for line in lines if line.strip()]
    worded = sum(sum(map(str.isalpha, line.split())) >= _LEAST_WORDS for line in filled)
    continued = sum(bool(_RUNS_ON.search(one[-20:])) and other[0].islower() for one, other in pairwise(filled))
    ends_within = any(re.search(r"[a-z][.?!,] ", line) for line in filled)
    return 2 * worded > len(filled) and 5 * continued >= len(filled) and ends_within


def _is_column(bare: dict[int, str], size: int) -> bool:
    """Numbers by themselves, on lines that follow each other at the top or the bottom of a page of this size."""
    first, last = min(bare), max(bare)
    is_at_edge = first < _MARGIN or last >= size - _MARGIN
    return is_at_edge and _LEAST_COLUMN <= len(bare) == last - first + 1 and set(bare.values()) == {"\f"}


def _without(lines: list[str], pattern: re.Pattern[str]) -> list[str]:
    numbers = {index: int(found[1]) for index, line in enumerate(lines) if (found := pattern.search(line))}
    changed: dict[int, str] = {}
    for step, least, apart in _SERIES:
        for series in _series(numbers, step, apart):
            if len(series) >= least:
                changed |= _unnumbered(lines, series, pattern)
    return [changed.get(index, line) for index, line in enumerate(lines)]


def _unnumbered(lines: list[str], series: list[int], pattern: re.Pattern[str]) -> dict[int, str]:
    """The lines of a series without their numbers, if those number the lines."""
    bare = {index: pattern.sub("", lines[index], count=1) or "\f" for index in series}
    stretch = [bare.get(index, lines[index]) for index in range(series[0], series[-1] + 1)]
    return bare if _is_column(bare, len(lines)) or _is_prose(stretch) else {}


def without_line_numbers(lines: list[str]) -> list[str]:
    """For the lines of one page."""
    return _without(_without(lines, _AT_START), _AT_END)
