"""Rewrite each broken link, and each path of a source, that has exactly one right target."""

import posixpath
from collections.abc import Iterator
from functools import cached_property

from verifier.claims.citations import cited
from verifier.claims.evidence import Evidence, compare, evidence_of
from verifier.claims.names import Kind, Reference, look_up
from verifier.claims.records import is_record_pointer
from verifier.diff.change import Change
from verifier.diff.files import moved_files, moved_sources
from verifier.edits.draft import Splice
from verifier.edits.relinking import recite, retarget, showing_the_same, without_overlaps
from verifier.git.renames import latest_paths
from verifier.pages.inline import Link
from verifier.pages.page import Page, stem
from verifier.text.grouping import grouped
from verifier.wiki.links import follow
from verifier.wiki.misspelt import file_meant, may_be_at, name_in
from verifier.wiki.titles import files_spelt
from verifier.wiki.wiki import Wiki


class Renames:
    """Those of the history, and of the change. Git is asked only when something is broken."""

    def __init__(self, change: Change) -> None:
        self._change = change

    @cached_property
    def of_sources(self) -> dict[str, str]:
        """Those of the change alone."""
        return moved_sources(self._change)

    @cached_property
    def _latest(self) -> dict[str, str]:
        head, moved = self._change.head, moved_files(self._change)
        committed = latest_paths(head.snapshot.repository) if head.snapshot.repository else {}
        found = {old: moved.get(new, new) for old, new in committed.items()} | moved
        return {old: new for old, new in found.items() if old not in head.snapshot and new in head.snapshot}

    @cached_property
    def past(self) -> Wiki:
        """The wiki with each file at its earlier paths too."""
        head = self._change.head
        return head.at(head.snapshot.overlaid({}, self._latest))

    def now(self, paths: tuple[str, ...]) -> list[str]:
        return sorted({self._latest[path] for path in paths if path in self._latest})


def _may_be_edited(wiki: Wiki, page: Page, offset: int) -> bool:
    """A log, a superseded record and an owned section are not this writer's, and a quote is its source's."""
    if wiki.is_log(page.path) or not page.is_current or page.is_doubtful(offset):
        return False
    is_owned = any(section.start < offset < section.inside[1] for section in page.sections)
    return not is_owned and not any(quote.start <= offset < quote.end for quote in evidence_of(wiki, page))


def _resting_on(wiki: Wiki, page: Page, name: str) -> list[Evidence]:
    found = evidence_of(wiki, page).values()
    return [evidence for evidence in found if any(reference.name == name for reference in evidence.quote.references)]


def _holds_at(wiki: Wiki, evidence: Evidence, path: str) -> bool:
    """A quote may hold in another of the sources that it names."""
    if evidence.status == "verified" and len(evidence.quote.references) > 1:
        return True
    return compare(wiki, Evidence(evidence.quote, evidence.claims), {path: None}).status == "verified"


def _source_meant(renames: Renames, wiki: Wiki, page: Page, name: str) -> str | None:
    resting = _resting_on(wiki, page, name)
    earlier = look_up(renames.past, (posixpath.dirname(page.path), name)).paths
    if len(earlier) == 1 and earlier[0] in renames.of_sources:  # a quote that fails there failed in the base too
        return renames.of_sources[earlier[0]]
    paths = renames.now(earlier)
    if not paths:
        namesakes = (path for path in files_spelt(wiki, stem(name)) if path.endswith(posixpath.splitext(name)[1]))
        is_proved = any(len(evidence.quote.references) == 1 for evidence in resting)
        paths = [path for path in namesakes if is_proved or may_be_at(wiki, name, path)]
    holding = [path for path in filter(wiki.is_source, paths) if all(_holds_at(wiki, one, path) for one in resting)]
    return holding[0] if len(holding) == 1 else None


def _relinked(wiki: Wiki, page: Page, link: Link, path: str) -> Iterator[Splice]:
    style = "root" if link.target.startswith("/") else ""
    for start, end, name in retarget(wiki, page, link, page.path, path, style=style):
        yield start, end, name
        yield from showing_the_same(page, link, name)


def _missing(wiki: Wiki, page: Page) -> dict[str, list[Reference]]:
    references = cited(wiki, page).all_references
    return grouped((one.name, one) for one in references if one.kind in (Kind.MISSING, Kind.RENAMED))


def _broken(wiki: Wiki, page: Page) -> Iterator[Link]:
    for link in page.all_links:
        target = follow(wiki, page, link)
        if not (target.paths or target.is_outside or is_record_pointer(wiki, page, link)):
            yield link


def source_paths(renames: Renames, wiki: Wiki, page: Page) -> list[Splice]:
    splices: list[Splice] = []
    for name, references in _missing(wiki, page).items():
        if path := _source_meant(renames, wiki, page, name):
            links = (link for link in _broken(wiki, page) if name_in(link) == name)
            splices += (splice for link in links for splice in _relinked(wiki, page, link, path))
            splices += (splice for reference in references for splice in recite(wiki, page, reference, page.path, path))
    return without_overlaps([splice for splice in splices if _may_be_edited(wiki, page, splice[0])])


def links(renames: Renames, wiki: Wiki, page: Page) -> list[Splice]:
    """A link that cites a source is left to `source_paths`, which looks at its quotes."""
    missing, splices = _missing(wiki, page), list[Splice]()
    for link in _broken(wiki, page):
        name = name_in(link)
        renamed = renames.now(follow(renames.past, page, link).paths)
        paths = renamed or list(filter(None, [file_meant(wiki, page.path, name)]))
        if len(paths) != 1 or paths == [page.path] or not _may_be_edited(wiki, page, link.start):
            continue
        if name not in missing or (wiki.is_page(paths[0]) and not _resting_on(wiki, page, name)):
            splices += _relinked(wiki, page, link, paths[0])
    return without_overlaps(splices)
