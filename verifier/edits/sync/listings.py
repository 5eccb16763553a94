"""Entries in the index and the overview."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection

from verifier.claims import overview
from verifier.claims.disputes import (
    SETTLED,
    SETTLEMENT,
    SUMMARY_WIDTH,
    Dispute,
    Settlement,
    dispute_at,
    dispute_of,
    disputes,
    entries_of,
    is_history,
    linked_by,
    named_by,
    settlement_of,
    standing_of,
    standing_side,
    state_of,
    summary_of_side,
)
from verifier.claims.lookup import listing_paths
from verifier.claims.overview import home_of
from verifier.claims.statements import claims, statements
from verifier.claims.versions import is_withdrawal
from verifier.edits.draft import Draft, Splice
from verifier.edits.relinking import redirect
from verifier.edits.writing import add_item, as_text, link, remove_blocks, section
from verifier.errors import CannotCheck
from verifier.pages.entries import Entry, entries_under
from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page
from verifier.pages.wording import wording_of
from verifier.text.escaping import literal
from verifier.text.grouping import grouped
from verifier.text.words import words
from verifier.wiki.layout import is_under
from verifier.wiki.links import follow, linked_from
from verifier.wiki.wiki import Wiki

_THEN = " Then: "


def home(draft: Draft, name: str) -> str:
    """The path of the wiki's index, overview or log, which is started if there is none."""
    path = home_of(draft.wiki, name)
    if not draft.exists(path):
        draft.rewrite(path, f"# {name.title()}\n")
    return path


def own_text(page: Page, heading: Heading) -> tuple[int, int]:
    """A section without its subsections."""
    return heading.start, min([heading.end, *(other.start for other in page.headings if other.start > heading.start)])


def add_to_overview(draft: Draft, title: str, item: str, first: bool = False) -> None:
    path = home(draft, "overview")
    heading = section(draft, path, title)
    add_item(draft, path, own_text(draft.page(path), heading), item, first)


def announce(draft: Draft, path: str, what: str = "") -> None:
    page, overview_path = draft.wiki.page(path), home(draft, "overview")
    item = f"{draft.today}: {link(draft.wiki, overview_path, page)}{f', {what}' if what else ''}."
    if any(words(entry.text) == wording_of(item).words for _, entry in overview.entries(draft.wiki, overview.RECENT)):
        item = item.replace(draft.today, draft.timestamp, 1)  # again on one day
    add_to_overview(draft, overview.RECENT, item, first=True)


def as_it_stands(draft: Draft, dispute: Dispute) -> Dispute:
    """The same dispute in the wiki as edited so far, where its page has not changed."""
    found = dispute_at(draft.wiki, draft.wiki.page(dispute.page.path), dispute.start)
    assert found
    return found


def _sides(dispute: Dispute) -> str:
    """The old claim, by which the entry is known, and the latest side."""
    said = (summary_of_side(side) for side in dict.fromkeys([dispute.sides[0], dispute.sides[-1]]))
    return _THEN.join(literal(text) for text in said if text)


def list_dispute(draft: Draft, dispute: Dispute) -> None:
    path = home(draft, "overview")
    target = link(draft.wiki, path, dispute.page, dispute.heading)
    add_to_overview(draft, overview.CONTESTED, f"{target}: {_sides(dispute)}")


def own_entries(wiki: Wiki, dispute: Dispute) -> list[tuple[Page, Entry]]:
    return [found for listed in entries_of(wiki, dispute).values() for found in listed]


def has_only_neighbours_entries(wiki: Wiki, dispute: Dispute) -> bool:
    neighbours = (other for other in disputes(wiki, dispute.page) if other.heading is dispute.heading)
    return not own_entries(wiki, dispute) and any(own_entries(wiki, other) for other in neighbours)


def is_named(wiki: Wiki, dispute: Dispute) -> bool:
    return any(named_by(listing, entry, [dispute]) for listing, entry in own_entries(wiki, dispute))


def others_under(wiki: Wiki, listing: Page, entry: Entry, dispute: Dispute) -> list[Dispute]:
    """The other disputes that have this entry for theirs."""
    linked = (other for other in linked_by(wiki, listing, entry) if other.address != dispute.address)
    return [other for other in linked if (listing, entry) in own_entries(wiki, other)]


def claim_entries(draft: Draft, dispute: Dispute) -> list[tuple[Page, Entry]]:
    """The entries that are about this dispute alone. One that has none, or shares them, gets its own."""
    wiki = draft.wiki
    entries = own_entries(wiki, dispute)
    if entries and not any(others_under(wiki, *found, dispute) for found in entries):
        return entries
    if not dispute.can_be_linked:
        raise CannotCheck(
            f"the overview cannot link to the dispute at {dispute.page.path}:{dispute.line}: put a heading above it"
        )
    settlement = settlement_of(wiki, dispute)
    list_dispute(draft, dispute)
    if settlement:
        keep_settled(draft, as_it_stands(draft, dispute), settlement)
    return own_entries(draft.wiki, as_it_stands(draft, dispute))


