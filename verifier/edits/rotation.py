"""`wiki rotate-log`: move the log's old entries to an archive for each year."""

import posixpath
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from verifier import limits
from verifier.edits.definitions import Definition, definitions_of, past_blank_lines, used_by
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.sync import logs
from verifier.edits.writing import insert_block
from verifier.errors import CannotCheck
from verifier.pages.entries import entries_under
from verifier.pages.page import Heading, Page
from verifier.queries.past import checked_day
from verifier.text.dates import ISO_DAY
from verifier.text.grouping import grouped
from verifier.text.spans import Span, covers, merged, without
from verifier.wiki.layout import join


class _Entry(NamedTuple):
    """Whole lines: a dated heading with its section, a list item, or a paragraph."""

    day: str
    start: int
    end: int


def _day(text: str) -> str:
    found = ISO_DAY.search(text[:40])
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
    for entry in entries_under(page):
        if page.text[entry.start] != "|" and _day(entry.text):
            yield _Entry(_day(entry.text), page.line_start(entry.start), past_blank_lines(page, entry.end))
    for block in page.blocks:
        if block.kind == "paragraph" and block.item is None and ISO_DAY.match(block.text.lstrip("[*_")):
            yield _Entry(_day(block.text), page.line_start(block.start), past_blank_lines(page, block.end))


def _entries(page: Page) -> list[_Entry]:
    """A log that began as a list may have gone on with headings."""
    sections = _sections(page)
    spans = [(section.start, section.end) for section in sections]
    loose = (item for item in _items(page) if not covers(spans, item.start))
    return sorted([*sections, *loose], key=lambda entry: entry.start)


def _topic_at(page: Page, offset: int) -> Heading | None:
    undated = [heading for heading in page.headings_around(offset) if heading.level > 1 and not _day(heading.text)]
    return undated[-1] if undated else None


class _Rotation:
    """A log, and those of its entries that go. A definition belongs to whatever uses it, wherever it stands."""

    def __init__(self, log: Page, day: str) -> None:
        self.log, self.definitions = log, definitions_of(log)
        entries = _entries(log)
        self.is_newest_first = logs.is_newest_first([entry.day for entry in entries])
        self.by_year = grouped((entry.day[:4], (entry.start, entry.end)) for entry in entries if entry.day < day)
        self.has_topics = len({_topic_at(log, entry.start) for entry in entries} - {None}) > 1
        self._defining = merged(definition.span for definition in self.definitions)

    def _text(self, spans: list[Span]) -> str:
        return "".join(self.log.text[start:end] for start, end in without(spans, self._defining))

    def _with_topics(self, spans: list[Span]) -> str:
        """Where a log sorts its entries under several headings, they take those along."""
        if not self.has_topics:
            return self._text(spans)
        parts = []
        for topic, own in grouped((_topic_at(self.log, span[0]), span) for span in spans).items():
            parts += [f"{'#' * topic.level} {topic.text}"] if topic else []
            parts.append(self._text(own).strip("\n"))
        return "\n\n".join(parts)

    def content(self, year: str) -> tuple[str, list[Definition]]:
        text = self._with_topics(self.by_year[year])
        return text.strip("\n"), used_by(text, self.definitions)

    def cuts(self) -> list[Span]:
        entries = merged(span for spans in self.by_year.values() for span in spans)
        needed = set(used_by(self._text(without([(0, len(self.log.text))], entries)), self.definitions))
        going = [found.span for found in used_by(self._text(entries), self.definitions) if found not in needed]
        return merged([*without(entries, self._defining), *going])


def _fits(draft: Draft, path: str, text: str, needed: list[Definition]) -> bool:
    """An archive takes no label that means something else there, and stays readable."""
    if not draft.exists(path):
        return True
    known = {definition.label: definition.text for definition in definitions_of(draft.page(path))}
    has_room = len(draft.read(path)) + len(text.encode()) <= limits.PAGE_BYTES
    return has_room and all(known.get(definition.label, definition.text) == definition.text for definition in needed)


def _archive_for(draft: Draft, rotation: _Rotation, year: str) -> str:
    names = (f"log-{year}.md" if number == 1 else f"log-{year}-{number}.md" for number in count(1))
    paths = (join(posixpath.dirname(rotation.log.path), name) for name in names)
    content = rotation.content(year)
    return next(path for path in paths if _fits(draft, path, *content))


def _archive(draft: Draft, rotation: _Rotation, year: str, path: str) -> None:
    if not draft.exists(path):
        draft.rewrite(path, f"# Log, {year}\n")
    archive, (text, needed) = draft.page(path), rotation.content(year)
    earlier, known = _entries(archive), {definition.label for definition in definitions_of(archive)}
    first = next(iter(earlier), None) if rotation.is_newest_first else None
    top = _topic_at(archive, first.start) if first and rotation.has_topics else first
    offset = top.start if top else len(archive.text)
    blocks = [text, *(definition.text for definition in needed if definition.label not in known)]
    insert_block(draft, path, offset, "\n\n".join(blocks))
    draft.take_out(rotation.log.path, *(definition.span for definition in needed if definition.label in known))


def rotate(draft: Draft, before: str | None = None) -> list[str]:
    """Archive the entries from before a day, by default this year's first. Returns the archives."""
    day = checked_day("--before", before) if before else f"{draft.now.year}-01-01"
    if day > draft.today:
        raise CannotCheck(f"--before {day} is in the future: today's entries stay in the log")
    if not draft.wiki.logs:
        return []
    path = logs.wikis_log(draft)
    rotation = _Rotation(draft.page(path), day)
    archives = {year: _archive_for(draft, rotation, year) for year in sorted(rotation.by_year)}
    if not archives:
        return []
    # First, so that the note takes the form and the place that the log's entries have.
    names = ", ".join(f"[{year}]({posixpath.basename(archive)})" for year, archive in archives.items())
    logs.append_log(draft, f"archived the entries from before {day}: {names}")
    rotation = _Rotation(draft.page(path), day)
    for year, archive in archives.items():
        _archive(draft, rotation, year, archive)
    cuts = rotation.cuts()
    draft.move_out(path, *cuts)
    draft.splice(path, *((start, end, "") for start, end in cuts))
    return list(archives.values())


def rotate_log(draft: Draft, before: str | None) -> Intent:
    archives = rotate(draft, before)
    limit = before or "this year. Give a later day with --before"
    notes = () if archives else (f"the log has no dated heading, list item or paragraph from before {limit}",)
    return Intent("Archive the log's old entries", {"archives": archives}, notes)
