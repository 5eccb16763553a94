"""The visible text of an HTML document."""

import codecs
import re
from typing import Any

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


def _decode(data: bytes) -> str:
    """A document that is not Unicode says what it is."""
    declared = _CHARSET.search(data[:2048])
    if declared and encoding_of(data) == "cp1252":
        try:
            name = codecs.lookup(declared[1].decode()).name
            if name not in ("ascii", "iso8859-1") and not name.startswith("utf"):
                return decode(data.decode(name, "replace").encode())
        except LookupError:
            pass  # an unknown name: Windows-1252 is the browser's guess too
    return decode(data)


def _is_hidden(node: Any) -> bool:
    attributes = node.attributes
    return node.tag in _INVISIBLE or "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style") or ""))


def visible_text(data: bytes, first_line: int = 1) -> tuple[str, list[Heading]]:
    from selectolax.lexbor import LexborHTMLParser

    parts: list[str] = []
    headings, line = [], first_line
    pending: list[Any] = [LexborHTMLParser(_decode(data)).root]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            piece = node if not parts or node != "\n\n" or parts[-1] != node else ""
        elif node.tag == "-text":
            piece = _SPACES.sub(" ", node.text_content or "")
            piece = "" if piece == " " and parts[-1:] == ["\n\n"] else piece
        elif not node.tag or node.tag[0] in "-_!" or _is_hidden(node):
            continue
        elif node.tag == "sup" and _EXPONENT.fullmatch(raised := node.text().strip()):
            piece = f"[{raised}]" if node.css_first("a") else raise_digits(raised)
        elif _HEADING.fullmatch(node.tag) or node.tag in _BLOCKS or node.tag in _SEPARATORS:
            if _HEADING.fullmatch(node.tag):
                headings.append(Heading(line, int(node.tag[1]), " ".join(node.text().split()), node.id or ""))
            edge = _SEPARATORS.get(node.tag, "\n\n")
            pending += [edge * (node.tag in _BLOCKS), *reversed(list(node.iter(include_text=True))), edge]
            continue
        else:
            pending += reversed(list(node.iter(include_text=True)))
            continue
        if piece:
            parts.append(piece)
            line += piece.count("\n")
    return "".join(parts), headings


def read(data: bytes) -> Extract:
    text, headings = visible_text(data)
    return Extract(text, headings=tuple(headings))
