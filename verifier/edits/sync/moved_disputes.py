"""A dispute's entry in the overview follows it: to its section, and to its latest side."""

from collections.abc import Callable

from verifier.claims import overview
from verifier.claims.disputes import Dispute, disputes, linked_by, named_by, settlement_of, summary_of_side
from verifier.diff.change import Change
from verifier.diff.diff import Diff, diff_of
from verifier.edits.draft import Draft
from verifier.edits.sync import listings
from verifier.pages.entries import Entry
from verifier.pages.page import Page
from verifier.wiki.wiki import Wiki


def _has_changed(old: Dispute, new: Dispute) -> bool:
    if (old.page.path, old.slug) != (new.page.path, new.slug):
        return True
    return summary_of_side(old.sides[-1]) != summary_of_side(new.sides[-1])


def _all_entries(wiki: Wiki) -> list[tuple[Page, Entry]]:
    return list(overview.entries(wiki, overview.CONTESTED, overview.SETTLED))


def _written(listing: Page, entry: Entry) -> list[str]:
    return listing.text[entry.start : entry.end].split()


def _untouched(wiki: Wiki, base: Wiki, old: Dispute) -> list[tuple[Page, Entry]]:
    """Its entries of the base that still read as they did. One that the writer has edited is theirs."""
    had = [_written(*found) for found in listings.own_entries(base, old)]
    return [found for found in _all_entries(wiki) if _written(*found) in had]


def _is_shared(draft: Draft, diff: Diff, old: Dispute) -> bool:
    """Whether another dispute of the base had the same entry, and has none of its own yet."""
    base = diff.change.base
    for listing, entry in listings.own_entries(base, old):
        for other in listings.others_under(base, listing, entry, old):
            now = diff.disputes[other].new if other in diff.disputes else other
            if now and not listings.is_named(draft.wiki, listings.as_it_stands(draft, now)):
                return True
    return False


def _list_as_it_stood(draft: Draft, base: Wiki, old: Dispute, new: Dispute) -> None:
    listings.list_dispute(draft, new)
    if settlement := settlement_of(base, old):
        listings.keep_settled(draft, listings.as_it_stands(draft, new), settlement)


def _follow(draft: Draft, diff: Diff, old: Dispute, new: Dispute) -> None:
    base, wiki = diff.change.base, draft.wiki
    entries = _untouched(wiki, base, old)
    before = [_written(*found) for found in _all_entries(base)]
    if any(_written(*found) not in before for found in listings.own_entries(wiki, new)):
        listings.remove_entries(draft, [found for found in entries if not linked_by(wiki, *found)])
        return
    if not entries:
        return
    if _is_shared(draft, diff, old):
        _list_as_it_stood(draft, base, old, new)
    else:
        listings.renew_entries(draft, entries, old, new)
    if len(new.sides) > len(old.sides):
        listings.reopen(draft, listings.as_it_stands(draft, new), new.sides[-1].date)


def _follow_by_name(draft: Draft, dispute: Dispute) -> None:
    """An entry that is not committed yet is known by the old claim that it names."""
    wiki = draft.wiki
    if listings.is_named(wiki, dispute):
        return
    astray = (found for found in _all_entries(wiki) if not named_by(*found, linked_by(wiki, *found)))
    listings.renew_entries(draft, [found for found in astray if named_by(*found, [dispute])][:1], dispute, dispute)


def follow_disputes(draft: Draft, base: Wiki, is_covered: Callable[[str], bool]) -> None:
    diff = diff_of(Change(base, draft.wiki))
    for page in (page for page in diff.change.written if is_covered(page.path)):
        for new in disputes(diff.change.head, page):
            old = diff.earlier_dispute(new)
            if not (new.can_be_linked and new.updates):
                continue
            if old and _has_changed(old, new):
                _follow(draft, diff, old, listings.as_it_stands(draft, new))
            _follow_by_name(draft, listings.as_it_stands(draft, new))
