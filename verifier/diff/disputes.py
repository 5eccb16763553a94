"""Pair each dispute of the base with what became of it in the head."""

from collections.abc import Collection
from dataclasses import dataclass

from verifier.claims.disputes import Dispute, disputes
from verifier.claims.evidence import rejected_quotes
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.claims import own_page
from verifier.diff.wording import first_lost


@dataclass(frozen=True)
class DisputePair:
    old: Dispute
    new: Dispute | None  # what is left of it
    lost: Statement | None = None  # the first of its statements that is not kept
    instead: Statement | None = None


def _candidates(change: Change, old: Dispute, taken: Collection[Dispute]) -> list[Dispute]:
    """On its own page and on any current content page that the change wrote, the likeliest first."""
    own = own_page(change, old.page)
    others = (page for page in change.written if page.is_content and page.is_current)
    pages = dict.fromkeys(filter(None, [own, *others]))
    found = [dispute for page in pages for dispute in disputes(change.head, page)]
    return sorted(found, key=lambda dispute: (dispute in taken, dispute.key != old.key))


def _compared(change: Change, old: Dispute, said: list[Statement], new: Dispute) -> DisputePair:
    before, after = ([statement.whole for statement in side] for side in (said, new.statements))
    lost = first_lost(change.head, new.page, before, after)
    if lost is None:
        return DisputePair(old, new)
    return DisputePair(old, new, said[lost[0]], next(iter(new.statements[lost[1] :]), None))


def _shared(said: list[Statement], new: Dispute) -> int:
    return len({statement.whole.words for statement in said} & {statement.whole.words for statement in new.statements})


def _remains(change: Change, old: Dispute, said: list[Statement], candidates: list[Dispute]) -> Dispute | None:
    """The dispute that shares most with it. The only one of a page is taken for itself, whatever it now says."""
    best = max(candidates, key=lambda new: _shared(said, new), default=None)
    if best and _shared(said, best):
        return best
    own = own_page(change, old.page)
    return next(iter(disputes(change.head, own)), None) if own and len(old.page.disputes) == 1 else None


def _pair(change: Change, old: Dispute, taken: Collection[Dispute]) -> DisputePair:
    """A claim whose quote failed may be mended or removed, in a dispute too."""
    said = [statement for statement in old.statements if not rejected_quotes(change.base, statement)]
    candidates = _candidates(change, old, taken)
    for new in candidates:
        pair = _compared(change, old, said, new)
        if pair.lost is None:
            return pair
    remains = _remains(change, old, said, candidates)
    return _compared(change, old, said, remains) if remains else DisputePair(old, None, next(iter(said), None))


def pair_disputes(change: Change) -> dict[Dispute, DisputePair]:
    """For each dispute on a page that changed."""
    pairs: dict[Dispute, DisputePair] = {}
    taken: set[Dispute] = set()
    for page, _ in change.edited:
        for old in disputes(change.base, page):
            pairs[old] = pair = _pair(change, old, taken)
            taken.update(filter(None, [pair.new]))
    return pairs
