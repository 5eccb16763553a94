"""Bytes to text, however an editor saved them."""

from hashlib import blake2b

from verifier.errors import Unreadable

Encodings = tuple[str, ...] | None

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
PAGE_ENCODINGS = (*_UNICODE, "cp1252")
# A source may also be in the encodings that other languages had before Unicode.
SOURCE_ENCODINGS = (
    *PAGE_ENCODINGS,
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874", "cp866", "koi8-r", "koi8-u"),
    *("iso8859-2", "iso8859-5", "iso8859-7", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)
ANY_ENCODING = None  # for a document that can declare its own, as HTML can


_detected: dict[tuple[bytes, Encodings], str] = {}  # by digest, since a file is read for its sketches, and then again


def encoding_of(data: bytes, candidates: Encodings = PAGE_ENCODINGS) -> str:
    """Python's name for the encoding. ASCII counts as Windows-1252, as it does in browsers."""
    key = blake2b(data, digest_size=16).digest(), candidates
    if key not in _detected:
        _detected[key] = _detect(data, candidates)
    return _detected[key]


def _detect(data: bytes, candidates: Encodings) -> str:
    import chardet

    found = chardet.detect(
        data,
        include_encodings=candidates,
        encoding_era=chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise Unreadable("it is binary, or in a format that is not known")
    return found["encoding"]


def decode(data: bytes, encoding: str = "") -> str:
    """The text, with every line end as a line feed."""
    text = data.decode(encoding or encoding_of(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
