"""A few facts about every page, which answer wiki-wide questions without opening the pages."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from verifier.cache.rows import Rows
from verifier.cache.stored import digest
from verifier.git.snapshot import Snapshot
from verifier.wiki.reads import Key, Reads

# The kinds of tag that are finished before any other page is read, since nearly every page asks for them.
_KNOWN_EARLY = ("lists", "index", "dispute listed")


class Counts(NamedTuple):
    """What is counted on each page, and summed over any set of pages. The cache takes any number of fields."""

    quotes_verified: int = 0
    quotes_failed: int = 0
    quotes_unchecked: int = 0
    footnotes: int = 0  # that cite a source
    footnotes_believed: int = 0
    statements: int = 0
    statements_quoted: int = 0
    statements_traced: int = 0
    unchecked_facts: int = 0  # in the statements that are neither

    @property
    def quotes(self) -> tuple[int, int, int]:
        return self.quotes_verified, self.quotes_failed, self.quotes_unchecked


class Outline(NamedTuple):
    title: str
    is_current: bool
    date: str  # the latest that the page or its sidecar gives for itself, if any
    links: tuple[str, ...]  # the other pages that it links to
    disputes: int


class Summary(NamedTuple):
    tags: set[Key]
    outline: Outline | None = None  # None for an index that is not among the pages
    counts: Counts = Counts()


@dataclass(eq=False)
class Summaries:
    """The rows of one state of a wiki. Until the first pass has finished them, only their aliases are right."""

    snapshot: Snapshot
    terms: str  # all that every row depends on
    filters: str | None  # None if the rows were read through different git filters, and so must not be saved
    earlier: Rows  # those that these started from
    rows: Rows
    touched: set[str]  # the pages whose rows are out of date, or gone
    is_finished: bool = False
    is_checked: bool = False  # whether rules have been asked of every page
    explained: dict[str, tuple[Any, ...]] = field(default_factory=dict)  # problems, as they were last reported
    saved_explanations: int | None = None  # None unless the cache has this very state


class OtherPages:
    """The rows as the rules of one page see them, during a pass. It notes each tag that they look for."""

    def __init__(self, rows: Rows, reads: Reads) -> None:
        self.rows, self._reads = rows, reads
        self.alone: tuple[str, set[Key]] | None = None  # in the first pass, the page and its tags are all there is

    def holders(self, tag: Key) -> list[str]:
        self._reads.compared.append(tag)
        if self.alone is None or is_known_early(tag):
            return sorted(self.rows.tagged(digest(tag)))
        path, tags = self.alone
        return [path] if tag in tags else []


def is_known_early(tag: Key) -> bool:
    return tag[0] in _KNOWN_EARLY
