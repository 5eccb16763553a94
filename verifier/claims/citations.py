"""Which of a page's marks are citations, what each names, and what it quotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verifier.claims.declared import Declared, declared
from verifier.claims.names import FILE_ENDING, Kind, Reference
from verifier.claims.references import is_title, references_in
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.prose import Mark, Prose, Quoted
from verifier.sources.locator import find_locator
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki, remembered

_STARTS_WITH_NAME = re.compile(
    r"[\s*_]*(?:(?:cf\.?|from|per|via|in)\s+|see\s+(?=\S+(?:\]\]|\))?[\s.]*$))?(?:\[|`|\S*[\w)]\.[A-Za-z]\w{0,4}\b)",
    re.I,
)
_EXAMPLE = re.compile(r"[\s*_]*(?:e\.g\.|i\.e\.|such as|like)", re.IGNORECASE)
_MOST_WORDS_IN_NAME = 8


@dataclass(frozen=True, eq=False)
class Quote:
    """Words that a page attributes to a source."""

    start: int
    text: str
    references: tuple[Reference, ...]
    form: str  # footnote (in a definition), inline (just before its citation), or displayed (on a page's own sources)

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, eq=False)
class Citation:
    start: int
    end: int
    label: str  # of a footnote, case-folded
    references: tuple[Reference, ...]
    quotes: tuple[Quote, ...]

    @property
    def names_a_source(self) -> bool:
        return any(reference.kind is not Kind.EXTERNAL for reference in self.references)


@dataclass(frozen=True)
class Cited:
    citations: tuple[Citation, ...]  # in the prose, in order
    definitions: tuple[tuple[Note, Citation], ...]  # the footnote definitions that are no remarks
    declared: Declared

    @property
    def quotes(self) -> list[Quote]:
        everywhere = [*self.citations, *(citation for _, citation in self.definitions)]
        return sorted({quote for citation in everywhere for quote in citation.quotes}, key=lambda quote: quote.start)

    def footnote(self, label: str) -> Citation | None:
        return next((citation for note, citation in self.definitions if note.key == label), None)


def _local(wiki: Wiki, found: list[Reference]) -> list[Reference]:
    """The names that point into the repository. Among other words, only an exact name or a link is meant as one."""
    local = [reference for reference in found if reference.kind is not Kind.EXTERNAL or reference.paths]
    if len(found) > 1:
        has_exact = any(not reference.is_loose and reference.sources for reference in local)
        local = [r for r in local if not (r.is_loose and has_exact and not FILE_ENDING.search(r.name))]
    return local


def _is_remark(wiki: Wiki, note: Note, found: list[Reference]) -> bool:
    """A note that quotes nothing cites only if naming a source is what it is there for."""
    has_words = any(is_title(wiki, reference) for reference in found)
    for reference in _local(wiki, found):
        is_file = bool(FILE_ENDING.search(reference.name))
        if reference.sources and (is_file or not reference.is_loose or not has_words):
            return False
        if reference.kind is Kind.PAGE:
            if not has_words and not note.head.lower().startswith("see"):
                return False
        elif not reference.is_loose and reference is found[0] and count_words(reference.name) <= _MOST_WORDS_IN_NAME:
            return bool(has_words and not is_file and not _STARTS_WITH_NAME.match(note.head))
        elif reference.kind is Kind.AMBIGUOUS or (is_file and count_words(reference.name) == 1):
            return False
    return True


def _definition(wiki: Wiki, page: Page, note: Note) -> Citation | None:
    head = references_in(wiki, page.path, note.head, note.start)
    names = _local(wiki, head)
    if names and not note.attributes_a_quote and _is_remark(wiki, note, head):
        return None
    names = names or _local(wiki, references_in(wiki, page.path, note.tail, note.start))
    if not names and note.attributes_a_quote:
        names = head[:1] or references_in(wiki, page.path, note.tail, note.start)[:1] or [Reference("", Kind.EXTERNAL)]
    if not names:
        return None
    everything, quotes = list(names), []
    for index, found in enumerate(note.quotes if note.stray_mark is None else ()):
        after = note.quotes[index + 1].before if index + 1 < len(note.quotes) else note.tail
        if index and (own := _local(wiki, references_in(wiki, page.path, found.before, note.start))):
            everything += (names := own)
        elif index:
            names = [replace(name, locator=find_locator(found.before)[0] or name.locator) for name in names]
        trailing = find_locator(after)[0] if after == note.tail or after.lstrip("*_ ").startswith("(") else None
        placed = tuple(replace(name, locator=name.locator or trailing) for name in names)
        quotes.append(Quote(found.quoted.start, found.quoted.text, placed, "footnote"))
    return Citation(note.start, note.end, note.key, tuple(everything), tuple(quotes))


def _named_by(wiki: Wiki, page: Page, mark: Mark) -> list[Reference]:
    """What a mark other than a footnote names. Nothing, if it is an ordinary remark or link."""
    found = references_in(wiki, page.path, mark.text, mark.start)
    local = _local(wiki, found)
    if mark.form == "explicit":
        return local or (found[:1] if mark.quoted else [])
    sure = [r for r in local if r.kind is not Kind.PAGE and r.kind is not Kind.MISSING and r.kind is not Kind.EXTERNAL]
    sure = [r for r in sure if not r.is_loose or FILE_ENDING.search(r.name)]
    has_words = any(is_title(wiki, reference) for reference in found)
    if _EXAMPLE.match(mark.text) or (has_words and not _STARTS_WITH_NAME.match(mark.text)):
        return sure if mark.quoted and not _EXAMPLE.match(mark.text) else []
    if mark.form == "link" or not mark.quoted or count_words(mark.quoted.text) < 3:
        is_first = bool(mark.quoted or _STARTS_WITH_NAME.match(mark.text))
        return [r for r in sure if (r.kind is not Kind.SUBMODULE or r.locator) and (is_first or not r.is_loose)]
    if has_words:  # `([[a]] — which also explains [[b]])` cites the first alone
        local = [r for r in local if r in sure or r is found[0]]
    return local or [reference for reference in found if not is_title(wiki, reference)][:1]


def _citations(wiki: Wiki, page: Page, prose: Prose, notes: dict[str, Citation], own: Declared) -> Iterator[Citation]:
    found: list[tuple[Mark, Citation]] = []
    for mark in prose.marks:
        if mark.form != "footnote":
            names = _named_by(wiki, page, mark) if mark.quoted or not own.holds(mark.start) else []
            found += [(mark, Citation(mark.start, mark.end, "", tuple(names), ()))] if names else []
        elif note := notes.get(mark.text.casefold()):
            is_term = bool(note.quotes and mark.quoted and count_words(mark.quoted.text) < 3)
            found.append(
                (replace(mark, quoted=None) if is_term else mark, replace(note, start=mark.start, end=mark.end))
            )
        elif mark.quoted and (remark := page.footnotes.get(mark.text.casefold())) and count_words(mark.quoted.text) > 2:
            addresses = [r for r in references_in(wiki, page.path, remark.head, remark.start) if "://" in r.name]
            found += [(mark, Citation(mark.start, mark.end, remark.key, tuple(addresses), ()))] if addresses else []
    named: dict[Quoted, list[Reference]] = {}
    for mark, citation in found:
        if mark.quoted:
            named.setdefault(mark.quoted, []).extend(citation.references)
    quotes = {q: Quote(q.start, q.text, tuple(names), "inline") for q, names in named.items()}
    for shown in (shown for shown in prose.displayed if shown not in quotes and count_words(shown.text) >= 3):
        # `> "…" — the manual [^1]`: a citation after the attribution says more than the page's sources do.
        later = [
            r
            for _, citation in found
            if citation.start > shown.end and citation.names_a_source
            for r in citation.references
        ]
        if names := later + list(own.references):
            quote = Quote(shown.start, shown.text, tuple(names), "displayed")
            yield Citation(shown.end + 1, shown.end + 1, "", quote.references, (quote,))
    for mark, citation in found:
        yield replace(citation, quotes=(*citation.quotes, quotes[mark.quoted])) if mark.quoted else citation


@remembered
def cited(wiki: Wiki, page: Page) -> Cited:
    definitions = [(note, citation) for note in page.notes if (citation := _definition(wiki, page, note))]
    notes = {note.key: citation for note, citation in definitions if page.footnotes[note.key] is note}
    own = declared(wiki, page)
    citations = [citation for prose in page.prose for citation in _citations(wiki, page, prose, notes, own)]
    return Cited(tuple(sorted(citations, key=lambda citation: citation.start)), tuple(definitions), own)
