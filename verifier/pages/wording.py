"""A stretch of a block as its readers take it: the one place where markdown becomes words and facts."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from verifier.classes import cached_property
from verifier.pages.inline import GONE, Inline, Link
from verifier.pages.rendering import render_text
from verifier.text.facts import Fact, Facts, facts_in
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, covers, merged, overlapping, starting_in
from verifier.text.words import words

Words = tuple[str, ...]

_LETTER_OR_DIGIT = regex(r"[^\W_]")
_SPACE_BEFORE_STOP = regex(r" (?=[.,](?:\W|$))")  # where a citation stood


def collapsed(shown: str) -> str:
    """Part of a block's `shown` view, as one line of text."""
    return " ".join(shown.replace(GONE, "").split())


class Wording:
    """`gaps` are left out, as the citations of a sentence are. So is whatever is struck through."""

    def __init__(self, inline: Inline, start: int, end: int, gaps: Iterable[Span] = ()) -> None:
        self.inline, self.start, self.end = inline, start, end
        left_out = [*gaps, *overlapping(inline.struck, start, end)]
        self.gaps = merged(left_out) if len(left_out) > 1 else left_out

    def without(self, spans: Iterable[Span]) -> "Wording":
        more = list(spans)
        return Wording(self.inline, self.start, self.end, [*self.gaps, *more]) if more else self

    def between(self, start: int, end: int) -> "Wording":
        return self if (start, end) == (self.start, self.end) else Wording(self.inline, start, end, self.gaps)

    @property
    def _shown(self) -> str:
        return blanked(self.inline.cut(self.inline.shown, self.start, self.end), self.start, self.gaps)

    @cached_property
    def text(self) -> str:
        """What any reader sees."""
        text = collapsed(self._shown)
        return _SPACE_BEFORE_STOP.sub("", text) if self.gaps else text

    def split(self, pattern: re.Pattern[str]) -> list["Wording"]:
        """Each part ends with what the pattern found."""
        ends = (self.start + found.end() for found in pattern.finditer(self._shown))
        return [self.between(*span) for span in pairwise([self.start, *ends, self.end])]

    @cached_property
    def words(self) -> Words:
        return words(self.text)

    @property
    def has_words(self) -> bool:
        return bool(_LETTER_OR_DIGIT.search(self.text) or self.words)

    @property
    def kept(self) -> "Wording":
        """What every reader sees."""
        return self.without(overlapping(self.inline.hidden, self.start, self.end))

    @cached_property
    def kept_words(self) -> Words:
        return self.kept.words

    @property
    def bare_links(self) -> list[Link]:
        """The wikilinks that show their target, and so change their words when it is renamed."""
        links = starting_in(self.inline.links, self.start, self.end)
        return [link for link in links if link.is_bare and not covers(self.gaps, link.start)]

    @property
    def between_links(self) -> list[Words]:
        """The words before each of those, and after the last."""
        edges = [self.start, *(edge for link in self.bare_links for edge in (link.start, link.end)), self.end]
        return [self.between(start, end).words for start, end in zip(edges[::2], edges[1::2], strict=True)]

    @property
    def around_links(self) -> "Wording":
        return self._without_bare_links if self.inline.links and self.bare_links else self

    @cached_property
    def _without_bare_links(self) -> "Wording":
        """Never the wording itself: that cycle would keep its block in memory."""
        return self.without((link.start, link.end) for link in self.bare_links)

    @cached_property
    def facts(self) -> Facts:
        if not self.inline.code:
            return facts_in(self.text)
        spans = (span for span in overlapping(self.inline.code, self.start, self.end) if not covers(self.gaps, span[0]))
        return facts_in(self.text, tuple(collapsed(self.inline.cut(self.inline.shown, *span)) for span in spans))

    def offset_of(self, fact: Fact) -> int:
        """Where one of its facts stands on the page."""
        shown = self._shown
        if self.facts.text.count(fact.text) == 1 == shown.count(fact.text):  # most need no pattern compiled
            return self.start + shown.index(fact.text)
        spelling = re.compile(r"[\0\s]*".join(map(re.escape, fact.text.replace(" ", ""))))
        earlier = len(spelling.findall(self.facts.text, 0, fact.start))
        places = [found.start() for found in spelling.finditer(shown)]
        return self.start + places[min(earlier, len(places) - 1)] if places else self.start


def whole(inline: Inline) -> Wording:
    return Wording(inline, inline.start, inline.end)


def as_code(start: int, text: str) -> Wording:
    """Text in which nothing is markup."""
    return whole(Inline(start, text, text, text))


@lru_cache(maxsize=4096)
def wording_of(markdown: str) -> Wording:
    """Markdown that stands on no page: a belief's statement, or what a user typed."""
    return whole(render_text(markdown))


def plain(markdown: str) -> str:
    return wording_of(markdown).text