def settlement_note(dispute: Dispute, settlement: Settlement) -> str:
    """A reason that reads like the note itself decides nothing."""
    reason = SETTLEMENT.sub(lambda found: found[0].lower(), settlement.reason)
    chosen = "" if settlement.side == len(dispute.sides) else f" for side {settlement.side}"
    return f"Settled {settlement.day}{chosen}: {reason}" if settlement.day else ""


def keep_settled(draft: Draft, dispute: Dispute, settlement: Settlement) -> None:
    """Give a dispute's new entry the settlement that its old one had."""
    note = settlement_note(dispute, settlement._replace(reason=as_text(settlement.reason)))
    move_entries(draft, own_entries(draft.wiki, dispute), overview.SETTLED, note)


def reopen(draft: Draft, dispute: Dispute, day: str) -> None:
    if state_of(draft.wiki, dispute) == SETTLED:
        move_entries(draft, claim_entries(draft, dispute), overview.CONTESTED, f"Reopened {day}.")


def without_sides(rest: str, *versions: Dispute) -> str:
    """What follows an entry's link, without what `list_dispute` wrote there."""
    said = [literal(summary_of_side(side)) for dispute in versions for side in dispute.sides]
    rest = rest.lstrip(":—–- \n")
    for prefix in ("", _THEN.lstrip()):
        wrapped = (r"\s+".join(map(re.escape, (prefix + text).split())) for text in said if text)
        ends = [found.end() for pattern in wrapped if (found := re.match(pattern, rest))]
        rest = rest[max(ends, default=0) :].lstrip()
    return rest


def own_link(wiki: Wiki, listing: Page, entry: Entry, *paths: str) -> Link:
    """The link of an entry that leads to its dispute, which is or was on one of these pages."""
    leading = (link for link in entry.links if follow(wiki, listing, link).path in (*paths, None))
    return next(leading, entry.links[0])


def _renewed(draft: Draft, wiki: Wiki, listing: Page, entry: Entry, was: Dispute, now: Dispute) -> list[Splice]:
    own = own_link(wiki, listing, entry, was.page.path, now.page.path)
    rest = without_sides(listing.text[own.end : entry.end], was, now)
    draft.take_out(listing.path, (own.start, entry.end - len(rest)))
    if rest and not rest.startswith(("|", "Settled ", "Reopened ", "— ")):
        rest = f"— {rest}"
    splices = [(own.end, entry.end, f": {_sides(now)} {rest}".rstrip())]
    # After a fold, the label goes on naming the section that the dispute is about.
    is_folding = is_history(was.heading) or is_history(now.heading)
    renamed = ("", "") if is_folding else (was.title, now.title)
    if (was.page.path, was.slug) != (now.page.path, now.slug) or now.address not in [
        d.address for d in linked_by(wiki, listing, entry)
    ]:
        redirected = list(redirect(wiki, listing, own, now.page.path, now.heading, renamed))
        draft.take_out(listing.path, *(splice[:2] for splice in redirected))
        splices += redirected
    return splices


def renew_entries(draft: Draft, found: list[tuple[Page, Entry]], was: Dispute, now: Dispute) -> None:
    """Make a dispute's entries lead to where it is, and give its latest side. A person's own words stay."""
    wiki = draft.wiki
    for listing, entries in grouped(found).items():
        splices = [splice for entry in entries for splice in _renewed(draft, wiki, listing, entry, was, now)]
        draft.splice(listing.path, *splices)


def _cut_entries(draft: Draft, found: list[tuple[Page, Entry]]) -> None:
    for listing, entries in grouped(found).items():
        remove_blocks(draft, listing, *((entry.start, entry.end) for entry in entries))


def remove_entries(draft: Draft, found: list[tuple[Page, Entry]]) -> None:
    for listing, entry in found:
        draft.take_out(listing.path, (entry.start, entry.end))
    _cut_entries(draft, found)


def _with_note(entry: str, note: str) -> str:
    """An earlier settlement's reason may have no full stop."""
    stop = "." if note and SETTLEMENT.search(entry) and entry[-1].isalnum() else ""
    return f"{entry}{stop} {note}".rstrip()


def move_entries(draft: Draft, found: list[tuple[Page, Entry]], title: str, note: str) -> None:
    """Move entries to another section of the overview, with a note at the end of each."""
    for listing, entry in found:  # a row becomes an item
        bars = re.compile(r"\|").finditer(listing.text, entry.start, entry.end)
        draft.take_out(listing.path, *(bar.span() for bar in bars if listing.text[entry.start] == "|"))
    _cut_entries(draft, found)
    for listing, entry in found:
        text = listing.text[entry.start : entry.end]
        cells = ": ".join(filter(None, map(str.strip, text.strip("|").split(" | ")))) if text.startswith("|") else text
        heading = section(draft, listing.path, title)
        add_item(draft, listing.path, own_text(draft.page(listing.path), heading), _with_note(cells.rstrip(), note))


