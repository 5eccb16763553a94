"""The marks in a block that may be citations. Only the wiki can tell which ones name a source."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from verifier.classes import value_class
from verifier.pages.inline import GONE, Inline, Link
from verifier.pages.keys import KEYS
from verifier.pages.quotation import Quotation
from verifier.pages.quoted import Quoted, quoted_in
from verifier.pages.wording import collapsed
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, starting_in
from verifier.text.words import count_words, ends_a_sentence, is_title_case

SOURCE_WORDS = "sources?|src|raw|fontes?|fuentes?|quellen?|fonti|источники?|nguồn|[来來]源|出[处處典]|출처"
SOURCE_LABEL = f"(?i:{SOURCE_WORDS})"
_PARENTHESES = regex(
    rf"""
    [(（] (?: [^()（）] | \([^()]{{0,200}}\) ){{1,600}}+ [)）]
    | \[ (?=\**{SOURCE_LABEL}:) [^\[\]]{{1,400}} \]
    """,
    re.VERBOSE,
)
_FILE_IN_BRACKETS = regex(r"[\[【] (?=[^\[\]【】]{0,300}?\w\.[A-Za-z]) [^\[\]【】]{1,400}+ [\]】]", re.VERBOSE)
_LABELLED = regex(rf"[\s*_\0]*{SOURCE_LABEL}[*_\0]*\s?[:：][\s*_\0]*")
_MAY_NAME_A_FILE = regex(r"\w\.[A-Za-z]|\[|/")
_NUMERAL = regex(r"[\[(^]?(?:S?\d{1,3}|[⁰¹²³⁴-⁹]{1,3}|(?i:source|src|ref))[\])]?")
INFERRED = regex(r"\s*inferred\b[:,]?", re.IGNORECASE)  # how the text of `^[inferred]` starts
_FILE_AND_LINE = regex(r"`[^`\s]+\.[A-Za-z]\w{0,7}(?::L?|#L)\d[\dL,–-]*`")
_BEFORE_CODE = regex(r"[*_)]*+\s?(?:[—–:：]|--?)\s+(?=`)")
_ONLY_A_NAME = regex(r"[@$<-]{0,2}[\w.:/#-]*(?:\((?:\.\.\.|…)?\)|\[\]| ?/?>)?")
# These read the masked view, where `*` stands for any markup.
_AFTER_QUOTE = regex(r"[\s*_.,;:!?。，；=)）%\u200b-\u200f\u2060\ufeff\xad]*+(?P<dash>[—–―]|--?)?[\s*_]*+")
_SPEECH_TAG = regex(r"(?:,.|..,)[*_]*+(?:\s++[\w\ue001'’*-]++){2,6}\.?\s*+")  # from just before the closing mark
_LEAST_SPOKEN = 4  # words
_ENDS_A_GLOSS = regex(r"[)）][*_]*[,;，；]")  # on one link of a list, before the next
_NEXT_CELL = regex(r"[ *_.]*+\|[ *_]*+")
_BETWEEN_MARKS = regex(r"[\s,;*_]*+")


@value_class
class Mark:
    start: int
    end: int
    # footnote; explicit (`^[…]`, `(source: …)`); aside (other parentheses, a numbered link,
    # an attribution after a dash); key (`[1]`); code (a file and line in code marks); or link (any other
    # link that follows a quote)
    form: str
    text: str  # a footnote's label, or else the text that may name sources
    quoted: Quoted | None = None  # what it follows
    code: Quoted | None = None  # what follows a file and line, as the code that stands there
    is_in_next_cell: bool = False  # after that of its quote


def _as_written(link: Link) -> str:
    """A link that can be read again without the page's definitions."""
    return f"[[{link.target}]]" if link.is_wikilink else f"[](<{link.target}>)"


