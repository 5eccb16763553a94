"""The entries of a list or table, and of a log."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from verifier.classes import value_class
from verifier.pages.blocks import Block
from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page, usual_name
from verifier.pages.prose import Prose
from verifier.pages.wording import Wording, Words, as_code
from verifier.text.patterns import regex
from verifier.text.spans import Span, starting_in

_DATED_LINE = regex(r"^[ \t]*[\[*_#]{0,4}\d{4}-\d\d-\d\d", re.MULTILINE)
_DATED_PARAGRAPH, _ITEM, _WITHIN_ITEM = 7, 8, 9  # ranks in a log, after the six levels of heading


@value_class
class Entry:
    start: int
    end: int
    text: str  # as readers see it
    links: tuple[Link, ...]


@value_class
class LogLine:
    wording: Wording
    under: Wording | None  # the heading, dated paragraph or list item whose line it is. One with a date stands alone

    @property
    def key(self) -> tuple[Words, Words | None]:
        return self.wording.words, self.under.words if self.under else None


def _item_of(prose: Prose) -> int:
    return prose.block.start if prose.block.item is None else prose.block.item


def entries_under(page: Page, heading: Heading | None = None) -> Iterator[Entry]:
    """Each outermost list item, with all that is nested in it, and each body row of a table."""
    under = page.prose_between(heading.start, heading.end) if heading else page.prose
    listed = [prose for prose in under if prose.block.item is not None or prose.block.kind == "row"]
    for _, group in groupby(listed, _item_of):
        parts = list(group)
        links = tuple(link for part in parts for link in part.inline.links if not page.is_doubtful(link.start))
        yield Entry(parts[0].block.start, parts[-1].block.end, " ".join(part.wording.text for part in parts), links)


def _log_spans(page: Page, is_log: bool) -> list[Span]:
    if is_log or page.is_log_archive or usual_name(page.path) == "log":
        return [(0, len(page.text))]
    # From just after the start of the heading's own text.
    return [
        (heading.start + heading.level + 2, heading.end) for heading in page.headings_named("log") if heading.level > 1
    ]


def _wordings(page: Page, start: int, end: int) -> Iterator[tuple[Block, Wording]]:
    prose = {found.block.start: found for found in page.prose_between(start, end + 1)}
    for block in starting_in(page.blocks, start, end + 1):
        if block.kind == "code":
            yield block, as_code(block.start, block.text)
        elif block.kind != "header" and block.start in prose and prose[block.start].inline.written.strip():
            yield block, prose[block.start].wording


def _logged(page: Page, span: Span) -> Iterator[tuple[Block, Wording]]:
    has_begun = False
    for block, wording in _wordings(page, *span):
        dated = [block.start + found.start() for found in _DATED_LINE.finditer(wording.inline.written)]
        has_begun |= bool(dated) or block.item is not None or block.kind == "row" or block.level > 1
        if has_begun:
            cuts = sorted({wording.start, *dated, wording.end})
            yield from ((block, wording.between(start, end)) for start, end in pairwise(cuts))


def log_entries(page: Page, is_log: bool = False) -> Iterator[Wording]:
    """The blocks of a log, or of a page's `## Log` sections. The title and introduction of a log are no entries."""
    return (wording for span in _log_spans(page, is_log) for _, wording in _logged(page, span))


def _rank(page: Page, block: Block, is_dated: bool) -> int:
    """A block stands under the last one before it of a lower rank."""
    if block.kind == "heading":
        return block.level
    if block.item is None:
        return _DATED_PARAGRAPH if is_dated else _ITEM
    opens_its_item = page.line_start(block.start) == block.item
    return _ITEM if opens_its_item else _WITHIN_ITEM


def log_lines(page: Page, is_log: bool = False) -> Iterator[LogLine]:
    """The same blocks as `log_entries`, each with the one that it stands under."""
    for span in _log_spans(page, is_log):
        above: dict[int, Wording] = {}
        for block, wording in _logged(page, span):
            is_dated = bool(_DATED_LINE.match(page.text[wording.start : wording.end]))
            rank = _rank(page, block, is_dated)
            above = {other: line for other, line in above.items() if other < rank}
            yield LogLine(wording, above[max(above)] if above and not is_dated else None)
            above[rank] = wording
