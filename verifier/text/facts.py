"""The facts of a sentence: its numbers, dates, code spans and negations."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import product

from verifier.text.characters import clean, fold_typography
from verifier.text.dates import find_dates
from verifier.text.spans import Span
from verifier.text.words import negations, substance

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALE = f"(?a:{'|'.join(_SCALES)})"  # ignoring case in Unicode would take a dotless ı for an i
_NUMBER = re.compile(
    r"(?:(?P<sign>(?<![\w)\]%'.-])-)?(?P<digits>\d{1,3}(?:,\d{3})++(?:\.\d+)?(?!\d)|\d++(?:[.^]\d++)*+|(?<![\w.])\.\d+)"
    rf"|\b(?P<spelled>(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_SMALL[1:10])}))?"
    rf"|(?:one|a)(?= (?:{_SCALE})\b)|{'|'.join(word for word in _SMALL if word != 'one')})\b)"
    rf"(?P<scales>(?: (?:{_SCALE})\b){{0,3}})",
    re.IGNORECASE,
)
_COMPARISON = re.compile(
    r"(?:\b(?:than|over|under|above|below|at least|at most|about|around|roughly|nearly|almost|approximately)|[<>≤≥~≈]=?)"
    r" ?[$€£¥]?$",
    re.IGNORECASE,
)
_WORD_BEFORE = re.compile(r"([^\W\d_]+|[$€£¥]) ?$")
_WORD_AFTER = re.compile(r"[ -]?([^\W\d_]+|%)")
_WORD_CHARACTER = re.compile(r"\w")
_ADDRESS = re.compile(r"https?://\S+")


@dataclass(frozen=True)
class Fact:
    kind: str  # number, date or code
    value: str
    text: str
    loose: bool = False  # a bound ("more than 5") or part of a name ("v2"): a quote need not have it
    neighbours: tuple[str, str] = ("", "")
    start: int = 0  # in the text of its Facts

    def is_in_place_of(self, other: "Fact") -> bool:
        beside = any(mine and mine == theirs for mine, theirs in zip(self.neighbours, other.neighbours, strict=True))
        return beside and self.kind == other.kind and self.value != other.value


@dataclass(frozen=True)
class Facts:
    stated: tuple[Fact, ...]
    negations: int
    topic: tuple[str, ...]  # the words of substance that are not facts
    text: str

    def has(self, fact: Fact) -> bool:
        """Whether the fact is stated here, in any spelling. A full date also states its month and its year."""
        if fact.kind == "code":
            return fact.value in self._code or _find_whole(self.text, fact.value) >= 0
        return fact.value in (self._dates if fact.kind == "date" else self._numbers)

    @cached_property
    def _code(self) -> set[str]:
        return {fact.value for fact in self.stated if fact.kind == "code"}

    @cached_property
    def _dates(self) -> set[str]:
        """Each date, with any of its parts left unsaid."""
        dates = (fact.value.split("-") for fact in self.stated if fact.kind == "date")
        return {"-".join(parts) for date in dates for parts in product(*((part, "0") for part in date))}

    @cached_property
    def _numbers(self) -> set[str]:
        values = {fact.value.split("-")[0] if fact.kind == "date" else fact.value for fact in self.stated}
        values.update(map(_value, _NUMBER.finditer(self.text)))
        return values | {"1"} if "one" in self.text.lower().split() else values

    def missing_from(self, other: "Facts") -> list[Fact]:
        return [fact for fact in self.stated if not other.has(fact)]


def _find_whole(text: str, part: str, start: int = 0) -> int:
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


def _value(found: re.Match[str]) -> str:
    if found["spelled"]:
        amount = Decimal(sum(_VALUES.get(word, 1) for word in found["spelled"].lower().replace("-", " ").split()))
    else:
        digits = found["digits"].replace(",", "")
        # Versions such as 1.10 and 1.2.3 are names rather than amounts.
        if not found["scales"] or "^" in digits or digits.count(".") > 1 or len(digits) > 20:
            whole = digits if "." in digits else digits.lstrip("0") or "0"
            return (found["sign"] or "") + ("0" * whole.startswith(".") + whole).removesuffix(".0")
        amount = Decimal(digits)
    for scale in found["scales"].lower().split():
        amount *= _SCALES[scale]
    return f"{found['sign'] or ''}{amount.normalize():f}"


def _fact(kind: str, value: str, found: re.Match[str]) -> Fact:
    before = found.string[max(0, found.start() - 30) : found.start()]
    in_name = before.removesuffix("-")[-1:].isalpha() and before.removesuffix("-")[-1:].isascii()
    left, right = _WORD_BEFORE.search(before), _WORD_AFTER.match(found.string, found.end())
    neighbours = left[1].lower() if left else "", right[1].lower() if right else ""
    return Fact(kind, value, found[0], in_name or bool(_COMPARISON.search(before)), neighbours, found.start())


def numbers(text: str) -> list[Fact]:
    return [_fact("number", _value(found), found) for found in _NUMBER.finditer(text)]


def facts_in(text: str, code: tuple[str, ...] = ()) -> Facts:
    """The facts of text without markup, given the code spans that it had."""
    text = " ".join(fold_typography(clean(text)).split())
    stated, spans, end = [], [], 0
    for span in filter(None, (fold_typography(clean(span)) for span in code)):
        at = _find_whole(text, span, end)
        stated.append(Fact("code", span, span, start=max(at, 0)))
        if at >= 0:
            end = at + len(span)
            spans.append((at, end))
    rest = _Rest(text)
    rest.take_out(spans)
    rest.take_out([found.span() for found in _ADDRESS.finditer(rest.text)])
    dates = find_dates(rest.text)
    stated += [rest.placed(_fact("date", "-".join(map(str, parts)), found)) for found, parts in dates]
    rest.take_out([found.span() for found, _ in dates])
    stated += map(rest.placed, numbers(rest.text))
    return Facts(tuple(stated), len(negations(rest.text)), tuple(substance(_NUMBER.sub(" ", rest.text))), text)
