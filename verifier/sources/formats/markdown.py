"""Markdown as it is read. Lines keep their numbers, and code keeps every character.

The parser says where the inline markup is, and that is cut out. The marks of blocks (`#`, `>`, `-`, `|`) stay, since
a quote may keep them or leave them out. All offsets here count bytes of UTF-8, as the parser's do.
"""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from verifier.classes import value_class
from verifier.sources import withdrawn
from verifier.sources.extract import Heading
from verifier.sources.formats.entities import unescape_entities
from verifier.sources.formats.markdown_extras import literal, restored, without_extras, without_tags
from verifier.sources.metadata import frontmatter_of
from verifier.text.patterns import regex

_MOST_NESTED = 2  # markdown within HTML within markdown
_INNERMOST = 7  # the level of a heading in a list or a blockquote, which ends no section around it
_BACKSLASH, _AMPERSAND = b"\\&"

# Paragraphs of one line with no markup, as most of a transcript's are.
_PLAIN_PARAGRAPH = rb"(?:[A-Za-z]|\[\d++:[\d:]++\] )[^\n\\`*_~$&<|\[\]]*+"
_PLAIN_PARAGRAPHS = regex(rb"\n\n%b(?:\n\n%b(?=\n\n))++" % (_PLAIN_PARAGRAPH, _PLAIN_PARAGRAPH))
_OPENING_FENCE = regex(rb"[^\n]*")
_FENCE_OR_INDENT = regex(r"^[ \t]*`{3,}[^`\n]*$|^[ \t]+", re.MULTILINE)
_INDENT = regex(rb"^[ \t]+", re.MULTILINE)
_INDEX = regex(rb"\[(?=\d)")
_REFERENCE_NUMBER = regex(rb"\[(?:\\?\[)?(\d{1,3})(?:\\?\])?\]")
_LINK_TO_A_MOMENT = regex(rb"(\[[\d:]{4,8}\])\([^()]*[#?&]t=")
_DIGIT_BEFORE = regex(rb"\d[*_~]*\Z")
_DIGIT_AFTER = regex(rb"[*_~]{0,8}\d")
_HEADING_MARKS = regex(r"\A[^#]*#+|(?<=\s)#+\s*\Z")
_RAISED = regex(rb"<sup>(?:[-+\d,.]|\xe2\x88\x92|\xe2\x80\x93){1,20}</sup>")


@value_class
class Reading:
    text: str
    headings: tuple[Heading, ...]
    has_code_blocks: bool
    withdrawn: str | None  # the text with its struck-out words, if it has any


def read_markdown(text: str) -> Reading:
    frontmatter = frontmatter_of(text)
    head = _Reader(frontmatter.encode())
    body = _Reader(text[len(frontmatter) :].encode(), first_line=frontmatter.count("\n") + 1)
    marked = restored(without_extras(head.read() + body.read()))
    shown = withdrawn.in_force(marked)
    lines = shown.split("\n") if body.headings else []
    headings = tuple(_heading(lines, *place) for place in body.headings)
    with_struck = withdrawn.with_withdrawn(marked) if withdrawn.CLOSE in marked else None
    return Reading(shown, headings, body.has_code_blocks, with_struck)


def without_code_blocks(text: str) -> str:
    """Scrapers fence whole documents, and admonitions indent theirs. Without either, their markup is markup again."""
    return _FENCE_OR_INDENT.sub("", text)


def _heading(lines: list[str], first: int, last: int, level: int) -> Heading:
    is_underlined = last > first
    text = " ".join(lines[first - 1 : last - 1]) if is_underlined else _HEADING_MARKS.sub("", lines[first - 1])
    return Heading(first, level, " ".join(text.replace("［", "[").split()))


def _all_but_first_blanked(paragraphs: re.Match[bytes]) -> bytes:
    """They have nothing to cut out, so the parser is spared them. The first stays, since it ends any list before it."""
    end_of_first = paragraphs[0].index(b"\n\n", 2) + 2
    return paragraphs[0][:end_of_first].ljust(len(paragraphs[0]))


