"""The passages of some sources that are most like a statement. A likely passage is no proof of it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice, pairwise

from verifier import limits
from verifier.claims.evidence import LEAST_WORDS, page_sources
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, sources_under
from verifier.classes import value_class
from verifier.sources.passages import Passage
from verifier.sources.source import Source
from verifier.text.facts import Facts, facts_in
from verifier.text.gaps import Fit
from verifier.text.setting import header_above
from verifier.text.verbatim import quoted_words
from verifier.text.words import substance, terms_of
from verifier.wiki.all_sources import sources_with_words
from verifier.wiki.wiki import Wiki

_MOST_TERMS, _MOST_STRETCHES = 10, 6  # the rarest that lead to stretches, and the stretches that are cut into passages
_MOST_RANKED = 8  # by their words alone, before facts and word order count
_MOST_WEIGHED = 12  # for whether they bear a statement out
_HALVING_TERMS = 40  # a passage with this many terms counts half
_MOST_JOINED = 400  # characters of two neighbours that are offered as one passage


_terms = lru_cache(maxsize=20_000)(terms_of)


@value_class
class Candidate:
    path: str
    text: str  # on one line; it verifies as a quote
    place: str  # such as "line 7" or "page 2"
    line: int  # 0 where the file's lines mean nothing, as in a PDF
    header: str  # of its table, once for each of its rows


@value_class
class _Stretch:
    """A passage, or two that follow each other in one paragraph."""

    path: str
    source: Source
    first: Passage
    last: Passage

    @property
    def text(self) -> str:
        return " ".join(self.source.index.text[self.first.start : self.last.end].split())

    @property
    def terms(self) -> set[str]:
        return _terms(self.first.text) | _terms(self.last.text)

    @property
    def candidate(self) -> Candidate:
        source, line = self.source, self.first.line
        rows = (passage for passage in dict.fromkeys([self.first, self.last]) if passage.text.startswith("|"))
        header = " ".join(header_above(source.index.text, row.start) for row in rows)
        return Candidate(self.path, self.text, source.place(line), line if source.extract.has_lines else 0, header)

    def overlaps(self, other: "_Stretch") -> bool:
        return self.path == other.path and self.first.start < other.last.end and other.first.start < self.last.end


def _with_neighbours(path: str, source: Source, stretch: int) -> Iterator[_Stretch]:
    """The passages of one stretch of the index, and each with the one after it."""
    index = source.index
    own = index.passages_in(stretch)
    following = index.passages_in(stretch + 1)[:1] if stretch + 1 < len(index) else []
    yield from (_Stretch(path, source, passage, passage) for passage in own)
    for first, last in pairwise([*own, *following]):
        between = index.text[first.end : last.start]
        if last.end - first.start <= _MOST_JOINED and between.count("\n") < 2 and not between.strip():
            yield _Stretch(path, source, first, last)


def _readable(wiki: Wiki, paths: Iterable[str]) -> dict[str, Source]:
    found, budget = {}, limits.RANKED_CHARACTERS
    for path in paths:
        source = wiki.source(path) if budget > 0 else None
        if isinstance(source, Source):
            budget -= len(source.extract.text)
            found[path] = source
    return found


def _rarities(sources: Collection[Source], terms: Iterable[str]) -> dict[str, float]:
    """Of the terms that these sources have, the rarest first."""
    total = sum(len(source.index) for source in sources)
    counts = {term: sum(len(source.index.stretches_with(term)) for source in sources) for term in sorted(terms)}
    found = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__)
    return {term: math.log(1 + (total - counts[term] + 0.5) / (counts[term] + 0.5)) for term in found}


def _by_words(sources: dict[str, Source], text: str, most: int = _MOST_RANKED) -> list[tuple[float, _Stretch]]:
    """The passages with the most of a text's rare words, each with its score, best first."""
    rarities = _rarities(sources.values(), terms_of(text))
    scores = defaultdict[tuple[str, int], float](float)
    for term, rarity in islice(rarities.items(), _MOST_TERMS):
        for path, source in sources.items():
            for number in source.index.stretches_with(term):
                scores[path, number] += rarity
    found = []
    for path, number in nlargest(_MOST_STRETCHES, scores, key=scores.__getitem__):
        for stretch in _with_neighbours(path, sources[path], number):
            terms = stretch.terms
            if shared := sum(rarities[term] for term in sorted(terms.intersection(rarities))):
                found.append((shared / (1 + len(terms) / _HALVING_TERMS), stretch))
    return sorted(found, key=lambda pair: -pair[0])[:most]


def _share(ours: Collection[object], theirs: Collection[object]) -> float:
    return sum(item in theirs for item in ours) / max(len(ours), 1)


def _likeness(said: Facts, stretch: _Stretch) -> float:
    """From 0 to 1: how many of the statement's words, pairs of words and facts the passage has."""
    ours, theirs = substance(said.text), substance(stretch.text)
    shares = [_share(set(ours), set(theirs)), _share(set(pairwise(ours)), set(pairwise(theirs)))]
    if said.stated:
        shares.append(sum(map(facts_in(stretch.text).has, said.stated)) / len(said.stated))
    return sum(shares) / len(shares)


def _can_be_quoted(stretch: _Stretch) -> bool:
    if quoted_words(stretch.text) < LEAST_WORDS:
        return False
    return any(match.fit is Fit.SAME and not match.cut_negation for match in stretch.source.matches(stretch.text))


def passages_like(wiki: Wiki, text: str, paths: Iterable[str]) -> list[Candidate]:
    """By their words alone. They may overlap, and need not be fit to quote."""
    return [stretch.candidate for _, stretch in _by_words(_readable(wiki, paths), text, _MOST_WEIGHED)]


def likeliest_passages(wiki: Wiki, text: str, paths: Iterable[str], most: int = 3) -> list[Candidate]:
    """Best first, and none that overlaps another. `text` has no markup."""
    ranked, said = _by_words(_readable(wiki, paths), text), facts_in(text)
    scores = [(score / ranked[0][0] + 2 * _likeness(said, stretch), stretch) for score, stretch in ranked]
    chosen: list[_Stretch] = []
    for _, stretch in sorted(scores, key=lambda pair: -pair[0]):
        if len(chosen) < most and not any(map(stretch.overlaps, chosen)) and _can_be_quoted(stretch):
            chosen.append(stretch)
    return [stretch.candidate for stretch in chosen]


def passages_for(wiki: Wiki, statement: Statement, most: int = 3) -> list[Candidate]:
    """From its own sources, or else from those that its page cites or links to, or else from any."""
    own = (
        basis_of(wiki, statement).paths or sources_under(wiki, statement) or page_sources(wiki, statement.page).sources
    )
    return likeliest_passages(wiki, statement.text, own or sources_with_words(wiki, terms_of(statement.text)), most)
