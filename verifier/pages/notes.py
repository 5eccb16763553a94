"""Footnote definitions: what each quotes, and the text that says where from."""

import re
from collections.abc import Iterator

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.inline import Inline
from verifier.pages.marks import naming
from verifier.pages.quotation import Quotation, quotations
from verifier.pages.quoted import Quoted, between_marks
from verifier.text.patterns import regex
from verifier.text.words import count_words, is_title_case, likely_words

_ONLY_CLOSING = regex(r"[\s*_.;,]*")
_INTRODUCES = regex(r"[—–―:：-][\s*_]{0,40}$")
_ENDS_IN_A_WORD = regex(r"[^\W\d_][\s*_]{0,40}$")
_NAMES_A_PART = regex(r"(?:\b(?:section|chapter|heading|under|titled|sec\.|ch\.)|§)[\s*_]{0,40}$", re.IGNORECASE)
_LEAST_SENTENCE_WORDS, _MOST_TITLE_WORDS, _MOST_OWN_WORDS = 5, 40, 60
_ATTRIBUTES = regex(r"[\s*_.,]*(?:[—–―(]|--? )")


@value_class
class NoteQuote:
    quoted: Quoted
    before: str  # the text since the quote before it


@value_class
class Note:
    """A footnote's definition, or an inline footnote, which has no label."""

    label: str
    start: int  # of the label
    end: int
    inline: Inline
    head: str  # up to the first quotation mark
    quotes: tuple[NoteQuote, ...]
    tail: str  # after the last quote
    stray_mark: int | None  # a quotation mark that pairs with nothing

    @property
    def key(self) -> str:
        return self.label.casefold()

    @property
    def is_mostly_prose(self) -> bool:
        """Whether it is long, and does not open with a title and its quote. It may take in the lines below it."""
        is_introduced = not self.head.strip("*_ ") or _INTRODUCES.search(self.head[-60:])
        if self.quotes and is_introduced and likely_words(self.head) <= _MOST_TITLE_WORDS:
            return False
        around = (self.head, *(quote.before for quote in self.quotes[1:]), self.tail)
        return sum(map(likely_words, around)) > _MOST_OWN_WORDS

    @property
    def attributes_a_quote(self) -> bool:
        """Whether it has the shape `Title — "quote"` or `"quote" — Title`, and not that of a remark."""
        if not self.quotes:
            return False
        if not self.head.strip("*_ \n>"):
            return bool(_ONLY_CLOSING.fullmatch(self.tail) or _ATTRIBUTES.match(self.tail))
        ends_with_it = _ONLY_CLOSING.fullmatch(self.tail) and self.head.rstrip("*_ \n").endswith(",")
        return any(_INTRODUCES.search(quote.before[-60:]) for quote in self.quotes) or bool(
            ends_with_it or "://" in self.head
        )


def _pairs(masked: str) -> tuple[list[Quotation], int | None]:
    pairs, stray = quotations(masked)
    if not stray:
        return pairs, None
    marks = sorted([*stray, *(at for pair in pairs for at in (pair.start, pair.end - 1))])
    # An odd mark inside one quote: the outermost two still hold it.
    if len(marks) > 1 and _ONLY_CLOSING.fullmatch(masked, marks[-1] + 1) and not masked[marks[-1] - 1].isspace():
        return [Quotation(marks[0], marks[-1] + 1)], None
    return pairs, stray[0]


def _quotes(inline: Inline, pairs: list[Quotation]) -> Iterator[NoteQuote]:
    at = inline.start
    for pair in pairs:
        quoted, opening = between_marks(inline, pair), inline.start + pair.start
        before = inline.cut(inline.masked, max(at, opening - 60), opening)
        is_first = at == inline.start
        if not is_first and count_words(quoted.text) < 3 and _ENDS_IN_A_WORD.search(before):
            continue  # a term in the commentary after a quote
        is_name = count_words(quoted.text) < _LEAST_SENTENCE_WORDS or is_title_case(quoted.text)
        if pair is not pairs[-1] and is_name and _NAMES_A_PART.search(before):
            continue
        yield NoteQuote(quoted, naming(inline, at, opening))
        at = _after(inline, quoted)


def _after(inline: Inline, quoted: Quoted) -> int:
    """Past the closing mark."""
    return inline.spelt_out.get(quoted.end, quoted.end + 1)


def read_note(label: str, start: int, inline: Inline) -> Note:
    pairs, stray = _pairs(inline.masked)
    if max(len(pairs), len(inline.links)) > limits.BLOCK_CITATIONS:
        raise Unreadable(f"[^{label}] is past the limit of {limits.BLOCK_CITATIONS} quotes or links")
    quotes = tuple(_quotes(inline, pairs))
    empty = (found.quoted.start - 1 for found in quotes if not found.quoted.written.strip())
    stray_mark = next(empty, None) if stray is None else inline.start + stray
    marks = [inline.start + pair.start for pair in pairs[:1]]
    head = naming(inline, inline.start, min([*marks, inline.end if stray_mark is None else stray_mark]))
    tail = naming(inline, _after(inline, quotes[-1].quoted), inline.end) if quotes else ""
    return Note(label, start, inline.end, inline, head, quotes, tail, stray_mark)
