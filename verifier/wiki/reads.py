"""What a piece of work looked at, so that its result can be kept until one of those things changes."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# A kind and a value. The kinds are "file" (its content), "name" (the files with a stem), "folder" (what is in it),
# "sidecar" (whether a page has one), "origin" (the sources from an address), those below, and each kind of tag.
Key = tuple[str, str]

TODAY: Key = "today", ""
ALL_SOURCES: Key = "sources", ""  # which sources there are, and the content of each
PIECE = "piece"  # the kind of key for some letters: the result holds until a new or changed source has them
SOME_PIECE: Key = PIECE, "\0"  # stands in a row's reads for all of those, which the row lists by themselves


class Reads:
    def __init__(self) -> None:
        self.keys: set[Key] = set()
        self._included: dict[int, set[Key]] = {}  # by their ids
        self.compared: list[Key] = []  # the tags that the rules of the page in hand have looked for on other pages

    def include(self, keys: set[Key]) -> None:
        """What a remembered result looked at. A page may ask for one very often, and its keys are added once."""
        if id(keys) not in self._included:
            self._included[id(keys)] = keys
            self.keys |= keys

    def record(self, work: Callable[..., T], *arguments: object) -> tuple[T, set[Key]]:
        """The work's result, and what it alone looked at."""
        outer = self.keys, self._included
        self.keys, self._included = set(), {}
        try:
            return work(*arguments), self.keys
        finally:
            self.keys, self._included = outer
