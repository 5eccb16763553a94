"""The facts of a sentence: its numbers with their units, dates, code spans and negations."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

from verifier.classes import cached_property, value_class
from verifier.text.characters import clean, fold_typography
from verifier.text.clock import Clock, clock_at
from verifier.text.dates import Parts, find_dates, possible_dates, readings_of
from verifier.text.numbers import Number, amount_of, find_numbers
from verifier.text.opposites import BOUND, without_bounds
from verifier.text.patterns import regex
from verifier.text.spans import Span, covers
from verifier.text.spelt import spelt_values
from verifier.text.units import Measure, conversions, converted, measure_at
from verifier.text.value_words import COUNT, Value, kind_before, value_words
from verifier.text.words import negations, substance

_NEAR = 30  # characters before a fact
_COMPARISON = regex(
    r"""
    (?: \b(?:than|over|under|above|below|at[ ]least|at[ ]most|about|around|roughly|nearly|almost|approximately
            |rund|etwa|casi|quase|environ|cerca[ ]de|около)
      | [<>≤≥~≈]=? | [约約] )
    [ ]?[$€£¥]?$
    """,
    re.IGNORECASE | re.VERBOSE,
)
_IN_NAME = regex(r"[A-Za-z]-?$|@\w*$|\D\^\{?$")
_TIME_BEFORE = regex(r"\d ?[ap]m-$", re.IGNORECASE)  # as in "7 am-11 pm"
_HEXADECIMAL = regex(r"0x[\da-fA-F]")
_WORD_BEFORE = regex(r"([^\W\d_]+|[$€£¥]) ?$")
_TIMES = regex(r" ?(?:[×x](?![^\W_]| \d)|times\b|倍)")
_WORD_AFTER = regex(r"[ -]?([^\W\d_]+|%)")
_WORD_CHARACTER = regex(r"\w")
_IN_PARENTHESES = regex(r"(?:\(|^ *(?=[$€£¥]))(?P<sign>[$€£¥]?) ?(?P<unit>[^()\d]{0,12}?)(?:\)| *$)")
_MAY_BE_NO_UNIT = ("(m)", "(min)")  # but millions, or a minimum
_LONGEST_SYMBOL = 3  # characters, of a unit that may be written against its number
_ONE_UNIT = regex(r"\b(?P<half>half )?an? (?P<unit>[a-z]{3,})(?P<and_a_half> and a half)?")
_TWO_PARTS = regex(
    r"""
    (?<![\d.,]) (?P<count>\d{1,3}) [ ]? (?P<first>[^\W\d_]{1,8}?)
    (?: (?P<half> 半 | [ ](?:and[ ]a[ ]half|et[ ]demie?|[ye][ ](?:medi|mei)[ao])\b )
      | (?:[ ](?:and|und|et|y|e))? (?:[ ]|(?<![ -~])) (?P<rest>\d{1,2}) (?!\d) (?:[ ]?(?P<unit>[^\W\d_]{1,8}))? )
    """,
    re.VERBOSE,
)
_MIXED = regex(
    r"(?<![\d./])(?P<count>\d{1,3}|[A-Za-z]{3,6}) (?:(?P<some>[1-7])/(?P<of>[248])(?![\d/])|and a half)(?= ?(?P<unit>[^\W\d]*))"
)
_BETWEEN_NUMBERS = regex(r"、(?<=\d、)(?=\d)")  # unlike a comma, it is never part of one
_ADDRESS = regex(r"https?://\S+")
_DECADE = regex(r"(?:1\d|20|(?<=the )|(?<=')|(?<=late )|(?<=early ))(\d0)s\b")
_CLOCK = regex(r"(?<![\d:.])(?:[01]?\d|2[0-4]):[0-5]\d(?![\d:])")
_MAY_BE_NO_NUMBER = regex(r"\d[A-Za-z:]")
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
    start: int = 0  # in the text of its Facts
    number: Number | None = None
    context: str = ""  # the text that it was read in, which says what it counts
    at: int = 0  # in that text

    @property
    def _before(self) -> str:
        return self.context[max(0, self.at - _NEAR) : self.at]

    @property
    def _word_before(self) -> str:
        return self._before[self._before.rfind(" ", 0, -1) + 1 :]

    @cached_property
    def is_bound(self) -> bool:
        """As in "more than 5"."""
        return bool(_COMPARISON.search(self._before, max(0, len(self._before) - len("approximately $"))))

    @cached_property
    def is_in_name(self) -> bool:
        """As in "v2", or in "mm^2"."""
        if _IN_NAME.search(self._word_before):
            return not _TIME_BEFORE.search(self._before)
        return bool(_HEXADECIMAL.match(self.context, self.at))

    @cached_property
    def neighbours(self) -> tuple[str, str]:
        left, right = _WORD_BEFORE.search(self._word_before), _WORD_AFTER.match(self.context, self.at + len(self.text))
        return left[1].lower() if left else "", right[1].lower() if right else ""

    @property
    def may_be_version(self) -> bool:
        """As in "version 3.10" and "Python 3.10"."""
        is_a_name = self._word_before.istitle() and self._word_before != self._before  # and not the first word
        follows_a_name = is_a_name and not self.measure.units and not self.text.startswith("0")
        return self.neighbours[0] == "version" or follows_a_name

    @property
    def is_multiplier(self) -> bool:
        return bool(self.number and _TIMES.match(self.context, self.at + len(self.text)))

    @cached_property
    def measure(self) -> Measure:
        if not self.number or self.is_in_name or self.decade or self.clock:
            return Measure()
        return measure_at(self.context, self.at, self.at + len(self.text))

    @cached_property
    def clock(self) -> Clock | None:
        """If it is a time of day."""
        found = clock_at(self.context, self.at)
        return None if found is None or self.is_in_name else found

    @property
    def written(self) -> str:
        """With its unit."""
        return self.clock.written if self.clock else self.measure.written or self.text

    @property
    def with_its_bound(self) -> str:
        """And with its unit."""
        before = self._before.rstrip("$€£¥ ")
        bounds = (found[0] for found in BOUND.finditer(before) if found.end() == len(before))
        return " ".join([*bounds, self.written])

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_year(self) -> bool:
        return len(self.text) == 4 and self.text.isdecimal() and self.text[:2] in ("18", "19", "20")

    @property
    def decade(self) -> str:
        """The last two digits of "1980s" and "80s". Such an s is no unit."""
        found = _DECADE.match(self.context, self.at)
        return found[1] if found else ""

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
        ours, theirs = self.amount, other.amount
        if ours is None or theirs is None or not (self.measure.units or self.measure.per):
            return False
        margin = min(self.precision, abs(ours) / 20)
        return any(abs(amount - ours) <= margin for amount in converted(theirs, other.measure, self.measure))

    @cached_property
    def in_thousands(self) -> "Fact":
        """Itself, or 61276 for "61.276", as it is read where a comma is the decimal mark."""
        if not self.number or "." not in self.value or self.number.unscaled:
            return self
        whole = self.text.replace(".", "")
        return replace(self, value=whole) if whole in self.number.values else self

    @cached_property
    def whole(self) -> "Fact":
        """Itself, or 90 minutes for either part of "1 hour 30 minutes" and of "1 h 30", or 2.5 for "2 1/2"."""
        for pattern, joined in ((_MIXED, _as_decimal), (_TWO_PARTS, _in_one_part)):
            for found in pattern.finditer(self.context):
                if found.start() <= self.at < found.end() and (whole := joined(found)):
                    return whole
        return self

    def is_same_amount(self, other: "Fact") -> bool:
        """In other units, in two parts, or with more noughts after its point."""
        if self.measure.units and self.amount is not None and self.amount == other.amount:
            if other.measure.units and self.is_in_units_of(other):
                return True
        elif self.is_converted_from(other) or other.is_converted_from(self):
            return True
        ours, theirs = self.whole.in_thousands, other.whole.in_thousands
        if ours is self and theirs is other:
            return False
        return (ours.value == theirs.value and ours.is_in_units_of(theirs)) or ours.is_same_amount(theirs)

    def may_be(self, value: str) -> bool:
        """In any reading, such as with the scale of its column."""
        return value in self.number.values if self.number else value == self.value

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

    @property
    def dates(self) -> set[Parts]:
        """Each that it may stand for."""
        return readings_of(self.text, self.date)

    @property
    def reads_both_ways(self) -> bool:
        """As 03/05/2024 does. Two such dates are taken to be written alike."""
        return self.kind == "date" and len(self.dates) > 1

    @property
    def time(self) -> Parts:
        """Of a date or a year, and noughts for anything else."""
        if self.kind == "date":
            return self.date
        return int(self.text) if self.is_year else 0, 0, 0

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
        return substance(self.rest)

    @cached_property
    def subject(self) -> tuple[str, ...]:
        """The topic, without the names of its figures' units."""
        units = {word for fact in self.stated for word in substance(fact.measure.written.replace(fact.text, " "))}
        return tuple(word for word in self.topic if word not in units)

    def has(self, fact: Fact) -> bool:
        """Whether the fact is stated here, in any spelling. A full date also states its month and its year."""
        if fact.clock:
            if any(other.clock and other.clock.agrees_with(fact.clock) for other in self.stated):
                return True
            if any(other.clock and other.value == fact.value for other in self.stated):
                return False
        if fact.number:
            if self._has_number(fact.number) and not self.has_in_other_units(fact):
                return True
            kind = kind_before(fact.neighbours[1])
            if kind != COUNT and (kind, fact.value) in self._in_words:
                return True
            if any(map(fact.is_same_amount, self.stated)):
                return True
            return self._has_in_words(fact)
        if fact.kind == "date":
            return self._has_date(fact)
        return fact.value in self._code or find_whole(self.text, fact.value) >= 0

    def _has_date(self, fact: Fact) -> bool:
        if fact.reads_both_ways and (alike := [other.date for other in self.stated if other.reads_both_ways]):
            return fact.date in alike
        return not self._dates.isdisjoint(fact.dates)

    def _has_in_words(self, fact: Fact) -> bool:
        """Not beside a figure of its kind: "8 hours a day" gives no 24 hours."""
        measured = (other.measure for other in self.stated if other.measure.units)
        if not fact.measure.units or any(conversions(fact.measure._replace(per=()), measure) for measure in measured):
            return False
        return any(map(fact.is_same_amount, self._measures_in_words))

    def has_in_other_units(self, fact: Fact) -> bool:
        """Whether its number stands here, but always for another amount: 40 g where it has 40 mg."""
        same = [other for other in self.stated if fact.may_be(other.value)]
        return bool(same) and not any(map(fact.is_in_units_of, same))

    def _has_number(self, number: Number) -> bool:
        if number.is_among(self._values):
            return True
        if number.text[-1] in ascii_uppercase and not self._unscaled.isdisjoint(number.unscaled):  # 40M for 40 MB
            return True
        return number.values[0] in self._spelt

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

    @cached_property
    def _value_words(self) -> list[Value]:
        return list(value_words(self.text.lower()))

    @cached_property
    def _in_words(self) -> set[tuple[str, str]]:
        """The kind and the value of each "third", "half" or "twice", as a figure would have them."""
        return {(value.kind, str(round(value.amount))) for value in self._value_words}

    @cached_property
    def _measures_in_words(self) -> list[Fact]:
        """As in "a decade", "an hour and a half" and "tres semanas"."""
        text = self.text.lower()
        counts = (value for value in self._value_words if value.kind == COUNT)
        spelt = [f"{count.amount:g}{text[count.end : count.end + _NEAR]}" for count in counts]
        for found in _ONE_UNIT.finditer(text):
            amount = "0.5" if found["half"] else "1.5" if found["and_a_half"] else "1"
            spelt.append(f"{amount} {found['unit']}")
        of_rates = {(), *(fact.measure.per for fact in self.stated)}
        return [fact for written in spelt for fact in numbers(written)[:1] if fact.measure.units not in of_rates]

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
        self.text = self._whole = text
        self._removals: list[list[Span]] = []

    def take_out(self, spans: list[Span]) -> None:
        """Each leaves one space."""
        if spans:
            edges = [0, *(edge for span in spans for edge in span), len(self.text)]
            self.text = " ".join(self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
            self._removals.append(spans)

    def fact(self, kind: str, value: str, span: Span, number: Number | None = None) -> Fact:
        """One that stands in what is left, with its place in the whole text."""
        offset = span[0]
        for spans in reversed(self._removals):
            for start, end in spans:
                if start >= offset:
                    break
                offset += end - start - 1
        return Fact(kind, value, self.text[span[0] : span[1]], offset, number, self.text, span[0])

    def number(self, number: Number) -> Fact:
        """The "-7" that is left of "May 3-7" is a 7 too."""
        fact = self.fact("number", number.values[0], (number.start, number.end), number)
        if number.text[0] == "-" and self._whole[: fact.start][-1:].isdigit():
            return replace(fact, number=number._replace(values=(*number.values, number.values[0][1:])))
        return fact


def numbers(text: str) -> list[Fact]:
    return list(map(_Rest(text).number, find_numbers(text)))


def _as_decimal(found: re.Match[str]) -> Fact | None:
    share = int(found["some"] or 1) / int(found["of"] or 2)
    count = next((number.amount for number in numbers(found["count"])), None)
    return numbers(f"{float(count) + share:g} {found['unit']}")[0] if count and share < 1 else None


def _in_one_part(found: re.Match[str]) -> Fact | None:
    """Two amounts together, in the second one's unit, if that goes a whole number of times into the first one's."""
    if found["half"]:
        return numbers(f"{found['count']}.5 {found['first']}")[0]
    parts = numbers(found[0])
    if len(parts) != 2 or not parts[0].measure.units:
        return None
    count, rest, unit = int(found["count"]), int(found["rest"]), found["unit"]
    if not parts[1].measure.units:
        return numbers(f"{count * 60 + rest} min")[0] if found["first"] == "h" else None
    for size in conversions(parts[1].measure, parts[0].measure):
        if size > rest and size.denominator == 1:
            return numbers(f"{count * size + rest} {unit}")[0]
    return None


def in_unit_of(label: str, digits: str) -> Fact | None:
    """A number, read with the unit or the scale that a label has in parentheses, or is: "Weight (kg)", "£ million"."""
    found = _IN_PARENTHESES.search(fold_typography(clean(label)))
    if not found or found[0] in _MAY_BE_NO_UNIT:
        return None
    gap = " " if len(found["unit"]) > _LONGEST_SYMBOL else ""
    read = numbers(f"{found['sign']}{digits}{gap}{found['unit']}")[:1]
    return next((fact for fact in read if fact.number and (fact.measure.units or fact.number.unscaled)), None)


def without_unit(label: str) -> str:
    return (label.partition("(")[0] if in_unit_of(label, "1") else label).strip()


def with_unit(fact: Fact, label: str) -> Fact:
    """A bare number in a column whose header has a unit or a scale."""
    if not fact.number or fact.number.unscaled or fact.is_year:
        return fact
    read = in_unit_of(label, fact.text)
    if not read or not read.number:
        return fact
    values = tuple(dict.fromkeys([*fact.number.values, *read.number.values]))
    return replace(fact, number=fact.number._replace(values=values), context=read.context, at=read.at)


def _is_in_brackets(text: str, at: int) -> bool:
    return any(text.rfind(opener, 0, at) > text.rfind(closer, 0, at) for opener, closer in ("[]", "()"))


def _figures(rest: _Rest, amounts: list[Number]) -> list[Fact]:
    """A key and a timestamp hold no number. A time of day is one fact, unless brackets show it to be a timestamp."""
    text = rest.text
    spans = [found.span() for found in _NO_NUMBER.finditer(text)] if _MAY_BE_NO_NUMBER.search(text) else []
    clocks = (found for found in _CLOCK.finditer(text) if not _is_in_brackets(text, found.start())) if spans else ()
    figures = (number for number in amounts if not covers(spans, number.end - 1))
    return [
        *map(rest.number, figures),
        *(rest.fact("code", found[0], found.span()) for found in clocks),
    ]


@lru_cache(maxsize=8192)  # the base and the head have mostly the same sentences
def facts_in(text: str, code: tuple[str, ...] = ()) -> Facts:
    """The facts of text without markup, given the code spans that it had."""
    text = " ".join(fold_typography(_BETWEEN_NUMBERS.sub(", ", clean(text))).split())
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
        stated += [rest.fact("date", "-".join(map(str, parts)), found.span()) for found, parts in dates]
        rest.take_out([found.span() for found, _ in dates])
    if amounts := find_numbers(rest.text):
        stated += _figures(rest, amounts)
        rest.take_out([(number.start, number.end) for number in amounts])
    return Facts(tuple(stated), text, rest.text)
