"""One state of a wiki: its pages, sidecars and sources, read on demand."""

import posixpath
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from datetime import date
from functools import cached_property, wraps
from typing import Any, TypeVar

from verifier import limits
from verifier.errors import Unreadable
from verifier.git.snapshot import Snapshot
from verifier.pages.page import Page, has_archive_name, usual_name
from verifier.pages.parsing import parse_page
from verifier.pages.sidecar import Sidecar, parse_sidecar
from verifier.schemas import Schema
from verifier.sources.formats import extract_once
from verifier.sources.formats.table import format_of
from verifier.sources.source import Source, SourceWithText
from verifier.text.encoding import decode
from verifier.wiki.config import Config
from verifier.wiki.files import Files
from verifier.wiki.frontmatter_schema import read_schema
from verifier.wiki.layout import PAGE_EXTENSIONS, classify, join
from verifier.wiki.reads import Key
from verifier.wiki.store import Store
from verifier.wiki.waiting import Waiting, folded

_PAGES_IN_HAND = 400

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Wiki:
    """Paths are those of the snapshot: relative to the top of the repository.

    `policy_files` holds the overrides and the frontmatter schema, when another snapshot's are the ones to trust.
    `snapshot` has the waiting entries folded into the lists, and `stored` is the files as they really are.
    """

    def __init__(
        self,
        snapshot: Snapshot,
        root: str,
        config: Config,
        store: Store,
        policy_files: Snapshot | None = None,
        folds: bool = True,
    ) -> None:
        self.stored = snapshot
        snapshot, self.waiting = folded(snapshot, root, config) if folds else (snapshot, Waiting())
        self.snapshot, self.root, self.config, self.store = snapshot, root, config, store
        self.policy_files = policy_files or snapshot
        self.layout = classify(snapshot, root, config)
        self.reads = store.reads
        self.files = Files(snapshot.entries, store.reads)
        self.memo: dict[tuple[object, Hashable], tuple[Any, set[Key]]] = {}
        self.lasting_memo: dict[tuple[object, Hashable], tuple[Any, set[Key]]] = {}  # which `each` does not forget
        self.answers: dict[Key, str] = {}  # to the questions of `wiki/results.py`

    def __reduce__(self) -> tuple[type["Wiki"], tuple[object, ...]]:
        return Wiki, (self.snapshot, self.root, self.config, self.store, self.policy_files)

    def at(self, snapshot: Snapshot) -> "Wiki":
        """Another state of this wiki, under the same policy. A file that both have is parsed once."""
        return Wiki(snapshot, self.root, self.config, self.store, self.policy_files)

    def as_stored(self) -> "Wiki":
        """With the lists as their own files have them."""
        if not self.waiting.files:
            return self
        return Wiki(self.stored, self.root, self.config, self.store, self.policy_files, folds=False)

    def each(self, paths: Iterable[str]) -> Iterator[tuple["Wiki", str]]:
        """Each path with a wiki to open it in. Of many pages most are forgotten again, so memory stays bounded."""
        twin = self
        for count, path in enumerate(paths, 1):
            yield twin, path
            if count % _PAGES_IN_HAND == 0:
                self.store.sources.make_room()
                twin = self.forgetful()

    def forgetful(self) -> "Wiki":
        """A copy that keeps to itself the pages that it opens."""
        twin = copy(self)
        twin.store, twin.memo = self.store.forgetful(), {}
        return twin

    def __copy__(self) -> "Wiki":
        twin = object.__new__(Wiki)
        vars(twin).update(vars(self))
        return twin

    @property
    def today(self) -> date:
        self.reads.keys.add(("today", ""))
        return self.store.today

    def id(self, path: str) -> str:
        """The file's blob id. Whatever depends on a file's content asks for it here."""
        self.reads.keys.add(("file", path))
        return self.snapshot.id(path)

    @cached_property
    def frontmatter_schema(self) -> Schema | None:
        name = self.config.frontmatter_schema
        return read_schema(self.policy_files, join(self.root, name)) if name else None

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
        if key not in self.store.pages:
            try:
                self.store.pages[key] = self._parsed(path)
            except Unreadable as error:
                self.store.pages[key] = Page(path, fault=(error.cause, error.line))
        return self.store.pages[key]

    def text(self, path: str) -> str:
        """Of a page, which is not parsed for it. Raises Unreadable."""
        parsed = self.store.pages.get((path, self.id(path)))
        if parsed and not parsed.fault:
            return parsed.text
        return decode(self.snapshot.read(path, limits.LOG_SCALE * limits.PAGE_BYTES))

    def _parsed(self, path: str) -> Page:
        """A log only grows, and must still be read when it is rotated."""
        try:
            return parse_page(path, self.snapshot.read(path, limits.PAGE_BYTES))
        except Unreadable:
            if path not in self.logs and not has_archive_name(path):
                raise
        return parse_page(path, self.snapshot.read(path, limits.LOG_SCALE * limits.PAGE_BYTES), limits.LOG_SCALE)

    def pages(self) -> Iterator[Page]:
        return map(self.page, self.layout.pages)

    def structural(self, *stems: str) -> list[Page]:
        return [self.page(path) for path in self.structural_paths(*stems)]

    def structural_paths(self, *stems: str) -> list[str]:
        """The pages with one of these names. One at the root counts even outside the pages' folders."""
        paths = (path for name in stems for path in self.files.like(name) if usual_name(path) == name)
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

    def is_log(self, path: str) -> bool:
        """Whether a page is a log, or the archive of one."""
        return path in self.logs or self.page(path).is_log_archive

    def sidecar_of(self, page: Page) -> Sidecar | None:
        self.reads.keys.add(("sidecar", name := posixpath.splitext(page.path)[0]))
        path = self.layout.sidecars.get(name)
        return self.sidecar(path) if path else None

    def sidecar(self, path: str) -> Sidecar:
        key = path, self.id(path)
        if key not in self.store.sidecars:
            try:
                self.store.sidecars[key] = parse_sidecar(path, self.snapshot.read(path, limits.SIDECAR_BYTES))
            except Unreadable as error:
                self.store.sidecars[key] = Sidecar(path, faults=((error.cause, 1, 1),))
        return self.store.sidecars[key]

    def takes_text_beside(self, path: str) -> bool:
        return _takes_text_beside(path, self.own_text(path))

    def source(self, path: str) -> Source | Unreadable:
        """A source that cannot be read, or only in part, may have its text committed beside it, as `NAME.pdf.txt`."""
        return _source(self, path)

    def own_text(self, path: str) -> Source | Unreadable:
        key = format_of(path).name + self.snapshot.entries[path].mode, self.id(path)
        found = self.store.sources.get(key)
        if found is not None:
            return found
        try:
            extract = extract_once(self.store.cache, path, self.snapshot.read(path))
            found = Source(extract, None if key[1] in self.snapshot.unsure else self.store.answers_of(key))
        except Unreadable as error:
            found = error.with_traceback(None)
        return self.store.sources.add(key, found)


