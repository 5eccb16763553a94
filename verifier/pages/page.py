"""A page: everything that can be known from its own bytes."""

import posixpath
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import field
from functools import cached_property
from itertools import accumulate
from urllib.parse import unquote

from verifier.classes import identity_class, value_class
from verifier.pages.blocks import Block
from verifier.pages.dispute_blocks import DisputeBlock, Marker
from verifier.pages.frontmatter import Frontmatter, texts
from verifier.pages.inline import Inline, Link
from verifier.pages.notes import Note
from verifier.pages.prose import Prose
from verifier.pages.rendering import render_text
from verifier.pages.sections import Section, SectionFault
from verifier.pages.slugs import slug
from verifier.pages.wording import Wording, collapsed
from verifier.text.characters import name_key
from verifier.text.patterns import regex
from verifier.text.spans import Span, covers, last_from, starting_in

STRUCTURAL = frozenset(("index", "overview", "log", "readme", "agents", "claude", "map", "hot"))
_INSTRUCTIONS = ("agents", "claude")
_OF_A_FOLDER = ("index", "readme")
_USUAL_NAMES = {"_index": "index", "_log": "log", "wiki-agents": "agents"}  # as Hugo and `wiki init` name some
_YAML_COMMENT = regex(r"^[ \t]*#.*", re.MULTILINE)
_EXPLICIT_ID = regex(r"\s*\{#([^\s{}]{1,100})\}$")
_OTHER_TARGETS = regex(
    r"""\s(?:id|name)=["']([^"'<>]{1,200})["']|(?<!\S)(\^[A-Za-z0-9-]{1,100})[ \t]*$""", re.MULTILINE
)


_ARCHIVE_NAME = regex(r"(?:^|/)(?:wiki[-_])?log[-._][^/]*\.md$", re.IGNORECASE)
_YEAR = regex(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_OLD = regex(r"\b(?:archived?|old|older)\b", re.IGNORECASE)
_STARTS_WITH_DAY = regex(r"[\W_]{0,8}\d{4}-\d\d-\d\d")


def stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0]


def usual_name(path: str) -> str:
    """By which a structural page is known, such as "index". Hosts read `CLAUDE.md`, while `claude.md` is about Claude."""
    name = stem(path).lower()
    if name in _INSTRUCTIONS and not stem(path).isupper():
        return ""
    return _USUAL_NAMES.get(name, name)


def is_structural(path: str) -> bool:
    return usual_name(path) in STRUCTURAL or _is_named_for_a_year(path)


def has_archive_name(path: str) -> bool:
    return bool(_ARCHIVE_NAME.search(path))


def _is_named_for_a_year(path: str) -> bool:
    return has_archive_name(path) and bool(_YEAR.search(stem(path)))


@value_class
class Heading:
    start: int
    end: int  # of its section
    level: int
    text: str
    slug: str

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end


