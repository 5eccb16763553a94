"""A page's tags, outline and counts, for the questions that concern the whole wiki."""

from collections import Counter
from collections.abc import Iterator

from verifier.claims.assertions import assertions
from verifier.claims.beliefs import beliefs_of
from verifier.claims.checking import count_statements
from verifier.claims.citations import cited
from verifier.claims.evidence import evidence_of
from verifier.claims.tags import tags_of
from verifier.pages.page import Page
from verifier.text.dates import day_of
from verifier.wiki.links import follow
from verifier.wiki.summaries import Counts, Outline, Summary
from verifier.wiki.wiki import Wiki

_DATE_KEYS = ("updated", "updated_at", "last_updated", "modified", "created", "created_at", "date")


def _dates(wiki: Wiki, page: Page) -> Iterator[str]:
    yield from map(page.frontmatter.text, _DATE_KEYS)
    yield from (marker.written_date for marker in page.markers)
    yield from (belief.get("asserted_at") for belief in beliefs_of(wiki, page))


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
    statuses = Counter(check.status for check in evidence_of(wiki, page).values())
    labels = {c.label for c in cited(wiki, page).citations if c.label and c.names_a_source and page.is_content}
    believed = labels.intersection(label for belief in beliefs_of(wiki, page) for label in belief.footnotes)
    return count_statements(wiki, assertions(wiki, page))._replace(
        quotes_verified=statuses["verified"],
        quotes_failed=statuses["failed"],
        quotes_unchecked=statuses["unchecked"],
        footnotes=len(labels),
        footnotes_believed=len(believed),
    )


def summary_of(wiki: Wiki, page: Page) -> Summary:
    tags = set(tags_of(wiki, page))
    if not wiki.is_page(page.path):
        return Summary(tags)
    return Summary(tags, _outline(wiki, page), _counts(wiki, page))
