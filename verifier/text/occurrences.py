"""Look for a fact in a long text, in any spelling. It errs towards finding: a fact that is not found is reported."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, KeysView
from decimal import Decimal
from functools import lru_cache
from itertools import chain, islice

from verifier.classes import cached_property
from verifier.text.characters import fold_typography, name_key
from verifier.text.context import Context, agreement
from verifier.text.dates import possible_dates
from verifier.text.facts import Fact, numbers, with_unit
from verifier.text.finding import contains, narrowed, places
from verifier.text.grouping import grouped
from verifier.text.numbers import SCALE, SHORT_SCALE, WORDS, YEARS, Number, amount_of, find_numbers
from verifier.text.patterns import regex
from verifier.text.setting import Setting
from verifier.text.spans import merged
from verifier.text.spelt import spelt_values
from verifier.text.units import dimensions_near, in_other_units

_TOKEN = regex(
    rf"""
    [\d.]   # a pattern that starts with a class of characters is searched for quickly
    (?: (?:[\d.,^]|[ ](?=\d{{3}}(?!\d)))*+ (?<=\d) (?:(?=[ -]?[^\s\d.,])(?:{SCALE}|{SHORT_SCALE}))?
      | (?<=\d) \d*(?:[.,]\d+)* )
    """,
    re.VERBOSE,
)
_TIMESTAMP = regex(r"\[\d{1,2}:\d\d(?::\d\d)?\]")  # of a caption: it holds no number
_WORD_CHARACTER = regex(r"\w")
_UNSCALED = regex(r"[\d.,^ ]+")
_DIGITS = regex(r"\d+")
# Words that a number in words has in it or after it, if it is large enough to be looked for.
_ENGLISH_PARTS = ("dozen", "hundred", "thousand", "illion", "percent", "per cent")
_OTHER_PARTS = ("hund", "hond", "tausend", "duizend", "illi", "cent", "cien", "mil", "prozent")
_HAN_PARTS = (*"十百千万萬亿億〇零", "一八", "一九", "二八", "二九")
_THE_IN_ENGLISH = 300  # at most this many characters for each "the"
_NAME_PART = regex(r"[^\W_]+(?:[_-][^\W_]+)*")
_MOST_PLACES, _MOST_WEIGHED, _MOST_CONVERTED = 200, 40, 10
_ROUGH = 0.5  # how much a place counts that has only a more exact or a converted figure
_WITH_ITS_UNIT = 50  # characters after a number


@lru_cache(maxsize=20_000)
def _values_in(token: str) -> tuple[str, ...]:
    """A version has the shorter versions in it, and any number its runs of digits."""
    if token.isdecimal():
        return (token.lstrip("0") or "0",)
    values = [value for number in find_numbers(token) for value in (*number.values, *number.unscaled)]
    if token.startswith("."):  # the dot may end a word, as in fphys.2023.1123190
        values += _values_in(token[1:])
    if " " in token:  # or it may be two cells of a row, as in 16 632M
        values += _values_in(token.partition(" ")[2])
    values += (run.lstrip("0") or "0" for run in _DIGITS.findall(token))
    values += (".".join(token.split(".")[:size]) for size in range(2, token.count(".") + 1))
    return tuple(values)


def _is_whole(text: str, start: int, end: int) -> bool:
    return not (start and _WORD_CHARACTER.match(text, start - 1)) and not _WORD_CHARACTER.match(text, end)


def _precision(number: Number, value: str) -> Decimal:
    """Half the step of its last digit: 1.2 million stands for anything within 50,000 of that."""
    amount = Decimal(value)
    written = amount_of(number.unscaled[0].lstrip("-")) if number.unscaled else amount
    if not written:
        return Decimal(0)
    is_round = "." not in value and not number.unscaled and value.endswith("00") and not 1000 < amount < 2200
    exponent = (written.normalize() if is_round else written).as_tuple().exponent
    return Decimal(10) ** int(exponent) / 2 * amount / written


@lru_cache(maxsize=64)  # one number is looked for in many sources in turn
def _ranges(number: Number, is_percentage: bool) -> list[tuple[Decimal, Decimal]]:
    """Of the amounts that a number stands for. A share may be given as a fraction or in per cent."""
    ranges = []
    for value in (value.lstrip("-") for value in number.values):
        amount = amount_of(value)
        if amount is None:
            continue
        margin = _precision(number, value) if is_percentage or "." in value or amount >= 100 else 0
        ranges.append((amount - margin, amount + margin))
        if is_percentage or amount < 1:
            share = amount / 100 if is_percentage else amount * 100
            ranges.append((share, share))
    return ranges


def has_several_numbers(text: str) -> bool:
    return any(islice(_TOKEN.finditer(text), 1, None))


def key_of(fact: Fact) -> tuple[object, ...]:
    """Equal for two facts that the same texts have."""
    return fact.kind, fact.text, fact.value, fact.is_in_name, fact.neighbours[1] == "%", fact.measure.written


class Occurrences:
    def __init__(self, text: str) -> None:
        self.text = _TIMESTAMP.sub("[]", fold_typography(text)).replace("{,}", ",")
        self._found: dict[tuple[str, str], list[int]] = {}
        self._numbers: dict[int, Fact | None] = {}
        self._with_units: dict[str, dict[str, list[int]]] = {}
        self._settings: dict[int, Setting] = {}

    @cached_property
    def _lowered(self) -> str:
        return self.text.replace("İ", "i").lower()

    @cached_property
    def _name_key(self) -> str:
        return name_key(self.text)

    @cached_property
    def _tokens(self) -> dict[str, list[int]]:
        """Each number as it is spelt, with its offsets."""
        found = defaultdict(list)
        for token in _TOKEN.finditer(self.text):
            found[token[0]].append(token.start())
        return found

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        return grouped((value, token) for token in self._tokens for value in _values_in(token))

    @property
    def _values(self) -> KeysView[str]:
        return self._spellings.keys()

    @cached_property
    def _unscaled(self) -> set[str]:
        return {value for token in self._tokens if _UNSCALED.fullmatch(token) for value in _values_in(token)}

    @cached_property
    def _amounts(self) -> list[Decimal]:
        return sorted(amount for amount in map(amount_of, self._values) if amount is not None)

    @cached_property
    def _sizes(self) -> list[float]:
        return list(map(float, self._amounts))

    @cached_property
    def _spelt(self) -> set[str]:
        is_english = self._lowered.count(" the ") * _THE_IN_ENGLISH > len(self.text)
        parts = [
            *_ENGLISH_PARTS,
            *(() if is_english else _OTHER_PARTS),
            *(part for part in _HAN_PARTS if part in self.text),
        ]
        spans = merged((max(0, at - 40), at + len(part) + 50) for part in parts for at in self._in_lowered(part))
        texts = {self._lowered[start:end].replace("per million", "per one million") for start, end in spans}
        return {value for text in texts for value in spelt_values(text)}

    @cached_property
    def _last_years(self) -> set[str]:
        """As 1918 is of "1914-18"."""
        return {found["century"] + found["end"] for found in YEARS.finditer(self.text)}

    def _rounded_to(self, fact: Fact, number: Number) -> Iterator[Decimal]:
        """Its amounts that the number may be a rounding of."""
        if fact.is_in_name:
            return
        for least, most in _ranges(number, fact.neighbours[1] == "%"):
            first, last = bisect_left(self._amounts, least), bisect_right(self._amounts, most)
            yield from self._amounts[first : min(last, first + _MOST_PLACES)]

    def _has_number(self, fact: Fact, number: Number) -> bool:
        values = [value.lstrip("-") for value in number.values]
        if not self._values.isdisjoint(values) or number.is_among(self._values):
            return True
        if any(len(value) > 1 and value in self._unscaled for value in number.unscaled):  # a table in millions
            return True
        if "^" in values[0]:  # code has 2**14
            return self._values >= set(_DIGITS.findall(values[0]))
        if any(True for _ in self._rounded_to(fact, number)) or (fact.is_year and fact.text in self._last_years):
            return True
        return not fact.is_in_name and not self._spelt.isdisjoint(values)

    @cached_property
    def _narrowed(self) -> bytes:
        return narrowed(self.text)

    def _places_of_digits(self, digits: str) -> Iterator[int]:
        for at in places(self._narrowed, narrowed(digits)):
            before, after = (
                self.text[max(0, at - 2) : at].removesuffix("0"),
                self.text[at + len(digits) : at + len(digits) + 1],
            )
            if not before[-1:].isdigit() and not after.isdigit() and self.text.startswith(digits, at):
                yield at

    def _date_places(self, fact: Fact) -> Iterator[int]:
        """Where its day and month are. A source often leaves out the year that it is written in."""
        for year, month, day in sorted(fact.dates):
            for at in self._places_of_digits(str(day or year)):
                dates = possible_dates(" ".join(self.text[max(0, at - 20) : at + 30].split()))
                if any(y in (year or y, 0) and m == month and d == (day or d) for y, m, d in dates):
                    yield at

    def _has_date(self, fact: Fact) -> bool:
        year, _, day = fact.date
        if day:
            return next(self._date_places(fact), None) is not None
        return str(year) in self._values or str(year) in self._spelt if year else fact.text[:3] in self.text

    def _has_name(self, name: str) -> bool:
        """`spec.active` is there if `spec` and `active` are, as they would be in YAML."""
        if next(self._in_lowered(name.lower()), None) is not None:
            return True
        return all(contains(self._name_key, name_key(part)) for part in _NAME_PART.findall(name))

    def _number_at(self, at: int) -> Fact | None:
        if at not in self._numbers:
            start = max(0, at - len("USD "))
            found = numbers(self.text[start : at + _WITH_ITS_UNIT])
            self._numbers[at] = next((number for number in found if number.end > at - start), None)
        return self._numbers[at]

    def _is_in_other_units(self, fact: Fact) -> bool:
        """Whether its number stands only for other amounts, as that of 40 g does in "40 mg"."""
        found = map(self._number_at, self._places(fact)) if fact.measure.units else ()
        fitting = (other is None or not fact.may_be(other.value) or fact.is_in_units_of(other) for other in found)
        return bool(fact.measure.units and self._places(fact)) and not any(fitting)

    def has_with_its_unit(self, fact: Fact) -> bool:
        """A small number is in most sources, but "25 kg" and "15×" are not."""
        if not fact.measure.units and not fact.is_multiplier:
            return False
        found = filter(None, map(self._number_at, self._places(fact)))
        if fact.is_multiplier:
            return any(other.is_multiplier and other.value == fact.value for other in found)
        return any(other.measure.units and fact.is_same_amount(other) for other in found)

    def _places_of_value(self, value: str) -> list[int]:
        return [at for token in self._spellings.get(value, ()) for at in self._tokens[token]]

    def _before_unit(self, value: str, dimensions: set[str]) -> Iterator[int]:
        """The places of a number that a unit of one of these dimensions may follow."""
        if value not in self._with_units:
            places = self._places_of_value(value)
            places += self._places_of_word(WORDS[value]) if value in WORDS else ()
            self._with_units[value] = grouped((kind, at) for at in places for kind in dimensions_near(self.text, at))
        return (at for kind in dimensions for at in self._with_units[value].get(kind, ())[:_MOST_PLACES])

    def _converted_places(self, fact: Fact) -> Iterator[int]:
        """Where the same amount stands in other units."""
        if not fact.measure.units or fact.amount is None:
            return
        dimensions = {unit.dimension for unit in fact.measure.units}
        for size in map(abs, in_other_units(fact.amount, fact.measure.units)):
            first, last = (bisect_left(self._sizes, size * share) for share in (0.95, 1.05))
            values = {str(round(size)), *map(str, self._amounts[first:last][:_MOST_CONVERTED])}
            for at in (at for value in sorted(values) for at in self._before_unit(value, dimensions)):
                if (other := self._number_at(at)) and fact.is_converted_from(other):
                    yield at

    def has(self, fact: Fact) -> bool:
        if fact.number:
            is_there = self._has_number(fact, fact.number) or bool(self._places(fact))
            return (is_there and not self._is_in_other_units(fact)) or any(True for _ in self._converted_places(fact))
        return self._has_date(fact) if fact.kind == "date" else self._has_name(fact.value)

    def has_with_more_decimals(self, fact: Fact) -> bool:
        """Writers also cut 87.76 to 87.7."""
        amount = amount_of(fact.value) if fact.number and "." in fact.value else None
        if amount is None:
            return False
        following = self._amounts[bisect_right(self._amounts, amount) :][:1]
        return any(str(other).startswith(fact.value) for other in following)

    def has_difference(self, fact: Fact) -> bool:
        """Whether two of its fractional numbers are that far apart, as they stand or as percentages."""
        size = amount_of(fact.value) if fact.number else None
        fractional = {amount for amount in self._amounts if amount % 1}
        if not size:
            return False
        return any(amount + step in fractional for amount in fractional for step in (size, size / 100))

    def _number_places(self, number: Number) -> Iterator[int]:
        tokens = {token for value in number.values for token in self._spellings.get(value.lstrip("-"), ())}
        yield from sorted(at for token in tokens for at in self._tokens[token])
        if word := WORDS.get(number.values[0]):
            yield from self._places_of_word(word)

    @cached_property
    def _lowered_narrowed(self) -> bytes:
        return narrowed(self._lowered)

    def _in_lowered(self, part: str) -> Iterator[int]:
        found = places(self._lowered_narrowed, narrowed(part)) if part else iter([0])
        return (at for at in found if self._lowered.startswith(part, at))

    def _places_of_word(self, word: str) -> Iterator[int]:
        return (at for at in self._in_lowered(word) if _is_whole(self._lowered, at, at + len(word)))

    def _each_place(self, fact: Fact) -> Iterator[int]:
        if fact.number:
            return self._number_places(fact.number)
        if fact.kind == "date" and (fact.date[0] or fact.date[2]):
            return self._date_places(fact)
        return self._places_of_word(fact.text.lower())

    def _places(self, fact: Fact) -> list[int]:
        key = fact.kind, fact.text
        if key not in self._found:
            self._found[key] = list(islice(self._each_place(fact), _MOST_PLACES))
        return self._found[key]

    def _setting(self, at: int) -> Setting:
        if at not in self._settings:
            self._settings[at] = Setting(self.text, at)
        return self._settings[at]

    def settings(self, fact: Fact, most: int) -> list[Setting]:
        return list(map(self._setting, self._places(fact)[:most]))

    def other_settings(self, fact: Fact, number: Number) -> Iterator[Setting]:
        """Where it may be given more exactly, or in other units."""
        exact = (at for amount in self._rounded_to(fact, number) for at in self._places_of_value(str(amount)))
        return map(self._setting, chain(self._converted_places(fact), exact))

    def _is_exactly(self, fact: Fact, at: int) -> bool:
        """For one of its places: whether its sign, its scale and its unit are there too."""
        found = self._number_at(at) if fact.number else None
        if found is None or not fact.number:
            return True
        if fact.clock and found.clock:
            return fact.clock.agrees_with(found.clock)
        return found.value in fact.number.values and fact.is_in_units_of(with_unit(found, self._setting(at).label))

    def closeness(self, fact: Fact, context: Context) -> float:
        """How well the best place that has the fact agrees with this context."""
        exact = [self._setting(at) for at in self._places(fact)[:_MOST_WEIGHED] if self._is_exactly(fact, at)]
        rough = islice(self.other_settings(fact, fact.number), _MOST_CONVERTED) if fact.number and not exact else ()
        weights = dict.fromkeys(rough, _ROUGH) | dict.fromkeys(exact, 1)
        return max((weight * agreement(context, setting.context) for setting, weight in weights.items()), default=0)


occurrences_in = lru_cache(maxsize=500)(Occurrences)  # for short texts, such as names and pages
