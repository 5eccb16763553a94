"""What the wikis of one session share, so that nothing is worked out twice for the same content."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from verifier.cache.database import Cache
from verifier.cache.stored import StoredRows
from verifier.cache.workers import Progress
from verifier.pages.page import Page
from verifier.pages.sidecar import Sidecar
from verifier.wiki.read_sources import ReadSources
from verifier.wiki.reads import Reads
from verifier.wiki.summaries import Summaries


@dataclass
class Store:
    today: date
    cache: Cache
    here: str = ""  # the current folder, for the paths that a person types
    progress: Progress = iter
    reads: Reads = field(default_factory=Reads)
    # What was parsed, by path or format, and blob id.
    pages: dict[tuple[str, str], Page] = field(default_factory=dict)
    sidecars: dict[tuple[str, str], Sidecar] = field(default_factory=dict)
    sources: ReadSources = field(default_factory=ReadSources)
    aliases: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    of_all_sources: dict[object, Any] = field(default_factory=dict)
    # Finished summaries, by their terms: those that the next state starts from, and those that go into the cache.
    latest: dict[str, Summaries] = field(default_factory=dict)
    to_save: dict[str, Summaries] = field(default_factory=dict)
    stored: list[StoredRows] = field(default_factory=list)

    def __reduce__(self) -> tuple[type["Store"], tuple[date, Cache]]:
        """Another process starts with nothing parsed."""
        return Store, (self.today, self.cache)

    def forgetful(self) -> "Store":
        """A copy that has the pages parsed so far, and keeps to itself those that it parses."""
        return replace(self, pages=dict(self.pages), sidecars=dict(self.sidecars))
