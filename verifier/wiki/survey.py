"""A few facts about every page, which answer wiki-wide questions without opening the pages."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple

from verifier.wiki.trail import Key

_SIZE = 8
_MOST_SCANS = 100  # after so many questions, a table is cheaper than a scan for each


def packed(keys: Iterable[Key]) -> bytes:
    """Keys as a run of short digests. A collision can only offer a page too many."""
    return b"".join(
        [blake2b(f"{kind}\0{value}".encode("utf-8", "replace"), digest_size=_SIZE).digest() for kind, value in keys]
    )


def unpacked(keys: bytes) -> Iterable[int]:
    return memoryview(keys).cast("Q")


class Outline(NamedTuple):
    title: str
    is_current: bool
    date: str  # the latest that the page or its sidecar gives for itself, if any
    links: tuple[str, ...]  # the other pages that it links to
    disputes: int
    quotes: tuple[int, int, int]  # verified, failed and unchecked
    believed: tuple[int, int]  # footnote citations with a belief, and all of them


class Entry(NamedTuple):
    tags: bytes
    trail: bytes = b""  # what all of this was worked out from
    outline: tuple[Any, ...] = ()
    problems: tuple[tuple[Any, ...], ...] = ()  # of the rules that are asked of each page


@dataclass
class Survey:
    entries: dict[str, Entry] = field(default_factory=dict)
    aliases: dict[str, list[str]] = field(default_factory=dict)  # of each page that has any
    explained: dict[str, tuple[Any, ...]] = field(default_factory=dict)  # problems, as they were last reported
    _scans: int = 0

    def holders(self, tag: Key) -> list[str]:
        """The paths of the pages with a tag, in order."""
        wanted = packed([tag])
        self._scans += 1
        if self._scans > _MOST_SCANS:
            return sorted(self._by_tag.get(next(iter(unpacked(wanted))), ()))
        return sorted([path for path, entry in self.entries.items() if entry[0].find(wanted) >= 0])

    @cached_property
    def _by_tag(self) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for path, entry in self.entries.items():
            for tag in unpacked(entry.tags):
                found.setdefault(tag, []).append(path)
        return found

    @cached_property
    def by_alias(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in sorted(self.aliases):
            for alias in self.aliases[path]:
                found.setdefault(alias, []).append(path)
        return found

    def tally(self, paths: Iterable[str]) -> tuple[int, int, int]:
        """How many quotes of these pages are verified, failed and unchecked."""
        entries, at = self.entries, Outline._fields.index("quotes")
        verified, failed, unchecked = map(
            sum, zip((0, 0, 0), *[entries[path].outline[at] for path in paths], strict=True)
        )
        return verified, failed, unchecked

    def outlines(self) -> Iterator[tuple[str, Outline]]:
        """Of every page, in order."""
        entries = self.entries
        return ((path, Outline._make(entries[path].outline)) for path in sorted(entries) if entries[path].outline)
