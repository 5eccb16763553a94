"""What printers and converters leave in a text, put back as a reader takes it. Lines keep their numbers."""

import re
import unicodedata

from verifier.text.characters import SUPERSCRIPTS, raise_digits, rare_characters
from verifier.text.patterns import regex

# Unicode's Equivalent_Unified_Ideograph, for the radicals that NFKC leaves alone and that are words too.
_RADICALS = str.maketrans(
    "⺁⺄⺈⺊⺌⺍⺎⺐⺒⺓⺗⺜⺝⺞⺠⺧⺩⺫⺬⺶⺻⺼⻁⻄⻅⻆⻉⻋⻏⻑⻓⻔⻗⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲",
    "厂乙刀卜小小兀尢巳幺心日月歺民牛王目示羊聿肉虎西见角贝车邑長长门雨青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀",
)
_RADICAL = regex("[\u2e80-\u2ef3]")
_RAISED_POINT = regex(r"·(?<=\d·)(?=\d)(?!10[\^⁰¹²³⁴-⁻])")  # but 2·10⁶ is a product

# TeX sets an accent as a character of its own, before its letter.
_ACCENTS = dict(
    zip("´`ˆ¨˜ˇ¸˚˘˙˝¯", "\u0301\u0300\u0302\u0308\u0303\u030c\u0327\u030a\u0306\u0307\u030b\u0304", strict=True)
)
_LOOSE_ACCENT = regex(r"[´ˆ¨˜ˇ¸˚˘˙˝¯](?<!\d˚)(?!(?<=´)(?:s|m|ll|re)\b)[A-Za-zı]|¸(?<=[cCsStT]¸)")
_SPACING_ACCENT = regex("[´ˆ¨˜ˇ¸˚˘˙˝¯]")
_LOOSE_GRAVE = regex(r"`(?:(?<=[^\W\d]`)[aeiouıAEIOU]|(?<=\s`)[aeAE](?=\s))")

# Adobe's Symbol font, from the space on and from 0xA0 on. Office and PDF files keep its codes, plus 0xF000.
_SYMBOL_LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
_SYMBOL_HIGH = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"
_SYMBOLS = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH, 0xA0))
_PRIVATE_SYMBOLS = {0xF000 + code: symbol for code, symbol in _SYMBOLS.items()}
_PRIVATE_SYMBOL = regex("[\uf020-\uf0ff](?!(?<![^\n].)[ \t])")  # one that opens a line is a bullet

OPERATORS = "×±⋅÷=≈≤≥<>"  # that a typesetter puts space around, and a writer may not
_OPERATOR = regex(rf"(?<=[\d{SUPERSCRIPTS}]) *([{OPERATORS}]) *(?=\d)")
_FORMULA = regex(
    r"""\$\$(?P<display>[^$]{1,1000})\$\$
      | \$(?<!\\\$)(?P<inline>(?:\\\$|[^$\n]){1,300}+)\$(?!\d)   # as in $5-$10, a digit after it makes two prices
      | \\\((?P<bracketed>[^\n]{1,300}?)\\\)""",
    re.VERBOSE,
)
_IS_TEX = regex(r"[\\^_{]|\A\S(?:.*\S)?\Z")
_STYLED = regex(r"\\(?:math[a-z]{2,4}|text(?:rm|it|bf|tt|sf)?|operatorname|boldsymbol|bm|mbox)\s*(?=\{)")
_SPACING = regex(r"\\[,;:! ]|~|\\(?:q?quad|left|right|displaystyle|rm|bf|it)(?![A-Za-z])")
_SPACE_IN_NUMBER = regex(r"(?<=\d) +(?=\d|\. ?\d)|(?<=\d\.) +(?=\d)|(?<=\d \.) +(?=\d)")
_SPACE_AFTER_MU = regex(r"(?<=\\mu) +")  # which only ends the command, as in \mu g
_FRACTION = regex(r"\\[dt]?frac\s*\{\s*([\w.]+)\s*\}\s*\{\s*([\w.]+)\s*\}")
_EXPONENT = regex(r"\s*\^\s*(?:(\d)|\{\s*([-+−]?\s*\d[-\d,– ]*)\})")
_DEGREES = regex(r"\s*\^\s*(?:\\circ\b|\{\s*\\circ\s*\})\s*")
_INDEX = regex(r"(?<=[^\d\s])\s*_\s*(?:(\d)|\{\s*(\d+)\s*\})")
_COMMAND_OR_BRACE = regex(r"\\(?:([A-Za-z]+)|([%$&#_{}]))|(?<=\d)(\}?\{|\})(?=\d)|[{}]")
_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi chi psi omega"
_COMMANDS = {
    **dict(zip(_GREEK.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True)),
    **dict(zip(_GREEK.title().split(), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", strict=True)),
    "times": "×",
    "pm": "±",
    "cdot": "⋅",
    "div": "÷",
    "sim": "∼",
    "approx": "≈",
    "equiv": "≡",
    "infty": "∞",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "lt": "<",
    "gt": ">",
    "in": "∈",
    "to": "→",
    "rightarrow": "→",
    "ldots": "…",
    "dots": "…",
    "varepsilon": "ε",
    "varphi": "φ",
    "ell": "ℓ",
    "neg": "¬",
    **{name: name for name in ("log", "ln", "exp", "sin", "cos", "tan", "min", "max")},
}


def is_radical(character: str) -> bool:
    return bool(_RADICAL.match(character))


def lower_decimal_points(text: str) -> str:
    return _RAISED_POINT.sub(".", text)


def _accented(found: re.Match[str]) -> str:
    if len(found[0]) == 1:  # a cedilla follows its letter
        return _ACCENTS[found[0]]
    accent, letter = found[0][0], found[0][1]
    composed = unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])
    return composed if len(composed) == 1 else found[0]


