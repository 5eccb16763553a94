"""Footnote definitions: what each quotes, and the text that says where from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.blocks import Block
from verifier.pages.inline import Inline, scan
from verifier.pages.prose import Quoted, as_written
from verifier.pages.quotation import Quotation, quotations
from verifier.text.words import count_words

_ONLY_CLOSING = re.compile(r"[\s*_.;,]*")
_INTRODUCES = re.compile(r"(?:^|[—–―:：-])[\s*_]{0,40}$")
_ENDS_IN_A_WORD = re.compile(r"[^\W\d_][\s*_]{0,40}$")
_NAMES_A_PART = re.compile(r"(?:\b(?:section|chapter|heading|under|titled|sec\.|ch\.)|§)[\s*_]{0,40}$", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"[\s*_.,]*(?:[—–―(]|--? )")


@dataclass(frozen=True)
class NoteQuote:
    quoted: Quoted
    before: str  # the text since the quote before it


@dataclass(frozen=True)
class Note:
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


def read_note(label: Block, body: Sequence[Block], references: Mapping[str, str]) -> Note:
    start = end = label.end + 1
    parts = []
    for block in body:
        # Code or a table on the label's own line starts where that line does.
        parts.append(" " * (block.start - end) + block.text[max(0, end - block.start) :])
        end += len(parts[-1])
    text = "".join(parts)
    inline = scan(text, start, references)
    pairs, stray = _pairs(inline.masked)
    if max(len(pairs), len(inline.links)) > limits.BLOCK_CITATIONS:
        raise Unreadable(f"{label.text} is past the limit of {limits.BLOCK_CITATIONS} quotes or links")

    def naming(first: int, last: int) -> str:
        part = inline.text[first:last]
        for link in reversed(inline.links):
            if (
                first <= link.start - start < last
                and not link.is_wikilink
                and not part[: link.end - start - first].endswith(")")
            ):
                part = part[: link.start - start - first] + as_written(link) + part[link.end - start - first :]
        return " ".join(part.split())

    quotes: list[NoteQuote] = []
    at = 0
    for pair in pairs:
        quoted = Quoted(start + pair.start + 1, inline.text[pair.start + 1 : pair.end - 1])
        if quotes and count_words(quoted.text) < 3 and _ENDS_IN_A_WORD.search(inline.masked[at : pair.start][-60:]):
            continue  # a term in the commentary after a quote
        if pair is not pairs[-1] and _NAMES_A_PART.search(inline.masked[at : pair.start][-60:]):
            continue
        if not quoted.text.strip():
            stray = pair.start if stray is None else stray
        quotes.append(NoteQuote(quoted, naming(at, pair.start)))
        at = pair.end
    first_mark = min([pair.start for pair in pairs[:1]] + [len(text) if stray is None else stray])
    stray_mark = None if stray is None else start + stray
    tail = naming(at, len(text)) if quotes else ""
    return Note(
        label.text[2:-1], label.start, start + len(text), inline, naming(0, first_mark), tuple(quotes), tail, stray_mark
    )
