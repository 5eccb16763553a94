"""The tags of a page: what other pages can find it by."""

from collections.abc import Iterator

from verifier.claims import overview
from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.citations import cited
from verifier.claims.evidence import evidence_of, reach
from verifier.claims.statements import claims, topic_of
from verifier.pages.page import Page, stem
from verifier.text.characters import name_key
from verifier.wiki.links import linked_from
from verifier.wiki.reads import Key
from verifier.wiki.wiki import Wiki


def _of_index(wiki: Wiki, page: Page) -> Iterator[Key]:
    if not page.is_content and page.path in wiki.structural_paths("index", "map"):
        yield from (("lists", path) for path in linked_from(wiki, page))
        if page.fault:
            yield "index", "unreadable"


def _of_disputes(wiki: Wiki, page: Page) -> Iterator[Key]:
    for dispute in page.disputes:
        yield "dispute", ""
        for fragment in overview.usual_fragments(page, dispute):
            yield "dispute at", overview.address(page.path, fragment)
    if stem(page.path).lower() == "overview":
        for section in (overview.CONTESTED, overview.SETTLED):
            for path, fragments in overview.linked_under(wiki, section).items():
                yield from (("dispute listed", overview.address(path, fragment)) for fragment in fragments)


def _of_sidecar(wiki: Wiki, page: Page) -> Iterator[Key]:
    sidecar = wiki.sidecar_of(page)
    if sidecar and sidecar.faults:
        yield "sidecar", "invalid"
    for belief in beliefs_of(wiki, page):
        yield "belief", belief.id
        yield "belief topic", term(belief.get("topic"))
        if belief.successor:
            yield "succeeded by", belief.successor
        if belief.get("subject"):
            yield "subject", term(belief.get("subject"))


def _of_claims(wiki: Wiki, page: Page) -> Iterator[Key]:
    found = cited(wiki, page)
    for quote in found.quotes:
        yield "quote", name_key(quote.key)
        yield from (("quotes from", path) for path in reach(wiki, page, quote.references).sources)
    yield from (("quotes from", evidence.source) for evidence in evidence_of(wiki, page).values() if evidence.source)
    yield from (("cites", path) for reference in found.references for path in reference.sources)
    yield from (("topic", topic_of(claim)) for claim in claims(wiki, page))


def tags_of(wiki: Wiki, page: Page) -> Iterator[Key]:
    yield from _of_index(wiki, page)
    if not wiki.is_page(page.path):
        return
    if record := page.frontmatter.text("id"):
        yield "record", record
    if page.fault:
        yield "page", "unreadable"
    yield from _of_disputes(wiki, page)
    yield from _of_sidecar(wiki, page)
    yield from _of_claims(wiki, page)
