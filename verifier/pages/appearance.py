"""Characters that a reader takes for others. Each change keeps the text's length, and so its positions."""

import re
import unicodedata
from functools import cache

from verifier.text.characters import rare_characters
from verifier.text.patterns import regex

# Circled, squared and bracketed letters, raised ones, and small capitals. Two regional indicators make a flag.
_DRESSED_LETTERS = regex(
    "[\u249c-\u24e9\U0001f110-\U0001f129\U0001f130-\U0001f149\U0001f150-\U0001f169\U0001f170-\U0001f189]"
    "|[\u02b0-\u02b8\u02e1-\u02e3\u1d2c-\u1d5b\u1d9c-\u1dbb\u2071\u207f]{2,}"
    "|[\u1d00-\u1d22\u0262\u026a\u0274\u0280\u028f\u0299\u029c\u029f\ua730\ua731]{2,}"
    "|(?<![\U0001f1e6-\U0001f1ff])[\U0001f1e6-\U0001f1ff](?:[\U0001f1e6-\U0001f1ff]{2})*+(?![\U0001f1e6-\U0001f1ff])"
)
# The blocks of Unicode that have any of the characters below.
_MAY_DECEIVE = regex(
    "[\u0250-\u061c\u1d00-\u1dbf\u200f\u202b-\u202e\u2067-\u207f\u249c-\u24e9\ua730\ua731\U0001f110-\U0001f1ff]"
)
_LOOKALIKES = dict(
    zip("аеорсухіјѕԁԛԝАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "aeopcyxijsdqwABEKMHOPCTXoABEZHIKMNOPTYX", strict=True)
)
_LOOKALIKE = regex(f"[{''.join(_LOOKALIKES)}]")
_WORD = regex(r"[^\W\d_]+")
_LATIN = regex("[A-Za-z]")
_DIRECTION_MARK = regex("[\u200f\u061c\u202b\u202d\u202e\u2067]")
_OVERRIDDEN = regex("(?P<mark>[\u202d\u202e])(?P<text>[^\u202c\u202d\u202e]*)")
_RIGHT_TO_LEFT = regex("[\u05d0-\u05f2\u0620-\u064a]")
_NO_LETTERS = regex(r"[\W\d_]+")
_TURNS_NUMBERS = regex("[\u200f\u061c\u202b\u2067]")
_NUMBER = regex(r"(\d+(?:[.,:/]\d+)*)")


@cache
def _letter(character: str) -> str:
    name = unicodedata.name(character, "")
    letter = name.rpartition(" ")[2]
    if len(letter) != 1:
        return character
    return letter.lower() if "SMALL" in name else letter


def _in_one_script(found: re.Match[str]) -> str:
    """A Latin word with Cyrillic or Greek twins in it reads as Latin."""
    word = found[0]
    if word.isascii() or not _LATIN.search(word):
        return word
    latin = "".join(_LOOKALIKES.get(letter, letter) for letter in word)
    return latin if latin.isascii() else word


def _overridden(found: re.Match[str]) -> str:
    """An override turns round whatever runs the other way."""
    runs_leftwards = bool(_RIGHT_TO_LEFT.search(found["text"]))
    is_turned = runs_leftwards == (found["mark"] == "\u202d")
    return found["mark"] + found["text"][::-1] if is_turned else found[0]


def _reordered(found: re.Match[str]) -> str:
    """Numbers with no letter between them change places after a right-to-left mark."""
    if not _TURNS_NUMBERS.search(found[0]):
        return found[0]
    pieces = _NUMBER.split(found[0])
    pieces[1::2] = pieces[1::2][::-1]
    return "".join(pieces)


def as_seen(text: str) -> str:
    if text.isascii():
        return text
    if not _MAY_DECEIVE.search(rare_characters(text)):
        return text
    text = _DRESSED_LETTERS.sub(lambda found: "".join(map(_letter, found[0])), text)
    if _LOOKALIKE.search(text):
        text = _WORD.sub(_in_one_script, text)
    if _DIRECTION_MARK.search(text):
        text = _OVERRIDDEN.sub(_overridden, text)
        if not _RIGHT_TO_LEFT.search(text):
            text = _NO_LETTERS.sub(_reordered, text)
    return text
