"""A stretch of a source as a reader would see it: with the words around it, and without frontmatter or markup."""

import re

from verifier.gate.review.model import Marked, ShownPassage
from verifier.sources.source import Source
from verifier.text.haystack import Haystack
from verifier.text.nearest import NearMiss

_CONTEXT = 140  # characters on each side of a quote, within its paragraph

_LINE_MARKUP = re.compile(
    r"""
    ^[ \t]*+ (?: >[ \t]*+ )*+                   # blockquotes
    (?: [-=*_|:][-=*_|: \t]{2,}+ $              # a rule, or the line under a heading or a table's header
      | (?: ```+ | ~~~+ ) \S*+ $                # a fence
      | (?: \#{1,6} | [-*+] ) [ \t]++           # a heading or a bullet
    )?
    """,
    re.VERBOSE | re.MULTILINE,
)
_ROW = re.compile(r"^[ \t]*\|(?P<cells>.*)$", re.MULTILINE)
_BLANK = "\0"  # stands for markup, so that offsets stay as they were


def _blanked(text: str) -> str:
    """`text` starts at the start of a line, and keeps its length."""
    text = _LINE_MARKUP.sub(lambda found: _BLANK * len(found[0]), text)

    def row(found: re.Match[str]) -> str:
        cells = found["cells"].rstrip("| \t").replace("|", "·")
        return (_BLANK * (found.start("cells") - found.start()) + cells).ljust(len(found[0]), _BLANK)

    return _ROW.sub(row, text)


def _spaced(text: str) -> str:
    """On one line, keeping a space at either end."""
    return " ".join(f".{text}.".replace(_BLANK, "").replace("［", "[").split())[1:-1]


def without_markup(text: str) -> str:
    """For a passage of a markdown source that starts its line."""
    return _spaced(_blanked(text)).strip()


def _before(text: str) -> str:
    text = text.rpartition("\n\n")[2]
    if len(text) > _CONTEXT:
        text = "… " + text[-_CONTEXT:].split(" ", 1)[-1]
    return _spaced(text).lstrip()


def _after(text: str) -> str:
    text = text.partition("\n\n")[0]
    if len(text) > _CONTEXT:
        text = text[:_CONTEXT].rsplit(" ", 1)[0] + " …"
    return _spaced(text).rstrip()


def excerpt(source: Source, haystack: Haystack, start: int, end: int) -> ShownPassage:
    """Words of the frontmatter, or of a reading that may have markup, are shown with nothing around them."""
    text = haystack.text
    is_in_body = haystack is source.haystack and end > source.body_start
    if is_in_body:
        start = max(start, source.body_start)
    first = max(text.rfind("\n", 0, max(0, start - _CONTEXT)) + 1, start - 10 * _CONTEXT)
    around = text[first : end + 2 * _CONTEXT]
    if source.extract.is_markdown:
        around = _blanked(around)
    words = Marked(_spaced(around[start - first : end - first]).strip())
    if not is_in_body:
        return ShownPassage(words)
    before = around[max(0, source.body_start - first) : start - first]
    return ShownPassage(words, _before(before), _after(around[end - first :]))


def near_excerpt(source: Source, miss: NearMiss) -> ShownPassage:
    haystack = source.haystack
    pattern = r"\s+".join(map(re.escape, miss.passage.split()))
    for found in re.finditer(pattern, haystack.text):
        if haystack.line(found.start()) == miss.line:
            return excerpt(source, haystack, *found.span())
    return ShownPassage(Marked(miss.passage))
