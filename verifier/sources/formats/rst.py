"""reStructuredText, as docutils reads it. Lines keep their numbers, and no other file is ever read."""

import re
from collections.abc import Iterator
from typing import Any

from docutils import frontend, nodes, utils
from docutils.parsers import rst
from docutils.parsers.rst import directives, roles
from docutils.parsers.rst.languages import en

from verifier.sources import withdrawn
from verifier.sources.extract import Extract, Heading, table_row
from verifier.text.characters import raise_digits
from verifier.text.residue import typeset

_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|\n]{1,200}\| +)?([\w:.+-]{1,60}?) ?::(?=\s|$)")
_ROLE = re.compile(r":([\w.+-]{1,30}(?::[\w.+-]{1,30})?):(?=`)|(?<=`):([\w.+-]{1,30}):")
# Docutils' own directives that are used. Any other, `include` and `raw` among them, shows what is written under it.
_KEPT_DIRECTIVES = ("replace", "unicode", "table", "list-table", "csv-table", "image", "default-role")
_CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "doctest", "testcode", "math", "productionlist", "raw")
_STRUCK_ROLES = ("strike", "del", "strikethrough")
_TITLED_TARGET = re.compile(r"(.*\S)\s+<[^<>]*>", re.DOTALL)
_NOT_SHOWN = (nodes.comment, nodes.substitution_definition, nodes.system_message, nodes.image, nodes.label)
_MARKER = re.compile(r"[\W\d_]*")  # of a list item
_MOST_SUBSTITUTED = 3  # substitutions within each other
_MOST_SKIPPED = 500  # lines that show nothing, between two blocks


class _Prose(rst.Directive):
    has_content = True

    def run(self) -> list[nodes.Node]:
        container = nodes.container()
        self.state.nested_parse(self.content, self.content_offset, container, match_titles=False)
        return [container]


class _Code(rst.Directive):
    has_content = True

    def run(self) -> list[nodes.Node]:
        code = "\n".join(self.content)
        return [nodes.literal_block(code, code)]


def _any_role(name: str, written: str, text: str, *_: Any, **__: Any) -> tuple[list[nodes.Node], list[Any]]:
    """As Sphinx shows a reference: its own title, or else its target, of which `~` keeps the last part."""
    shown = nodes.unescape(text).removeprefix("!")
    target = ""
    if titled := _TITLED_TARGET.fullmatch(shown):
        shown = titled[1]
    elif shown.startswith("~"):
        target, shown = shown, shown[1:].rpartition(".")[2]
    elif name in ("pep", "rfc"):
        shown = f"{name.upper()} {shown.partition('#')[0]}"
    return [nodes.inline(written, withdrawn.marked(shown) if name in _STRUCK_ROLES else shown, target=target)], []


def _register(text: str) -> None:
    """Docutils keeps these for the whole process, which is a worker of our own."""
    for name in {name.lower() for name in _DIRECTIVE.findall(text)}.difference(_KEPT_DIRECTIVES):
        directives.register_directive(name, _Code if name in _CODE_DIRECTIVES else _Prose)
    for name in {"".join(names).lower() for names in _ROLE.findall(text)}:
        if name not in en.roles or name in ("pep", "rfc", "raw", "index"):
            roles.register_local_role(name, _any_role)  # type: ignore[arg-type]


def _parse(text: str) -> nodes.document:
    settings = frontend.get_default_settings(rst.Parser)  # which reads no docutils.conf
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5  # nothing is reported, and nothing stops it
    settings.line_length_limit = len(text) + 1
    document = utils.new_document("source", settings)
    _register(text)
    rst.Parser().parse(text, document)
    return document


