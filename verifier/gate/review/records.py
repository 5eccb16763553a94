"""The records that a change supersedes, and the anchors that leave the current wiki with them."""

from collections.abc import Iterator

from verifier.claims.citations import cited
from verifier.claims.records import record_id, successors_of
from verifier.diff.anchors import not_among
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Place, Supersession


def supersessions(sources: Sources) -> Iterator[Supersession]:
    change, head = sources.change, sources.change.head
    for page in (page for page in change.written if not page.is_current):
        earlier = change.earlier(page.path)
        if earlier and not earlier.is_current:
            continue
        later = successors_of(head, page)
        dropped = not_among(cited(head, page).quotes, (quote for other in later for quote in cited(head, other).quotes))
        yield Supersession(
            Place(page.path, page.frontmatter.line("status")),
            record_id(head, page),
            tuple(Place(other.path) for other in later),
            tuple(sources.of_quote(page, quote) for quote in dropped if not sources.withheld.has_quote(quote)),
        )
