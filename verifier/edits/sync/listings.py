"""Entries in the index and the overview."""

import posixpath

from verifier.claims import overview
from verifier.claims.disputes import Dispute, dispute_of
from verifier.claims.overview import home_of
from verifier.claims.statements import claims, statements
from verifier.claims.versions import is_withdrawal
from verifier.edits.draft import Draft
from verifier.edits.writing import add_item, link, remove_lines, section
from verifier.pages.disputes import DisputeBlock
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Heading, Page
from verifier.pages.wording import wording_of
from verifier.text.escaping import literal
from verifier.text.words import words
from verifier.wiki.layout import is_under
from verifier.wiki.links import follow, linked_from
from verifier.wiki.wiki import Wiki

_SUMMARY_WIDTH = 140


def home(draft: Draft, name: str) -> str:
    """The path of the wiki's index, overview or log, which is started if there is none."""
    path = home_of(draft.wiki, name)
    if not draft.exists(path):
        draft.rewrite(path, f"# {name.title()}\n")
    return path


def _own_text(page: Page, heading: Heading) -> tuple[int, int]:
    """A section without its subsections."""
    return heading.start, min([heading.end, *(other.start for other in page.headings if other.start > heading.start)])


def add_to_overview(draft: Draft, title: str, item: str, first: bool = False) -> None:
    path = home(draft, "overview")
    heading = section(draft, path, title)
    add_item(draft, path, _own_text(draft.page(path), heading), item, first)


def announce(draft: Draft, path: str, what: str = "") -> None:
    page, overview_path = draft.wiki.page(path), home(draft, "overview")
    item = f"{draft.today}: {link(overview_path, page)}{f', {what}' if what else ''}."
    if any(words(entry.text) == wording_of(item).words for _, entry in overview.entries(draft.wiki, overview.RECENT)):
        item = item.replace(draft.today, draft.timestamp, 1)  # again on one day
    add_to_overview(draft, overview.RECENT, item, first=True)


def list_dispute(draft: Draft, dispute: Dispute) -> None:
    said = [dispute.sides[0].claims, *(side.opening for _, side in dispute.updates[-1:])]
    sides = " Then: ".join(literal(found[0].text, _SUMMARY_WIDTH) for found in said if found)
    add_to_overview(
        draft, overview.CONTESTED, f"{link(home(draft, 'overview'), dispute.page, dispute.heading)}: {sides}"
    )


def dispute_entries(wiki: Wiki, title: str, path: str, blocks: list[DisputeBlock]) -> list[tuple[Page, Entry]]:
    return [
        (listing, entry)
        for listing, entry in overview.entries(wiki, title)
        if any(page.path == path and found in blocks for page, found in overview.disputes_of(wiki, listing, entry))
    ]


def move_entries(draft: Draft, found: list[tuple[Page, Entry]], title: str, note: str) -> None:
    """Move entries to another section of the overview, with a note at the end of each."""
    for listing in {listing for listing, _ in found}:
        remove_lines(draft, listing, *((entry.start, entry.end) for page, entry in found if page is listing))
    for listing, entry in found:
        text = listing.text[entry.start : entry.end]
        cells = ": ".join(filter(None, map(str.strip, text.strip("|").split(" | ")))) if text.startswith("|") else text
        heading = section(draft, listing.path, title)
        add_item(draft, listing.path, _own_text(draft.page(listing.path), heading), f"{cells.rstrip()} {note}")


def summary_of(wiki: Wiki, page: Page) -> str:
    """What the index says of a page: its own summary, or else its first claim as it stands today."""
    own = page.frontmatter.text("summary") or page.frontmatter.text("description")
    if own:
        return literal(own, _SUMMARY_WIDTH)
    for claim in claims(wiki, page)[:1]:
        dispute = dispute_of(wiki, claim)
        if dispute and any(map(is_withdrawal, dispute.sides[-1].opening)):
            return literal(dispute.sides[-2].claimed, _SUMMARY_WIDTH - 12) + " (withdrawn)"
        if dispute and dispute.updates and (latest := dispute.sides[-1].opening):
            return literal(latest[0].text, _SUMMARY_WIDTH - 12) + " (disputed)"
        return literal(claim.text, _SUMMARY_WIDTH - 12)
    said = (statement.text for statement in statements(wiki, page) if statement.block.kind not in ("heading", "code"))
    return literal(next(said, ""), _SUMMARY_WIDTH)


def index_entries(wiki: Wiki, path: str) -> list[tuple[Page, Entry]]:
    """The entries of any index that are about this page alone."""
    found = []
    for index in wiki.structural("index"):
        for entry in entries_under(index, Heading(0, len(index.text), 0, "", "")):
            if {follow(wiki, index, link).path for link in entry.links} == {path}:
                found.append((index, entry))
    return found


def unindex(draft: Draft, path: str) -> None:
    found = index_entries(draft.wiki, path)
    for index in {index for index, _ in found}:
        remove_lines(draft, index, *((entry.start, entry.end) for page, entry in found if page is index))


def index_page(draft: Draft, path: str) -> None:
    """Add a page to the nearest index, or bring its summary up to date if that was taken from the page."""
    wiki, page = draft.wiki, draft.wiki.page(path)
    summary = summary_of(wiki, page)
    if any(index.fault or path in linked_from(wiki, index) for index in wiki.structural("index", "map")):
        was = summary_of(draft.start, draft.start.page(path)) if draft.start.is_page(path) else summary
        for index, entry in index_entries(wiki, path)[:1] if was and was != summary else ():
            if index.text[entry.start : entry.end].endswith(f": {was}"):
                draft.splice(index.path, (entry.end - len(was), entry.end, summary))
        return
    above = (index.path for index in wiki.structural("index") if is_under(path, posixpath.dirname(index.path)))
    target = max(above, key=len, default=None) or home(draft, "index")
    add_item(draft, target, (0, len(draft.text(target))), link(target, page) + (f": {summary}" if summary else ""))
