"""Word documents: the body and its notes, with tracked changes accepted."""

import re
from xml.etree.ElementTree import Element

from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading
from verifier.sources.formats.archive import Archive
from verifier.sources.metadata import Metadata
from verifier.text.characters import raise_digits

_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_HEADING_STYLE = re.compile(r"heading ?([1-6])", re.IGNORECASE)


def _setting(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else next(iter(found.attrib.values()), "true")


def _is_shown(element: Element, name: str) -> bool:
    """A paragraph within another, as in a text box, is read in its own turn."""
    return name not in ("p", "pPr", "del", "moveFrom") and _setting(element, "{*}rPr/{*}vanish") not in ("true", "1")


def _title(archive: Archive) -> str:
    try:
        return archive.xml("docProps/core.xml").findtext("{*}title", "").strip()
    except Unreadable:  # the properties are optional, and the text does not depend on them
        return ""


def _paragraph(paragraph: Element) -> str:
    parts, pending = [], list(reversed(paragraph))
    while pending:
        element = pending.pop()
        name = element.tag.rpartition("}")[2]
        if name == "r" and _setting(element, "{*}rPr/{*}vertAlign") == "superscript":
            parts.append(raise_digits("".join(text.text or "" for text in element.findall("{*}t"))))
        elif name == "t":
            parts.append(element.text or "")
        elif name in _CHARACTERS:
            parts.append(_CHARACTERS[name])
        elif _is_shown(element, name):
            pending += reversed(element)
    return "".join(parts).replace("\n", " ")


def read(data: bytes) -> Extract:
    archive = Archive(data, "DOCX")
    paragraphs: list[str] = []
    headings = []
    for part in ("word/document.xml", *(name for name in _NOTES if name in archive.names)):
        for paragraph in archive.xml(part).iterfind(".//{*}p"):
            text = _paragraph(paragraph)
            if style := _HEADING_STYLE.fullmatch(_setting(paragraph, "{*}pPr/{*}pStyle")):
                headings.append(Heading(2 * len(paragraphs) + 1, int(style[1]), text))
            paragraphs.append(text)
    return Extract("\n\n".join(paragraphs), headings=tuple(headings), metadata=Metadata(_title(archive)))
