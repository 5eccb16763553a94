"""The rows of one state of a wiki in SQLite, with the list of files that they were worked out from.

A session reads them in one transaction, so it never sees half of what another has written. It writes only the
rows that it changed, and nothing if another session wrote first.
"""

import marshal
import os
import sqlite3
import time
import zlib
from array import array
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from itertools import zip_longest
from typing import Any, NamedTuple

from verifier.cache.database import Cache

Tree = Mapping[str, tuple[str, str]]  # each path's mode and blob id; no id where nothing has read the file

_MOST_STATES = 4
_MOST_PATCHED = 500  # files that may differ from the stored list before it is written anew
_TAGGED = "SELECT path FROM tags JOIN pages ON page = id WHERE key = ? AND +state = ?"
_LOOKING_AT = "SELECT path FROM reads JOIN pages ON page = id WHERE key = ? AND +state = ?"


class Row(NamedTuple):
    tags: bytes
    aliases: tuple[str, ...] = ()
    outline: tuple[Any, ...] = ()  # empty for an index that is not among the pages
    counts: tuple[int, ...] = ()  # any number of them, to be summed over pages
    reads: bytes = b""  # what all of this was worked out from
    checked: int = 0  # a bit for each rule whose problems are here
    comparing: int = 0  # and for each that looked for a tag on other pages
    problems: tuple[tuple[int, tuple[Any, ...]], ...] = ()  # each with its rule's bit
    pieces: tuple[str, ...] = ()  # the letters that were looked for in all sources


class Damaged(Exception):
    """The rows cannot be read after all, and must be worked out again."""


def digest(key: tuple[str, str]) -> int:
    data = f"{key[0]}\0{key[1]}".encode("utf-8", "replace")
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


def packed(keys: Iterable[int]) -> bytes:
    return array("q", keys).tobytes()


def digests(keys: bytes) -> Iterable[int]:
    return memoryview(keys).cast("q")


def summed(counts: Iterable[Iterable[int]]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(*counts, fillvalue=0)))


def _sealed(value: Any) -> bytes:
    data = marshal.dumps(value)
    return data + zlib.crc32(data).to_bytes(4)


def _unsealed(data: object) -> Any:
    if not isinstance(data, bytes) or zlib.crc32(memoryview(data)[:-4]).to_bytes(4) != data[-4:]:
        raise Damaged
    return marshal.loads(data)


def _encoded(path: str) -> bytes:
    return path.encode("utf-8", "surrogateescape")


def _decoded(path: bytes) -> str:
    return path.decode("utf-8", "surrogateescape")


