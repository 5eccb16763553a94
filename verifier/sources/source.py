"""A source's text, ready to be searched."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from verifier.sources.extract import Extract, Heading
from verifier.sources.locator import Locator
from verifier.sources.plain import frontmatter_of, markdown_headings
from verifier.text.characters import clean, fold_typography, letters_of, name_key
from verifier.text.gaps import Fit
from verifier.text.haystack import Haystack
from verifier.text.markup import plain, strip_markup, strip_source_markup, without_fences, without_struck
from verifier.text.verbatim import Match, matches
from verifier.text.words import words

# What a quote may pass over although it has letters: notes, cues and the letters of a list.
_ASIDE = re.compile(
    r"\[(?:\^[^\s\]]{1,40}|(?<=[.,;]\[)[a-z]|(?:note|nb) \d{1,3}|edit|citation needed"
    r"|(?i:music|applause|laughter|laughs|inaudible|crosstalk|silence|música))\]"
    r"|\((?<![^\n]\()(?:[a-z]|[ivx]{2,4})\)(?= )"
)
_LOOKS_LIKE_MARKUP = re.compile(r"[$=~<*_\\]")
_COLLECTED = re.compile(r"^collected_at:[ \t]*[\"']?([^\"'#\n]*[^\s\"'#])", re.MULTILINE)
_LINE_PREFIX = re.compile(r"^(?:[ \t>]|[-+*](?=\s)|\d{1,3}[.)](?=\s))+", re.MULTILINE)
_LAYOUT = re.compile(r"[-=+*_|:\\\s]")


class Source:
    def __init__(self, extract: Extract) -> None:
        self.extract = extract

    @cached_property
    def haystack(self) -> Haystack:
        """The text as it is read."""
        text = self.extract.text if self.extract.flowing is None else self.extract.flowing
        return Haystack(clean(_ASIDE.sub("", strip_source_markup(text) if self.extract.is_markdown else text)))

    @cached_property
    def _unfenced(self) -> Haystack:
        return Haystack(clean(strip_source_markup(without_fences(self.extract.text))))

    @cached_property
    def _as_saved(self) -> Haystack:
        return Haystack(clean(self.extract.text))

    def _views(self, quote: str) -> Iterator[Haystack]:
        yield self.haystack
        if self.extract.is_markdown and "```" in self.extract.text:
            yield self._unfenced
        # Markup makes false word edges, as in **un**safe, so the text as read has the last word on what it holds.
        if _LOOKS_LIKE_MARKUP.search(quote) or letters_of(quote) not in self.haystack.letters:
            yield self._as_saved

    def matches(self, quote: str) -> Iterator[Match]:
        """Another view of the text is tried only while the quote is missing or inexact."""
        best = Fit.DIFFERENT
        for view in self._views(quote):
            for match in matches(quote, view):
                best = min(best, match.fit)
                yield match
            if best in (Fit.SAME, Fit.DISTORTED):
                return

    def has_word(self, word: str) -> bool:
        return word in self._words

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(words(self.haystack.text))

    @cached_property
    def content(self) -> tuple[object, ...]:
        """Equal for two sources that differ only in how they were saved or formatted."""
        text = self.extract.text
        if not self.extract.is_markdown:
            return tuple(clean(text).split())
        # The letters as saved take in link targets and comments, which a quote can reach too.
        shown = strip_markup(without_struck(_LINE_PREFIX.sub("", text)))
        said = tuple(word for word in words(shown) if word not in ("+", "="))
        return letters_of(clean(text)), said, _LAYOUT.sub("", fold_typography(clean(shown)))

    @property
    def collected_at(self) -> str | None:
        found = _COLLECTED.search(frontmatter_of(self.extract.text))
        return found[1] if found else None

    @cached_property
    def _headings(self) -> tuple[Heading, ...]:
        return markdown_headings(self.extract.text) if self.extract.is_markdown else self.extract.headings

    def _pages(self, match: Match) -> range:
        first, last = (bisect_right(self.extract.page_lines, line) for line in match.lines)
        return range(first, last + 1)

    def _sections(self, match: Match) -> list[Heading]:
        """The headings that the match stands under, outermost first."""
        return self._outlines[bisect_right(self._headings, match.lines[0], key=lambda heading: heading.line)]

    @cached_property
    def _outlines(self) -> list[list[Heading]]:
        """The headings that are open at the start, and after each heading."""
        outlines: list[list[Heading]] = [[]]
        for heading in self._headings:
            outlines.append([*(outer for outer in outlines[-1] if outer.level < heading.level), heading])
        return outlines

    def is_at(self, locator: Locator, match: Match) -> bool:
        """True as well where the source has no such places."""
        if locator.kind == "heading":
            names = {name_key(name) for h in self._sections(match) for name in (plain(h.text), h.id)}
            wanted = locator.ranges[0][0].rpartition("#")[2]
            known = {name_key(wanted), name_key(re.sub(r"-\d+$", "", wanted))} - {""}
            return not self._headings or wanted.startswith(("^", ":~:", "t=")) or bool(known & names)
        if locator.kind == "line":
            first, last = match.lines
            places = [str(line) for line in range(first, last + 1)] if self.extract.has_lines else []
        else:
            pages = self._pages(match) if self.extract.page_lines else range(0)
            places = [name for page in pages for name in (str(page), self.extract.page_labels[page - 1])]
        return not places or any(_within(place, *ends) for place in places for ends in locator.ranges)

    def locate(self, match: Match, kind: str) -> str:
        """The locator of this kind that is right for the match."""
        if kind == "heading":
            return "".join(f"#{plain(heading.text)}" for heading in self._sections(match)[-1:])
        pages = self._pages(match)
        first, last = match.lines if kind == "line" else (pages[0], pages[-1])
        if kind == "line":
            return f":{first}" if first == last else f":{first}-{last}"
        return f"p.{first}" if first == last else f"pp. {first}-{last}"

    def place(self, line: int) -> str:
        """Where a reader finds this line of the text, if the source has such places."""
        if self.extract.page_lines:
            return f"page {bisect_right(self.extract.page_lines, line)}"
        return f"line {line}" if self.extract.has_lines else ""


def _within(place: str, first: str, last: str) -> bool:
    if place.isdecimal() and first.isdecimal() and last.isdecimal():
        return int(first) <= int(place) <= max(int(first), int(last))
    return place.lower() in (first.lower(), last.lower())
