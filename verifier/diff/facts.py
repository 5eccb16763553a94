"""The facts that a change replaced in statements that otherwise stayed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from verifier.claims.assertions import assertions
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.diff.claims import is_protected
from verifier.pages.page import Page
from verifier.pages.wording import Wording, Words, collapsed
from verifier.text.facts import Fact, facts_in
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki

_LEAST_RESEMBLANCE = 0.6
_MOST_CANDIDATES = 200


@dataclass(frozen=True)
class Replacement:
    old: Statement
    was: Fact
    new: Statement
    now: Fact


def _said(statement: Statement) -> Words:
    return statement.facts.topic


def _resemblance(old: Statement, new: Statement) -> float:
    """Of their words of substance. A row with no such word is known by the facts that it keeps."""
    ours, theirs = Counter(_said(old)), Counter(_said(new))
    if not ours and not theirs:
        ours, theirs = (Counter(fact.value for fact in one.facts.stated) for one in (old, new))
        return _LEAST_RESEMBLANCE if (ours & theirs).total() * 2 >= ours.total() else 0
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total())


def _kind(fact: Fact) -> bool:
    """A year may be replaced by a date, but no number by a name."""
    return fact.kind == "code"


def _in_place_of(was: Fact, gained: list[Fact]) -> Fact | None:
    alike = [fact for fact in gained if _kind(fact) == _kind(was)]
    beside = (fact for fact in alike if fact.is_in_place_of(was))
    return next(beside, None) or min(alike, key=lambda fact: abs(fact.start - was.start), default=None)


def _only_in(wiki: Wiki, pages: Iterable[Page], other: Wiki, other_pages: Iterable[Page]) -> list[Statement]:
    """Statements are counted, so of two copies one may go."""
    theirs = Counter(statement.words for page in other_pages for statement in statements(other, page))
    found = []
    for statement in (statement for page in pages for statement in statements(wiki, page)):
        theirs[statement.words] -= 1
        if theirs[statement.words] < 0 and statement.block.kind != "code":
            found.append(statement)
    return found


class _Replacements:
    def __init__(self, change: Change) -> None:
        self.change = change
        before = [old for old, _ in change.edited if old.is_content and is_protected(change.base, old)]
        after = [page for page in change.written if page.is_content]
        self.gone = _only_in(change.base, before, change.head, after)
        self.fresh = _only_in(change.head, after, change.base, before) if self.gone else []
        self.fresh_by_word = grouped((word, new) for new in self.fresh for word in self._index_words(new))

    @staticmethod
    def _index_words(statement: Statement) -> set[str]:
        return (
            set(_said(statement) or (fact.value for fact in statement.facts.stated))
            if statement.facts.stated
            else set()
        )

    def _successor(self, old: Statement) -> Statement | None:
        """What it became, on its own page or on the one that it moved to."""
        sharing = sorted((self.fresh_by_word.get(word, []) for word in sorted(self._index_words(old))), key=len)
        own = self.change.later(old.page.path)

        def rank(new: Statement) -> tuple[float, int]:
            return _resemblance(old, new) - (0 if new.page is own else 0.2), -len(old.facts.missing_from(new.facts))

        best = max(dict.fromkeys(islice(chain(*sharing), _MOST_CANDIDATES)), key=rank, default=None)
        return best if best and rank(best)[0] >= _LEAST_RESEMBLANCE else None

    def _is_kept(self, old: Statement, was: Fact, new: Statement) -> bool:
        """Beside the new value: in its paragraph, struck through or not, or in what the change wrote around it."""
        inline = new.wording.inline
        line_start, line_end = (new.start, new.end) if _has_elsewhere(old, was) else (inline.start, inline.end)
        if facts_in(collapsed(inline.cut(inline.shown, line_start, line_end))).has(was):
            return True
        written = [other for other in self.fresh if _is_beside(other, new) and other.facts.has(was)]
        lost = [other for other in self.gone if other.page is old.page and other is not old and other.facts.has(was)]
        return any(all(_resemblance(earlier, other) < _LEAST_RESEMBLANCE for earlier in lost) for other in written)

    def of(self, old: Statement) -> Iterator[Replacement]:
        new = self._successor(old) if old.facts.stated else None
        if new is None:
            return
        gained = new.facts.missing_from(old.facts)
        for was in old.facts.missing_from(new.wording.facts):
            now = _in_place_of(was, gained)
            if now and not self._is_kept(old, was, new):
                yield Replacement(old, was, new, now)


def _has_elsewhere(old: Statement, was: Fact) -> bool:
    """Whether another sentence of its paragraph had the value all along, and so says nothing of this change."""
    inline = old.wording.inline
    others = (Wording(inline, inline.start, old.start), Wording(inline, old.end, inline.end))
    return any(wording.facts.has(was) for wording in others)


def _is_beside(other: Statement, new: Statement) -> bool:
    if other.page is new.page and other.page.heading_at(other.start) is new.page.heading_at(new.start):
        return True
    return len(set(_said(other)) & set(_said(new))) >= min(2, len(_said(new)) or 1)


def replacements(change: Change) -> Iterator[Replacement]:
    """Claims that quote, and disputes, are left out: the rules that protect them say more."""
    found = _Replacements(change)
    for old in found.gone:
        if not old.quotes and not old.in_dispute:
            yield from found.of(old)


def written_statements(change: Change) -> list[Statement]:
    """The assertions that the change added, reworded or cited anew. One that only moved is not among them."""
    before = Counter(statement.key for old, _ in change.edited for statement in assertions(change.base, old))
    found = []
    for statement in (statement for page in change.written for statement in assertions(change.head, page)):
        before[statement.key] -= 1
        if before[statement.key] < 0:
            found.append(statement)
    return found
