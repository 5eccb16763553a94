"""A page's blocks, as markdown-it finds them, each with its exact place in the text."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from verifier import limits
from verifier.errors import Unreadable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_FENCE = re.compile(r":::|::\s*disputed", re.IGNORECASE)
_ROW_PREFIX = re.compile(r"[\s>]*")
_CODE = ("fence", "code_block", "math_block")
_CONTAINERS = ("list_item", "blockquote", "footnote_reference")


@dataclass(frozen=True)
class Block:
    kind: str  # paragraph, heading, row, header, html, code, fence (a line of colons), or note (a definition's label)
    start: int
    text: str  # the page's own characters from `start`, with the prefixes of lists and blockquotes blanked
    level: int = 0  # of a heading
    item: int | None = None  # where the outermost list item around it starts
    quote: int | None = None  # where the blockquote around it starts
    note: int | None = None  # where the footnote definition around it starts

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def _colons(state: "StateBlock", line: int, _end: int, silent: bool) -> bool:
    """A line of colons is a block of its own. Pairing them later shows what the container plugin would hide."""
    start = state.bMarks[line] + state.tShift[line]
    if not _FENCE.match(state.src, start, state.eMarks[line]) or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("colons", "", 0)
        token.map, token.content = [line, line + 1], state.src[start : state.eMarks[line]]
        state.line = line + 1
    return True


def _read_ahead(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
    """Matches nothing. A blockquote, and a `$$` that is never closed, may each read on to the next blank line
    and then give those lines back, so this counts them."""
    env = state.env
    if silent:
        env["read"] += max(0, line - env["line"])
        env["line"] = line
    elif state.src.startswith("$$", state.bMarks[line] + state.tShift[line]):
        env["read"] += next((later for later in range(line, end) if state.isEmpty(later)), end) - line
    if env["read"] > limits.PAGE_READ_AHEAD:
        cause = "its blockquotes and formulas are past the limit of what is read ahead: put blank lines between them"
        raise Unreadable(cause, line + 1)
    return False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"maxNesting": 2 * limits.NESTING + 10}).enable("table")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(dollarmath_plugin, allow_labels=False, allow_blank_lines=False)
    parser.block.ruler.before("fence", "colons", _colons, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    parser.block.ruler.before("colons", "read_ahead", _read_ahead, {"alt": ["blockquote"]})
    return parser


class _Tokens(list["Token"]):
    """A table's missing cells are filled in, so a small page can have any number of tokens."""

    def append(self, token: "Token") -> None:
        if len(self) >= limits.PAGE_TOKENS:
            raise Unreadable(f"its markdown is past the limit of {limits.PAGE_TOKENS:,} tokens")
        super().append(token)


class _Lines:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.starts = list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def restore(self, token: "Token") -> tuple[int, str]:
        """The offset of a token's content, and that content stretched back to the page's columns."""
        assert token.map
        parts, contents = [], token.content.rstrip("\n").split("\n")
        for line, content in zip(self.lines[token.map[0] : token.map[0] + len(contents)], contents, strict=False):
            column = max(0, line.rfind(content := content.strip()))
            parts.append((" " * column + content).ljust(len(line))[: len(line)])
        text = "\n".join(parts).rstrip()
        return self.starts[token.map[0]] + len(text) - len(text.lstrip()), text.lstrip()

    def whole(self, first: int, last: int) -> tuple[int, str]:
        text = "\n".join(self.lines[first:last]).rstrip()
        prefix = _ROW_PREFIX.match(text)
        return self.starts[first] + (prefix.end() if prefix else 0), text[prefix.end() if prefix else 0 :]


def parse_blocks(text: str) -> tuple[list[Block], dict[str, str]]:
    """The blocks in order, and the targets of reference links by upper-case label."""
    if text.count("\n") > limits.PAGE_LINES:
        raise Unreadable(f"it is past the limit of {limits.PAGE_LINES:,} lines")
    parser, lines, tokens = _parser(), _Lines(text), _Tokens()
    env: dict[str, Any] = {"read": 0, "line": 0}
    parser.block.parse(text, parser, env, tokens)
    blocks: list[Block] = []
    around: dict[str, list[int]] = {name: [] for name in _CONTAINERS}
    for index, token in enumerate(tokens):
        name, before = token.type.rpartition("_")[0], tokens[index - 1]
        if token.level > 2 * limits.NESTING:  # deeper still, markdown-it drops the rest of the page without a word
            raise Unreadable(f"it is nested past the limit of {limits.NESTING} lists", (token.map or [0])[0] + 1)
        if name in around and token.nesting < 0:
            around[name].pop()
        if token.map is None:
            continue
        if name in around:
            around[name].append(lines.starts[token.map[0]])
        if token.type == "footnote_reference_open":
            label = f"[^{token.meta['label']}]"
            kind, start, content = "note", lines.starts[token.map[0]] + lines.lines[token.map[0]].find(label), label
        elif token.type == "tr_open":
            kind, (start, content) = "header" if before.type == "thead_open" else "row", lines.whole(*token.map)
        elif token.type in _CODE:
            kind, (start, content) = "code", lines.whole(*token.map)
        elif token.type in ("html_block", "colons"):
            kind, (start, content) = "fence" if token.type == "colons" else "html", lines.restore(token)
        elif token.type == "inline" and before.type in ("paragraph_open", "heading_open"):
            kind, (start, content) = before.type.removesuffix("_open"), lines.restore(token)
        else:
            continue
        item, quote, note = (around[name][0] if around[name] else None for name in _CONTAINERS)
        blocks.append(Block(kind, start, content, int(before.tag[1]) if kind == "heading" else 0, item, quote, note))
    return blocks, {label: found["href"] for label, found in env.get("references", {}).items()}
