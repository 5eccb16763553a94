"""Plain text."""

from verifier.sources.extract import Extract
from verifier.sources.formats.paged import from_pages


def read(text: str) -> Extract:
    if "\f" in text.strip():  # as pdftotext separates pages
        return from_pages(text.rstrip().split("\f"))
    return Extract(text, has_lines=True)
