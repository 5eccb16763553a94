"""Plain text."""

from verifier.sources.extract import Extract
from verifier.sources.formats.paged import from_pages
from verifier.text.encoding import decode


def read(data: bytes) -> Extract:
    text = decode(data)
    if "\f" in text.strip():  # as pdftotext separates pages
        return from_pages(text.rstrip().split("\f"))
    return Extract(text, has_lines=True)
