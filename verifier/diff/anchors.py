"""Whether the citations of a claim in the base are still there in the head."""

import posixpath
from collections.abc import Iterable, Sequence

from verifier.claims.citations import Citation, Quote, quotes_of
from verifier.claims.evidence import evidence_for, reach, verified_quotes
from verifier.claims.statements import Clause, Statement
from verifier.diff.change import Change
from verifier.text.verbatim import extends


def _cited_before(change: Change, old: Statement, citation: Citation) -> list[str]:
    """Of several sources that a citation names, its quotes tell which one it rests on."""
    quoted_from = {evidence.source for evidence in evidence_for(change.base, old, citation.quotes)} - {None}
    paths = reach(change.base, old.page, citation.references).sources
    return [path for path in paths if path in quoted_from or not quoted_from]


def _same_source(change: Change, old: Statement, was: Citation, new: Statement, now: Citation) -> bool:
    """Paths do not matter, and a name that fitted nothing may become any source."""
    before, after = _cited_before(change, old, was), reach(change.head, new.page, now.references).sources
    if not any(map(change.head.is_source, before)):
        return True
    if not after:  # a name that no longer fits has a finding of its own; an address is no longer a source
        return now.names_a_source
    if was.quotes and not set(map(posixpath.basename, before)).isdisjoint(map(posixpath.basename, after)):
        return True
    ids = set(map(change.head.snapshot.id, after))
    return any(path in after or change.base.snapshot.id(path) in ids for path in before)


def not_among(quotes: Iterable[Quote], kept: Iterable[Quote]) -> list[Quote]:
    """The quotes that none of `kept` has, whole or with more around it."""
    texts = [quote.text for quote in kept]
    return [quote for quote in quotes if not any(extends(text, quote.text) for text in texts)]


def _keeps(change: Change, old: Statement, was: Citation, new: Statement, ignoring: Sequence[Quote]) -> bool:
    wanted = [quote for quote in was.quotes if quote not in ignoring]
    if was.quotes and not wanted:
        return True
    seen = [now for now in new.citations if was.is_doubtful or not now.is_doubtful]
    same = [now for now in seen if _same_source(change, old, was, new, now)]
    if same and not not_among(wanted, quotes_of(same)):
        return True
    moved = verified_quotes(change.head, new, quotes_of(seen)) if wanted else []  # to any source that has its quote
    return bool(wanted) and not not_among(wanted, [*quotes_of(same), *moved])


def keeps_all(change: Change, old: Statement, clause: Clause, new: Statement, ignoring: Sequence[Quote] = ()) -> bool:
    """Whether each citation of a clause of `old` is among those of `new`, with each quote the same or longer."""
    return all(_keeps(change, old, citation, new, ignoring) for citation in clause.citations)


def gained(change: Change, old: Statement, new: Statement) -> list[Citation]:
    """The citations of `new` that `old` did not have. One that only moved to another source is no gain."""
    staying = [was for was in old.citations if any(_same_source(change, old, was, new, now) for now in new.citations)]
    moved = quotes_of(was for was in old.citations if was not in staying)

    def is_new(now: Citation) -> bool:
        if now.quotes and all(any(extends(quote.text, was.text) for was in moved) for quote in now.quotes):
            return False
        same = [was for was in old.citations if _same_source(change, old, was, new, now)]
        earlier = [quote.text for quote in quotes_of(same)]
        return not same or any(not any(extends(quote.text, text) for text in earlier) for quote in now.quotes)

    return [now for now in new.citations if now.names_a_source and is_new(now)]
