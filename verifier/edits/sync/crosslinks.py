"""Links between pages that bear on each other."""

from collections.abc import Collection

from verifier.claims.disputes import disputes
from verifier.claims.lookup import pages_with
from verifier.edits.draft import Draft
from verifier.edits.sync import listings
from verifier.edits.writing import insert_block, link, margin_at
from verifier.pages.page import Page
from verifier.rules.disputes.conflicts import concerned_pages
from verifier.wiki.links import linked_from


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


def see_also(draft: Draft, path: str, other: str, offset: int | None = None, label: str = "") -> None:
    """Link a page to another, unless it does already."""
    page = draft.page(path)
    if other != path and other not in linked_from(draft.wiki, page):
        end = _after(page, offset)
        is_in_footnote = any(block.end == end and block.note is not None for block in page.blocks)
        margin = margin_at(page, end - 1) if is_in_footnote else ""
        insert_block(draft, path, end, f"See also: {link(path, draft.wiki.page(other), label=label)}.", margin)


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
