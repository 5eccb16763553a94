"""What a piece of work looked at, so that its result can be kept for as long as those things stay the same."""

from collections.abc import Callable, Hashable
from typing import TypeVar

T = TypeVar("T")

# A question that was put to the wiki: its kind, and what it was about. `wiki/results.py` can ask each again.
Key = tuple[str, Hashable]


class Reads:
    def __init__(self) -> None:
        self.keys: set[Key] = set()
        self._included: dict[int, set[Key]] = {}  # by their ids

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
