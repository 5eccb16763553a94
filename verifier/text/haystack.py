"""Find an unbroken run of quoted words in a text.

The letters alone find the candidates, at the speed of `str.find`. Each candidate is then compared in
everything else: the gaps between its letters, their case, and its two edges.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, islice

from verifier import limits
from verifier.classes import value_class
from verifier.text import gaps
from verifier.text.characters import LETTERS, is_punctuation, is_unspaced, letters_of
from verifier.text.finding import narrowed, places
from verifier.text.gaps import Fit
from verifier.text.patterns import regex
from verifier.text.words import is_unit, negations

_CHUNK = 256
_REACH = 400  # how far a gap at a quote's edge is read
_ONE_FOR_A_LETTER = bytes(chr(code).isalpha() for code in range(256))
_NO_LETTERS = regex(r"[\W\d_]+")
_CONTRACTION = regex(r"['’]t\b", re.IGNORECASE)
_CUT_NUMBER = regex(r"(?<![\d.,])\d{1,3} 000\b")


@value_class
class Place:
    start: int
    end: int
    fit: Fit


class Haystack:
    def __init__(self, text: str) -> None:
        self.text = text
        chunks = [letters_of(text[at : at + _CHUNK]) for at in range(0, len(text), _CHUNK)]
        self.letters = "".join(chunks)
        self._before = [0, *accumulate(map(len, chunks))]

    def offset(self, index: int) -> int:
        """Where the letter with this index stands in the text."""
        chunk = bisect_right(self._before, index) - 1
        remaining = index - self._before[chunk]
        text = self.text[chunk * _CHUNK : (chunk + 1) * _CHUNK]
        if text.isascii():
            return chunk * _CHUNK + _ascii_letter_at(text, remaining)
        for run in LETTERS.finditer(self.text, chunk * _CHUNK, (chunk + 1) * _CHUNK):
            if remaining < len(run[0]):
                return run.start() + remaining
            remaining -= len(run[0])
        return len(self.text)

    @cached_property
    def _narrowed(self) -> bytes:
        return narrowed(self.letters)

    def find(self, letters: str, start: int = 0, end: int | None = None) -> Iterator[int]:
        """Each index at which `self.letters` has these."""
        found = places(self._narrowed, narrowed(letters), start, end)
        return (index for index in found if self.letters.startswith(letters, index))

    def line(self, offset: int) -> int:
        chunk = min(offset, len(self.text)) // _CHUNK
        return self._lines[chunk] + self.text.count("\n", chunk * _CHUNK, offset)

    @cached_property
    def _lines(self) -> list[int]:
        """The line on which each chunk starts."""
        counts = (self.text.count("\n", at, at + _CHUNK) for at in range(0, len(self.text), _CHUNK))
        return list(accumulate(counts, initial=1))

    def places(self, quoted: str, start: int = 0, latest: int | None = None) -> Iterator[Place]:
        """Each place where `quoted` stands, starting between the two offsets."""
        latest = len(self.text) if latest is None else min(latest, len(self.text))
        letters = letters_of(quoted)
        if not letters:
            yield from self._numbers(quoted, start, latest)
            return
        stop = self._before[min(latest // _CHUNK + 2, len(self._before) - 1)] + len(letters)
        most = math.ceil(limits.QUOTE_LETTERS / max(len(quoted), 100))
        for index in islice(self.find(letters, self._before[start // _CHUNK], stop), most):
            first = self.offset(index)
            if first >= start:
                place = self._compare(quoted, first, self.offset(index + len(letters) - 1) + 1)
                if place.fit < Fit.DIFFERENT and start <= place.start <= latest:
                    yield place

    def _numbers(self, quoted: str, start: int, latest: int) -> Iterator[Place]:
        wanted = gaps.signs(quoted)
        if not wanted:
            return
        for run in _NO_LETTERS.finditer(self.text, start, latest + len(quoted) + _REACH):
            found = gaps.signs(run[0]) if wanted[0][-1] in run[0] else ()
            if any(found[at : at + len(wanted)] == wanted for at in range(len(found))):
                yield Place(run.start(), run.end(), Fit.SAME)

    def _compare(self, quoted: str, first: int, last: int) -> Place:
        text, runs = self.text, list(LETTERS.finditer(quoted))
        lead, core, tail = quoted[: runs[0].start()], quoted[runs[0].start() : runs[-1].end()], quoted[runs[-1].end() :]
        left, right = _gap_end(text, first, -1), _gap_end(text, last, 1)
        before = " " if text.endswith("\\n", 0, left) else _stand_in(text, left - 1)  # a line end, in a string of code
        fit = max(
            gaps.at_edge(lead, text, left, first, before, _stand_in(text, first), True),
            gaps.at_edge(tail, text, last, right, _stand_in(text, last - 1), _stand_in(text, right), False),
        )
        start, end = _widen(text, first, lead, -1), _widen(text, last, tail, 1)
        if _CONTRACTION.match(text, last) or _cuts_number(text, start) or _cuts_number(text, end):
            fit = Fit.DIFFERENT
        if fit < Fit.DIFFERENT and core.split() != text[first:last].split():
            fit = max(fit, _compare_gaps(core, text, first, last), _compare_case(lead, core, text[first:last]))
            if fit == Fit.INEXACT and _loses_negation(core, text[first:last]):
                fit = Fit.DIFFERENT
        return Place(start, end, fit)


def _ascii_letter_at(text: str, count: int) -> int:
    """Where the letter stands that has `count` letters before it, or the text's end."""
    marks = text.encode().translate(_ONE_FOR_A_LETTER)
    at = marks.replace(b"\1", b"\0", count).find(b"\1")
    return at if at >= 0 else len(text)


