"""Dates, as people spell them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime

from verifier.text.characters import may_have_word
from verifier.text.patterns import regex

ISO_DAY = regex(r"\d{4}-\d\d-\d\d")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_OTHER_MONTHS = (
    "janeiro enero janvier januar gennaio januari января январе",
    "fevereiro febrero février februar febbraio februari февраля феврале",
    "março marzo mars märz maart марта марте",
    "abril avril april aprile апреля апреле",
    "maio mayo mai maggio mei мая мае",
    "junho junio juin juni giugno июня июне",
    "julho julio juillet juli luglio июля июле",
    "agosto août august augustus августа августе",
    "setembro septiembre septembre september settembre сентября сентябре",
    "outubro octubre octobre oktober ottobre октября октябре",
    "novembro noviembre novembre november ноября ноябре",
    "dezembro diciembre décembre dezember dicembre december декабря декабре",
)
_OTHER_NAMES = {name: number for number, names in enumerate(_OTHER_MONTHS, 1) for name in names.split()}
_MONTH_NUMBERS = {"sept": 9, **_OTHER_NAMES} | {
    spelling.lower(): number for number, name in enumerate(_MONTHS, 1) for spelling in (name, name[:3])
}
_MONTH = "|".join([*_MONTHS, "Sept", *(name[:3] for name in _MONTHS)])
_OTHER_MONTH = "|".join(spelling for name in _OTHER_NAMES for spelling in (name, name.title()))
_DAY, _YEAR = r"(?:[12]\d|3[01]|0?[1-9])", r"[12]\d{3}"
_DATE = regex(
    rf"""
    (?<![A-Za-z\d_.-])
    (?: (?P<y1>{_YEAR}) (?P<separator>[-/.]) (?P<m1>1[0-2]|0?[1-9]) (?P=separator) (?P<d1>{_DAY})   # 2024-03-05
      | (?P<d11>[0-3]\d) \. (?P<m11>1[0-2]|0[1-9]) \. (?P<y11>(?:19|20)\d\d) (?!\.\d)               # 05.03.2024
      | (?<!/) (?P<m12>1[0-2]|0?[1-9]) (?P<s12>[-/]) (?P<d12>{_DAY}) (?P=s12) (?P<y12>(?:19|20)\d\d)     # 03/05/2024
      | (?<!/) (?P<d13>{_DAY}) (?P<s13>[-/]) (?P<m13>1[0-2]|0?[1-9]) (?P=s13) (?P<y13>(?:19|20)\d\d)     # 25/03/2024
      | (?P<y2>{_YEAR}) - (?P<m2>1[0-2]|0[1-9]) (?!-\d)                                             # 2024-03
      | (?P<y10>20\d\d) \. (?P<m10>1[0-2]|0[1-9]) (?![.%]\d|%)                                      # 2024.03
      | (?P<d3>{_DAY}) (?:st|nd|rd|th)? (?:[ ]of[ ]|[ -]) (?P<m3>{_MONTH})\b                        # 5th of March
        (?:\.?,?[ -](?P<y3>{_YEAR}))?
      | (?P<m4>{_MONTH}) \.?[ ]                                                                     # March 5, 2024
        (?: (?P<d4>{_DAY}) (?:st|nd|rd|th)?\b (?:,?[ ](?P<y4>{_YEAR}))? | (?P<y5>{_YEAR}) )
      | (?<=[a-z,][ ]) (?P<m6>{"|".join(_MONTHS)})\b                                                # in March
      | (?P<d7>{_DAY}) (?:\.|er|o)? (?:[ ]de)? [ ](?P<m7>{_OTHER_MONTH})\b                          # 5 de março de 2024
        (?: (?:[ ]del?)? [ ](?P<y7>{_YEAR}) )?
      | (?: (?P<y8>{_YEAR}) [ ]?[年년][ ]? )? (?P<m8>1[0-2]|0?[1-9]) [ ]?[月월]                      # 2024年3月5日
        (?: [ ]?(?P<d8>{_DAY}) [ ]?[日号일] )?
      | \b (?P<m9>{_OTHER_MONTH}) (?:[ ]del?)? [ /](?P<y9>{_YEAR})                                  # março de 2024
    ) (?!\d)
    """,
    re.VERBOSE,
)
_MONTH_WORDS = frozenset(_MONTH_NUMBERS)
_ANY_YEAR = regex(_YEAR)
_MAY_HAVE_DATE = regex(rf"[12]\d{{3}}|\d(?:\.|er|o)? [^\W\d]|[月월]|{'|'.join(name[:3] for name in _MONTHS)}")
Parts = tuple[int, int, int]  # year, month and day, with 0 for what is not said
_MONTH_AND_DAY = regex(r"(?<![\d-])(0[1-9]|1[0-2])-([0-3]\d)(?![\d-])")
_END = rf"{_DAY}|{_MONTH}"
_RANGE = regex(rf"(?<![\w-])({_END})(?: ?- ?| to | and )({_END})(?![\w-])")
_DAY_OR_MONTH_FIRST = regex(r"(\d{1,2})([-/.])(\d{1,2})\2([12]\d{3})\b")


def _parts(found: re.Match[str]) -> Parts:
    said = {name[0]: value for name, value in found.groupdict().items() if value}
    month = said["m"]
    number = int(month) if month.isdigit() else _MONTH_NUMBERS[month.lower()]
    return int(said.get("y", 0)), number, int(said.get("d", 0))


def find_dates(text: str) -> list[tuple[re.Match[str], Parts]]:
    if not (_ANY_YEAR.search(text) or (may_have_word(text, _MONTH_WORDS) and _MAY_HAVE_DATE.search(text))):
        return []
    return [(found, _parts(found)) for found in _DATE.finditer(text)]


def readings_of(written: str, parts: Parts) -> set[Parts]:
    """03/05/2024 may have its day or its month first."""
    year, month, day = parts
    may_be_turned = day <= 12 and "." not in written and _DAY_OR_MONTH_FIRST.fullmatch(written)
    return {parts, (year, day, month)} if may_be_turned else {parts}


def possible_dates(text: str) -> set[Parts]:
    """Those that are written day or month first too, read both ways, 07-28 with no year, and both ends of 3-7 May."""
    readings = {text, _RANGE.sub(r"\1", text), _RANGE.sub(r"\2", text)}
    dates = {parts for reading in readings for _, parts in find_dates(reading)}
    dates.update((0, int(month), int(day)) for month, day in _MONTH_AND_DAY.findall(text))
    for first, _, second, year in _DAY_OR_MONTH_FIRST.findall(text):
        dates |= {(int(year), int(first), int(second)), (int(year), int(second), int(first))}
    return dates


def read_time(value: str) -> datetime:
    """A date or time in any spelling that means one thing. Raises ValueError with the cause."""
    text = value.strip()
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = datetime.combine(_read_date(text), datetime.min.time())
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _read_date(text: str) -> date:
    if found := _DAY_OR_MONTH_FIRST.match(text):
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if found[2] != "." and first != second and max(first, second) <= 12:
            raise ValueError(f'"{text}" can be read day first or month first: write it as YYYY-MM-DD')
        parts = (year, first, second) if second > 12 else (year, second, first)
    else:
        parts = next((parts for _, parts in find_dates(text.title())), (0, 0, 0))
    try:
        return date(*parts)
    except ValueError:
        raise ValueError(f'"{text}" is not a date: write it as YYYY-MM-DD') from None


def day_of(written: str) -> str:
    """As YYYY-MM-DD, or empty if it is no date."""
    with suppress(ValueError):
        return read_time(written).date().isoformat() if written else ""
    return ""


def is_earlier(one: str, other: str) -> bool:
    """Times are compared only when both have one: a date alone stands for its whole day."""
    first, second = read_time(one), read_time(other)
    return first < second if ":" in one and ":" in other else first.date() < second.date()
