"""The entries of a list or table, and of a log."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page, starting_in, stem

_DATED_LINE = re.compile(r"^[ \t]*[\[*_#]{0,4}\d{4}-\d\d-\d\d", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    start: int
    end: int
    text: str
    links: tuple[Link, ...] = ()


def entries_under(page: Page, heading: Heading) -> Iterator[Entry]:
    """Each outermost list item, with all that is nested in it, and each body row of a table."""
    under = page.prose_between(heading.start, heading.end)
    inside = [p for p in under if p.block.item is not None or p.block.kind == "row"]
    for _, group in groupby(inside, lambda p: p.block.start if p.block.item is None else p.block.item):
        parts = list(group)
        links = tuple(link for part in parts for link in part.inline.links)
        yield Entry(parts[0].block.start, parts[-1].block.end, " ".join(part.inline.text for part in parts), links)


def log_entries(page: Page, is_log: bool = False) -> Iterator[Entry]:
    """The blocks of a log, or of a page's `## Log` sections. The title and introduction of a log are no entries."""
    if is_log or stem(page.path).lower() == "log":
        spans = [(0, len(page.text))]
    else:
        spans = [(h.start + 1 + h.level, h.end) for h in page.headings_named("log") if h.level > 1]
    shown = {prose.block.start: prose.inline.text for prose in page.prose}
    for start, end in spans:
        has_begun = False
        for block in starting_in(page.blocks, start, end + 1):
            text = block.text if block.kind == "code" else shown.get(block.start, "")
            if not start < block.start + (start == 0) <= end or not text.strip() or block.kind == "header":
                continue
            dated = [found.start() for found in _DATED_LINE.finditer(text)]
            has_begun |= bool(dated) or block.item is not None or block.kind == "row" or block.level > 1
            cuts = sorted({0, *dated, len(text)})
            if has_begun:
                yield from (Entry(block.start + a, block.start + b, text[a:b]) for a, b in pairwise(cuts))
