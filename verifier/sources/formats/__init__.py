"""From a source's bytes to its text, by the reader of its format."""

import hashlib
from dataclasses import replace
from importlib import import_module
from typing import Any

from verifier import limits
from verifier.cache.database import Cache
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading, limit_text, with_marks_resolved
from verifier.sources.formats.table import HTML, MAIL, MARKDOWN, XHTML, Format, format_of, format_of_content
from verifier.sources.metadata import HEAD_SIZE, Metadata, frontmatter_of, read_metadata
from verifier.text.encoding import decode, encoding_of
from verifier.text.patterns import regex
from verifier.text.words import count_words

ONLY_POINTS_ELSEWHERE = "it has only an address or links, and not the text that is there"
_MOST_KEPT = 5000
_COLOUR_CODE = regex(rb"\x1b\[[\d;]{0,40}[mK]")  # of a terminal's log: nobody reads these
_LINK = regex(r"\[(?:[^\s\[\]]++ ?){0,4}\]\([^()]*+\)|https?://[!-~]++")  # a longer label may be a headline
_SAYS_SOMETHING = regex(r"[\d.!?。！？]")
_MOST_IN_A_POINTER, _MOST_WORDS_BESIDE_LINKS = 50_000, 5  # characters, and words


def _read_here(name: str, content: Any) -> Extract:
    if name == MARKDOWN.name:  # parsed when a quote first needs it
        return Extract(content, is_markdown=True, has_lines=True)
    found = import_module(f"verifier.sources.formats.{name}").read(content)
    limit_text(len(found.as_read))
    return with_marks_resolved(found)


def _read(kind: Format, content: str | bytes) -> Extract:
    if not kind.is_bounded:
        return _read_here(kind.name, content)
    from verifier.cache.bounded import within_bounds

    seconds = limits.READER_SECONDS + limits.READER_SECONDS_PER_MIB * (len(content) // limits.MIB)
    try:
        return within_bounds(seconds, _read_here, kind.name, content)
    except Unreadable as error:
        if isinstance(content, bytes):
            raise
        return Extract(content, has_lines=True, fault=error.cause)


def _read_text(kind: Format, data: bytes) -> Extract:
    data = _COLOUR_CODE.sub(b"", data)
    encoding = encoding_of(data, kind.encodings)
    text = decode(data, encoding)
    if kind not in (HTML, XHTML):
        limit_text(len(text))
    found = _read(kind, text)
    return found if encoding.startswith("utf") or text.isascii() else replace(found, guessed_encoding=encoding)


def origin_urls(path: str, data: bytes) -> tuple[str, ...]:
    """The addresses that a source records as its origin. Only the first `HEAD_SIZE` bytes are read."""
    kind, head = format_of(path), data[:HEAD_SIZE]
    if kind.takes_bytes and kind is not MAIL:
        return ()
    try:
        text = decode(head, encoding_of(head, kind.encodings))
        if kind in (HTML, XHTML):
            from verifier.sources.formats.html import head_metadata

            return head_metadata(text).urls
    except Unreadable:
        return ()
    is_cut = len(data) >= HEAD_SIZE
    return read_metadata(text.rpartition("\n")[0] if is_cut else text).urls


def _only_points_elsewhere(text: str) -> bool:
    """As a shortcut does, or a list of links, or a clipping that has its address and never got its text."""
    if len(text) > _MOST_IN_A_POINTER or not _LINK.search(text):
        return False
    rest = _LINK.sub("", text.removeprefix(frontmatter_of(text)))
    return not _SAYS_SOMETHING.search(rest) and count_words(rest) <= _MOST_WORDS_BESIDE_LINKS


def extract(path: str, data: bytes) -> Extract:
    """Raises Unreadable when the file has no text to be had."""
    kind = format_of_content(path, data)
    found = _read(kind, data) if kind.takes_bytes else _read_text(kind, data)
    if kind.needs_text and not (found.withdrawn or found.text).strip():
        raise Unreadable("it has no text of its own")
    if _only_points_elsewhere(found.text):
        return replace(found, fault=ONLY_POINTS_ELSEWHERE)
    return found


def extract_once(cache: Cache, path: str, data: bytes) -> Extract:
    """The cache keeps the text of the formats that are slow to read."""
    kind = format_of_content(path, data)
    if not kind.is_slow:
        return extract(path, data)
    key = kind.name, hashlib.sha256(data).hexdigest()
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
