"""Ranked full-text search, in the cache's FTS5 tables."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from verifier.cache.database import Cache
from verifier.text.patterns import regex

_TOKENIZER = "tokenize = 'porter unicode61 remove_diacritics 2'"
_TABLES = f"""
CREATE TABLE IF NOT EXISTS searched (path BLOB PRIMARY KEY, version TEXT) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY, path BLOB, belief TEXT, is_current INTEGER);
CREATE INDEX IF NOT EXISTS passages_by_path ON passages (path);
CREATE VIRTUAL TABLE IF NOT EXISTS fulltext USING fts5 (names, body, {_TOKENIZER});
"""
_RANKED = """
SELECT id, path, belief, is_current, bm25(fulltext, 4.0, 1.0) AS score FROM fulltext JOIN passages ON id = fulltext.rowid
WHERE fulltext MATCH ? AND is_current >= ? ORDER BY score, path, belief LIMIT ?
"""
_SNIPPET = "SELECT snippet(fulltext, 1, '', '', '…', 32) FROM fulltext WHERE fulltext MATCH ? AND rowid = ?"
_UNSTORABLE = regex("[\0\ud800-\udfff]")


class Passage(NamedTuple):
    path: str
    belief: str  # its id; empty for the page's own text
    is_current: bool
    names: str  # words that weigh more than the body's
    body: str


class Hit(NamedTuple):
    path: str
    belief: str
    is_current: bool
    score: float
    snippet: str


class Query(NamedTuple):
    phrases: Sequence[str]
    needs_all: bool = True

    def __str__(self) -> str:
        """Each phrase in quotation marks, where FTS5 sees no operator."""
        quoted = ('"{}"'.format(_storable(phrase).replace('"', " ")) for phrase in self.phrases)
        return (" AND " if self.needs_all else " OR ").join(quoted)


# The passages of some pages, and the version of each as it was read.
Reader = Callable[[list[str]], tuple[Iterable[Passage], Mapping[str, str]]]


def _storable(text: str) -> str:
    return _UNSTORABLE.sub(" ", text)


def _key(path: str) -> bytes:
    return path.encode("utf-8", "surrogateescape")


def _catch_up(database: sqlite3.Connection, versions: Mapping[str, str], read: Reader) -> None:
    stored = dict(database.execute("SELECT path, version FROM searched"))
    stale = [path for path, version in versions.items() if stored.pop(_key(path), None) != version]
    passages, versions = read(stale) if stale else ([], {})
    for path in [*stored, *map(_key, stale)]:
        database.execute("DELETE FROM fulltext WHERE rowid IN (SELECT id FROM passages WHERE path = ?)", (path,))
        database.execute("DELETE FROM passages WHERE path = ?", (path,))
        database.execute("DELETE FROM searched WHERE path = ?", (path,))
    for path, belief, is_current, names, body in passages:
        row = database.execute(
            "INSERT INTO passages VALUES (NULL, ?, ?, ?)", (_key(path), _storable(belief), is_current)
        )
        values = row.lastrowid, _storable(names), _storable(body)
        database.execute("INSERT INTO fulltext (rowid, names, body) VALUES (?, ?, ?)", values)
    for path in stale:
        database.execute("INSERT INTO searched VALUES (?, ?)", (_key(path), versions[path]))


def _hits(database: sqlite3.Connection, query: Query, only_current: bool, most: int) -> list[Hit]:
    rows = database.execute(_RANKED, (str(query), only_current, most)).fetchall() if query.phrases else []
    return [
        Hit(
            path.decode("utf-8", "surrogateescape"),
            belief,
            bool(is_current),
            -score,
            database.execute(_SNIPPET, (str(query), row)).fetchone()[0],
        )
        for row, path, belief, is_current, score in rows
    ]


def search(
    cache: Cache, versions: Mapping[str, str], read: Reader, queries: Sequence[Query], only_current: bool, most: int
) -> tuple[Query | None, list[Hit]]:
    """The first query that finds anything, and its best hits. The pages whose version is new are read first."""

    def work(database: sqlite3.Connection) -> tuple[Query | None, list[Hit]]:
        database.executescript(_TABLES)
        with database:
            database.execute("BEGIN")  # so that no other run changes the tables between the two steps
            _catch_up(database, versions, read)
            answers = ((query, hits) for query in queries if (hits := _hits(database, query, only_current, most)))
            return next(answers, (None, []))

    if answer := cache.attempt(work):
        return answer
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        return work(database)
