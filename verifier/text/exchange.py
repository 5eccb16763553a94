"""Two things that have changed places around the words that relate them: "risks outweigh benefits"."""

from itertools import combinations
from typing import NamedTuple

from verifier.text.comparison import Figure, figures, states
from verifier.text.facts import Facts
from verifier.text.patterns import regex
from verifier.text.words import differing_part, find_run, substance, words

_MOST_WORDS = 16  # from the start of one thing to the end of the other
_ONLY_LISTS = regex(
    r"[,;:|/&+=()，；、和与與或及]|\b(?:and|n?or|as|plus|vs|versus|with|is|are|und|sowie|oder|et|ou|[yeoи]|или)\b"
)


class Exchange(NamedTuple):
    """Each is given by its words of substance."""

    first: tuple[str, ...]
    second: tuple[str, ...]

    def has_order_of(self, passage: Facts) -> bool:
        """Whether a passage has both things, in the order that they had."""
        first, second = (find_run(passage.topic, thing) for thing in self)
        return 0 <= first < second


def _are_listed(text: str, first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    """Their order then says nothing."""
    lowered = text.lower()
    end = lowered.rfind(second[0])
    return bool(_ONLY_LISTS.search(lowered, lowered.rfind(first[-1], 0, end), end))


def exchange_in(one: Facts, other: Facts) -> Exchange | None:
    """Where that is all that differs."""
    ours, theirs = words(one.text), words(other.text)
    was, now = ours[differing_part(ours, theirs)], theirs[differing_part(theirs, ours)]
    if len(was) > _MOST_WORDS or sorted(was) != sorted(now):
        return None
    for end in range(1, len(was) - 1):
        for start in range(end + 1, len(was)):
            first, between, second = was[:end], was[end:start], was[start:]
            if now == (*second, *between, *first) and not _are_listed(one.text, first, second):
                found = Exchange(substance(" ".join(first)), substance(" ".join(second)))
                return found if all(found) else None
    return None


def _are_rival_amounts(one: Figure, other: Figure) -> bool:
    facts = one.fact, other.fact
    if any(fact.amount is None or fact.is_year or fact.may_be_version for fact in facts):
        return False
    return one.fact.measure.units == other.fact.measure.units and not states(one, other)


def _have_traded_sequels(one: tuple[Figure, Figure], other: tuple[Figure, Figure]) -> bool:
    """Each is a figure as it was and as it is."""
    lost, their_lost = (set(was.sequel) - set(now.sequel) for was, now in (one, other))
    gained, their_gained = (set(now.sequel) - set(was.sequel) for was, now in (one, other))
    return bool(lost and gained) and lost == their_gained and gained == their_lost


def count_each_others_things(was: Facts, now: Facts) -> bool:
    """Two amounts stay, and what they count changes places: "60% shares and 40% bonds"."""
    if not 1 < len(was.stated) == len(now.stated) or sorted(was.topic) != sorted(now.topic):
        return False
    ours, theirs = figures(was), figures(now)
    if not all(map(states, theirs, ours)):
        return False
    pairs = combinations(zip(ours, theirs, strict=True), 2)
    return any(_have_traded_sequels(one, other) and _are_rival_amounts(one[0], other[0]) for one, other in pairs)
