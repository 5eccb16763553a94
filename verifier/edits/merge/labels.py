"""One label for each footnote of a page, whatever the base and the two sides call it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count

from verifier.edits.merge.units import NOTE, Unit
from verifier.edits.merge.wording import changed
from verifier.edits.sync.footnotes import free_label, note_words
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.text.patterns import regex

_CODE_OR_LABEL = regex(r"`[^`\n]*`|(?<!\\)\[\^([^\]\s]+)\]")
_ENTRY = regex(r"(?m)^[ \t>*+-]*+(?:\[(?P<label>[^\[\]\n^]+)\]:?|(?P<number>\d+)[.)]) (?P<text>.+)")
_USE = regex(r"(?:(?<=[^\s\[])|(?<=[^\s>*+-] ))\[([^\[\]\n^]+)\]")


def _is_edited(old: Note, new: Note) -> bool:
    was, now = ([found.quoted.text for found in note.quotes] for note in (old, new))
    return old.key == new.key and (old.head == new.head or was == now)


def _identities(base: Page, page: Page) -> dict[object, Note]:
    """The notes of a side, each by the note of the base that it was, or else by what it says under any label."""
    found: dict[object, Note] = {}
    for note in page.notes:
        same = [old for old in base.notes if old.key not in found and note_words(old) == note_words(note)]
        edited = [old for old in base.notes if old.key not in found and _is_edited(old, note)]
        origins = [*(old for old in same if old in edited), *same, *edited]
        unused = (key for number in count() if (key := (note_words(note), number)) not in found)
        found[origins[0].key if origins else next(unused)] = note
    return found


def new_labels(base: Page, trunks: Page, branchs: Page) -> list[dict[str, str]]:
    """For each of the three, the labels to change. Of two notes with one label, the published one keeps it."""
    versions = [_identities(base, page) for page in (base, trunks, branchs)]
    used = {note.key for notes in versions for note in notes.values()}
    labels: dict[object, str] = {}
    for identity in dict.fromkeys([*versions[1], *versions[2], *versions[0]]):
        known = [notes[identity].label if identity in notes else "" for notes in versions]
        label = changed(*known) or next(filter(None, known))
        if label.casefold() in map(str.casefold, labels.values()):
            label = free_label(label, used)
            used.add(label.casefold())
        labels[identity] = label
    return [{note.key: labels[key] for key, note in notes.items() if note.label != labels[key]} for notes in versions]


def _references(page: Page) -> dict[str, str]:
    """What each label in plain brackets stands for, by a link's definition or an entry of a list, if the page uses it."""
    prose = (inline.written for inline in page.inlines)
    used = {label for text in prose for label in _USE.findall(_CODE_OR_LABEL.sub("", text))}
    entries = ((found["label"] or found["number"], found["text"]) for found in _ENTRY.finditer(page.text))
    return {label: text.strip() for label, text in entries if label in used}


def clashing_labels(base: Page, trunks: Page, branchs: Page) -> list[str]:
    """Those that both sides took for new references. Only a footnote's label can be changed safely."""
    old, ours, theirs = map(_references, (base, trunks, branchs))
    return [label for label, text in ours.items() if label not in old and theirs.get(label, text) != text]


def relabelled(units: Sequence[Unit], labels: Mapping[str, str]) -> list[Unit]:
    def text_of(text: str) -> str:
        return _CODE_OR_LABEL.sub(lambda found: _reference(found[0], labels.get((found[1] or "").casefold())), text)

    def unit_of(unit: Unit) -> Unit:
        name = (labels.get(unit.name[0], unit.name[0]).casefold(),) if unit.kind == NOTE else unit.name
        updates = tuple((day, text_of(text)) for day, text in unit.updates)
        return replace(unit, text=text_of(unit.text), updates=updates, name=name)

    return [unit_of(unit) if labels and unit.kind != "code" else unit for unit in units]


def _reference(written: str, label: str | None) -> str:
    return f"[^{label}]" if label else written
