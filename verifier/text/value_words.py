"""Words that give a value without being a figure: "third", "half", "twice", "weekly", "cheaper", or a count in another language."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from verifier.text.opposites import side_of
from verifier.text.patterns import regex
from verifier.text.spelt import HAN_NUMBER, LANGUAGES, counting_words, han_value

COUNT, RANK, SHARE, TIMES, PERIOD = "count", "rank", "share", "times", "period"  # a share is in per cent
QUARTER = "quarter"  # of a year
_RANKS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
# Each closed set in order, with the spellings of one member joined.
_SETS = {
    RANK: _RANKS,
    TIMES: "once twice/doubled/doubles thrice/tripled/triples quadrupled/quadruples",
    PERIOD: "hourly daily/nightly weekly monthly quarterly yearly/annually/annual",
    "scale": "hundreds thousands millions billions trillions",
    "weekday": "monday tuesday wednesday thursday friday saturday sunday",
    "season": "spring summer autumn winter",
    "era": "bc/bce ad/ce",
}
_KIND_BY_NEXT_WORD = {
    **dict.fromkeys(("st", "nd", "rd", "th"), RANK),
    **dict.fromkeys(("%", "percent"), SHARE),
    **dict.fromkeys(("x", "times"), TIMES),
}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_SMALL = r"\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten"
_VALUE_WORD = regex(
    rf"""
    \b (?P<quarter>first|second|third|fourth) [ -]quarter \b
    | \b (?: (?P<taken>a|{_SMALL}) [ -] (?P<part>third|quarter|fifth|tenth) s? (?=[ ]of\b|\W*$) | (?P<half>half) ) \b
    | \b (?P<some>{_SMALL}) [ ](?:in|of|out[ ]of)(?:[ ]every)?[ ] (?P<whole>{_SMALL}) \b (?![.,]?\d)
    | (?P<percent>百分之)? (?P<han>{HAN_NUMBER})
    | \b (?:every|each|per|(?<=once[ ])an?|(?<=twice[ ])an?) [ ] (?P<period>hour|day|night|week|month|quarter|year) \b
    | [a-zß-ÿ]+
    """,
    re.VERBOSE,
)


class Value(NamedTuple):
    kind: str
    amount: float  # or its place in a set that has no amounts
    start: int
    end: int


@cache
def _members() -> dict[str, tuple[str, float]]:
    members: dict[str, tuple[str, float]] = {"halved": (TIMES, 0.5), "halves": (TIMES, 0.5)}
    for language in LANGUAGES:
        members |= {word: (COUNT, value) for word, value in counting_words(language).items()}
    for kind, spellings in _SETS.items():
        for place, words in enumerate(spellings.split(), 1):
            members |= dict.fromkeys(words.split("/"), (kind, place))
    return members


def _count(word: str) -> int:
    return int(word) if word.isdecimal() else counting_words("en").get(word, 1)


def _as_listed(found: re.Match[str]) -> str:
    """So that "every week" is "weekly", and "Mondays" is "Monday"."""
    if found["period"]:
        return f"{found['period']}ly".replace("dayly", "daily")
    return found[0].removesuffix("s") if found[0].endswith("days") else found[0]


def value_words(text: str) -> Iterator[Value]:
    """Expects lower case, and folded typography."""
    for found in _VALUE_WORD.finditer(text):
        if found["quarter"]:
            yield Value(QUARTER, _members()[found["quarter"]][1], *found.span())
        elif found["part"] or found["half"]:
            yield Value(SHARE, 100 * _count(found["taken"] or "a") / _PARTS[found["part"] or "half"], *found.span())
        elif found["whole"] and _count(found["whole"]):
            yield Value(SHARE, 100 * _count(found["some"]) / _count(found["whole"]), *found.span())
        elif found["han"]:
            yield Value(SHARE if found["percent"] else COUNT, han_value(found["han"]), *found.span())
        elif member := _members().get(_as_listed(found)) or side_of(found[0]):
            kind, amount = member
            yield Value(kind, amount, *found.span())


def kind_before(word: str) -> str:
    """Of a figure that this word or sign follows."""
    return _KIND_BY_NEXT_WORD.get(word, COUNT)
