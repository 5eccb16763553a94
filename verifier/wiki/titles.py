"""Find pages by what they are called, and by what they say, from their raw text."""

import re
import zlib
from collections.abc import Iterator

from verifier.cache.sketches import Sketch
from verifier.pages.frontmatter import read_frontmatter
from verifier.pages.page import stem
from verifier.text.characters import name_key
from verifier.text.patterns import regex
from verifier.wiki.mentions import PAGES, aliases_of
from verifier.wiki.sketching import Sketcher
from verifier.wiki.wiki import Wiki

_FRONTMATTER = regex(r"---\s*?\n(?:(?!---).*\n)*+---")
_TITLE_KEY = regex(r"^title:(.*)", re.MULTILINE)
_TOP_HEADING = regex(r"^# (.*)", re.MULTILINE)
_TELLING_SIGNS = regex(r"(?<=\w)[+#]++(?!\w)|(?<=\d)[\W_]++(?=\d)")
_SENTENCE_END = regex(r"[.!?。！？]|#.*|\n(?=[\n*|-])|\[\^[^\]\s]{1,100}\](?::.*)?")
_LEAST_SENTENCE = 12  # bytes
_SAMPLED_SENTENCES = 4


def spelling_key(name: str) -> str:
    """The letters and digits of a name, with the signs that tell C++ from C, and 1.10 from 11.0."""
    parts, signs = _TELLING_SIGNS.split(name), _TELLING_SIGNS.findall(name)
    kept = [sign if sign[0] in "+#" else "." for sign in signs]
    return "".join(name_key(part) + sign for part, sign in zip(parts, [*kept, ""], strict=True))


def _sketch(wiki: Wiki, path: str) -> Sketch:
    """Pages that share most of their sentences very likely share one of those with the lowest checksums."""
    text = wiki.text(path)
    end = found.end() if (found := _FRONTMATTER.match(text)) else 0
    title = _TITLE_KEY.search(text, 0, end) or _TOP_HEADING.search(text, end)
    aliases = aliases_of(read_frontmatter(text)) if "alias" in text[:end] else []
    sentences = (sentence.encode().translate(None, b" \t\n*_") for sentence in _SENTENCE_END.split(text[end:]))
    checksums = sorted({zlib.crc32(sentence) for sentence in sentences if len(sentence) >= _LEAST_SENTENCE})
    sample = [str(checksum) for checksum in checksums[:_SAMPLED_SENTENCES]]
    names = [spelling_key(name) for name in (title[1] if title else "", *aliases)]
    tags = (*{("called", name) for name in names if name}, *(("says", checksum) for checksum in sample))
    return Sketch(tags, tags)


_TITLES = Sketcher("titles", PAGES.files, _sketch, Sketch((), ()))


def files_spelt(wiki: Wiki, name: str) -> list[str]:
    """The files whose name, without its extension, is spelt like this one."""
    key = spelling_key(name)
    return [path for path in wiki.files.with_key(name_key(name)) if key and spelling_key(stem(path)) == key]


def pages_titled(wiki: Wiki, name: str) -> list[str]:
    """Those with a title or an alias that is spelt like this name."""
    return _TITLES.tagged(wiki, ("called", spelling_key(name)))


def pages_named_like(wiki: Wiki, path: str) -> Iterator[list[str]]:
    """For each name of a page, the pages that have it, in the singular or the plural."""
    called = (value for kind, value in _TITLES.value(wiki, path) if kind == "called")
    for name in {spelling_key(stem(path)), *called}:
        forms = {name, f"{name}s", name.removesuffix("s")}
        found = {other for form in forms for other in (*files_spelt(wiki, form), *pages_titled(wiki, form))}
        yield list(filter(wiki.is_page, found))


def pages_worded_like(wiki: Wiki, path: str) -> Iterator[list[str]]:
    """For a few sentences of a page, pages that have each."""
    return (_TITLES.tagged(wiki, tag) for tag in _TITLES.value(wiki, path) if tag[0] == "says")
