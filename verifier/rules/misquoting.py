"""Whether a change bends or replaces an uncited quotation. On the page alone, the new words may look sound."""

from verifier.claims.checking import phrases_in
from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, evidence_for, is_quotation
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.text.nearest import is_nearly
from verifier.text.slips import only_tidies
from verifier.text.words import is_subsequence, negations, words


def _around(statement: Statement, quote: Quote) -> tuple[str, ...]:
    return statement.wording.without([quote.span]).words


def _is_bent(was: str, now: str) -> bool:
    is_cut_short = ("…" in now or "..." in now) and is_subsequence(words(now), words(was))
    if is_cut_short and negations(now) == negations(was):
        return False
    return is_nearly(was, now) and not only_tidies(now, was)


def _takes_its_place(change: Change, old: Statement, was: Evidence, new: Statement, now: Evidence) -> bool:
    """Nearly the same words that are in no source, or any words of another source in the same sentence."""
    if now.status != "verified":
        return not is_quotation(change.head, new.page, now.quote) and _is_bent(was.quote.text, now.quote.text)
    if not was.source or now.source == diff_of(change).sources.now_at(was.source):
        return False
    if was.quote.key in now.quote.key or now.quote.key in was.quote.key:
        return False
    frame = _around(old, was.quote)
    return is_nearly(was.quote.text, now.quote.text) or (bool(frame) and frame == _around(new, now.quote))


def _is_quoted_again(change: Change, quote: Quote) -> bool:
    return any(quote.key in other.key for new in diff_of(change).written for other in phrases_in(change.head, new))


def lost_quotation(change: Change, old: Statement, new: Statement) -> Evidence | None:
    """For a quotation in `old`, if `new` has words in its place that its source lacks."""
    before, after = phrases_in(change.base, old), phrases_in(change.head, new)
    kept = {phrase.key for phrase in before} & {phrase.key for phrase in after}
    gone, come = ([phrase for phrase in side if phrase.key not in kept] for side in (before, after))
    if not gone or not come:
        return None
    verified = (was for was in evidence_for(change.base, old, gone) if was.status == "verified")
    for was in verified:
        is_replaced = any(_takes_its_place(change, old, was, new, now) for now in evidence_for(change.head, new, come))
        if is_replaced and not _is_quoted_again(change, was.quote):
            return was
    return None
