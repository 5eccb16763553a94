"""Give more of a source's path in the old citations, when a new source has the same name."""

from collections.abc import Callable, Iterator
from urllib.parse import unquote

from verifier.claims.citations import cited
from verifier.claims.evidence import evidence_of
from verifier.claims.lookup import paths_with
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.edits.draft import Draft, Splice
from verifier.edits.relinking import after_moves
from verifier.pages.page import Page
from verifier.text.characters import name_key
from verifier.text.spans import Span
from verifier.wiki.wiki import Wiki


def _names_on(wiki: Wiki, page: Page) -> set[str]:
    linked = {unquote(link.target.partition("#")[0]).strip() for link in page.all_links}
    return linked | {reference.name for reference in cited(wiki, page).all_references}


def _earlier_names(change: Change, page: Page) -> set[str]:
    """The names that a page had before, and those that it may have taken from another with a claim."""
    earlier = [old for old, _ in change.edited] if change.differs(page.path) else [page]
    return {name for old in earlier for name in _names_on(change.base, old)}


def _meant_for_newcomers(change: Change, before: Wiki, page: Page) -> list[Span]:
    """The citations with a new quote that the old source does not have."""
    found, evidence = cited(before, page), evidence_of(before, page)
    failing = {quote for quote in found.quotes if evidence[quote].status != "verified"}
    new = {quote for quote in failing if not paths_with(change.base, "quote", name_key(quote.key))}
    citations = [*found.citations, *(citation for _, citation in found.definitions)]
    return [(citation.start, citation.end) for citation in citations if new.intersection(citation.quotes)]


def _qualified(change: Change, before: Wiki, page: Page) -> Iterator[Splice]:
    """`before` is the head without the newcomers, where each old name still means what it meant."""
    names, spared = _earlier_names(change, page), _meant_for_newcomers(change, before, page)
    for start, end, name in after_moves(before, change.head, page, {}):
        written = " ".join(unquote(page.text[start:end]).replace("\\", "").split())
        if written in names and not any(first <= start < last for first, last in spared):
            yield start, end, name


def qualify_citations(draft: Draft, base: Wiki, is_covered: Callable[[str], bool] = lambda _: True) -> None:
    """A log is left alone: its entries never change."""
    head = draft.wiki
    change = Change(base, head)
    stayed = base.layout.sources.keys() & head.layout.sources.keys()
    namesakes = {new: stayed.intersection(head.files.like(new)) for new in diff_of(change).sources.added}
    newcomers = [new for new, old in namesakes.items() if old]
    if not newcomers:
        return
    before = head.at(head.snapshot.overlaid(dict.fromkeys(newcomers), {}))
    for path in filter(is_covered, head.layout.pages):
        page = head.page(path)
        if path not in head.logs and (splices := list(_qualified(change, before, page))):
            draft.replace(path, *splices)
