"""The entries of the overview that a change edits while the claims that they tell of stay as they were."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import takewhile

from verifier.claims.disputes import linked_by, named_by
from verifier.claims.overview import RECENT
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.review.evidence import compared
from verifier.gate.review.model import Marked, Place, Revision, what_happened
from verifier.gate.review.withheld import Withheld
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Page
from verifier.text.spans import starting_in
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True, eq=False)
class _Listed:
    wiki: Wiki
    page: Page
    entry: Entry

    @property
    def section(self) -> str:
        heading = self.page.heading_at(self.entry.start)
        return heading.text if heading else ""

    @property
    def key(self) -> tuple[str, str]:
        return self.section, self.entry.text

    @property
    def statements(self) -> list[Statement]:
        return list(starting_in(statements(self.wiki, self.page), self.entry.start, self.entry.end))

    @property
    def linked_pages(self) -> set[str]:
        return {path for link in self.entry.links for path in follow(self.wiki, self.page, link).paths}

    @property
    def own_claims(self) -> list[Statement]:
        return [statement for statement in self.statements if statement.clauses]

    @property
    def disputed_claims(self) -> list[Statement]:
        linked = linked_by(self.wiki, self.page, self.entry)
        return [claim for dispute in named_by(self.page, self.entry, linked) or linked for claim in dispute.claims]


def _listed(change: Change, wiki: Wiki) -> Iterator[_Listed]:
    """A paragraph counts as an entry too."""
    for page in (page for page in wiki.structural("overview") if change.differs(page.path)):
        entries = {entry.start: entry for heading in page.headings for entry in entries_under(page, heading)}
        for prose in page.prose:
            block = prose.block
            if block.kind == "paragraph" and block.item is None:
                entries[block.start] = Entry(block.start, block.end, prose.wording.text, tuple(prose.inline.links))
        yield from (_Listed(wiki, page, entries[start]) for start in sorted(entries) if entries[start].text)


def _only_in(ours: list[_Listed], theirs: list[_Listed]) -> list[_Listed]:
    known = {listed.key for listed in theirs}
    return [listed for listed in ours if listed.key not in known]


def _earlier(change: Change, new: _Listed, gone: list[_Listed]) -> _Listed | None:
    """The entry that its statements came from, if that tells of the same pages."""
    origins = {old for statement in new.statements for old in diff_of(change).alignment.origins(statement)}
    return next((old for old in gone if origins & set(old.statements) and old.linked_pages == new.linked_pages), None)


def _pairs(change: Change) -> Iterator[tuple[_Listed | None, _Listed | None]]:
    """The oldest of the recent updates make room for new ones, which is no news."""
    before, after = list(_listed(change, change.base)), list(_listed(change, change.head))
    gone, fresh = _only_in(before, after), _only_in(after, before)
    oldest_first = [old for old in reversed(before) if old.section == RECENT]
    arrivals = sum(new.section == RECENT for new in fresh) if len(oldest_first) > 1 else 0
    stayed = sum(new.section == RECENT for new in after) > arrivals
    pushed_out = list(takewhile(gone.__contains__, oldest_first))[:arrivals] if stayed else []
    for new in fresh:
        if old := _earlier(change, new, gone):
            gone.remove(old)
        yield old, new
    yield from ((old, None) for old in gone if old not in pushed_out)


def _follows_a_claim(listed: _Listed, edited: Collection[Statement], edited_pages: set[str]) -> bool:
    if listed.section != RECENT and (told := listed.own_claims or listed.disputed_claims):
        return any(claim in edited for claim in told)
    return not edited_pages.isdisjoint(listed.linked_pages)


def _revision(old: _Listed | None, new: _Listed | None, withheld: Withheld) -> Revision:
    sides = [listed for listed in (new, old) if listed]
    first = sides[0]
    place = Place(first.page.path, first.page.position(first.entry.start)[0], in_base=new is None)
    what = what_happened(old, new)
    touched = {path for listed in sides for path in (listed.page.path, *listed.linked_pages)}
    if withheld.is_redacting or touched & withheld.paths:
        return Revision(place, place.path, what, "", Marked(""))
    text, was = compared(first.entry.text, sides[-1].entry.text)
    details = (f"moved here from {old.section}",) if old and old.section != first.section else ()
    return Revision(place, place.path, what, first.section, text, was, details)


def overview_revisions(change: Change, edited: Collection[Statement], withheld: Withheld) -> Iterator[Revision]:
    edited_pages = {statement.page.path for statement in edited}
    for old, new in _pairs(change):
        if not any(_follows_a_claim(listed, edited, edited_pages) for listed in (old, new) if listed):
            yield _revision(old, new, withheld)
