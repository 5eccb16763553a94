"""Inline rules, and a position for every inline token.

A token's `map` is its span in the parsed text. Plain text gets no token: it is whatever lies between them.
"""

import re
from collections.abc import Callable
from functools import partial

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token

from verifier.text.patterns import regex

Rule = Callable[[StateInline, bool], bool]

# Every repeat is bounded or stops at the next opener, for linear time.
_FOOTNOTE = regex(r"\[\^(?P<content>[^\s\[\]]{1,100})\](?!\([^\s()]{0,400}\))")
_CARET = regex(
    r"""
    \^\[(?!\^)
    (?P<content>(?: [^\[\]] | \[\[[^\[\]]{0,400}\]\] | \[[^\[\]]{0,400}\] ){1,1000}+)
    \](?!\()
    """,
    re.VERBOSE,
)
_ESCAPED_CARET = regex(r"\^\\\[(?P<content>[^\[\]]{1,1000}?)\\?\]")  # as a formatter leaves it
_WIKILINK = regex(
    r"""
    !?\[\[
    (?![^\[\]\n]{0,600}?["”»」]\s*[(^][^\[\]\n]{0,200}[:.])  # GitHub prints the brackets, and any cited quote in them
    (?P<content>(?: [^\[\]\n] | \n(?!\s*\n) | \[[^\[\]\n]{0,200}\] ){1,600}?)
    \]\](?!\()
    """,
    re.VERBOSE,
)
_CALLOUT = regex(r"\A\[!(?P<content>[\w|-]{1,30})\][+-]?(?![(\[])")
_MATH = regex(
    r"""
    \$\$(?P<display>[^$]{1,4000})\$\$
    | (?<![\w$])\$(?![\s$])
      (?!\d[^$\n]{0,400}?(?:\[\^|\^\[|["“]|\[\[))  # a price, with a citation or a quote after it
      (?P<inline>[^$\n]{1,400})
      (?<![\s\\(])\$(?![\w$])
    """,
    re.VERBOSE,
)
# Between dollar signs, these show that the text may be prose, with a quote or a citation in it.
_PROSE_IN_MATH = regex(r"""["“”«»„「『]|\[\^|\^\[|\[\[|\]\(|(?:^|\s)['‘][^\W\d]{1,30} """)
_FORMULA_EDGE = regex(r"\$\$")
_PERCENTS = regex(r"%%")
_CJK = regex("[\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]")


