"""Claims: the text that leads up to each citation."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from verifier.claims.citations import Citation, Quote, cited
from verifier.pages.page import Page, starting_in
from verifier.pages.prose import Prose
from verifier.text.facts import Facts, facts_of
from verifier.text.markup import STRUCK, plain
from verifier.text.words import sentence_ends, words
from verifier.wiki.wiki import Wiki, remembered

BARE_WIKILINK = re.compile(r"\[\[([^\[\]|]{1,600})\]\]")
_STRUCK = re.compile(STRUCK)
_ASIDE = re.compile(r"(?<=\()[^()]{1,400}(?=\))")
_SAYS_SOMETHING = re.compile(r"[\w\ue000\ue001](?<!_)")
# A task's box, a block's id, and the tags that were around a citation.
_NOT_WORDS = re.compile(r"^\[[ xX]\](?= )|(?<!\S)\^[A-Za-z0-9-]{1,100}$|<sup>[ ,]{1,600}</sup>")

Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Sentence:
    start: int
    end: int
    text: str  # markdown, without citations and without what is struck through

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words(plain(self.text))


@dataclass(frozen=True, eq=False)
class Claim:
    page: Page
    lead: tuple[Sentence, ...]  # the uncited sentences since the last citation
    sentence: Sentence  # the cited one, without its marker
    unquoted: str  # that sentence with its attributed quotes taken out
    own: str  # the part of `unquoted` that no other citation in the sentence answers for
    citations: tuple[Citation, ...]
    nearby: tuple[Citation, ...]  # every citation in the sentence

    @property
    def start(self) -> int:
        return self.sentence.start

    @property
    def end(self) -> int:
        """Past its sentence and its citations."""
        return max(self.sentence.end, self.nearby[-1].end)

    @property
    def text(self) -> str:
        return plain(self.sentence.text).replace(" .", ".").replace(" ,", ",")

    @property
    def quotes(self) -> list[Quote]:
        return list(dict.fromkeys(quote for citation in self.citations for quote in citation.quotes))

    @property
    def labels(self) -> list[str]:
        return [citation.label for citation in self.citations if citation.label]

    @cached_property
    def facts(self) -> Facts:
        return facts_of(BARE_WIKILINK.sub(" ", self.unquoted))

    @property
    def in_dispute(self) -> bool:
        return self.page.dispute_at(self.start) is not None


def _spans(pattern: re.Pattern[str], text: str, offset: int) -> list[Span]:
    return [(offset + found.start(), offset + found.end()) for found in pattern.finditer(text)]


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _blank(text: str, offset: int, spans: Iterable[Span]) -> str:
    parts, at = list[str](), 0
    for start, end in sorted(spans):
        first, last = max(at, start - offset), min(len(text), end - offset)
        if first < last:
            parts += text[at:first], " " * (last - first)
            at = last
    return "".join(parts) + text[at:]


class _Reader:
    """One block, cut into sentences."""

    def __init__(self, page: Page, prose: Prose, citations: Sequence[Citation]) -> None:
        self.page, self.citations, self.offset = page, citations, prose.block.start
        block, inline = prose.block, prose.inline
        self.markers = [(m.start, m.end) for m in starting_in(page.markers, block.start, block.end)]
        gone = [*((c.start, c.end) for c in citations), *((start, end) for start, end, _ in inline.footnotes)]
        gone += _spans(_NOT_WORDS, _blank(inline.masked, block.start, gone), block.start)
        struck = _spans(_STRUCK, inline.masked, block.start)
        self.masked = _blank(inline.masked, block.start, gone)
        self.shown = _blank(inline.text, block.start, gone + struck)
        phrases = [(phrase.start, phrase.end) for phrase in prose.phrases]
        unbroken = _merged([*self.markers, *phrases, *_spans(_ASIDE, self.masked, block.start)])
        starts = [start for start, _ in unbroken]
        ends = (block.start + end for end in sentence_ends(self.masked))
        free = (end for end in ends if not (at := bisect_left(starts, end)) or unbroken[at - 1][1] < end)
        self.cuts = sorted({block.start, *free, *(start for start, _ in self.markers), block.end})

    def _cut(self, text: str, start: int, end: int) -> str:
        return text[start - self.offset : end - self.offset]

    def _sentence(self, text: str, start: int, end: int) -> Sentence:
        said = self._cut(text, start, end)
        visible = self._cut(self.masked, start, end)
        return Sentence(min(start + len(visible) - len(visible.lstrip()), end - 1), end, " ".join(said.split()))

    def sentences(self, first: int = 0, last: int | None = None) -> Iterator[Sentence]:
        for index in range(first, len(self.cuts) - 1 if last is None else last):
            if (sentence := self._sentence(self.shown, *self.cuts[index : index + 2])).words:
                yield sentence

    def _index(self, citation: Citation) -> int:
        """The sentence of a citation: the one that the text before it belongs to."""
        at = citation.start - self.offset
        while at > 0 and not _SAYS_SOMETHING.match(self.masked, at - 1):
            at -= 1
        in_marker = [start for start, end in self.markers if start <= citation.start <= end]
        return min(bisect_right(self.cuts, max([self.offset + max(at - 1, 0), *in_marker])), len(self.cuts) - 1) - 1

    def claims(self) -> Iterator[Claim]:
        by_sentence: dict[int, list[Citation]] = {}
        for citation in self.citations:
            by_sentence.setdefault(self._index(citation), []).append(citation)
        bare = _blank(self.shown, self.offset, self.markers)
        quoted = [(q.start - 1, q.end + 1) for c in self.citations for q in c.quotes if q.form != "footnote"]
        unquoted, previous = _blank(bare, self.offset, quoted), 0
        for index, nearby in by_sentence.items():
            start, end = self.cuts[index : index + 2]
            is_update = any(marker[0] == start for marker in self.markers)
            lead = () if is_update else tuple(self.sentences(previous, index))
            sentence, rest = self._sentence(bare, start, end), " ".join(self._cut(unquoted, start, end).split())
            groups = self._adjacent(nearby)
            edges = [start, *(group[-1].end for group in groups[:-1]), end]
            for group, first, last in zip(groups, edges, edges[1:], strict=False):
                yield Claim(
                    self.page, lead, sentence, rest, self._cut(unquoted, first, last), tuple(group), tuple(nearby)
                )
                lead = ()
            previous = index + 1

    def _adjacent(self, citations: list[Citation]) -> list[list[Citation]]:
        groups = [citations[:1]]
        for before, citation in pairwise(citations):
            if _SAYS_SOMETHING.search(self._cut(self.masked, before.end, citation.start)):
                groups.append([])
            groups[-1].append(citation)
        return groups


def _readers(wiki: Wiki, page: Page, only_cited: bool) -> Iterator[_Reader]:
    citations = cited(wiki, page).citations
    starts = [citation.start for citation in citations]
    for prose in page.prose:
        inside = citations[bisect_left(starts, prose.block.start) : bisect_right(starts, prose.block.end)]
        if prose.block.text and (inside or not only_cited):
            yield _Reader(page, prose, inside)


@remembered
def claims(wiki: Wiki, page: Page) -> tuple[Claim, ...]:
    return tuple(claim for reader in _readers(wiki, page, True) for claim in reader.claims())


@remembered
def sentences(wiki: Wiki, page: Page) -> tuple[Sentence, ...]:
    """All that a page says, cited or not, markers and code blocks included."""
    found = [sentence for reader in _readers(wiki, page, False) for sentence in reader.sentences()]
    found += [Sentence(block.start, block.end, block.text) for block in page.blocks if block.kind == "code"]
    return tuple(sorted(found, key=lambda sentence: sentence.start))


def claims_between(wiki: Wiki, page: Page, start: int, end: int) -> list[Claim]:
    return list(starting_in(claims(wiki, page), start, end))


@remembered
def claims_by_words(wiki: Wiki, page: Page) -> dict[tuple[str, ...], list[Claim]]:
    found: dict[tuple[str, ...], list[Claim]] = {}
    for claim in claims(wiki, page):
        found.setdefault(claim.sentence.words, []).append(claim)
    return found
