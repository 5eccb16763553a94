"""Word documents: the body, its notes, comments, headers and footers, with tracked changes accepted."""

import re
from xml.etree.ElementTree import Element

from verifier.sources.extract import Extract, Heading
from verifier.sources.formats.archive import Archive
from verifier.sources.formats.office import Paragraphs, main_part, parts_of_kind, setting, style_of, title_of
from verifier.sources.metadata import Metadata

_BESIDE_THE_BODY = ("footnotes", "endnotes", "comments", "header", "footer")
_HEADING_NAME = re.compile(r"heading ?([1-9])", re.IGNORECASE)
_OUTLINE_LEVELS = {str(level - 1): level for level in range(1, 10)}  # Word counts from 0, and 9 is body text
_MOST_BASES = 20  # styles that are each based on the next


def _named_styles(archive: Archive, body: str) -> dict[str, Element]:
    parts = parts_of_kind(archive, body, "styles", "word/styles.xml")
    styles = (style for part in parts for style in archive.xml(part).iterfind("{*}style"))
    return {value: style for style in styles for key, value in style.items() if key.endswith("styleId")}


def _heading_level(paragraph: Element, styles: dict[str, Element]) -> int:
    """It is 0 for body text. Word translates a style's id, but its name is English in every language."""
    element, id = paragraph, setting(paragraph, "{*}pPr/{*}pStyle")
    for _ in range(_MOST_BASES):
        if outline := setting(element, "{*}pPr/{*}outlineLvl"):
            return _OUTLINE_LEVELS.get(outline, 0)
        style = styles.get(id)
        name = id if style is None else setting(style, "{*}name", id)
        if named := _HEADING_NAME.fullmatch(name):
            return int(named[1])
        if style is None:
            break
        element, id = style, setting(style, "{*}basedOn")
    return 0


def read(data: bytes) -> Extract:
    archive = Archive(data, "DOCX")
    body = main_part(archive, "word/document.xml")
    styles = _named_styles(archive, body)
    paragraphs = Paragraphs({id: style_of(style) for id, style in styles.items()})
    others = (part for kind in _BESIDE_THE_BODY for part in parts_of_kind(archive, body, kind, f"word/{kind}.xml"))
    blocks: list[str] = []
    headings = []
    for part in (body, *others):
        for block, text in paragraphs.blocks(archive.xml(part)):
            if part == body and text.strip() and (level := _heading_level(block, styles)):
                headings.append(Heading(2 * len(blocks) + 1, level, text))
            blocks.append(text)
    return Extract("\n\n".join(blocks), headings=tuple(headings), metadata=Metadata(title_of(archive)))
