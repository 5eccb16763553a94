"""Dates, as people spell them."""

import re
from datetime import UTC, date, datetime

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = "|".join([*_MONTHS, "Sept", *(name[:3] for name in _MONTHS)])
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_DATE = re.compile(
    rf"(?<![\w.-])(?:(?P<y1>[12]\d{{3}})(?P<separator>[-/.])(?P<m1>1[0-2]|0?[1-9])(?P=separator)(?P<d1>{_DAY})"
    r"|(?P<y2>[12]\d{3})-(?P<m2>1[0-2]|0[1-9])(?!-\d)"
    rf"|(?P<d3>{_DAY})(?:st|nd|rd|th)?(?: of |[ -])(?P<m3>{_MONTH})\b(?:\.?,?[ -](?P<y3>[12]\d{{3}}))?"
    rf"|(?P<m4>{_MONTH})\.? (?:(?P<d4>{_DAY})(?:st|nd|rd|th)?\b(?:,? (?P<y4>[12]\d{{3}}))?|(?P<y5>[12]\d{{3}}))"
    rf"|(?<=[a-z,] )(?P<m6>{'|'.join(_MONTHS)})\b)(?!\d)"
)
_DAY_OR_MONTH_FIRST = re.compile(r"(\d{1,2})([-/.])(\d{1,2})\2([12]\d{3})\b")


def _parts(found: re.Match[str]) -> tuple[int, int, int]:
    """Year, month and day, with 0 for what is not said."""
    said = {name[0]: value for name, value in found.groupdict().items() if value}
    month = said["m"]
    number = int(month) if month.isdigit() else [name[:3] for name in _MONTHS].index(month[:3]) + 1
    return int(said.get("y", 0)), number, int(said.get("d", 0))


def find_dates(text: str) -> list[tuple[re.Match[str], tuple[int, int, int]]]:
    return [(found, _parts(found)) for found in _DATE.finditer(text)]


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


def is_earlier(one: str, other: str) -> bool:
    """Times are compared only when both have one: a date alone stands for its whole day."""
    first, second = read_time(one), read_time(other)
    return first < second if ":" in one and ":" in other else first.date() < second.date()
