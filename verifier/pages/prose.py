"""A block of prose, and the marks in it that may be citations. Only the wiki can tell which ones name a source."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from verifier import limits
from verifier.errors import Unreadable
from verifier.pages.blocks import Block
from verifier.pages.inline import Inline, Link, scan
from verifier.pages.quotation import Quotation, quotations
from verifier.text.markup import plain

SOURCE_LABEL = r"(?i:sources?|src|raw|fontes?|fuentes?|quellen?|来源|出处|出典)"
_PARENTHESES = re.compile(
    r"[(（](?:[^()（）]|\([^()]{0,200}\)){1,600}+[)）]|\[(?=" + SOURCE_LABEL + r":)[^\[\]]{1,400}\]"
)
_LABELLED = re.compile(rf"[\s*_]*{SOURCE_LABEL}[*_]*\s?[:：][\s*_]*")
_MAY_NAME_A_FILE = re.compile(r"\w\.[A-Za-z]|\[|/")
_NUMERAL = re.compile(r"[\[(^]?(?:\d{1,3}|[⁰¹²³⁴-⁹]{1,3}|(?i:source|src|ref))[\])]?")
_AFTER_QUOTE = re.compile(r"[\s*_.,;:!?。，；=)）]{0,40}+(?:</\w{1,6}>)?(?:<sup>)?(?P<dash>[—–―]|--?)?[\s*_]{0,20}+")
_BETWEEN_MARKS = re.compile(r"(?:[\s,;*_]|</?sup>){0,40}+")
_BEFORE_DISPLAYED = re.compile(
    r"(?:\[![\w-]{1,30}\][^\n\"“]{0,200}\n|(?P<tag>\[[^\[\]\n]{1,40}\]))?[\s*_=]{0,200}+",
)
_ATTRIBUTION = re.compile(
    r"[\s*_.,;。=\ue001]{0,600}+(?:\((?:[^()]|\([^()]*\))*+\)[\s*_.\ue001]*+)?(?:(?:[—–―~]|--?)(?P<who>[\s\S]*)|\^[\w-]+)?"
)
_MOST_ATTRIBUTION_WORDS = 14


@dataclass(frozen=True)
class Quoted:
    start: int  # of the text inside the marks
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    # footnote; explicit (`^[…]`, `(source: …)`); aside (other parentheses, a numbered link,
    # an attribution after a dash); or link (any other link that follows a quote)
    form: str
    text: str  # a footnote's label, or else the text that may name sources
    quoted: Quoted | None = None  # what it follows


@dataclass(frozen=True)
class Prose:
    block: Block
    inline: Inline
    marks: tuple[Mark, ...]
    phrases: tuple[Quoted, ...]  # everything in quotation marks
    displayed: tuple[Quoted, ...]  # those that stand on their own, and not inside a sentence

    def text(self, start: int, end: int) -> str:
        return self.inline.text[start - self.block.start : end - self.block.start]


def _candidates(block: Block, inline: Inline) -> Iterator[Mark]:
    yield from (Mark(start, end, "footnote", label) for start, end, label in inline.footnotes)
    for start, end, text in inline.carets:
        labelled = _LABELLED.match(text)
        yield Mark(start, end, "explicit", text[labelled.end() :] if labelled else text)
    for found in _PARENTHESES.finditer(inline.masked):
        text = inline.text[found.start() + 1 : found.end() - 1]
        span = block.start + found.start(), block.start + found.end()
        if "[^" in text or "^[" in text:
            continue
        if labelled := _LABELLED.match(text):
            yield Mark(*span, "explicit", text[labelled.end() :])
        elif _MAY_NAME_A_FILE.search(text):
            yield Mark(*span, "aside", text)
    for link in inline.links:
        is_numbered = not link.is_wikilink and _NUMERAL.fullmatch(plain(link.label))
        yield Mark(link.start, link.end, "aside" if is_numbered else "link", as_written(link))


def as_written(link: Link) -> str:
    """A link that can be read again without the page's reference definitions."""
    return f"[[{link.target}]]" if link.is_wikilink else f"[](<{link.target}>)"


