"""What a format gives: text, and the places in it that a locator can name."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.sources import withdrawn
from verifier.sources.metadata import Metadata


class Heading(NamedTuple):
    line: int
    level: int
    text: str
    id: str = ""


class Turn(NamedTuple):
    """It lasts until the next one."""

    line: int
    speaker: str  # empty where nobody is known to speak
    label: str = ""  # what the text itself shows of the name


@value_class
class Extract:
    text: str  # all of it
    # The same lines as a reader takes them, without running heads, cues and the like. A line
    # that is dropped becomes a form feed, since an empty one would end the paragraph.
    flowing: str | None = None
    others: tuple[str, ...] = ()  # the same lines again, in other readings that are as faithful
    withdrawn: str | None = None  # as read, but with the words that are struck out or commented out, if there are any
    is_markdown: bool = False
    is_printed: bool = False  # whether raised digits are known only by their position
    has_lines: bool = False  # whether its line numbers are those of the file
    page_lines: tuple[int, ...] = ()  # the first line of each page
    page_labels: tuple[str, ...] = ()
    page_name: str = "page"  # or what it has in place of pages: slide, cell or row
    headings: tuple[Heading, ...] = ()
    turns: tuple[Turn, ...] = ()  # where the format names its speakers outside the text
    metadata: Metadata | None = None  # where the format keeps it outside the text
    guessed_encoding: str = ""  # if it is not Unicode
    fault: str = ""  # why only a part can be read. A quote that is not found may still be true

    @property
    def as_read(self) -> str:
        return self.text if self.flowing is None else self.flowing


def with_marks_resolved(found: Extract) -> Extract:
    """Set apart the words that a reader marked as withdrawn."""
    if withdrawn.OPEN not in found.as_read:
        return found
    return replace(
        found,
        text=withdrawn.in_force(found.text),
        flowing=found.flowing and withdrawn.in_force(found.flowing),
        others=tuple(map(withdrawn.in_force, found.others)),
        withdrawn=withdrawn.with_withdrawn(found.as_read),
        headings=tuple(heading._replace(text=withdrawn.in_force(heading.text)) for heading in found.headings),
    )


def table_row(cells: Iterable[str]) -> str:
    """Every format writes a row as markdown does, which is how the matcher knows one."""
    return f"| {' | '.join(cells)} |"


def first_lines(parts: list[str], separator: str) -> tuple[int, ...]:
    """The line on which each part starts, once they are joined."""
    between = separator.count("\n")
    return tuple(accumulate((part.count("\n") + between for part in parts[:-1]), initial=1))


def limit_text(size: int) -> None:
    if size > limits.SOURCE_CHARACTERS:
        raise Unreadable(f"its text is past the limit of {limits.SOURCE_CHARACTERS:,} characters")
