"""The visible text of an HTML document."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources import withdrawn
from verifier.sources.extract import Extract, Heading
from verifier.sources.formats.html_deferred import Deferred, with_shadow_roots_open
from verifier.sources.metadata import Metadata
from verifier.text.characters import raise_digits
from verifier.text.residue import OPERATORS

_INVISIBLE = frozenset(("script", "style", "noscript", "annotation", "annotation-xml", "rt", "rp", "select"))
_BLOCKS = frozenset(
    """address article aside blockquote caption dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4
    h5 h6 header hr li main nav ol p pre section summary table title tr ul""".split()  # noqa: SIM905
)
_SEPARATORS = {"br": "\n", "tr": "| ", "button": " ", "label": " ", "msqrt": "√", "mroot": "√", "mspace": " "}
_SEPARATORS |= {"slot": "\n\n"}  # what fills it is read after the shadow root
_CLOSERS = {"td": " | ", "th": " | ", "table": "\n", "mtd": " ", "mfrac": " "}
_STRUCK = frozenset(("s", "strike", "del"))
_STRIKING_STYLE = re.compile(r"text-decoration[^;]{0,60}line-through", re.IGNORECASE)
_RAISING_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
# What goes before each child of an element of MathML, so that no two numbers join.
_BETWEEN_PARTS = {"mfrac": (" ", "/"), "msub": ("", "_"), "msup": ("", "^"), "msubsup": ("", "_", "^")}
_BETWEEN_PARTS |= dict.fromkeys(("mroot", "munder", "mover", "munderover"), ("", " ", " "))
_MATHML_GROUPS = frozenset(("math", "semantics", "mrow", "mstyle", "msqrt", *_BETWEEN_PARTS))
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_SAVED_FROM = re.compile(r"<!--[^>]{0,200}?\burl(?:=\(\d{4}\)|: )(https?://\S+)")  # as browsers and SingleFile note it
_ORIGINS = (('link[rel="canonical"]', "href"), ('meta[property="og:url"]', "content"))
_SPACES = re.compile(r"[ \t\n\f]+")
_EXPONENT = re.compile(r"[-+−–]?\d[\d,.–\s-]{0,40}")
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


def _is_hidden(node: Any, deferred: Deferred) -> bool:
    if node.tag in _INVISIBLE:
        return True
    attributes = node.attributes
    if not attributes or deferred.is_folded(node):
        return False
    return "hidden" in attributes or _is_hidden_by_style(
        node, attributes.get("class") or "", attributes.get("style") or ""
    )


def _is_hidden_by_style(node: Any, classes: str, style: str) -> bool:
    """A formula is often there twice: drawn, and as MathML, which is the one that is read."""
    if "mwe-math-mathml" in classes:  # MediaWiki draws it as an image
        return False
    if "MathJax_Preview" in classes:
        return True
    if node.attributes.get("aria-hidden") == "true" and any(map(_is_mathml_copy, _neighbours(node))):
        return True
    return bool(_HIDING_STYLE.search(style))


def _neighbours(node: Any) -> Iterator[Any]:
    """The element before it and the one after it, if only space comes between."""
    for side in ("prev", "next"):
        neighbour = getattr(node, side)
        if neighbour is not None and neighbour.tag == "-text" and neighbour.text_content.isspace():
            neighbour = getattr(neighbour, side)
        if neighbour is not None and neighbour.tag != "-text":
            yield neighbour


def _is_mathml_copy(node: Any) -> bool:
    return any(child.tag == "math" for child in islice(node.iter(), 1))


def _is_lone_cell(node: Any) -> bool:
    """A row of one cell is only layout."""
    row = node if node.tag == "tr" else node.parent
    return len(list(islice(row.iter(), 2))) < 2


def _around(node: Any, style: str) -> tuple[str, str]:
    """What is written before an element's text, and after it."""
    before, after = _SEPARATORS.get(node.tag, ""), _CLOSERS.get(node.tag, "")
    if node.tag in ("tr", "td", "th") and _is_lone_cell(node):
        before = after = " "
    if node.tag == "span" and "msupsub" in (node.attributes.get("class") or ""):  # KaTeX without its MathML
        return " ", ""
    if node.tag == "mo" and node.text(deep=False).strip() in tuple(OPERATORS):
        return " ", " "
    if node.tag in _STRUCK or _STRIKING_STYLE.search(style):
        return before + withdrawn.OPEN, withdrawn.CLOSE + after
    return before, after


def _children(node: Any) -> list[Any]:
    """In MathML, the space between two elements is not shown."""
    if node.tag not in _MATHML_GROUPS:
        return list(node.iter(include_text=True))
    parts = list(node.iter())
    if node.tag not in _BETWEEN_PARTS:
        return parts or list(node.iter(include_text=True))
    marks = list(_BETWEEN_PARTS[node.tag])
    if node.tag == "msub" and parts and parts[0].tag != "mn":  # as in CO₂
        marks[1] = ""
    return [piece for index, part in enumerate(parts) for piece in ("".join(marks[index : index + 1]), part)]


