"""A spreadsheet's value as its cell shows it. A number format that is not a common one gives the stored value."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal

_SIGNIFICANT = 15  # digits that Excel keeps
_NUMBER_FORMAT = re.compile(
    r"""(?P<before>(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[^#0?"\\\[_*])*+)
        (?P<whole>[#0]+(?:,[#0]+)*)(?:\.(?P<places>0*)(?P<optional>\#*))?
        (?P<after>(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[^#0?"\\\[_*,/Ee])*+)""",
    re.VERBOSE,
)
_LITERAL = re.compile(r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_DATE_PART = re.compile(
    rf"""(?P<code> y+ | m+ | d+ | h+ | s+ | \[(?:h+|m+|s+)\] | (?<=[s\]])\.0+ | am/pm | a/p )
         | {_LITERAL.pattern} | .""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
# Formats 14 and 22 stand for the short date of the reader's own country.
_SHORT_DATES = {"mm-dd-yy": "m/d/yyyy", "m/d/yy h:mm": "m/d/yyyy h:mm"}
_DAY_ZERO = datetime(1899, 12, 30)
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}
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
    return _LITERAL.sub(lambda found: found["quoted"] or found["escaped"] or found["currency"] or "", pattern)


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


def _moment(value: date | time | timedelta) -> datetime:
    """Excel keeps each of them as the days since its day zero."""
    if isinstance(value, datetime):
        return value
    if isinstance(value, timedelta):
        return _DAY_ZERO + abs(value)
    return datetime.combine(_DAY_ZERO, value) if isinstance(value, time) else datetime.combine(value, time())


def _with_minutes_told_apart(codes: list[str]) -> list[str]:
    """An `m` is the month, but after hours or before seconds it is the minute, which is written `n` here."""
    units = ["", *(code.lstrip("[")[0] for code in codes), ""]
    return [
        "n" * len(code) if code in ("m", "mm") and (before == "h" or after == "s") else code
        for before, code, after in zip(units, codes, units[2:], strict=False)
    ]


def _date_part(moment: datetime, code: str, has_twelve_hours: bool) -> str:
    if code in ("am/pm", "a/p"):
        return code.upper().split("/")[moment.hour // 12]
    if code.startswith("["):
        return str(int((moment - _DAY_ZERO).total_seconds()) // _SECONDS_IN[code[1]]).zfill(len(code) - 2)
    if code.startswith("."):
        return f".{moment.microsecond:06}"[: len(code)]
    if code.startswith("y"):
        return str(moment.year) if len(code) > 2 else f"{moment.year % 100:02}"
    month, day = _MONTHS.split()[moment.month - 1], _DAYS.split()[moment.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    hour = (moment.hour % 12 or 12) if has_twelve_hours else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "n": moment.minute, "s": moment.second}
    return names.get(code) or str(numbers[code[0]]).zfill(len(code))


def _date(value: date | time | timedelta, pattern: str) -> str:
    parts = list(_DATE_PART.finditer(_SHORT_DATES.get(pattern, pattern).partition(";")[0]))
    codes = _with_minutes_told_apart([part["code"].lower() for part in parts if part["code"]])
    places = max((len(code) - 1 for code in codes if code.startswith(".")), default=0)
    try:
        moment = _moment(value) + timedelta(
            seconds=0.5 / 10 ** min(places, 6)
        )  # seconds are rounded, and minutes are not
    except OverflowError:
        return as_stored(value)
    has_twelve_hours = "am/pm" in codes or "a/p" in codes
    values = (_date_part(moment, code, has_twelve_hours) for code in codes)
    shown = "".join(next(values) if part["code"] else _literal(part[0]) for part in parts)
    return f"-{shown}" if isinstance(value, timedelta) and value < timedelta() else shown


def as_shown(value: object, pattern: str) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, pattern)
    if isinstance(value, date | time | timedelta) and pattern != "General":
        return _date(value, pattern)
    return as_stored(value)