def naming(inline: Inline, start: int, end: int) -> str:
    """A stretch that may name sources, to be read on its own. It stays markdown: a file's name may look like markup."""
    tags = [(tag.start, tag.end) for tag in starting_in(inline.tags, start, end) if tag.is_known]
    text = blanked(inline.cut(inline.written, start, end), start, tags)
    for link in reversed(starting_in(inline.links, start, end)):
        is_defined_elsewhere = not link.is_wikilink and inline.cut(inline.written, link.end - 1, link.end) != ")"
        if is_defined_elsewhere:
            text = text[: link.start - start] + _as_written(link) + text[link.end - start :]
    return " ".join(text.split())


def _carets(inline: Inline) -> Iterator[Mark]:
    for start, end, text in inline.carets:
        labelled = _LABELLED.match(text)
        yield Mark(start, end, "explicit", text[labelled.end() :] if labelled else text)


def _label_end(inline: Inline, start: int, end: int) -> int | None:
    """Where the names start, after `source:`. Markup right before a name may be part of it, as in `__init__.py`."""
    labelled = _LABELLED.match(inline.cut(inline.shown, start, end))
    if labelled is None:
        return None
    colon = start + len(labelled[0].rstrip(f"*_ \n{GONE}")) - 1
    return inline.spelt_out.get(colon, colon + 1)


def _parentheses(inline: Inline) -> Iterator[Mark]:
    for found in _PARENTHESES.finditer(inline.masked):
        start, closing = inline.start + found.start(), inline.start + found.end() - 1
        inside, end = inline.spelt_out.get(start, start + 1), inline.spelt_out.get(closing, closing + 1)
        if starting_in(inline.footnotes, start, end) or starting_in(inline.carets, start, end):
            continue
        if (names := _label_end(inline, inside, closing)) is not None:
            yield Mark(start, end, "explicit", naming(inline, names, closing).lstrip("* "))
        elif _MAY_NAME_A_FILE.search(text := naming(inline, inside, closing)):
            yield Mark(start, end, "aside", text)


def _links(inline: Inline) -> Iterator[Mark]:
    for link in inline.links:
        if inline.cut(inline.masked, link.start, link.start + 1) == "*":
            continue  # its text has quotation marks, and is read as prose
        label = "" if link.is_wikilink else collapsed(inline.cut(inline.shown, link.start, link.end))
        yield Mark(link.start, link.end, "aside" if _NUMERAL.fullmatch(label) else "link", _as_written(link))


def _files_in_brackets(inline: Inline) -> Iterator[Mark]:
    """`[raw/a.md]` cites as a link to that file would."""
    for found in _FILE_IN_BRACKETS.finditer(inline.masked):
        start, end = inline.start + found.start(), inline.start + found.end()
        yield Mark(start, end, "link", naming(inline, start + 1, end - 1))


def _keys(inline: Inline) -> Iterator[Mark]:
    if "[" not in inline.written:
        return
    for found in KEYS.finditer(inline.written):
        start = inline.start + found.start() - inline.written.endswith("\\", 0, found.start())
        is_text = inline.masked[start - inline.start] == "["
        if is_text or starting_in(inline.links, start, start + 1):
            end = inline.start + found.end()
            yield Mark(start, end, "key", naming(inline, start, end))


def _code_after(inline: Inline, end: int, following: list[Span]) -> Quoted | None:
    """A name alone says what is there, and need not be spelt so."""
    gap = _BEFORE_CODE.match(inline.written, end - inline.start)
    if not gap or not following or following[0][0] != inline.start + gap.end():
        return None
    written = inline.cut(inline.written, *following[0])
    ticks = len(written) - len(written.lstrip("`"))
    code = quoted_in(inline, following[0][0] + ticks, following[0][1] - ticks)
    return None if _ONLY_A_NAME.fullmatch(code.text) or _FILE_AND_LINE.fullmatch(written) else code


def _files_and_lines(inline: Inline) -> Iterator[Mark]:
    for index, (start, end) in enumerate(inline.code):
        if found := _FILE_AND_LINE.fullmatch(inline.written, start - inline.start, end - inline.start):
            yield Mark(
                start,
                end,
                "code",
                found[0].strip("`"),
                code=_code_after(inline, end, inline.code[index + 1 : index + 2]),
            )


