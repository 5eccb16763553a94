"""Ways in which the source's own words, cut or joined at the wrong place, say something else.

Each function gives the reason, or nothing. Negations are the matcher's own concern.
"""

import re

from verifier.text.characters import UNSPACED
from verifier.text.opposites import may_be_opposites
from verifier.text.patterns import regex

_REACH = 60  # characters read beside a quote

_HYPHENS = tuple("-‐‑")
_PART = rf"[^\W_{UNSPACED}]"
_COMPOUND_GOES_ON = regex(rf"(?<={_PART})[-‐‑]{_PART}+")
# A "non-" that is cut off counts as a negation, which the claim may keep.
_COMPOUND_BEGAN = regex(rf"\b(?!(?i:non)-){_PART}+[-‐‑]\Z")

_SCALE = r"""(?: (?:hundred|thousand|lakh|crore|dozen|bn|mn
                   |(?:m|b|tr)illion(?:en|s(?!\ of))?|milliard(?:en|s|e)?|mil|(?:m|b)ilh(?:ão|ões)|mill(?:ón|ones)
                   |miljoen|miljard|тысяч\w*|миллион\w*|миллиард\w*|млн|млрд|тыс)\b
               | [万萬亿億] )"""
_SCALE_NEXT = regex(rf"\s*({_SCALE})", re.VERBOSE | re.IGNORECASE)
_SCALE_WITHIN = regex(rf"(?<![^\W\d])({_SCALE}|%|per\ ?cent\b)", re.VERBOSE | re.IGNORECASE)
_ENDS_IN_NUMBER = regex(
    rf"""(?: \d | {_SCALE}
           | \b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{{3,5}}teen
                 |(?:twen|thir|for|fif|six|seven|eigh|nine)ty) )\Z""",
    re.VERBOSE | re.IGNORECASE,
)
_RANGE_OR_NOTHING = regex(r"\s*(?:(?:to|and|or|[-–])\s*[$€£]?[\d.,]+\s*)?")

_WORD = regex(r"[^\W\d_]+(?:-[^\W\d_]+)*")

_ROW_BREAK = regex(r"\|[ \t]*[\n\f][\s>]*\|")
_LINE_END = regex(r"[\n\f]")
_LONGEST_CELL = 2000
_QUOTED_ROW_BREAK = regex(r"\|\s*\|")


def cut_compound(text: str, start: int, end: int) -> str:
    """`text[start:end]` begins or ends at a hyphen, as "gluten" does in "gluten-free"."""
    if text.startswith(_HYPHENS, end) and (rest := _COMPOUND_GOES_ON.match(text, end, end + _REACH)):
        return f'it stops in the middle of a word, before "{rest[0]}"'
    if text.endswith(_HYPHENS, 0, start) and (first := _COMPOUND_BEGAN.search(text, max(0, start - _REACH), start)):
        is_spaced = bool(re.match(_PART, text[start : start + 1]))
        return f'it starts in the middle of a word, after "{first[0]}"' if is_spaced else ""
    return ""


def cut_scale(text: str, end: int, resumes: int = 0) -> str:
    """A quote breaks off after a number and before its "million". It may go on at the offset `resumes`."""
    scale = _SCALE_NEXT.match(text, end, end + _REACH) or _SCALE_WITHIN.search(text, end, min(resumes, end + _REACH))
    if not scale or not _RANGE_OR_NOTHING.fullmatch(text, end, scale.start(1)):
        return ""
    if not _ENDS_IN_NUMBER.search(text, max(0, end - _REACH), end):
        return ""
    return f'it leaves out "{scale[1]}" after a number'


def reversed_word(inserted: str, replaced: str) -> str:
    """An insertion stands for a word of the source, and is that word with or without a negating affix."""
    if not inserted:
        return ""
    ours, theirs = _WORD.findall(inserted.lower()), _WORD.findall(replaced.lower())
    for our in (word for word in ours if word not in theirs):
        for their in theirs:
            if may_be_opposites(our, their):
                return f'it puts "{our}" in brackets for "{their}"'
    return ""


def joined_rows(quote: str, text: str, start: int, end: int) -> str:
    """`text[start:end]` runs from one row of a table into another. Whole rows may, and so may a quote that shows it."""
    if not _ROW_BREAK.search(text, start, end) or _QUOTED_ROW_BREAK.search(quote):
        return ""
    earlier_cells, opener, _ = _LINE_END.split(text[max(0, start - _LONGEST_CELL) : start])[-1].rpartition("|")
    _, closer, later_cells = _LINE_END.split(text[end : end + _LONGEST_CELL])[0].partition("|")
    are_whole = opener and closer and not (earlier_cells + later_cells).strip("|> \t")
    return "" if are_whole else "it runs from one row of a table into the next"
