"""A source's passages, and which of them have each word.

Cutting sentences is slow, and few are ever asked for. So the words lead to stretches of a few sentences, and a stretch
is cut into passages when it is first wanted.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from verifier.sources.extract import Heading
from verifier.sources.passages import Passage, find_passages
from verifier.text.gaps import TIME, TIMES
from verifier.text.haystack import Haystack
from verifier.text.patterns import regex
from verifier.text.words import sentence_ends, terms_of

_LEAST_STRETCH, _MOST_STRETCH = 400, 3000  # characters
# The break between two captions, unless a new speaker starts there.
_BETWEEN_CAPTIONS = regex(rf"\n\s{{0,4}}(?:[\[(]{TIMES}[\])]|{TIME}(?=\s))\s(?!\s*(?:>>|\w[^\n:.,]{{0,30}}: ))")
_NEW_BLOCK = regex(r"\n(?=[ \t]*\n|[-*+#|] )")


class Index:
    def __init__(self, haystack: Haystack, start: int, headings_at: Callable[[int], tuple[Heading, ...]]) -> None:
        self._haystack, self._start, self._headings_at = haystack, start, headings_at
        self._cut: dict[int, list[Passage]] = {}

    @cached_property
    def text(self) -> str:
        """The source as it is read, at the same offsets, with its captions joined."""
        return _BETWEEN_CAPTIONS.sub(lambda found: " " * len(found[0]), self._haystack.text)

    def _end_of_stretch(self, start: int) -> int:
        """At the end of a block if one is near, and otherwise at that of a sentence or a word."""
        text, least, most = self.text, start + _LEAST_STRETCH, start + _MOST_STRETCH
        if block := _NEW_BLOCK.search(text, least, least + _LEAST_STRETCH):
            return block.start()
        window = text[least - 30 : most]
        if end := next(sentence_ends(window, 30, len(window) - 30), None):
            return least - 30 + end
        return (
            len(text) if most >= len(text) else max(text.rfind("\n", least, most), text.rfind(" ", least, most), least)
        )

    @cached_property
    def _stretches(self) -> list[tuple[int, int]]:
        edges = [self._start]
        while edges[-1] < len(self.text):
            edges.append(self._end_of_stretch(edges[-1]))
        return list(pairwise(edges))

    @cached_property
    def _with_term(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, (start, end) in enumerate(self._stretches):
            for term in terms_of(self.text[start:end]):
                found[term].append(number)
        return dict(found)

    def __len__(self) -> int:
        return len(self._stretches)

    def stretches_with(self, term: str) -> list[int]:
        """Their numbers. A term is one of those that `terms_of` gives."""
        return self._with_term.get(term, [])

    def passages_in(self, stretch: int) -> list[Passage]:
        if stretch not in self._cut:
            self._cut[stretch] = list(self._passages(*self._stretches[stretch]))
        return self._cut[stretch]

    def _passages(self, start: int, end: int) -> Iterator[Passage]:
        for text, first, last in find_passages(self.text[start:end]):
            line = self._haystack.line(start + first)
            yield Passage(text, start + first, start + last, line, self._headings_at(line))

    @property
    def passages(self) -> Iterator[Passage]:
        return (passage for stretch in range(len(self)) for passage in self.passages_in(stretch))
