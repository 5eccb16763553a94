"""Where two branches each wrote an entry for one page or one dispute, the lists get one again."""

from verifier.claims import overview
from verifier.claims.beliefs import beliefs_of
from verifier.claims.disputes import SUMMARY_WIDTH, Dispute, entries_of, linked_by, named_by, settled_sides
from verifier.claims.statements import claims
from verifier.edits.draft import Draft
from verifier.edits.sync import listings
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Page
from verifier.text.escaping import literal
from verifier.text.grouping import grouped
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki


def _repeated(found: list[tuple[Page, Entry]]) -> list[list[tuple[Page, Entry]]]:
    """Those that start with the same link. No page is opened for it."""
    linked = ((listing, entry) for listing, entry in found if entry.links)
    groups = grouped(((listing.path, entry.links[0].target), (listing, entry)) for listing, entry in linked)
    return [group for group in groups.values() if len(group) > 1]


def _generated(wiki: Wiki, page: Page, group: list[tuple[Page, Entry]]) -> list[tuple[Page, Entry]]:
    """The entries that only repeat what the page says, or once said."""
    said = [*(claim.text for claim in claims(wiki, page)), *(belief.statement for belief in beliefs_of(wiki, page))]
    summaries = {f": {literal(text, SUMMARY_WIDTH - 12)}".casefold() for text in said}
    rests = (index.text[entry.links[0].end : entry.end].removesuffix(" (disputed)") for index, entry in group)
    return [found for found, rest in zip(group, rests, strict=True) if rest.casefold() in summaries]


def _index_once(draft: Draft) -> bool:
    wiki = draft.wiki
    for index in wiki.structural("index"):
        for group in _repeated([(index, entry) for entry in entries_under(index)]):
            path = follow(wiki, index, group[0][1].links[0]).path
            found = _generated(wiki, wiki.page(path), group) if path and wiki.is_page(path) else []
            if path and len(found) > 1 and len({index.heading_at(entry.start) for _, entry in found}) == 1:
                first, summary = found[0][1], listings.summary_of(wiki, wiki.page(path))
                listings.remove_entries(draft, found[1:])
                draft.replace(index.path, (first.links[0].end, first.end, f": {summary}"))
                return True
    return False


def _join_entries(draft: Draft, dispute: Dispute, found: list[tuple[Page, Entry]], is_open: bool) -> None:
    """The first stays, and takes the notes of the others. A settlement that missed the latest side is reopened."""
    listing, first = found[0]
    notes = [listings.without_sides(page.text[entry.links[0].end : entry.end], dispute) for page, entry in found]
    added = [note for note in dict.fromkeys(notes) if note not in notes[0]]
    if is_open and any(note.startswith("Settled ") for note in added):
        added.append(f"Reopened {dispute.sides[-1].date}.")
    text = listing.text[first.start : first.end]
    listings.remove_entries(draft, found[1:])
    end = draft.text(listing.path).index(text) + len(text)
    draft.splice(listing.path, (end, end, "".join(f" {note}" for note in added)))
    dispute = listings.as_it_stands(draft, dispute)
    listings.renew_entries(draft, listings.own_entries(draft.wiki, dispute)[:1], dispute, dispute)


def _dispute_once(draft: Draft) -> bool:
    """Settlements for different sides are a person's to decide."""
    wiki = draft.wiki
    for group in _repeated(list(overview.entries(wiki, overview.CONTESTED, overview.SETTLED))):
        for dispute in linked_by(wiki, *group[0]):
            found = [one for one in listings.own_entries(wiki, dispute) if one in group and named_by(*one, [dispute])]
            if len(found) > 1 and len(settled_sides(wiki, dispute)) < 2:
                _join_entries(draft, dispute, found, bool(entries_of(wiki, dispute)[overview.CONTESTED]))
                return True
    return False


def list_once(draft: Draft) -> None:
    while _dispute_once(draft) or _index_once(draft):
        pass
