"""What a page is called, and a sample of what it says, from its raw text."""

import re
import unicodedata
import zlib

from verifier.text.characters import name_key
from verifier.text.patterns import regex

_FRONTMATTER = regex(r"---\s*?\n(?:(?!---).*\n)*+---")
_TITLE_KEY = regex(r"^title:(.*)", re.MULTILINE)
_TOP_HEADING = regex(r"^# (.*)", re.MULTILINE)
_TELLING_SIGNS = regex(r"(?<=\w)[+#]++(?!\w)|(?<=\d)[\W_]++(?=\d)|(?=[\u0900-\u17ff])\W")
_ACCENTS = regex(r"(?<=[A-Za-z])[\u0300-\u036f]+")
_SENTENCE_END = regex(r"[.!?。！？]|#.*|\n(?=[\n*|-])|\[\^[^\]\s]{1,100}\](?::.*)?")
_LEAST_SENTENCE = 12  # bytes
_SAMPLED_SENTENCES = 4


def spelling_key(name: str) -> str:
    """The letters and digits of a name, with the signs that tell C++ from C, and 1.10 from 11.0.

    The vowels and tones of Indic scripts and Thai are such signs too.
    """
    parts, signs = _TELLING_SIGNS.split(name), _TELLING_SIGNS.findall(name)
    kept = [sign if sign[0] in "+#" or "\u0900" <= sign <= "\u17ff" else "." for sign in signs]
    return "".join(name_key(part) + sign for part, sign in zip(parts, [*kept, ""], strict=True))


def plain_spelling(name: str) -> str:
    """The same, without the accents of Latin letters."""
    return spelling_key(name if name.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", name)))


def _body_start(text: str) -> int:
    found = _FRONTMATTER.match(text)
    return found.end() if found else 0


def raw_title(text: str) -> str:
    start = _body_start(text)
    found = _TITLE_KEY.search(text, 0, start) or _TOP_HEADING.search(text, start)
    return found[1] if found else ""


def sentence_sample(text: str) -> list[int]:
    """The lowest checksums. Pages that share most of their sentences very likely share one of these."""
    sentences = _SENTENCE_END.split(text[_body_start(text) :])
    bare = (sentence.encode().translate(None, b" \t\n*_") for sentence in sentences)
    return sorted({zlib.crc32(sentence) for sentence in bare if len(sentence) >= _LEAST_SENTENCE})[:_SAMPLED_SENTENCES]