def _matching(kind: str, pattern: re.Pattern[str]) -> Rule:
    """A rule that makes one token of whatever the pattern matches."""

    def rule(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if found is None:
            return False
        if not silent:
            token = state.push(kind, "", 0)
            token.meta["content"] = found.span("content" if pattern.groups else 0)
        state.pos = found.end()
        return True

    return rule


def _math(state: StateInline, silent: bool) -> bool:
    """Math that may be prose is parsed as prose, and only noted as a place of doubt."""
    if state.pos < state.env["doubted_until"]:
        state.pos += 1
        return True
    found = _MATH.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    content = found.span("display" if found["display"] else "inline")
    is_prose = _PROSE_IN_MATH.search(state.src, *content)
    if not silent:
        token = state.push("doubtful_math" if is_prose else "math", "", 0)
        token.meta |= {"content": content, "whole": found.span()}
        state.env["doubted_until"] = found.end()
    state.pos = content[0] if is_prose else found.end()
    return True


def _code(state: StateInline, silent: bool) -> bool:
    """Backticks that open no code get a token too: another renderer may pair them."""
    start, count = state.pos, len(state.tokens)
    if state.env["is_html"]:
        state.pos += 1
    else:
        rules_inline.backtick(state, silent)
        state.pending = ""
    if not silent and len(state.tokens) == count:
        state.push("backtick", "", 0)
    return state.pos > start


def _neighbours(state: StateInline, start: int, end: int) -> tuple[str, str]:
    before = state.src[start - 1] if start else " "
    after = state.src[end] if end < state.posMax else " "
    return before, after


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark loses `**“这样”**的` emphasis for want of spaces. MkDocs does not, and neither does a writer mean to."""
    start = state.pos
    if not rules_inline.emphasis.tokenize(state, silent):
        return False
    size = state.pos - start
    for offset, token in enumerate(state.tokens[-size:], start):
        token.map = [offset, offset + 1]
    before, after = _neighbours(state, start, state.pos)
    if state.src[start] == "*" and not (before + after).isascii() and _CJK.search(before + after):
        for delimiter in state.delimiters[-size:]:
            delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    """Obsidian's `==marked==`."""
    if silent or not state.src.startswith("==", state.pos):
        return False
    before, after = _neighbours(state, state.pos, state.pos + 2)
    scanned = state.scanDelims(state.pos, not (before + after).isascii())
    token = state.push("text", "", 0)
    token.content = "=" * scanned.length
    if scanned.length == 2:
        state.delimiters.append(Delimiter(ord("="), 0, len(state.tokens) - 1, -1, scanned.can_open, scanned.can_close))
    state.pos += scanned.length
    return True


def _pair_highlights(state: StateInline) -> None:
    for delimiters in (state.delimiters, *(meta["delimiters"] for meta in state.tokens_meta if meta)):
        for opener in delimiters:
            if opener.marker == ord("=") and opener.end >= 0:
                state.tokens[opener.token].content = state.tokens[delimiters[opener.end].token].content = ""


def _link(state: StateInline, silent: bool) -> bool:
    start, count = state.pos, len(state.tokens)
    if not state.env["may_link"] or not rules_inline.link(state, silent):
        return False
    if not silent:
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        state.tokens[count].meta["content"] = start + 1, label_end
    return True


def _image(state: StateInline, silent: bool) -> bool:
    return state.env["may_link"] and rules_inline.image(state, silent)


_wikilink = _matching("wikilink", _WIKILINK)
_RULES: dict[str, list[Rule]] = {
    "\\": [rules_inline.escape],
    "`": [_code],
    "*": [_emphasis],
    "_": [_emphasis],
    "~": [rules_inline.strikethrough.tokenize],
    "=": [_highlight],
    "[": [_matching("callout", _CALLOUT), _matching("footnote", _FOOTNOTE), _wikilink, _link],
    "!": [_wikilink, _image],
    "<": [rules_inline.autolink, rules_inline.html_inline],
    "&": [rules_inline.entity],
    "$": [_math, _matching("formula_edge", _FORMULA_EDGE)],
    "%": [_matching("percents", _PERCENTS)],
    "^": [_matching("caret", _CARET), _matching("caret", _ESCAPED_CARET)],
}


def _place(tokens: list[Token], start: int, end: int) -> None:
    for token in tokens:
        if token.map is None:
            token.map = [start, end]


def _next_token(markup_start: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    """Try the rules for this character, and give their tokens a place. Otherwise skip to the next markup."""
    start, count = state.pos, len(state.tokens)
    if state.src[start] in "*_~=" and not silent:
        state.push("text", "", 0).map = [start, start]  # or markdown-it takes two delimiters in a row for one run
    for rule in _RULES.get(state.src[start], ()):
        if rule(state, silent):
            _place(state.tokens[count:], start, state.pos)
            return True
    if state.src[start] == "[":  # markdown-it counts open brackets by steps of one
        state.pos += 1
    else:
        found = markup_start.search(state.src, start + 1, state.posMax)
        state.pos = found.start() if found else state.posMax
    return True


def install(parser: MarkdownIt, markup_start: re.Pattern[str]) -> None:
    """`markup_start` finds the next place where one of the rules may match."""
    parser.inline.ruler.push("next_token", partial(_next_token, markup_start))
    parser.inline.ruler.enableOnly(["next_token"])
    parser.inline.ruler2.disable("fragments_join")
    parser.inline.ruler2.push("highlight", _pair_highlights)