def join_graves(text: str) -> str:
    """Only for printed text. Anywhere else, a backtick marks code."""
    return _LOOSE_GRAVE.sub(_accented, text)


def mend(text: str) -> str:
    """Radicals that stand for characters, loose accents, and raised decimal points."""
    rare = "" if text.isascii() else rare_characters(text)
    if _RADICAL.search(rare):
        text = _RADICAL.sub(lambda found: found[0].translate(_RADICALS), text)
    if _SPACING_ACCENT.search(rare):
        text = _LOOSE_ACCENT.sub(_accented, text)
    return lower_decimal_points(text) if "·" in rare else text


def in_symbol_font(text: str, *, private_only: bool = False) -> str:
    return text.translate(_PRIVATE_SYMBOLS if private_only else _SYMBOLS | _PRIVATE_SYMBOLS)


def with_symbols(text: str) -> str:
    """For a text whose fonts are not known."""
    return _PRIVATE_SYMBOL.sub(lambda found: found[0].translate(_PRIVATE_SYMBOLS), text)


def _command(found: re.Match[str]) -> str:
    name, escaped, between_digits = found.groups()
    if name:
        return _COMMANDS.get(name, found[0] + " ")
    return escaped or (" " if between_digits else "")


def typeset(formula: str) -> str:
    """Simple TeX as it is printed. A command that is not known stays, so that no quote passes over it."""
    formula = _SPACING.sub(" ", _STYLED.sub("", _SPACE_IN_NUMBER.sub("", formula)))
    formula = _DEGREES.sub("°", _FRACTION.sub(r" \1/\2", formula))
    formula = _EXPONENT.sub(lambda found: raise_digits((found[1] or found[2]).replace(" ", "")), formula)
    formula = _INDEX.sub(lambda found: found[1] or found[2], formula)
    formula = _COMMAND_OR_BRACE.sub(_command, _SPACE_AFTER_MU.sub("{}", formula))
    return _OPERATOR.sub(r" \1 ", formula).strip(" ")


def _typeset_formula(found: re.Match[str]) -> str:
    formula = found["display"] or found["inline"] or found["bracketed"]
    if found["inline"] and not _IS_TEX.search(formula):
        return found[0]
    shown = typeset(formula)
    follows_digit = found.string[found.start() - 1 : found.start()].isdigit() and shown[:1].isdecimal()
    shown += "\f\n" * (formula.count("\n") - shown.count("\n"))
    return f" {shown}" if follows_digit else shown


def formulas_in(text: str) -> list[str]:
    """Each without its dollar signs or brackets. There are none in a text that has no command of TeX."""
    return [found[str(found.lastgroup)] for found in _FORMULA.finditer(text)] if "\\" in text else []


def with_formulas_typeset(text: str) -> str:
    return _FORMULA.sub(_typeset_formula, text) if "$" in text or "\\(" in text else text
