"""What the wikis of one session share, so that nothing is worked out twice for the same content."""

from collections import ChainMap
from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from verifier.cache.database import Cache
from verifier.cache.sketches import Sketches
from verifier.pages.page import Page
from verifier.pages.sidecar import Sidecar
from verifier.wiki.read_sources import ReadSources
from verifier.wiki.reads import Reads

_MOST_ANSWERS, _MOST_SOURCES = 50_000, 20_000


@dataclass
class Store:
    today: date
    cache: Cache
    here: str = ""  # the current folder, for the paths that a person types
    reads: Reads = field(default_factory=Reads)
    # What was parsed, by path or format, and blob id.
    pages: MutableMapping[tuple[str, str], Page] = field(default_factory=dict)
    sidecars: MutableMapping[tuple[str, str], Sidecar] = field(default_factory=dict)
    sources: ReadSources = field(default_factory=ReadSources)
    answers: dict[tuple[str, str], tuple[int, dict[bytes, bool]]] = field(default_factory=dict)  # see `answers_of`
    sketches: dict[str, Sketches] = field(default_factory=dict)  # by their kind
    shared: dict[object, Any] = field(default_factory=dict)  # see `shared`, in `wiki/results.py`
    explained: dict[bytes, dict[str, Any]] = field(default_factory=dict)  # problems as reported, for each state

    def __reduce__(self) -> tuple[type["Store"], tuple[date, Cache]]:
        """Another process starts with nothing parsed."""
        return Store, (self.today, self.cache)

    def forgetful(self) -> "Store":
        """A copy that has the pages parsed so far, and keeps to itself those that it parses."""
        return replace(self, pages=ChainMap({}, self.pages), sidecars=ChainMap({}, self.sidecars))

    def answers_of(self, source: tuple[str, str]) -> dict[bytes, bool]:
        """What a source is known to have or to lack. What is added to them is saved."""
        if source not in self.answers:
            kept = self.cache.get("answers", source) or {}
            self.answers[source] = len(kept), kept
        return self.answers[source][1]

    def save(self) -> None:
        for source, (count, answers) in self.answers.items():
            if len(answers) > count:
                self.cache.put_later("answers", source, answers if len(answers) < _MOST_ANSWERS else {}, _MOST_SOURCES)
        self.cache.save()
        if any(sketches.is_mostly_unused for sketches in self.sketches.values()):
            self.cache.of_sketches.discard()
        self.save_sketches()

    def save_sketches(self) -> None:
        for sketches in self.sketches.values():
            sketches.save()

    def close(self) -> None:
        self.cache.close()
        self.cache.of_sketches.close()
        self.sources.close()