class _OpenElements:
    def __init__(self) -> None:
        self.depth = 0
        self.formatting = Counter[str]()  # by the whole opening tag
        self._by_name: dict[str, list[str]] = {}

    def open(self, name: str, tag: str) -> None:
        if tag.endswith("/") and name not in _BLOCKS and name not in _FORMATTING:
            return
        self._by_name.setdefault(name, []).append(tag)
        self.depth += 1
        if name in _FORMATTING:
            self.formatting[tag] += 1

    def close(self, name: str) -> None:
        if not self._by_name.get(name):
            return
        tag = self._by_name[name].pop()
        self.depth -= 1
        if (left := self.formatting.pop(tag, 1) - 1) > 0:
            self.formatting[tag] = left


def _limit_tree(text: str) -> None:
    """Estimate the tree before it is built. The parser walks the open elements at each tag, and makes a copy of
    each different formatting element that was left open in every later block."""
    size, elements = text.count("<"), _OpenElements()
    for tag in _TAG.finditer(text):
        name = (tag["name"] or "").lower()
        if name in _BLOCKS:
            size += len(elements.formatting)
        if size > limits.HTML_TAGS:
            raise Unreadable(f"its HTML is past the limit of {limits.HTML_TAGS:,} tags")
        if not name or name in _NEEDS_NO_END:
            continue
        if tag["closes"]:
            elements.close(name)
        else:
            elements.open(name, tag[0])
        if elements.depth > limits.HTML_NESTING:
            raise Unreadable(f"its HTML is nested past the limit of {limits.HTML_NESTING:,} open elements")


class _Walk:
    """Collects the text of a tree. `within` counts the headings and superscripts around a node."""

    def __init__(self, document: Any, first_line: int) -> None:
        self.parts: list[str] = []
        self.headings: list[Heading] = []
        self._line = first_line
        self._pending: list[tuple[Any, int]] = [(document.root, 0)]
        self._deferred = Deferred(document)

    def run(self) -> None:
        while self._pending:
            node, within = self._pending.pop()
            if isinstance(node, str):
                self._write(node)
            elif self._deferred.is_replaced(node):
                continue
            elif node.tag == "template":
                self._pending += [(child, within) for child in reversed(self._deferred.take_streamed(node))]
            elif node.tag == "-text":
                self._write_text(_SPACES.sub(" ", node.text_content or ""))
            elif node.tag and node.tag[0] not in "-_!" and not _is_hidden(node, self._deferred):
                self._enter(node, within)

    def _write(self, piece: str) -> None:
        if piece and not (piece == "\n\n" and self._is_between_blocks()):
            self.parts.append(piece)
            self._line += piece.count("\n")

    def _write_text(self, text: str) -> None:
        if not (text == " " and self._is_between_blocks()):
            self._write(text)

    def _is_between_blocks(self) -> bool:
        return self.parts[-1:] == ["\n\n"]

    def _enter(self, node: Any, within: int) -> None:
        style = node.attributes.get("style") or ""
        if node.tag == "sup" or _RAISING_STYLE.search(style):
            if within < _MOST_READ_WHOLE and _EXPONENT.fullmatch(raised := node.text().strip()):
                self._write(f"[{raised}]" if node.css_first("a") else raise_digits(raised))
                return
            within += 1
        elif node.tag in _BLOCKS:
            self._write("\n\n")
            self._pending.append(("\n\n", 0))
        before, after = _around(node, style)
        self._write(before)
        self._pending.append((after, 0))
        if _HEADING.fullmatch(node.tag):
            within += 1
            self._note_heading(node, within)
        self._pending += [(child, within) for child in reversed(_children(node))]

    def _note_heading(self, node: Any, within: int) -> None:
        if within <= _MOST_READ_WHOLE:
            self.headings.append(Heading(self._line, int(node.tag[1]), " ".join(node.text().split()), node.id or ""))


def parse(text: str) -> Any:
    from selectolax.lexbor import LexborHTMLParser

    text = with_shadow_roots_open(text)
    _limit_tree(text)
    return LexborHTMLParser(text)


def visible_text(document: Any, first_line: int = 1) -> tuple[str, list[Heading]]:
    walk = _Walk(document, first_line)
    walk.run()
    return "".join(walk.parts), walk.headings


def _metadata(document: Any) -> Metadata:
    title = document.css_first("head > title")
    urls = [node.attributes.get(name) or "" for selector, name in _ORIGINS for node in document.css(selector)]
    urls += _SAVED_FROM.findall(document.raw_html[:2048].decode("utf-8", "replace"))
    absolute = (url.strip() for url in urls if url.strip().startswith(("http://", "https://")))
    return Metadata(" ".join(title.text().split()) if title else "", tuple(dict.fromkeys(absolute)))


def head_metadata(head: str) -> Metadata:
    return _metadata(parse(head))


def read(markup: str) -> Extract:
    document = parse(markup)
    text, headings = visible_text(document)
    return Extract(text, headings=tuple(headings), metadata=_metadata(document))
