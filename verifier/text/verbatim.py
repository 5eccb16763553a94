"""Whether a quote is verbatim: its fragments in order, and nothing hidden behind what it leaves out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from verifier import limits
from verifier.classes import value_class
from verifier.text.characters import clean, letters_of
from verifier.text.distortions import cut_compound, cut_scale, joined_rows, reversed_word
from verifier.text.facts import numbers
from verifier.text.finding import contains
from verifier.text.gaps import Fit, signs
from verifier.text.haystack import Haystack, Place
from verifier.text.patterns import regex
from verifier.text.residue import formulas_in, typeset
from verifier.text.words import count_words, find_run, is_subsequence, negations, sentence_ends, words

MOST_OMITTED = 2000
_LONG_OMISSION = 15  # words
_MOST_INSERTED, _MOST_REPLACED = 5, 3
_MOST_TRIED = 2000
_TYPOGRAPHY = "its letter case, punctuation or spacing differs"

_ELLIPSIS = r"[\[(] ?(?:…|\.{3}|\. \. \.) ?[\])]|…+|\.{3,}|\. \. \.(?: \.)?"
_LEAST_SLUG_GAPS = 4  # fewer hyphens may make one word, as in "state-of-the-art"
_SLUG = regex(r"[^\W_]++(?:[-_][^\W_]++)++")
_BREAK = regex(rf"(?P<ellipsis>{_ELLIPSIS})|(?<![A-Za-z])[A-Za-z]{{0,30}}\[(?P<inserted>[^\[\]]{{1,200}})\][a-z]*")
_RECASED = regex(r"(?<!\w)\[([^\W\d_])\](?=[^\W\d_])")
_NEGATING_AFFIX = regex(r"\[(?:un|in|im|ir|il|non-?|dis|anti-?)\]\w|\w\[(?:n['’]t|['’]t|not|less)\]", re.IGNORECASE)
_NEW_BLOCK = r"\n[ \t]*\n|\n[ \t]*(?:[-*+#|]|\d{1,3}[.)])"
_FROM_LETTER_TO_LETTER = regex(r"\w(?:.*\w)?", re.DOTALL)
_HIDING_MARK = regex(r"[\[(<~]")
# Who "does not know that" something is so does not deny it.
_TAKES_AS_TRUE = regex(
    r"\b(?:grasp|know|knew|reali[sz]|understand|understood|notic|recogni[sz]|appreciat|forg[eo]t|remember|den[yi]|doubt"
    r"|aware|surpris|secret)\w{0,3}\s+that\s+$|不知道?\s*$"
)
_OPENS_A_SENTENCE = regex(r"(?<=[^\W\d] )(?:The|This|These|There|It|You|We|They|He|She) [a-z]")
_PREFIX = regex(r"\b[Nn]on-\w+")  # which denies only a word that is left out with it
_NEARLY_A_NEGATION = regex(r"(?i:\b(?:hardly|scarcely|barely|rarely|seldom)\b)")
_BLOCK_END = regex(_NEW_BLOCK)
_ENDS_SENTENCE = regex(r"[.!?。！？]\W*\Z")
_CLAUSE_END = regex(
    rf"[,;:.…!?()|—–，。；：！？、]|\s-+\s|{_NEW_BLOCK}|\b(?:but|and|because|although|though|while|whereas|so|mas|aber)\b"
)


@value_class
class Match:
    haystack: Haystack
    start: int
    end: int
    fit: Fit
    why: str = ""  # what makes it inexact or distorted
    cut_negation: str = ""  # stands just outside the quote: a distortion, unless the claim keeps it
    remedy: str = ""  # for a distortion that quoting more would not mend

    @property
    def is_settled(self) -> bool:
        """Whether no other reading of the source could make more of it, as one can of its typography."""
        return self.why != _TYPOGRAPHY

    @property
    def passage(self) -> str:
        return " ".join(self.haystack.text[self.start : self.end].replace("［", "[").split())

    @property
    def lines(self) -> tuple[int, int]:
        return self.haystack.line(self.start), self.haystack.line(self.end)

    def paragraph(self, reach: int = 1500) -> str:
        text = self.haystack.text
        before = text[max(0, self.start - reach) : self.start].rpartition("\n\n")[2]
        return before + text[self.start : self.end] + text[self.end : self.end + reach].partition("\n\n")[0]


@value_class
class _Reading:
    """One way to read a quote: runs of the source's words, and what stands between them."""

    fragments: tuple[str, ...]
    elided: tuple[bool, ...]  # after each fragment but the last: an ellipsis, or else only an insertion
    distortion: str = ""
    exact_only: bool = False
    insertions: tuple[str, ...] = ("", "")  # the writer's own words before each fragment, and after the last


