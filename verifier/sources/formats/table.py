"""The formats of sources, and the traits of each. A format's reader is the module of its name, imported on first use."""

import posixpath
import re
from functools import lru_cache
from typing import NamedTuple

from verifier.text.encoding import ANY_ENCODING, SOURCE_ENCODINGS, Encodings
from verifier.text.patterns import regex


class Format(NamedTuple):
    name: str
    extensions: str  # with spaces between
    signature: re.Pattern[bytes] | None = None  # how a file starts that is in this format, whatever its name says
    encodings: Encodings = SOURCE_ENCODINGS
    takes_bytes: bool = False  # other readers are given text
    is_bounded: bool = False  # its library sets no bounds of its own, so it is read in a second process
    is_slow: bool = False  # so the cache keeps its text
    is_plain: bool = False  # it takes no longer to search than plain text does
    needs_text: bool = False  # a file that gives none is unreadable
    has_pictures: bool = False  # their words are not read, so a text that is committed beside the file counts too


MARKDOWN = Format("markdown", ".md .markdown .mdx .mdown .qmd .rmd", is_plain=True)
PLAIN = Format("plain", "", is_plain=True)
PDF = Format("pdf", ".pdf", regex(rb"%PDF-"), takes_bytes=True, is_bounded=True, is_slow=True)
HTML = Format("html", ".html .htm", encodings=ANY_ENCODING, is_slow=True, needs_text=True)
XHTML = Format("xhtml", ".xhtml", encodings=ANY_ENCODING, is_slow=True, needs_text=True)
# Wikis export MHTML and RTF as .doc.
MAIL = Format(
    "mail",
    ".eml .mbox .mht .mhtml",
    regex(rb"(?:[\w-]+: .*\n(?:[ \t].*\n)*){1,10}Content-Type: multipart/related"),
    takes_bytes=True,
    is_slow=True,
)
FORMATS = (
    MARKDOWN,
    PLAIN,
    PDF,
    HTML,
    XHTML,
    MAIL,
    Format("docx", ".docx", takes_bytes=True, is_slow=True, needs_text=True),
    Format("epub", ".epub", takes_bytes=True, is_slow=True, needs_text=True),
    Format("pptx", ".pptx", takes_bytes=True, is_slow=True, needs_text=True, has_pictures=True),
    Format("xlsx", ".xlsx .xlsm", takes_bytes=True, is_bounded=True, is_slow=True, needs_text=True, has_pictures=True),
    Format("notebook", ".ipynb"),
    Format("csv", ".csv", is_plain=True),
    Format("tsv", ".tsv .tab", is_plain=True),
    Format("subtitles", ".vtt .srt", is_plain=True),
    Format("json", ".json .jsonl .ndjson"),
    Format("rst", ".rst .rest", is_bounded=True, is_slow=True),
    Format("latex", ".tex .latex .ltx", is_bounded=True, is_slow=True),
    # Text with markup that no reader here knows.
    Format(
        "markup",
        ".rtf .ps .eps .xml .fodt .fb2 .enex .ttml .warc .adoc .asciidoc .org .textile .mediawiki .wiki .typ .texi",
        regex(rb"\{\\rtf|%!PS"),
        encodings=ANY_ENCODING,
        is_plain=True,
    ),
)
_BY_EXTENSION = {extension: format for format in FORMATS for extension in format.extensions.split()}
_SIGNATURE_SIZE = 2048


@lru_cache(maxsize=4096)
def format_of(path: str) -> Format:
    """By its name alone."""
    return _BY_EXTENSION.get(posixpath.splitext(path)[1].lower(), PLAIN)


def format_of_content(path: str, data: bytes) -> Format:
    """A signature counts where the name says nothing. A PDF is one under any name."""
    named = format_of(path)
    possible = FORMATS if named is PLAIN else (PDF,)
    signed = (format for format in possible if format.signature and format.signature.match(data, 0, _SIGNATURE_SIZE))
    return next(signed, named)
