"""A page's tags, outline and counts, for the questions that concern the whole wiki."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from verifier.claims.citations import cited
from verifier.claims.evidence import checks, reach
from verifier.claims.statements import Claim, claims
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.text.characters import name_key
from verifier.text.dates import read_time
from verifier.text.verbatim import quote_key
from verifier.text.words import words
from verifier.wiki.links import follow, linked_from
from verifier.wiki.reads import Key
from verifier.wiki.summaries import Counts, Outline, Summary
from verifier.wiki.wiki import Wiki

_DATE_KEYS = ("updated", "updated_at", "last_updated", "modified", "created", "created_at", "date")


def beliefs_of(wiki: Wiki, page: Page) -> tuple[Belief, ...]:
    sidecar = wiki.sidecar_of(page)
    return sidecar.beliefs if sidecar else ()


def term(text: str) -> str:
    """A subject or predicate, however it is spelt: `is_at` is `Is at`."""
    return " ".join(words(text))


def topic_of(claim: Claim) -> str:
    """What a claim says once its facts are taken out."""
    return " ".join(claim.facts.topic)


def day_of(written: str) -> str:
    """As YYYY-MM-DD, or empty if it is no date."""
    with suppress(ValueError):
        return read_time(written).date().isoformat() if written else ""
    return ""


def _dates(wiki: Wiki, page: Page) -> Iterator[str]:
    yield from map(page.frontmatter.text, _DATE_KEYS)
    yield from (marker.written_date for marker in page.markers)
    yield from (belief.get("asserted_at") for belief in beliefs_of(wiki, page))


def _tags(wiki: Wiki, page: Page) -> Iterator[Key]:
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


def _outline(wiki: Wiki, page: Page) -> Outline:
    linked = {path for link in page.all_links for path in follow(wiki, page, link).paths}
    return Outline(
        page.title,
        page.is_current,
        max(map(day_of, set(_dates(wiki, page))), default=""),
        tuple(sorted(path for path in linked if path != page.path and wiki.is_page(path))),
        len(page.disputes),
    )


def _counts(wiki: Wiki, page: Page) -> Counts:
    statuses = Counter(check.status for check in checks(wiki, page).values())
    labels = {c.label for c in cited(wiki, page).citations if c.label and c.names_a_source and page.is_content}
    believed = labels.intersection(label for belief in beliefs_of(wiki, page) for label in belief.footnotes)
    return Counts(
        quotes_verified=statuses["verified"],
        quotes_failed=statuses["failed"],
        quotes_unchecked=statuses["unchecked"],
        footnotes=len(labels),
        footnotes_believed=len(believed),
    )


def summary_of(wiki: Wiki, page: Page) -> Summary:
    tags = set(_tags(wiki, page))
    if not wiki.is_page(page.path):
        return Summary(tags)
    return Summary(tags, _outline(wiki, page), _counts(wiki, page))
