"""Numbers, as people spell them. Expects folded typography."""

import math
import re
from collections.abc import Iterator, Set
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from verifier.text.characters import has_ascii_word
from verifier.text.patterns import regex
from verifier.text.spelt import counting_words

_VALUES = counting_words("en")
_SMALL, _TENS = list(_VALUES)[:20], list(_VALUES)[20:]
WORDS = {str(value): word for word, value in _VALUES.items()}
_SCALE_WORDS = {
    10**2: "hundred",
    10**3: "thousand mil tausend тыс тысяч тысячи тысяча",
    10**5: "lakh",
    10**6: """million millions millionen milhão milhões millón millones milione milioni miljoen mn mln mio
        млн миллион миллиона миллионов""",
    10**7: "crore",
    10**9: """billion bilhão bilhões milliard milliards milliarde milliarden miliardo miliardi miljard bn bln mrd
        млрд миллиард миллиарда миллиардов""",
    10**12: "trillion trilhão trilhões trn трлн",
}
_SCALES = {word: scale for scale, spellings in _SCALE_WORDS.items() for word in spellings.split()}
_SCALE_SIGNS = {
    "百": 100,
    "千": 1000,
    "万": 10**4,
    "萬": 10**4,
    "亿": 10**8,
    "億": 10**8,
    "천": 1000,
    "만": 10**4,
    "억": 10**8,
}
_SCALE_LETTERS = {"k": 1000, "K": 1000, "M": 10**6, "B": 10**9, "T": 10**12}
_BINARY_SCALES = {"k": 2**10, "K": 2**10, "M": 2**20}  # a context of 128K has 131,072 tokens
# 35m may be metres, but $35m is millions.
_SHORT_SCALES = {"MM": "M", "mm": "M", "m": "M", "b": "B", "tn": "T", "t": "T"}
SHORT_SCALE = rf"(?:{'|'.join(_SHORT_SCALES)})(?![A-Za-z\d])"
_SHORT_SCALE = regex(SHORT_SCALE)
_MONEY_BEFORE = regex(r"(?:[$€£¥]|\b(?:USD|EUR|GBP|CHF) ?)(?:[\d.,]+(?:-| to ))?$")
_LONGEST = 20  # digits of an amount; more are a name

POWER_OF_TEN = r"(?:[eE]|[ ]?[×x*·⋅][ ]?10\^)[-+]?\d{1,2}(?!\w|\.\d)"
_POWER_ALONE = regex(r"10\^(-?\d{1,2})")
_EXPONENT = regex(r"[-+]?\d+$")
# Each spelling is listed, since ignoring case in Unicode would take a dotless ı for an i.
_SCALE_WORD = "|".join(spelling for word in _SCALES for spelling in (word, word.title(), word.upper()))
SCALE = rf"""
    (?: (?:[ -]?(?:{_SCALE_WORD})(?![^\W\d_])){{1,3}}
      | [ ]?[{"".join(_SCALE_SIGNS)}]{{1,3}}(?![米克瓦卡帕分])   # but 千米 is a kilometre
      | [{"".join(_SCALE_LETTERS)}](?![A-Za-z\d])
      | {POWER_OF_TEN} )
"""
_BELOW_100 = rf"(?:{'|'.join(_TENS)}) (?:[- ](?:{'|'.join(_SMALL[1:10])}))?"
_SPELT = rf"""
    (?:a|{"|".join(_SMALL[1:10])}) [ ]hundred[ ] (?:and[ ])? (?:{_BELOW_100}|{"|".join(_SMALL[1:])})
    | {_BELOW_100}
    | (?:one|a) (?=[ ](?:hundred|thousand|[mb]illion|trillion)\b)   # otherwise "one" is a word
    | {"|".join(word for word in _SMALL if word != "one")}
"""
_NUMBER = regex(
    rf"""
    (?= [-.\d] | \b(?ai:{"|".join(sorted({word[:2] for word in _VALUES}))}|a[ ]) )   # only to fail fast
    (?: (?P<sign>(?<![\w)\]%'.-])-)?
        (?P<digits>
            (?<!\d,) \d{{1,3}} (?:(?:,|\{{,\}})\d{{3}})++ (?:\.\d+)? (?!\d)  # 1,234.5, and as TeX has it
          | (?<![\d,]) \d{{1,3}} (?:\.\d{{3}})*+ ,\d++ (?![.,]\d)  # 1.234,5
          | (?<!\d[ ]) [1-9]\d{{0,2}} (?:[ ]\d{{3}})++ (?![.,]?\d) # 1 234
          | \d++ (?:(?:\.|\^-?)\d++)*+                             # also a version, or a power
          | (?<![\w.]) \.\d+ )
      | \b (?ai: (?P<spelt>{_SPELT}) ) \b )
    (?P<scale>{SCALE})?
    """,
    re.VERBOSE,
)
_IN_A_SPELT_NUMBER = frozenset([*_VALUES, "hundred", "thousand", "million", "billion", "trillion"]) - {"one"}
_GROUPED = {mark: regex(rf"[1-9]\d{{0,2}}(?:[{mark}]\d{{3}})+(?:[^\d{mark}]\d+)?") for mark in ",. "}
_BETWEEN_ENDS = regex(r"(?: ?[-~～至到] ?| to | and )[$€£¥]?")
YEARS = regex(r"(?P<century>1\d|20)(?P<start>\d\d)[-/](?P<end>\d\d)(?![-/]?\d)")
_AMOUNT = regex(r"-?\d*\.?\d+")
_DIGIT, _DIGITS = regex(r"\d"), regex(r"\d+")


