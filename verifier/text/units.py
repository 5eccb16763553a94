"""The units that figures are given in. Loading a library of units takes longer than judging a small change."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from verifier.text.grouping import grouped
from verifier.text.patterns import regex

_OTHER_CURRENCIES = ("AED", "CZK", "DKK", "HUF", "IDR", "NOK", "PLN", "SEK", "THB", "TRY", "VND", "ZAR")
# For each dimension, the size of a unit and its spellings, without spaces. One in small letters is read in any case, and with a plural s.
_NAMED = {
    "mass": {
        "1e-6": "mcg ug microgram",
        "1e-3": "milligram milligramme 毫克 мг",
        "1": "gram gramme gramm grama gramo 克 グラム г грамма граммов",
        "1e3": "kilogram kilogramme kilogramm kilo quilo 千克 公斤 キログラム кг килограмма килограммов",
        "1e6": "t tonne tonnen ton tonelada 吨 т тонн тонны",
        "28.349523125": "oz ounce",
        "453.59237": "lb pound",
    },
    "length": {
        "1e-9": "nanometre nanometer 纳米",
        "1e-6": "micron micrometre micrometer 微米",
        "1e-3": "millimetre millimeter 毫米 мм",
        "1e-2": "cm centimetre centimeter センチ センチメートル 厘米 см",
        "1": "metre meter mètre metro 米 メートル м метра метров",
        "1e3": "kilometre kilometer kilomètre 千米 公里 キロメートル км километра километров",
        "0.0254": "inch inches",
        "0.3048": "ft foot feet",
        "0.9144": "yd yard",
        "1609.344": "mi mile",
        "1852": "nmi",
        "9.4607e15": "light-year",
        "3.0857e16": "parsec",
    },
    "area": {
        "1": "m^2 m² squaremetre squaremeter 平方米",
        "1e4": "ha hectare 公顷",
        "1e6": "km^2 km² squarekilometre squarekilometer 平方公里",
        "0.09290304": "squarefoot squarefeet",
        "4046.8564224": "acre",
    },
    "volume": {
        "1e-3": "ml millilitre milliliter 毫升",
        "1e3": "m^3 m³ cubicmetre cubicmeter 立方米",
        "1": "l litre liter litro 升 リットル л",
        "0.00492892159375": "tsp teaspoon",
        "0.01478676478125": "tbsp tablespoon",
        "0.2365882365": "cup",
        "0.25": "cup",
        "0.946352946": "quart",
        "3.785411784": "gal gallon galón galones galão galões",
    },
    "time": {
        "1e-9": "nanosecond",
        "1e-6": "microsecond",
        "1e-3": "millisecond 毫秒",
        "1": "sec second segundo seconde sekunden 秒 초 секунд секунды",
        "60": "m min minute minuto minuten 分钟 分鐘 分 分間 분 минут минуты",
        "3600": "h hr hour hora heure stunde stunden 小时 小時 時間 시간 часов часа",
        "86400": "day dia día jour tage tagen 天 日 日間 дней дня",
        "604800": "wk week semana semaine woche wochen 周 週 週間 недель недели",
        "2629800": "mo month mês meses mois monat monate monaten 个月 個月 か月 カ月 ヶ月 개월 месяцев месяца",
        "31557600": "yr year ano año ans jahr jahre jahren 年 年間 周年 週年 년 лет года",
        "315576000": "decade",
    },
    "morning": {"1": "am"},
    "afternoon": {"1": "pm"},
    "data": {
        "1": "bit",
        "1e3": "kbit kilobit",
        "1e6": "mbit megabit",
        "1e9": "gbit gigabit",
        "8": "byte",
        "8e3": "KB kilobyte",
        "8e6": "megabyte",
        "8e9": "gigabyte",
        "8e12": "terabyte",
        "8192": "KiB",
        "8388608": "MiB",
        "8589934592": "GiB",
        "8796093022208": "TiB",
    },
    "power": {"1": "watt", "1e3": "kilowatt 千瓦", "1e6": "megawatt", "1e9": "gigawatt", "745.7": "hp horsepower"},
    "energy": {
        "1": "joule",
        "4184": "kcal",
        "3.6e3": "watt-hour",
        "3.6e6": "kilowatt-hour",
        "3.6e9": "megawatt-hour",
        "3.6e12": "gigawatt-hour",
    },
    "voltage": {"1": "volt"},
    "frequency": {"1": "hertz", "1/60": "rpm"},
    "pressure": {"1e5": "bar", "6894.757": "psi", "133.322": "mmhg"},
    "temperature": {"1": "°C ℃ celsius", "5/9": "°F ℉ fahrenheit"},
    "share": {"1": "% percent percentage pp prozent", "0.1": "‰", "0.01": "bp basis"},
    "dollars": {"1": "$ US$ usd dollar dólares долларов доллара 美元 달러", "0.01": "¢ cent"},
    "Australian dollars": {"1": "$ A$ AU$ aud dollar"},
    "Canadian dollars": {"1": "$ C$ CA$ cad dollar"},
    "Hong Kong dollars": {"1": "$ HK$ hkd dollar"},
    "reais": {"1": "$ BRL"},
    "Mexican pesos": {"1": "$ MXN"},
    "euros": {"1": "€ eur euro 欧元 евро", "0.01": "cent"},
    "sterling": {"1": "£ gbp pound 英镑", "0.01": "pence"},
    "yen": {"1": "¥ jpy yen 円 日元 日圓 日幣 日币"},
    "yuan": {"1": "¥ cny rmb yuan 元"},
    "rupees": {"1": "₹ inr rupee"},
    "roubles": {"1": "₽ rouble ruble руб рублей рубля"},
    "won": {"1": "₩ krw 원"},
    "francs": {"1": "chf franc"},
    **{code: {"1": code} for code in _OTHER_CURRENCIES},
}
# Symbols that take a prefix, whose case counts: 5 mW is not 5 MW.
_SMALL, _LARGE = "nμµm", "kMGT"
_SYMBOLS = [
    ("mass", "1", "g", _SMALL + "k"),
    ("length", "1", "m", _SMALL + "k"),
    ("volume", "1", "L", _SMALL),
    ("time", "1", "s", _SMALL),
    ("data", "8", "B", _LARGE + "P"),
    ("data", "1", "b", _LARGE),
    ("power", "1", "W", _SMALL + _LARGE),
    ("energy", "1", "J", _LARGE),
    ("energy", "3600", "Wh", _LARGE),
    ("voltage", "1", "V", "mk"),
    ("charge", "1", "Ah", "m"),
    ("frequency", "1", "Hz", _LARGE),
    ("pressure", "1", "Pa", _LARGE),
]
_RATES = {
    **{f"{prefix}bps": (f"{prefix}b", "s") for prefix in _LARGE},
    "kph": ("km", "h"),
    "mph": ("mi", "h"),
    "knot": ("nmi", "h"),
    "knots": ("nmi", "h"),
}
_FREEZING = 32  # degrees Fahrenheit
_POWERS = {"": 0, "n": -9, "μ": -6, "µ": -6, "m": -3, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15}
_NO_UNIT_ALONE = ("B", "b")  # 7B is seven billion
_RAISING = r"(?:\$?\^\{?|<sup>)"  # as TeX and HTML have it too
_SPELLING = rf"[%‰€$¢£¥₹₽₩℃℉] | °[ ]?[CF]\b | [A-Za-zµμÀ-ÿа-я]++ (?:{_RAISING}[23]|[²³]|(?<=watt)-hours?|(?<=light)-years?)? (?!\d) | [\u3041-\u9fff\uac00-\ud7af]{{1,7}}"
_AFTER = regex(
    rf"[ -]? (?: (?P<percent>per[ ]cent\b) | (?:degrees[ ]|de[ ])? (?P<name>(?:square[ ]|cubic[ ])?(?:{_SPELLING})) )",
    re.VERBOSE,
)
_CODES = "|".join(["USD|EUR|GBP|JPY|CNY|RMB|INR|CHF|AUD|CAD|HKD|KRW|BRL|MXN", *_OTHER_CURRENCIES])
_BEFORE = regex(rf"(\b(?:US|AU?|CA?|HK)\$|[$€£¥₹₽₩]|\b(?:{_CODES})) ?$")
_REST_OF_RANGE = regex(r"(?:-| to )(\d[\d.,]*+)(?!-| to \d)")
_RATE = regex(
    rf"(?:[ ]?[^\s\d.,;|/]+){{0,2}}? (?: [ ]?/[ ]? | [ ](?:per|an?|each|every)[ ] ) ({_SPELLING})", re.VERBOSE
)


_UP_TO_A_UNIT = regex(r"[\w.,%°µ -]{1,40}")
_ANY_NAME = regex(r"%|°?[^\W\d_]+")


class Unit(NamedTuple):
    dimension: str
    size: Fraction


class Measure(NamedTuple):
    """What a number is given in. A spelling may have several readings, as "pounds" has."""

    units: tuple[Unit, ...] = ()
    per: tuple[Unit, ...] = ()  # of a rate
    written: str = ""  # the number with its unit


@cache
def _table() -> dict[str, tuple[Unit, ...]]:
    named = (
        (name, Unit(dimension, Fraction(size)))
        for dimension, sizes in _NAMED.items()
        for size, names in sizes.items()
        for name in names.split()
    )
    prefixed = (
        (prefix + symbol, Unit(dimension, Fraction(size) * Fraction(10) ** _POWERS[prefix]))
        for dimension, size, symbol, prefixes in _SYMBOLS
        for prefix in ("", *prefixes)
    )
    return {name: tuple(units) for name, units in grouped([*prefixed, *named]).items() if name not in _NO_UNIT_ALONE}


def _without_next_word(name: str) -> str:
    """In a script without spaces, that follows a unit at once."""
    if name < "\u3041":
        return name
    return next((name[:size] for size in range(len(name), 0, -1) if name[:size] in _table()), name)


@lru_cache(maxsize=10_000)
def _named(name: str) -> tuple[Unit, ...]:
    name = re.sub(_RAISING, "^", name.replace(" ", ""))
    spellings = [_without_next_word(name)]
    if len(name) > 1:
        spellings += [name.lower(), name.lower().removesuffix("s") if len(name) > 2 else ""]
    return next(filter(None, map(_table().get, spellings)), ())


def measure_at(text: str, start: int, end: int) -> Measure:
    """Of the number that stands there."""
    units: tuple[Unit, ...] = ()
    if rest := _REST_OF_RANGE.match(text, end):
        end = rest.end() if measure_at(text, *rest.span(1)).units else end
    if sign := _BEFORE.search(text, max(0, start - 4), start):
        units, start = _named(sign[1]), sign.start()
    elif (word := _AFTER.match(text, end)) and word["name"] in _RATES:
        unit, per_unit = _RATES[word["name"]]
        return Measure(_named(unit), _named(per_unit), text[start : word.end()])
    elif word and (units := _named(word["name"] or "%")):
        end = word.start("name") + len(_without_next_word(word["name"])) if word["name"] else word.end()
    rate = _RATE.match(text, end)
    if rate and not _named(rate[1]):  # as in "per seat per month"
        rate = _RATE.match(text, rate.end())
    per = _named(rate[1]) if rate else ()
    return Measure(units, per, f"{text[start:end]} per {rate[1]}" if rate and per else text[start:end])


def _as_temperatures(amount: Fraction, ratio: Fraction) -> Fraction:
    return amount * ratio + _FREEZING if ratio > 1 else (amount - _FREEZING) * ratio


def converted(amount: Fraction, given: Measure, wanted: Measure) -> set[Fraction]:
    """What an amount comes to in other units. Degrees may be a temperature, or the difference of two."""
    ratios = conversions(wanted, given) - {1}
    amounts = {amount * ratio for ratio in ratios if amount}
    if any(unit.dimension == "temperature" for unit in given.units):
        amounts.update(_as_temperatures(amount, ratio) for ratio in ratios)
    return amounts


@lru_cache(maxsize=64)  # one amount is looked for in many sources in turn
def in_other_units(amount: Fraction, units: tuple[Unit, ...]) -> set[float]:
    """What an amount comes to in each other unit of its kind."""
    dimensions = {unit.dimension for unit in units}
    others = (Measure((unit,)) for dimension in dimensions for unit in _by_dimension()[dimension])
    return {float(size) for other in others for size in converted(amount, Measure(units), other)}


@cache
def _by_dimension() -> dict[str, list[Unit]]:
    return grouped((unit.dimension, unit) for unit in set(chain.from_iterable(_table().values())))


@lru_cache(maxsize=10_000)
def _dimensions_of(name: str) -> set[str]:
    return {unit.dimension for unit in _named(_RATES.get(name, [name])[0])}


def dimensions_near(text: str, at: int) -> set[str]:
    """Those of the units that stand soon after the start of a number. It is far quicker than `measure_at`."""
    following = _UP_TO_A_UNIT.match(text, at)
    names = _ANY_NAME.findall(following[0]) if following else ()
    return {dimension for name in names for dimension in _dimensions_of(name)}


def _ratios(ours: tuple[Unit, ...], theirs: tuple[Unit, ...]) -> list[Fraction]:
    """What is not said fits anything."""
    if not ours or not theirs:
        return [Fraction(1)]
    return [other.size / own.size for own in ours for other in theirs if own.dimension == other.dimension]


def conversions(ours: Measure, theirs: Measure) -> set[Fraction]:
    """What a number in their units may be multiplied by, to be in ours. Empty if they measure different things."""
    return {size / rate for size in _ratios(ours.units, theirs.units) for rate in _ratios(ours.per, theirs.per)}
