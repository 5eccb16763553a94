"""What can be told of each file from its own bytes, kept by blob. Such a sketch is never out of date."""

import marshal
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from hashlib import blake2b
from typing import Any, NamedTuple

from verifier.cache.database import Cache

Tag = tuple[str, str]  # a kind and a value

_TAGGED = "SELECT blob FROM tags JOIN sketches ON sketch = id WHERE tag = ? AND +kind = ?"
_SPARE = 2000  # sketches of files that are gone may outnumber the others by this many


class Sketch(NamedTuple):
    tags: tuple[Tag, ...] = ()
    value: Any = None  # made of Python's own plain types
    is_sure: bool = True  # False if the file could not be read, or changed as it was read


def _digest(tag: Tag) -> int:
    data = "\0".join(tag).encode("utf-8", "replace")
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


class Sketches:
    """Those of one kind: the ones in the cache, and the ones that this session has made."""

    def __init__(self, cache: Cache, kind: str, files: int) -> None:
        self._files = files  # how many the wiki has now, though a session may ask about few
        self._cache, self._kind = cache, cache.name("sketches", kind)
        self._made: dict[str, Sketch] = {}
        self._unsaved: dict[str, Sketch] = {}
        self._made_with: dict[Tag, list[str]] = {}
        self._stored_values: dict[str, Any] | None = None
        self.is_lost = False  # whether the cache failed after it was opened, so that some may be missing again
        self._stored = {blob for (blob,) in self._select("SELECT blob FROM sketches WHERE kind = ?")}
        self._connection = cache.connection

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._cache.attempt(lambda database: database.execute(query, (*values, self._kind)).fetchall()) or []

    def _add(self, blob: str, sketch: Sketch) -> None:
        self._made[blob] = sketch
        if sketch.is_sure and blob not in self._stored:
            self._unsaved[blob] = sketch
        for tag in sketch.tags:
            self._made_with.setdefault(tag, []).append(blob)

    def complete(self, blobs: Iterable[str], make: Callable[[str], Sketch]) -> None:
        """Make those that are missing."""
        for blob in sorted(set(blobs) - self._stored - self._made.keys()):
            self._add(blob, make(blob))

    def tagged(self, tag: Tag) -> list[str]:
        stored = [blob for (blob,) in self._select(_TAGGED, _digest(tag))] if self._stored else []
        if self._stored and self._cache.connection is not self._connection:
            self._stored, self.is_lost = set(), True
        return [*stored, *self._made_with.get(tag, ())]

    def value(self, blob: str, make: Callable[[str], Sketch]) -> Any:
        if self._stored_values is None:
            rows = self._select("SELECT blob, checksum, CAST(value AS BLOB) FROM sketches WHERE kind = ?")
            sound = ((name, data) for name, checksum, data in rows if zlib.crc32(data) == checksum)
            self._stored_values = {name: marshal.loads(data) for name, data in sound}
        if blob in self._stored_values:
            return self._stored_values[blob]
        if blob not in self._made:
            self._add(blob, make(blob))
        return self._made[blob].value

    @property
    def is_mostly_unused(self) -> bool:
        return len(self._stored) > 2 * self._files + _SPARE

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}

        def write(database: sqlite3.Connection) -> None:
            with database:
                database.execute("BEGIN IMMEDIATE")
                for blob, sketch in unsaved.items():
                    self._write(database, blob, sketch)

        if unsaved:
            self._cache.attempt(write)

    def _write(self, database: sqlite3.Connection, blob: str, sketch: Sketch) -> None:
        data = marshal.dumps(sketch.value)
        row = self._kind, blob, zlib.crc32(data), data
        added = database.execute("INSERT OR IGNORE INTO sketches VALUES (NULL, ?, ?, ?, ?)", row)
        if added.rowcount:  # or another run was first
            tags = [(_digest(tag), added.lastrowid) for tag in sketch.tags]
            database.executemany("INSERT OR IGNORE INTO tags VALUES (?, ?)", tags)
