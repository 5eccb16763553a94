"""A word in the place of another of its closed set: "first" for "third", or "one" for "five"."""

from collections.abc import Iterator
from typing import NamedTuple

from verifier.text.facts import Fact, Facts
from verifier.text.opposites import BOUND
from verifier.text.patterns import regex
from verifier.text.value_words import COUNT, RANK, SHARE, Value, kind_before, value_words
from verifier.text.words import substance

_PAUSE = regex(r"[,;(]|\.\s")
_ROUNDED = 3  # points of a percentage
_ROUGH, _LEAST_ROUGH = 0.2, 20  # "half" may stand for 45%, and "fifty" for 48


class _Placed(NamedTuple):
    value: Value
    written: str
    is_figure: bool
    before: tuple[str, ...]  # the words of substance
    after: tuple[str, ...]  # those up to the next comma or stop


def _of_figure(fact: Fact, text: str) -> Value:
    word = fact.neighbours[1]
    kind = kind_before(word)
    end = fact.end if kind == COUNT else text.find(word, fact.end) + len(word)
    return Value(kind, float(fact.amount or 0), fact.start, end)


def _placed(facts: Facts) -> Iterator[_Placed]:
    text = facts.text.replace("İ", "i").lower()
    figures = [_of_figure(fact, text) for fact in facts.stated if fact.amount is not None]
    spans = [(fact.start, fact.end) for fact in facts.stated]
    own = (
        word for word in value_words(text) if not any(start <= word.start and word.end <= end for start, end in spans)
    )
    for value in (*figures, *own):
        before, after = substance(text[: value.start]), substance(_PAUSE.split(text[value.end :])[0])
        yield _Placed(value, facts.text[value.start : value.end], value in figures, before, after)


def _agree(one: Value, other: Value) -> bool:
    is_rough = one.kind == SHARE or (one.kind == COUNT and one.amount > _LEAST_ROUGH)
    return one.kind == other.kind and abs(one.amount - other.amount) <= (_ROUGH * one.amount if is_rough else 0)


def is_in_a_share_of(fact: Fact, said: Facts, other: Facts) -> bool:
    """Whether it is part of such words as "nine in ten", and the other text has that share as a percentage."""
    around = (value for value in value_words(said.text.lower()) if value.start <= fact.start < value.end)
    percentages = [float(given.amount or 0) for given in other.stated if kind_before(given.neighbours[1]) == SHARE]
    return any(
        share.kind == SHARE and abs(share.amount - given) <= _ROUNDED for share in around for given in percentages
    )


def _has_the_place(ours: _Placed, theirs: _Placed) -> bool:
    """A count that opens a sentence may be some of a larger one: "One study found", of three."""
    if ours.value.kind != theirs.value.kind or (ours.is_figure and theirs.is_figure):
        return False
    if not ours.before and (ours.value.kind in (COUNT, RANK) or not ours.after):
        return False
    return ours.before == theirs.before and ours.after == theirs.after[: max(len(ours.after), 1)]


def swapped_words(said: Facts, other: Facts) -> tuple[str, str] | None:
    """Ours and theirs, where the words around them are the same. Two figures are left to `comparison.py`."""
    if said.negations != other.negations or BOUND.search(f"{said.text} {other.text}"):
        return None
    if not any(value_words(f"{said.text} {other.text}".lower())):
        return None
    theirs = list(_placed(other))
    for ours in _placed(said):
        if not any(_agree(ours.value, placed.value) for placed in theirs):
            for placed in theirs:
                if _has_the_place(ours, placed):
                    return ours.written, placed.written
    return None
