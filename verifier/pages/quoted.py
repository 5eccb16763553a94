"""The words between a pair of quotation marks."""

from verifier.classes import value_class
from verifier.pages.inline import Inline
from verifier.pages.quotation import Quotation
from verifier.pages.wording import collapsed
from verifier.text.spans import blanked, overlapping, starting_in


@value_class
class Quoted:
    start: int  # inside the marks
    written: str  # its markdown
    text: str  # what readers see of it

    @property
    def end(self) -> int:
        return self.start + len(self.written)


def quoted_in(inline: Inline, start: int, end: int) -> Quoted:
    """Words that are struck out are no part of a quote. A quote that is struck out whole is still one."""
    struck = [span for span in overlapping(inline.struck, start, end) if span[0] >= start or span[1] <= end]
    footnotes = [(piece.start, piece.end) for piece in starting_in(inline.footnotes, start, end)]
    written = blanked(inline.cut(inline.written, start, end), start, footnotes)
    return Quoted(start, written, collapsed(blanked(inline.cut(inline.shown, start, end), start, struck)))


def between_marks(inline: Inline, pair: Quotation) -> Quoted:
    opening = inline.start + pair.start
    return quoted_in(inline, inline.spelt_out.get(opening, opening + 1), inline.start + pair.end - 1)