def _cuts_number(text: str, at: int) -> bool:
    """Whether `at` lies inside a number whose thousands are set off by a space."""
    return any(found.start() < at < found.end() for found in _CUT_NUMBER.finditer(text, max(0, at - 4), at + 5))


def _loses_negation(quoted: str, passage: str) -> bool:
    """Spacing alone can turn "not able" into "notable". Only "can not" is still "cannot"."""
    one, other = (text.lower().replace("can not", "cannot").replace("-", " ") for text in (quoted, passage))
    return abs(len(negations(one)) - len(negations(other))) > abs(_contractions(one) - _contractions(other))


def _contractions(text: str) -> int:
    return len(_CONTRACTION.findall(text))


def _stand_in(text: str, at: int) -> str:
    if not 0 <= at < len(text) or not LETTERS.match(text[at]):
        return " "
    return gaps.UNSPACED_LETTER if is_unspaced(text[at]) else gaps.LETTER


def _gap_end(text: str, at: int, step: int) -> int:
    """The far end of the gap that starts at `at`, going left or right."""
    behind = step < 0
    for _ in range(_REACH):
        if not 0 <= at - behind < len(text) or LETTERS.match(text[at - behind]):
            break
        at += step
    return at


def _widen(text: str, at: int, edge: str, step: int) -> int:
    """Move `at` outwards over the digits and signs that the quote has at that edge."""
    behind = step < 0
    owed = sum(not (character.isspace() or is_punctuation(character) or character == "`") for character in edge)
    while owed and 0 <= at - behind < len(text) and not text[at - behind].isalpha():
        owed -= not (text[at - behind].isspace() or is_punctuation(text[at - behind]))
        at += step
    return at


def _gaps_by_letter(text: str, first: int, last: int) -> dict[int, tuple[int, int]]:
    """The span of each gap, by the number of letters before it."""
    found, count, end = {}, 0, first
    for run in LETTERS.finditer(text, first, last):
        if count:
            found[count] = end, run.start()
        count, end = count + len(run[0]), run.end()
    return found


def _compare_gaps(core: str, text: str, first: int, last: int) -> Fit:
    quoted, source = _gaps_by_letter(core, 0, len(core)), _gaps_by_letter(text, first, last)
    letters, worst = letters_of(core), Fit.SAME
    for index in quoted.keys() | source.keys():
        ours = core[slice(*quoted.get(index, (0, 0)))]
        start, end = source.get(index, (first, first))
        if ours != text[start:end]:
            fit = gaps.between(ours, text, start, end, _stand_in(letters, index - 1), _stand_in(letters, index))
            worst = max(worst, fit)
    return worst


def _compare_case(lead: str, core: str, passage: str) -> Fit:
    source, worst, count = "".join(LETTERS.findall(passage)), Fit.SAME, 0
    quoted = lead + core
    for run in LETTERS.finditer(quoted):
        theirs = source[count : count + len(run[0])]
        if theirs != run[0]:
            if is_unit(run[0], quoted[max(0, run.start() - 2) : run.start()].rstrip(" -")[-1:].isdigit()):
                return Fit.DIFFERENT
            if count or theirs[1:] != run[0][1:]:
                worst = Fit.INEXACT
        count += len(run[0])
    return worst
