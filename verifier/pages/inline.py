"""What readers see of a block, and where each of its links, citations and pieces of code stands.

Every view of a block has the length of its text in the file, so an offset means the same in all of them.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from verifier.classes import value_class
from verifier.pages.tags import Tag
from verifier.text.spans import Span

GONE = "\0"  # in `shown`, stands for each character of markup. No page holds one
MARKUP_FILL = "*"  # the same in `masked`
CODE_FILL = "\ue000"  # in `masked`, stands for each character of code or math
LINK_FILL = "\ue001"  # the same for a link or a citation


@value_class
class Link:
    start: int
    end: int
    target: str  # with its fragment
    label: str
    is_wikilink: bool
    is_bare: bool = False  # a wikilink that shows its target
    is_embed: bool = False  # an image or a transclusion, whose `!` stands before `start`


class Piece(NamedTuple):
    """A footnote reference with its label, or a caret citation or a comment with its text."""

    start: int
    end: int
    text: str


@dataclass(eq=False)
class Inline:
    """Offsets are the page's. Only the reading of a page fills this in: nothing changes it afterwards."""

    start: int
    written: str  # the markdown, with comments blanked
    shown: str  # what any renderer shows
    masked: str  # for finding quotation marks, brackets and full stops: code, links and citations are filled in
    links: list[Link] = field(default_factory=list)
    footnotes: list[Piece] = field(default_factory=list)
    carets: list[Piece] = field(default_factory=list)
    comments: list[Piece] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    code: list[Span] = field(default_factory=list)
    struck: list[Span] = field(default_factory=list)  # by every renderer that can strike: it says nothing
    hidden: list[Span] = field(default_factory=list)  # from some readers, or struck for some
    literal: list[Span] = field(default_factory=list)  # math or code to some renderer: links and citations may not work
    edges: list[Piece] = field(default_factory=list)  # `%%`, `$$` or `<!--` whose partner may be in another block
    spelt_out: dict[int, int] = field(default_factory=dict)  # the end of each character that is an entity or a tag
    openers: dict[int, int] = field(default_factory=dict)  # the start of the marks that open emphasis, by their end
    callout: Span = (0, 0)  # its mark, such as `[!note]`
    title_end: int | None = None  # of a callout's title

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    def cut(self, view: str, start: int, end: int) -> str:
        """One of the views, between two offsets of the page."""
        return view[max(0, start - self.start) : max(0, end - self.start)]
