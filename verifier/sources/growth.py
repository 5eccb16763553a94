"""Whether a later version of a source only adds to an earlier one, or mends its links."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

from verifier.sources.formats.markdown import read_markdown
from verifier.sources.metadata import frontmatter_of, is_field
from verifier.sources.passages import find_passages
from verifier.sources.source import Source
from verifier.text.characters import clean, fold_typography
from verifier.text.patterns import regex
from verifier.text.words import is_subsequence

_QUOTE_PREFIX = regex(r"^[ \t>]+", re.MULTILINE)
_WORD = regex(r"[^\W\d_]+")
_LINK_TARGET = regex(r"(?<=\[\[)[^\[\]|\n]{1,600}+(?=\||\]\])|(?<=\]\()[^()\n]{1,2000}+(?=\))")


def _unwrapped(parts: Iterable[str]) -> list[str]:
    unwrapped = (" ".join(fold_typography(_QUOTE_PREFIX.sub("", part)).split()) for part in parts)
    return list(filter(None, unwrapped))


def _sentences(text: str) -> list[str]:
    return _unwrapped(passage.text for passage in find_passages(text))


def _lines(text: str) -> list[str]:
    return _unwrapped(text.split("\n"))


def _counted_words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(fold_typography(text)))


def _without_header(body: str, frontmatter: str, later_body: str) -> str:
    """Opening lines of the form `key: value` became this frontmatter, if they are gone and it has most of their values."""
    lines = body.split("\n")
    header = list(takewhile(lambda line: not line.strip() or (is_field(line) and line not in later_body), lines))
    values = list(filter(None, (line.partition(":")[2].strip(" *_") for line in header)))
    has_moved = 2 * sum(value in frontmatter for value in values) > len(values)
    return "\n".join(lines[len(header) :]) if has_moved else body


def _keeps(old: str, new: str) -> bool:
    """A word put into a sentence changes it. Lines count too, since a list of notes may have no full stops."""
    old_body, new_body = (text.removeprefix(frontmatter_of(text)) for text in (old, new))
    old_body = _without_header(old_body, frontmatter_of(new), new_body)
    if not _counted_words(old_body) <= _counted_words(new_body):  # far quicker to tell than their sentences are
        return False
    return any(is_subsequence(cut(old_body), cut(new_body)) for cut in (_lines, _sentences))


def _as_saved_and_read(source: Source) -> tuple[str, str]:
    """Where a link leads is not what a source says. Editors change it when a page is renamed."""
    if not source.extract.is_markdown:
        return clean(source.extract.text), source.haystack.text
    saved = _LINK_TARGET.sub("link", source.extract.text)
    return clean(saved), clean(read_markdown(saved).text)


def only_adds(old: Source, new: Source) -> bool:
    """All of the old text is still there, in order, both as it is saved and as it is read.

    Of the frontmatter, only the date and the addresses must stay, since verdicts rest on them.
    """
    if old.collected_at not in (None, new.collected_at) or not set(old.metadata.urls) <= set(new.metadata.urls):
        return False
    return all(map(_keeps, _as_saved_and_read(old), _as_saved_and_read(new)))
