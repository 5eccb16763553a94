"""What a change edits on a page that is in no statement's words: frontmatter, link targets, footnotes and comments."""

from collections.abc import Iterator
from typing import NamedTuple

from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change, is_protected
from verifier.diff.diff import diff_of
from verifier.diff.files import moved_files
from verifier.gate.edited import edits_of
from verifier.gate.review.evidence import compared
from verifier.gate.review.model import Marked, Place, Revision, what_happened
from verifier.gate.review.withheld import Withheld
from verifier.pages.page import Page
from verifier.text.dates import day_of
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki

_LAST_TOUCHED = regex(r"(?i)updat|modified|^last")  # the key of a date that moves with every edit
_OF_A_SUPERSESSION = ("status", "superseded_by", "superseded_at")


class _Detail(NamedTuple):
    name: str  # a key of the frontmatter, or a kind
    text: str
    line: int
    files: tuple[str, ...] = ()  # that it names, however it spells them
    offset: int | None = None  # if it is in the page's body

    def meaning(self, moved: dict[str, str]) -> tuple[str, ...]:
        return self.name, *([moved.get(path, path) for path in self.files] or [self.text])


def _frontmatter(page: Page) -> Iterator[_Detail]:
    for keys, values in page.frontmatter.leaves():
        name = ".".join(key for key in keys if isinstance(key, str))
        for value in values:
            if not (_LAST_TOUCHED.search(name) and day_of(value)):
                yield _Detail(name, value, page.frontmatter.line(*keys))


def _in_body(wiki: Wiki, page: Page) -> Iterator[_Detail]:
    def at(offset: int, name: str, text: str, files: tuple[str, ...] = ()) -> _Detail:
        return _Detail(name, " ".join(text.split()), page.position(offset)[0], files, offset)

    for prose in page.prose:
        for link in prose.inline.links:
            yield at(link.start, "links", link.target, tuple(follow(wiki, page, link).paths))
        yield from (at(comment.start, "comments", comment.text) for comment in prose.inline.comments)
    resting = {label.casefold() for one in statements(wiki, page) if one.references for label in one.labels}
    for note in (note for note in page.notes if note.key not in resting):
        yield at(note.start, "footnotes", page.text[note.start : note.end])


def _only_in(ours: list[_Detail], theirs: list[_Detail], moved: dict[str, str]) -> list[_Detail]:
    known = {key for detail in theirs for key in (detail.meaning(moved), (detail.name, detail.text))}
    return [detail for detail in ours if known.isdisjoint((detail.meaning(moved), (detail.name, detail.text)))]


def _untold(details: list[_Detail], told: list[Statement]) -> dict[str, list[_Detail]]:
    """By name. A link comes and goes with its statement."""

    def is_told(detail: _Detail) -> bool:
        return detail.offset is not None and any(one.start <= detail.offset < one.end for one in told)

    return grouped((detail.name, detail) for detail in details if not is_told(detail))


def _told(change: Change) -> dict[Page, list[Statement]]:
    """The statements that the review lists, and those that went to another page."""
    told = [statement for edit in edits_of(change) for statement in edit.sides]
    for old, fate in diff_of(change).alignment.fates.items():
        if fate.new and change.origin(fate.new.page.path) != old.page.path:
            told += old, fate.new
    return grouped((statement.page, statement) for statement in told)


def _revision(page: Page, place: Place, name: str, gone: list[_Detail], fresh: list[_Detail]) -> Revision:
    was, now = (", ".join(dict.fromkeys(detail.text for detail in side)) for side in (gone, fresh))
    return Revision(place, page.path, what_happened(gone, fresh), name, *compared(now, was))


def detail_revisions(change: Change, withheld: Withheld) -> Iterator[Revision]:
    """Of a list, only the items that came or went. In a page's body, only what was lost, with what took its place."""
    moved, told = moved_files(change), _told(change)
    for old, new in change.edited:
        if new is None or not old.is_content or not is_protected(change.base, old):
            continue
        before = [*_frontmatter(old), *_in_body(change.base, old)]
        after = [*_frontmatter(new), *_in_body(change.head, new)]
        gone = _untold(_only_in(before, after, moved), told.get(old, []))
        fresh = _untold(_only_in(after, before, moved), told.get(new, []))
        for name in dict.fromkeys([*gone, *(name for name, found in fresh.items() if found[0].offset is None)]):
            if name in _OF_A_SUPERSESSION and old.is_current and not new.is_current:
                continue  # it is listed as one
            place = Place(new.path, fresh[name][0].line) if name in fresh else Place(old.path, gone[name][0].line, True)
            if withheld.is_redacting or {old.path, new.path} & withheld.paths:
                yield Revision(place, new.path, "edited", "", Marked(""))
            else:
                yield _revision(new, place, name, gone.get(name, []), fresh.get(name, []))
