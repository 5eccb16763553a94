"""`wiki rotate-log`: move the log's old entries to an archive for each year."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.sync import logs
from verifier.edits.writing import insert_block
from verifier.errors import CannotCheck
from verifier.pages.entries import entries_under
from verifier.pages.page import Heading, Page
from verifier.queries.past import checked_day
from verifier.text.grouping import grouped
from verifier.wiki.layout import join

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_TO_NEXT_TEXT = re.compile(r".*(?:\n[ \t]*(?=\n))*\n?")  # the rest of a line, and any blank lines


class _Entry(NamedTuple):
    """Whole lines: a dated heading with its section, a list item, or a paragraph."""

    day: str
    start: int
    end: int


def _day(text: str) -> str:
    found = _DAY.search(text[:40])
    return found[0] if found else ""


def _sections(page: Page) -> list[_Entry]:
    found: list[_Entry] = []
    for heading in page.headings:
        is_inside = bool(found) and heading.start < found[-1].end
        if heading.level > 1 and _day(heading.text) and not is_inside:
            found.append(_Entry(_day(heading.text), heading.start, heading.end))
    return found


def _items(page: Page) -> Iterator[_Entry]:
    """A table's rows would lose their header, and stay."""
    for entry in entries_under(page, Heading(0, len(page.text), 0, "", "")):
        if page.text[entry.start] != "|" and _day(entry.text):
            yield _Entry(_day(entry.text), page.line_start(entry.start), _past_blank_lines(page, entry.end))
    for block in page.blocks:
        if block.kind == "paragraph" and block.item is None and _DAY.match(block.text.lstrip("[*_")):
            yield _Entry(_day(block.text), page.line_start(block.start), _past_blank_lines(page, block.end))


def _past_blank_lines(page: Page, offset: int) -> int:
    found = _TO_NEXT_TEXT.match(page.text, offset)
    return found.end() if found else offset


def _entries(page: Page) -> list[_Entry]:
    """A log that began as a list may have gone on with headings."""
    sections = _sections(page)
    loose = (item for item in _items(page) if not any(other.start <= item.start < other.end for other in sections))
    return sorted([*sections, *loose], key=lambda entry: entry.start)


def _older(log: Page, day: str) -> list[_Entry]:
    return [entry for entry in _entries(log) if entry.day < day]


def _archive(draft: Draft, log: Page, year: str, entries: list[_Entry]) -> str:
    path = join(posixpath.dirname(log.path), f"log-{year}.md")
    if not draft.exists(path):
        draft.rewrite(path, f"# Log, {year}\n")
    archive = draft.page(path)
    earlier = _entries(archive)
    is_newest_first = logs.is_newest_first([entry.day for entry in _entries(log)])
    offset = earlier[0].start if earlier and is_newest_first else len(archive.text)
    insert_block(draft, path, offset, "".join(log.text[entry.start : entry.end] for entry in entries).strip("\n"))
    return path


def rotate(draft: Draft, before: str | None = None) -> list[str]:
    """Archive the entries from before a day, by default this year's first. Returns the archives."""
    day = checked_day("--before", before) if before else f"{draft.now.year}-01-01"
    if day > draft.today:
        raise CannotCheck(f"--before {day} is in the future: today's entries stay in the log")
    if not draft.wiki.logs:
        return []
    path = logs.wikis_log(draft)
    years = sorted({entry.day[:4] for entry in _older(draft.page(path), day)})
    if not years:
        return []
    # First, so that the note takes the form and the place that the log's entries have.
    names = ", ".join(f"[{year}](log-{year}.md)" for year in years)
    logs.append_log(draft, f"archived the entries from before {day}: {names}")
    log = draft.page(path)
    old = _older(log, day)
    by_year = grouped((entry.day[:4], entry) for entry in old)
    archives = [_archive(draft, log, year, entries) for year, entries in by_year.items()]
    draft.splice(path, *((entry.start, entry.end, "") for entry in old))
    return archives


def rotate_log(draft: Draft, before: str | None) -> Intent:
    archives = rotate(draft, before)
    limit = before or "this year. Give a later day with --before"
    notes = () if archives else (f"the log has no dated heading, list item or paragraph from before {limit}",)
    return Intent("Archive the log's old entries", {"archives": archives}, notes)
