"""The one measure of how alike two texts are: the words of substance and the facts that they share."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from verifier.text.facts import Facts

_FACT_WEIGHT = 0.5  # words say what a text is about, and its facts are what may have changed


class Terms(NamedTuple):
    words: frozenset[Hashable] = frozenset()
    facts: frozenset[Hashable] = frozenset()

    @property
    def weight(self) -> float:
        return len(self.words) + _FACT_WEIGHT * len(self.facts)

    def shared_with(self, other: "Terms") -> float:
        return len(self.words & other.words) + _FACT_WEIGHT * len(self.facts & other.facts)

    def without(self, other: "Terms") -> "Terms":
        return Terms(self.words - other.words, self.facts - other.facts)

    def share_in(self, other: "Terms") -> float:
        """From 0 to 1: how much of this text the other has."""
        return self.shared_with(other) / self.weight if self.weight else 0

    def likeness(self, other: "Terms") -> float:
        """From 0 to 1: how much of the two texts they share."""
        shared = self.shared_with(other)
        return 2 * shared / (self.weight + other.weight) if shared else 0


def terms_in(facts: Facts) -> Terms:
    return Terms(frozenset(facts.topic), frozenset(fact.value for fact in facts.stated))


def together(parts: Iterable[Terms]) -> Terms:
    words, facts = set[Hashable](), set[Hashable]()
    for part in parts:
        words |= part.words
        facts |= part.facts
    return Terms(frozenset(words), frozenset(facts))
