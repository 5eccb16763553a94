"""The passages of some sources that are most like a statement. A likely passage is no proof of it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from verifier import limits
from verifier.cache.search import Query, Ranking
from verifier.claims.evidence import LEAST_WORDS, page_sources
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of
from verifier.classes import value_class
from verifier.sources.passages import Passage
from verifier.sources.source import Source
from verifier.text.facts import Facts, facts_in
from verifier.text.gaps import Fit
from verifier.text.verbatim import quoted_words
from verifier.text.words import in_pairs, search_terms, substance
from verifier.wiki.all_sources import searched
from verifier.wiki.wiki import Wiki, remembered

_MOST_RANKED = 30  # by their words alone, before facts and word order count
_MOST_TERMS = 100
_MOST_JOINED = 400  # characters of two neighbours that are offered as one passage


@value_class
class Candidate:
    path: str
    text: str  # on one line; it verifies as a quote
    place: str  # such as "line 7" or "page 2"
    line: int  # 0 where the file's lines mean nothing, as in a PDF


@value_class
class _Stretch:
    """A passage, or two that follow each other in one paragraph."""

    path: str
    source: Source
    first: Passage
    last: Passage

    @property
    def text(self) -> str:
        return " ".join(self.source.haystack.text[self.first.start : self.last.end].split())

    @property
    def headings(self) -> str:
        return " ".join(heading.text for heading in self.first.headings)

    @property
    def candidate(self) -> Candidate:
        line = self.first.line
        return Candidate(self.path, self.text, self.source.place(line), line if self.source.extract.has_lines else 0)

    def overlaps(self, other: "_Stretch") -> bool:
        return self.path == other.path and self.first.start < other.last.end and other.first.start < self.last.end


def _stretches(path: str, source: Source) -> Iterator[_Stretch]:
    passages = source.passages
    yield from (_Stretch(path, source, passage, passage) for passage in passages)
    for first, last in pairwise(passages):
        between = source.haystack.text[first.end : last.start]
        if last.end - first.start <= _MOST_JOINED and between.count("\n") < 2 and not between.strip():
            yield _Stretch(path, source, first, last)


@remembered
def _ranking(wiki: Wiki, paths: tuple[str, ...]) -> tuple[list[_Stretch], Ranking]:
    stretches, budget = list[_Stretch](), limits.RANKED_CHARACTERS
    for path in paths:
        source = wiki.source(path)
        if isinstance(source, Source) and budget > 0:
            budget -= len(source.extract.text)
            stretches += _stretches(path, source)
    return stretches, Ranking((in_pairs(stretch.text), in_pairs(stretch.headings)) for stretch in stretches)


def _share(ours: Collection[object], theirs: Collection[object]) -> float:
    return sum(item in theirs for item in ours) / max(len(ours), 1)


def _likeness(said: Facts, stretch: _Stretch) -> float:
    """From 0 to 1: how many of the statement's words, pairs of words and facts the passage has."""
    ours, theirs, facts = substance(said.text), substance(stretch.text), facts_in(stretch.text)
    shares = [_share(set(ours), set(theirs)), _share(set(pairwise(ours)), set(pairwise(theirs)))]
    if said.stated:
        shares.append(sum(map(facts.has, said.stated)) / len(said.stated))
    return sum(shares) / len(shares)


def _can_be_quoted(stretch: _Stretch) -> bool:
    if quoted_words(stretch.text) < LEAST_WORDS:
        return False
    return any(match.fit is Fit.SAME and not match.cut_negation for match in stretch.source.matches(stretch.text))


def likeliest_passages(wiki: Wiki, text: str, paths: Iterable[str], most: int = 3) -> list[Candidate]:
    """Best first, and none that overlaps another. `text` has no markup."""
    stretches, ranking = _ranking(wiki, tuple(paths))
    terms = list(dict.fromkeys(search_terms(text)))[:_MOST_TERMS]
    ranked = ranking.best(Query(terms, needs_all=False), _MOST_RANKED)
    said = facts_in(text)
    scores = {place: score / ranked[0][1] + 2 * _likeness(said, stretches[place]) for place, score in ranked}
    chosen: list[_Stretch] = []
    for place in sorted(scores, key=lambda place: -scores[place]):
        stretch = stretches[place]
        if len(chosen) < most and not any(map(stretch.overlaps, chosen)) and _can_be_quoted(stretch):
            chosen.append(stretch)
    return [stretch.candidate for stretch in chosen]


def passages_for(wiki: Wiki, statement: Statement, most: int = 3) -> list[Candidate]:
    """From its own sources, or else from those that its page cites, or else from any."""
    paths = basis_of(wiki, statement).paths or page_sources(wiki, statement.page).sources or searched(wiki).letters
    return likeliest_passages(wiki, statement.text, paths, most)
