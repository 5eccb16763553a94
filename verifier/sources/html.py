"""The visible text of an HTML document."""

import codecs
import re
from collections import Counter
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading
from verifier.text.characters import raise_digits
from verifier.text.encoding import decode, encoding_of

_INVISIBLE = frozenset(
    ("script", "style", "template", "noscript", "annotation", "annotation-xml", "rt", "rp", "select")
)
_BLOCKS = frozenset(
    """address article aside blockquote caption dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4
    h5 h6 header hr li main nav ol p pre section summary table title tr ul""".split()  # noqa: SIM905
)
_SEPARATORS = {"br": "\n", "td": " | ", "th": " | ", "button": " ", "label": " "}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_CHARSET = re.compile(rb"""charset\s*=\s*["']?([\w-]{2,30})""", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\n\f]+")
_EXPONENT = re.compile(r"[-+−]?\d{1,4}")
_HEADING = re.compile(r"h[1-6]")
_TAG = re.compile(
    r"<!--(?:[^-]++|-(?!->))*+|<(script|style)\b(?:[^<]++|<(?!/\1))*+|<(?P<closes>/?)(?P<name>[a-z][^\s/<>]*)[^<>]*",
    re.I,
)
_NEEDS_NO_END = frozenset(
    """a area base br col dd dt embed hr img input li link meta option p param source tbody td th tr track
    wbr""".split()  # noqa: SIM905
)
_FORMATTING = frozenset(("b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"))
_MOST_READ_WHOLE = 4  # headings and superscripts within each other


def _decode(data: bytes) -> str:
    """A document that is not Unicode says what it is."""
    declared = _CHARSET.search(data[:2048])
    if declared and encoding_of(data) == "cp1252":
        try:
            name = codecs.lookup(declared[1].decode()).name
            if name not in ("ascii", "iso8859-1", "punycode") and not name.startswith("utf"):
                return decode(data.decode(name, "replace").encode())
        except (LookupError, UnicodeError):
            pass  # an unknown name: Windows-1252 is the browser's guess too
    return decode(data)


def _is_hidden(node: Any) -> bool:
    attributes = node.attributes
    return node.tag in _INVISIBLE or "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style") or ""))


def _limit_tree(text: str) -> None:
    """Estimate the tree before it is built. The parser walks the open elements at each tag, and makes a copy of
    each different formatting element that was left open in every later block."""
    size, depth, formatting = text.count("<"), 0, Counter[str]()
    opened: dict[str, list[str]] = {}
    for tag in _TAG.finditer(text):
        name = (tag["name"] or "").lower()
        if (size := size + len(formatting) * (name in _BLOCKS)) > limits.HTML_TAGS:
            raise Unreadable(f"its HTML is past the limit of {limits.HTML_TAGS:,} tags")
        if not name or name in _NEEDS_NO_END:
            continue
        if not tag["closes"] and (not tag[0].endswith("/") or name in _BLOCKS or name in _FORMATTING):
            opened.setdefault(name, []).append(tag[0])
            formatting.update([tag[0]] if name in _FORMATTING else ())
            if (depth := depth + 1) > limits.HTML_NESTING:
                raise Unreadable(f"its HTML is nested past the limit of {limits.HTML_NESTING:,} open elements")
        elif tag["closes"] and opened.get(name):
            opening, depth = opened[name].pop(), depth - 1
            if (left := formatting.pop(opening, 1) - 1) > 0:
                formatting[opening] = left


def _children(node: Any, within: int) -> list[tuple[Any, int]]:
    return [(child, within) for child in node.iter(include_text=True)][::-1]


def visible_text(data: bytes, first_line: int = 1) -> tuple[str, list[Heading]]:
    from selectolax.lexbor import LexborHTMLParser

    parts: list[str] = []
    headings, line = [], first_line
    _limit_tree(text := _decode(data))
    pending: list[tuple[Any, int]] = [(LexborHTMLParser(text).root, 0)]
    while pending:
        node, within = pending.pop()
        if isinstance(node, str):
            piece = node if not parts or node != "\n\n" or parts[-1] != node else ""
        elif node.tag == "-text":
            piece = _SPACES.sub(" ", node.text_content or "")
            piece = "" if piece == " " and parts[-1:] == ["\n\n"] else piece
        elif not node.tag or node.tag[0] in "-_!" or _is_hidden(node):
            continue
        elif node.tag == "sup" and within < _MOST_READ_WHOLE and _EXPONENT.fullmatch(raised := node.text().strip()):
            piece = f"[{raised}]" if node.css_first("a") else raise_digits(raised)
        elif _HEADING.fullmatch(node.tag) or node.tag in _BLOCKS or node.tag in _SEPARATORS:
            if _HEADING.fullmatch(node.tag) and (within := within + 1) <= _MOST_READ_WHOLE:
                headings.append(Heading(line, int(node.tag[1]), " ".join(node.text().split()), node.id or ""))
            edge = _SEPARATORS.get(node.tag, "\n\n")
            pending += [(edge * (node.tag in _BLOCKS), 0), *_children(node, within), (edge, 0)]
            continue
        else:
            pending += _children(node, within + (node.tag == "sup"))
            continue
        if piece:
            parts.append(piece)
            line += piece.count("\n")
    return "".join(parts), headings


def read(data: bytes) -> Extract:
    text, headings = visible_text(data)
    return Extract(text, headings=tuple(headings))
