"""One state of a wiki: its pages, sidecars and sources, read on demand."""

import posixpath
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, wraps
from typing import Any, TypeVar

from verifier import limits
from verifier.cache.database import Index
from verifier.errors import Unreadable
from verifier.git.snapshot import Snapshot
from verifier.pages.page import Page, parse_page, stem
from verifier.pages.sidecar import Sidecar, parse_sidecar
from verifier.sources.formats import extract_once, format_of
from verifier.sources.source import Source
from verifier.wiki.config import Config
from verifier.wiki.files import Files
from verifier.wiki.layout import PAGE_EXTENSIONS, classify, join
from verifier.wiki.survey import Survey
from verifier.wiki.trail import Key, Trail

_PAGES_IN_HAND = 100

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


@dataclass
class Shelf:
    """What was made from each blob. The wikis of one run share it, so a file is parsed once for each content."""

    today: date
    index: Index
    survey: "Callable[[Wiki], Survey] | None" = None  # from the gate, which knows the rules
    here: str = ""  # the current folder, for the paths that a person types
    policy: Snapshot | None = None  # holds the files that the configuration names
    pages: dict[tuple[str, str], Page] = field(default_factory=dict)
    sidecars: dict[tuple[str, str], Sidecar] = field(default_factory=dict)
    sources: dict[tuple[str, str], Source | Unreadable] = field(default_factory=dict)
    trail: Trail = field(default_factory=Trail)


class Wiki:
    """Paths are those of the snapshot: relative to the top of the repository."""

    def __init__(self, snapshot: Snapshot, root: str, config: Config, shelf: Shelf) -> None:
        self.snapshot, self.root, self.config, self.shelf = snapshot, root, config, shelf
        self.layout = classify(snapshot, root, config)
        self.trail = shelf.trail
        self.files = Files(snapshot.entries, shelf.trail)
        self.memo: dict[tuple[object, Hashable], tuple[Any, set[Key]]] = {}

    def __reduce__(self) -> tuple[type["Wiki"], tuple[object, ...]]:
        """Another process starts with an empty shelf."""
        shelf = Shelf(self.shelf.today, self.shelf.index, policy=self.shelf.policy)
        return Wiki, (self.snapshot, self.root, self.config, shelf)

    @cached_property
    def survey(self) -> Survey:
        assert self.shelf.survey
        return self.shelf.survey(self)

    def each(self, paths: Iterable[str], survey: Survey | None = None) -> Iterator[tuple["Wiki", str]]:
        """Each path with a copy of the wiki to open it in. The copies forget their pages, so memory stays bounded."""
        for count, path in enumerate(paths):
            if count % _PAGES_IN_HAND == 0:
                bench = copy(self)
                bench.memo, bench.shelf = {}, replace(self.shelf, pages={}, sidecars={}) if count else self.shelf
                vars(bench).update({"survey": survey} if survey else {})
            yield bench, path

    def __copy__(self) -> "Wiki":
        twin = object.__new__(Wiki)
        vars(twin).update(vars(self))
        return twin

    @property
    def today(self) -> date:
        self.trail.keys.add(("today", ""))
        return self.shelf.today

    def id(self, path: str) -> str:
        """The file's blob id. Whatever depends on a file's content asks for it here."""
        self.trail.keys.add(("file", path))
        return self.snapshot.id(path)

    def from_root(self, path: str) -> str:
        return path.removeprefix(f"{self.root}/") if self.root else path

    def is_page(self, path: str) -> bool:
        return path in self.layout.pages

    def is_source(self, path: str) -> bool:
        return path in self.layout.sources

    def own_paths(self) -> list[str]:
        return [*self.layout.pages, *self.layout.sidecars.values(), *self.layout.sources, *self.logs]

    def page(self, path: str) -> Page:
        key = path, self.id(path)
        if key not in self.shelf.pages:
            try:
                self.shelf.pages[key] = parse_page(path, self.snapshot.read(path, limits.PAGE_BYTES))
            except Unreadable as error:
                self.shelf.pages[key] = Page(path, fault=(error.cause, error.line))
        return self.shelf.pages[key]

    def pages(self) -> Iterator[Page]:
        return map(self.page, self.layout.pages)

    def structural(self, *stems: str) -> list[Page]:
        return [self.page(path) for path in self.structural_paths(*stems)]

    def structural_paths(self, *stems: str) -> list[str]:
        """The pages with one of these names. One at the root counts even outside the pages' folders."""
        paths = (path for name in stems for path in self.files.like(name) if stem(path).lower() == name)
        return [path for path in paths if self.is_page(path) or self._is_beside(path)]

    def generated_paths(self) -> list[str]:
        return self.structural_paths("map", "hot")

    def _is_beside(self, path: str) -> bool:
        return (
            posixpath.dirname(path) == self.root and path.lower().endswith(PAGE_EXTENSIONS) and not self.is_source(path)
        )

    @cached_property
    def logs(self) -> list[str]:
        named = (join(self.root, path) for path in self.config.logs)
        return list(dict.fromkeys([*self.structural_paths("log"), *filter(self.snapshot.__contains__, named)]))

    def sidecar_of(self, page: Page) -> Sidecar | None:
        self.trail.keys.add(("sidecar", name := posixpath.splitext(page.path)[0]))
        path = self.layout.sidecars.get(name)
        return self.sidecar(path) if path else None

    def sidecar(self, path: str) -> Sidecar:
        key = path, self.id(path)
        if key not in self.shelf.sidecars:
            try:
                self.shelf.sidecars[key] = parse_sidecar(path, self.snapshot.read(path, limits.SIDECAR_BYTES))
            except Unreadable as error:
                self.shelf.sidecars[key] = Sidecar(path, faults=((error.cause, 1, 1),))
        return self.shelf.sidecars[key]

    def source(self, path: str) -> Source | Unreadable:
        """A source with no text of its own may have one committed beside it, as `NAME.pdf.txt`."""
        found = self.own_text(path)
        beside = self.files.exactly(f"{path}.txt") if isinstance(found, Unreadable) else None
        return self.own_text(beside) if beside and self.is_source(beside) else found

    def own_text(self, path: str) -> Source | Unreadable:
        key = format_of(path) + self.snapshot.entries[path].mode, self.id(path)
        if key not in self.shelf.sources:
            try:
                self.shelf.sources[key] = Source(extract_once(self.shelf.index, path, self.snapshot.read(path)))
            except Unreadable as error:
                self.shelf.sources[key] = error.with_traceback(None)
        return self.shelf.sources[key]


def remembered(function: Callable[[Wiki, K], T]) -> Callable[[Wiki, K], T]:
    """Work out each answer once for each wiki. What a page rule calls must not ask for tags: those are still settling."""

    @wraps(function)
    def remembering(wiki: Wiki, key: K) -> T:
        known: tuple[T, set[Key]] | None = wiki.memo.get((function, key))
        if known is None:
            known = wiki.memo[function, key] = wiki.trail.follow(function, wiki, key)
        wiki.trail.keys |= known[1]
        return known[0]

    return remembering
