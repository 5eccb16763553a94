"""From a file's bytes to a Page."""

import re
from collections.abc import Iterator
from itertools import islice

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.blocks import Block, joined, parse_blocks
from verifier.pages.dispute_blocks import Marker, find_disputes, find_markers
from verifier.pages.doubts import spread_doubts
from verifier.pages.frontmatter import read_frontmatter
from verifier.pages.markdown import References
from verifier.pages.notes import Note, read_note
from verifier.pages.page import Page
from verifier.pages.prose import Prose, read_prose
from verifier.pages.quotation import quotations
from verifier.pages.rendering import render, render_text
from verifier.pages.sections import find_sections
from verifier.text.encoding import decode
from verifier.text.patterns import regex
from verifier.text.spans import last_from, merged

_CONFLICT = regex(r"^(?:<{7}|>{7})(?: .*)?$", re.MULTILINE)
_NOT_LINE_END = regex(r"[^\n]")
_OPENS_A_QUOTATION = regex(r'[*_]*["“]')
_CLOSING_MARK = regex('["”]')
_MOST_QUOTED_PARAGRAPHS = 10


def _refuse_conflicts(text: str, blocks: list[Block]) -> None:
    if "<<<<<<<" not in text and ">>>>>>> " not in text:
        return
    for found in _CONFLICT.finditer(text):
        block = last_from(blocks, found.start())
        if not (block and block.kind == "code" and found.start() < block.end):
            raise Unreadable("it holds merge conflict markers", text.count("\n", 0, found.start()) + 1)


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


def _quoted_paragraphs(blocks: list[Block], first: int) -> int:
    """Over how many paragraphs the quotation runs that opens this block of a blockquote."""
    block = blocks[first]
    if block.quote is None or not _OPENS_A_QUOTATION.match(block.text) or quotations(block.text)[0]:
        return 1
    text = block.text
    for count, later in enumerate(blocks[first + 1 : first + 1 + _MOST_QUOTED_PARAGRAPHS], 2):
        if later.quote != block.quote or later.kind != "paragraph":
            break
        text = f"{text} {later.text}"
        if _CLOSING_MARK.search(later.text, 1) and not quotations(text)[1]:
            return count
    return 1


def _prose_blocks(blocks: list[Block]) -> Iterator[Block]:
    index = 0
    while index < len(blocks):
        block, count = blocks[index], _quoted_paragraphs(blocks, index)
        if count > 1:
            yield joined(blocks[index : index + count], block.start)
        elif block.kind != "code" and not _is_endless_comment(block):
            yield block
        index += count


def _is_endless_comment(block: Block) -> bool:
    """It hides the rest of the page from every reader."""
    return block.kind == "html" and block.text.startswith("<!--") and "-->" not in block.text


def _read_prose(blocks: list[Block], references: References) -> Iterator[Prose]:
    citations = 0
    for block in _prose_blocks(blocks):
        prose = read_prose(block, render(block, references))
        citations += len(prose.marks)
        if citations > limits.PAGE_CITATIONS:
            raise Unreadable(f"it is past the limit of {limits.PAGE_CITATIONS:,} citations")
        # Readers see the line that opens a container, but it says something only if it cites, or hides what follows.
        if block.kind not in ("fence", "title") or prose.marks or prose.inline.tags or prose.inline.edges:
            yield prose


def _read_notes(definitions: list[list[Block]], references: References) -> Iterator[Note]:
    for label, *body in definitions:
        yield read_note(label.text[2:-1], label.start, render(joined(body, label.end + 1), references))


def _inline_notes(prose: tuple[Prose, ...], references: References) -> Iterator[tuple[int, Note]]:
    for inline in (found.inline for found in prose):
        for caret in (caret for caret in inline.carets if quotations(caret.text)[0]):
            start = caret.start + inline.cut(inline.written, caret.start, caret.end).index("[") + 1
            yield caret.start, read_note("", caret.start, render_text(caret.text, start, references))


def _markers(prose: tuple[Prose, ...]) -> tuple[Marker, ...]:
    markers = tuple(islice((marker for block in prose for marker in find_markers(block)), limits.PAGE_MARKERS + 1))
    if len(markers) > limits.PAGE_MARKERS:
        raise Unreadable(f"it is past the limit of {limits.PAGE_MARKERS} markers")
    return markers


def parse_page(path: str, data: bytes, scale: int = 1) -> Page:
    """Raises Unreadable for what cannot be checked as a page. `scale` multiplies the limits on lines and tokens."""
    text = decode(data)
    if "\0" in text:
        raise Unreadable("it is binary: it holds a NUL byte", text.count("\n", 0, text.index("\0")) + 1)
    frontmatter = read_frontmatter(text)
    body = _NOT_LINE_END.sub(" ", text[: frontmatter.end]) + text[frontmatter.end :]
    all_blocks, references = parse_blocks(body, scale)
    _refuse_conflicts(text, all_blocks)
    blocks, definitions = _split_notes(all_blocks)
    prose, notes = tuple(_read_prose(blocks, references)), tuple(_read_notes(definitions, references))
    inlines = sorted((part.inline for parts in (prose, notes) for part in parts), key=lambda inline: inline.start)
    hidden, literal = spread_doubts(inlines, text)
    markers = _markers(prose)
    sections, section_faults = find_sections(comment for inline in inlines for comment in inline.comments)
    return Page(
        path,
        text,
        frontmatter=frontmatter,
        blocks=tuple(blocks),
        prose=prose,
        notes=notes,
        inline_notes=dict(_inline_notes(prose, references)),
        markers=markers,
        disputes=tuple(find_disputes(blocks, markers, len(text))),
        sections=tuple(sections),
        section_faults=tuple(section_faults),
        doubts=merged([*hidden, *literal]),
    )
