"""Near misses. Similarity explains a failure, and never passes anything."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from verifier.classes import value_class
from verifier.text.characters import UNSPACED, clean, is_unspaced, letters_of
from verifier.text.finding import contains, places
from verifier.text.gaps import without_timestamps
from verifier.text.haystack import Haystack
from verifier.text.patterns import regex
from verifier.text.words import words

_PIECE = regex(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_SEED, _UNSPACED_SEED, _LEAST_PIECE = 6, 2, 11  # letters
_MOST_SEEDS, _MOST_PLACES, _MOST_STRETCHES = 12, 60, 4
_SHORT_TEXT = 2000  # letters
_SHARES_A_RUN, _NEARLY = 65, 78  # similarities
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


def is_nearly(one: str, other: str) -> bool:
    """Whether two phrases have most of their letters in common, but not all."""
    from rapidfuzz import fuzz

    return _SHARES_A_RUN <= fuzz.ratio(letters_of(clean(one)), letters_of(clean(other))) < 100


def is_typo(was: str, now: str) -> bool:
    """Whether one letter of a word was added, dropped, changed or swapped."""
    from rapidfuzz.distance import OSA

    return len(was) > 2 and (was + now).isalpha() and OSA.distance(was, now) == 1


def _likely_stretches(letters: str, haystack: Haystack) -> list[tuple[int, int]]:
    """Where the most of a quote's short runs of letters stand, about as far apart as the quote has them."""
    size = _UNSPACED_SEED if is_unspaced(letters[0]) or is_unspaced(letters[-1]) else _SEED
    step, half = max(size // 2, len(letters) // _MOST_SEEDS), max(len(letters) // 2, 1)
    votes = Counter[int]()
    for start in range(0, len(letters) - size + 1, step):
        found = list(islice(haystack.find(letters[start : start + size]), _MOST_PLACES + 1))
        if len(found) <= _MOST_PLACES:  # one that is everywhere tells nothing
            votes.update({(index - start + shift) // half for index in found for shift in (0, half // 2)})
    likely = votes.most_common(_MOST_STRETCHES)
    return [((first - 2) * half, (first + 5) * half) for first, count in likely if 2 * count > likely[0][1]]


def _aligned(letters: str, haystack: Haystack, cutoff: float, is_thorough: bool) -> tuple[float, int, int] | None:
    """The similarity and the span of the letters that are most like these."""
    from rapidfuzz import fuzz

    size, best = len(haystack.letters), None
    spans = [(0, size)] if is_thorough or size < _SHORT_TEXT else _likely_stretches(letters, haystack)
    for start, end in sorted((max(start, 0), min(end, size)) for start, end in spans):
        # At the edge of a text fewer letters are compared, and would score higher than they deserve.
        before, after = (" " * len(letters) if is_inside else "" for is_inside in (start > 0, end < size))
        stretch = before + haystack.letters[start:end] + after
        found = fuzz.partial_ratio_alignment(letters, stretch, score_cutoff=best[0] if best else cutoff)
        if found and found.dest_start < found.dest_end and (best is None or found.score > best[0]):
            shift = start - len(before)
            best = found.score, max(start, shift + found.dest_start), min(end, shift + found.dest_end)
    return best


def near_miss(quote: str, haystack: Haystack, cutoff: float = 55) -> NearMiss | None:
    """Words that are so far from the quote that they share no run of letters with it take a search of the whole text."""
    text = clean(quote)
    letters = letters_of(text)
    aligned = _aligned(letters[:_MOST_LETTERS], haystack, cutoff, cutoff < _SHARES_A_RUN) if letters else None
    if not aligned:
        return None
    similarity, first, last = aligned
    last = min(last + max(0, len(letters) - _MOST_LETTERS), len(haystack.letters)) - 1
    start, end = haystack.offset(first), haystack.offset(last)
    around = list(_PIECE.finditer(haystack.text, max(0, start - 200), end + 200))
    inside = [index for index, piece in enumerate(around) if piece.end() > start and piece.start() <= end]
    theirs = _trim(list(_PIECE.finditer(text)), around[max(0, inside[0] - _MARGIN) : inside[-1] + _MARGIN + 1])
    if not theirs:
        return None
    passage = " ".join(haystack.text[theirs[0].start() : theirs[-1].end()].split())
    return NearMiss(similarity, passage, haystack.line(theirs[0].start()), differences(text, passage))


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
    """The runs of words in which two texts differ. Spacing and hyphens are told only if nothing else differs."""
    ours, theirs = _worded_pieces(text), _worded_pieces(without_timestamps(passage, text))
    our_keys, their_keys = _keys(ours), _keys(theirs)
    if our_keys == their_keys:  # then they differ in case or punctuation
        our_keys, their_keys = _spellings(ours), _spellings(theirs)
    found = []
    for our_first, our_last, their_first, their_last in _unequal_runs(our_keys, their_keys):
        our_span = _span(ours, our_first, our_last, len(text))
        their_span = _span(theirs, their_first, their_last, len(passage))
        found.append(Difference(text[slice(*our_span)], passage[slice(*their_span)], their_span))
    return tuple(filter(_is_in_the_words, found)) or tuple(found)


def _is_in_the_words(difference: Difference) -> bool:
    ours, theirs = ("".join(words(text)) for text in (difference.ours, difference.theirs))
    return ours != theirs or any(map(str.isdigit, ours))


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


def has_nearly(letters: bytes, run: bytes) -> bool:
    """Whether a text has a run of letters, or a third of it with most of the rest around."""
    if len(run) < 2 * _LEAST_PIECE:
        return contains(letters, run)
    size = max(len(run) // 3, _LEAST_PIECE)
    for start in {0, (len(run) - size) // 2, len(run) - size}:
        piece = run[start : start + size]
        if contains(letters, piece):
            from rapidfuzz import fuzz

            firsts = (at - start for at in islice(places(letters, piece), _MOST_PLACES))
            if any(fuzz.ratio(run, letters[max(0, first) : first + len(run)]) >= _NEARLY for first in firsts):
                return True
    return False
