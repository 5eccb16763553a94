"""Whether the citations of a claim in the base are still there in the head."""

import posixpath
from collections.abc import Iterable

from verifier.claims.citations import Citation, Quote
from verifier.claims.evidence import checks, reach
from verifier.claims.names import Kind
from verifier.claims.statements import Claim
from verifier.diff.change import Change
from verifier.text.verbatim import extends
from verifier.wiki.wiki import Wiki


def failed_quotes(wiki: Wiki, claim: Claim) -> list[Quote]:
    """The quotes that the gate rejects: wrong, or cited to a source that is not there."""
    found = checks(wiki, claim.page)
    return [
        quote
        for quote in claim.quotes
        if found[quote].status == "failed"
        or (
            quote.form != "displayed"
            and not found[quote].compared
            and any(r.kind is Kind.MISSING for r in quote.references)
        )
    ]


def _same_source(change: Change, old: Claim, cited: Citation, new: Claim, citing: Citation) -> bool:
    """Paths do not matter, and a name that fitted nothing may become any source."""
    quoted_from = {checks(change.base, old.page)[quote].source for quote in cited.quotes} - {None}
    before = [
        path
        for path in reach(change.base, old.page, cited.references).sources
        if path in quoted_from or not quoted_from
    ]
    after = reach(change.head, new.page, citing.references).sources
    if not any(map(change.head.is_source, before)):
        return True
    if not after:  # a name that no longer fits has a finding of its own; an address is no longer a source
        return citing.names_a_source
    ids = {change.head.snapshot.id(path) for path in after}
    names = {posixpath.basename(path) for path in after}
    return any(
        path in after or change.base.snapshot.id(path) in ids or (posixpath.basename(path) in names and cited.quotes)
        for path in before
    )


def keeps(change: Change, old: Claim, cited: Citation, new: Claim, ignoring: Iterable[Quote] = ()) -> bool:
    """Whether a citation of `old` is among those in the sentence of `new`, with each quote the same or longer."""
    wanted = [quote for quote in cited.quotes if quote not in ignoring]
    if cited.quotes and not wanted:
        return True
    same = [citing for citing in new.nearby if _same_source(change, old, cited, new, citing)]
    offered = [quote.text for citing in same for quote in citing.quotes]
    return bool(same) and all(any(extends(text, quote.text) for text in offered) for quote in wanted)


def keeps_all(change: Change, old: Claim, new: Claim, ignoring: Iterable[Quote] = ()) -> bool:
    return all(keeps(change, old, citation, new, ignoring) for citation in old.citations)


def gained(change: Change, old: Claim, new: Claim) -> list[Citation]:
    """The citations in the sentence of `new` that the sentence of `old` did not have."""

    def is_new(citing: Citation) -> bool:
        same = [cited for cited in old.nearby if _same_source(change, old, cited, new, citing)]
        earlier = [quote.text for cited in same for quote in cited.quotes]
        return not same or any(not any(extends(quote.text, text) for text in earlier) for quote in citing.quotes)

    return [citing for citing in new.nearby if citing.names_a_source and is_new(citing)]