def summary_of(wiki: Wiki, page: Page) -> str:
    """What the index says of a page: its own summary, or else its first claim as it stands today."""
    own = page.frontmatter.text("summary") or page.frontmatter.text("description")
    if own:
        return literal(own, SUMMARY_WIDTH)
    for claim in claims(wiki, page)[:1]:
        dispute = dispute_of(wiki, claim)
        if dispute and any(map(is_withdrawal, standing_side(wiki, dispute).opening)):
            withdrawn = dispute.sides[standing_of(wiki, dispute).side - 2]
            return literal(summary_of_side(withdrawn), SUMMARY_WIDTH - 12) + " (withdrawn)"
        if dispute and dispute.updates and (stands := summary_of_side(standing_side(wiki, dispute))):
            return literal(stands, SUMMARY_WIDTH - 12) + (" (disputed)" if standing_of(wiki, dispute).is_live else "")
        return literal(claim.text, SUMMARY_WIDTH - 12)
    said = (statement.text for statement in statements(wiki, page) if statement.block.kind not in ("heading", "code"))
    return literal(next(said, ""), SUMMARY_WIDTH)


def is_only_about(wiki: Wiki, listing: Page, entry: Entry, *paths: str) -> bool:
    return bool(entry.links) and all(follow(wiki, listing, link).path in paths for link in entry.links)


def all_index_entries(wiki: Wiki) -> list[tuple[Page, Entry]]:
    return [(index, entry) for index in wiki.structural("index") for entry in entries_under(index)]


def index_entries(wiki: Wiki, path: str) -> list[tuple[Page, Entry]]:
    return [found for found in all_index_entries(wiki) if is_only_about(wiki, *found, path)]


def unindex(draft: Draft, path: str) -> None:
    remove_entries(draft, index_entries(draft.wiki, path))


def renew_summary(draft: Draft, base: Wiki, path: str) -> None:
    """Bring a page's entry in the index up to date, as far as it was taken from the page."""
    wiki = draft.wiki
    if not base.is_page(path):
        return
    old, new = base.page(path), wiki.page(path)
    if old.text == new.text and not new.disputes:
        return
    was, now = summary_of(base, old), summary_of(wiki, new)
    for index, entry in index_entries(wiki, path)[:1]:
        if was and was != now and index.text.endswith(f": {was}", entry.start, entry.end):
            draft.replace(index.path, (entry.end - len(was), entry.end, now))
        first = entry.links[0]
        form = "|{}]]" if first.is_wikilink else "[{}]("
        label, title = form.format(literal(old.title)), form.format(literal(new.title))
        start = index.text.find(label, first.start, first.end)
        if start >= 0 and label != title and not (first.is_wikilink and literal(new.title) != new.title):
            draft.replace(index.path, (start, start + len(label), title))


def section_for(wiki: Wiki, page: Page, headings: Collection[Heading], path: str) -> Heading | None:
    """Of these sections, the one that lists most pages of a path's folder, if any does."""
    counts = Counter[Heading]()
    for found in page.links:
        heading, listed = page.heading_at(found.start), follow(wiki, page, found).path
        if heading and heading in headings and listed and posixpath.dirname(listed) == posixpath.dirname(path):
            counts[heading] += 1
    return max(counts, key=counts.__getitem__, default=None)


def _place_in_index(wiki: Wiki, index: Page, path: str) -> tuple[int, int]:
    by_title = {heading.text: heading for heading in reversed(index.headings)}  # a waiting entry names the first
    heading = section_for(wiki, index, set(by_title.values()), path)
    return own_text(index, heading) if heading else (0, len(index.text))


def _only_has_a_listed_name(base: Wiki, wiki: Wiki, indexes: list[Page], path: str) -> bool:
    """Whether each link that fits a new page is that of an older namesake."""
    targets = [follow(wiki, index, one).paths for index in indexes for one in index.links]
    fitting = [paths for paths in targets if path in paths]
    return bool(fitting) and all(any(map(base.is_page, paths)) for paths in fitting)


def index_page(draft: Draft, base: Wiki, path: str) -> None:
    """Add a page to the nearest index, or bring its entry up to date."""
    wiki, page = draft.wiki, draft.wiki.page(path)
    indexes = list(map(wiki.page, listing_paths(wiki, None)))
    is_listed = any(index.fault or path in linked_from(wiki, index) for index in indexes)
    if is_listed and (base.is_page(path) or not _only_has_a_listed_name(base, wiki, indexes, path)):
        renew_summary(draft, base, path)
        return
    above = (index.path for index in wiki.structural("index") if is_under(path, posixpath.dirname(index.path)))
    target = max(above, key=len, default=None) or home(draft, "index")
    item = link(draft.wiki, target, page)
    if summary := summary_of(wiki, page):
        item += f": {summary}"
    add_item(draft, target, _place_in_index(draft.wiki, draft.page(target), path), item)
