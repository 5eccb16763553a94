"""Bytes to text, however an editor saved them."""

import codecs

from verifier.errors import Unreadable
from verifier.text.patterns import regex

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252")
# A source may also be in the encodings that other languages had before Unicode.
_LEGACY = (
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "cp866", "koi8-r", "koi8-u"),
    *("iso8859-2", "iso8859-5", "iso8859-7", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)
_MISTAKEN_FOR = ("cp1252", "latin-1", "cp1251", "gbk")
# Six characters from the upper half of Windows-1252, which is no word in any language; or bytes that were lost.
_MISREAD_WORD = regex(r"(?:[À-ÿ][\xa1-ÿ]){3}|\ufffd{3}")
_CONTROL = regex(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_SAMPLE = 4096


def _is_utf8_text(data: bytes) -> bool:
    """Whether at least as many characters beyond ASCII are intact as bytes are damaged.

    chardet takes UTF-8 with one damaged byte for Windows-1252, and a log with colour codes for binary.
    """
    if _CONTROL.search(data, 0, _SAMPLE):
        return False
    if data.isascii():
        return True
    readable = data.decode("utf-8", "ignore")
    damaged = len(data) - len(readable.encode())
    return not damaged or len(readable) - len(readable.encode("ascii", "ignore")) >= damaged


def encoding_of(data: bytes, candidates: tuple[str, ...] | None = _ENCODINGS) -> str:
    """Python's name for the encoding. With no candidates, it may be any."""
    if _is_utf8_text(data):
        return "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    import chardet

    found = chardet.detect(
        data, include_encodings=candidates, max_bytes=len(data), prefer_superset=True, compat_names=False
    )
    if found["encoding"] is None:
        raise Unreadable("it is binary, or in a format that is not known")
    return found["encoding"]


def source_encoding(data: bytes, *, declares_it: bool = False) -> str:
    """A document that declares its own encoding, as HTML can, may be in any."""
    return encoding_of(data, None if declares_it else _ENCODINGS + _LEGACY)


def is_garbled(text: str) -> bool:
    """Whether a text was once read in the wrong encoding, and saved like that."""
    sample = text[: 16 * _SAMPLE]
    if _MISREAD_WORD.search(sample):
        return True
    undone = (sample.encode(encoding, "ignore") for encoding in _MISTAKEN_FOR)
    return any(not data.isascii() and _is_utf8_text(data) for data in undone)


def decode(data: bytes, encoding: str = "") -> str:
    """The text, with every line end as a line feed."""
    text = data.decode(encoding or encoding_of(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