def _candidates(inline: Inline) -> list[Mark]:
    footnotes = (Mark(start, end, "footnote", label) for start, end, label in inline.footnotes)
    found = [
        *footnotes,
        *_carets(inline),
        *_parentheses(inline),
        *_keys(inline),
        *_links(inline),
        *_files_in_brackets(inline),
        *_files_and_lines(inline),
    ]
    return sorted(found, key=lambda mark: (mark.start, -mark.end))


class _Quotes:
    """The quotations of one block, for the marks that follow them."""

    def __init__(self, inline: Inline, pairs: list[Quotation], phrases: list[Quoted]) -> None:
        self.inline, self.pairs, self.phrases = inline, pairs, phrases
        self.ends = [pair.end for pair in pairs]

    def _is_after_its_speaker(self, index: int, start: int) -> bool:
        """As in `"The ferry sails at dawn," said the captain (source: a.md)`, where the quote opens the sentence."""
        masked, text = self.inline.masked, self.phrases[index].text
        if not _SPEECH_TAG.fullmatch(masked, self.ends[index] - 2, start) or not text[:1].isupper():
            return False
        before = masked[: self.pairs[index].start].rstrip("*_ \n")
        is_a_term = count_words(text) < _LEAST_SPOKEN or is_title_case(text)
        return (not before or ends_a_sentence(before)) and not is_a_term

    def _is_in_the_next_cell(self, index: int, start: int) -> bool:
        """As in a table of evidence: `| "The ferry sails at dawn" | [[a]] |`.

        The quote fills its own cell, and the cell before has no link, which might be its source.
        """
        masked, offset = self.inline.masked, self.inline.start
        before = masked[: self.pairs[index].start].rstrip("*_ ")
        if not before.endswith("|") or not _NEXT_CELL.fullmatch(masked, self.ends[index], start):
            return False
        bar = len(before) - 1
        return not starting_in(self.inline.links, offset + before.rfind("|", 0, bar) + 1, offset + bar)

    def attached(self, mark: Mark, previous: Mark | None) -> Mark | None:
        """The mark with the quote that it follows, directly or through other marks. None if it is part of a quote."""
        masked, offset = self.inline.masked, self.inline.start
        start = mark.start - offset
        following = bisect_right(self.ends, start)
        if following < len(self.pairs) and self.pairs[following].start < start:
            rest = masked[mark.end - offset : self.ends[following] - 1]
            if mark.form == "footnote" and not rest.strip("."):  # it stands just inside the closing mark
                return replace(mark, quoted=self.phrases[following])
            if mark.form in ("aside", "link", "key", "code"):
                return None
        if following and (gap := _AFTER_QUOTE.fullmatch(masked, self.ends[following - 1], start)):
            if mark.form == "link" and _ENDS_A_GLOSS.search(gap[0]):
                return mark
            form = "aside" if mark.form == "link" and gap["dash"] else mark.form
            return replace(mark, form=form, quoted=self.phrases[following - 1])
        if following and self._is_after_its_speaker(following - 1, start):
            return replace(mark, quoted=self.phrases[following - 1]) if mark.form != "link" else mark
        if previous and _BETWEEN_MARKS.fullmatch(masked, previous.end - offset, start):
            return replace(mark, quoted=previous.quoted, is_in_next_cell=previous.is_in_next_cell)
        if following and self._is_in_the_next_cell(following - 1, start):
            return replace(mark, quoted=self.phrases[following - 1], is_in_next_cell=True)
        return mark


def find_marks(inline: Inline, pairs: list[Quotation], phrases: list[Quoted]) -> Iterator[Mark]:
    quotes, previous = _Quotes(inline, pairs, phrases), None
    for candidate in _candidates(inline):
        if previous and candidate.start < previous.end:
            continue
        mark = quotes.attached(candidate, previous)
        if mark and (mark.quoted or mark.form != "link"):
            previous = mark
            yield mark
