"""Bytes to text, however an editor saved them."""

import codecs
import re

from verifier.errors import Unreadable

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_SAMPLE = 4096


def _is_utf8_text(data: bytes) -> bool:
    """Whether at least as many characters beyond ASCII are intact as bytes are damaged.

    chardet takes UTF-8 with one damaged byte for Windows-1252, and a log with colour codes for binary.
    """
    if _CONTROL.search(data, 0, _SAMPLE):
        return False
    readable = data.decode("utf-8", "ignore")
    damaged = len(data) - len(readable.encode())
    return not damaged or len(readable) - len(readable.encode("ascii", "ignore")) >= damaged


def encoding_of(data: bytes, *, declares_it: bool = False) -> str:
    """Python's name for the encoding. A document that declares its own, as HTML can, may be in any."""
    if _is_utf8_text(data):
        return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    import chardet

    candidates = None if declares_it else _ENCODINGS
    found = chardet.detect(
        data, include_encodings=candidates, max_bytes=len(data), prefer_superset=True, compat_names=False
    )
    if found["encoding"] is None:
        raise Unreadable("it is binary, or in a format that is not known")
    return found["encoding"]


def decode(data: bytes, *, declares_it: bool = False) -> str:
    """The text, with every line end as a line feed."""
    text = data.decode(encoding_of(data, declares_it=declares_it), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
