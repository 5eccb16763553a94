"""Search long texts. StringZilla does so about six times as fast as Python's own methods."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain, compress, pairwise, repeat
from typing import AnyStr, TypeVar

import stringzilla

from verifier.text.grouping import grouped

T = TypeVar("T")

_STEP = 8  # bytes
_GROUPS = 64
_WORTH_AN_INDEX = 250  # searches


def contains(text: AnyStr, part: AnyStr) -> bool:
    """A `str` must have no lone surrogate."""
    return not part or bool(stringzilla.contains(text, part))


def places(text: bytes, part: bytes, start: int = 0, end: int | None = None) -> Iterator[int]:
    """Each offset at which a part that is not empty stands."""
    end = len(text) if end is None else min(end, len(text))
    at = max(start, 0) - 1
    while at + 1 < end and (at := stringzilla.find(text, part, at + 1, end)) >= 0:
        yield at


@lru_cache(maxsize=200_000)  # a large change looks for the same words in the same pages again and again
def _lines_with(text: bytes, part: bytes) -> tuple[int, ...]:
    """Each by the offset of its end."""
    ends, end = [], 0
    while (at := text.find(part, end)) >= 0:
        line_end = text.find(b"\n", at)
        end = line_end if line_end >= 0 else len(text)
        ends.append(end)
    return tuple(ends)


def most_in_a_line(text: bytes, parts: Iterable[bytes]) -> int:
    """How many of the parts the line has that has most of them. No part is empty."""
    return max(Counter(chain.from_iterable(map(_lines_with, repeat(text), parts))).values(), default=0)


def holders(texts: Mapping[T, bytes], part: bytes) -> list[T]:
    """The names of the texts that have it."""
    return list(compress(texts, map(stringzilla.contains, texts.values(), repeat(part)))) if part else list(texts)


class Texts:
    """Many long texts, to be searched many times.

    Once it has been asked often enough to pay for one, it makes an index: for each group of texts, the hashes of the 16
    bytes that start at every eighth. A part of 23 bytes or more takes in one of those, wherever it stands.
    """

    def __init__(self, texts: Mapping[str, bytes]) -> None:
        self.texts = texts
        self._asked = 0

    @cached_property
    def _groups(self) -> list[tuple[set[int], dict[str, bytes]]]:
        """A text's name decides its group, so two states of a wiki have most groups in common."""
        groups = grouped((hash(name) % _GROUPS, (name, text)) for name, text in self.texts.items())
        return [(_hashes_in(tuple(group)), dict(group)) for group in groups.values()]

    def holders(self, part: bytes) -> list[str]:
        """In no set order."""
        self._asked += 1
        if self._asked < _WORTH_AN_INDEX or len(part) < 3 * _STEP - 1:
            return holders(self.texts, part)
        middle = (len(part) - 3 * _STEP + 1) // 2
        hashes = {next(_hashes(part[start : start + 2 * _STEP])) for start in range(middle, middle + _STEP)}
        return [name for known, texts in self._groups if not hashes.isdisjoint(known) for name in holders(texts, part)]


def _hashes(text: bytes) -> Iterator[int]:
    steps = memoryview(text)[: len(text) - len(text) % _STEP].cast("Q")
    return map(hash, pairwise(steps))


@lru_cache(maxsize=2 * _GROUPS)
def _hashes_in(group: tuple[tuple[str, bytes], ...]) -> set[int]:
    return set(chain.from_iterable(_hashes(text) for _, text in group))


def narrowed(text: str) -> bytes:
    """One byte for each character, so that offsets agree. Characters beyond ASCII may then look alike."""
    return text.encode() if text.isascii() else text.encode("utf-32-le", "surrogatepass")[::4]