class _Lines:
    """Puts the text of each block on the line where the file has it."""

    def __init__(self, text: str, document: nodes.document, *, has_whole_targets: bool = False) -> None:
        self._has_whole_targets = has_whole_targets
        self._saved = text.split("\n")
        self._substitutions = document.substitution_defs
        self._next = 0  # the first line that is still free
        self.shown = [""] * len(self._saved)
        self.headings: list[Heading] = []
        self._write(document)

    def _inline(self, node: nodes.Node, depth: int = 0) -> str:
        if isinstance(node, nodes.Text):
            return node.astext()
        assert isinstance(node, nodes.Element)
        if isinstance(node, nodes.substitution_reference):
            return self._substituted(node, depth)
        if isinstance(node, _NOT_SHOWN):
            return ""
        if self._has_whole_targets and node.get("target"):
            return str(node["target"])
        text = "".join(self._inline(child, depth) for child in node.children)
        return _as_printed(node, text)

    def _substituted(self, reference: nodes.Element, depth: int) -> str:
        defined = self._substitutions.get(reference["refname"])
        if defined is None or depth >= _MOST_SUBSTITUTED:
            return str(reference.rawsource)
        return "".join(self._inline(child, depth + 1) for child in defined.children).replace("\n", " ")

    def _blocks(self, node: nodes.Node) -> Iterator[nodes.Element]:
        if isinstance(node, nodes.TextElement | nodes.row) and not isinstance(node, _NOT_SHOWN):
            yield node
        elif isinstance(node, nodes.system_message):  # it holds the lines that could not be parsed
            yield from node.findall(nodes.literal_block)
        elif not isinstance(node, _NOT_SHOWN):
            for child in node.children:
                yield from self._blocks(child)

    def _text(self, block: nodes.Element) -> str:
        if isinstance(block, nodes.row):
            cells = (" ".join(map(self._text, self._blocks(entry))) for entry in block.children)
            return table_row(cells).replace("\n", " ")
        return self._inline(block) + (":" if isinstance(block, nodes.field_name) else "")

    def _find(self, block: nodes.Element) -> tuple[int, str]:
        """The block's first line, and the list marker before it. Docutils' own line numbers are often missing or off."""
        starts = (str(part.rawsource).strip().partition("\n")[0] for part in block.findall(nodes.TextElement))
        start, last = next(filter(None, starts), ""), max(self._next - 1, 0)
        for index in range(self._next, min(self._next + _MOST_SKIPPED, len(self._saved))):
            before, found, _ = self._saved[index].partition(start) if start else ("", "", "")
            if found and not self._shares_line(block):
                return index, before.lstrip() if _MARKER.fullmatch(before) and not isinstance(block, nodes.row) else ""
        return last, ""

    def _shares_line(self, block: nodes.Element) -> bool:
        """As a field's value does with its name."""
        parent = block.parent
        is_value = isinstance(parent, nodes.field_body | nodes.description) and parent.children[0] is block
        return is_value and str(block.rawsource).partition("\n")[0] in self._saved[max(self._next - 1, 0)]

    def _write(self, document: nodes.document) -> None:
        for block in self._blocks(document):
            if not (text := self._text(block)).strip():
                continue
            first, marker = self._find(block)
            if isinstance(block, nodes.title) and isinstance(block.parent, nodes.section):
                self.headings.append(Heading(first + 1, _depth(block), text, " ".join(block.parent["ids"][:1])))
            for index, line in enumerate((marker + text).split("\n"), first):
                index = min(index, len(self.shown) - 1)
                self.shown[index] = f"{self.shown[index]} {line}".lstrip(" ") or "\f"
                self._next = index + 1


def _as_printed(node: nodes.Element, text: str) -> str:
    if isinstance(node, nodes.footnote_reference | nodes.citation_reference):
        return f"[{text}]" if text.isdecimal() else f"[^{text or 'note'}]"
    if isinstance(node, nodes.superscript):
        return raise_digits(text)
    return typeset(text) if isinstance(node, nodes.math) else text


def _depth(title: nodes.Element) -> int:
    depth, node = 0, title.parent
    while isinstance(node, nodes.section):
        depth, node = depth + 1, node.parent
    return depth


def read(text: str) -> Extract:
    document = _parse(text)
    lines = _Lines(text, document)
    # Readers other than Sphinx do not shorten a target.
    others = ("\n".join(_Lines(text, document, has_whole_targets=True).shown),) if "`~" in text else ()
    return Extract(text, "\n".join(lines.shown), others, has_lines=True, headings=tuple(lines.headings))
