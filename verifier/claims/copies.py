"""Where else a wiki says what a statement says."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice

from verifier.claims.lookup import pages_with
from verifier.claims.statements import Statement, claims_by_words, statements, topic_of
from verifier.classes import cached_property
from verifier.pages.page import Page, is_structural
from verifier.text.characters import clean
from verifier.text.finding import holders
from verifier.text.grouping import grouped
from verifier.text.likeness import Terms
from verifier.text.reversal import is_reversed
from verifier.wiki.mentions import with_most_words
from verifier.wiki.wiki import Wiki, remembered

_LEAST_WORDS = 3
_HELD, _HELD_WITH_FACTS = 0.7, 0.5  # of a statement, in another that says it too
_LEAST_OWN = 0.25  # of a statement, in that other's own words, without its headings
_MOST_PAGES, _MOST_WORDS = 3, 8
_MOST_FOUND, _MOST_SHARING = 20, 400


class ByTerm:
    """Some statements, to be looked up by their words and facts."""

    def __init__(self, found: Sequence[Statement]) -> None:
        self._found = found

    def __len__(self) -> int:
        return len(self._found)

    @cached_property
    def _holders(self) -> dict[Hashable, list[Statement]]:
        return grouped((term, new) for new in self._found for term in chain(*new.terms))

    def having(self, term: Hashable) -> list[Statement]:
        return self._holders.get(term, [])

    def sharing(self, terms: Terms) -> list[Statement]:
        """Those that have most of these terms, going by the rarest where there are many."""
        having = sorted(map(self.having, sorted(chain(*terms), key=str)), key=len)
        return [new for new, _ in Counter(islice(chain(*having), _MOST_SHARING)).most_common(_MOST_FOUND)]


def same_anywhere(wiki: Wiki, claim: Statement) -> Iterator[Statement]:
    """The claims of a wiki that have this claim's words."""
    for page in pages_with(wiki, "topic", topic_of(claim)):
        yield from claims_by_words(wiki, page).get(claim.words, ())


@remembered
def _folded_texts(wiki: Wiki, page: Page) -> dict[Statement, bytes]:
    return {other: clean(other.text).casefold().encode() for other in statements(wiki, page)}


def _with_enough_letters(wiki: Wiki, page: Page, terms: Terms) -> Iterator[Statement]:
    """Those whose text has enough of the words to be a copy. That is far quicker to tell than their own words are."""
    texts, least = _folded_texts(wiki, page), _LEAST_OWN * terms.weight - Terms(facts=terms.facts).weight
    found = Counter(chain.from_iterable(holders(texts, str(word).encode()) for word in terms.words))
    return (other for other in texts if found.get(other, 0) >= least)


def _says_it_too(other: Statement, statement: Statement) -> bool:
    """Where it has all of the facts, fewer of the words will do."""
    terms = statement.terms
    if other.words == statement.words:
        return True
    if len(terms.words) < _LEAST_WORDS or terms.share_in(other.terms) < _LEAST_OWN:
        return False
    if terms.share_in(other.terms_in_context) < (_HELD_WITH_FACTS if terms.facts else _HELD):
        return False
    said = other.wording.facts
    return not statement.facts.missing_from(said) and not is_reversed(statement.wording.facts, said)


def restatements(wiki: Wiki, statement: Statement, first: Iterable[Page]) -> Iterator[Statement]:
    """Those of current content pages that have most of its words, and all of its facts. Some pages are tried first."""
    words = sorted(set(statement.wording.facts.topic), key=lambda word: (-len(word), word))
    likely = map(wiki.page, likely_paths(wiki, words[:_MOST_WORDS], _HELD)[:_MOST_PAGES])
    pages = (page for page in chain(first, likely) if page.takes_statements)
    others = (other for page in pages for other in _with_enough_letters(wiki, page, statement.terms))
    return (other for other in others if _says_it_too(other, statement))


@remembered
def _likely_paths(wiki: Wiki, key: tuple[tuple[str, ...], float]) -> list[str]:
    """The search reads every page's sketch, and is asked for again for each figure of a lost statement."""
    return list(filterfalse(is_structural, with_most_words(wiki, *key)))


def likely_paths(wiki: Wiki, words: Iterable[str], share: float) -> list[str]:
    """Of the content pages that have that share of the words in one block. Those with more come first."""
    return _likely_paths(wiki, (tuple(words), share))
