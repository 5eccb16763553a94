"""The facts of a sentence: its numbers with their units, dates, code spans and negations."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

from verifier.classes import cached_property, value_class
from verifier.text.characters import clean, fold_typography
from verifier.text.dates import Parts, find_dates, possible_dates
from verifier.text.numbers import Number, amount_of, find_numbers
from verifier.text.opposites import without_bounds
from verifier.text.patterns import regex
from verifier.text.spans import Span, covers
from verifier.text.spelt import spelt_values
from verifier.text.units import Measure, conversions, measure_at
from verifier.text.words import negations, substance

_COMPARISON = regex(
    r"""
    (?: \b(?:than|over|under|above|below|at[ ]least|at[ ]most|about|around|roughly|nearly|almost|approximately)
      | [<>≤≥~≈]=? )
    [ ]?[$€£¥]?$
    """,
    re.IGNORECASE | re.VERBOSE,
)
_IN_NAME = regex(r"[A-Za-z]-?$|@\w*$")
_HEXADECIMAL = regex(r"0x[\da-fA-F]")
_WORD_BEFORE = regex(r"([^\W\d_]+|[$€£¥]) ?$")
_WORD_AFTER = regex(r"[ -]?([^\W\d_]+|%)")
_WORD_CHARACTER = regex(r"\w")
_ADDRESS = regex(r"https?://\S+")
_DECADE = regex(r"(?:1\d|20)\d0s")  # whose s is no unit
_CLOCK = regex(r"(?<![\d:.])(?:[01]?\d|2[0-4]):[0-5]\d(?![\d:])")
_NO_NUMBER = regex(
    r"""
    \b (?=[A-Za-z\d]{7}) (?!\d+x\d) [A-Za-z]*+ \d++ [A-Za-z]++ \d [A-Za-z\d]*+   # a key: Q7XF432I
    | \b (?=[A-Z\d]{8}) [A-Z]++ \d++ [A-Z]++ \b                                 # another: ABCD3FGH
    | (?<![\d:]) \d{1,3} (?::[0-5]\d){1,2} (?:\.\d+)? (?![\d:])                 # a timestamp, or a time of day
    """,
    re.VERBOSE,
)


@value_class
class Fact:
    kind: str  # number, date or code
    value: str
    text: str
    is_bound: bool = False  # as in "more than 5"
    is_in_name: bool = False  # as in "v2"
    neighbours: tuple[str, str] = ("", "")
    start: int = 0  # in the text of its Facts
    number: Number | None = None
    measure: Measure = Measure()

    @property
    def written(self) -> str:
        """With its unit."""
        return self.measure.written or self.text

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_year(self) -> bool:
        return len(self.text) == 4 and self.text.isdecimal() and self.text[:2] in ("18", "19", "20")

    @cached_property
    def amount(self) -> Fraction | None:
        amount = amount_of(self.value) if self.number and not self.is_in_name else None
        return None if amount is None else Fraction(amount)

    @cached_property
    def precision(self) -> Fraction:
        """Half the step of its last digit. Noughts at the end of a whole number may stand for any digits."""
        whole, _, decimals = (self.text if self.text == f"{self.value}.0" else self.value).partition(".")
        noughts = len(whole) - len(whole.rstrip("0")) if whole != "0" else 0
        return Fraction(10) ** (-len(decimals) if decimals else noughts) / 2

    def is_converted_from(self, other: "Fact") -> bool:
        """As 0.04 g is from 40 mg, and 8 km from 5 miles."""
        ratios = conversions(self.measure, other.measure) - {1}
        ours, theirs = self.amount, other.amount
        if not ratios or not ours or not theirs:
            return False
        margin = min(self.precision, abs(ours) / 20)
        return any(abs(theirs * ratio - ours) <= margin for ratio in ratios)

    def is_in_units_of(self, other: "Fact") -> bool:
        return 1 in conversions(self.measure, other.measure)

    @property
    def loose(self) -> bool:
        """Whether a quote need not have it."""
        return self.is_bound or self.is_in_name

    @property
    def date(self) -> Parts:
        year, month, day = map(int, self.value.split("-"))
        return year, month, day

    def is_in_place_of(self, other: "Fact") -> bool:
        beside = any(mine and mine == theirs for mine, theirs in zip(self.neighbours, other.neighbours, strict=True))
        return beside and self.kind == other.kind and self.value != other.value


@value_class
class Facts:
    stated: tuple[Fact, ...]
    text: str
    rest: str  # without the facts

    @cached_property
    def negations(self) -> int:
        return len(negations(without_bounds(self.rest.replace("No. ", " "))))

    @cached_property
    def topic(self) -> tuple[str, ...]:
        """The words of substance that are not facts."""
        return tuple(substance(self.rest))

    @cached_property
    def subject(self) -> tuple[str, ...]:
        """The topic, without the names of its figures' units."""
        units = {word for fact in self.stated for word in substance(fact.measure.written.replace(fact.text, " "))}
        return tuple(word for word in self.topic if word not in units)

    def has(self, fact: Fact) -> bool:
        """Whether the fact is stated here, in any spelling. A full date also states its month and its year."""
        if fact.number:
            if self._has_number(fact.number) and not self.has_in_other_units(fact):
                return True
            return any(fact.is_converted_from(other) or other.is_converted_from(fact) for other in self.stated)
        if fact.kind == "date":
            return fact.date in self._dates
        return fact.value in self._code or find_whole(self.text, fact.value) >= 0

    def has_in_other_units(self, fact: Fact) -> bool:
        """Whether its number stands here, but always for another amount: 40 g where it has 40 mg."""
        same = [other for other in self.stated if other.value == fact.value]
        return bool(same) and not any(map(fact.is_in_units_of, same))

    def _has_number(self, number: Number) -> bool:
        if not self._values.isdisjoint(number.values):
            return True
        if number.text[-1] in ascii_uppercase and not self._unscaled.isdisjoint(number.unscaled):  # 40M for 40 MB
            return True
        return bool(number.parts and self._values.issuperset(number.parts)) or number.values[0] in self._spelt

    @cached_property
    def _code(self) -> set[str]:
        return {fact.value for fact in self.stated if fact.kind == "code"}

    @cached_property
    def _dates(self) -> set[tuple[int, ...]]:
        """Each date, with any of its parts left unsaid."""
        return {parts for date in possible_dates(self.text) for parts in product(*((part, 0) for part in date))}

    @cached_property
    def _numbers(self) -> list[Number]:
        return find_numbers(self.text)

    @cached_property
    def _unscaled(self) -> set[str]:
        return {value for number in self._numbers if not number.unscaled for value in number.values}

    @cached_property
    def _values(self) -> set[str]:
        values = {value for number in self._numbers for value in (*number.values, *number.parts)}
        values.update(value for number in self._numbers if number.text[-1].isupper() for value in number.unscaled)
        values.update(str(fact.date[0]) for fact in self.stated if fact.kind == "date")
        return values | {fact.value for fact in self.stated if fact.number}

    @cached_property
    def _spelt(self) -> set[str]:
        return spelt_values(self.text)

    def missing_from(self, other: "Facts") -> list[Fact]:
        return [fact for fact in self.stated if not other.has(fact)]


