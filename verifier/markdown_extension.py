"""A Python-Markdown extension that shows `::: disputed` as an admonition. In mkdocs.yml it is named `disputed`.

Each fence becomes an empty element, and what lies between two is wrapped afterwards. So everything inside is
parsed as it would be outside, footnote definitions included.
"""

import re
from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension
from markdown.treeprocessors import Treeprocessor

_FENCE = re.compile(r"^ {0,3}:{3,}+ *+\{?\.?(?P<name>[^\s{}]*).*$", re.MULTILINE)
_OPENS, _CLOSES = "dispute-opens", "dispute-closes"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


class _Fences(BlockProcessor):
    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser)
        self.depth = 0  # 1 inside a dispute, and more inside other containers within it

    def _first(self, block: str) -> re.Match[str] | None:
        """Outside a dispute, other fences belong to other extensions."""
        return next((fence for fence in _FENCE.finditer(block) if self.depth or fence["name"] == "disputed"), None)

    def test(self, parent: Element, block: str) -> bool:
        return self._first(block) is not None

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0)
        fence = self._first(block)
        assert fence
        if before := block[: fence.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        if after := block[fence.end() :].strip("\n"):
            blocks.insert(0, after)
        if fence["name"] == "disputed":
            self.depth = 1
            SubElement(parent, _OPENS)
            return
        self.depth += 1 if fence["name"] else -1
        if self.depth:
            SubElement(parent, "p").text = fence[0].strip()
        else:
            SubElement(parent, _CLOSES)


def _inside(children: list[Element], index: int) -> list[Element]:
    """Up to the next fence. A dispute that is never closed ends with its section, as it does for the gate."""
    last = next((child.tag for child in reversed(children[:index]) if child.tag in _HEADINGS), "h1")
    ends = (_OPENS, _CLOSES, *_HEADINGS[: _HEADINGS.index(last) + 1])
    return list(
        takewhile(lambda child: child.tag not in ends and child.get("class") != "footnote", children[index + 1 :])
    )


def _wrap(parent: Element, opening: Element) -> None:
    children = list(parent)
    inside = _inside(children, children.index(opening))
    opening.tag, opening.attrib = "div", {"class": "admonition warning disputed"}
    SubElement(opening, "p", {"class": "admonition-title"}).text = "Disputed"
    if opening.tail:  # in a tight list, text has no paragraph
        SubElement(opening, "p").text, opening.tail = opening.tail, None
    for child in inside:
        parent.remove(child)
        opening.append(child)


class _Wrapper(Treeprocessor):
    def run(self, root: Element) -> None:
        for parent in list(root.iter()):
            for opening in parent.findall(_OPENS):
                _wrap(parent, opening)
        for parent in list(root.iter()):
            for closing in parent.findall(_CLOSES):
                closing.tag, closing.text, closing.tail = "p", closing.tail, None
                if not closing.text:
                    parent.remove(closing)


class DisputedExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.registerExtension(self)
        self._fences = _Fences(md.parser)
        md.parser.blockprocessors.register(self._fences, "disputed", 78)  # after code, before tables and headings
        md.treeprocessors.register(_Wrapper(md), "disputed", 30)  # after footnotes, before inline markup

    def reset(self) -> None:
        self._fences.depth = 0
