"""The one parser for pages: markdown-it, with the rules in `syntax/`. It is imported on first use."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.text.patterns import regex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

References = Mapping[str, Any]  # a page's link definitions, as markdown-it keeps them

MARKUP_START = regex(
    r"""
    [\\`*~\[\]<&$^_=%!]   # a pattern that starts with a class of characters is searched for quickly
    (?: (?<![_=%!])
      | (?<=_) (?: (?<![^\W_]_) | (?![^\W_]) )   # an underscore inside a word starts nothing
      | (?<==)= | (?<=%)% | (?<=!)\[ )
    """,
    re.VERBOSE,
)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    from verifier.pages.syntax import blocks, inline

    class AsWritten(MarkdownIt):
        """Links are resolved here and never rendered, so none is encoded or refused."""

        def normalizeLink(self, url: str) -> str:
            return url

        def validateLink(self, url: str) -> bool:
            return True

    options = {"maxNesting": 2 * limits.NESTING + 10, "strikethrough_single_tilde": True}
    parser = AsWritten("commonmark", options).enable(["table", "strikethrough"])
    return parser.use(blocks.install).use(inline.install, MARKUP_START)


class _Tokens(list["Token"]):
    """A table's missing cells are filled in, so a small page can have any number of tokens."""

    def __init__(self, scale: int = 1) -> None:
        self.most = scale * limits.PAGE_TOKENS

    def append(self, token: "Token") -> None:
        if len(self) >= self.most:
            raise Unreadable(f"its markdown is past the limit of {self.most:,} tokens")
        super().append(token)


def block_tokens(text: str, scale: int = 1) -> tuple[list["Token"], References]:
    if text.count("\n") > scale * limits.PAGE_LINES:
        raise Unreadable(f"it is past the limit of {scale * limits.PAGE_LINES:,} lines")
    parser, tokens = _parser(), _Tokens(scale)
    env: dict[str, Any] = {"read": 0, "line": 0}
    parser.block.parse(text, parser, env, tokens)
    return tokens, env.get("references", {})


def inline_tokens(text: str, references: References, is_html: bool = False) -> list["Token"]:
    """The markup in a paragraph or a cell. In a block of HTML, backticks make no code."""
    if not MARKUP_START.search(text):
        return []
    env = {
        "references": references,
        "is_html": is_html,
        "may_link": "](" in text or bool(references),
        "doubted_until": 0,
    }
    parser = _parser()
    return parser.inline.parse(text, parser, env, _Tokens())
