"""A footnote's definition follows its claim to another page, under a label that is free there."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from verifier.claims.statements import Statement, statements, statements_by_words
from verifier.diff.change import Change
from verifier.edits.citing import add_definition
from verifier.edits.draft import Draft, Splice
from verifier.edits.writing import remove_blocks
from verifier.pages.inline import Piece
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.wording import Words, whole
from verifier.text.grouping import grouped
from verifier.text.spans import last_from
from verifier.text.words import find_run
from verifier.wiki.wiki import Wiki


class _Arrival(NamedTuple):
    """References on a page that came with their statements, and the definition that they had where they stood."""

    note: Note
    origin: Page  # of the base
    references: list[Piece]


def _references(wiki: Wiki, page: Page) -> dict[Statement, list[Piece]]:
    """An undefined footnote is no citation, so this goes by what is written."""
    said = statements(wiki, page)
    pieces = (piece for prose in page.prose for piece in prose.inline.footnotes)
    return grouped((owner, piece) for piece in pieces if (owner := last_from(said, piece.start)))


def note_words(note: Note) -> Words:
    """What readers see of it, so that a link may have been adjusted to another folder."""
    return whole(note.inline).words


def _departures(change: Change) -> dict[tuple[Words, str], tuple[Note, Page]]:
    """By its words and a label: each statement that has left its page, and that footnote's definition."""
    found: dict[tuple[Words, str], tuple[Note, Page]] = {}
    for old, new in change.edited:
        had = statements_by_words(change.base, old)
        has = statements_by_words(change.head, new) if new and new.path == old.path else {}
        for statement, pieces in _references(change.base, old).items():
            notes = (old.footnotes.get(piece.text.casefold()) for piece in pieces)
            if len(has.get(statement.words, ())) < len(had[statement.words]):
                found |= {(statement.words, note.key): (note, old) for note in notes if note}
    return found


def _departed(
    statement: Statement, label: str, departures: dict[tuple[Words, str], tuple[Note, Page]]
) -> tuple[Note, Page] | None:
    """A statement that went into a table shares its row with other cells."""
    if found := departures.get((statement.words, label)):
        return found
    if statement.block.kind != "row":
        return None
    inside = (key for key in departures if key[0] and key[1] == label and find_run(statement.words, key[0]) >= 0)
    return next((departures[key] for key in inside if departures[key][1].path != statement.page.path), None)


def _arrivals(change: Change, page: Page, departures: dict[tuple[Words, str], tuple[Note, Page]]) -> list[_Arrival]:
    found: dict[tuple[str, str], _Arrival] = {}
    base = change.base
    stood = statements_by_words(base, base.page(page.path)) if base.is_page(page.path) else {}
    for statement, pieces in _references(change.head, page).items():
        if statement.words in stood:
            continue
        for piece in pieces:
            if departed := _departed(statement, piece.text.casefold(), departures):
                note, origin = departed
                found.setdefault((origin.path, note.key), _Arrival(note, origin, [])).references.append(piece)
    return list(found.values())


def free_label(label: str, taken: set[str]) -> str:
    if label.isdecimal():
        return next(str(number) for number in count(1) if str(number) not in taken)
    return next(name for number in count(2) if (name := f"{label}-{number}").casefold() not in taken)


class _Receiver:
    """The edits to one page."""

    def __init__(self, page: Page, earlier: Page | None) -> None:
        self.page, self.earlier = page, earlier
        self.splices: list[Splice] = []
        self.definitions: list[str] = []
        self.defined = set(page.footnotes)
        self.taken = self.defined | {piece.text.casefold() for inline in page.inlines for piece in inline.footnotes}

    def _relabel(self, arrival: _Arrival) -> str:
        label = free_label(arrival.note.label, self.taken)
        self.taken.add(label.casefold())
        self.splices += [(piece.start, piece.end, f"[^{label}]") for piece in arrival.references]
        return label

    def _define(self, arrival: _Arrival, label: str) -> None:
        note = arrival.note
        self.defined.add(label.casefold())
        self.definitions.append(f"[^{label}]" + arrival.origin.text[note.start + len(note.label) + 3 : note.end])

    def _is_the_pages_own(self, notes: list[Note]) -> bool:
        """Otherwise the writer has defined it, and knows best."""
        had = {note_words(note) for note in self.earlier.notes} if self.earlier else set()
        return all(note_words(note) in had for note in notes)

    def take(self, arrival: _Arrival) -> None:
        key, content = arrival.note.key, note_words(arrival.note)
        namesakes = [note for note in self.page.notes if note.key == key]
        pasted = [note for note in namesakes if note_words(note) == content]
        if key not in self.defined:
            self._define(arrival, arrival.note.label)
        elif not pasted and self._is_the_pages_own(namesakes):
            self._define(arrival, self._relabel(arrival))
        elif pasted and len(namesakes) > 1:
            note = pasted[-1]
            self.splices.append((note.start + 2, note.start + 2 + len(note.label), self._relabel(arrival)))


def _drop_left_behind(draft: Draft, origin: str, moved: set[Words]) -> None:
    page = draft.wiki.page(origin)
    used = {piece.text.casefold() for inline in page.inlines for piece in inline.footnotes}
    spans = [
        (note.start, note.end)
        for note in page.notes
        if note.key not in used and note_words(note) in moved and not page.dispute_at(note.start)
    ]
    if spans:
        draft.take_out(origin, *spans)
        remove_blocks(draft, page, *spans)


def follow_footnotes(draft: Draft, base: Wiki, is_covered: Callable[[str], bool]) -> None:
    change = Change(base, draft.wiki)
    departures = _departures(change)
    moved: dict[str, set[Words]] = {}
    for page in (page for page in change.written if departures and is_covered(page.path)):
        receiver = _Receiver(page, change.earlier(page.path))
        for arrival in _arrivals(change, page, departures):
            receiver.take(arrival)
            if later := change.later(arrival.origin.path):
                moved.setdefault(later.path, set()).add(note_words(arrival.note))
        draft.replace(page.path, *receiver.splices)
        for definition in receiver.definitions:
            add_definition(draft, page.path, definition)
    for origin, contents in moved.items():
        _drop_left_behind(draft, origin, contents)