def _attach(block: Block, inline: Inline, pairs: list[Quotation], phrases: list[Quoted]) -> Iterator[Mark]:
    """Give each mark the quote that it follows, directly or through other marks."""
    ends, previous = [pair.end for pair in pairs], None
    for mark in sorted(_candidates(block, inline), key=lambda mark: (mark.start, -mark.end)):
        start, quoted = mark.start - block.start, None
        index = bisect_right(ends, start) - 1
        inside_quote = index + 1 < len(pairs) and pairs[index + 1].start < start
        if previous and mark.start < previous.end:
            continue
        if (
            inside_quote
            and mark.form == "footnote"
            and not inline.masked[mark.end - block.start : ends[index + 1] - 1].strip(".")
        ):
            quoted = phrases[index + 1]  # the reference stands just inside the closing mark
        elif inside_quote and mark.form in ("aside", "link"):
            continue
        elif index >= 0 and (gap := _AFTER_QUOTE.fullmatch(inline.masked, ends[index], start)):
            quoted = phrases[index]
            if mark.form == "link" and gap["dash"]:
                mark = replace(mark, form="aside")
        elif previous and _BETWEEN_MARKS.fullmatch(inline.masked, previous.end - block.start, start):
            quoted = previous.quoted
        if quoted or mark.form != "link":
            yield (previous := replace(mark, quoted=quoted))


def _is_displayed(block: Block, masked: str, pair: Quotation) -> bool:
    before = _BEFORE_DISPLAYED.fullmatch(masked, 0, pair.start)
    if block.kind != "paragraph" or not before:
        return False
    after = _ATTRIBUTION.fullmatch(masked, pair.end)
    if after and len((after["who"] or "").split()) <= _MOST_ATTRIBUTION_WORDS:
        return True
    # Commentary may follow, but not the rest of a sentence that only starts with a quoted term.
    runs_on = masked[pair.end - 2].isalnum() and masked[pair.end :].lstrip("*_ ")[:1].islower()
    return bool(before["tag"] or block.quote is not None) and not runs_on


def _displayed(block: Block, masked: str, pairs: list[Quotation]) -> Iterator[int]:
    """A blockquote may hold several quotations, one after another or each on a line of its own."""
    is_displayed = False
    for index, pair in enumerate(pairs):
        if index == 0 and _is_displayed(block, masked, pair):
            is_displayed = True
        elif block.quote is not None and block.kind == "paragraph":
            before = masked[max(pairs[index - 1].end if index else 0, pair.start - 200) : pair.start].rstrip("*_ ")
            after = masked[pair.end : pair.end + 200].partition("\n")[0]
            follows = is_displayed and not before.strip("*_.\n \ue001")
            is_sentence = masked[pair.start + 1].isupper() and masked[pair.end - 2] in ".!?"
            is_displayed = follows or (before.endswith("\n") and is_sentence and bool(_ATTRIBUTION.fullmatch(after)))
        else:
            return
        yield from [index] if is_displayed else []


def _without_footnotes(inline: Inline, offset: int, start: int, end: int) -> str:
    text = inline.text[start:end]
    for first, last, _ in inline.footnotes if "[^" in text else ():
        if start <= first - offset < end:
            text = text[: first - offset - start] + " " * (last - first) + text[last - offset - start :]
    return text


def _limit_citations(count: int) -> None:
    if count > limits.BLOCK_CITATIONS:
        raise Unreadable(f"one of its paragraphs is past the limit of {limits.BLOCK_CITATIONS} citations")


def read_prose(block: Block, references: Mapping[str, str]) -> Prose:
    inline = scan(block.text, block.start, references)
    _limit_citations(len(inline.footnotes))
    pairs, _ = quotations(inline.masked)
    phrases = [
        Quoted(block.start + pair.start + 1, _without_footnotes(inline, block.start, pair.start + 1, pair.end - 1))
        for pair in pairs
    ]
    displayed = tuple(phrases[index] for index in _displayed(block, inline.masked, pairs))
    marks = tuple(islice(_attach(block, inline, pairs, phrases), limits.BLOCK_CITATIONS + 1))
    _limit_citations(len(marks) + len(displayed))
    return Prose(block, inline, marks, tuple(phrases), displayed)
