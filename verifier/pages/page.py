"""A page: everything that can be known from its own bytes."""

import posixpath
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from urllib.parse import unquote

from verifier.errors import Unreadable
from verifier.pages.blocks import Block, parse_blocks
from verifier.pages.disputes import Dispute, Marker, find_disputes, find_markers
from verifier.pages.frontmatter import Frontmatter, read_frontmatter
from verifier.pages.inline import Link
from verifier.pages.notes import Note, read_note
from verifier.pages.prose import Prose, read_prose
from verifier.pages.quotation import quotations
from verifier.pages.sections import Section, SectionFault, find_sections
from verifier.text.characters import name_key
from verifier.text.encoding import decode
from verifier.text.headings import slug
from verifier.text.markup import plain

STRUCTURAL = frozenset(("index", "overview", "log", "readme", "agents", "claude", "map", "hot"))

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?$", re.MULTILINE)
_NOT_LINE_END = re.compile(r"[^\n]")
_EXPLICIT_ID = re.compile(r"\s*\{#([^\s{}]{1,100})\}$")
_OTHER_TARGETS = re.compile(
    r"""\s(?:id|name)=["']([^"'<>]{1,200})["']|(?<!\S)(\^[A-Za-z0-9-]{1,100})[ \t]*$""", re.MULTILINE
)


def stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def is_structural(path: str) -> bool:
    return stem(path).lower() in STRUCTURAL


@dataclass(frozen=True)
class Heading:
    start: int
    end: int  # of its section
    level: int
    text: str
    slug: str

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end


@dataclass(frozen=True, eq=False)
class Page:
    path: str
    text: str = ""
    fault: tuple[str, int] | None = None  # why it cannot be read, and the line; it then has nothing else
    frontmatter: Frontmatter = field(default_factory=Frontmatter)
    blocks: tuple[Block, ...] = ()  # footnote definitions aside
    prose: tuple[Prose, ...] = ()
    notes: tuple[Note, ...] = ()
    markers: tuple[Marker, ...] = ()
    disputes: tuple[Dispute, ...] = ()
    sections: tuple[Section, ...] = ()
    section_faults: tuple[SectionFault, ...] = ()

    @property
    def is_content(self) -> bool:
        return not is_structural(self.path)

    @property
    def is_current(self) -> bool:
        return not self.frontmatter.is_superseded

    @cached_property
    def links(self) -> tuple[Link, ...]:
        inlines = [*(prose.inline for prose in self.prose), *(note.inline for note in self.notes)]
        return tuple(link for inline in inlines for link in inline.links)

    @cached_property
    def footnotes(self) -> dict[str, Note]:
        """By case-folded label. The first definition counts, as on GitHub."""
        return {note.key: note for note in reversed(self.notes)}

    @cached_property
    def headings(self) -> tuple[Heading, ...]:
        found = [prose for prose in self.prose if prose.block.kind == "heading"]
        ends, later = [], dict.fromkeys(range(1, 7), len(self.text))
        for prose in reversed(found):
            ends.append(later[prose.block.level])
            later |= dict.fromkeys(range(prose.block.level, 7), self.line_start(prose.block.start))
        headings, seen = [], Counter[str]()
        for prose, end in zip(found, reversed(ends), strict=True):
            explicit = _EXPLICIT_ID.search(prose.inline.text[-200:])
            text = prose.inline.text.removesuffix(explicit[0] if explicit else "")
            name = explicit[1] if explicit else slug(text)
            unique = f"{name}-{seen[name]}" if seen[name] else name
            headings.append(Heading(self.line_start(prose.block.start), end, prose.block.level, plain(text), unique))
            seen[name] += 1
        return tuple(headings)

    @property
    def title(self) -> str:
        top = (heading.text for heading in self.headings if heading.level == 1)
        return self.frontmatter.text("title") or next(top, stem(self.path))

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")[:-1]), initial=0))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, both from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line_start(self, offset: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, offset) - 1]

    def offset_of_line(self, line: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1]

    def heading_at(self, offset: int) -> Heading | None:
        return next((heading for heading in reversed(self.headings) if heading.start <= offset), None)

    def headings_named(self, *names: str) -> list[Heading]:
        keys = {name_key(name) for name in names}
        return [heading for heading in self.headings if name_key(heading.text) in keys]

    def dispute_at(self, offset: int) -> Dispute | None:
        return next((dispute for dispute in self.disputes if dispute.holds(offset)), None)

    def target(self, fragment: str, loosely: bool = True) -> tuple[int, int] | None:
        """The span that a link's fragment names: a section, by slug or by its heading's text, or a block."""
        name = unquote(fragment).lstrip("#").rpartition("#")[2].strip()
        exact = (heading for heading in self.headings if name.lower() in (heading.slug.lower(), heading.text.lower()))
        loose = (heading for heading in self.headings if loosely and name_key(heading.text) == name_key(name))
        if heading := next(exact, None) or (None if name.startswith("^") else next(loose, None)):
            return heading.start, heading.end
        others = (
            found for found in _OTHER_TARGETS.finditer(self.text) if name.lower() == (found[1] or found[2]).lower()
        )
        return next((found.span() for found in others), None)


