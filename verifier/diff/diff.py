"""The one answer to "what did this change do?", for the rules, the review, the questions, the judge and `--fix`."""

from functools import cached_property

from verifier.claims.disputes import Dispute, dispute_at, standing_of
from verifier.claims.statements import Statement, claims, statements
from verifier.diff.change import Change
from verifier.diff.claims import Pairing, is_protected, same_anywhere, same_on_its_page, without_swallowed
from verifier.diff.disputes import DisputePair, pair_disputes
from verifier.diff.sources import SourceDiff
from verifier.diff.survival import Pair
from verifier.pages.wording import Words
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki, remembered


class Diff:
    """Each part is worked out when it is first asked for."""

    def __init__(self, change: Change) -> None:
        self.change = change
        self.sources = SourceDiff(change)

    @cached_property
    def claims(self) -> dict[Statement, Pair]:
        """Each protected claim on a page that changed, and what became of it."""
        base, pairing = self.change.base, Pairing(self.change)
        pages = (old for old, _ in self.change.edited if is_protected(base, old))
        found = (claim for page in pages for claim in claims(base, page) if claim.words or claim.quotes)
        return without_swallowed({claim: pairing.of(claim) for claim in found})

    @cached_property
    def _by_successor(self) -> dict[Statement, list[Pair]]:
        return grouped((pair.new, pair) for pair in self.claims.values() if pair.new)

    def pairs_of(self, new: Statement) -> list[Pair]:
        """The claims of the base that became this one."""
        return self._by_successor.get(new, [])

    @cached_property
    def added(self) -> list[Statement]:
        """The claims that no claim of the base became. A copy of one that also stays where it was is among them."""
        head = self.change.head
        written = (claim for page in self.change.written if is_protected(head, page) for claim in claims(head, page))
        unpaired = (claim for claim in written if (claim.words or claim.quotes) and not self.pairs_of(claim))
        return [new for new in unpaired if all(old.key != new.key for old in same_on_its_page(self.change, new))]

    @cached_property
    def _on_edited_pages(self) -> dict[Words, Statement]:
        base = self.change.base
        return {statement.words: statement for old, _ in self.change.edited for statement in statements(base, old)}

    def earlier(self, new: Statement) -> Statement | None:
        """The statement of the base that said what this one says, wherever it stood. None if the saying is new."""
        if same := same_on_its_page(self.change, new):
            return next((old for old in same if old.key == new.key), same[0])
        if not new.clauses:
            return self._on_edited_pages.get(new.words)
        paired = (pair.old for pair in self.pairs_of(new) if pair.says_the_same)
        return next(paired, None) or next(same_anywhere(self.change.base, new), None)

    @cached_property
    def disputes(self) -> dict[Dispute, DisputePair]:
        """Each dispute on a page that changed, and what became of it."""
        return pair_disputes(self.change, self.claims)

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
