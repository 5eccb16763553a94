"""The one answer to "what did this change do?", for the rules, the review, the questions, the judge and `--fix`."""

from functools import cached_property

from verifier.claims.assertions import assertions, is_assertion
from verifier.claims.copies import ByTerm, restatements, same_anywhere
from verifier.claims.disputes import Dispute, dispute_at, disputes, standing_of
from verifier.claims.statements import Statement, claims_by_words, pages_shown, statements, statements_by_words
from verifier.diff.align import Alignment, align
from verifier.diff.anchors import keeps_all
from verifier.diff.change import Change, is_protected, own_page
from verifier.diff.dispute_pairs import DisputePair, pair_dispute
from verifier.diff.sources import SourceDiff
from verifier.diff.survival import Pair, survival_of
from verifier.wiki.wiki import Wiki, remembered


def same_on_its_page(change: Change, new: Statement) -> list[Statement]:
    """The statements with these words on the page as it was in the base: for a claim, the claims."""
    before = change.earlier(new.page.path)
    by_words = claims_by_words if new.clauses else statements_by_words
    return by_words(change.base, before).get(new.words, []) if before else []


class Diff:
    """Each part is worked out when it is first asked for."""

    def __init__(self, change: Change) -> None:
        self.change = change
        self.sources = SourceDiff(change)

    def copy_of(self, old: Statement) -> Statement | None:
        """A statement anywhere in the head that says the same. A claim must stand there word for word, and be cited."""
        head = self.change.head
        if not old.clauses:
            own = filter(None, [self.change.later(old.page.path)])
            return next(restatements(head, old, own), None) if is_assertion(self.change.base, old) else None
        same = [new for new in same_anywhere(head, old) if new.page.takes_statements]
        return max(same, key=lambda new: all(keeps_all(self.change, old, c, new) for c in old.clauses), default=None)

    @cached_property
    def _after(self) -> list[Statement]:
        head = self.change.head
        return [new for page in self.change.written if is_protected(head, page) for new in statements(head, page)]

    @cached_property
    def alignment(self) -> Alignment:
        """What became of every statement on a page that changed, logs and generated pages aside."""
        change = self.change
        pages = [old for old, _ in change.edited if is_protected(change.base, old)]
        homes = {old.path: later.path if (later := own_page(change, old)) else "" for old in pages}
        before = [old for page in pages for old in statements(change.base, page)]
        return align(before, self._after, homes, self.copy_of)

    @cached_property
    def claims(self) -> dict[Statement, Pair]:
        """Each protected claim on a page that changed, and how it fared."""
        fates = self.alignment.fates.items()
        return {old: survival_of(self.change, self.alignment, fate) for old, fate in fates if old.is_claim}

    def pairs_of(self, new: Statement) -> list[Pair]:
        """The claims of the base that became this one."""
        return [pair for old in self.alignment.origins(new) if (pair := self.claims.get(old)) and pair.new is new]

    @cached_property
    def added(self) -> list[Statement]:
        """The claims that no claim of the base became. A copy of one that also stays where it was is among them."""
        unpaired = (new for new in self._after if new.is_claim and not self.pairs_of(new))
        return [new for new in unpaired if all(old.key != new.key for old in same_on_its_page(self.change, new))]

    def is_same(self, old: Statement, new: Statement) -> bool:
        """In its words and its quotes. A link to a page that was renamed may show the new name."""
        if old.key == new.key or old.key[1] != new.key[1] or not old.has_words_of(new):
            return old.key == new.key
        renamed = [self.change.moved.get(path, path) for path in pages_shown(self.change.base, old)]
        return renamed == pages_shown(self.change.head, new)

    @cached_property
    def written(self) -> list[Statement]:
        """The assertions that the change added, reworded or cited anew. One that only moved is not among them."""
        found = (new for page in self.change.written for new in assertions(self.change.head, page))
        return [new for new in found if not any(self.is_same(old, new) for old in self.alignment.origins(new))]

    @cached_property
    def written_by_term(self) -> ByTerm:
        return ByTerm(self.written)

    def earlier(self, new: Statement) -> Statement | None:
        """The statement of the base that said what this one says, wherever it stood. None if the saying is new."""
        if same := same_on_its_page(self.change, new):
            return next((old for old in same if old.key == new.key), same[0])
        if not new.clauses:
            return next((old for old in self.alignment.origins(new) if old.words == new.words), None)
        paired = (pair.old for pair in self.pairs_of(new) if pair.says_the_same)
        return next(paired, None) or next(same_anywhere(self.change.base, new), None)

    @cached_property
    def disputes(self) -> dict[Dispute, DisputePair]:
        """Each dispute on a page that changed, and what became of it."""
        before = (old for page, _ in self.change.edited for old in disputes(self.change.base, page))
        return {old: pair_dispute(self.change, self.alignment, self.claims, old) for old in before}

    @cached_property
    def _earlier_disputes(self) -> dict[Dispute, Dispute]:
        return {pair.new: pair.old for pair in reversed(self.disputes.values()) if pair.new}

    def earlier_dispute(self, new: Dispute) -> Dispute | None:
        base, path = self.change.base, new.page.path
        if base.is_page(path) and not self.change.differs(path):
            return dispute_at(base, base.page(path), new.start)
        return self._earlier_disputes.get(new)

    def event(self, new: Dispute) -> str:
        """What the change did to a dispute: opened, updated, settled, reopened, or nothing."""
        old = self.earlier_dispute(new)
        if old is None:
            return "opened"
        was, now = standing_of(self.change.base, old), standing_of(self.change.head, new)
        if was.is_settled != now.is_settled:
            return "reopened" if was.is_settled else "settled"
        before, after = ([statement.whole.words for statement in dispute.statements] for dispute in (old, new))
        if before != after:
            return "updated"
        return "settled" if was.side != now.side else ""


@remembered
def _diff(_: Wiki, change: Change) -> Diff:
    return Diff(change)


def diff_of(change: Change) -> Diff:
    return _diff(change.head, change)