def _events(data: bytes) -> Any:
    import pyromark

    options = pyromark.Options
    syntax = options.ENABLE_TABLES | options.ENABLE_FOOTNOTES | options.ENABLE_STRIKETHROUGH | options.ENABLE_MATH
    return pyromark.events_with_range(data.decode(), options=syntax)


def _as_code(data: bytes) -> bytes:
    """An index in code gets a full-width bracket, which matches `[` but is never taken for a reference number."""
    return literal(_INDEX.sub("［".encode(), data))


class _Reader:
    """Turns the parser's events into replacements, each of a span by what is shown for it."""

    def __init__(self, data: bytes, first_line: int = 1, depth: int = 0) -> None:
        self.headings: list[tuple[int, int, int]] = []  # first line, last line and level
        self.has_code_blocks = False
        self._data, self._depth = data, depth
        self._replacements: list[tuple[int, int, bytes]] = []
        self._done = 0  # what starts before this offset is part of something that was replaced whole
        self._previous_end = 0
        self._counted, self._line = 0, first_line

    def read(self) -> bytes:
        if not self._data or self._depth > _MOST_NESTED:
            return self._data
        for event, span in _events(_PLAIN_PARAGRAPHS.sub(_all_but_first_blanked, self._data)):
            start, end = span["start"], span["end"]
            if start < self._done and end <= self._done:
                continue
            if isinstance(event, str):
                kind, detail = event, None
            else:
                [(kind, detail)] = event.items()
            if handle := self._HANDLERS.get(kind):
                handle(self, detail, start, end)
            self._previous_end = max(self._done, start if kind == "Start" else end)
        return self._replaced()

    def _replaced(self) -> bytes:
        parts, at = list[bytes](), 0
        for start, end, shown in sorted(self._replacements):
            if start >= at:
                lost_lines = self._data.count(b"\n", start, end) - shown.count(b"\n")
                parts += (self._data[at:start], shown, b"\f\n" * lost_lines)
                at = end
        return b"".join([*parts, self._data[at:]])

    def _replace(self, start: int, end: int, shown: bytes = b"") -> None:
        self._replacements.append((start, end, shown))

    def _replace_whole(self, start: int, end: int, shown: bytes = b"") -> None:
        self._replace(start, end, shown)
        self._done = end

    def _line_at(self, offset: int) -> int:
        """The offsets must be asked for in order."""
        self._line += self._data.count(b"\n", self._counted, offset)
        self._counted = offset
        return self._line

    def _read_within(self, data: bytes, start: int) -> bytes:
        inner = _Reader(data, self._line_at(start), self._depth + 1)
        shown = inner.read()
        self.headings += inner.headings
        return shown

    def _start(self, tag: Any, start: int, end: int) -> None:
        if isinstance(tag, str):
            kind, detail = tag, None
        else:
            [(kind, detail)] = tag.items()
        if handle := self._OPENERS.get(kind):
            handle(self, detail, start, end)

    def _end(self, tag: Any, start: int, end: int) -> None:
        if tag == "Link":
            self._replace(start, start + 1)
            self._replace(max(self._previous_end, start + 1), end)

    def _text(self, text: str, start: int, end: int) -> None:
        if start > self._previous_end and self._data[start - 1] == _BACKSLASH:
            self._replace(start - 1, start + 1, literal(self._data[start : start + 1]))
        elif start < end and self._data[start] == _AMPERSAND and text.encode() != self._data[start:end]:
            self._replace(start, end, literal(text.replace("\n", " ").encode()))

    def _hard_break(self, _: None, start: int, end: int) -> None:
        if self._data[start] == _BACKSLASH:
            self._replace(start, start + 1)

    def _code(self, _: str, start: int, end: int) -> None:
        self._replace(start, end, _as_code(self._data[start:end].strip(b"`")))

    def _display_math(self, _: str, start: int, end: int) -> None:
        self._replace(start, end, literal(self._data[start + 2 : end - 2]))

    def _math(self, _: str, start: int, end: int) -> None:
        inside = self._data[start + 1 : end - 1]
        are_prices = self._data[start - 1 : start].isalnum() or self._data[end : end + 1].isalnum()
        if are_prices or inside.endswith(b"("):  # as in $5-$10
            self._replace(start + 1, end - 1, self._read_within(inside, start))
        else:
            self._replace(start, end, _as_code(inside))

    def _inline_html(self, _: str, start: int, end: int) -> None:
        if raised := _RAISED.match(self._data, start):
            end = raised.end()
        self._replace_whole(start, end, without_tags(self._data[start:end], is_block=False))

    def _html_block(self, _: None, start: int, end: int) -> None:
        block = self._data[start:end]
        text = without_tags(block, is_block=True)
        if block.lstrip().lower().startswith(b"<pre"):
            shown = literal(unescape_entities(text.decode()).encode())
        else:
            shown = self._read_within(_INDENT.sub(b"", text), start)
        self._replace_whole(start, end, shown)

    def _code_block(self, kind: Any, start: int, end: int) -> None:
        self.has_code_blocks = True
        code = self._data[start:end]
        if kind != "Indented":
            fence = code.lstrip()[:3]
            code = _OPENING_FENCE.sub(b"", code, count=1)
            if code.rstrip().endswith(fence):
                code = code.rstrip().rstrip(fence[:1])
        self._replace_whole(start, end, literal(code))

    def _heading(self, heading: Any, start: int, end: int) -> None:
        first = self._line_at(start)
        last = first + self._data.count(b"\n", start, end - 1)
        is_nested = self._data[self._data.rfind(b"\n", 0, start) + 1 : start].strip()
        self.headings.append((first, last, _INNERMOST if is_nested else int(heading["level"][1])))

    def _image(self, _: Any, start: int, end: int) -> None:
        self._replace_whole(start, end)

    def _link(self, link: Any, start: int, end: int) -> None:
        """A link that is only a number, and leads to a note, stays a reference number. One to a moment is a timestamp."""
        if moment := _LINK_TO_A_MOMENT.match(self._data, start, end):
            self._replace_whole(start, end, literal(moment[1] + b" "))
        number = _REFERENCE_NUMBER.match(self._data, start)
        if number and link["link_type"] != "Inline":
            self._done = end
        elif number and "#" in link["dest_url"]:
            self._replace_whole(start, end, literal(b"[" + number[1] + b"]"))

    def _emphasis(self, _: None, start: int, end: int) -> None:
        self._drop_delimiters(start, end, 1)

    def _strong(self, _: None, start: int, end: int) -> None:
        self._drop_delimiters(start, end, 2)

    def _struck(self, _: None, start: int, end: int) -> None:
        if not self._data.startswith(b"~~", start):  # one tilde is more often "about", or a range
            return
        self._replace(start, start + 2, withdrawn.OPEN.encode())
        self._replace(end - 2, end, withdrawn.CLOSE.encode())

    def _row(self, _: None, start: int, end: int) -> None:
        """The bars at a row's two ends may be left out, but the matcher knows a row by them."""
        row = self._data[start:end].rstrip()
        if not row.lstrip().startswith(b"|"):
            self._replace(start, start, b"| ")
        if not row.endswith(b"|"):
            self._replace(start + len(row), start + len(row), b" |")

    def _drop_delimiters(self, start: int, end: int, size: int) -> None:
        if not (self._is_between_digits(start) or self._is_between_digits(end)):
            self._replace(start, start + size)
            self._replace(end - size, end)

    def _is_between_digits(self, at: int) -> bool:
        return bool(_DIGIT_AFTER.match(self._data, at) and _DIGIT_BEFORE.search(self._data, max(0, at - 9), at))

    _Handlers = dict[str, Callable[["_Reader", Any, int, int], None]]
    _HANDLERS: ClassVar[_Handlers] = {
        "Start": _start,
        "End": _end,
        "Text": _text,
        "HardBreak": _hard_break,
        "Code": _code,
        "InlineMath": _math,
        "DisplayMath": _display_math,
        "InlineHtml": _inline_html,
    }
    _OPENERS: ClassVar[_Handlers] = {
        "Heading": _heading,
        "CodeBlock": _code_block,
        "HtmlBlock": _html_block,
        "Image": _image,
        "Link": _link,
        "Emphasis": _emphasis,
        "Strong": _strong,
        "Strikethrough": _struck,
        "TableHead": _row,
        "TableRow": _row,
    }
