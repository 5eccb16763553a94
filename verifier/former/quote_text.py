"""The text that release 1 took a quote to be. Sidecars and overrides store hashes of it, so it must never change.

It differs from what readers see only where markup is unusual, as in `a*b`. Nothing else may use it.
"""

import html
import re
from collections.abc import Callable

from verifier.text.characters import raise_digits
from verifier.text.patterns import regex

# Every repeat is bounded or stops at the next opener, for linear time.
_CODE = r"`(?<!``)(?P<ticks>`{0,7})(?!`)(?P<code>(?:[^\n]|\n(?![ \t]*\n)){1,2000}?)(?<!`)`(?P=ticks)(?!`)"
_COMMENT = r"<!--(?:(?!<!--)[\s\S])*?-->"
_MATH = (
    r"\$\$(?P<display>[^$]{1,4000})\$\$"
    r"|\$(?<![\w$]\$)(?![\s$]|\d[^$\n]{0,400}?(?:\[\^|\^\[|[\"“]|\[\[))(?P<math>[^$\n]{1,400})(?<![\s\\(])\$(?![\w$])"
)
_WIKILINK = r"\[\[(?P<wikilink>(?:[^\[\]\n]|\n(?!\s*\n)|\[[^\[\]\n]{0,200}\]){1,600}?)\]\](?!\()"
_LINK = (
    r"\[(?P<label>(?:[^\[\]\\]|\\[\s\S]|\[[^\[\]]{0,600}\]){0,1000}+)\]"
    r"\(\s{0,80}(?P<target><[^<>\n]{0,2000}>|(?:[^\s()\\]|\\.|\([^\s()]{0,400}\)){0,4000}+)"
    r"(?:\s{1,80}(?:\"[^\"]{0,600}\"|'[^']{0,600}'))?\s{0,80}\)"
)
_ELEMENTS = (
    "a|abbr|b|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|i|img|ins"
    "|kbd|li|mark|ol|p|pre|q|s|samp|small|span|strike|strong|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul|var|wbr"
)
_BREAKING = regex(r"</?(?:br|p|div|li|td|th|tr|hr|h[1-6]|dd|dt)\b", re.IGNORECASE)
_MARKUP = regex(
    "|".join(
        [
            r"\\(?P<escaped>[!-/:-@\[-`{-~\n])",
            r"```(?<![^\s>]```)[^`\n]{0,80}\n(?P<fenced>(?:(?!```)[\s\S])*+)```",
            _CODE,
            _COMMENT,
            _MATH,
            r"<sup>(?P<raised>[-+\d]{1,6})</sup>",
            r"<(?P<address>[a-zA-Z][\w+.-]{1,30}[:@][^\s<>]{1,2000})>",
            rf"</?(?P<element>(?i:{_ELEMENTS}))(?:\s+[\w:-]+=[^<>]{{0,2000}})?\s?/?>",
            r"<(?<![^\n]<)/?[A-Za-z][^<>\n]{0,300}>(?=[ \t]*\n)",
            r"&(?P<entity>#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});",
            r"!(?P<image>\[[^\[\]]{0,1000}\]\([^()]{0,4000}\))",
            r"!(?=\[\[)",
            _WIKILINK,
            _LINK,
            r"\[(?<![\w\]]\[)(?!\^|[\d\s,–-]{1,40}\])(?P<referenced>[^\[\]]{1,600})\]\[(?!\^)[^\[\]]{0,100}\]",
            r"\*\*{0,2}+",
            r"__{0,2}+",
            r"~~",
            r"==",
        ]
    )
)
_REFERENCE_NUMBER = regex(r"\[?\d{1,3}\]?")


def _wikilink_label(inside: str) -> str:
    """What a reader sees of `[[inside]]`."""
    target, bar, label = inside.partition("|")
    return label if bar else target.replace("#", " ").rpartition("/")[2].removesuffix(".md")


def _is_delimiter(found: re.Match[str]) -> bool:
    """Whether `*`, `_`, `~~` or `==` opens or closes emphasis, rather than being an operator or part of a name."""
    before = found.string[found.start() - 1 : found.start()] or " "
    after = found.string[found.end() : found.end() + 1] or " "
    if before.isspace() and after.isspace():
        return False
    if found[0][0] in "_=" and before.isascii() and after.isascii():
        return not (before.isalnum() and after.isalnum())
    return not (before.isdigit() and after.isdigit())


def _link_text(found: re.Match[str]) -> str:
    shown = _MARKUP.sub(_visible, found["label"] or found["referenced"] or "")
    if _REFERENCE_NUMBER.fullmatch(shown) and "#" in (found["target"] or ""):
        return f"[{shown.strip('[]')}]"
    return shown


_TEXT_OF: dict[str | None, Callable[[re.Match[str]], str]] = {
    "fenced": lambda found: "\n" + found["fenced"],
    "raised": lambda found: raise_digits(found["raised"]),
    "entity": lambda found: html.unescape(found[0]),
}


def _visible(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if found[0][0] in "*_~=":
        return "" if _is_delimiter(found) else found[0]
    if kind in ("escaped", "code", "math", "display", "address"):
        return found[kind]
    if kind in _TEXT_OF:
        return _TEXT_OF[kind](found)
    if kind == "wikilink":
        shown = _wikilink_label(found[kind])
    elif kind in ("target", "referenced"):
        shown = _link_text(found)
    else:
        shown = " " if _BREAKING.match(found[0]) else ""
    return shown + "\n" * (found[0].count("\n") - shown.count("\n"))


def hashed_text(markdown: str) -> str:
    return " ".join(_MARKUP.sub(_visible, markdown).split())
