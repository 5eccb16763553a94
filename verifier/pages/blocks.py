"""A page's blocks, as markdown-it finds them, each with its exact place in the text."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.markdown import References, block_tokens
from verifier.text.patterns import regex
from verifier.text.spans import Span

if TYPE_CHECKING:
    from markdown_it.token import Token

_ROW_PREFIX = regex(r"[\s>]*")
CELL_EDGE = regex(r"(?<!\\)\|")
# Writers seldom escape the bar of `[[page|label]]` in a table, and mean a link all the same.
_CELL_EDGE_OR_WIKILINK = regex(r"\[\[[^\[\]\n]{1,600}\]\]|(?<!\\)\|")
_CONTAINERS = ("list_item", "blockquote", "footnote_reference")
_KINDS = {"html_block": "html", "colons": "fence", "title": "title"}


@value_class
class Block:
    # paragraph, heading, row, header (of a table), html, code, fence (a line of colons),
    # title (of an admonition), or note (a definition's label)
    kind: str
    start: int
    text: str  # the page's own characters from `start`, with the prefixes of lists and blockquotes blanked
    level: int = 0  # of a heading
    item: int | None = None  # where the outermost list item around it starts
    quote: int | None = None  # where the blockquote around it starts
    note: int | None = None  # where the footnote definition around it starts
    parts: tuple[Span, ...] = ()  # where markup cannot run from one part into the next, as between a row's cells
    surplus: int | None = None  # where a row's cells go beyond its header's, which renderers drop

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def joined(blocks: Sequence[Block], start: int) -> Block:
    """Several blocks as one, from `start`. What stood between them is blanked."""
    pieces, parts, end = [], list[Span](), start
    for block in blocks:
        # Code or a table on a definition's first line starts where that line does.
        pieces.append(" " * (block.start - end) + block.text[max(0, end - block.start) :])
        own = block.parts or [(block.start, block.end)]
        parts += [(max(first, end), last) for first, last in own if last > end]
        end += len(pieces[-1])
    first = blocks[0] if blocks else Block("paragraph", start, "")
    return Block("paragraph", start, "".join(pieces), 0, first.item, first.quote, first.note, tuple(parts))


class _Lines:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def restore(self, first: int, content: str) -> tuple[int, str]:
        """The offset of a token's content, and that content stretched back to the page's columns."""
        parts, contents = [], content.rstrip("\n").split("\n")
        for line, part in zip(self.lines[first : first + len(contents)], map(str.strip, contents), strict=False):
            column = max(0, line.rfind(part))
            parts.append((" " * column + part).ljust(len(line))[: len(line)])
        text = "\n".join(parts).rstrip()
        return self.starts[first] + len(text) - len(text.lstrip()), text.lstrip()

    def whole(self, first: int, last: int) -> tuple[int, str]:
        text = "\n".join(self.lines[first:last]).rstrip()
        prefix = _ROW_PREFIX.match(text)
        skipped = prefix.end() if prefix else 0
        return self.starts[first] + skipped, text[skipped:]


def _cells(start: int, text: str) -> tuple[Span, ...]:
    bars = [found.start() for found in _CELL_EDGE_OR_WIKILINK.finditer(text) if found[0] == "|"]
    return tuple((start + left + 1, start + right) for left, right in pairwise([-1, *bars, len(text)]))


def _surplus(start: int, text: str, columns: int) -> int | None:
    bars = [found.start() for found in CELL_EDGE.finditer(text, 1)]
    if len(bars) < columns or not text[bars[columns - 1] :].strip("| \t"):
        return None
    return start + bars[columns - 1]


def _columns(tokens: Sequence["Token"], row: int) -> int:
    """Each cell is three tokens, and markdown-it gives every row as many as its header has."""
    count = 0
    while tokens[row + 1 + 3 * count].type != "tr_close":
        count += 1
    return count


def _content(tokens: Sequence["Token"], index: int, lines: _Lines) -> tuple[str, int, str] | None:
    """The kind, start and text of the block that a token stands for, if any."""
    token, before = tokens[index], tokens[index - 1]
    assert token.map
    first, last = token.map
    if token.type == "footnote_reference_open":
        label = f"[^{token.meta['label']}]"
        return "note", lines.starts[first] + lines.lines[first].find(label), label
    if token.type == "tr_open":
        return "header" if before.type == "thead_open" else "row", *lines.whole(first, last)
    if token.type in ("fence", "code_block"):
        return "code", *lines.whole(first, last)
    if token.type in _KINDS:
        return _KINDS[token.type], *lines.restore(first, token.content)
    if token.type == "inline" and before.type in ("paragraph_open", "heading_open"):
        return before.type.removesuffix("_open"), *lines.restore(first, token.content)
    return None


def _block(tokens: Sequence["Token"], index: int, lines: _Lines, around: dict[str, list[int]]) -> Block | None:
    content = _content(tokens, index, lines)
    if content is None:
        return None
    kind, start, text = content
    item, quote, note = (around[name][0] if around[name] else None for name in _CONTAINERS)
    if kind in ("header", "row"):
        surplus = _surplus(start, text, _columns(tokens, index)) if kind == "row" else None
        return Block(kind, start, text, 0, item, quote, note, _cells(start, text), surplus)
    level = int(tokens[index - 1].tag[1]) if kind == "heading" else 0
    return Block(kind, start, text, level, item, quote, note)


def _blocks(tokens: Sequence["Token"], lines: _Lines) -> Iterator[Block]:
    around: dict[str, list[int]] = {name: [] for name in _CONTAINERS}
    for index, token in enumerate(tokens):
        if token.level > 2 * limits.NESTING:  # deeper still, markdown-it drops the rest of the page without a word
            raise Unreadable(f"it is nested past the limit of {limits.NESTING} lists", (token.map or [0])[0] + 1)
        container = around.get(token.type.rpartition("_")[0])
        if container is not None and token.nesting < 0:
            container.pop()
        if token.map is None:
            continue
        if container is not None:
            container.append(lines.starts[token.map[0]])
        if block := _block(tokens, index, lines, around):
            yield block


def parse_blocks(text: str, scale: int = 1) -> tuple[list[Block], References]:
    """The blocks in order, and the page's link definitions."""
    tokens, references = block_tokens(text, scale)
    return list(_blocks(tokens, _Lines(text))), references