class Number(NamedTuple):
    start: int
    text: str
    values: tuple[str, ...]  # each way to read it, the likeliest first: 1.500 is one and a half, or fifteen hundred
    unscaled: tuple[str, ...]  # the same without its scale, if it has one
    parts: tuple[str, ...]  # where it may be several numbers: 3,25 or 12 450

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def is_among(self, values: Set[str]) -> bool:
        """In any reading, or as several numbers. "3,6 Millionen" is no 3 and no 6."""
        may_be_several = bool(self.parts) and (not self.unscaled or self.text[-1].isdigit())
        return not values.isdisjoint(self.values) or (may_be_several and values >= set(self.parts))


def _plain(digits: str) -> str:
    """Trailing zeros stay, since a version such as 1.10 is a name."""
    if "." not in digits:
        return digits.lstrip("0") or "0"
    return ("0" * digits.startswith(".") + digits).removesuffix(".0")


def _readings(digits: str) -> list[str]:
    """With a full stop for the decimal mark, and no other separator."""
    if digits.isdecimal():
        return [digits]
    readings = []
    if "," not in digits and " " not in digits:
        readings.append(digits)
    if power := _POWER_ALONE.fullmatch(digits):
        readings.append(f"{Decimal(10) ** int(power[1]):f}")
    for mark, grouped_by_it in _GROUPED.items():
        if grouped_by_it.fullmatch(digits):
            readings.append(digits.replace(mark, "").replace(",", "."))
    if digits.count(",") == 1 and "." not in digits:
        readings.append(digits.replace(",", "."))
    return readings or [digits.replace(",", "")]


def _scales_of(text: str) -> list[Decimal | int]:
    """The likeliest first."""
    if text in _SCALE_LETTERS:
        return list(filter(None, [_SCALE_LETTERS[text], _BINARY_SCALES.get(text)]))
    if exponent := _EXPONENT.search(text):
        return [Decimal(10) ** int(exponent[0])]
    names = text.lower().replace("-", " ").split()
    if all(name in _SCALES for name in names):
        return [math.prod(_SCALES[name] for name in names)]
    return [math.prod(_SCALE_SIGNS.get(sign, 1) for sign in text)]


def amount_of(value: str) -> Decimal | None:
    """None for a version, a power, or a run of digits too long to be an amount."""
    return Decimal(value) if len(value) <= _LONGEST and _AMOUNT.fullmatch(value) else None


def _scaled(readings: list[str], scale: str) -> list[str]:
    amounts = [amount for amount in map(amount_of, readings) if amount is not None]
    return [f"{(amount * size).normalize():f}" for size in _scales_of(scale) for amount in amounts]


def _sum_of(spelt: str) -> int:
    return sum(_VALUES.get(word, 1) for word in spelt.split())


