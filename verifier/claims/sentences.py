"""Where a block is cut into sentences, and which sentence each citation belongs to."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from verifier.claims.citations import Citation
from verifier.pages.marks import INFERRED
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.pages.wording import Wording
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, covers, merged, overlapping, starting_in
from verifier.text.words import sentence_ends

_ASIDE = regex(r"(?<=\()[^()]{1,400}(?=\))")
_SAYS_SOMETHING = regex(r"[\w\ue000\ue001](?<!_)")
TASK_BOX = r"\[[ xX]\](?= )"
_NOT_WORDS = regex(rf"^{TASK_BOX}|(?<!\S)\^[A-Za-z0-9-]{{1,100}}$")  # a task's box, and a block's id


class Sentence(NamedTuple):
    start: int
    end: int
    whole: Wording
    wording: Wording  # without a marker
    groups: list[tuple[Citation, ...]]  # citations with no word between them
    is_inferred: bool

    @property
    def citations(self) -> list[Citation]:
        return [citation for group in self.groups for citation in group]


def _spans(pattern: re.Pattern[str], text: str, offset: int) -> list[Span]:
    return [(offset + found.start(), offset + found.end()) for found in pattern.finditer(text)]


def _inferred_marks(prose: Prose, citations: Sequence[Citation]) -> Iterator[Citation]:
    """Each `^[inferred]` stands as a citation of nothing would. A reason that it gives is part of the sentence."""
    for start, end, text in prose.inline.carets:
        if word := INFERRED.match(text):
            opening = (
                start,
                prose.inline.start + prose.inline.written.index("[", start - prose.inline.start) + 1 + word.end(),
            )
            own = starting_in(citations, start, end)
            yield own[0] if own else Citation(start, end, "", (), (), (opening, (end - 1, end)))


class Cutter:
    def __init__(
        self,
        page: Page,
        prose: Prose,
        citations: Sequence[Citation],
        inferred: list[Citation],
        cuts_as_formerly: bool = False,
    ) -> None:
        self.citations, self.inferred = citations, inferred
        self.inline, self.start, self.end = prose.inline, prose.block.start, prose.block.end
        self.markers = [(marker.start, marker.end) for marker in starting_in(page.markers, self.start, self.end)]
        footnotes = [(piece.start, piece.end) for piece in self.inline.footnotes]
        masked = blanked(self.inline.masked, self.start, [*footnotes, *((c.start, c.end) for c in citations)])
        not_words = _spans(_NOT_WORDS, masked, self.start) if masked.startswith("[") or "^" in masked else []
        self.masked = blanked(masked, self.start, [*not_words, self.inline.callout])
        self.gaps = merged([*footnotes, *not_words, *(span for citation in citations for span in citation.name_spans)])
        self.cuts = self._cuts(prose, cuts_as_formerly)

    def _cuts(self, prose: Prose, cuts_as_formerly: bool) -> list[int]:
        """No sentence ends inside a marker, a quotation or parentheses, or takes the marks that open the next one."""
        phrases = [(phrase.start, phrase.end) for phrase in prose.phrases]
        asides = _spans(_ASIDE, self.masked, self.start) if "(" in self.masked else []
        unbroken = merged([*self.markers, *phrases, *asides])
        ends = sentence_ends(self.masked, cuts_as_formerly=cuts_as_formerly)
        stops = (self.inline.openers.get(self.start + end, self.start + end) for end in ends)
        cuts = {self.start, self.end, self.inline.title_end or self.start, *(start for start, _ in self.markers)}
        return sorted(cuts.union(stop for stop in stops if not covers(unbroken, stop - 1)))

    def _index_of(self, citation: Citation) -> int:
        """The sentence of a citation: the one that the text before it belongs to."""
        at = citation.start - self.start
        while at > 0 and not _SAYS_SOMETHING.match(self.masked, at - 1):
            at -= 1
        in_marker = [start for start, end in self.markers if start <= citation.start <= end]
        offset = max([self.start + max(at - 1, 0), *in_marker])
        return min(bisect_right(self.cuts, offset), len(self.cuts) - 1) - 1

    def _groups(self, citations: list[Citation]) -> list[tuple[Citation, ...]]:
        groups = [citations[:1]]
        for before, citation in pairwise(citations):
            if _SAYS_SOMETHING.search(self.masked, before.end - self.start, citation.start - self.start):
                groups.append([])
            groups[-1].append(citation)
        return [tuple(group) for group in groups]

    def _sentence(self, index: int, citations: list[Citation], taken: int) -> Sentence:
        """`taken` is where the citations of the sentence before it end."""
        first, stop = self.cuts[index : index + 2]
        visible = self.inline.cut(self.masked, first, stop)
        start = min(first + len(visible) - len(visible.lstrip()), stop - 1)
        end = max(stop, *(citation.end for citation in citations)) if citations else stop
        gaps = list(overlapping(self.gaps, first, end))
        # What a citation says after the full stop belongs to this sentence, but no stop or comma between citations does.
        if end > stop:
            edges = [stop, *(edge for c in citations if c.end > stop for edge in (max(c.start, stop), c.end))]
            gaps += zip(edges[::2], edges[1::2], strict=False)
        whole = Wording(self.inline, max(first, min(taken, stop)), end, gaps)
        wording = whole.without(overlapping(self.markers, first, stop)) if self.markers else whole
        is_inferred = any(mark in citations for mark in self.inferred)
        citing = (
            [citation for citation in citations if citation.references or citation.quotes] if is_inferred else citations
        )
        return Sentence(start, end, whole, wording, self._groups(citing) if citing else [], is_inferred)

    def sentences(self) -> Iterator[Sentence]:
        by_sentence, taken = grouped((self._index_of(citation), citation) for citation in self.citations), 0
        for index in range(len(self.cuts) - 1):
            sentence = self._sentence(index, by_sentence.get(index, []), taken)
            taken = sentence.end
            yield sentence


def cut_into_sentences(page: Page, prose: Prose, citations: Sequence[Citation]) -> Iterator[Sentence]:
    if not prose.block.text:
        return
    inferred = list(_inferred_marks(prose, citations)) if prose.inline.carets else []
    if inferred:
        citations = sorted(dict.fromkeys([*citations, *inferred]), key=lambda citation: citation.start)
    yield from Cutter(page, prose, citations, inferred).sentences()
