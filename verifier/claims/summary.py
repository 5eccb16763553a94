"""A few facts about every page, for the questions that concern the whole wiki."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from verifier.claims.beliefs import beliefs_of
from verifier.claims.checking import Counts, count_page
from verifier.claims.tags import all_linked, cited_sources, quoted_sources
from verifier.pages.page import Page
from verifier.text.dates import day_of
from verifier.wiki.results import of_every_page
from verifier.wiki.wiki import Wiki

_DATE_KEYS = ("updated", "updated_at", "last_updated", "modified", "created", "created_at", "date")


class Outline(NamedTuple):
    title: str
    is_current: bool
    date: str  # the latest that the page or its sidecar gives for itself, if any
    links: tuple[str, ...]  # the other pages that it links to
    is_content: bool
    stale_after: str  # as its frontmatter has it


def _dates(wiki: Wiki, page: Page) -> Iterator[str]:
    yield from map(page.frontmatter.text, _DATE_KEYS)
    yield from (marker.written_date for marker in page.markers)
    yield from (belief.get("asserted_at") for belief in beliefs_of(wiki, page))


def _outline(wiki: Wiki, path: str) -> tuple[Any, ...]:
    page = wiki.page(path)
    date = max(map(day_of, set(_dates(wiki, page))), default="")
    links = tuple(sorted(all_linked(wiki, page)))
    return page.title, page.is_current, date, links, page.is_content, page.frontmatter.text("stale_after")


def outlines(wiki: Wiki) -> dict[str, Outline]:
    """Of every page, in order."""
    return {path: Outline._make(value) for path, value in of_every_page(wiki, "outline", _outline).items()}


def _counts_and_sources(wiki: Wiki, path: str) -> tuple[tuple[int, ...], set[str]]:
    page = wiki.page(path)
    return tuple(count_page(wiki, page)), {*cited_sources(wiki, page), *quoted_sources(wiki, page)}


def counts_by_page(wiki: Wiki) -> dict[str, Counts]:
    return {path: Counts(*value[0]) for path, value in of_every_page(wiki, "counts", _counts_and_sources).items()}


def used_sources(wiki: Wiki) -> set[str]:
    """Those that some page cites or quotes."""
    return {path for _, used in of_every_page(wiki, "counts", _counts_and_sources).values() for path in used}
