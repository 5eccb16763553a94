"""Which reader a source gets."""

import hashlib
import posixpath
from importlib import import_module

from verifier import limits
from verifier.cache.database import Cache
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading, limit_text
from verifier.sources.metadata import HEAD_SIZE, Metadata, read_metadata
from verifier.text.encoding import decode

MARKDOWN = (".md", ".markdown", ".mdx", ".mdown", ".qmd", ".rmd")
_SLOW, _MOST_KEPT = ("pdf", "docx", "epub"), 2000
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


def _read(kind: str, data: bytes) -> Extract:
    if kind == "markdown":  # parsed when a quote first needs it
        return Extract(decode(data), is_markdown=True, has_lines=True)
    found: Extract = import_module(f"verifier.sources.formats.{'plain' if kind == 'text' else kind}").read(data)
    return found


def origin_urls(path: str, data: bytes) -> tuple[str, ...]:
    """The addresses that a source records as its origin. Only the first `HEAD_SIZE` bytes are read."""
    kind, head = format_of(path), data[:HEAD_SIZE]
    try:
        if kind == "html":
            from verifier.sources.formats.html import head_metadata

            return head_metadata(head).urls
        if kind in _SLOW:
            return ()
        text = decode(head)
    except Unreadable:
        return ()
    is_cut = len(data) >= HEAD_SIZE
    return read_metadata(text.rpartition("\n")[0] if is_cut else text).urls


def extract(path: str, data: bytes) -> Extract:
    """Raises Unreadable when the file has no text to be had."""
    kind = "pdf" if data.startswith(b"%PDF-") else format_of(path)
    if kind in ("markdown", "text", "subtitles", "json") and len(data) > limits.SOURCE_CHARACTERS:
        limit_text(len(decode(data)))
    found = _read(kind, data)
    limit_text(len(found.text))
    if kind in ("docx", "epub", "html") and not found.text.strip():
        raise Unreadable("it has no text of its own")
    return found


def extract_once(cache: Cache, path: str, data: bytes) -> Extract:
    """The cache keeps the text of the formats that are slow to read."""
    if format_of(path) not in _SLOW:
        return extract(path, data)
    key = format_of(path), hashlib.sha256(data).hexdigest()
    if kept := cache.get("extract", key):
        if isinstance(kept, str):
            raise Unreadable(kept)
        metadata = Metadata._make(kept["metadata"]) if kept["metadata"] else None
        return Extract(**kept | {"headings": tuple(map(Heading._make, kept["headings"])), "metadata": metadata})
    try:
        found = extract(path, data)
    except Unreadable as error:
        cache.put("extract", key, error.cause, _MOST_KEPT)
        raise
    plain = {"headings": tuple(map(tuple, found.headings)), "metadata": tuple(found.metadata or ())}
    cache.put("extract", key, vars(found) | plain, _MOST_KEPT)
    return found