@identity_class
class Page:
    path: str
    text: str = ""
    fault: tuple[str, int] | None = None  # why it cannot be read, and the line; it then has nothing else
    frontmatter: Frontmatter = field(default_factory=Frontmatter)
    blocks: tuple[Block, ...] = ()  # footnote definitions aside
    prose: tuple[Prose, ...] = ()
    notes: tuple[Note, ...] = ()
    inline_notes: dict[int, Note] = field(default_factory=dict)  # each `^[…]` that quotes, by its start
    markers: tuple[Marker, ...] = ()
    disputes: tuple[DisputeBlock, ...] = ()
    sections: tuple[Section, ...] = ()
    section_faults: tuple[SectionFault, ...] = ()
    doubts: Sequence[Span] = ()  # what some renderer hides, strikes, or takes for math or code

    @cached_property
    def is_content(self) -> bool:
        return self._is_its_folders_topic or not (is_structural(self.path) or self.is_log_archive)

    @property
    def _is_its_folders_topic(self) -> bool:
        """Sites keep a topic in `topic/index.md`. Unlike an index, it has sources, and most of its blocks have no link."""
        if usual_name(self.path) not in _OF_A_FOLDER:
            return False
        named = texts([self.frontmatter.values.get(key) for key in ("source", "sources")])
        linking = sum(bool(prose.inline.links) for prose in self.prose)
        return not all(map(str.isdecimal, named)) and 2 * linking < len(self.prose)

    @property
    def takes_statements(self) -> bool:
        """A statement does not live on in a superseded page, a template, or a page that only organises the wiki."""
        return self.is_content and self.is_current and not self.is_template

    @property
    def is_template(self) -> bool:
        """Its links and frontmatter are placeholders. What it quotes is checked all the same."""
        folder, name = posixpath.split(self.path.lower())
        is_set_apart = name.startswith((".", "_")) and stem(name).endswith("template")
        return is_set_apart or posixpath.basename(folder).strip("_") == "templates"

    @property
    def word_runs(self) -> frozenset[tuple[str, str, str]]:
        """Each three words in a row of its body. Pages from one template share their frontmatter and their headings."""
        words = " ".join(block.text for block in self.blocks if block.kind != "heading").split()
        return frozenset(zip(words, words[1:], words[2:], strict=False))

    @cached_property
    def is_log_archive(self) -> bool:
        """A `log-*.md` that holds old entries of a log. `log-levels.md` may well be a page about log levels."""
        if not has_archive_name(self.path):
            return False
        if _is_named_for_a_year(self.path) or (_OLD.search(stem(self.path)) and not self.notes):
            return True
        return (
            any(_STARTS_WITH_DAY.match(block.text) for block in self.blocks[:4] if block.kind != "code")
            and not self.notes
        )

    @property
    def is_current(self) -> bool:
        return not self.frontmatter.is_superseded

    @property
    def inlines(self) -> list[Inline]:
        return [*(prose.inline for prose in self.prose), *(note.inline for note in self.notes)]

    def is_doubtful(self, offset: int) -> bool:
        return covers(self.doubts, offset)

    @cached_property
    def links(self) -> tuple[Link, ...]:
        """Those that every reader can follow."""
        return tuple(link for inline in self.inlines for link in inline.links if not self.is_doubtful(link.start))

    @cached_property
    def all_links(self) -> tuple[Link, ...]:
        """Those in doubtful places too, and in the frontmatter, which Obsidian shows as properties."""
        values = _YAML_COMMENT.sub(lambda found: " " * len(found[0]), self.text[: self.frontmatter.end])
        inlines = [render_text(values), *self.inlines] if "[" in values else self.inlines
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
            text = collapsed(prose.inline.shown)
            explicit = _EXPLICIT_ID.search(text[-200:])
            text = text.removesuffix(explicit[0]) if explicit else text
            name = explicit[1] if explicit else slug(text)
            unique = f"{name}-{seen[name]}" if seen[name] else name
            headings.append(Heading(self.line_start(prose.block.start), end, prose.block.level, text, unique))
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

    def offset_at(self, line: int, column: int) -> int:
        return self.offset_of_line(line) + column - 1

    def line_start(self, offset: int) -> int:
        return self._line_starts[bisect_right(self._line_starts, offset) - 1]

    def offset_of_line(self, line: int) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1]

    def heading_at(self, offset: int) -> Heading | None:
        return last_from(self.headings, offset)

    @cached_property
    def _headings_by_level(self) -> list[list[Heading]]:
        return [[heading for heading in self.headings if heading.level == level] for level in range(1, 7)]

    def headings_around(self, offset: int) -> list[Heading]:
        """Those whose sections hold the offset, outermost first."""
        latest = (last_from(headings, offset) for headings in self._headings_by_level)
        return [heading for heading in latest if heading and heading.holds(offset)]

    @cached_property
    def table_headers(self) -> list[Wording]:
        return [prose.wording for prose in self.prose if prose.block.kind == "header"]

    def column_label(self, prose: Prose, offset: int) -> str:
        """The header of the cell that holds this offset of the page, if the prose is a row."""
        header = last_from(self.table_headers, offset) if prose.block.kind == "row" else None
        if header is None:
            return ""
        column = prose.inline.masked.count("|", 1, offset - prose.inline.start)
        return "".join(header.text.strip("|").split("|")[column : column + 1])

    def prose_between(self, start: int, end: int) -> Sequence[Prose]:
        return starting_in(self.prose, start, end, "block.start")

    def headings_named(self, *names: str) -> list[Heading]:
        keys = {name_key(name) for name in names}
        return [heading for heading in self.headings if name_key(heading.text) in keys]

    def dispute_at(self, offset: int) -> DisputeBlock | None:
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
        may_have_any = any(mark in self.text for mark in ("id=", "name=", "^"))
        backwards = list(_OTHER_TARGETS.finditer(self.text))[::-1] if may_have_any else []
        return {(found[1] or found[2]).lower(): found.span() for found in backwards}

    @property
    def target_names(self) -> set[str]:
        """All that a link's fragment can name."""
        return {*self._headings_by_name[0], *self._other_targets}

    def target(self, fragment: str, loosely: bool = True) -> tuple[int, int] | None:
        """The span that a link's fragment names: a section, by slug or by its heading's text, or a block."""
        name = unquote(fragment).lstrip("#").rpartition("#")[2].strip()
        exact, loose = self._headings_by_name
        may_be_loose = loosely and not name.startswith("^")
        if heading := exact.get(name.lower()) or (loose.get(name_key(name)) if may_be_loose else None):
            return heading.start, heading.end
        return self._other_targets.get(name.lower())
