"""Markdown without its markup. Lines keep their numbers, and code keeps every character."""

import html
import re

from verifier.text.characters import raise_digits

# Fragments shared with the page scanner. Every repeat is bounded or stops at the next opener, for linear time.
CODE = r"`(?<!``)(?P<ticks>`{0,7})(?!`)(?P<code>(?:[^\n]|\n(?![ \t]*\n)){1,2000}?)(?<!`)`(?P=ticks)(?!`)"
COMMENT = r"<!--(?:(?!<!--)[\s\S])*?-->"
MATH = (
    r"\$\$(?P<display>[^$]{1,4000})\$\$"
    r"|\$(?<![\w$]\$)(?![\s$]|\d[^$\n]{0,400}?(?:\[\^|\^\[|[\"“]|\[\[))(?P<math>[^$\n]{1,400})(?<![\s\\(])\$(?![\w$])"
)
WIKILINK = r"\[\[(?P<wikilink>(?:[^\[\]\n]|\n(?!\s*\n)|\[[^\[\]\n]{0,200}\]){1,600}?)\]\](?!\()"
LINK = (
    r"\[(?P<label>(?:[^\[\]\\]|\\[\s\S]|\[[^\[\]]{0,600}\]){0,1000}+)\]"
    r"\(\s{0,80}(?P<target><[^<>\n]{0,2000}>|(?:[^\s()\\]|\\.|\([^\s()]{0,400}\)){0,4000}+)"
    r"(?:\s{1,80}(?:\"[^\"]{0,600}\"|'[^']{0,600}'))?\s{0,80}\)"
)
STRUCK = r"~~(?=[^\s~])(?:(?!~~)[\s\S])+?~~|<(?i:del|s|strike)>(?:(?!<(?i:del|s|strike)>)[\s\S])*?</(?i:del|s|strike)>"

_ELEMENTS = (
    "a|abbr|b|blockquote|br|center|cite|code|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|i|img|ins"
    "|kbd|li|mark|ol|p|pre|q|s|samp|small|span|strike|strong|sub|summary|sup|table|tbody|td|th|thead|tr|tt|u|ul|var|wbr"
)
_BREAKING = re.compile(r"</?(?:br|p|div|li|td|th|tr|hr|h[1-6]|dd|dt)\b", re.IGNORECASE)
_MARKUP = re.compile(
    "|".join(
        [
            r"\\(?P<escaped>[!-/:-@\[-`{-~\n])",
            r"```(?<![^\s>]```)[^`\n]{0,80}\n(?P<fenced>(?:(?!```)[\s\S])*+)```",
            CODE,
            COMMENT,
            MATH,
            r"<sup>(?P<raised>[-+\d]{1,6})</sup>",
            r"<(?P<address>[a-zA-Z][\w+.-]{1,30}[:@][^\s<>]{1,2000})>",
            rf"</?(?P<element>(?i:{_ELEMENTS}))(?:\s+[\w:-]+=[^<>]{{0,2000}})?\s?/?>",
            r"<(?<![^\n]<)/?[A-Za-z][^<>\n]{0,300}>(?=[ \t]*\n)",
            r"&(?P<entity>#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});",
            r"!(?P<image>\[[^\[\]]{0,1000}\]\([^()]{0,4000}\))",
            r"!(?=\[\[)",
            WIKILINK,
            LINK,
            r"\[(?<![\w\]]\[)(?!\^|[\d\s,–-]{1,40}\])(?P<referenced>[^\[\]]{1,600})\]\[(?!\^)[^\[\]]{0,100}\]",
            r"\*\*{0,2}+",
            r"__{0,2}+",
            r"~~",
            r"==",
        ]
    )
)
_MAY_BE_MARKUP = re.compile(r"[\\`<$&\[*_~=]")
_REFERENCE_NUMBER = re.compile(r"\[?\d{1,3}\]?")
_FENCE_LINE = re.compile(r"^[ \t]*`{3,}[^`\n]*$", re.MULTILINE)
_INDEX = re.compile(r"\[(?=\d)")
_STRUCK = re.compile(f"{CODE}|(?P<struck>{STRUCK})")
_CODE = re.compile(rf"\\.|{CODE}")


def wikilink_label(inside: str) -> str:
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


def _visible(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if found[0][0] in "*_~=":
        return "" if _is_delimiter(found) else found[0]
    if kind in ("escaped", "code", "math", "display", "address"):
        return found[kind]
    if kind == "fenced":
        return "\n" + found[kind]
    if kind == "raised":
        return raise_digits(found[kind])
    if kind == "entity":
        return html.unescape(found[0]).replace("\n", " ")
    if kind == "wikilink":
        shown = wikilink_label(found[kind])
    elif kind in ("target", "referenced"):
        shown = strip_markup(found["label"] or found["referenced"] or "")
        if _REFERENCE_NUMBER.fullmatch(shown) and "#" in (found["target"] or ""):
            shown = f"[{shown.strip('[]')}]"
    else:
        shown = " " if _BREAKING.match(found[0]) else ""
    return shown + "\f\n" * (found[0].count("\n") - shown.count("\n"))


def strip_markup(text: str) -> str:
    return _MARKUP.sub(_visible, text) if _MAY_BE_MARKUP.search(text) else text


def strip_source_markup(text: str) -> str:
    """An index in code gets a full-width bracket, which matches `[` but is never taken for a reference number."""

    def visible(found: re.Match[str]) -> str:
        return _INDEX.sub("［", _visible(found)) if found.lastgroup in ("code", "math") else _visible(found)

    return _MARKUP.sub(visible, text)


def without_fences(text: str) -> str:
    """Scrapers wrap whole documents in a code fence. Without it, their markup is markup again."""
    return _FENCE_LINE.sub("", text)


def plain(text: str) -> str:
    """On one line, without markup."""
    return " ".join(strip_markup(text).split())


def without_struck(text: str) -> str:
    """Text that is struck through no longer says anything."""
    if "~~" not in text and "</" not in text:
        return text
    return _STRUCK.sub(lambda found: " " if found["struck"] else found[0], text)


def code_spans(text: str) -> list[str]:
    return [" ".join(found["code"].split()) for found in _CODE.finditer(text) if found["code"]] if "`" in text else []
