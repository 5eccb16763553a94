"""A row for each page: those in the cache, under those that this session has changed."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy

from verifier.cache.stored import Row, StoredRows, digests, packed, summed


class Rows:
    def __init__(self, stored: StoredRows) -> None:
        self.stored = stored
        self.changed: dict[str, Row | None] = {}  # None for a page that is gone
        self._ever_tagged: dict[int, list[str]] = {}  # shared with copies, so it may offer too many

    def copy(self) -> "Rows":
        twin = copy(self)
        twin.changed = dict(self.changed)
        return twin

    def get(self, path: str) -> Row | None:
        return self.changed[path] if path in self.changed else self.stored.get(path)

    def __getitem__(self, path: str) -> Row:
        row = self.get(path)
        assert row, path
        return row

    def put(self, path: str, row: Row | None) -> None:
        earlier = self.changed.get(path)
        if row:
            known = digests(earlier.tags) if earlier else ()
            for tag in set(digests(row.tags)).difference(known):
                self._ever_tagged.setdefault(tag, []).append(path)
        self.changed[path] = row

    def _new(self) -> Iterator[tuple[str, Row]]:
        return ((path, row) for path, row in self.changed.items() if row)

    def _unchanged(self, paths: Iterable[str]) -> set[str]:
        return {path for path in paths if path not in self.changed}

    def tagged(self, tag: int) -> set[str]:
        found, wanted = self._unchanged(self.stored.tagged(tag)), packed([tag])
        for path in self._ever_tagged.get(tag, ()):
            row = self.changed.get(path)
            if row and wanted in row.tags:
                found.add(path)
        return found

    def looking_at(self, keys: set[int]) -> set[str]:
        if not keys:
            return set()
        new = {path for path, row in self._new() if not keys.isdisjoint(digests(row.reads))}
        return new | self._unchanged(self.stored.looking_at(keys))

    def unchecked(self, rules: int) -> set[str]:
        """The pages that some of these rules have yet to be asked of."""
        new = {path for path, row in self._new() if rules & ~row.checked}
        return new | self._unchanged(self.stored.unchecked(rules))

    def items(self, only_with_problems: bool = False) -> list[tuple[str, Row]]:
        """In the order of their paths."""
        found = {path: row for path, row in self.stored.items(only_with_problems) if path not in self.changed}
        found.update((path, row) for path, row in self._new() if row.problems or not only_with_problems)
        return sorted(found.items())

    def tally(self, paths: Collection[str] | None = None) -> tuple[int, ...]:
        """The sums of the counts of these pages, or of all."""
        if paths is None:
            return summed([self.stored.tally(self.changed), *(row.counts for _, row in self._new())])
        return summed(self[path].counts for path in paths)
