"""Whether a source's new version has a quote among the same words as the old one. "It is no longer true that…" has not."""

from typing import NamedTuple

from verifier.sources.passages import find_passages
from verifier.sources.source import Source
from verifier.text.gaps import Fit
from verifier.text.patterns import regex
from verifier.text.verbatim import Match
from verifier.text.words import is_subsequence, negations, substance, words
from verifier.wiki.wiki import Wiki

_REACH = 1500
_LEAST_TOPIC = 4  # words of substance: a sentence with fewer may speak of its neighbour
_OPENING_WORD = regex(r"[A-Z][a-z]+(?= (?:is|are|was|were|do|does|can|may|must|will))")


class _Surroundings(NamedTuple):
    sentence: str  # all that the quote is a part of
    lead_in: str  # the sentence with a colon that opens its list, quotation or paragraph
    neighbours: list[str]  # the sentences on each side, and its headings
    line: int


def _around(source: Source, match: Match) -> _Surroundings:
    text, first = match.haystack.text, max(0, match.start - _REACH)
    passages = list(find_passages(text[first : match.end + _REACH]))
    before = [passage for passage in passages if first + passage.end <= match.start]
    after = [passage for passage in passages if first + passage.start >= match.end]
    own = passages[len(before) : len(passages) - len(after)]
    sentence = text[first + own[0].start : first + own[-1].end] if own else match.passage
    lead_in = ""
    for passage in reversed(before):
        if passage.text.rstrip("*_ ").endswith((":", "：")):
            lead_in = passage.text
        opening = text[text.rfind("\n", 0, first + passage.start) + 1 : first + passage.start]
        if lead_in or not opening.strip() or "#" in opening:
            break  # only the other items of a list, or lines of a quotation, may stand between
    headings = [heading.text for heading in source.headings_at(match.lines[0])]
    beside = [passage.text for passage in (*before[-1:], *after[:1])]
    return _Surroundings(" ".join(sentence.split()), lead_in, [*beside, *headings], match.lines[0])


def _everywhere(wiki: Wiki, path: str, quote: str) -> list[_Surroundings]:
    source = wiki.source(path)
    if not isinstance(source, Source):
        return []
    return [_around(source, match) for match in source.matches(quote) if match.fit < Fit.DIFFERENT]


def _has_own_subject(text: str) -> bool:
    """As "Smoking is not allowed" has. "The limit", "This" or a label may point to its neighbour."""
    opening = _OPENING_WORD.match(text)
    return bool(opening and substance(opening[0]))


def _denial(now: _Surroundings, earlier: list[_Surroundings]) -> str:
    """A new neighbour with a negation, which is about the same thing or has no subject of its own."""
    known = {words(text) for was in earlier for text in was.neighbours}
    topic = set(substance(now.sentence))
    for text in (text for text in now.neighbours if negations(text) and words(text) not in known):
        own = set(substance(text))
        if (len(own) < _LEAST_TOPIC and not _has_own_subject(text)) or 2 * len(own & topic) >= len(own):
            return text
    return ""


def _difference(now: _Surroundings, earlier: list[_Surroundings]) -> str:
    """The passage that gives the words a new sense, if any does. A sentence may lose words, but gain none."""
    if not any(is_subsequence(words(now.sentence), words(was.sentence)) for was in earlier):
        return now.sentence
    if now.lead_in and all(words(now.lead_in) != words(was.lead_in) for was in earlier):
        return now.lead_in
    return _denial(now, earlier)


def new_surroundings(wiki: Wiki, quote: str, old: str, new: str) -> tuple[str, str | None] | None:
    """The passage of the new version that makes the difference, and the quote's place. None if there is none.

    Where it has the words twice, once as before, only a negation at the other place counts.
    """
    earlier, source = _everywhere(wiki, old, quote) or [_Surroundings(quote, "", [], 0)], wiki.source(new)
    differences = [(_difference(now, earlier), now.line) for now in _everywhere(wiki, new, quote)]
    is_said_as_before = not all(passage for passage, _ in differences)
    for passage, line in differences:
        if passage and (not is_said_as_before or len(negations(passage)) > len(negations(quote))):
            assert isinstance(source, Source)
            return " ".join(passage.split()), source.place(line) or None
    return None