def _split_notes(blocks: list[Block]) -> tuple[list[Block], list[list[Block]]]:
    """Formatters indent a dispute's closing fence, and what follows, into the definition before it."""
    body: list[Block] = []
    notes: list[list[Block]] = []
    in_note = False
    for block in blocks:
        in_note = block.kind == "note" or (in_note and block.note is not None and block.kind != "fence")
        if block.kind == "note":
            notes.append([])
        (notes[-1] if in_note else body).append(block)
    return body, notes


def _join_quoted_paragraphs(blocks: list[Block]) -> Iterator[Block]:
    """A quotation in a blockquote may run over several paragraphs."""
    index = 0
    while index < len(blocks):
        block = joined = blocks[index]
        index += 1
        if block.quote is not None and block.text.lstrip("*_")[:1] in '"“' and not quotations(block.text)[0]:
            for count, later in enumerate(blocks[index : index + 10], 1):
                if later.quote != block.quote or later.kind != "paragraph":
                    break
                joined = replace(joined, text=joined.text.ljust(later.start - block.start) + later.text)
                if not quotations(joined.text)[1]:
                    block, index = joined, index + count
                    break
        yield block


def _read_prose(blocks: list[Block], references: Mapping[str, str]) -> Iterator[Prose]:
    for block in _join_quoted_paragraphs(blocks):
        if block.kind == "html" and block.text.startswith("<!--") and "-->" not in block.text:
            continue  # an unclosed comment hides the rest of the page from every reader
        if block.kind not in ("code", "fence"):
            yield read_prose(block, references)


def parse_page(path: str, data: bytes) -> Page:
    """Raises Unreadable for what cannot be judged as a page."""
    text = decode(data)
    if "\0" in text:
        raise Unreadable("it is binary: it holds a NUL byte", text.count("\n", 0, text.index("\0")) + 1)
    frontmatter = read_frontmatter(text)
    all_blocks, references = parse_blocks(_NOT_LINE_END.sub(" ", text[: frontmatter.end]) + text[frontmatter.end :])
    for found in _CONFLICT.finditer(text) if "<<<<<<<" in text or ">>>>>>> " in text else ():
        if not any(block.kind == "code" and block.start <= found.start() < block.end for block in all_blocks):
            raise Unreadable("it holds merge conflict markers", text.count("\n", 0, found.start()) + 1)
    blocks, note_blocks = _split_notes(all_blocks)
    prose = tuple(_read_prose(blocks, references))
    notes = tuple(read_note(label, body, references) for label, *body in note_blocks)
    markers = tuple(marker for block in prose for marker in find_markers(block))
    inlines = [*(block.inline for block in prose), *(note.inline for note in notes)]
    sections, faults = find_sections(sorted(comment for inline in inlines for comment in inline.comments))
    disputes = tuple(find_disputes(blocks, markers, len(text)))
    return Page(
        path, text, None, frontmatter, tuple(blocks), prose, notes, markers, disputes, tuple(sections), tuple(faults)
    )
