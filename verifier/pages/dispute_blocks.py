"""The blocks of disputes and their markers, well formed or not."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.blocks import Block
from verifier.pages.prose import Prose
from verifier.pages.wording import collapsed
from verifier.text.dates import ISO_DAY
from verifier.text.patterns import regex
from verifier.text.spans import starting_in

_FENCE = regex(r"(?P<colons>:+)\s*\{?\.?(?P<name>[^\s{}]*)")
_MISSPELT = regex(r"d[iy]s{1,2}p[a-z]?[ut]{1,2}[a-z]{0,3}\W?|dipsuted|diputed|disuted|dsputed|isputed|desputed", re.I)
_MARKER = regex(
    r"""
    (?P<emphasis>[*_]{0,3}) \b_{0,3} (?P<word>(?i:updated))\b [*_:]{0,4} \s+
    (?: (?P<date>[^\s][^\n]{0,30}?) [*_,]{0,3} \s+ )?
    per\s
    (?P<name>(?: [^:：*] | :(?![\s*_\ue001]) ){0,200}+)
    (?P<end> [*_]{0,3}[:：][*_]{0,3} | [*_]{2,3} )?
    """,
    re.VERBOSE,
)
_NAME_END = regex(r"[,.;]\s|\ue001(?=[^\ue001])")


@value_class
class Marker:
    start: int
    end: int  # where the new claim starts
    written_date: str
    name: str  # whom it names

    @property
    def has_date_shape(self) -> bool:
        return bool(ISO_DAY.fullmatch(self.written_date))

    @property
    def date(self) -> date | None:
        try:
            return date.fromisoformat(self.written_date) if self.has_date_shape else None
        except ValueError:
            return None


@value_class
class DisputeBlock:
    start: int  # of the opening fence
    end: int  # of the closing fence, or of its section when there is none
    markers: tuple[Marker, ...]
    is_closed: bool
    misspelt: str  # the opening fence, if it is not as it should be

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end


def _is_marker(found: re.Match[str], written_date: str) -> bool:
    """Without a date, only the bold form is a marker: prose also says "is updated daily per key"."""
    if ISO_DAY.fullmatch(written_date):
        return True
    return found["word"][0] == "U" and bool(found["emphasis"] or found["end"])


def find_markers(prose: Prose) -> Iterator[Marker]:
    inline, offset = prose.inline, prose.block.start
    if "pdated" not in inline.masked and "PDATED" not in inline.masked:
        return
    for found in _MARKER.finditer(inline.masked):
        written_date = " ".join((found["date"] or "").strip("*_").split())
        if _is_marker(found, written_date):
            name_end = None if found["end"] else _NAME_END.search(inline.masked, found.start("name"), found.end())
            end = name_end.end() if name_end else found.end()
            name = collapsed(inline.shown[found.start("name") : end]).strip("*_:： ")
            yield Marker(offset + found.start(), offset + end, written_date, name)


def _fence_name(block: Block) -> str | None:
    """What follows the colons of a fence. None for any other block."""
    found = _FENCE.match(block.text) if block.kind == "fence" else None
    return found["name"] if found else None


def _extent(blocks: Sequence[Block], first: int, level: int, size: int) -> tuple[int, bool]:
    """Where the dispute that a block opens ends, and whether a fence closes it. `level` is its section's."""
    others = 0  # containers of another kind, such as a note, that are open inside it
    for block in islice(blocks, first + 1, None):
        name = _fence_name(block)
        if block.kind == "heading" and block.level <= max(level, 1):
            return block.start - 1, False
        if name is None:
            continue
        if _MISSPELT.fullmatch(name):
            return block.start, False
        if not name and not others:
            return block.end, True
        others += 1 if name else -1
    return size, False


def _misspelling(opening: Block) -> str:
    found = _FENCE.match(opening.text)
    is_right = found and len(found["colons"]) >= 3 and found["name"] == "disputed"
    return "" if is_right else opening.text[:40]


def find_disputes(blocks: Sequence[Block], markers: Sequence[Marker], size: int) -> list[DisputeBlock]:
    disputes: list[DisputeBlock] = []
    level = 0
    for index, block in enumerate(blocks):
        if block.kind == "heading" and not (disputes and disputes[-1].holds(block.start)):
            level = block.level
        elif _MISSPELT.fullmatch(_fence_name(block) or ""):
            if len(disputes) == limits.PAGE_DISPUTES:
                raise Unreadable(f"it is past the limit of {limits.PAGE_DISPUTES} disputes")
            end, is_closed = _extent(blocks, index, level, size)
            inside = tuple(starting_in(markers, block.start, end))
            disputes.append(DisputeBlock(block.start, end, inside, is_closed, _misspelling(block)))
    return disputes
