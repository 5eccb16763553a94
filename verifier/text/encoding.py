"""Bytes to text, however an editor saved them."""

import codecs
import re

from verifier.errors import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_SAMPLE = 4096


def encoding_of(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, name in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) * 0.4 and low.count(0) <= len(low) * 0.05:
            return name
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # One damaged byte does not make a UTF-8 file a Windows one.
        readable = data.decode("utf-8", "ignore")
        intact = len(readable) - len(readable.encode("ascii", "ignore"))
        return "utf-8" if intact >= len(data) - len(readable.encode()) else "cp1252"
    return "utf-8"


def decode(data: bytes) -> str:
    """The text, with every line end as a line feed."""
    text = data.decode(encoding_of(data), "replace")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > len(sample) * 0.02:
        raise Unreadable("it is binary, or in a format that is not known")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
