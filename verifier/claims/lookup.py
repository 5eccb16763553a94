"""Wiki-wide questions, answered by tags that each page carries, so that a rule opens only the pages it needs."""

import posixpath
from collections.abc import Iterator

from verifier.claims.citations import cited
from verifier.claims.evidence import reach
from verifier.claims.statements import Claim, claims
from verifier.pages.inline import Link
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.text.characters import name_key
from verifier.text.verbatim import quote_key
from verifier.text.words import words
from verifier.wiki.files import nfc
from verifier.wiki.links import linked_from, wikilink_paths
from verifier.wiki.trail import Key
from verifier.wiki.wiki import Wiki, remembered


def beliefs_of(wiki: Wiki, page: Page) -> tuple[Belief, ...]:
    sidecar = wiki.sidecar_of(page)
    return sidecar.beliefs if sidecar else ()


def claims_behind(wiki: Wiki, page: Page, belief: Belief) -> list[Claim]:
    """The page's claims that rest on one of the belief's footnotes."""
    return [claim for claim in claims(wiki, page) if set(claim.labels) & set(belief.footnotes)]


def term(text: str) -> str:
    """A subject or predicate, however it is spelt: `is_at` is `Is at`."""
    return " ".join(words(text))


def topic_of(claim: Claim) -> str:
    """What a claim says once its facts are taken out."""
    return " ".join(claim.facts.topic)


def tags_of(wiki: Wiki, page: Page) -> Iterator[Key]:
    if not page.is_content and page.path in wiki.structural_paths("index", "map"):
        yield from (("lists", path) for path in linked_from(wiki, page))
        yield from [("index", "unreadable")] if page.fault else []
    if not wiki.is_page(page.path):
        return
    if record := page.frontmatter.text("id"):
        yield "record", record
    if page.fault:
        yield "page", "unreadable"
    if page.disputes:
        yield "dispute", ""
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
    for quote in cited(wiki, page).quotes:
        yield "quote", name_key(quote_key(quote.text))
        yield from (("quotes from", path) for path in reach(wiki, page, quote.references).sources)
    found = cited(wiki, page)
    for reference in (*found.declared.references, *(r for citation in found.citations for r in citation.references)):
        yield from (("cites", path) for path in reference.sources)
    for claim in claims(wiki, page):
        yield "topic", topic_of(claim)


def paths_with(wiki: Wiki, kind: str, value: str) -> list[str]:
    wiki.trail.keys.add((kind, value))
    return wiki.survey.holders((kind, value))


def pages_with(wiki: Wiki, kind: str, value: str) -> list[Page]:
    return [wiki.page(path) for path in paths_with(wiki, kind, value)]


def beliefs_with_id(wiki: Wiki, belief_id: str) -> list[tuple[Page, Belief]]:
    sidecars = ((page, wiki.sidecar_of(page)) for page in pages_with(wiki, "belief", belief_id))
    return [(page, belief) for page, sidecar in sidecars if sidecar for belief in sidecar.by_id.get(belief_id, ())]


def successors_in_turn(wiki: Wiki, belief: Belief) -> list[Belief]:
    """In a cycle, the list ends with the first one to come round."""
    chain: dict[Belief, None] = {}
    while belief.successor and (found := beliefs_with_id(wiki, belief.successor)) and found[0][1] not in chain:
        chain[belief := found[0][1]] = None
    return list(chain)


@remembered
def _by_subject(wiki: Wiki, page: Page) -> dict[str, list[Belief]]:
    found: dict[str, list[Belief]] = {}
    for belief in (belief for belief in beliefs_of(wiki, page) if belief.is_current):
        found.setdefault(term(belief.get("subject")), []).append(belief)
    return found


def beliefs_about(wiki: Wiki, subject: str) -> list[tuple[Page, Belief]]:
    """The current beliefs on current pages that have this subject."""
    pages = (page for page in pages_with(wiki, "subject", term(subject)) if page.is_current)
    return [(page, belief) for page in pages for belief in _by_subject(wiki, page).get(term(subject), ())]


def may_be_in_invalid_sidecar(wiki: Wiki, belief_id: str) -> bool:
    sidecars = (wiki.sidecar_of(page) for page in pages_with(wiki, "sidecar", "invalid"))
    return any(sidecar and sidecar.mentions(belief_id) for sidecar in sidecars)


def unreadable_pages(wiki: Wiki) -> list[str]:
    """Those with a sidecar that cannot be read, too."""
    return sorted({*paths_with(wiki, "page", "unreadable"), *paths_with(wiki, "sidecar", "invalid")})


def record_id(wiki: Wiki, page: Page) -> str:
    return page.frontmatter.text("id") or wiki.from_root(page.path)


def records_named(wiki: Wiki, name: str, folder: str = "") -> list[Page]:
    """The pages that an id, a path or a wikilink names."""
    name = nfc(name.removeprefix("[[").removesuffix("]]").partition("|")[0].strip())
    paths = (path for path in wikilink_paths(wiki, folder, name) if wiki.is_page(path))
    return pages_with(wiki, "record", name) or [wiki.page(path) for path in paths]


def is_record_pointer(wiki: Wiki, page: Page, link: Link) -> bool:
    """Frontmatter may name a record by its id, in the brackets of a wikilink."""
    if link.start >= page.frontmatter.end:
        return False
    pointers = (page.frontmatter.text("superseded_by"), *page.frontmatter.supersedes)
    return page.text[link.start : link.end] in pointers or bool(paths_with(wiki, "record", link.target))


def successors_of(wiki: Wiki, page: Page) -> list[Page]:
    name = page.frontmatter.text("superseded_by")
    return records_named(wiki, name, posixpath.dirname(page.path)) if name else []
