"""The sources that a session has read. Too many for memory are put away in a temporary database."""

import sqlite3
from contextlib import suppress

from verifier.errors import Unreadable
from verifier.sources.source import Source

_MOST_CHARACTERS = 16_000_000  # a source takes about seven bytes for each, with all its readings


class ReadSources:
    """By format and blob id. One that cannot be put away or brought back is simply read again."""

    def __init__(self) -> None:
        self._in_hand: dict[tuple[str, str], Source | Unreadable] = {}
        self._away: sqlite3.Connection | None = None
        self._readings_away: dict[tuple[str, str], int] = {}  # how many each had when it was put away

    def get(self, key: tuple[str, str]) -> Source | Unreadable | None:
        if self._away and key not in self._in_hand:
            import pickle

            with suppress(sqlite3.Error):
                for (data,) in self._away.execute("SELECT data FROM sources WHERE key = ?", (repr(key),)).fetchall():
                    self._in_hand[key] = pickle.loads(data)
        return self._in_hand.get(key)

    def add(self, key: tuple[str, str], source: Source | Unreadable) -> Source | Unreadable:
        """Returns the one that was there first."""
        return self._in_hand.setdefault(key, source)

    def make_room(self) -> None:
        sources = {key: source for key, source in self._in_hand.items() if isinstance(source, Source)}
        if sum(len(source.extract.text) for source in sources.values()) <= _MOST_CHARACTERS:
            return
        for key, source in sources.items():
            del self._in_hand[key]
            if len(vars(source)) > self._readings_away.get(key, 0):
                with suppress(sqlite3.Error, OverflowError):
                    self._put_away(key, source)

    def _put_away(self, key: tuple[str, str], source: Source) -> None:
        import pickle

        if self._away is None:
            self._away = sqlite3.connect("", isolation_level=None)  # private, and deleted when it is closed
            self._away.executescript("PRAGMA page_size = 65536; CREATE TABLE sources (key TEXT PRIMARY KEY, data BLOB)")
        self._away.execute("REPLACE INTO sources VALUES (?, ?)", (repr(key), pickle.dumps(source)))
        self._readings_away[key] = len(vars(source))

    def close(self) -> None:
        if self._away:
            self._away.close()
        self._away = None