class StoredRows:
    """Until `open` finds a state, there are no rows."""

    def __init__(self, cache: Cache, terms: str) -> None:
        self._cache, self._name = cache, cache.name("rows", terms)
        self._state, self._version = 0, ""
        self._reader: Cache | None = None
        self._listed: Tree = {}
        self._totals: tuple[int, ...] = ()  # of every row's counts
        self._problems = 0  # in all rows

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_reader": None, "_listed": {}}

    def _begin(self) -> tuple[int, str]:
        def begin(database: sqlite3.Connection) -> Any:
            database.execute("BEGIN")
            return database.execute("SELECT id, version FROM states WHERE name = ?", (self._name,)).fetchone()

        self._reader = Cache(self._cache.path)
        return self._reader.attempt(begin) or (0, "")

    def _select(self, query: str, *values: object) -> list[Any]:
        """The state is the query's last parameter."""
        if not self._state:
            return []
        if not self._reader and self._begin() != (self._state, self._version):  # a worker came too late
            raise Damaged
        assert self._reader and self._reader.connection
        try:
            return self._reader.connection.execute(query, (*values, self._state)).fetchall()
        except sqlite3.Error as error:
            raise Damaged from error

    def open(self) -> tuple[Tree, Any] | None:
        """The files and the notes that were saved with the rows, if any were."""
        self._state, self._version = self._begin()
        if not self._state:
            self.close()
            return None
        found = self._select("SELECT files, notes FROM trees JOIN states USING (id) WHERE id = ?")
        if not found:
            raise Damaged
        self._listed, (patch, self._totals, self._problems, notes) = map(_unsealed, found[0])
        tree = {**self._listed, **patch}
        for path in [path for path, entry in patch.items() if entry is None]:
            del tree[path]
        return tree, notes

    def close(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None

    def get(self, path: str) -> Row | None:
        found = self._select("SELECT value FROM pages WHERE path = ? AND state = ?", _encoded(path))
        return Row._make(_unsealed(found[0][0])) if found else None

    def tagged(self, tag: int) -> list[str]:
        return [_decoded(path) for (path,) in self._select(_TAGGED, tag)]

    def looking_at(self, keys: Iterable[int]) -> set[str]:
        return {_decoded(path) for key in keys for (path,) in self._select(_LOOKING_AT, key)}

    def unchecked(self, rules: int) -> Iterator[str]:
        for (checked,) in self._select("SELECT DISTINCT checked FROM pages WHERE state = ?"):
            if rules & ~int(checked, 16):
                found = self._select("SELECT path FROM pages WHERE checked = ? AND state = ?", checked)
                yield from (_decoded(path) for (path,) in found)

    def items(self, only_with_problems: bool) -> list[tuple[str, Row]]:
        found = self._select("SELECT path, value FROM pages WHERE problems >= ? AND state = ?", only_with_problems)
        rows = [(_decoded(path), Row._make(_unsealed(value))) for path, value in found]
        if sum(len(row.problems) for _, row in rows) != self._problems:  # a lost row must not read as a pass
            raise Damaged
        return rows

    def tally(self, left_out: Iterable[str]) -> tuple[int, ...]:
        """The sums of the counts of all pages but these."""
        others = summed(row.counts for row in map(self.get, left_out) if row)
        return summed([self._totals, (-count for count in others)])

    def save(self, rows: Mapping[str, Row | None], tree: Tree, notes: object) -> None:
        earlier = {path: self.get(path) for path in rows}
        totals = summed([self.tally(rows), *(row.counts for row in rows.values() if row)])
        problems = self._problems + _count_problems(rows) - _count_problems(earlier)
        self.close()

        def write(database: sqlite3.Connection) -> None:
            with database:
                database.execute("BEGIN IMMEDIATE")
                found = database.execute("SELECT version FROM states WHERE name = ?", (self._name,)).fetchone()
                if (found[0] if found else "") == self._version:
                    state = self._state or _add_state(database, self._name)
                    self._write_tree(database, state, tree, (totals, problems, notes))
                    _write_rows(database, state, earlier, rows)

        self._cache.attempt(write)

    def _write_tree(self, database: sqlite3.Connection, state: int, tree: Tree, notes: tuple[Any, ...]) -> None:
        patch: dict[str, object] = dict.fromkeys(self._listed.keys() - tree.keys())
        patch.update((path, tuple(entry)) for path, entry in tree.items() if self._listed.get(path) != entry)
        if not self._state or len(patch) > _MOST_PATCHED:
            patch, listed = {}, {path: tuple(entry) for path, entry in tree.items()}
            database.execute("INSERT OR REPLACE INTO trees VALUES (?, ?)", (state, _sealed(listed)))
        values = os.urandom(8).hex(), time.time(), _sealed((patch, *notes)), state
        database.execute("UPDATE states SET version = ?, at = ?, notes = ? WHERE id = ?", values)


def _count_problems(rows: Mapping[str, Row | None]) -> int:
    return sum(len(row.problems) for row in rows.values() if row)


def _add_state(database: sqlite3.Connection, name: str) -> int:
    """The oldest makes room for it."""
    oldest = database.execute("SELECT id FROM states ORDER BY at DESC LIMIT -1 OFFSET ?", (_MOST_STATES - 1,))
    for state in oldest.fetchall():
        for table in ("tags", "reads"):
            database.execute(f"DELETE FROM {table} WHERE page IN (SELECT id FROM pages WHERE state = ?)", state)
        database.execute("DELETE FROM pages WHERE state = ?", state)
        database.execute("DELETE FROM trees WHERE id = ?", state)
        database.execute("DELETE FROM states WHERE id = ?", state)
    return database.execute("INSERT INTO states (name) VALUES (?)", (name,)).lastrowid or 0


def _write_page(database: sqlite3.Connection, state: int, path: str, row: Row | None) -> int:
    """Returns the page's number, which stays the same for as long as it has a row."""
    place = state, _encoded(path)
    found = database.execute("SELECT id FROM pages WHERE state = ? AND path = ?", place).fetchone()
    number = found[0] if found else None
    if row is None:
        database.execute("DELETE FROM pages WHERE id = ?", (number,))
        return number or 0
    values = number, *place, hex(row.checked), len(row.problems), _sealed(tuple(row))
    return database.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?)", values).lastrowid or 0


def _write_rows(
    database: sqlite3.Connection, state: int, earlier: Mapping[str, Row | None], rows: Mapping[str, Row | None]
) -> None:
    for path, row in rows.items():
        if row == earlier[path]:
            continue
        page = _write_page(database, state, path, row)
        old, new = earlier[path] or Row(b""), row or Row(b"")
        _write_keys(database, "tags", page, old.tags, new.tags)
        _write_keys(database, "reads", page, old.reads, new.reads)


def _write_keys(database: sqlite3.Connection, table: str, page: int, old: bytes, new: bytes) -> None:
    """The keys go as one JSON list, which is faster than a statement for each."""
    before, after = set(digests(old)), set(digests(new))
    if gone := list(before - after):
        query = f"DELETE FROM {table} WHERE page = ? AND key IN (SELECT value FROM json_each(?))"
        database.execute(query, (page, str(gone)))
    if added := list(after - before):
        database.execute(f"INSERT INTO {table} SELECT value, ? FROM json_each(?)", (page, str(added)))
