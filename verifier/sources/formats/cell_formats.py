"""A spreadsheet's value as its cell shows it. A number format that is not a common one gives the stored value."""

import re
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Context, Decimal

_SIGNIFICANT = 15  # digits that Excel keeps
_NUMBER_FORMAT = re.compile(
    r"""(?P<before>(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[^#0?"\\\[_*])*+)
        (?P<whole>[#0]+(?:,[#0]+)*)(?:\.(?P<places>0*)(?P<optional>\#*))?
        (?P<after>(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[^#0?"\\\[_*,/Ee])*+)""",
    re.VERBOSE,
)
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_DATE_PART = re.compile(r"yyyy|yy|m{1,4}|d{1,4}", re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


def as_stored(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{Decimal(f'{value:.{_SIGNIFICANT}g}'):f}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return str(value)


def _literal(pattern: str) -> str:
    return _LITERAL.sub(lambda found: found[1] or found[2] or found[3] or "", pattern)


def _number(value: float, pattern: str) -> str:
    sections = pattern.split(";")
    has_own_section = value < 0 and len(sections) > 1
    found = _NUMBER_FORMAT.fullmatch(sections[1] if has_own_section else sections[0])
    if not found or re.search(r"\[[<>=]", pattern):
        return as_stored(value)
    shown = _literal(found["before"]) + _digits(value, found) + _literal(found["after"])
    # A format may show a negative number by its colour alone, which no quote can.
    return f"-{shown}" if value < 0 and not re.search("[-(]", shown) else shown


def _digits(value: float, found: re.Match[str]) -> str:
    amount = abs(Decimal(as_stored(value)))
    if "%" in _LITERAL.sub("", found[0]):
        amount *= 100
    least = len(found["places"] or "")
    step = Decimal(1).scaleb(-least - len(found["optional"] or ""))
    rounded = amount.quantize(step, ROUND_HALF_UP, Context(prec=1000))
    whole, _, places = format(rounded, ",f" if "," in found["whole"] else "f").partition(".")
    whole, places = whole.zfill(found["whole"].count("0")), places.rstrip("0").ljust(least, "0")
    return f"{whole}.{places}".rstrip(".")


def _date(value: date, pattern: str) -> str:
    month, day = _MONTHS.split()[value.month - 1], _DAYS.split()[value.weekday()]
    parts = {"yyyy": str(value.year), "yy": f"{value.year % 100:02}"}
    parts |= {"m": str(value.month), "mm": f"{value.month:02}", "mmm": month[:3], "mmmm": month}
    parts |= {"d": str(value.day), "dd": f"{value.day:02}", "ddd": day[:3], "dddd": day}
    # Format 14 stands for the short date of the reader's own country.
    pattern = "m/d/yyyy" if pattern == "mm-dd-yy" else _literal(pattern.partition(";")[0])
    return _DATE_PART.sub(lambda found: parts[found[0].lower()], pattern)


def as_shown(value: object, pattern: str) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, pattern)
    if isinstance(value, date) and not re.search("[hs]", _LITERAL.sub("", pattern), re.IGNORECASE):
        return _date(value, pattern)
    return as_stored(value)