def _says_something(text: str) -> bool:
    return bool(letters_of(text) or signs(text))


def _cut(text: str, breaks: list[re.Match[str]]) -> _Reading | None:
    if not breaks:
        return _Reading((text.strip(),), ()) if _says_something(text) else None
    fragments: list[str] = []
    gaps: list[list[re.Match[str]]] = [[]]  # the breaks before each fragment, and after the last
    at = 0
    for found in [*breaks, None]:
        fragment = text[at : found.start() if found else len(text)]
        if _says_something(fragment):
            fragments.append(fragment.strip())
            gaps.append([])
        if found:
            gaps[-1].append(found)
            at = found.end()
    elided = [any(found["ellipsis"] for found in gap) for gap in gaps[1:-1]]
    return _with_insertions(_Reading(tuple(fragments), tuple(elided)), gaps, text)


def _with_insertions(reading: _Reading, gaps: list[list[re.Match[str]]], text: str) -> _Reading | None:
    """None if the writer has cut or inserted too much."""
    if not _is_cut_fairly(reading):
        return None
    insertions, distortion = [], ""
    for gap in gaps:
        inserted = [found for found in gap if found["inserted"]]
        if sum(count_words(found["inserted"]) for found in inserted) > _MOST_INSERTED:
            return None
        insertions.append(" ".join(found[0] for found in inserted).replace("[", "").replace("]", ""))
        for found in inserted:
            distortion = _bracketed_distortion(found, text) or distortion
    return replace(reading, distortion=distortion, insertions=tuple(insertions))


def _is_cut_fairly(reading: _Reading) -> bool:
    lengths = _lengths_between_ellipses(list(reading.fragments), list(reading.elided))
    return 0 < len(reading.fragments) <= limits.QUOTE_FRAGMENTS and (len(lengths) == 1 or min(lengths) >= 2)


def _bracketed_distortion(found: re.Match[str], text: str) -> str:
    if negations(found["inserted"], text) or _NEGATING_AFFIX.search(found[0]):
        return f"{found[0]} puts a negation in brackets"
    return f"{found[0]} puts a number in brackets" if numbers(found["inserted"]) else ""


def _lengths_between_ellipses(fragments: list[str], elided: list[bool]) -> list[float]:
    lengths: list[float] = []
    for fragment, starts_anew in zip(fragments, [True, *elided], strict=False):
        lengths += [0] if starts_anew else []
        lengths[-1] += count_words(fragment)
    return lengths


def _visible(quote: str) -> str:
    text = clean(quote)
    return _RECASED.sub(r"\1", text) if "[" in text else text


def _breaks(text: str) -> list[re.Match[str]]:
    return list(_BREAK.finditer(text)) if _may_break(text) else []


def _may_break(text: str) -> bool:
    return "[" in text or "…" in text or ".." in text or ". ." in text


def _as_printed(text: str, written: str) -> str:
    """A writer may set in TeX what the source prints plainly."""
    for formula in formulas_in(written):
        text = text.replace(formula, typeset(formula))
    return text


