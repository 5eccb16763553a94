"""Where else a wiki says what a statement says."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, filterfalse, islice

from verifier.claims.lookup import pages_with
from verifier.claims.statements import Statement, claims_by_words, statements, topic_of
from verifier.classes import cached_property
from verifier.pages.page import Page, is_structural
from verifier.text.characters import clean
from verifier.text.grouping import grouped
from verifier.text.likeness import Terms, together
from verifier.text.reversal import is_reversed
from verifier.wiki.mentions import with_most_words
from verifier.wiki.wiki import Wiki

_LEAST_WORDS = 3
_HELD, _HELD_WITH_FACTS = 0.7, 0.5  # of a statement, in another that says it too
_MOST_PAGES, _MOST_WORDS = 3, 8
_MOST_FOUND, _MOST_SHARING = 20, 400

_Passage = Sequence[Statement]


class ByTerm:
    """Some statements, to be looked up by their words and facts."""

    def __init__(self, found: Sequence[Statement]) -> None:
        self._found = found

    @cached_property
    def _holders(self) -> dict[Hashable, list[Statement]]:
        return grouped((term, new) for new in self._found for term in chain(*new.terms))

    def sharing(self, terms: Terms) -> list[Statement]:
        """Those that have most of these terms, going by the rarest where there are many."""
        holders = sorted((self._holders.get(term, []) for term in sorted(chain(*terms), key=str)), key=len)
        return [new for new, _ in Counter(islice(chain(*holders), _MOST_SHARING)).most_common(_MOST_FOUND)]


def same_anywhere(wiki: Wiki, claim: Statement) -> Iterator[Statement]:
    """The claims of a wiki that have this claim's words."""
    for page in pages_with(wiki, "topic", topic_of(claim)):
        yield from claims_by_words(wiki, page).get(claim.words, ())


def _says_it_too(other: Statement, statement: Statement) -> bool:
    """Where it has all of the facts, fewer of the words will do."""
    terms, text = statement.terms, clean(other.text).casefold()
    if 4 * sum(str(word) in text for word in terms.words) < len(terms.words) - 2 * len(terms.facts):
        return False  # which is far quicker to tell than its words are
    if other.words == statement.words:
        return True
    if len(terms.words) < _LEAST_WORDS or 2 * terms.shared_with(other.terms) < _HELD_WITH_FACTS * terms.weight:
        return False
    if terms.share_in(other.terms_in_context) < (_HELD_WITH_FACTS if terms.facts else _HELD):
        return False
    said = other.wording.facts
    return not statement.facts.missing_from(said) and not is_reversed(statement.wording.facts, said)


def restatements(wiki: Wiki, statement: Statement, first: Iterable[Page]) -> Iterator[Statement]:
    """Those of current content pages that have most of its words, and all of its facts. Some pages are tried first."""
    for page in _likely_pages(wiki, statement, first, _HELD):
        yield from (other for other in statements(wiki, page) if _says_it_too(other, statement))


def _likely_pages(wiki: Wiki, statement: Statement, first: Iterable[Page], share: float) -> Iterator[Page]:
    """Of the current content pages. The wiki is searched only if those that come first do not suffice."""
    yield from (page for page in first if page.takes_statements)
    words = sorted(set(statement.wording.facts.topic), key=lambda word: (-len(word), word))
    paths = filterfalse(is_structural, with_most_words(wiki, words[:_MOST_WORDS], share))
    yield from (page for page in map(wiki.page, islice(paths, _MOST_PAGES)) if page.takes_statements)


def _passage_like(wiki: Wiki, other: Statement, said: Statement, share: float) -> _Passage:
    """A statement and its two neighbours, if it has much of what was said and the three have this share. Else nothing."""
    has_much = said.terms.shared_with(other.terms) >= max(_LEAST_WORDS, share * said.terms.weight / 2)
    if not has_much or other.block.kind == "code" or not other.page.takes_statements:
        return ()
    on_its_page = statements(wiki, other.page)
    at = on_its_page.index(other)
    passage = on_its_page[max(0, at - 1) : at + 2]
    held = said.terms.share_in(together(part.terms_in_context for part in passage))
    return passage if held >= share and not is_reversed(said.wording.facts, other.wording.facts) else ()


def retellings(wiki: Wiki, statement: Statement, first: Iterable[Statement], share: float) -> Iterator[_Passage]:
    """The passages that have a share of its words, and so may say it in others. Some statements are tried first."""
    others = (other for page in _likely_pages(wiki, statement, (), share) for other in statements(wiki, page))
    return filter(None, (_passage_like(wiki, other, statement, share) for other in chain(first, others)))
