"""Emphasis may run over several sentences. A write that parts them closes it on one side and opens it on the other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verifier.claims.statements import Statement
from verifier.edits.draft import Splice
from verifier.pages.markdown import inline_tokens
from verifier.text.grouping import grouped
from verifier.text.spans import Span, blanked, covers

_HIGHLIGHT = "=="


class Delimiter(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Emphasis(NamedTuple):
    """Italics, bold, a highlight, or an HTML element."""

    opener: Delimiter
    closer: Delimiter


def _delimiters(statement: Statement) -> Iterator[tuple[str, Delimiter, bool]]:
    """Of its block: each with its kind, and whether it can close."""
    block, inline = statement.block, statement.wording.inline
    for first, last in block.parts or [(block.start, block.end)]:
        text = inline.cut(block.text, first, last)
        for token in inline_tokens(text, {}, block.kind == "html"):
            start, end = token.map or (0, 0)
            if token.tag in ("em", "strong"):
                start = end - len(token.markup) if token.nesting > 0 else start
                yield token.markup, Delimiter(first + start, token.markup), token.nesting < 0
            elif text[start:end] == _HIGHLIGHT and not token.content:
                yield _HIGHLIGHT, Delimiter(first + start, _HIGHLIGHT), True
    for tag in inline.tags:
        yield tag.name, Delimiter(tag.start, inline.cut(block.text, tag.start, tag.end)), tag.closes


def emphases(statement: Statement) -> list[Emphasis]:
    """Those of its block, the outermost first."""
    found, opened = [], dict[str, list[Delimiter]]()
    for kind, delimiter, can_close in _delimiters(statement):
        if can_close and opened.get(kind):
            found.append(Emphasis(opened[kind].pop(), delimiter))
        else:
            opened.setdefault(kind, []).append(delimiter)
    return sorted(found)


def past_closers(found: Sequence[Emphasis], end: int) -> int:
    """A citation may stand inside the emphasis that ends with its statement."""
    for closer in sorted(emphasis.closer for emphasis in found):
        if closer.start == end:
            end = closer.end
    return end


def across(found: Sequence[Emphasis], offset: int) -> tuple[str, str]:
    """What closes the emphasis that is open at an offset, and what opens it again."""
    around = [emphasis for emphasis in found if emphasis.opener.end <= offset <= emphasis.closer.start]
    return "".join(one.closer.text for one in reversed(around)), "".join(one.opener.text for one in around)


def mended(statement: Statement, cuts: Sequence[Span]) -> list[Splice]:
    """For what is left of a block: each delimiter that is cut, where some of its words stay."""
    block = statement.block
    left = blanked(block.text, block.start, cuts)
    placed = []
    for opener, closer in emphases(statement):
        words = left[opener.end - block.start : closer.start - block.start]
        if words.strip() and covers(cuts, opener.start):
            placed.append((closer.start - len(words.lstrip()), opener))
        if words.strip() and covers(cuts, closer.start):
            placed.append((opener.end + len(words.rstrip()), closer))
    return [(at, at, "".join(one.text for one in sorted(own))) for at, own in grouped(placed).items()]