@lru_cache(maxsize=20_000)
def _values(sign: str, digits: str, spelt: str, scale: str) -> tuple[tuple[str, ...], ...]:
    """The last three fields of a `Number`."""
    if spelt:
        hundreds, _, rest = spelt.lower().replace("-", " ").replace(" and ", " ").rpartition("hundred")
        readings = [str(100 * _sum_of(hundreds) + _sum_of(rest))]
    else:
        readings = _readings(digits.replace("{,}", ","))
    plain = tuple(sign + _plain(reading) for reading in readings)
    may_be_several = " " in digits or "-" in digits or ("," in digits and not _GROUPED[","].fullmatch(digits))
    parts = tuple(map(_plain, _DIGITS.findall(digits))) if may_be_several else ()
    if exponent := _EXPONENT.search(scale):  # a PDF's text has 3 × 10-4
        parts = _plain(readings[0]), _plain(exponent[0].lstrip("-+"))
    if scale and (scaled := _scaled(readings, scale)):
        return tuple(sign + value for value in scaled), plain, parts
    return plain, (), parts


def _compound(text: str, first: Number, rest: Number) -> Number | None:
    """As 3만 5000 and 1億2000万 are. The rest starts one or two places below the first part's scale."""
    scale = _SCALE_SIGNS.get(first.text[-1])
    if scale is None or text[first.end : rest.start].strip() or not (first.values[0] + rest.values[0]).isdecimal():
        return None
    if not scale // 100 <= int(rest.values[0][:_LONGEST]) < scale or len(first.values[0]) > _LONGEST:
        return None
    total = int(first.values[0]) + int(rest.values[0])
    return Number(first.start, text[first.start : rest.end], (str(total),), (), (first.values[0], rest.values[0]))


def _as_start_of_range(text: str, first: Number, last: Number, scale: str) -> Number:
    """The 3 of "3-4 million" may have that scale too."""
    if first.unscaled or not _BETWEEN_ENDS.fullmatch(text, first.end, last.start):
        return first
    return first._replace(values=(*first.values, *_scaled(list(first.values), scale)))


def _as_end_of_range(text: str, last: Number) -> Number:
    """The 18 of "1914-18" is 1918 too."""
    years = YEARS.match(text, max(0, last.start - len("1914-")))
    if not years or years.span("end") != (last.start, last.end) or years["end"] <= years["start"]:
        return last
    return last._replace(values=(*last.values, years["century"] + years["end"]))


def _in_digits(text: str) -> Iterator[re.Match[str]]:
    """A digit is far quicker to search for than a number."""
    end = 0
    while (digit := _DIGIT.search(text, end)) and (found := _NUMBER.search(text, max(end, digit.start() - len("-.")))):
        yield found
        end = found.end()


def _read(text: str, found: re.Match[str]) -> tuple[Number, str]:
    """The number, and its scale."""
    sign, digits, spelt, scale = found.groups("")
    if spelt == "a" and text.endswith(("half ", "Half "), 0, found.start()):
        return Number(found.start(), found[0], *_values(sign, "0.5", "", scale)), scale
    number = Number(found.start(), found[0], *_values(sign, digits, spelt, scale))
    if text.endswith(("minus ", "Minus ", "negative "), 0, found.start()):
        number = number._replace(values=(*number.values, f"-{number.values[0]}"))
    letters = _SHORT_SCALE.match(text, found.end()) if digits and not scale else None
    if not letters:
        return number, scale
    scale = _SHORT_SCALES[letters[0]]
    scaled = Number(found.start(), found[0] + letters[0], *_values(sign, digits, spelt, scale))
    if _MONEY_BEFORE.search(text, max(0, found.start() - _LONGEST), found.start()):
        return scaled, scale
    return number._replace(values=(*number.values, *scaled.values[:1])), ""


def find_numbers(text: str) -> list[Number]:
    """In digits, or in English words."""
    numbers: list[Number] = []
    for found in _NUMBER.finditer(text) if has_ascii_word(text, _IN_A_SPELT_NUMBER) else _in_digits(text):
        number, scale = _read(text, found)
        if numbers and scale:
            numbers[-1] = _as_start_of_range(text, numbers[-1], number, scale)
        if numbers and (whole := _compound(text, numbers[-1], number)):
            numbers[-1] = whole
        else:
            numbers.append(_as_end_of_range(text, number) if len(number.text) == 2 else number)
    return numbers