@lru_cache(maxsize=256)
def _readings(quote: str, written: str) -> tuple[_Reading, ...]:
    """Dots and brackets may be the source's own or the writer's, and so may what looks like markup."""
    text = _visible(quote)
    breaks = _breaks(text)
    if len(breaks) <= 4:
        picks = [
            [b for b, cut in zip(breaks, cuts, strict=True) if cut] for cuts in product((0, 1), repeat=len(breaks))
        ]
    else:
        picks = [[], [found for found in breaks if found["ellipsis"]], breaks]
    readings = [reading for pick in picks if (reading := _cut(text, pick))]
    if (printed := _as_printed(text, written)) != text:
        readings += filter(None, [_cut(printed, [])])
    if clean(written).split() != text.split():
        readings.append(_Reading((clean(written),), (), exact_only=True))
    return tuple(readings)


def is_unbroken(quote: str) -> bool:
    """Whether it has no ellipsis or insertion, and so takes in all that its match spans."""
    return not _breaks(_visible(quote))


def longest_run(quote: str) -> str:
    """The letters of the longest part of a quote that no ellipsis or insertion interrupts."""
    text = _visible(quote)
    return max(map(letters_of, _BREAK.sub("\0", text).split("\0") if _may_break(text) else [text]), key=len)


def quoted_words(quote: str) -> float:
    """How many words a quote takes from its source."""
    text = _visible(quote)
    return count_words(_BREAK.sub(" ", text) if _may_break(text) else text)


@lru_cache(maxsize=20_000)
def _words_of(quote: str) -> tuple[str, ...]:
    return words(_visible(quote))


def quote_key(quote: str) -> str:
    """What stays the same when a quote's markup, typography or wrapping changes."""
    return " ".join(_words_of(quote))


def extends(quote: str, earlier: str) -> bool:
    """Whether `quote` has all that `earlier` took from the source, in order."""
    whole, part, at = _words_of(quote), _words_of(earlier), 0
    if "".join(whole) == "".join(part) or find_run(whole, part) >= 0:
        return True
    if not _BREAK.search(earlier):
        return False
    for fragment in _BREAK.sub("\0", _visible(earlier)).split("\0"):
        if (at := find_run(whole, words(fragment), at)) < 0:
            return False
        at += len(words(fragment))
    return at > 0


def why_unreadable(quote: str) -> str:
    """Why the writer's ellipses and brackets cannot be honoured, if they cannot."""
    text = _visible(quote)
    if not _says_something(text) or _cut(text, _breaks(text)):
        return ""
    return (
        f"an ellipsis needs two words on each side, an insertion has at most {_MOST_INSERTED} words, "
        f"and a quote at most {limits.QUOTE_FRAGMENTS} fragments"
    )


def _is_a_false_start(before: list[str], quoted: list[str]) -> bool:
    """As in "it's not a it's not an end": the quote opens with the negation, and with the word before it, again."""
    opening = [word.lower() for word in quoted[:2]]
    return bool(negations(" ".join(opening[1:]))) and find_run([word.lower() for word in before], opening) >= 0


def _negation_before(text: str, start: int) -> str:
    before = text[max(0, start - 120) : start]
    if _OPENS_A_SENTENCE.match(text, start):  # the full stop before it is missing
        return ""
    if ("that" in before or "知" in before) and _TAKES_AS_TRUE.search(before):
        return ""
    clause = _CLAUSE_END.split(before)[-1]
    last = clause.split()[-3:]
    if _is_a_false_start(last, text[start : start + 40].split()):
        return ""
    if last and count_words(last[-1]) > 3:  # a script without spaces
        last = [last[-1][-3:]]
    # The quote's own first word is read too, since "not only" negates nothing.
    following = "".join(text[start : start + 20].split()[:1])
    found = negations(" ".join([*last, following]), text[max(0, start - 200) : start + 200])
    return found[0] if len(found) > len(negations(following)) else ""


