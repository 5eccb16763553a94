"""Near misses. Similarity explains a failure, and never passes anything."""

import re
from collections.abc import Iterable

from verifier.classes import value_class
from verifier.text.characters import UNSPACED, clean, letters_of
from verifier.text.haystack import Haystack
from verifier.text.patterns import regex
from verifier.text.words import words

_PIECE = regex(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_MOST_LETTERS = 600
_MARGIN = 6  # words read on each side of the aligned passage


@value_class
class Difference:
    ours: str
    theirs: str
    span: tuple[int, int]  # of `theirs`, in the passage


@value_class
class NearMiss:
    similarity: float
    passage: str
    line: int
    differences: tuple[Difference, ...]


def nearest_name(name: str, names: Iterable[str], cutoff: float = 60) -> str | None:
    from rapidfuzz import fuzz, process

    found = process.extractOne(name, sorted(names), scorer=fuzz.ratio, processor=str.lower, score_cutoff=cutoff)
    return found[0] if found else None


def edits_between(one: str, other: str) -> int:
    """Letters added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def near_miss(quote: str, haystack: Haystack, cutoff: float = 55) -> NearMiss | None:
    from rapidfuzz import fuzz

    text = clean(quote)
    letters = letters_of(text)
    aligned = fuzz.partial_ratio_alignment(letters[:_MOST_LETTERS], haystack.letters, score_cutoff=cutoff)
    if not aligned or aligned.dest_end <= aligned.dest_start:
        return None
    last = min(aligned.dest_end + max(0, len(letters) - _MOST_LETTERS), len(haystack.letters)) - 1
    start, end = haystack.offset(aligned.dest_start), haystack.offset(last)
    around = list(_PIECE.finditer(haystack.text, max(0, start - 200), end + 200))
    inside = [index for index, piece in enumerate(around) if piece.end() > start and piece.start() <= end]
    theirs = _trim(list(_PIECE.finditer(text)), around[max(0, inside[0] - _MARGIN) : inside[-1] + _MARGIN + 1])
    if not theirs:
        return None
    passage = " ".join(haystack.text[theirs[0].start() : theirs[-1].end()].split())
    return NearMiss(aligned.score, passage, haystack.line(theirs[0].start()), differences(text, passage))


def _keys(pieces: list[re.Match[str]]) -> list[str]:
    return [" ".join(words(piece[0])) for piece in pieces]


def _trim(ours: list[re.Match[str]], theirs: list[re.Match[str]]) -> list[re.Match[str]]:
    """The source's words from the first that the quote shares to the last, and as many more as the quote has."""
    from difflib import SequenceMatcher

    shared = SequenceMatcher(None, _keys(ours), _keys(theirs), autojunk=len(ours) > 400).get_matching_blocks()[:-1]
    if not shared:
        return []
    first, last = shared[0], shared[-1]
    return theirs[max(0, first.b - first.a) : last.b + len(ours) - last.a]


def differences(text: str, passage: str) -> tuple[Difference, ...]:
    """The runs of words in which two texts differ."""
    ours, theirs = _worded_pieces(text), _worded_pieces(passage)
    our_keys, their_keys = _keys(ours), _keys(theirs)
    if our_keys == their_keys:  # then they differ in case or punctuation
        our_keys, their_keys = _spellings(ours), _spellings(theirs)
    found = []
    for our_first, our_last, their_first, their_last in _unequal_runs(our_keys, their_keys):
        our_span = _span(ours, our_first, our_last, len(text))
        their_span = _span(theirs, their_first, their_last, len(passage))
        found.append(Difference(text[slice(*our_span)], passage[slice(*their_span)], their_span))
    return tuple(found)


def _worded_pieces(text: str) -> list[re.Match[str]]:
    return [piece for piece in _PIECE.finditer(text) if words(piece[0])]


def _spellings(pieces: list[re.Match[str]]) -> list[str]:
    """As written, but for what closes the last one."""
    return [piece[0].strip(".)") if piece is pieces[-1] else piece[0] for piece in pieces]


def _unequal_runs(ours: list[str], theirs: list[str]) -> list[list[int]]:
    """The start and end of each run in ours, then in theirs. Edits that touch are one run."""
    from rapidfuzz.distance import Levenshtein

    runs: list[list[int]] = []
    for step in Levenshtein.opcodes(ours, theirs):
        if step.tag == "equal":
            continue
        if runs and runs[-1][1::2] == [step.src_start, step.dest_start]:
            runs[-1][1::2] = step.src_end, step.dest_end
        else:
            runs.append([step.src_start, step.src_end, step.dest_start, step.dest_end])
    return runs


def _span(pieces: list[re.Match[str]], first: int, last: int, size: int) -> tuple[int, int]:
    start = pieces[first].start() if first < len(pieces) else size
    return start, pieces[last - 1].end() if last > first else start
