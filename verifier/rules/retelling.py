"""Whether a statement that is gone may still be told in other words. Words cannot prove it, so `strict` does not ask."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from verifier.claims.assertions import assertions
from verifier.claims.bearing import bearing_of, is_amount
from verifier.claims.copies import ByTerm, likely_paths
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import is_telling
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.rules.harm import Harm, Loss
from verifier.rules.removal import FEW_WORDS_BESIDE, is_figure, is_hidden, is_still_given
from verifier.rules.replacement import gives_again, shows
from verifier.text.characters import clean, is_unspaced, name_key
from verifier.text.facts import Fact
from verifier.text.languages import differ_in_language
from verifier.text.likeness import Terms, together
from verifier.text.occurrences import occurrences_in
from verifier.text.patterns import regex
from verifier.text.reversal import is_reversed
from verifier.wiki.wiki import Wiki, remembered

_HELD, _HELD_IF_REWORKED = 0.7, 0.35  # of a statement, in a passage
_LEAST_WORDS, _MOST_WORDS, _MOST_PAGES = 2, 30, 8
_SOME = 0.2  # of a statement's words, in a block of a page that is worth reading
_DIGITS = regex(r"\d+")


@remembered
def _on_written_pages(head: Wiki, change: Change) -> ByTerm:
    return ByTerm([new for page in change.written for new in assertions(head, page)])


def _on_likely_pages(head: Wiki, old: Statement, figure: Fact | None) -> Iterator[Statement]:
    """A page whose raw text lacks a telling figure is not parsed."""
    words = [*(fact.text for fact in old.facts.stated), *old.wording.facts.topic]
    paths = likely_paths(head, words[:_MOST_WORDS], _SOME)[:_MOST_PAGES]
    if amounts := [fact.text for fact in old.facts.stated if is_amount(fact) and is_telling(fact)]:
        paths += likely_paths(head, amounts[:_MOST_WORDS], 1)[:_MOST_PAGES]
    for path in dict.fromkeys(paths):
        if figure is None or not is_telling(figure) or _may_have(head, path, figure):
            yield from statements(head, head.page(path))


def _may_have(head: Wiki, path: str, figure: Fact) -> bool:
    return occurrences_in(clean(head.text(path))).has(figure)


def _is_told_by(change: Change, old: Statement, test: Callable[[Statement], bool], figure: Fact | None = None) -> bool:
    """Whether a statement of the head that shares a fact or some words with it passes the test, and does not deny it."""
    written = _on_written_pages(change.head, change).sharing(old.terms)
    for new in chain(written, _on_likely_pages(change.head, old, figure)):
        is_alike = old.terms.facts & new.terms.facts or len(old.terms.words & new.terms.words) >= _LEAST_WORDS
        is_said = new.page.takes_statements and new.block.kind != "code"
        if is_alike and is_said and test(new) and not is_reversed(old.wording.facts, new.wording.facts):
            return True
    return False


def _is_given_elsewhere(change: Change, old: Statement, figure: Fact) -> bool:
    return _is_told_by(change, old, partial(gives_again, old=old, was=figure, page=None), figure)


def _with_neighbours(head: Wiki, new: Statement) -> Sequence[Statement]:
    on_its_page = statements(head, new.page)
    at = on_its_page.index(new)
    return on_its_page[max(0, at - 1) : at + 2]


def _in_characters(terms: Terms) -> Terms:
    """In a script without spaces, a new order of words breaks up the pairs of characters that stand for them."""
    words = (word if is_unspaced(word[0]) else [word] for word in map(str, terms.words))
    return Terms(frozenset(chain.from_iterable(words)), terms.facts)


def _share_in(passage: Iterable[Statement], old: Terms) -> float:
    return old.share_in(_in_characters(together(part.terms_in_context for part in passage)))


@remembered
def _is_reworked(_: Wiki, key: tuple[Change, Page]) -> bool:
    """Whether half of a page went or was reworded, while the change wrote other text on it or in its stead."""
    change, page = key
    diff, later = diff_of(change), change.later(page.path)
    if not any(later is None or new.page is later for new in diff.written):
        return False
    fates = [diff.alignment.fates[old] for old in assertions(change.base, page)]
    kept = [fate for fate in fates if fate.new and fate.new.page is later and fate.new.words == fate.old.words]
    return 2 * len(kept) <= len(fates)


def _is_in_a_passage(change: Change, old: Statement) -> bool:
    """Less of it will do in the text that the change wrote, or on another page if its own was reworked."""
    written, page = set(diff_of(change).written), change.later(old.page.path)
    is_reworked = _is_reworked(change.head, (change, old.page))
    terms = _in_characters(old.terms)

    def has_enough_around_it(new: Statement) -> bool:
        passage = _with_neighbours(change.head, new)
        reworked = passage if is_reworked and new.page is not page else written.intersection(passage)
        return _share_in(passage, terms) >= _HELD or _share_in(reworked, terms) >= _HELD_IF_REWORKED

    return _is_told_by(change, old, has_enough_around_it)


def _is_translated(change: Change, old: Statement, in_its_place: Sequence[Statement], figures: list[Fact]) -> bool:
    """The months and units of another language may be unknown, so only digits are compared."""
    if not differ_in_language(old.text, " ".join(new.text for new in in_its_place)):
        return False
    on_its_page = (new for new in diff_of(change).written if new.page is in_its_place[0].page)
    digits = {run for new in on_its_page for run in _DIGITS.findall(new.text)}
    return all(digits.issuperset(_DIGITS.findall(fact.text)) for fact in figures)


@remembered
def _letters_of_notes(_: Wiki, page: Page) -> str:
    return name_key(" ".join(note.inline.shown for note in page.notes))


def _is_no_statement_now(change: Change, old: Statement) -> bool:
    """A footnote takes in the lines right below it, and frontmatter was text for as long as it was broken."""
    page, letters = change.later(old.page.path), name_key(old.text)
    if page is None:
        return False
    if not old.page.frontmatter.end and letters in name_key(page.text[: page.frontmatter.end]):
        return True
    return letters in _letters_of_notes(change.head, page)


def _is_a_value_told_anew(change: Change, old: Statement, figures: list[Fact]) -> bool:
    """It was little more than a label and its value, and what the change wrote on its page has that value."""
    if not figures or len(old.facts.subject) > FEW_WORDS_BESIDE:
        return False
    written = [new for new in diff_of(change).written if new.page is change.later(old.page.path)]
    return all(any(shows(new, figure) for new in written) for figure in figures)


def may_be_retold(change: Change, loss: Loss) -> bool:
    """Whether its figures still stand among its words, and a passage has enough of it."""
    old, alignment = loss.old, diff_of(change).alignment
    in_its_place = alignment.fates[old].parts or alignment.in_its_place[old]
    if any(is_hidden(old, new) for new in in_its_place):
        return False
    if loss.harm is Harm.REMOVED and _is_no_statement_now(change, old):
        return True
    borne_out = [fact for fact in old.facts.stated if is_figure(fact) and bearing_of(change.base, old).holder(fact)]
    if _is_a_value_told_anew(change, old, borne_out):
        return True
    figures = [fact for fact in borne_out if not is_still_given(change, old, fact)]
    if in_its_place and _is_translated(change, old, in_its_place, figures):
        return True
    needed = figures if loss.harm is Harm.BLURRED else filter(is_amount, figures)
    if not all(_is_given_elsewhere(change, old, figure) for figure in needed):
        return False
    return loss.harm is Harm.BLURRED or _is_in_a_passage(change, old)
