"""Links between pages that bear on each other."""

import re
from collections.abc import Collection
from itertools import dropwhile, takewhile

from verifier.claims.disputes import disputes
from verifier.claims.lookup import pages_with
from verifier.edits.draft import Draft
from verifier.edits.sync import listings
from verifier.edits.writing import add_item, insert_block, link, margin_at
from verifier.pages.blocks import Block
from verifier.pages.page import Page
from verifier.rules.disputes.conflicts import concerned_pages
from verifier.text.patterns import regex
from verifier.text.spans import Span, starting_in
from verifier.text.words import words
from verifier.wiki.links import follow, linked_from
from verifier.wiki.wiki import Wiki

_NAMES = "see also|related|voir aussi|siehe auch|véase también|см\\. также|связанные|связи|相关|相關|参见|関連|관련"
_SEE_ALSO = regex(rf"[\W\d]*+(?:{_NAMES})", re.IGNORECASE)
_LEAD_IN = regex(rf"[*_]*+(?:{_NAMES})[\w ]{{0,20}}[*_:：]*", re.IGNORECASE)
_BULLET = regex(r"\s*+[-*+]")


def _end_of_text(page: Page, offset: int | None) -> int:
    """Of the section at `offset`, without its subsections, or else of the page. A log is no part of it."""
    heading = page.heading_at(offset) if offset is not None else None
    limit = listings.own_text(page, heading)[1] if heading else len(page.text)
    logs = page.headings_named("log")
    blocks = (block for block in page.blocks if block.start < limit and not any(log.holds(block.start) for log in logs))
    return max((block.end for block in blocks), default=page.frontmatter.end)


def _after(page: Page, offset: int | None) -> int:
    """Where a line about the text at `offset` can go: after its section's text, outside disputes and owned sections."""
    end = _end_of_text(page, offset)
    around = [dispute.end for dispute in page.disputes if dispute.holds(end - 1)]
    for section in page.sections:
        if section.start < end <= section.inside[1]:
            around.append(page.text.index("-->", section.inside[1]) + 3)
    return max([end, *around])


def _opens_with_a_page(wiki: Wiki, page: Page, block: Block) -> bool:
    for first in starting_in(page.links, block.start, block.end)[:1]:
        if not words(page.text[block.start : first.start]):
            return any(map(wiki.is_page, follow(wiki, page, first).paths))
    return False


def _list_of_pages(wiki: Wiki, page: Page, start: int, end: int) -> Span | None:
    """From a heading or a lead-in to the end of its first list, if that has bullets and entries that open with pages.

    A template may have left no list yet. Disputes, owned sections and lists that a comment closes take no new entry.
    """
    kept = [*((one.start, one.end) for one in page.disputes), *((one.start, one.inside[1]) for one in page.sections)]
    if any(first < end and start < last for first, last in kept):
        return None
    blocks = starting_in(page.blocks, start, end)[1:]
    if not blocks:
        return start, end
    rest = list(dropwhile(lambda block: block.item is None, blocks))
    items = list(takewhile(lambda block: block.item is not None, rest))
    if not any(_opens_with_a_page(wiki, page, item) for item in items if item.quote is None):
        return None
    is_generated = any(block.kind == "html" for block in rest[len(items) :][:1])
    return (start, items[-1].end) if _BULLET.match(page.text, items[-1].item or 0) and not is_generated else None


def _before_footnotes(page: Page, start: int, end: int) -> Span:
    return start, min((note.start for note in starting_in(page.notes, start, end)), default=end)


def _own_list(wiki: Wiki, page: Page, other: str) -> Span | None:
    """Where the page lists related pages, under a heading or a line such as "See also". It may have several lists."""
    named = (heading for heading in page.headings if heading.level > 1 and _SEE_ALSO.match(heading.text))
    sections = {heading: _before_footnotes(page, *listings.own_text(page, heading)) for heading in named}
    lists = {heading: found for heading, span in sections.items() if (found := _list_of_pages(wiki, page, *span))}
    if lists:
        return lists[listings.section_for(wiki, page, lists, other) or next(iter(lists))]
    for at, block in enumerate(page.blocks):
        if block.kind == "paragraph" and block.item is None and _LEAD_IN.fullmatch(block.text):
            items = list(takewhile(lambda below: below.item is not None, page.blocks[at + 1 :]))
            if items and (found := _list_of_pages(wiki, page, block.start, items[-1].end)):
                return found
    return None


def see_also(draft: Draft, path: str, other: str, offset: int | None = None, label: str = "") -> None:
    """Link a page to another, unless it does already. A link about the text at `offset` stays near that."""
    wiki, page = draft.wiki, draft.page(path)
    if other == path or other in linked_from(wiki, page):
        return
    written = link(wiki, path, wiki.page(other), label=label)
    if offset is None and (span := _own_list(wiki, page, other)):
        add_item(draft, path, span, written)
        return
    end = _after(page, offset)
    is_in_footnote = any(block.end == end and block.note is not None for block in page.blocks)
    insert_block(draft, path, end, f"See also: {written}.", margin_at(page, end - 1) if is_in_footnote else "")


def link_disputes(draft: Draft, paths: Collection[str]) -> None:
    """Link both ways between each dispute and the pages that it concerns, where one end is among `paths`."""
    wiki = draft.wiki
    pairs = [
        ((page.path, dispute.start), (other.path, start))
        for page in pages_with(wiki, "dispute", "")
        if page.is_current
        for dispute in disputes(wiki, page)
        for other, (start, _) in concerned_pages(wiki, dispute).items()
        if page.path in paths or other.path in paths
    ]
    wanted = {(here, there): offset for pair in pairs for (here, offset), (there, _) in (pair, pair[::-1])}
    # From the bottom of each page up, so that the offsets hold.
    for (here, there), offset in sorted(wanted.items(), key=lambda item: -item[1]):
        see_also(draft, here, there, offset)
