"""Whether a number looks like something that the writer worked out."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations
from math import isclose

from verifier.text.facts import Fact, Facts
from verifier.text.numbers import amount_of
from verifier.text.patterns import regex

_MOST_OPERANDS = 12
_SIGN = regex(r"[+±]\s?[$€£¥]?$")
_CHANGE_BEFORE = regex(r"(?:\bby|\bup|\bdown|提升|提高|降低|下降|增加|减少|节省|[高低降]出?)[了约 ]*$")
_HALF = regex(r"(?<!first )(?<!second )\bhalf(?: (?:price|that|as)\b|\W*$)")
_DISCOUNT = regex(r"% (?:discount|off)\b")
_CHANGE_AFTER = regex(
    r"%?\s?(?:pp\b|points?\b|percentage points|higher|lower|better|worse|faster|slower|个百分点)"
    r"|(?: \w+)? (?:more|less|fewer)\b(?! than)"
)


def _results(amounts: Sequence[Decimal]) -> Iterator[Decimal]:
    """Differences, sums and products, shares and relative changes as percentages, and a row's total and mean."""
    for one, other in permutations(amounts, 2):
        yield from (one - other, (one - other) * 100, one + other, one * other, one * other / 100)
        if other:
            yield from (one / other, one / other * 100, abs(one - other) / other * 100)
    if len(amounts) > 2:
        yield from (sum(amounts, Decimal(0)), sum(amounts, Decimal(0)) / len(amounts))


def _size(fact: Fact) -> Decimal | None:
    return amount_of(fact.value.lstrip("-")) if fact.number and not fact.is_in_name else None


def follows_from(fact: Fact, others: Sequence[Fact]) -> bool:
    """Whether it can be worked out from those, or is the rest of a whole that one of them is a share of."""
    size = _size(fact)
    if size is None:
        return False
    amounts = [amount for other in others if other is not fact and (amount := _size(other))][-_MOST_OPERANDS:]
    step = Decimal(1).scaleb(int(size.as_tuple().exponent))
    is_rest = fact.neighbours[1] == "%" and 100 - size in amounts
    return is_rest or any(abs(result - size) <= step / 2 for result in _results(amounts))


def is_worked_out(facts: Facts, fact: Fact) -> bool:
    """Whether it is a signed change, or follows from the other numbers of its sentence."""
    if _size(fact) is None:
        return False
    is_fractional = "." in fact.value or fact.neighbours[1] == "%"
    if _SIGN.search(facts.text, max(0, fact.start - 3), fact.start) or (fact.value.startswith("-") and is_fractional):
        return True
    return follows_from(fact, facts.stated)


def is_a_change(facts: Facts, fact: Fact) -> bool:
    """As in "better by 6.63%", where a source may give only the two figures."""
    before = facts.text[max(0, fact.start - 12) : fact.start]
    return bool(_CHANGE_BEFORE.search(before) or _CHANGE_AFTER.match(facts.text, fact.start + len(fact.text)))


def _factors(quoted: Facts) -> Iterator[float]:
    """A change by some per cent, or a half."""
    for fact in (fact for fact in quoted.stated if fact.neighbours[1] == "%" and fact.amount):
        if is_a_change(quoted, fact) or _DISCOUNT.match(quoted.text, fact.end):
            yield from (1 + sign * float(fact.amount or 0) / 100 for sign in (1, -1))
    if _HALF.search(quoted.text):
        yield 0.5


def is_scaled_from(fact: Fact, other: Fact, quoted: Facts) -> bool:
    """Whether it is a quote's amount, times a factor that the quote gives."""
    if not fact.amount or not other.amount:
        return False
    return any(isclose(other.amount * factor, fact.amount, rel_tol=0.005) for factor in _factors(quoted))
