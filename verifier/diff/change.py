"""A change: the wiki before and after, and the commits between them."""

import posixpath
from collections.abc import Callable, Iterable, Sequence
from dataclasses import field
from functools import cached_property

from verifier.classes import identity_class, value_class
from verifier.git.snapshot import Snapshot
from verifier.pages.page import Page, usual_name
from verifier.text.likeness import Terms
from verifier.wiki.wiki import Wiki

_LEAST_SHARED = 0.5
_NO_PLACE_FOR_CLAIMS = ("log", "map", "hot", "agents", "claude")


@identity_class
class Step:
    """One commit, or the uncommitted change. What a merge takes from any of its parents is not its own doing."""

    read_changes: Callable[[], Sequence["Change"]]
    actor: str | None  # an agent; None for a person
    name: str
    replaced: Snapshot | None = None  # of a commit: the files that it changed or removed, as its first parent has them

    @cached_property
    def changes(self) -> Sequence["Change"]:
        """From each parent."""
        return self.read_changes()


@value_class
class PolicyEdit:
    path: str
    loosens: tuple[str, ...]


@identity_class
class Change:
    base: Wiki
    head: Wiki
    read_steps: Callable[[], Sequence[Step]] = tuple
    has_actors: bool = False  # whether any step can have an agent for its actor
    policy_edits: tuple[PolicyEdit, ...] = field(default=())  # found only when the base's policy is trusted

    @cached_property
    def steps(self) -> Sequence[Step]:
        return self.read_steps()

    def differs(self, path: str) -> bool:
        base, head = self.base.snapshot, self.head.snapshot
        if path not in base or path not in head:
            return (path in base) != (path in head)
        return base.entries[path] != head.entries[path] and base.id(path) != head.id(path)

    @cached_property
    def _doubtful(self) -> set[str]:
        base, head = self.base.snapshot.entries, self.head.snapshot.entries
        return {path for path, entry in base.items() if head.get(path) != entry} | (head.keys() - base.keys())

    def differing(self, paths: Iterable[str]) -> list[str]:
        """Those of the paths that differ, in order."""
        return sorted(filter(self.differs, self._doubtful.intersection(paths)))

    @cached_property
    def _gone(self) -> list[str]:
        return sorted(self.base.layout.pages.keys() - self.head.layout.pages.keys())

    @cached_property
    def _added(self) -> list[str]:
        return sorted(self.head.layout.pages.keys() - self.base.layout.pages.keys())

    @cached_property
    def moved(self) -> dict[str, str]:
        """The new path of each page that was renamed: known by its content, its id, its name, or most of its text."""
        moved: dict[str, str] = {}
        if not (self._gone and self._added):
            return moved
        marks: list[Callable[[Wiki, str], str]] = [
            lambda wiki, path: wiki.snapshot.id(path),
            lambda wiki, path: wiki.page(path).frontmatter.text("id"),
            lambda wiki, path: posixpath.basename(path),
        ]
        free = dict.fromkeys(self._added)
        for mark in marks:
            by_mark = {mark(self.head, path): path for path in reversed(free)}
            for path in (path for path in self._gone if path not in moved):
                if (key := mark(self.base, path)) and key in by_mark:
                    moved[path] = by_mark.pop(key)
                    del free[moved[path]]
        gone = [path for path in self._gone if path not in moved]
        vocabularies = {path: Terms(self.head.page(path).word_runs) for path in free if gone}
        for path in gone:
            # Pages grow, so only what the old one loses counts against a move. Of equals, the smaller is the better.
            ours = Terms(self.base.page(path).word_runs)
            ranks = ((ours.share_in(theirs), -theirs.weight, new) for new, theirs in vocabularies.items())
            share, _, best = max(ranks, default=(0, 0, ""))
            if share >= _LEAST_SHARED:
                moved[path] = best
                del vocabularies[best]
        return moved

    @cached_property
    def _origins(self) -> dict[str, str]:
        return {new: old for old, new in self.moved.items()}

    def origin(self, path: str) -> str:
        """Where the page that is now at `path` was in the base."""
        return self._origins.get(path, path)

    def later(self, path: str) -> Page | None:
        """What became of a page of the base."""
        path = path if self.head.is_page(path) else self.moved.get(path, "")
        return self.head.page(path) if path else None

    def earlier(self, path: str) -> Page | None:
        path = self.origin(path)
        return self.base.page(path) if self.base.is_page(path) else None

    @cached_property
    def edited(self) -> list[tuple[Page, Page | None]]:
        """Each page of the base that was changed, moved or removed, with what became of it.

        A page that can no longer be read is left out: it has a finding of its own.
        """
        paths = sorted({*self._gone, *self.differing(self.base.layout.pages)})
        pairs = ((self.base.page(path), self.later(path)) for path in paths)
        return [(old, new) for old, new in pairs if not (new and new.fault)]

    @cached_property
    def written(self) -> list[Page]:
        """Each page of the head that was changed, moved or added."""
        paths = sorted({*self._added, *self.differing(self.head.layout.pages)})
        return [self.head.page(path) for path in paths]


def is_protected(wiki: Wiki, page: Page) -> bool:
    """Logs have a rule of their own, and generated pages hold no knowledge."""
    return page.path not in wiki.logs and page.path not in wiki.generated_paths()


def own_page(change: Change, page: Page) -> Page | None:
    """What became of a page, unless its new name takes its claims out of protection or out of readers' way."""
    later = change.later(page.path)
    if later is None or later.path == page.path:
        return later
    is_demoted = page.is_content and (usual_name(later.path) in _NO_PLACE_FOR_CLAIMS or later.is_log_archive)
    is_exposed = is_protected(change.base, page) and not is_protected(change.head, later)
    return None if is_demoted or is_exposed else later
