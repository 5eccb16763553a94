"""Fit sections into a size limit, so that a long one cannot push out the others."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

_MOST_UNFOLDED = 10
_FRAME = 250  # bytes for a section's heading, its fold and its note of what is left out


@dataclass(frozen=True)
class Section:
    title: str
    items: Sequence[str]
    intro: str = ""
    may_fold: bool = True


def _shown(sections: Sequence[Section], room: int) -> list[int]:
    """How many items of each section fit. Each has an equal share, and the small ones hand on what they do not need."""
    sizes = [list(accumulate(len(item.encode()) + 1 for item in section.items)) for section in sections]
    counts = [0] * len(sections)
    for done, index in enumerate(sorted(range(len(sections)), key=lambda index: sizes[index][-1:])):
        counts[index] = bisect_right(sizes[index], room // (len(sections) - done))
        room -= sizes[index][counts[index] - 1] if counts[index] else 0
    return counts


def _section(section: Section, count: int) -> str:
    body = "\n".join(section.items[:count])
    if count > _MOST_UNFOLDED and section.may_fold:
        body = f"<details><summary>Show {count:,}</summary>\n\n{body}\n\n</details>"
    over = len(section.items) - count
    note = f"*{over:,} more left out to fit the size limit. `--format html` has them all.*" if over else ""
    return "\n\n".join(filter(None, [f"#### {section.title} ({len(section.items):,})", section.intro, body, note]))


def fit(parts: Sequence[str | Section], limit: int) -> str:
    """At most `limit` bytes. A plain string is always shown."""
    sections = [part for part in parts if isinstance(part, Section)]
    fixed = sum(len(part.encode()) + 2 if isinstance(part, str) else _FRAME + len(part.intro) for part in parts)
    counts = iter(_shown(sections, limit - fixed))
    return "\n\n".join(part if isinstance(part, str) else _section(part, next(counts)) for part in parts) + "\n"
