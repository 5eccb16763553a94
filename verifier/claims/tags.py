"""The tags of a page: what other pages can find it by."""

from collections.abc import Callable, Iterable, Iterator

from verifier.cache.sketches import Tag
from verifier.claims import overview
from verifier.claims.beliefs import term
from verifier.claims.citations import cited
from verifier.claims.evidence import evidence_of, reach
from verifier.claims.names import Kind
from verifier.claims.statements import claims, topic_of
from verifier.pages.page import Page
from verifier.pages.sidecar import Sidecar
from verifier.text.characters import name_key
from verifier.wiki.links import follow, linked_from
from verifier.wiki.wiki import Wiki


def sidecar_tags(sidecar: Sidecar) -> Iterator[Tag]:
    if sidecar.faults:
        yield "sidecar", "invalid"
    for belief in sidecar.beliefs:
        yield "belief", belief.id
        yield "belief topic", term(belief.get("topic"))
        named = [belief.id, belief.successor, *(belief.values.get("contradicting_belief_ids") or ())]
        yield from (("names belief", name) for name in named if name)
        if belief.successor:
            yield "succeeded by", belief.successor
        if belief.get("subject"):
            yield "subject", term(belief.get("subject"))


def all_linked(wiki: Wiki, page: Page) -> set[str]:
    """The other pages that it links to, even where some reader would not see the link."""
    linked = {path for link in page.all_links for path in follow(wiki, page, link).paths}
    return set(filter(wiki.is_page, linked - {page.path}))


def _disputes(_: Wiki, page: Page) -> list[str]:
    return [""] if page.disputes else []


def _dispute_addresses(_: Wiki, page: Page) -> Iterator[str]:
    for dispute in page.disputes:
        yield from (overview.address(page.path, fragment) for fragment in overview.usual_fragments(page, dispute))


def _listed_addresses(wiki: Wiki, _: Page) -> Iterator[str]:
    for section in (overview.CONTESTED, overview.SETTLED):
        for path, fragments in overview.linked_under(wiki, section).items():
            yield from (overview.address(path, fragment) for fragment in fragments)


def quoted_sources(wiki: Wiki, page: Page) -> Iterator[str]:
    for quote in cited(wiki, page).quotes:
        yield from reach(wiki, page, quote.references).sources
    yield from (evidence.source for evidence in evidence_of(wiki, page).values() if evidence.source)


def cited_sources(wiki: Wiki, page: Page) -> Iterator[str]:
    return (path for reference in cited(wiki, page).references for path in reference.sources)


def _cited_pages(wiki: Wiki, page: Page) -> Iterator[str]:
    found = cited(wiki, page)
    references = [*found.all_references, *(reference for quote in found.uncited for reference in quote.references)]
    return (path for reference in references if reference.kind is Kind.PAGE for path in reference.paths)


# The kinds of tag for which a page must be parsed, each with the values that a page has.
PARSED_TAGS: dict[str, Callable[[Wiki, Page], Iterable[str]]] = {
    "lists": linked_from,
    "links to": all_linked,
    "index": lambda _, page: ["unreadable"] if page.fault else [],
    "dispute": _disputes,
    "dispute at": _dispute_addresses,
    "dispute listed": _listed_addresses,
    "quote": lambda wiki, page: (name_key(quote.key) for quote in cited(wiki, page).quotes),
    "quotes from": quoted_sources,
    "cites": cited_sources,
    "cites page": _cited_pages,
    "topic": lambda wiki, page: map(topic_of, claims(wiki, page)),
}
