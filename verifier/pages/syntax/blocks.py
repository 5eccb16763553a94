"""Block rules: lines of colons, and MkDocs' admonitions and tabs."""

import re

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from mdit_py_plugins.footnote.index import footnote_def

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.syntax.dispatch import ByFirstCharacter, Rule
from verifier.text.patterns import regex

_COLONS = regex(r":::|::\s*disputed", re.IGNORECASE)
_ADMONITION = regex(r'(?:!!!|\?\?\?\+?) ?[\w-]|===[!+]{0,2} +"')
_ADMONITION_INDENT = 4
_INTERRUPTS = ["paragraph", "reference", "blockquote", "list"]


def _starts_with(state: StateBlock, line: int, pattern: re.Pattern[str]) -> bool:
    start = state.bMarks[line] + state.tShift[line]
    return bool(pattern.match(state.src, start, state.eMarks[line])) and not state.is_code_block(line)


def _push_line(state: StateBlock, kind: str, line: int) -> None:
    token = state.push(kind, "", 0)
    token.map = [line, line + 1]
    token.content = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    state.line = line + 1


def _colons(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """A line of colons is a block of its own. Pairing them later shows what the container plugin would hide."""
    if not _starts_with(state, line, _COLONS):
        return False
    if not silent:
        _push_line(state, "colons", line)
    return True


def _admonition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """`!!! note`, `??? note` or `=== "Tab"`. What is indented under it is prose in MkDocs, and not code."""
    if not _starts_with(state, line, _ADMONITION):
        return False
    if silent:
        return True
    _push_line(state, "title", line)
    outer = state.blkIndent
    state.blkIndent = max(outer, state.sCount[line]) + _ADMONITION_INDENT
    state.level += 1
    state.md.block.tokenize(state, line + 1, end)
    state.level -= 1
    state.blkIndent = outer
    return True


def _count_read_ahead(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Matches nothing. A blockquote may read on to the next blank line and give those lines back, so this counts them."""
    env = state.env
    if silent:
        env["read"] += max(0, line - env["line"])
        env["line"] = line
    if env["read"] > limits.PAGE_READ_AHEAD:
        cause = "its blockquotes are past the limit of what is read ahead: put blank lines between them"
        raise Unreadable(cause, line + 1)
    return False


_FIRST_CHARACTERS: dict[Rule, str] = {
    rules_block.fence: "`~",
    rules_block.blockquote: ">",
    rules_block.hr: "*-_",
    rules_block.list_block: "*-+0123456789",
    rules_block.reference: "[",
    rules_block.html_block: "<",
    rules_block.heading: "#",
    footnote_def: "[",
    _colons: ":",
    _admonition: "!?=",
}


def install(parser: MarkdownIt) -> None:
    ruler = parser.block.ruler
    # As on GitHub, a footnote's definition may stand right under a table or a blockquote.
    ruler.before("reference", "footnote_def", footnote_def, {"alt": ["paragraph", "reference", "blockquote"]})
    ruler.before("fence", "colons", _colons, {"alt": _INTERRUPTS})
    ruler.before("fence", "admonition", _admonition, {"alt": _INTERRUPTS})
    ruler.before("colons", "read_ahead", _count_read_ahead, {"alt": ["blockquote"]})
    parser.block.ruler = ByFirstCharacter(ruler, _FIRST_CHARACTERS)
