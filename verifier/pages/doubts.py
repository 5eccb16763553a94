"""Where renderers differ across blocks: Obsidian's comments, formulas, and elements that hide what they hold."""

from collections.abc import Iterator, Sequence

from verifier.pages import tags
from verifier.pages.inline import Inline, Piece
from verifier.pages.tags import Tag
from verifier.text.spans import Span, merged, overlapping


def _edges(inlines: Sequence[Inline], text: str) -> list[Piece]:
    return [edge for inline in inlines for edge in inline.edges if edge.text == text]


def _obsidian_comments(inlines: Sequence[Inline]) -> Iterator[Span]:
    """A `%%` with no partner is taken as text."""
    edges = _edges(inlines, "%%")
    for opening, closing in zip(edges[::2], edges[1::2], strict=False):
        yield opening.start, closing.end


def _formulas(inlines: Sequence[Inline], text: str) -> Iterator[Span]:
    """Those that markdown has cut into several blocks. One opens at the start of a line."""
    opening, previous = None, 0
    for edge in _edges(inlines, "$$"):
        if opening:
            yield opening.start, edge.end
            opening = None
        elif not text[previous : edge.start].rpartition("\n")[2].strip(" \t>"):
            opening = edge
        previous = edge.start


def _open_comments(inlines: Sequence[Inline], text: str) -> Iterator[Span]:
    """The `-->` of a later paragraph reaches the browser escaped, so nothing is trusted to end it."""
    for edge in _edges(inlines, "<!--")[:1]:
        yield edge.start, len(text)


def _elements(inlines: Sequence[Inline]) -> Iterator[tuple[Tag, int | None]]:
    """Each opening tag, and where its element ends. Elements may overlap, so each name is followed on its own."""
    opened: dict[str, list[Tag]] = {}
    for inline in inlines:
        for tag in inline.tags:
            if not tag.closes:
                opened.setdefault(tag.name, []).append(tag)
            elif opened.get(tag.name):
                yield opened[tag.name].pop(), tag.end
        # A browser ends a span with its paragraph, and carries any other element on into the next block.
        spans = opened.get("span", [])
        while spans and spans[-1].start >= inline.start and inline.masked.strip("* \n"):
            yield spans.pop(), inline.end
    yield from ((tag, None) for still_open in opened.values() for tag in still_open)


def _hiding_elements(inlines: Sequence[Inline], size: int) -> Iterator[Span]:
    for tag, end in _elements(inlines):
        if tag.hides or tag.name in tags.STRIKING:
            yield tag.start, end or size


def spread_doubts(inlines: Sequence[Inline], text: str) -> tuple[list[Span], list[Span]]:
    """What some reader of the page does not see, and where a link or a citation may not work. Tells each block its share."""
    hidden = merged(
        [
            *(span for inline in inlines for span in inline.hidden),
            *_obsidian_comments(inlines),
            *_open_comments(inlines, text),
            *_hiding_elements(inlines, len(text)),
        ]
    )
    literal = merged([*(span for inline in inlines for span in inline.literal), *_formulas(inlines, text)])
    for inline in inlines:
        inline.hidden = list(overlapping(hidden, inline.start, inline.end))
        inline.literal = list(overlapping(literal, inline.start, inline.end))
    return hidden, literal