def _negation_after(quote: str, text: str, end: int) -> str:
    """A quote that trails off just before a "not"."""
    following = text[end : end + 40]
    if not quote.rstrip("]) *_").endswith(("…", "...")) or not following[:1].isspace():
        return ""
    first, second, *_ = *following.split(), "", ""
    if count_words(first) > 1:  # a script without spaces
        first, second = first[:2], ""
    return next(iter(negations(f"{first} {second}", following)), "") if negations(first) else ""


def _denials(text: str, context: str) -> list[str]:
    return [*negations(_PREFIX.sub("", text), context), *_NEARLY_A_NEGATION.findall(text)]


def _beside_the_quote(omitted: str) -> str:
    """All of a short omission. Of a long one, its first and last clause: those between say things of their own."""
    clauses = _CLAUSE_END.split(omitted)
    return f"{clauses[0]}, {clauses[-1]}" if len(clauses) > 2 and count_words(omitted) >= _LONG_OMISSION else omitted


def _omission(text: str, start: int, end: int, elided: bool) -> tuple[Fit, str]:
    """Judge leaving out `text[start:end]`."""
    omitted, context = text[start:end], text[max(0, start - 200) : end + 200]
    if not elided and count_words(omitted) > _MOST_REPLACED:
        return Fit.DIFFERENT, ""
    nearby = text[start : end + 40]
    stops = sorted([*sentence_ends(nearby, 0, len(omitted)), *(found.end() for found in _BLOCK_END.finditer(omitted))])
    joins_middles = bool(stops) and count_words(omitted[: stops[0]]) > 0 and count_words(omitted[stops[-1] :]) > 0
    hidden = omitted if not stops else omitted[: stops[0]] if joins_middles else ""
    denying = _denials(_beside_the_quote(hidden), context)
    if stops:
        last_words = " ".join(_CLAUSE_END.split(omitted)[-1].split()[-2:])
        denying += [_negation_before(text, end), *_NEARLY_A_NEGATION.findall(last_words)]
    if negation := next(filter(None, denying), ""):
        return Fit.DISTORTED, f'it leaves out the negation "{negation}"'
    if negation := next(iter(_denials(hidden, context)), ""):
        return Fit.INEXACT, f'its ellipsis leaves out a clause with the negation "{negation}"'
    return (Fit.INEXACT, "its ellipsis joins the middles of two sentences") if joins_middles else (Fit.SAME, "")


def _is_slug(passage: str, fragment: str) -> bool:
    """The words of an address or of a file's name were never said."""
    return fragment.count(" ") >= _LEAST_SLUG_GAPS and bool(_SLUG.fullmatch(passage))


def _fit_of(text: str, place: Place, fragment: str) -> tuple[Fit, str]:
    """Judge one fragment by itself."""
    if place.fit and _is_slug(text[place.start : place.end], fragment):
        return Fit.DIFFERENT, ""
    why = cut_compound(text, place.start, place.end) or cut_scale(text, place.end)
    if why := why or joined_rows(fragment, text, place.start, place.end):
        return Fit.DISTORTED, why
    return place.fit, _TYPOGRAPHY if place.fit else ""


def _between(text: str, reading: _Reading, index: int, start: int, end: int) -> tuple[Fit, str]:
    """Judge what stands in place of `text[start:end]`, before the fragment with this index."""
    fit, why = _omission(text, start, end, reading.elided[index - 1])
    if fit >= Fit.DISTORTED:
        return fit, why
    distortion = cut_scale(text, start, end) or reversed_word(reading.insertions[index], text[start:end])
    return (Fit.DISTORTED, distortion) if distortion else (fit, why)


