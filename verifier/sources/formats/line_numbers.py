"""The numbers in the margin of a manuscript, a bill or a transcript, which a page's text has on its lines."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verifier.text.patterns import regex

_AT_START = regex(r"\s*(\d{1,4})(?:\s+|$)")
_AT_END = regex(r"\s(\d{1,4})\s*$")
# Each line, or each fifth: the step, the fewest numbers that show it, and how many lines may lie between two.
_SERIES = ((1, 5, range(1, 4)), (5, 3, range(4, 9)))
_LEAST_WORDS = 4  # on a line of prose
_LEAST_COLUMN = 10  # numbers that stand by themselves, above or below the text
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


def _without(lines: list[str], pattern: re.Pattern[str]) -> list[str]:
    find = pattern.match if pattern is _AT_START else pattern.search
    numbers = {index: int(found[1]) for index, line in enumerate(lines) if (found := find(line[:1000]))}
    kept = list(lines)
    for step, least, apart in _SERIES:
        for series in (series for series in _series(numbers, step, apart) if len(series) >= least):
            bare = {index: pattern.sub("", lines[index], count=1) or "\f" for index in series}
            is_column = len(series) >= _LEAST_COLUMN and set(bare.values()) == {"\f"} and _is_at_edge(series, lines)
            if is_column or _is_prose([bare.get(index, lines[index]) for index in range(series[0], series[-1] + 1)]):
                for index, line in bare.items():
                    kept[index] = line
    return kept


def _is_at_edge(series: list[int], lines: list[str]) -> bool:
    return series[-1] - series[0] < len(series) and (series[0] < 3 or series[-1] >= len(lines) - 3)


def without_line_numbers(lines: list[str]) -> list[str]:
    """For the lines of one page."""
    return _without(_without(lines, _AT_START), _AT_END)
