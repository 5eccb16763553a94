"""A block of prose: what readers see of it, its quotations, and the marks in it that may be citations."""

import re
from collections.abc import Iterator
from itertools import islice

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.blocks import Block
from verifier.pages.inline import Inline
from verifier.pages.marks import Mark, find_marks
from verifier.pages.quotation import Quotation, quotations
from verifier.pages.quoted import Quoted, between_marks
from verifier.pages.wording import Wording, whole
from verifier.text.patterns import regex
from verifier.text.spans import last_from

# These read the masked view, where `*` stands for any markup and \ue001 for a link or a citation.
_BEFORE_DISPLAYED = regex(
    r"""
    (?: \[![\w|-]{1,30}\][^\n"“]{0,200}\n   # a callout's title
      | (?P<tag>\[[^\[\]\n]{1,40}\]) )?     # a tag, such as [fact]
    [\s*_=]*+
    """,
    re.VERBOSE,
)
_ATTRIBUTION = regex(
    r"""
    [\s*_.,;。=\ue001]*+
    (?: \( (?:[^()]|\([^()]*\))*+ \) [\s*_.\ue001]*+ )?
    (?: (?:[—–―~]|--?) (?P<who>[\s\S]*) | \^[\w-]+ )?   # whose words they are, or Obsidian's id for the block
    """,
    re.VERBOSE,
)
_MOST_ATTRIBUTION_WORDS = 14


@value_class
class Prose:
    block: Block
    inline: Inline
    marks: tuple[Mark, ...]
    phrases: tuple[Quoted, ...]  # everything in quotation marks
    displayed: tuple[Quoted, ...]  # those that stand on their own, and not inside a sentence

    @property
    def wording(self) -> Wording:
        return whole(self.inline)

    def written(self, start: int, end: int) -> str:
        return self.inline.cut(self.inline.written, start, end)


def _opens_the_block(block: Block, masked: str, pair: Quotation) -> bool:
    before = _BEFORE_DISPLAYED.fullmatch(masked, 0, pair.start)
    if block.kind != "paragraph" or not before:
        return False
    after = _ATTRIBUTION.fullmatch(masked, pair.end)
    if after and len((after["who"] or "").split()) <= _MOST_ATTRIBUTION_WORDS:
        return True
    # Commentary may follow, but not the rest of a sentence that only starts with a quoted term.
    following = masked[pair.end :].lstrip("*_ ")[:1]
    runs_on = masked[pair.end - 2].isalnum() and following.isalpha() and not following.isupper()
    return bool(before["tag"] or block.quote is not None) and not runs_on


def _has_its_own_line(masked: str, before: str, pair: Quotation) -> bool:
    after = masked[pair.end : pair.end + 200].partition("\n")[0]
    is_sentence = masked[pair.start + 1].isupper() and masked[pair.end - 2] in ".!?"
    return before.endswith("\n") and is_sentence and bool(_ATTRIBUTION.fullmatch(after))


def _displayed(block: Block, masked: str, pairs: list[Quotation]) -> Iterator[int]:
    """A blockquote may hold several quotations, one after another or each on a line of its own."""
    is_displayed, previous_end = False, 0
    for index, pair in enumerate(pairs):
        if index == 0 and _opens_the_block(block, masked, pair):
            is_displayed = True
        elif block.quote is not None and block.kind == "paragraph":
            before = masked[max(previous_end, pair.start - 200) : pair.start].rstrip("*_ ")
            follows = is_displayed and not before.strip("*_.\n \ue001")
            is_displayed = follows or _has_its_own_line(masked, before, pair)
        else:
            return
        if is_displayed:
            yield index
        previous_end = pair.end


def _is_in_link(inline: Inline, offset: int) -> bool:
    """A link's text in quotation marks is a title."""
    link = last_from(inline.links, offset)
    return link is not None and offset < link.end


def _limit_citations(count: int) -> None:
    if count > limits.BLOCK_CITATIONS:
        raise Unreadable(f"one of its paragraphs is past the limit of {limits.BLOCK_CITATIONS} citations")


def read_prose(block: Block, inline: Inline) -> Prose:
    _limit_citations(len(inline.footnotes))
    pairs, _ = quotations(inline.masked)
    phrases = [between_marks(inline, pair) for pair in pairs]
    standing = (phrases[index] for index in _displayed(block, inline.masked, pairs))
    displayed = tuple(phrase for phrase in standing if not _is_in_link(inline, phrase.start - 1))
    marks = tuple(islice(find_marks(inline, pairs, phrases), limits.BLOCK_CITATIONS + 1))
    _limit_citations(len(marks) + len(displayed))
    return Prose(block, inline, marks, tuple(phrases), displayed)
