"""Mail, mailboxes and MHTML: the headers and each part that is text."""

import codecs
import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, limit_text
from verifier.sources.formats.html import parse, visible_text
from verifier.sources.metadata import Metadata, read_metadata
from verifier.text.encoding import ANY_ENCODING, SOURCE_ENCODINGS, decode, encoding_of

_NEXT_MESSAGE = re.compile(rb"\n(?=From [^\n]*\n[\w-]+:)")
_PART = re.compile(rb"\n--|\nFrom |\n[Cc]ontent-[Tt]ype: *message")
_SHOWN_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_LONGEST_HEADER = 10_000  # the standard library decodes one in quadratic time
_NOT_SHOWN = ("text/css", "text/javascript")
_DOCUMENT = re.compile(r"\.(?:pdf|docx?|pptx?|xlsx?|od[tps]|rtf|epub|zip)$", re.IGNORECASE)
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "iso8859-1": "cp1252", "shift_jis": "cp932", "euc_kr": "cp949"}


def _header(message: Message, name: str) -> str:
    """Bytes beyond ASCII are taken for UTF-8."""
    value = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    written = " ".join(value[:_LONGEST_HEADER].encode("utf-8", "surrogateescape").decode("utf-8", "replace").split())
    try:
        return str(make_header(decode_header(written))) if "=?" in written else written
    except (MessageError, LookupError, ValueError):
        return written


def _text(part: Message) -> str:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    try:
        declared = codecs.lookup(part.get_content_charset("ascii")).name
        encoding = _SUPERSETS.get(declared, declared)
        data.decode(encoding)
    except (LookupError, ValueError):  # mail often names no character set, or the wrong one
        encoding = encoding_of(data, ANY_ENCODING if part.get_content_subtype() == "html" else SOURCE_ENCODINGS)
    text = decode(data, encoding)
    if part.get_content_subtype() == "html":
        return visible_text(parse(text))[0]
    if str(part.get_param("delsp")).lower() == "yes":  # RFC 3676: a space and a line end were put in to wrap it
        return re.sub(r" \n(?:>+ ?)?", "", text)
    return text


def _shown(message: Message) -> Iterator[str]:
    for part in message.walk():
        yield "\n".join(f"{name}: {value}" for name in _SHOWN_HEADERS if (value := _header(part, name)))
        is_text = part.get_content_maintype() == "text" and part.get_content_type() not in _NOT_SHOWN
        if is_text or (part.get_content_maintype() == "multipart" and not part.is_multipart()):
            yield _text(part)


def _fault(messages: list[Message]) -> str:
    names = (part.get_filename("") for message in messages for part in message.walk())
    attached = next(filter(_DOCUMENT.search, names), None)
    return f'the quote is not in the message, and its attachment "{attached[:100]}" is not read' if attached else ""


def _as_saved(data: bytes) -> str:
    try:
        return decode(data, encoding_of(data, SOURCE_ENCODINGS))
    except Unreadable:  # a part may be binary
        return decode(data, "utf-8")


def read(data: bytes) -> Extract:
    if data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # an editor saved it
        data = decode(data).encode()
    limit_text(len(data))
    saved = _as_saved(data)
    if len(_PART.findall(data)) > limits.MAIL_PARTS:
        return Extract(saved, has_lines=True, fault=f"it is past the limit of {limits.MAIL_PARTS:,} parts")
    try:
        messages = list(map(message_from_bytes, _NEXT_MESSAGE.split(data) if data.startswith(b"From ") else [data]))
        shown = "\n\n".join(text for message in messages for text in _shown(message) if text)
        fault = _fault(messages)
    except Unreadable as error:
        return Extract(saved, has_lines=True, fault=f"one of its parts cannot be read: {error.cause}")
    except (RecursionError, ValueError, LookupError, TypeError):
        return Extract(saved, has_lines=True, fault="its parts are damaged, or nested too deeply")
    metadata = Metadata(_header(messages[0], "Subject"), read_metadata(saved).urls)
    return Extract(saved, shown.encode("utf-8", "replace").decode(), metadata=metadata, fault=fault)
