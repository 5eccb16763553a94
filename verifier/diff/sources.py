"""What a change does to the sources. One may be moved, rewrapped or saved in another way, and keep its text."""

import posixpath
from functools import cached_property

from verifier.diff.change import Change
from verifier.sources.growth import only_adds
from verifier.sources.source import Source
from verifier.wiki.layout import is_under

_MOST_COMPARED = 20  # new sources, with one that is gone and has no namesake


def _same_text(change: Change, old: str, new: str) -> bool:
    if change.base.snapshot.id(old) == change.head.snapshot.id(new):
        return True
    before, after = change.base.own_text(old), change.head.own_text(new)
    return isinstance(before, Source) and isinstance(after, Source) and before.content == after.content


class SourceDiff:
    def __init__(self, change: Change) -> None:
        self.change, self.base, self.head = change, change.base, change.head

    @cached_property
    def added(self) -> list[str]:
        """The paths that are new, whatever they hold."""
        return sorted(self.head.layout.sources.keys() - self.base.layout.sources.keys())

    @cached_property
    def _ids_before(self) -> set[str]:
        return set(map(self.base.snapshot.id, self.base.layout.sources))

    @cached_property
    def _by_id(self) -> dict[str, str]:
        """The sources of the head. Of equal ones, a new path is the likelier end of a move."""
        return {self.head.snapshot.id(path): path for path in [*self.head.layout.sources, *reversed(self.added)]}

    def has_new_text(self, path: str) -> bool:
        if not self.head.is_source(path) or not self.change.differs(path):
            return False
        if self.head.snapshot.id(path) in self._ids_before:
            return False
        return not (self.base.is_source(path) and _same_text(self.change, path, path))

    def _could_be_at(self, path: str) -> list[str]:
        """Where the head may have a source of the base."""
        if self.head.is_source(path):
            return [path]
        namesakes = [new for new in self.added if posixpath.basename(new) == posixpath.basename(path)]
        return namesakes or self.added[:_MOST_COMPARED]

    def now_at(self, path: str) -> str | None:
        """Where the head has a source of the base, if it has: at its path, or else at another that has its text."""
        if self.head.is_source(path):
            return path
        resaved = (new for new in self._could_be_at(path) if _same_text(self.change, path, new))
        return self._by_id.get(self.base.snapshot.id(path)) or next(resaved, None)

    def grown(self, path: str) -> str | None:
        """The source of the head that has all of this one's text, and more."""
        before = self.base.own_text(path)
        for new in self._could_be_at(path):
            after = self.head.own_text(new)
            if isinstance(before, Source) and isinstance(after, Source) and only_adds(before, after):
                return new
        return None

    def _keeps_its_text(self, path: str) -> bool:
        if any(is_under(path, submodule) for submodule in self.head.layout.submodules):
            return True  # the submodule is not checked out, which has a finding of its own
        new = self.now_at(path)
        return new is not None and _same_text(self.change, path, new)

    @cached_property
    def lost(self) -> list[str]:
        """The sources of the base whose text has changed or is gone."""
        before = self.base.layout.sources
        touched = {*before.keys() - self.head.layout.sources.keys(), *self.change.differing(before)}
        return [path for path in sorted(touched) if not self._keeps_its_text(path)]
