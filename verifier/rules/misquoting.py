"""Whether a change bends an uncited quotation. On the page alone, the new words might be the writer's own."""

from verifier.claims.checking import phrases_in, quotes_in
from verifier.claims.evidence import evidence_for
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.text.nearest import is_nearly


def source_misquoted(change: Change, old: Statement, new: Statement) -> str | None:
    """The source of a quotation in `old`, if `new` has in its place nearly the same words, which are no quotation."""
    before, after = phrases_in(change.base, old), phrases_in(change.head, new)
    kept = {phrase.key for phrase in before} & {phrase.key for phrase in after}
    gone, come = ([phrase for phrase in side if phrase.key not in kept] for side in (before, after))
    if not gone or not come:
        return None
    quoted = quotes_in(change.head, new)
    unfound = [phrase.text for phrase in come if phrase not in quoted]
    for evidence in evidence_for(change.base, old, gone):
        if evidence.status == "verified" and any(is_nearly(evidence.quote.text, text) for text in unfound):
            return evidence.source
    return None