def _as_a_whole(text: str, reading: _Reading, start: int, end: int) -> tuple[Fit, str]:
    """Judge the insertions, which at either end stand for the words next to the match, and the ellipses."""
    if len(reading.fragments) == 1 and not (reading.distortion or any(reading.insertions)):
        return Fit.SAME, ""
    before = " ".join(text[max(0, start - 100) : start].split()[-_MOST_REPLACED:])
    after = " ".join(text[end : end + 100].split()[:_MOST_REPLACED])
    first, last = reading.insertions[0], reading.insertions[-1]
    if why := reading.distortion or reversed_word(first, before) or reversed_word(last, after):
        return Fit.DISTORTED, why
    joins_clauses = not all(_ENDS_SENTENCE.search(fragment[-10:]) for fragment in reading.fragments[:-1])
    if joins_clauses and joined_rows(" … ".join(reading.fragments), text, start, end):
        return Fit.INEXACT, "its ellipsis joins two rows of a table"
    return Fit.SAME, ""


def _continue(
    haystack: Haystack, reading: _Reading, index: int, start: int, seen: dict[tuple[int, int], tuple[Fit, str, int]]
) -> tuple[Fit, str, int]:
    """The best way to place the fragments from `index` on, after offset `start`, and where it ends."""
    if index == len(reading.fragments):
        return Fit.SAME, "", start
    if (index, start) not in seen:
        best = Fit.DIFFERENT, "", start
        elided = reading.elided[index - 1]
        for place in haystack.places(reading.fragments[index], start, start + (MOST_OMITTED if elided else 200)):
            if best[0] == Fit.SAME or len(seen) > _MOST_TRIED:
                break
            left_out = _between(haystack.text, reading, index, start, place.start)
            here = max(left_out, _fit_of(haystack.text, place, reading.fragments[index]))
            if here[0] < best[0]:
                fit, why, end = _continue(haystack, reading, index + 1, place.end, seen)
                best = min(best, (*max(here, (fit, why)), end), key=lambda way: way[0])
        seen[index, start] = best
    return seen[index, start]


def _has_its_markup(written: str, passage: str) -> bool:
    """Markup can hide a word, as in `[](not)`. So the marks between the words must be the source's own."""
    inner = _FROM_LETTER_TO_LETTER.search(written)
    return not inner or is_subsequence(_HIDING_MARK.findall(inner[0]), passage.replace("［", "["))


def _is_exact_enough(reading: _Reading, place: Place, text: str) -> bool:
    if not reading.exact_only:
        return True
    return place.fit is Fit.SAME and _has_its_markup(reading.fragments[0], text[place.start : place.end])


@lru_cache(maxsize=256)
def _letters_of_readings(quote: str, written: str) -> list[list[str]]:
    return [list(map(letters_of, reading.fragments)) for reading in _readings(quote, written)]


def may_be_among(quote: str, letters: str, written: str = "") -> bool:
    """False only if a text with these letters cannot have the quote."""
    readings = _letters_of_readings(quote, written or quote)
    return any(all(contains(letters, fragment) for fragment in fragments) for fragments in readings)


def matches(quote: str, haystack: Haystack, written: str = "") -> Iterator[Match]:
    """Every way in which the quote stands in the text, well or badly. `written` is the quote with its markup."""
    written = written or quote
    for reading, fragments in zip(_readings(quote, written), _letters_of_readings(quote, written), strict=True):
        seen: dict[tuple[int, int], tuple[Fit, str, int]] = {}
        if not all(contains(haystack.letters, fragment) for fragment in fragments):
            continue
        for place in islice(haystack.places(reading.fragments[0]), _MOST_TRIED):
            fit, why, end = _continue(haystack, reading, 1, place.end, seen)
            first = _fit_of(haystack.text, place, reading.fragments[0])
            fit, why = max((fit, why), first, _as_a_whole(haystack.text, reading, place.start, end))
            if fit < Fit.DIFFERENT and _is_exact_enough(reading, place, haystack.text):
                cut = _negation_before(haystack.text, place.start) or _negation_after(quote, haystack.text, end)
                yield Match(haystack, place.start, end, fit, why, cut)
