"""A page: everything that can be known from its own bytes."""

import posixpath
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, islice
from operator import attrgetter
from typing import TypeVar
from urllib.parse import unquote

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.blocks import Block, parse_blocks
from verifier.pages.disputes import Dispute, Marker, find_disputes, find_markers
from verifier.pages.frontmatter import Frontmatter, read_frontmatter
from verifier.pages.inline import Link, scan
from verifier.pages.notes import Note, read_note
from verifier.pages.prose import Prose, read_prose
from verifier.pages.quotation import quotations
from verifier.pages.sections import Section, SectionFault, find_sections
from verifier.text.characters import name_key
from verifier.text.encoding import decode
from verifier.text.headings import slug
from verifier.text.markup import plain

T = TypeVar("T")

STRUCTURAL = frozenset(("index", "overview", "log", "readme", "agents", "claude", "map", "hot"))

_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?$", re.MULTILINE)
_NOT_LINE_END = re.compile(r"[^\n]")
_YAML_COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
_EXPLICIT_ID = re.compile(r"\s*\{#([^\s{}]{1,100})\}$")
_OTHER_TARGETS = re.compile(
    r"""\s(?:id|name)=["']([^"'<>]{1,200})["']|(?<!\S)(\^[A-Za-z0-9-]{1,100})[ \t]*$""", re.MULTILINE
)


def starting_in(parts: Sequence[T], start: int, end: int, key: str = "start") -> Sequence[T]:
    """Those of a page's parts, which are in order, that start in a span."""
    start_of = attrgetter(key)
    return parts[bisect_left(parts, start, key=start_of) : bisect_left(parts, end, key=start_of)]


def last_from(parts: Sequence[T], offset: int) -> T | None:
    """The last of a page's parts, which are in order, that starts at or before an offset."""
    count = bisect_right(parts, offset, key=attrgetter("start"))
    return parts[count - 1] if count else None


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
    def all_links(self) -> tuple[Link, ...]:
        """Those in the frontmatter too, which Obsidian shows as properties."""
        values = _YAML_COMMENT.sub(lambda found: " " * len(found[0]), self.text[: self.frontmatter.end])
        return (*scan(values).links, *self.links) if "[" in values else self.links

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
        return last_from(self.headings, offset)

    def prose_between(self, start: int, end: int) -> Sequence[Prose]:
        return starting_in(self.prose, start, end, "block.start")

    def headings_named(self, *names: str) -> list[Heading]:
        keys = {name_key(name) for name in names}
        return [heading for heading in self.headings if name_key(heading.text) in keys]

    def dispute_at(self, offset: int) -> Dispute | None:
        dispute = last_from(self.disputes, offset)
        return dispute if dispute and dispute.holds(offset) else None

    @cached_property
    def _headings_by_name(self) -> tuple[dict[str, Heading], dict[str, Heading]]:
        """The first with each slug or text, and the first with each run of letters and digits."""
        backwards = self.headings[::-1]
        exact = {name.lower(): heading for heading in backwards for name in (heading.slug, heading.text)}
        return exact, {name_key(heading.text): heading for heading in backwards}

    @cached_property
    def _other_targets(self) -> dict[str, tuple[int, int]]:
        backwards = reversed(list(_OTHER_TARGETS.finditer(self.text)))
        return {(found[1] or found[2]).lower(): found.span() for found in backwards}

    def target(self, fragment: str, loosely: bool = True) -> tuple[int, int] | None:
        """The span that a link's fragment names: a section, by slug or by its heading's text, or a block."""
        name = unquote(fragment).lstrip("#").rpartition("#")[2].strip()
        exact, loose = self._headings_by_name
        may_be_loose = loosely and not name.startswith("^")
        if heading := exact.get(name.lower()) or (loose.get(name_key(name)) if may_be_loose else None):
            return heading.start, heading.end
        return self._other_targets.get(name.lower())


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
    citations = 0
    for block in _join_quoted_paragraphs(blocks):
        if block.kind == "html" and block.text.startswith("<!--") and "-->" not in block.text:
            continue  # an unclosed comment hides the rest of the page from every reader
        if block.kind not in ("code", "fence"):
            prose = read_prose(block, references)
            if (citations := citations + len(prose.marks)) > limits.PAGE_CITATIONS:
                raise Unreadable(f"it is past the limit of {limits.PAGE_CITATIONS:,} citations")
            yield prose


def parse_page(path: str, data: bytes) -> Page:
    """Raises Unreadable for what cannot be judged as a page."""
    text = decode(data)
    if "\0" in text:
        raise Unreadable("it is binary: it holds a NUL byte", text.count("\n", 0, text.index("\0")) + 1)
    frontmatter = read_frontmatter(text)
    all_blocks, references = parse_blocks(_NOT_LINE_END.sub(" ", text[: frontmatter.end]) + text[frontmatter.end :])
    for found in _CONFLICT.finditer(text) if "<<<<<<<" in text or ">>>>>>> " in text else ():
        block = last_from(all_blocks, found.start())
        if not (block and block.kind == "code" and found.start() < block.end):
            raise Unreadable("it holds merge conflict markers", text.count("\n", 0, found.start()) + 1)
    blocks, note_blocks = _split_notes(all_blocks)
    prose = tuple(_read_prose(blocks, references))
    notes = tuple(read_note(label, body, references) for label, *body in note_blocks)
    markers = tuple(islice((marker for block in prose for marker in find_markers(block)), limits.PAGE_MARKERS + 1))
    if len(markers) > limits.PAGE_MARKERS:
        raise Unreadable(f"it is past the limit of {limits.PAGE_MARKERS} markers")
    inlines = [*(block.inline for block in prose), *(note.inline for note in notes)]
    sections, faults = find_sections(sorted(comment for inline in inlines for comment in inline.comments))
    disputes = tuple(find_disputes(blocks, markers, len(text)))
    return Page(
        path, text, None, frontmatter, tuple(blocks), prose, notes, markers, disputes, tuple(sections), tuple(faults)
    )
