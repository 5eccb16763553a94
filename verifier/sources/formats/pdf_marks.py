"""Raised digits in a PDF. Its text layer has them like any other, so 2¹⁶ would read as 216."""

import math
import re
from bisect import bisect_left
from ctypes import c_double
from typing import Any, NamedTuple

from verifier.text.characters import SUPERSCRIPTS, raise_digits

_DIGITS = re.compile(r"(?:[-+−–](?:\r\n)?)?[0-9]+")
_NOTE_MARK = re.compile(rf"^[{SUPERSCRIPTS}]++(?=\w)", re.MULTILINE)
_LINE_END = "\r\n"  # PDFium often sees one before or after a raised digit
# In parts of the size of the type that stands on the line.
_LEAST_RISE, _MOST_RISE, _MOST_ADVANCE, _SMALLER = 0.18, 0.75, 1.6, 0.92


class _Glyph(NamedTuple):
    x: float
    y: float
    size: float
    up: tuple[float, float]  # a unit vector: a page or a table may be turned

    def offset_of(self, other: "_Glyph") -> tuple[float, float]:
        """How far the other is along this one's line, and above it."""
        x, y = (other.x - self.x) / self.size, (other.y - self.y) / self.size
        return x * self.up[1] - y * self.up[0], x * self.up[0] + y * self.up[1]


class _Page:
    def __init__(self, text_page: Any) -> None:
        from pypdfium2 import raw

        self._raw, self._handle = raw, text_page.raw
        self._x, self._y, self._matrix = c_double(), c_double(), raw.FS_MATRIX()
        self.text: str = text_page.get_text_range()
        # PDFium counts in UTF-16.
        self._units = [at for at, one in enumerate(self.text) if one > "\uffff"] if not self.text.isascii() else []

    def _index(self, at: int) -> int:
        index: int = self._raw.FPDFText_GetCharIndexFromTextIndex(self._handle, at + bisect_left(self._units, at))
        return index

    def height(self, at: int) -> float:
        self._raw.FPDFText_GetCharOrigin(self._handle, self._index(at), self._x, self._y)
        return self._y.value

    def glyph(self, at: int) -> _Glyph:
        index, matrix = self._index(at), self._matrix
        self._raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        self._raw.FPDFText_GetMatrix(self._handle, index, matrix)
        along = math.hypot(matrix.a, matrix.b) or 1
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / along
        size = abs(self._raw.FPDFText_GetFontSize(self._handle, index)) * scale
        return _Glyph(self._x.value, self._y.value, size or 1, (-matrix.b / along, matrix.a / along))

    def before(self, at: int) -> int:
        """The character that is drawn before this one, or -1."""
        at -= 1
        while at >= 0 and self.text[at] in " \r\n":
            at -= 1
        return at


def _is_raised(base: _Glyph, previous: _Glyph, glyph: _Glyph, touches: bool) -> bool:
    rise = base.offset_of(glyph)[1]
    advance = base.offset_of(glyph)[0] - base.offset_of(previous)[0]
    is_smaller = glyph.size < _SMALLER * base.size or (touches and glyph.size <= base.size)
    return is_smaller and _LEAST_RISE < rise < _MOST_RISE and -0.1 < advance < _MOST_ADVANCE


def with_raised_digits(text_page: Any) -> str:
    """A page's text. Two digits that stand on different lines of type never touch."""
    page = _Page(text_page)
    shown = list(page.text)
    bases: dict[int, _Glyph] = {}  # for each raised character, the last one that stood on the line
    for found in _DIGITS.finditer(page.text):
        for at in range(*found.span()):
            if page.text[at] not in _LINE_END and (previous := page.before(at)) >= 0:
                _place(page, at, previous, bases, shown)
        if _opens_a_note(page, found):
            shown[found.start() : found.end()] = map(raise_digits, found[0])
    return "".join(shown)


def with_note_marks_apart(text: str) -> str:
    """The number of a footnote is no part of its first word."""
    return _NOTE_MARK.sub(r"\g<0> ", text)


def _opens_a_note(page: _Page, number: re.Match[str]) -> bool:
    """Whether a number starts its line, raised above the word that it touches."""
    start, end = number.span()
    if page.text[start - 1 : start] not in ("", "\n") or not page.text[end : end + 1].isalpha():
        return False
    word, digit = page.glyph(end), page.glyph(end - 1)
    return digit.size < _SMALLER * word.size and _LEAST_RISE < word.offset_of(digit)[1] < _MOST_RISE


def _place(page: _Page, at: int, previous: int, bases: dict[int, _Glyph], shown: list[str]) -> None:
    # A comma parts two note marks, and a point the digits of an exponent.
    base = bases.get(page.before(previous) if page.text[previous] in ",." else previous)
    if base is None and page.height(at) == page.height(previous):
        return
    last, glyph = page.glyph(previous), page.glyph(at)
    between = page.text[previous + 1 : at]
    base = base or last
    if _is_raised(base, last, glyph, touches=not between):
        bases[at] = base
        shown[at] = raise_digits(shown[at])
        if between == _LINE_END:
            shown[previous + 1 : at] = "", ""
    elif not between and shown[previous].isdecimal() and abs(last.offset_of(glyph)[1]) > _LEAST_RISE / 2:
        shown[at] = f" {shown[at]}"
