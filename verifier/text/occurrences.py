"""Look for a fact in a long text, in any spelling. It errs towards finding: a fact that is not found is reported."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice

from verifier.text.characters import fold_typography, name_key
from verifier.text.dates import possible_dates
from verifier.text.facts import Fact, find_whole
from verifier.text.numbers import SCALE, WORDS, Number, amount_of, find_numbers
from verifier.text.patterns import regex
from verifier.text.spans import merged
from verifier.text.spelt import spelt_values
from verifier.text.words import substance

_TOKEN = regex(rf"[\d.] (?:[\d.,^]|[ ](?=\d{{3}}(?!\d)))*+ (?<=\d) (?:{SCALE})? | \d+(?:[.,]\d+)*", re.VERBOSE)
_DIGITS = regex(r"\d+")
# Words that a number in words has in it or after it, if it is large enough to be looked for.
_SPELT_PART = regex(r"hund|hond|thousand|tausend|duizend|illi|cent|cien|mil|prozent|[十百千〇零]|[一二][八九]")
_NAME_PART = regex(r"[^\W_]+(?:[_-][^\W_]+)*")
_MOST_PLACES = 200
_NEAR = 100  # characters on each side of a fact


@lru_cache(maxsize=20_000)
def _values_in(token: str) -> tuple[str, ...]:
    """A version has the shorter versions in it, and any number its runs of digits."""
    values = [value for number in find_numbers(token) for value in (*number.values, *number.unscaled)]
    if not token.isdigit():
        values += (run.lstrip("0") or "0" for run in _DIGITS.findall(token))
        values += (".".join(token.split(".")[:size]) for size in range(2, token.count(".") + 1))
    return tuple(values)


def _precision(number: Number, value: str) -> Decimal:
    """Half the step of its last digit: 1.2 million stands for anything within 50,000 of that."""
    amount = Decimal(value)
    written = amount_of(number.unscaled[0].lstrip("-")) if number.unscaled else amount
    if not written:
        return Decimal(0)
    is_round = "." not in value and not number.unscaled and value.endswith("00") and not 1000 < amount < 2200
    exponent = (written.normalize() if is_round else written).as_tuple().exponent
    return Decimal(10) ** int(exponent) / 2 * amount / written


class Occurrences:
    def __init__(self, text: str) -> None:
        self.text = fold_typography(text)

    @cached_property
    def _lowered(self) -> str:
        return self.text.replace("İ", "i").lower()

    @cached_property
    def _name_key(self) -> str:
        return name_key(self.text)

    @cached_property
    def _tokens(self) -> set[str]:
        return set(_TOKEN.findall(self.text))

    @cached_property
    def _values(self) -> set[str]:
        return {value for token in self._tokens for value in _values_in(token)}

    @cached_property
    def _unscaled(self) -> set[str]:
        return {value for token in self._tokens if token[-1].isdigit() for value in _values_in(token)}

    @cached_property
    def _amounts(self) -> list[Decimal]:
        return sorted(amount for amount in map(amount_of, self._values) if amount is not None)

    @cached_property
    def _spelt(self) -> set[str]:
        spans = merged((max(0, at.start() - 40), at.end() + 50) for at in _SPELT_PART.finditer(self._lowered))
        texts = {self._lowered[start:end].replace("per million", "per one million") for start, end in spans}
        return {value for text in texts for value in spelt_values(text)}

    def _has_between(self, least: Decimal, most: Decimal) -> bool:
        return bisect_left(self._amounts, least) < bisect_right(self._amounts, most)

    def _has_rounded(self, fact: Fact, number: Number, value: str) -> bool:
        amount = amount_of(value)
        if amount is None or fact.is_in_name:
            return False
        margin = _precision(number, value) if "." in value or amount >= 100 else Decimal(0)
        amounts = [(amount, margin)]
        if fact.neighbours[1] == "%":
            amounts = [(amount, _precision(number, value)), (amount / 100, Decimal(0))]
        elif amount < 1:
            amounts.append((amount * 100, Decimal(0)))
        return any(self._has_between(middle - reach, middle + reach) for middle, reach in amounts)

    def _has_number(self, fact: Fact, number: Number) -> bool:
        values = [value.lstrip("-") for value in number.values]
        if not self._values.isdisjoint(values) or (number.parts and self._values.issuperset(number.parts)):
            return True
        if any(len(value) > 1 and value in self._unscaled for value in number.unscaled):  # a table in millions
            return True
        if "^" in values[0]:  # code has 2**14
            return self._values.issuperset(_DIGITS.findall(values[0]))
        if any(self._has_rounded(fact, number, value) for value in values):
            return True
        return not fact.is_in_name and not self._spelt.isdisjoint(values)

    def _places_of_digits(self, digits: str) -> Iterator[int]:
        at = self.text.find(digits)
        while at >= 0:
            before, after = self.text[max(0, at - 2) : at].removesuffix("0"), self.text[at + len(digits) :][:1]
            if not before[-1:].isdigit() and not after.isdigit():
                yield at
            at = self.text.find(digits, at + 1)

    def _date_places(self, fact: Fact) -> Iterator[int]:
        """Where its day and month are. A source often leaves out the year that it is written in."""
        year, month, day = fact.date
        for at in self._places_of_digits(str(day or year)):
            dates = possible_dates(self.text[max(0, at - 20) : at + 30])
            if any(y in (year or y, 0) and m == month and d == (day or d) for y, m, d in dates):
                yield at

    def _has_date(self, fact: Fact) -> bool:
        year, _, day = fact.date
        if day:
            return next(self._date_places(fact), None) is not None
        return str(year) in self._values or str(year) in self._spelt if year else fact.text[:3] in self.text

    def _has_name(self, name: str) -> bool:
        """`spec.active` is there if `spec` and `active` are, as they would be in YAML."""
        if name.lower() in self._lowered:
            return True
        return all(name_key(part) in self._name_key for part in _NAME_PART.findall(name))

    def has(self, fact: Fact) -> bool:
        if fact.number:
            return self._has_number(fact, fact.number) or next(self._places(fact), None) is not None
        return self._has_date(fact) if fact.kind == "date" else self._has_name(fact.value)

    def has_difference(self, fact: Fact) -> bool:
        """Whether two of its fractional numbers are that far apart, as they stand or as percentages."""
        size = amount_of(fact.value) if fact.number else None
        fractional = {amount for amount in self._amounts if amount % 1}
        if not size:
            return False
        return any(amount + step in fractional for amount in fractional for step in (size, size / 100))

    def _number_places(self, number: Number) -> Iterator[int]:
        values = {value.lstrip("-") for value in number.values}
        starts = {digits for spelling in (number.text, *values) for digits in _DIGITS.findall(spelling)[:1]}
        for at in (at for digits in sorted(starts) for at in self._places_of_digits(digits)):
            token = _TOKEN.match(self.text, at)
            if token and not values.isdisjoint(_values_in(token[0])):
                yield at
        if word := WORDS.get(number.values[0]):
            yield from self._places_of_word(word)

    def _places_of_word(self, word: str) -> Iterator[int]:
        at = find_whole(self._lowered, word)
        while at >= 0:
            yield at
            at = find_whole(self._lowered, word, at + 1)

    def _places(self, fact: Fact) -> Iterator[int]:
        if fact.number:
            return self._number_places(fact.number)
        if fact.kind == "date" and (fact.date[0] or fact.date[2]):
            return self._date_places(fact)
        return self._places_of_word(fact.text.lower())

    def _closeness_at(self, at: int, topic: Collection[str]) -> float:
        before = substance(self.text[max(0, at - _NEAR) : at].rpartition("\n\n")[2])
        after = substance(self.text[at : at + _NEAR].partition("\n\n")[0])
        distances: dict[str, int] = {}
        for side in (before[::-1], after):
            for distance, word in enumerate(word for word in side if not word[-1].isdigit()):
                distances[word] = min(distance, distances.get(word, distance))
        return sum(1 / (1 + distances[word] / 2) for word in topic if word in distances)

    def closeness(self, fact: Fact, topic: Collection[str]) -> Iterator[float]:
        """For each place that has the fact: how many of a statement's words stand there, the nearest counting most."""
        return (self._closeness_at(at, topic) for at in islice(self._places(fact), _MOST_PLACES))
