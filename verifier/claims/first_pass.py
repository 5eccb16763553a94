"""The first pass reads each page that is out of date, alone, and gives its row.

A question needs only the summaries. The gate also has its rules asked while each page is in hand. A rule that looks
for a tag on other pages is told that none has it, and is left to the second pass wherever that was not so.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from verifier.cache.rows import Rows
from verifier.cache.stored import Row, digest, digests, packed
from verifier.cache.workers import in_shares
from verifier.claims.summary import summary_of
from verifier.pages.page import is_structural
from verifier.wiki.incremental import alias_tags, mark_finished, started
from verifier.wiki.reads import PIECE, SOME_PIECE
from verifier.wiki.summaries import OtherPages, Summaries, is_known_early
from verifier.wiki.wiki import Wiki

Check = Callable[[Wiki, str, Row], Row]  # adds a page's problems to its row; it may be sent to another process


class Pass(NamedTuple):
    wiki: Wiki
    rows: Rows
    check: Check | None
    is_first: bool


class _Read(NamedTuple):
    row: Row
    assumed: bytes  # the tags that its rules were told no other page has


def _summarised(wiki: Wiki, path: str, others: OtherPages) -> Row:
    others.alone = path, set()
    tags, outline, counts = summary_of(wiki, wiki.page(path))
    assert not wiki.reads.compared, "a summary must not depend on other pages' tags"
    others.alone = path, tags
    aliases = others.rows[path].aliases
    return Row(packed(sorted(map(digest, tags | alias_tags(aliases)))), aliases, tuple(outline or ()), tuple(counts))


def _row_of(wiki: Wiki, path: str, others: OtherPages, work: Pass) -> Row:
    row = _summarised(wiki, path, others) if work.is_first else work.rows[path]
    return work.check(wiki, path, row) if work.check else row


def _read_page(wiki: Wiki, path: str, others: OtherPages, work: Pass) -> _Read:
    wiki.reads.compared.clear()
    row, keys = wiki.reads.record(_row_of, wiki, path, others, work)
    pieces = {*row.pieces, *(value for kind, value in keys if kind == PIECE)}
    reads = {*digests(row.reads), *(digest(SOME_PIECE if key[0] == PIECE else key) for key in keys)}
    assumed = {digest(tag) for tag in set(wiki.reads.compared) if not is_known_early(tag)}
    return _Read(row._replace(reads=packed(sorted(reads)), pieces=tuple(sorted(pieces))), packed(assumed))


def _read_share(work: Pass, paths: Iterable[str]) -> tuple[dict[str, _Read], dict[str, str], set[str]]:
    """Also what reading the files taught the snapshot, since this may run in another process."""
    others = OtherPages(work.rows, work.wiki.reads)
    found = {path: _read_page(wiki, path, others, work) for wiki, path in work.wiki.each(paths, others)}
    return found, work.wiki.snapshot.hashed, work.wiki.snapshot.unsure


def read_pages(work: Pass, paths: Iterable[str]) -> dict[str, bytes]:
    """Puts their rows in place, and returns the tags that each assumed no other page to have."""
    assumed = {}
    for found, hashed, unsure in in_shares(_read_share, work, sorted(paths), work.wiki.store.progress):
        work.wiki.snapshot.learn(hashed, unsure)
        for path, read in found.items():
            work.rows.put(path, read.row)
            assumed[path] = read.assumed
    return assumed


def _moved_tags(summaries: Summaries) -> set[int]:
    moved: set[int] = set()
    for path in summaries.touched:
        old, new = summaries.earlier.get(path) or Row(b""), summaries.rows.get(path) or Row(b"")
        if old.tags != new.tags:
            moved |= set(digests(old.tags)) ^ set(digests(new.tags))
    return moved


def _colliding(rows: Rows, assumed: dict[str, bytes]) -> Iterator[str]:
    holders = cache(rows.tagged)
    for path, tags in assumed.items():
        if any(not holders(tag) <= {path} for tag in digests(tags)):
            yield path


def _finish(wiki: Wiki, summaries: Summaries, check: Check | None) -> None:
    rows = summaries.rows
    stale = {path for path in summaries.touched if rows.get(path)}
    # Indexes go first, since every other page asks whether one lists it. Their rules wait for the second pass.
    indexes = set(filter(is_structural, stale))
    read_pages(Pass(wiki, rows, None, is_first=True), indexes)
    assumed = read_pages(Pass(wiki, rows, check, is_first=True), stale - indexes)
    misled = set(_colliding(rows, assumed))
    if not stale.issuperset(wiki.layout.pages):
        misled |= rows.looking_at(_moved_tags(summaries)) - stale
    for path in misled:
        row = rows[path]
        rows.put(path, row._replace(checked=row.checked & ~row.comparing))


def first_pass(wiki: Wiki, check: Check | None = None) -> Summaries:
    """The wiki's finished summaries."""
    assert not wiki.other_pages, "a rule that reads every page's summary must be a wiki_rule"
    summaries = started(wiki)
    if not summaries.is_finished:
        _finish(wiki, summaries, check)
        mark_finished(wiki.store, summaries)
    return summaries