def find_whole(text: str, part: str, start: int = 0) -> int:
    """Where `part` next stands with no letter or digit touching it, or -1."""
    at = text.find(part, start)
    while at >= 0 and ((at and _WORD_CHARACTER.match(text, at - 1)) or _WORD_CHARACTER.match(text, at + len(part))):
        at = text.find(part, at + 1)
    return at


class _Rest:
    """A text from which spans are taken out, one kind of fact after another."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._removals: list[list[Span]] = []

    def take_out(self, spans: list[Span]) -> None:
        """Each leaves one space."""
        if spans:
            edges = [0, *(edge for span in spans for edge in span), len(self.text)]
            self.text = " ".join(self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
            self._removals.append(spans)

    def placed(self, fact: Fact) -> Fact:
        """A fact of what is left, at its place in the whole text."""
        offset = fact.start
        for spans in reversed(self._removals):
            for start, end in spans:
                if start >= offset:
                    break
                offset += end - start - 1
        return fact if offset == fact.start else replace(fact, start=offset)


def _fact(kind: str, value: str, text: str, start: int, end: int, number: Number | None = None) -> Fact:
    before = text[max(0, start - 30) : start]
    last_word = before.rfind(" ", 0, -1) + 1
    is_in_name = bool(_IN_NAME.search(before, last_word) or _HEXADECIMAL.match(text, start))
    left, right = _WORD_BEFORE.search(before, last_word), _WORD_AFTER.match(text, end)
    neighbours = left[1].lower() if left else "", right[1].lower() if right else ""
    is_bound = bool(_COMPARISON.search(before, max(0, len(before) - len("approximately $"))))
    measure = (
        measure_at(text, start, end) if number and not is_in_name and not _DECADE.match(text, start) else Measure()
    )
    return Fact(kind, value, text[start:end], is_bound, is_in_name, neighbours, start, number, measure)


def numbers(text: str) -> list[Fact]:
    return [_fact("number", found.values[0], text, found.start, found.end, found) for found in find_numbers(text)]


def _is_in_brackets(text: str, at: int) -> bool:
    return any(text.rfind(opener, 0, at) > text.rfind(closer, 0, at) for opener, closer in ("[]", "()"))


def _figures(text: str, amounts: list[Fact]) -> list[Fact]:
    """A key and a timestamp hold no number. A time of day is one fact, unless brackets show it to be a timestamp."""
    spans = [found.span() for found in _NO_NUMBER.finditer(text)]
    clocks = (found for found in _CLOCK.finditer(text) if not _is_in_brackets(text, found.start())) if spans else ()
    times = [_fact("code", found[0], text, *found.span()) for found in clocks]
    return [*(fact for fact in amounts if not covers(spans, fact.end - 1)), *times]


@lru_cache(maxsize=256)
def facts_in(text: str, code: tuple[str, ...] = ()) -> Facts:
    """The facts of text without markup, given the code spans that it had."""
    text = " ".join(fold_typography(clean(text)).split())
    stated, spans, end = [], [], 0
    for span in filter(None, (fold_typography(clean(span)) for span in code)):
        at = find_whole(text, span, end)
        stated.append(Fact("code", span, span, start=max(at, 0)))
        if at >= 0:
            end = at + len(span)
            spans.append((at, end))
    rest = _Rest(text)
    rest.take_out(spans)
    if "://" in text:
        rest.take_out([found.span() for found in _ADDRESS.finditer(rest.text)])
    if dates := find_dates(rest.text):
        stated += [rest.placed(_fact("date", "-".join(map(str, parts)), rest.text, *at.span())) for at, parts in dates]
        rest.take_out([found.span() for found, _ in dates])
    if amounts := numbers(rest.text):
        stated += map(rest.placed, _figures(rest.text, amounts))
        rest.take_out([(fact.start, fact.end) for fact in amounts])
    return Facts(tuple(stated), text, rest.text)
