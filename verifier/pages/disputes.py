"""Disputes and their markers, well formed or not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.blocks import Block
from verifier.pages.prose import Prose

_FENCE = re.compile(r"(?P<colons>:+)\s*\{?\.?(?P<name>[^\s{}]*)")
_MISSPELT = re.compile(
    r"d[iy]s{1,2}p[a-z]?[ut]{1,2}[a-z]{0,3}\W?|dipsuted|diputed|disuted|dsputed|isputed|desputed", re.I
)
_MARKER = re.compile(
    r"(?P<emphasis>[*_]{0,3})\b_{0,3}(?P<word>(?i:updated))\b[*_:]{0,4}\s+(?:(?P<date>[^\s][^\n]{0,30}?)[*_,]{0,3}\s+)?per\s"
    r"(?P<name>(?:[^:：*]|:(?![\s*_\ue001])){0,200}+)(?P<end>[*_]{0,3}[:：][*_]{0,3}|[*_]{2,3})?"
)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_NAME_END = re.compile(r"[,.;]\s|\ue001(?=[^\ue001])")


@dataclass(frozen=True)
class Marker:
    start: int
    end: int  # where the new claim starts
    written_date: str

    @property
    def has_date_shape(self) -> bool:
        return bool(_ISO_DATE.fullmatch(self.written_date))

    @property
    def date(self) -> date | None:
        try:
            return date.fromisoformat(self.written_date) if self.has_date_shape else None
        except ValueError:
            return None


@dataclass(frozen=True)
class Dispute:
    start: int  # of the opening fence
    end: int  # of the closing fence, or of its section when there is none
    markers: tuple[Marker, ...]
    is_closed: bool
    misspelt: str  # the opening fence, if it is not as it should be

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    @property
    def sides(self) -> list[tuple[int, int]]:
        """The old claim's span, then each update's."""
        starts = [self.start, *(marker.start for marker in self.markers)]
        return list(zip(starts, [*starts[1:], self.end], strict=True))


def find_markers(prose: Prose) -> Iterator[Marker]:
    masked, offset = prose.inline.masked, prose.block.start
    for found in _MARKER.finditer(masked) if "pdated" in masked or "PDATED" in masked else ():
        written = " ".join((found["date"] or "").strip("*_").split())
        # Without a date, only the bold form is a marker: prose also says "is updated daily per key".
        if not _ISO_DATE.fullmatch(written) and not (found["word"][0] == "U" and (found["emphasis"] or found["end"])):
            continue
        name_end = None if found["end"] else _NAME_END.search(masked, found.start("name"), found.end())
        yield Marker(offset + found.start(), offset + (name_end.end() if name_end else found.end()), written)


def find_disputes(blocks: Sequence[Block], markers: Sequence[Marker], size: int) -> list[Dispute]:
    disputes: list[Dispute] = []
    opened: Block | None = None
    level = others = 0

    def close(end: int, is_closed: bool) -> None:
        nonlocal opened
        assert opened
        if len(disputes) == limits.PAGE_DISPUTES:
            raise Unreadable(f"it is past the limit of {limits.PAGE_DISPUTES} disputes")
        found = _FENCE.match(opened.text)
        is_right = found and len(found["colons"]) >= 3 and found["name"] == "disputed"
        inside = tuple(marker for marker in markers if opened.start <= marker.start < end)
        disputes.append(Dispute(opened.start, end, inside, is_closed, "" if is_right else opened.text[:40]))
        opened = None

    for block in blocks:
        fence = _FENCE.match(block.text) if block.kind == "fence" else None
        if block.kind == "heading" and opened and block.level <= max(level, 1):
            close(block.start - 1, False)
        if block.kind == "heading" and not opened:
            level = block.level
        elif fence and _MISSPELT.fullmatch(fence["name"]):
            if opened:
                close(block.start, False)
            opened, others = block, 0
        elif fence and fence["name"]:
            others += 1  # another kind of container, such as a note
        elif fence and opened and not others:
            close(block.end, True)
        elif fence:
            others = max(0, others - 1)
    if opened:
        close(size, False)
    return disputes
