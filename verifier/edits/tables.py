"""A disputed row stands below its table, under a copy of the header. When the dispute goes, the row returns."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from verifier.claims.statements import Statement, statements
from verifier.edits.draft import Draft
from verifier.edits.lines import line_end
from verifier.edits.writing import margin_at, remove_blocks
from verifier.pages.blocks import Block
from verifier.pages.page import Page
from verifier.text.patterns import regex
from verifier.text.spans import Span
from verifier.wiki.wiki import Wiki

_TEXT_OF_LINE = regex(r"[^\s>].*")


class Table(NamedTuple):
    header: Block
    rows: list[Block]

    @property
    def span(self) -> Span:
        return self.header.start, self.rows[-1].end


def tables(page: Page) -> Iterator[Table]:
    """Those that have rows."""
    for at, block in enumerate(page.blocks):
        if block.kind != "header":
            continue
        if rows := list(takewhile(lambda row: row.kind == "row", page.blocks[at + 1 :])):
            yield Table(block, rows)


def _shape(page: Page, table: Table) -> list[str]:
    """Its margin and its columns, however a formatter has padded them."""
    return [margin_at(page, table.header.start), *(page.text[start:end].strip() for start, end in table.header.parts)]


def _are_one(page: Page, upper: Table, lower: Table) -> bool:
    between = _TEXT_OF_LINE.finditer(page.text, upper.rows[-1].end, lower.header.start)
    return all(page.dispute_at(line.start()) for line in between) and _shape(page, upper) == _shape(page, lower)


def rejoin_table(draft: Draft, path: str, offset: int) -> None:
    """Make the table at an offset one with its like above, or else below, if no more than disputes part them."""
    page = draft.page(path)
    for upper, lower in pairwise(table for table in tables(page) if not page.dispute_at(table.header.start)):
        if any(start <= offset < end for start, end in (upper.span, lower.span)) and _are_one(page, upper, lower):
            rows = page.text[page.line_start(lower.rows[0].start) : lower.rows[-1].end]
            end = line_end(page.text, upper.rows[-1].end)
            draft.take_out(path, (lower.header.start, lower.rows[0].start))
            remove_blocks(draft, page, lower.span)
            draft.splice(path, (end, end, f"\n{rows}"))
            return


def _rows(wiki: Wiki, page: Page, in_dispute: bool) -> list[Statement]:
    return [one for one in statements(wiki, page) if one.block.kind == "row" and one.in_dispute == in_dispute]


def return_rows(draft: Draft, before: Wiki, old: Page, path: str) -> None:
    """Rejoin each table that has only rows which were disputed in `old`. Any other is where its writer put it."""
    if not (disputed := {row.words for row in _rows(before, old, in_dispute=True)}):
        return
    page = draft.page(path)
    standing = _rows(draft.wiki, page, in_dispute=False)
    gained = Counter(row.words for row in standing) - Counter(row.words for row in _rows(before, old, in_dispute=False))
    returned = {row.block for row in standing if row.words in disputed and row.words in gained}
    for table in reversed([table for table in tables(page) if returned.issuperset(table.rows)]):
        rejoin_table(draft, path, table.header.start)
