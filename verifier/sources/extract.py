"""What a format gives: text, and the places in it that a locator can name."""

from dataclasses import dataclass
from typing import NamedTuple

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.metadata import Metadata


class Heading(NamedTuple):
    line: int
    level: int
    text: str
    id: str = ""


@dataclass(frozen=True)
class Extract:
    text: str  # all of it
    # The same lines as a reader takes them, without running heads, cues and the like. A line
    # that is dropped becomes a form feed, since an empty one would end the paragraph.
    flowing: str | None = None
    is_markdown: bool = False
    has_lines: bool = False  # whether its line numbers are those of the file
    page_lines: tuple[int, ...] = ()  # the first line of each page
    page_labels: tuple[str, ...] = ()
    headings: tuple[Heading, ...] = ()
    metadata: Metadata | None = None  # where the format keeps it outside the text


def limit_text(size: int) -> None:
    if size > limits.SOURCE_CHARACTERS:
        raise Unreadable(f"its text is past the limit of {limits.SOURCE_CHARACTERS:,} characters")
