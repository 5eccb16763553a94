"""The pages that a change removes or supersedes, and the anchors that leave the current wiki with them."""

from collections import Counter
from collections.abc import Iterator

from verifier.claims.citations import cited
from verifier.claims.records import record_id, successors_of
from verifier.diff.anchors import not_among
from verifier.diff.change import Change
from verifier.gate.edited import REMOVED, edits_of, removed_pages
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Place, RemovedPage, ShownQuote, Superseded, Supersession
from verifier.pages.page import Page
from verifier.text.dates import day_of
from verifier.wiki.wiki import Wiki, remembered


def removals(change: Change) -> Iterator[RemovedPage]:
    gone = Counter(edit.olds[0].page.path for edit in edits_of(change) if edit.change == REMOVED and not edit.is_aside)
    return (RemovedPage(Place(path, in_base=True), gone[path]) for path in removed_pages(change))


@remembered
def superseded(wiki: Wiki, page: Page) -> Superseded | None:
    if page.is_current:
        return None
    successors = tuple(Place(other.path) for other in successors_of(wiki, page))
    return Superseded(day_of(page.frontmatter.text("superseded_at")), successors)


def _dropped(sources: Sources, page: Page) -> tuple[ShownQuote, ...]:
    head = sources.change.head
    kept = (quote for other in successors_of(head, page) for quote in cited(head, other).quotes)
    dropped = not_among(cited(head, page).quotes, kept)
    return tuple(sources.of_quote(page, quote) for quote in dropped if not sources.withheld.has_quote(quote))


def supersessions(sources: Sources, is_audit: bool) -> Iterator[Supersession]:
    """An audit has those from before the change too."""
    change, head = sources.change, sources.change.head
    pages = head.pages() if is_audit else change.written
    for page in pages:
        if not (state := superseded(head, page)):
            continue
        earlier = change.earlier(page.path)
        is_new = earlier is None or earlier.is_current
        if is_new or is_audit:
            place = Place(page.path, page.frontmatter.line("status"))
            yield Supersession(place, record_id(head, page), state, is_new, _dropped(sources, page) if is_new else ())
