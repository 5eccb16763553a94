"""A source's text, ready to be searched."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import tee

from verifier.classes import cached_property
from verifier.sources.extract import Extract, Heading, Turn
from verifier.sources.formats.markdown import Reading, read_markdown, without_code_blocks
from verifier.sources.index import Index
from verifier.sources.locator import Locator
from verifier.sources.metadata import Metadata, declared_collection_date, frontmatter_of, read_metadata
from verifier.sources.speakers import joined_speakers, labelled_turns
from verifier.text.characters import clean, flatten_marks, fold_typography, letters_of, name_key
from verifier.text.facts import Fact
from verifier.text.finding import contains
from verifier.text.gaps import Fit
from verifier.text.haystack import Haystack
from verifier.text.nearest import NearMiss, near_miss
from verifier.text.occurrences import Occurrences, key_of
from verifier.text.patterns import regex
from verifier.text.residue import mend, with_formulas_typeset
from verifier.text.verbatim import Match, is_unbroken, matches, may_be_among
from verifier.text.words import negations, words

# What a quote may pass over although it has letters: notes, cues and the letters of a list.
_ASIDE = regex(
    r"\[(?:\^[^\s\]]{1,40}|(?<=[.,;]\[)[a-z]|(?:note|nb) \d{1,3}|edit|citation needed"
    r"|(?i:music|applause|laughter|laughs|inaudible|crosstalk|silence|música))\]"
    r"|\((?<![^\n]\()(?:[a-z]|[ivx]{2,4})\)(?= )"
)
# What a transcript or a converted document has at the start of a line, in the middle of a sentence.
_PLACE_MARK = regex(
    r"""
    \n (?: \[ \d{1,5}\.\d{1,3}s? (?:[ ]?(?:-|-?->)[ ]?\d{1,5}\.\d{1,3}s?)? \]            # a time in seconds
         | \d{1,5} (?=\n[\d:,.]{9,12}[ ]-->)                                          # the number of a subtitle
         | \d\d?:[\d:]{3,7} (?:[ ](?:hour|minute|second)s?(?:,[ ]\d\d?(?=[ ][ms]))?){1,3}   # as copied from YouTube
         | [-=\[(\ ]{1,12} (?i:page) [ ]\d{1,4} [-=\])\ ]{1,12} (?=\n) )
    """,
    re.VERBOSE,
)
_LOOKS_LIKE_MARKUP = regex(r"[$=~<*_\\{]")
_BETWEEN_WORDS = regex(r"!\[[^\[\]]*\]\([^()]*\)|\]\((?:[^()]|\([^()]*\))*+\)|\]\[[^\[\]]*\]|<[^<>]*>|&#?\w+;")
_LINE_PREFIX = regex(r"^(?:[ \t>]|[-+*](?=\s)|\d{1,3}[.)](?=\s))+", re.MULTILINE)
_LAYOUT = regex(r"[-=+*_|:\\\s]")
# Speech that breaks off to say who speaks: "If you want," she said, "you can."
_TAG_WORD = r"(?:[A-Z]\.){2,3}(?= [a-z])|[\w’'-]+"  # the stop of "U.S." may end no sentence
_SPEECH_TAG = regex(rf',["”](?P<tag>(?:,?\s(?:{_TAG_WORD})){{2,30}})(?P<stop>[,.])\s["“](?=(?P<next>\w+))')
_WITHDRAWN = "it has words that the source strikes out or comments out"
_ONE_SPEAKER = "quote each speaker's words on their own, then check that the claim still follows"


def _haystack(text: str) -> Haystack:
    return Haystack(clean(mend(_PLACE_MARK.sub("\n", _ASIDE.sub("", text)))))


@lru_cache(maxsize=64)  # one question is put to many sources in turn
def _digest(question: tuple[object, ...]) -> bytes:
    return blake2b(ascii(question).encode(), digest_size=12).digest()


class Source:
    def __init__(self, extract: Extract, answers: dict[bytes, bool] | None = None) -> None:
        self.extract = extract
        self._answers = {} if answers is None else answers

    def _is_so(self, question: tuple[object, ...], ask: Callable[[], object]) -> bool:
        """The cache keeps these answers, so a source is seldom parsed only to learn again what it lacks."""
        key = _digest(question)
        if key not in self._answers:
            self._answers[key] = bool(ask())
        return self._answers[key]

    @cached_property
    def _markdown(self) -> Reading:
        return read_markdown(self.extract.text)

    @cached_property
    def haystack(self) -> Haystack:
        """The text as it is read. It includes the frontmatter, whose title or description can be quoted."""
        return _haystack(self._markdown.text if self.extract.is_markdown else self.extract.as_read)

    @cached_property
    def metadata(self) -> Metadata:
        """A source that states no title has its first top-level heading for one."""
        stated = self.extract.metadata or read_metadata(self.extract.text)
        if stated.title:
            return stated
        titles = (heading.text for heading in self.headings if heading.level == 1 and heading.text)
        return stated._replace(title=next(titles, ""))

    @cached_property
    def body_start(self) -> int:
        """The offset in `haystack.text` at which the frontmatter is over."""
        return len(frontmatter_of(self.haystack.text)) if frontmatter_of(self.extract.text) else 0

    @cached_property
    def index(self) -> Index:
        return Index(self.haystack, self.body_start, self.headings_at)

    @property
    def fault(self) -> str:
        """Why only a part of it can be read, if so. Words that are not found may then still be in it."""
        return self.extract.fault

    def _read(self, text: str) -> Haystack:
        return _haystack(read_markdown(text).text if self.extract.is_markdown else text)

    @cached_property
    def _unfenced(self) -> Haystack:
        return self._read(without_code_blocks(self.extract.text))

    @cached_property
    def _other_readings(self) -> list[Haystack]:
        """With formulas as they are printed, and whatever else the format gives."""
        typeset = with_formulas_typeset(self.extract.as_read)
        return list(map(self._read, (*([typeset] if typeset != self.extract.as_read else []), *self.extract.others)))

    @cached_property
    def _after_speech_tags(self) -> set[str]:
        return {f"{found['stop']} {found['next']}" for found in _SPEECH_TAG.finditer(self.haystack.text)}

    @cached_property
    def _without_speech_tags(self) -> Haystack:
        def joined(found: re.Match[str]) -> str:
            return found[0] if negations(found["tag"]) else f"{found['stop']} " + "\n" * found[0].count("\n")

        return Haystack(_SPEECH_TAG.sub(joined, self.haystack.text))

    @cached_property
    def _flattened(self) -> Haystack:
        return Haystack(flatten_marks(self.haystack.text))

    @cached_property
    def _with_withdrawn(self) -> Haystack | None:
        text = self._markdown.withdrawn if self.extract.is_markdown else self.extract.withdrawn
        return None if text is None else _haystack(text)

    @cached_property
    def _as_saved(self) -> Haystack:
        return Haystack(clean(self.extract.text))

    def _may_be_unfenced(self, quote: str) -> bool:
        """Reading the source again is slow. It can take only links' targets, tags and notes from among the letters."""
        return any(may_be_among(quote, letters) for letters in (self.haystack.letters, self._bare_letters))

    @cached_property
    def _bare_letters(self) -> str:
        return letters_of(_BETWEEN_WORDS.sub("", self.haystack.text))

    @cached_property
    def saved_letters(self) -> str:
        """Those of the text as it was saved. Markdown is not parsed for them."""
        return letters_of(clean(self.extract.text))

    def _views(self, quote: str) -> Iterator[Haystack]:
        """The readings of the words that are in force."""
        yield self.haystack
        if self.extract.is_markdown and self._markdown.has_code_blocks and self._may_be_unfenced(quote):
            yield self._unfenced
        if self.extract.is_printed and any(map(str.isdecimal, quote)):
            yield self._flattened
        if (", " in quote or ". " in quote) and any(start in quote for start in self._after_speech_tags):
            yield self._without_speech_tags
        yield from self._other_readings

    @cached_property
    def _turns(self) -> Sequence[Turn]:
        return self.extract.turns or labelled_turns(self.haystack.text, self.body_start, self.headings)

    def turns_in(self, match: Match) -> Sequence[Turn]:
        """All of them, if the source names its speakers and the match counts its lines as they do."""
        if self.extract.turns and not self.extract.has_lines and match.haystack is not self.haystack:
            return ()
        return self._turns

    def _as_spoken(self, quote: str, match: Match) -> Match:
        """Where the names are in the text, only an ellipsis can hide one."""
        if match.fit is Fit.DISTORTED or (not self.extract.turns and is_unbroken(quote)):
            return match
        why = joined_speakers(self.turns_in(match), quote, match)
        return replace(match, fit=Fit.DISTORTED, why=why, cut_negation="", remedy=_ONE_SPEAKER) if why else match

    def matches(self, quote: str, written: str = "") -> Iterator[Match]:
        """`quote` is what readers see, and `written` the same with its markup, which may be the source's own.

        Another view of the text is tried only while the quote is missing, or differs in its typography.
        """
        asked, answered = tee(self._matches(quote, written))
        return answered if self._is_so(("quote", quote, written), lambda: next(asked, None)) else iter(())

    def near_miss(self, quote: str, cutoff: float) -> NearMiss | None:
        find = cache(lambda: near_miss(quote, self.haystack, cutoff))
        return find() if self._is_so(("near", quote, cutoff), find) else None

    def has_fact(self, fact: Fact) -> bool:
        return self._is_so(("fact", *key_of(fact)), lambda: self.occurrences.has(fact))

    def _matches(self, quote: str, written: str) -> Iterator[Match]:
        is_found = is_settled = False
        for view in self._views(quote):
            for match in (self._as_spoken(quote, found) for found in matches(quote, view, written)):
                is_found, is_settled = True, is_settled or match.is_settled
                yield match
            if is_settled:
                return
        if not is_found and (withdrawn := self._withdrawn_match(quote, written)):
            yield withdrawn
        elif (is_found or self._may_be_as_saved(written or quote)) and may_be_among(quote, self.saved_letters, written):
            yield from matches(quote, self._as_saved, written)

    def _withdrawn_match(self, quote: str, written: str) -> Match | None:
        found = self._with_withdrawn and next(matches(quote, self._with_withdrawn, written), None)
        return replace(found, fit=Fit.DISTORTED, why=_WITHDRAWN, cut_negation="") if found else None

    def _may_be_as_saved(self, quote: str) -> bool:
        """Markup makes false word edges, as in **un**safe, so the text as read has the last word on what it holds."""
        return bool(_LOOKS_LIKE_MARKUP.search(quote)) or not contains(self.haystack.letters, letters_of(quote))

    @cached_property
    def occurrences(self) -> Occurrences:
        """For finding facts. It has the text as saved, since a link's address or a caption may hold one."""
        extract = self.extract
        is_all_read = extract.flowing is None or extract.page_name == "row"  # a CSV's saved lines would run together
        return Occurrences(clean(extract.as_read if is_all_read else f"{extract.flowing}\n\n{extract.text}"))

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
            return tuple(clean(f"{text} {self.extract.withdrawn or ''}").split())
        # The letters as saved take in link targets and comments, which a quote can reach too.
        shown = read_markdown(_LINE_PREFIX.sub("", text)).text
        said = tuple(word for word in words(shown) if word not in ("+", "="))
        return letters_of(clean(text)), said, _LAYOUT.sub("", fold_typography(clean(shown)))

    @property
    def collected_at(self) -> str | None:
        """The date that orders two sources in a dispute. `metadata` also takes a clipper's names for it."""
        return declared_collection_date(self.extract.text) or None

    @cached_property
    def headings(self) -> tuple[Heading, ...]:
        return self._markdown.headings if self.extract.is_markdown else self.extract.headings

    def _pages(self, match: Match) -> range:
        first, last = (bisect_right(self.extract.page_lines, line) for line in match.lines)
        return range(first, last + 1)

    def headings_at(self, line: int) -> tuple[Heading, ...]:
        """The headings that a line stands under, outermost first."""
        return self._outlines[bisect_right(self.headings, line, key=lambda heading: heading.line)]

    @cached_property
    def _outlines(self) -> list[tuple[Heading, ...]]:
        """The headings that are open at the start, and after each heading."""
        outlines: list[tuple[Heading, ...]] = [()]
        for heading in self.headings:
            outlines.append((*(outer for outer in outlines[-1] if outer.level < heading.level), heading))
        return outlines

    def is_at(self, locator: Locator, match: Match) -> bool:
        """True as well where the source has no such places."""
        if locator.kind == "heading":
            return self._is_under(locator.ranges[0][0].rpartition("#")[2], match)
        places = self._line_names(match) if locator.kind == "line" else self._page_names(match, locator.kind)
        return not places or any(_within(place, *ends) for place in places for ends in locator.ranges)

    def _is_under(self, wanted: str, match: Match) -> bool:
        if not self.headings or wanted.startswith(("^", ":~:", "t=")):
            return True
        names = {name_key(name) for heading in self.headings_at(match.lines[0]) for name in (heading.text, heading.id)}
        known = {name_key(wanted), name_key(re.sub(r"-\d+$", "", wanted))} - {""}
        return bool(known & names)

    def _line_names(self, match: Match) -> list[str]:
        if not self.extract.has_lines:
            return []
        first, last = match.lines
        return [str(line) for line in range(first, last + 1)]

    def _page_names(self, match: Match, kind: str) -> list[str]:
        """A slide may be cited as a page."""
        if not self.extract.page_lines or (kind != self._unit and (kind, self._unit) != ("page", "slide")):
            return []
        pages = self._pages(match)
        return [*map(self._page_number, pages), *(self.extract.page_labels[page - 1] for page in pages)]

    @property
    def _unit(self) -> str:
        return self.extract.page_name.removeprefix("sheet ")

    def _page_number(self, page: int) -> str:
        """Each sheet counts its rows anew."""
        return self.extract.page_labels[page - 1] if self.extract.page_name == "sheet row" else str(page)

    def locate(self, match: Match, kind: str) -> str:
        """The locator of this kind that is right for the match."""
        if kind == "heading":
            return "".join(f"#{' '.join(heading.text.split())}" for heading in self.headings_at(match.lines[0])[-1:])
        if kind == "line":
            return ":" + "-".join(map(str, dict.fromkeys(match.lines)))
        if not self.extract.page_lines:
            return ""
        pages = self._pages(match)
        first, last = self._page_number(pages[0]), self._page_number(pages[-1])
        if self._unit == "page":
            return f"p.{first}" if first == last else f"pp. {first}-{last}"
        return f"{self._unit} {first}" if first == last else f"{self._unit}s {first}-{last}"

    def place(self, line: int) -> str:
        """Where a reader finds this line of the text, if the source has such places."""
        if self.extract.has_lines:
            return f"line {line}"
        if not self.extract.page_lines:
            return ""
        return f"{self._unit} {self._page_number(bisect_right(self.extract.page_lines, line))}"


class SourceWithText(Source):
    """A file that is read in part, with the text that is committed beside it. A quote may be in either."""

    def __init__(self, own: Source, beside: Source) -> None:
        super().__init__(beside.extract)
        self._own, self._own_views = own, set[Haystack]()

    def matches(self, quote: str, written: str = "") -> Iterator[Match]:
        for match in self._own.matches(quote, written):
            self._own_views.add(match.haystack)
            yield match
        yield from super().matches(quote, written)

    def turns_in(self, match: Match) -> Sequence[Turn]:
        return self._own.turns_in(match) if match.haystack in self._own_views else super().turns_in(match)

    def is_at(self, locator: Locator, match: Match) -> bool:
        return self._own.is_at(locator, match) if match.haystack in self._own_views else super().is_at(locator, match)

    def locate(self, match: Match, kind: str) -> str:
        return self._own.locate(match, kind) if match.haystack in self._own_views else super().locate(match, kind)

    def place(self, line: int) -> str:
        """A line's number does not say which of the two it is in."""
        return ""


def _within(place: str, first: str, last: str) -> bool:
    if place.isdecimal() and first.isdecimal() and last.isdecimal():
        return int(first) <= int(place) <= max(int(first), int(last))
    return place.lower() in (first.lower(), last.lower())
