"""Word documents: the body and its notes, with tracked changes accepted."""

import re

from verifier.sources.extract import Extract, Heading
from verifier.sources.formats.archive import Archive
from verifier.sources.formats.office import Paragraphs, Style, setting, style_of, title_of
from verifier.sources.metadata import Metadata

_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_HEADING_STYLE = re.compile(r"heading ?([1-6])", re.IGNORECASE)


def _named_styles(archive: Archive) -> dict[str, Style]:
    if "word/styles.xml" not in archive.names:
        return {}
    styles = archive.xml("word/styles.xml").iterfind("{*}style")
    return {value: style_of(style) for style in styles for key, value in style.items() if key.endswith("styleId")}


def read(data: bytes) -> Extract:
    archive = Archive(data, "DOCX")
    paragraphs = Paragraphs(_named_styles(archive))
    blocks: list[str] = []
    headings = []
    for part in ("word/document.xml", *(name for name in _NOTES if name in archive.names)):
        for block, text in paragraphs.blocks(archive.xml(part)):
            if style := _HEADING_STYLE.fullmatch(setting(block, "{*}pPr/{*}pStyle")):
                headings.append(Heading(2 * len(blocks) + 1, int(style[1]), text))
            blocks.append(text)
    return Extract("\n\n".join(blocks), headings=tuple(headings), metadata=Metadata(title_of(archive)))
