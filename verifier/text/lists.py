"""Edits to a markdown list that name entries and no positions, so that they still apply after other people's."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile

from verifier.classes import value_class
from verifier.text.characters import name_key
from verifier.text.dates import ISO_DAY
from verifier.text.patterns import regex
from verifier.text.spans import covers

_START = regex(r"(?P<item>[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t])|(?P<row>\|)|(?P<heading>#{1,6}[ \t])")
_OPAQUE = regex(r"\A---\n.*?(?:^---|\Z)|^(```|~~~).*?(?:^\1|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)
_FOOTNOTE = regex(r"(?<!\\)(?:\[\^|\^\[)")


@dataclass
class Block:
    text: str
    line: int = 0  # in the list's own file, if it is there
    origin: str = ""  # or else the file whose edit added it
    gap: str = ""  # the blank lines after it

    @cached_property
    def kind(self) -> str:
        found = _START.match(self.text)
        kind = str(found.lastgroup) if found else "prose"
        return "dated heading" if kind == "heading" and ISO_DAY.search(self.text) else kind

    @cached_property
    def key(self) -> str:
        """The same after a formatter has wrapped it, or changed its bullet."""
        words = self.text.split()[1:] if self.kind == "item" else self.text.split()
        return hashlib.sha256(" ".join(words).encode("utf-8", "replace")).hexdigest()[:16]

    @property
    def is_entry(self) -> bool:
        """One with a footnote is a claim, and is edited where readers see it."""
        return self.kind in ("item", "row", "dated heading") and not _FOOTNOTE.search(self.text)


@value_class
class ListEdit:
    """What is added takes the place of what is removed. With nothing to remove, it goes first or last."""

    section: str = ""  # a heading's line. None is the whole list
    remove: tuple[str, ...] = ()  # by key
    add: tuple[str, ...] = ()
    first: bool = False
    again: bool = False  # even if the list has the same entries


def _starts_block(line: str, last: Block) -> bool:
    if _START.match(line) or last.kind in ("row", "heading", "dated heading"):
        return True
    return bool(last.gap) and not line[0].isspace()


def blocks_of(text: str) -> list[Block]:
    opaque = [(found.start() + 1, found.end()) for found in _OPAQUE.finditer(text)]
    blocks: list[Block] = []
    offset = 0
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        if blocks and not line.strip():
            blocks[-1].gap += f"{line}\n"
        elif not blocks or (not covers(opaque, offset) and _starts_block(line, blocks[-1])):
            blocks.append(Block(line, number))
        else:
            blocks[-1].text += f"\n{blocks[-1].gap}{line}"
            blocks[-1].gap = ""
        offset += len(line) + 1
    return blocks


def text_of(blocks: list[Block]) -> str:
    return "".join(f"{block.text}\n{block.gap}" for block in blocks).rstrip("\n") + "\n"


def _section(blocks: list[Block], heading: str) -> range | None:
    """Up to the next heading of any level."""
    if not heading:
        return range(len(blocks))
    starts = [at for at, block in enumerate(blocks) if block.kind == "heading"]
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        if name_key(blocks[start].text) == name_key(heading):
            return range(start + 1, end)
    return None


def _gap_between(one: Block, other: Block) -> str:
    return "" if one.kind == other.kind and one.kind in ("item", "row") else "\n"


def _insert(blocks: list[Block], at: int, block: Block) -> None:
    if at:
        blocks[at - 1].gap = _gap_between(blocks[at - 1], block)
    if at < len(blocks):
        block.gap = _gap_between(block, blocks[at])
    blocks.insert(at, block)


def _remove(blocks: list[Block], at: int) -> None:
    gap = blocks.pop(at).gap
    if at:
        blocks[at - 1].gap = blocks[at - 1].gap or gap


def _place(blocks: list[Block], section: range, new: Block, is_first: bool) -> int:
    """Beside its like. A dated heading goes after the text under the last one."""
    alike = [at for at in section if blocks[at].kind == new.kind]
    if alike and is_first:
        return alike[0]
    return alike[-1] + 1 if alike and new.kind in ("item", "row") else section.stop


def apply_edit(blocks: list[Block], edit: ListEdit, origin: str = "") -> None:
    """It cannot fail. An entry that somebody else has changed meanwhile stays, and the new one is added too."""
    if (section := _section(blocks, edit.section)) is None:
        _insert(blocks, len(blocks), Block(edit.section, origin=origin))
        section = range(len(blocks), len(blocks))
    places = {blocks[at].key: at for at in reversed(section)}
    removed = sorted({places.pop(key) for key in edit.remove if key in places})
    for at in reversed(removed):
        _remove(blocks, at)
    added = [Block(text, origin=origin) for text in edit.add]
    if not edit.again and all(block.kind == "item" and not block.text[0].isspace() for block in added):
        added = [block for block in added if block.key not in places]  # each stands for itself
    if added and (edit.again or not all(block.key in places for block in added)):
        start = removed[0] if removed else _place(blocks, section, added[0], edit.first)
        for at, block in enumerate(added, start):
            _insert(blocks, at, block)


def _heading_above(blocks: list[Block], at: int) -> str:
    return next((block.text for block in reversed(blocks[:at]) if block.kind == "heading"), "")


def _section_edits(heading: str, old: list[Block], new: list[Block]) -> Iterator[tuple[ListEdit, bool]]:
    keys = [block.key for block in old]
    matcher = SequenceMatcher(None, keys, [block.key for block in new], autojunk=False)
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            continue
        removed, added = old[start:end], new[new_start:new_end]
        edit = ListEdit(heading, tuple(block.key for block in removed), tuple(block.text for block in added))
        if added:
            following = list(takewhile(lambda block: block.kind != "heading", old[end:]))
            is_first = not removed and any(block.kind == added[0].kind for block in following)
            is_repeat = not {*keys[:start], *keys[end:]}.isdisjoint(block.key for block in added)
            edit = replace(edit, first=is_first, again=is_repeat)
            if not removed and end + len(following) < len(old):  # the end of the list is in another section
                edit = replace(edit, section=_heading_above(old, start))
        yield edit, all(block.is_entry for block in (*removed, *added))


def edits_between(before: str, after: str, by_section: bool) -> Iterator[tuple[ListEdit, bool]]:
    """Each edit, and whether it is to entries alone. Not every change can be said in these, so check the result."""
    old, new = blocks_of(before), blocks_of(after)
    headings = {name_key(block.text): block.text for block in (*new, *old) if block.kind == "heading"}
    sections = list(headings.values()) if by_section else [""]
    for heading in sections:
        was, now = _section(old, heading), _section(new, heading)
        if was is None and not now:
            yield ListEdit(heading), True
        yield from _section_edits(heading, [old[at] for at in was or ()], [new[at] for at in now or ()])
