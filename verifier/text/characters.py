"""Classes of characters, and the forms that count as the same character."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from verifier.text.patterns import regex

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
# Scripts without spaces between words: Thai, Lao, Myanmar, Khmer, kana and Han.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\u9fff\U00020000-\U0002ffff"
_NUMERALS = "²³¹⁰-₟¼-¾⅐-⅟①-⓿"  # Python's \w takes these for letters
LETTER = rf"[^\W\d_{_NUMERALS}]"
LETTERS = regex(f"{LETTER}+")

_QUOTATION_MARKS = '"“”„‟«»‹›「」『』〝〞＂‘’‚‛′″´＇'
_DASHES = "‐‑‒–—―−﹘﹣－"
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys(_QUOTATION_MARKS, "'")
    | dict.fromkeys(_DASHES, "-")
    | dict(zip("，。、：；！？（）［］【】％＄＋＝＜＞／⁄．", ",.,:;!?()[][]%$+=<>//.", strict=True))
    | {"…": "...", "→": "->", "`": "", "½": "1/2", "¼": "1/4", "¾": "3/4"}
)
_TYPOGRAPHIC = regex(f"[{''.join(map(chr, _TYPOGRAPHY))}]")  # finding these is quicker than translating it all
_RAISED = regex(f"[{SUPERSCRIPTS}]+")
_RAISED_OR_FRACTION = regex(f"[{SUPERSCRIPTS}¼-¾]")
_LOWERED = str.maketrans(SUPERSCRIPTS, "0123456789+-")
_RAISING = str.maketrans("0123456789+-−–", SUPERSCRIPTS + "⁻⁻")
_RAISED_ALONE = regex(rf"(?<![\d{SUPERSCRIPTS}])(?<!\d[.,])[{SUPERSCRIPTS}]++(?![.,]?\d)")
_FRACTION_AFTER_DIGIT = regex(r"[¼-¾](?<=\d.)")
_UNUSUAL = regex(
    r"[\x00-\x08\x0e-\x1f\x7f-\xa0\xaa\xad\xb5\xba\u0132\u0133\u017f\u02bc\u034f\u061c\u180e\u2000-\u200f"
    r"\u2028-\u202f\u205f-\u206f\u2080-\u2089\u2102-\u2121\u2123-\u2149\u2160-\u217f\u2e80-\u2fdf\u3000\ufb00-\ufdff"
    r"\ufe00-\ufe0f\ufe70-\ufeff\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f\U0001d400-\U0001d7ff]"
)
_ALREADY_CLEAN = regex("[\xbb-\u0131\u2010-\u2027\u2190-\u21ff]*")  # the commonest letters, dashes, quotes and arrows
_IS_UNSPACED = regex(f"[{UNSPACED}]")
_NOT_LETTERS = regex(rf"[\W\d_{_NUMERALS}]+")
_NOT_ALNUM = regex(r"[\W_]+")
_NOT_ALNUM_IN_LINE = regex(r"[^\w\n]+")
_PLAIN_ASCII = bytes([*b"\t\n\v\f\r", *range(32, 127)])
_ASCII_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalpha())
_ASCII_NOT_ALNUM = bytes(code for code in range(128) if not chr(code).isalnum())
_ASCII_LETTERS_ALONE = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256)).lower()
_MEANINGFUL_PUNCTUATION = frozenset("%‰&@#§")
_MEANINGFUL_PICTURES = frozenset("°✓✔✅✗✘❌❎☑☒")


@cache
def _usual(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cf", "Cc") or character == "\u034f" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if category.startswith("Z"):
        return " "
    return "’" if character == "ʼ" else unicodedata.normalize("NFKC", character)


def _without(text: str, some_ascii: bytes) -> str:
    """Bytes are far quicker to sift than a pattern is to search."""
    return text.encode("utf-8", "surrogatepass").translate(None, some_ascii).decode("utf-8", "surrogatepass")


def rare_characters(text: str) -> str:
    """Those that are not plain ASCII. A pattern for some of them need look no further."""
    return _without(text, _PLAIN_ASCII)


def clean(text: str) -> str:
    """Compose accents, spell out ligatures and drop invisible characters. Lines keep their numbers."""
    if text.isascii():
        return text
    rare = rare_characters(text)
    if _ALREADY_CLEAN.fullmatch(rare):
        return text
    text = text.replace("\xad\n", "-\n")
    for unusual in set(_UNUSUAL.findall(rare)):
        text = text.replace(unusual, _usual(unusual))
    return unicodedata.normalize("NFC", text)


def fold_typography(text: str) -> str:
    """One style of quotation mark, dash and exponent."""
    if text.isascii():
        return text.replace('"', "'").replace("`", "")
    rare = rare_characters(text)
    if _RAISED_OR_FRACTION.search(rare):
        text = _RAISED.sub(lambda found: "^" + found[0].translate(_LOWERED), _FRACTION_AFTER_DIGIT.sub(r" \g<0>", text))
    for mark in set(_TYPOGRAPHIC.findall(f'{rare}"`')):
        text = text.replace(mark, mark.translate(_TYPOGRAPHY))
    return text


def raise_digits(text: str) -> str:
    return text.translate(_RAISING)


def flatten_marks(text: str) -> str:
    """Raised digits on the line, as most readers of PDF give them, except where they would join a number."""
    return _RAISED_ALONE.sub(lambda found: found[0].translate(_LOWERED), text)


def _sifted(text: str, unwanted: re.Pattern[str]) -> str:
    """For a text whose ASCII is all wanted."""
    rare = rare_characters(text)
    if 8 * len(rare) > len(text):
        return unwanted.sub("", text)
    for character in set("".join(unwanted.findall(rare))):
        text = text.replace(character, "")
    return text


def letters_of(text: str) -> str:
    """The letters alone, in lower case: one character for each that `LETTERS` matches."""
    if text.isascii():
        return text.encode().translate(None, _ASCII_NOT_LETTERS).lower().decode()
    return (
        _sifted(_without(text, _ASCII_NOT_LETTERS), _NOT_LETTERS)
        .replace("İ", "i")
        .lower()
        .replace("ς", "σ")
        .replace("ё", "е")
    )


def has_ascii_word(text: str, wanted: frozenset[str]) -> bool:
    """Whether a run of ASCII letters is one of these, in any case. It spares a pattern that is far slower."""
    return not wanted.isdisjoint(text.encode("ascii", "replace").translate(_ASCII_LETTERS_ALONE).decode().split())


def may_have_word(text: str, wanted: frozenset[str]) -> bool:
    """The same for words of any script."""
    return not text.isascii() or has_ascii_word(text, wanted)


def name_key(name: str) -> str:
    """The letters and digits of a name, whatever its case and punctuation."""
    if name.isascii():
        return name.encode().translate(None, _ASCII_NOT_ALNUM).lower().decode()
    return _sifted(_without(clean(name).casefold(), _ASCII_NOT_ALNUM), _NOT_ALNUM)


def name_keys(names: Iterable[str]) -> str:
    """A line for the key of each name. It is far quicker than taking them one by one."""
    lines = "\n".join(name.replace("\n", " ") for name in names)
    return _sifted(_without(clean(lines).casefold(), _ASCII_NOT_ALNUM.replace(b"\n", b"")), _NOT_ALNUM_IN_LINE)


def is_unspaced(character: str) -> bool:
    return not character.isascii() and bool(_IS_UNSPACED.match(character))


@cache
def is_punctuation(character: str) -> bool:
    """Whether a character only punctuates or decorates. Signs, operators and currencies say something."""
    category = unicodedata.category(character)
    if category == "So":
        return character not in _MEANINGFUL_PICTURES
    return character == "|" or category == "Co" or (category[0] == "P" and character not in _MEANINGFUL_PUNCTUATION)


def scripts_of(text: str) -> list[str]:
    """The scripts that its letters are in, such as Latin, Cyrillic or CJK, the commonest first."""
    counts = Counter[str]()
    for letter, count in Counter(letters_of(text)).items():
        name = unicodedata.name(letter, "?").split()[0]
        counts["CJK" if name.startswith(("CJK", "HIRAGANA", "KATAKANA")) else name.title()] += count
    return [script for script, _ in counts.most_common()]
