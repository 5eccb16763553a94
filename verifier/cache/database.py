"""The SQLite cache under the git directory. It holds only what was derived from the files, and may be lost at any time."""

import hashlib
import marshal
import os
import sqlite3
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from verifier import limits, schemas

T = TypeVar("T")

_FORMAT = 3
_PATIENCE = 0.2  # seconds to wait for another run's lock
_NOT_NOW = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_TABLES = """
CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, kind TEXT, at REAL, size INTEGER, checksum INTEGER, value BLOB);
CREATE INDEX IF NOT EXISTS kept_by_age ON kept (kind, at, size);
CREATE TABLE IF NOT EXISTS sketches (
  id INTEGER PRIMARY KEY, kind TEXT, blob TEXT, checksum INTEGER, value BLOB, UNIQUE (kind, blob)
);
CREATE TABLE IF NOT EXISTS tags (tag INTEGER, sketch INTEGER, PRIMARY KEY (tag, sketch)) WITHOUT ROWID;
"""
_AMOUNT = "SELECT count(*), total(size) FROM kept WHERE kind = ?"
_EVICT = """
DELETE FROM kept WHERE rowid IN (
  SELECT rowid FROM (
    SELECT rowid, count(*) OVER newer AS place, sum(size) OVER newer AS bytes FROM kept WHERE kind = ?
    WINDOW newer AS (ORDER BY at DESC, rowid DESC)
  ) WHERE place > ? OR (place > 1 AND bytes > ?)
)
"""


def _libraries() -> list[str]:
    """The name and version of each that is installed, since another version may read a file differently."""
    found: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            found.update(name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info")))
    return sorted(found)


@cache
def product() -> str:
    """Differs between any two installations, since a version number does not change with every commit."""
    package = os.path.dirname(os.path.dirname(__file__))
    folders = (found for top in (package, schemas.shipped("schemas")) for found in os.walk(top))
    files = [f"{folder}/{name}" for folder, _, names in folders for name in names if name.endswith((".py", ".json"))]
    stamps = sorted((file, (status := os.stat(file)).st_mtime_ns, status.st_size) for file in files)
    return hashlib.sha256(ascii((sys.version, stamps, _libraries())).encode()).hexdigest()


def cache_path(git_dir: Path) -> Path:
    return git_dir / "wiki-verifier" / "index.sqlite"


class Cache:
    """With no path, or with a file that cannot be used, it remembers nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.connection: sqlite3.Connection | None = None
        self._unsaved: dict[tuple[str, object], Any] = {}
        self._most: dict[str, int] = {}  # of each kind

    def __reduce__(self) -> tuple[type["Cache"], tuple[Path | None]]:
        return Cache, (self.path,)

    @cached_property
    def of_sketches(self) -> "Cache":
        """A file of their own, which can be started anew when most of them are of files that are gone."""
        return Cache(self.path and self.path.with_suffix(".sketches.sqlite"))

    def _connect(self, path: Path) -> sqlite3.Connection:
        path.parent.mkdir(exist_ok=True)
        self.connection = database = sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)
        database.execute("PRAGMA synchronous = NORMAL")  # with the log, a crash may lose a write but tears none
        found = database.execute("PRAGMA user_version").fetchone()[0]
        if found not in (0, _FORMAT):
            raise sqlite3.DatabaseError("the cache has another format")
        if not found:
            database.execute("PRAGMA journal_mode = WAL")
            database.executescript(f"BEGIN IMMEDIATE; {_TABLES} PRAGMA user_version = {_FORMAT}; COMMIT;")
        return database

    def attempt(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if the cache cannot be used. A damaged one is replaced, and the work is tried once more."""
        for is_last in (False, True):
            try:
                return work(self.connection or self._connect(self.path)) if self.path else None
            except (sqlite3.Error, OSError) as error:
                self.close()
                if is_last or isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_NOW:
                    self.path = None
                else:
                    self.discard()
        return None

    def get(self, kind: str, key: object) -> Any:
        """None if it is not there."""
        if (kind, key) in self._unsaved:
            return self._unsaved[kind, key]
        if not self.path:
            return None
        name, query = self.name(kind, key), "SELECT checksum, CAST(value AS BLOB) FROM kept WHERE key = ?"
        row = self.attempt(lambda database: database.execute(query, (name,)).fetchone())
        return marshal.loads(row[1]) if row and row[0] == _checksum(name, row[1] or b"") else None

    def put(self, kind: str, key: object, value: Any, most: int = 4) -> None:
        """Only the `most` newest values of a kind stay. A value is made of Python's own plain types."""
        self.attempt(lambda database: self._write(database, {(kind, key): value}, {kind: most}))

    def put_later(self, kind: str, key: object, value: Any, most: int = 4) -> None:
        """For what is worked out while a rule runs: nothing is written before `save`."""
        self._unsaved[kind, key], self._most[kind] = value, most

    def save(self) -> None:
        if self._unsaved:
            self.attempt(lambda database: self._write(database, self._unsaved, self._most))
        self._unsaved.clear()

    def _write(self, database: sqlite3.Connection, values: dict[tuple[str, object], Any], most: dict[str, int]) -> None:
        with database:
            database.execute("BEGIN IMMEDIATE")
            for (kind, key), value in values.items():
                name, data = self.name(kind, key), marshal.dumps(value)
                row = name, kind, time.time(), len(data), _checksum(name, data), data
                database.execute("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?, ?, ?)", row)
            for kind in most:
                count, size = database.execute(_AMOUNT, (kind,)).fetchone()
                if count > most[kind] or size > limits.CACHE_BYTES:
                    database.execute(_EVICT, (kind, most[kind], limits.CACHE_BYTES))

    def name(self, kind: str, key: object) -> str:
        return hashlib.sha256(ascii((product() if self.path else "", kind, key)).encode()).hexdigest()

    def discard(self) -> None:
        self.close()
        if not self.path:
            return
        for ending in ("-wal", "-shm", "-journal", ""):
            with suppress(OSError):  # then it is bypassed
                os.remove(f"{self.path}{ending}")

    def close(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection = None


def _checksum(name: str, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(name.encode()))
