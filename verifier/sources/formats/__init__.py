"""Which reader a source gets."""

import hashlib
import posixpath
import re
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from typing import Any

from verifier import limits
from verifier.cache.database import Cache
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading, limit_text, with_marks_resolved
from verifier.sources.metadata import HEAD_SIZE, Metadata, read_metadata
from verifier.text.encoding import decode, source_encoding
from verifier.text.patterns import regex

MARKDOWN = (".md", ".markdown", ".mdx", ".mdown", ".qmd", ".rmd")
_MODULES = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".epub": "epub",
    ".pptx": "pptx",
    ".ipynb": "notebook",
    ".csv": "csv",
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".vtt", ".srt"), "subtitles"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
    **dict.fromkeys((".tex", ".latex", ".ltx"), "latex"),
    **dict.fromkeys((".eml", ".mbox", ".mht", ".mhtml"), "mail"),
    # Text with markup that no reader here knows.
    **dict.fromkeys((".rtf", ".ps", ".eps", ".xml", ".fodt", ".fb2", ".enex", ".ttml", ".warc"), "markup"),
    **dict.fromkeys((".adoc", ".asciidoc", ".org", ".textile", ".mediawiki", ".wiki", ".typ", ".texi"), "markup"),
}
# What a file is, whatever its name says. Wikis export RTF and MHTML as .doc.
_SIGNATURES = {
    "markup": regex(rb"\{\\rtf|%!PS"),
    "mail": regex(rb"(?:[\w-]+: .*\n(?:[ \t].*\n)*){1,10}Content-Type: multipart/related"),
}
_FROM_BYTES = ("pdf", "docx", "epub", "pptx", "xlsx", "mail")  # the other readers are given text
_BOUNDED = ("pdf", "xlsx", "rst", "latex")  # their libraries set no bounds of their own
_SLOW, _MOST_KEPT = (*_FROM_BYTES, *_BOUNDED, "html"), 5000
_NEEDS_TEXT = ("docx", "epub", "html", "pptx", "xlsx")
# Words in their pictures and charts are not read, so a text that is committed beside one counts too.
WITH_TEXT_BESIDE = ("pptx", "xlsx")


@lru_cache(maxsize=4096)
def format_of(path: str) -> str:
    extension = posixpath.splitext(path)[1].lower()
    return "markdown" if extension in MARKDOWN else _MODULES.get(extension, "text")


def _kind(path: str, data: bytes) -> str:
    if data.startswith(b"%PDF-"):
        return "pdf"
    if (named := format_of(path)) != "text":
        return named
    return next((kind for kind, signature in _SIGNATURES.items() if signature.match(data, 0, 2048)), named)


def _read_here(kind: str, content: Any) -> Extract:
    if kind == "markdown":  # parsed when a quote first needs it
        return Extract(content, is_markdown=True, has_lines=True)
    found = import_module(f"verifier.sources.formats.{'plain' if kind == 'text' else kind}").read(content)
    limit_text(len(found.as_read))
    return with_marks_resolved(found)


def _read(kind: str, content: str | bytes) -> Extract:
    if kind not in _BOUNDED:
        return _read_here(kind, content)
    from verifier.cache.bounded import within_bounds

    seconds = limits.READER_SECONDS + limits.READER_SECONDS_PER_MIB * (len(content) // limits.MIB)
    try:
        return within_bounds(seconds, _read_here, kind, content)
    except Unreadable as error:
        if isinstance(content, bytes):
            raise
        return Extract(content, has_lines=True, fault=error.cause)


def _read_text(kind: str, data: bytes) -> Extract:
    declares_it = kind in ("html", "markup") and bool(re.search(rb"(?i)charset|encoding=", data[:2048]))
    encoding = source_encoding(data, declares_it=declares_it)
    text = decode(data, encoding)
    if kind != "html":
        limit_text(len(text))
    found = _read(kind, text)
    if declares_it or encoding.startswith("utf"):
        return found
    # A few accents are too little to tell by, and then Windows-1252 is the likeliest.
    western = () if encoding == "cp1252" else (_read(kind, decode(data, "cp1252")).as_read,)
    return replace(found, guessed_encoding=encoding, others=found.others + western)


def origin_urls(path: str, data: bytes) -> tuple[str, ...]:
    """The addresses that a source records as its origin. Only the first `HEAD_SIZE` bytes are read."""
    kind, head = format_of(path), data[:HEAD_SIZE]
    if kind in _FROM_BYTES and kind != "mail":
        return ()
    try:
        text = decode(head)
        if kind == "html":
            from verifier.sources.formats.html import head_metadata

            return head_metadata(text).urls
    except Unreadable:
        return ()
    is_cut = len(data) >= HEAD_SIZE
    return read_metadata(text.rpartition("\n")[0] if is_cut else text).urls


def extract(path: str, data: bytes) -> Extract:
    """Raises Unreadable when the file has no text to be had."""
    kind = _kind(path, data)
    found = _read(kind, data) if kind in _FROM_BYTES else _read_text(kind, data)
    if kind in _NEEDS_TEXT and not (found.withdrawn or found.text).strip():
        raise Unreadable("it has no text of its own")
    return found


def extract_once(cache: Cache, path: str, data: bytes) -> Extract:
    """The cache keeps the text of the formats that are slow to read."""
    if (kind := _kind(path, data)) not in _SLOW:
        return extract(path, data)
    key = kind, hashlib.sha256(data).hexdigest()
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
