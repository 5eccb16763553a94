"""EPUB: the chapters, in reading order."""

import posixpath
from urllib.parse import unquote

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading, limit_text
from verifier.sources.formats.archive import Archive
from verifier.sources.formats.html import parse, visible_text
from verifier.sources.formats.xhtml import as_html
from verifier.sources.metadata import Metadata
from verifier.text.encoding import ANY_ENCODING, decode, encoding_of


def read(data: bytes) -> Extract:
    archive = Archive(data, "EPUB")
    rootfile = archive.xml("META-INF/container.xml").find(".//{*}rootfile")
    package_path = "" if rootfile is None else rootfile.get("full-path", "")
    package = archive.xml(package_path)
    files = {item.get("id"): unquote(item.get("href", "")) for item in package.iterfind(".//{*}item")}
    encrypted = archive.read("META-INF/encryption.xml") if "META-INF/encryption.xml" in archive.names else b""
    spine = package.findall(".//{*}itemref")
    if len(spine) > limits.DOCUMENT_PAGES:
        raise Unreadable(f"the EPUB is past the limit of {limits.DOCUMENT_PAGES:,} chapters")
    chapters, line, size = [], 1, 0
    headings: list[Heading] = []
    for reference in spine:
        name = posixpath.normpath(
            posixpath.join(posixpath.dirname(package_path), files.get(reference.get("idref"), ""))
        )
        if name.encode() in encrypted:
            raise Unreadable("the EPUB is encrypted")
        chapter = archive.read(name)
        text, found = visible_text(parse(as_html(decode(chapter, encoding_of(chapter, ANY_ENCODING)))), line)
        limit_text(size := size + len(text))
        chapters.append(text)
        headings += found
        line += text.count("\n") + 2
    metadata = Metadata(package.findtext(".//{*}title", "").strip())
    return Extract("\n\n".join(chapters), headings=tuple(headings), metadata=metadata)
