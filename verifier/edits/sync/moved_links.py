"""Links follow a heading that was renamed, a section that moved, and a page whose claims went elsewhere."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from verifier.claims.assertions import is_assertion
from verifier.claims.lookup import paths_with
from verifier.claims.statements import statements
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.edits.draft import Draft, Splice
from verifier.edits.relinking import redirect, without_overlaps
from verifier.edits.sync import listings
from verifier.pages.entries import log_entries
from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page
from verifier.rules.vault.links import lacks_its_fragment
from verifier.text.spans import last_from, starting_in
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki


class _Destination(NamedTuple):
    path: str
    heading: Heading | None = None
    renamed: tuple[str, str] = ("", "")  # what it was called, and what it is called


def _is_broken(wiki: Wiki, page: Page, link: Link) -> bool:
    target = follow(wiki, page, link)
    return lacks_its_fragment(wiki, link, target) if target.paths else not target.is_outside


def _went_to(change: Change, page: Page, start: int, end: int) -> Counter[tuple[Page, Heading | None]]:
    """The sections in which the statements of a span now stand. Many pages have the same headings and lists of links."""
    fates, own = diff_of(change).alignment.fates, change.later(page.path)
    found = starting_in(statements(change.base, page), start, end)
    telling = [old for old in found if is_assertion(change.base, old)] if own is None else []
    later = (fates[old].new for old in telling or found if old in fates)
    return Counter((new.page, new.page.heading_at(new.start)) for new in later if new)


def _section_now(change: Change, page: Page, heading: Heading) -> _Destination | None:
    """Where most of its own text went. One with only subsections is known by its place among the headings."""
    places = _went_to(change, page, *listings.own_text(page, heading))
    own = change.later(page.path)
    if not places and own and len(own.headings) == len(page.headings):
        places[own, own.headings[page.headings.index(heading)]] = 1
    for (home, now), _ in places.most_common(1):
        return _Destination(home.path, now, (heading.text, now.text if now else home.title))
    return None


def _page_now(change: Change, page: Page) -> _Destination | None:
    if own := change.later(page.path):
        return _Destination(own.path)
    homes = Counter(home for home, _ in _went_to(change, page, 0, len(page.text)).elements())
    return next((_Destination(home.path) for home, _ in homes.most_common(1)), None)


def _fragment_now(change: Change, page: Page, fragment: str) -> _Destination | None:
    span, own = page.target(fragment), change.later(page.path)
    heading = next((heading for heading in page.headings if span == (heading.start, heading.end)), None)
    if heading is None:
        return None
    same = [other for other in own.headings if other.slug == heading.slug] if own else []
    return _Destination(own.path, same[0]) if own and same else _section_now(change, page, heading)


def _destination(change: Change, origin: Page, link: Link) -> _Destination | None:
    """What became of the place that a link led to in the base, from the page `origin`."""
    target = follow(change.base, origin, link)
    if target.path is None:
        return None
    if not change.base.is_page(target.path):
        return _Destination(target.path) if target.path in change.head.snapshot else None
    page = change.base.page(target.path)
    return _fragment_now(change, page, target.fragment) if target.fragment else _page_now(change, page)


def _origins(change: Change, page: Page, link: Link) -> list[Page]:
    """The pages of the base that had this link: its own, or one that its text came from."""
    pages = filter(None, [change.earlier(page.path), *(old for old, _ in change.edited)])
    return [old for old in pages if any(other.target == link.target for other in old.all_links)]


def _must_keep_its_words(wiki: Wiki, page: Page, link: Link) -> bool:
    statement = last_from(statements(wiki, page), link.start)
    is_in_claim = bool(statement and statement.holds(link.start) and (statement.clauses or statement.in_dispute))
    is_logged = any(entry.start <= link.start < entry.end for entry in log_entries(page, page.path in wiki.logs))
    is_owned = any(section.start < link.start < section.inside[1] for section in page.sections)
    return is_in_claim or is_logged or is_owned or not page.is_current


def _breaks_links(old: Page, new: Page | None) -> bool:
    if new is None or new.path != old.path:
        return True
    return not {heading.slug for heading in old.headings} <= {heading.slug for heading in new.headings}


def _inbound(change: Change) -> list[str]:
    """The pages that link to one that lost a heading, or is gone."""
    shaken = {old.path for old, new in change.edited if _breaks_links(old, new)}
    if not shaken:
        return []
    linking = sorted({path for target in shaken for path in paths_with(change.base, "links to", target)})
    return [*linking, *change.head.structural_paths("index", "overview")]


def _splices(change: Change, page: Page) -> Iterator[Splice]:
    head = change.head
    for link in (link for link in page.all_links if _is_broken(head, page, link)):
        found = (_destination(change, origin, link) for origin in _origins(change, page, link))
        if now := next(filter(None, found), None):
            renamed = None if _must_keep_its_words(head, page, link) else now.renamed
            yield from redirect(head, page, link, now.path, now.heading, renamed)


def _unindex_gone(draft: Draft, change: Change) -> None:
    """A page that was merged into others is not listed in their place."""
    gone = [old.path for old, new in change.edited if new is None]
    entries = listings.all_index_entries(change.head)
    listings.remove_entries(draft, [found for found in entries if listings.is_only_about(change.base, *found, *gone)])


def follow_links(draft: Draft, base: Wiki, is_covered: Callable[[str], bool]) -> None:
    change = Change(base, draft.wiki)
    if any(new is None and is_covered(old.path) for old, new in change.edited):
        _unindex_gone(draft, change)
        change = Change(base, draft.wiki)
    written = [page.path for page in change.written]
    inbound = _inbound(change) if any(is_covered(old.path) for old, _ in change.edited) else []
    for path in dict.fromkeys([*filter(is_covered, written), *inbound]):
        if path in change.head.snapshot and (splices := list(_splices(change, change.head.page(path)))):
            draft.replace(path, *without_overlaps(splices))
