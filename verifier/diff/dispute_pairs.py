"""Pair each dispute of the base with what became of it in the head."""

from collections.abc import Collection, Mapping

from verifier.claims.disputes import Dispute, disputes
from verifier.claims.evidence import rejected_quotes
from verifier.claims.statements import Statement
from verifier.classes import value_class
from verifier.diff.change import Change, own_page
from verifier.diff.survival import Pair
from verifier.diff.wording import first_lost
from verifier.text.words import words

_Said = dict[Statement, Statement]  # each statement that must be kept, and how it may now read


@value_class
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


def has_same_marker(old: Statement, new: Statement) -> bool:
    """Whether both belong to updates, of one day and in one name."""
    was, now = old.marker, new.marker
    return bool(was and now and (was.written_date, words(was.name)) == (now.written_date, words(now.name)))


def _as_it_may_read(statement: Statement, claims: Mapping[Statement, Pair]) -> Statement:
    """An update that misread its source may be corrected, under the same marker."""
    pair = claims.get(statement)
    if pair and pair.is_corrected and pair.new and has_same_marker(statement, pair.new):
        return pair.new
    return statement


def _compared(change: Change, old: Dispute, said: _Said, new: Dispute) -> DisputePair:
    before, after = ([statement.whole for statement in side] for side in (said.values(), new.statements))
    lost = first_lost(change.head, new.page, before, after)
    if lost is None:
        return DisputePair(old, new)
    return DisputePair(old, new, list(said)[lost[0]], next(iter(new.statements[lost[1] :]), None))


def _shared(said: _Said, new: Dispute) -> int:
    return len({statement.whole.words for statement in said} & {statement.whole.words for statement in new.statements})


def _remains(change: Change, old: Dispute, said: _Said, candidates: list[Dispute]) -> Dispute | None:
    """The dispute that shares most with it. The only one of a page is taken for itself, whatever it now says."""
    best = max(candidates, key=lambda new: _shared(said, new), default=None)
    if best and _shared(said, best):
        return best
    own = own_page(change, old.page)
    return next(iter(disputes(change.head, own)), None) if own and len(old.page.disputes) == 1 else None


def _pair(change: Change, old: Dispute, taken: Collection[Dispute], claims: Mapping[Statement, Pair]) -> DisputePair:
    """A claim whose quote failed may be mended or removed, in a dispute too."""
    protected = (statement for statement in old.statements if not rejected_quotes(change.base, statement))
    said = {statement: _as_it_may_read(statement, claims) for statement in protected}
    candidates = _candidates(change, old, taken)
    for new in candidates:
        pair = _compared(change, old, said, new)
        if pair.lost is None:
            return pair
    remains = _remains(change, old, said, candidates)
    return _compared(change, old, said, remains) if remains else DisputePair(old, None, next(iter(said), None))


def pair_disputes(change: Change, claims: Mapping[Statement, Pair]) -> dict[Dispute, DisputePair]:
    """For each dispute on a page that changed."""
    pairs: dict[Dispute, DisputePair] = {}
    taken: set[Dispute] = set()
    for page, _ in change.edited:
        for old in disputes(change.base, page):
            pairs[old] = pair = _pair(change, old, taken, claims)
            taken.update(filter(None, [pair.new]))
    return pairs
