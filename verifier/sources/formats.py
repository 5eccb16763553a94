"""Which reader a source gets."""

import posixpath
from importlib import import_module

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources import plain
from verifier.sources.extract import Extract

MARKDOWN = (".md", ".markdown", ".mdx", ".mdown", ".qmd", ".rmd")
_MODULES = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".epub": "epub",
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".vtt", ".srt"), "subtitles"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson", ".ipynb"), "json"),
}


def format_of(path: str) -> str:
    extension = posixpath.splitext(path)[1].lower()
    return "markdown" if extension in MARKDOWN else _MODULES.get(extension, "text")


def extract(path: str, data: bytes) -> Extract:
    """Raises Unreadable when the file has no text to be had."""
    kind = "pdf" if data.startswith(b"%PDF-") else format_of(path)
    found: Extract
    if kind in ("markdown", "text"):
        found = plain.read_markdown(data) if kind == "markdown" else plain.read_text(data)
    else:
        found = import_module(f"verifier.sources.{kind}").read(data)
    if len(found.text) > limits.SOURCE_CHARACTERS:
        raise Unreadable(f"its text is past the limit of {limits.SOURCE_CHARACTERS:,} characters")
    if kind in ("docx", "epub", "html") and not found.text.strip():
        raise Unreadable("it has no text of its own")
    return found