def _takes_text_beside(path: str, found: Source | Unreadable) -> bool:
    return isinstance(found, Unreadable) or bool(found.fault) or format_of(path).has_pictures


def remembered(function: Callable[[Wiki, K], T], is_lasting: bool = False) -> Callable[[Wiki, K], T]:
    """Work out each answer once for each wiki."""

    @wraps(function)
    def remembering(wiki: Wiki, key: K) -> T:
        memo = wiki.lasting_memo if is_lasting else wiki.memo
        known: tuple[T, set[Key]] | None = memo.get((function, key))
        if known is None:
            known = memo[function, key] = wiki.reads.record(function, wiki, key)
        wiki.reads.include(known[1])
        return known[0]

    return remembering


def remembered_throughout(function: Callable[[Wiki, K], T]) -> Callable[[Wiki, K], T]:
    """For a small answer that many pages ask for. Neither it nor its key may hold a page."""
    return remembered(function, is_lasting=True)


@remembered
def _source(wiki: Wiki, path: str) -> Source | Unreadable:
    found = wiki.own_text(path)
    beside = wiki.files.exactly(f"{path}.txt") if _takes_text_beside(path, found) else None
    if not beside or not wiki.is_source(beside):
        return found
    text = wiki.own_text(beside)
    if isinstance(found, Unreadable):
        return text
    if isinstance(text, Unreadable):
        return found
    key = f"{format_of(path).name} with {wiki.id(beside)}", wiki.id(path)
    return wiki.store.sources.add(key, SourceWithText(found, text))
