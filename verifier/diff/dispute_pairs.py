"""Pair each dispute of the base with what became of it in the head."""

from collections import Counter
from collections.abc import Mapping

from verifier.claims.disputes import Dispute, dispute_of, disputes
from verifier.claims.evidence import rejected_quotes
from verifier.claims.statements import Statement
from verifier.classes import value_class
from verifier.diff.align import Alignment
from verifier.diff.change import Change, is_protected, own_page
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


def _successors(change: Change, alignment: Alignment, old: Dispute) -> list[Dispute]:
    """The disputes that its statements went to, the one with most first. A page's only one is taken for itself."""
    own = own_page(change, old.page)
    on_its_page = list(disputes(change.head, own)) if own else []
    if not is_protected(change.base, old.page):  # so its statements are not followed
        return on_its_page
    parts = (new for was in old.statements for new in alignment.fates[was].parts if change.differs(new.page.path))
    went_to = [new for new, _ in Counter(dispute_of(change.head, part) for part in parts).most_common() if new]
    return went_to + on_its_page[:1] if len(old.page.disputes) == 1 else went_to


def pair_dispute(change: Change, alignment: Alignment, claims: Mapping[Statement, Pair], old: Dispute) -> DisputePair:
    """A claim whose quote failed may be mended or removed, in a dispute too."""
    protected = (statement for statement in old.statements if not rejected_quotes(change.base, statement))
    said = {statement: _as_it_may_read(statement, claims) for statement in protected}
    pairs = [_compared(change, old, said, new) for new in _successors(change, alignment, old)]
    whole = [pair for pair in pairs if pair.lost is None]
    return (whole or pairs)[0] if pairs else DisputePair(old, None, next(iter(said), None))
