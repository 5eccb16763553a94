"""The sentence or row that a figure stands in, in a long text."""

import re
from functools import lru_cache
from itertools import takewhile

from verifier.classes import cached_property
from verifier.text.comparison import Figure, figures, label_at
from verifier.text.context import Context, context_of
from verifier.text.facts import Facts, facts_in
from verifier.text.patterns import regex
from verifier.text.words import terms_of

_BESIDE, _AROUND, _TABLE = 40, 400, 20_000  # characters: beside a figure, around its sentence, and above its row
_DIGIT = regex(r"\d")
_SPELLING = regex(r"[.\w]?(?:[\w.,]*\w)?")
_IN_A_TABLE = regex(r"[ :-]*+\|")  # a row, or the line of dashes under a header, which may have no outer bars
_UNDER_A_HEADER = "--|"  # in markdown
_BETWEEN_READ_ROWS = "| \n\n|"  # the readers of HTML and of office files give each row a paragraph
_BREAK = regex(
    r"""
    [.!?。！？\n]   # the end of a sentence, an item or a row
    (?: (?<=[.!?]) \s+ (?=[^a-z\d]) | (?<=[。！？]) | (?<=\n) (?=\s*[-*|\#\n]) )
    """,
    re.VERBOSE,
)

_terms_of = lru_cache(maxsize=8192)(terms_of)  # a sentence is the setting of each of its figures


def header_above(text: str, at: int) -> str:
    """Of the table whose row stands at this offset. Empty for any other line."""
    above = text[max(0, at - _TABLE) : at]
    if _UNDER_A_HEADER not in above:
        above = above.replace(_BETWEEN_READ_ROWS, "|\n|")
    lines = above.split("\n")[:-1]
    return next(reversed(list(takewhile(_IN_A_TABLE.match, reversed(lines)))), "")


@lru_cache(maxsize=8192)
def figures_under(header: str, sentence: str) -> list[Figure]:
    """Those of a sentence, or of a row that has this header."""
    return figures(facts_in(sentence), header.split("|")[1:])


class Setting:
    def __init__(self, whole: str, at: int) -> None:
        self._whole, self._at = whole, at

    @cached_property
    def _before(self) -> list[str]:
        """The sentences before it, and the start of its own."""
        return _BREAK.split(self._whole[max(0, self._at - _AROUND) : self._at])

    @cached_property
    def _after(self) -> list[str]:
        """The rest of its sentence from the figure on, and the sentences after it."""
        return _BREAK.split(self._whole[self._at : self._at + _AROUND], 3)

    @cached_property
    def text(self) -> str:
        return self._before[-1] + self._after[0]

    @property
    def _spelling(self) -> str:
        return next(_SPELLING.finditer(self._after[0]))[0]

    @cached_property
    def _header(self) -> str:
        return header_above(self._whole, self._at) if self.text.startswith("|") else ""

    @property
    def terms(self) -> set[str]:
        return _terms_of(self.text)

    @cached_property
    def terms_beside(self) -> set[str]:
        """The few words on each side of the figure, or the whole row and its header."""
        if self._header:
            return self.terms | _terms_of(self._header)
        after = self._after[0][len(self._spelling) :]
        return terms_of(f"{self._before[-1][-_BESIDE:]} {after[:_BESIDE]}")

    @cached_property
    def terms_of_rivals(self) -> list[set[str]]:
        """Of each neighbouring sentence that has figures, but not this one."""
        neighbours, own = [*self._before[-3:-1], *self._after[1:3]], self._spelling
        return [_terms_of(other) for other in neighbours if own not in other and _DIGIT.search(other)]

    @property
    def label(self) -> str:
        """Of its column."""
        return label_at(self._header.split("|")[1:], self.text, len(self._before[-1]))

    @cached_property
    def context(self) -> Context:
        return context_of(self._whole, self._at, self._at + len(self._spelling), self.label)

    @property
    def facts(self) -> Facts:
        return facts_in(self.text)

    @cached_property
    def figures(self) -> list[Figure]:
        return figures_under(self._header, self.text)
