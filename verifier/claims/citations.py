"""Which of a page's marks are citations, what each names, and what it quotes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from verifier.claims.declared import Declared, declared
from verifier.claims.names import FILE_ENDING, Kind, Reference
from verifier.claims.references import is_title, references_in
from verifier.claims.remarks import without_remarks
from verifier.pages.markdown import MARKUP_START
from verifier.pages.marks import Mark
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.pages.quoted import Quoted
from verifier.sources.locator import find_locator
from verifier.text.grouping import grouped
from verifier.text.spans import Span
from verifier.text.verbatim import quote_key
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki, remembered

_STARTS_WITH_NAME = re.compile(
    r"""
    [\s*_]*
    (?: (?:cf\.?|from|per|via|in)\s+ | see\s+(?=\S+(?:\]\]|\))?[\s.]*$) )?  # "see" only before a name and no more
    (?: \[ | ` | \S*[\w)]\.[A-Za-z]\w{0,4}\b )                             # a link, code, or a file's name
    """,
    re.IGNORECASE | re.VERBOSE,
)
_EXAMPLE = re.compile(r"[\s*_]*(?:e\.g\.|i\.e\.|such as|like)", re.IGNORECASE)
_MOST_WORDS_IN_NAME = 8
_LEAST_QUOTED_WORDS = 3


@dataclass(frozen=True, eq=False)
class Quote:
    """Words that a page attributes to a source."""

    start: int
    written: str  # its markdown
    text: str  # what readers see of it
    references: tuple[Reference, ...]
    form: str  # footnote (in a definition), inline (just before its citation), or displayed (on a page's own sources)

    @property
    def end(self) -> int:
        return self.start + len(self.written)

    @property
    def span(self) -> Span:
        """With its quotation marks."""
        return self.start - 1, self.end + 1

    @property
    def is_in_statement(self) -> bool:
        return self.form != "footnote"

    @property
    def key(self) -> str:
        return quote_key(self.text)

    @property
    def former_text(self) -> str:
        """What stored hashes of it may have been made from."""
        if not MARKUP_START.search(self.written):
            return self.text
        from verifier.pages.format_one import hashed_text

        return hashed_text(self.written)


def _quote(quoted: Quoted, references: Iterable[Reference], form: str) -> Quote:
    return Quote(quoted.start, quoted.written, quoted.text, tuple(references), form)


@dataclass(frozen=True, eq=False)
class Citation:
    start: int
    end: int
    label: str  # of a footnote, case-folded
    references: tuple[Reference, ...]
    quotes: tuple[Quote, ...]
    name_spans: tuple[Span, ...] = ()  # the parts of it that are no words of its statement
    is_doubtful: bool = False  # it, or its footnote, is lost on some reader

    @property
    def names_a_source(self) -> bool:
        return any(reference.kind is not Kind.EXTERNAL for reference in self.references)


def quotes_of(citations: Iterable[Citation]) -> list[Quote]:
    return list(dict.fromkeys(quote for citation in citations for quote in citation.quotes))


def references_of(citations: Iterable[Citation]) -> list[Reference]:
    return [reference for citation in citations for reference in citation.references]


@dataclass(frozen=True)
class Cited:
    citations: tuple[Citation, ...]  # in the prose, in order
    definitions: tuple[tuple[Note, Citation], ...]  # the footnote definitions that are no remarks
    declared: Declared

    @cached_property
    def quotes(self) -> list[Quote]:
        everywhere = [*self.citations, *(citation for _, citation in self.definitions)]
        return sorted(quotes_of(everywhere), key=lambda quote: quote.start)

    @property
    def references(self) -> list[Reference]:
        """What the page declares, and what its prose cites."""
        return [*self.declared.references, *references_of(self.citations)]

    @property
    def all_references(self) -> list[Reference]:
        """Those of footnotes that nothing refers to as well."""
        return [*self.references, *references_of(citation for _, citation in self.definitions)]

    def footnote(self, label: str) -> Citation | None:
        return next((citation for note, citation in self.definitions if note.key == label), None)


def _is_local(reference: Reference) -> bool:
    return reference.kind is not Kind.EXTERNAL or bool(reference.paths)


def _is_exact(reference: Reference) -> bool:
    """Whether it is plainly a name, and not words that happen to have a file's letters."""
    return not reference.is_loose or bool(FILE_ENDING.search(reference.name))


def _local(found: list[Reference]) -> list[Reference]:
    """The names that point into the repository. Among other words, only an exact name or a link is meant as one."""
    local = list(filter(_is_local, found))
    if len(found) > 1 and any(reference.sources and not reference.is_loose for reference in local):
        return list(filter(_is_exact, local))
    return local


def _has_titles(wiki: Wiki, found: list[Reference]) -> bool:
    return any(is_title(wiki, reference) for reference in found)


def _is_meant_as_name(note: Note, reference: Reference, is_first: bool, has_words: bool) -> bool | None:
    """Whether a note is there to give this name. None if the name does not tell."""
    is_file, size = bool(FILE_ENDING.search(reference.name)), count_words(reference.name)
    if reference.kind is Kind.PAGE:
        return None if has_words or note.head.lower().startswith("see") else True
    if is_first and not reference.is_loose and size <= _MOST_WORDS_IN_NAME:
        return is_file or not has_words or bool(_STARTS_WITH_NAME.match(note.head))
    return True if reference.kind is Kind.AMBIGUOUS or (is_file and size == 1) else None


def _is_remark(wiki: Wiki, note: Note, found: list[Reference]) -> bool:
    """A note that quotes nothing cites only if naming a source is what it is there for."""
    has_words = _has_titles(wiki, found)
    for reference in _local(found):
        if reference.sources and (_is_exact(reference) or not has_words):
            return False
        is_name = _is_meant_as_name(note, reference, reference is found[0], has_words)
        if is_name is not None:
            return not is_name
    return True


def _names_in_note(wiki: Wiki, page: Page, note: Note) -> list[Reference]:
    head = references_in(wiki, page.path, note.head, note.start)
    if names := _local(head):
        return [] if not note.attributes_a_quote and _is_remark(wiki, note, head) else names
    tail = references_in(wiki, page.path, note.tail, note.start)
    if (names := _local(tail)) or not note.attributes_a_quote:
        return names
    return head[:1] or tail[:1] or [Reference("", Kind.EXTERNAL)]


def _with_locator_after(names: list[Reference], note: Note, index: int) -> list[Reference]:
    """A locator may follow the last quote, or any other in parentheses."""
    after = note.quotes[index + 1].before if index + 1 < len(note.quotes) else note.tail
    if after != note.tail and not after.lstrip("*_ ").startswith("("):
        return names
    locator = find_locator(after)[0]
    return [replace(name, locator=name.locator or locator) for name in names]


def _definition(wiki: Wiki, page: Page, note: Note) -> Citation | None:
    names = _names_in_note(wiki, page, note)
    if not names:
        return None
    everything, quotes = list(names), []
    for index, found in enumerate(note.quotes if note.stray_mark is None else ()):
        if index and (own := _local(references_in(wiki, page.path, found.before, note.start))):
            names = own
            everything += own
        elif index:
            names = [replace(name, locator=find_locator(found.before)[0] or name.locator) for name in names]
        quotes.append(_quote(found.quoted, _with_locator_after(names, note, index), "footnote"))
    is_doubtful = page.is_doubtful(note.start) or any(page.is_doubtful(quote.start - 1) for quote in quotes)
    return Citation(note.start, note.end, note.key, tuple(everything), tuple(quotes), is_doubtful=is_doubtful)


def _is_surely_source(reference: Reference) -> bool:
    return reference.kind not in (Kind.PAGE, Kind.MISSING, Kind.EXTERNAL) and _is_exact(reference)


def _named_in_passing(mark: Mark, sure: list[Reference]) -> list[Reference]:
    """With no quote before it, a mark cites only what is plainly a source."""
    is_first = bool(mark.quoted or _STARTS_WITH_NAME.match(mark.text))
    placed = (reference for reference in sure if reference.kind is not Kind.SUBMODULE or reference.locator)
    return [reference for reference in placed if is_first or not reference.is_loose]


def _named_after_quote(wiki: Wiki, found: list[Reference]) -> list[Reference]:
    local = _local(found)
    if _has_titles(wiki, found):  # `([[a]] — which also explains [[b]])` cites the first alone
        local = [reference for reference in local if _is_surely_source(reference) or reference is found[0]]
    return local or [reference for reference in found if not is_title(wiki, reference)][:1]


def _named_by(wiki: Wiki, mark: Mark, found: list[Reference]) -> list[Reference]:
    """What a mark other than a footnote names. Nothing, if it is an ordinary remark or link."""
    if mark.form == "explicit":
        return _local(found) or (found[:1] if mark.quoted else [])
    if _EXAMPLE.match(mark.text):
        return []
    sure = list(filter(_is_surely_source, _local(found)))
    if _has_titles(wiki, found) and not _STARTS_WITH_NAME.match(mark.text):
        return sure if mark.quoted else []
    if mark.form == "link" or not _follows_a_quote(mark):
        return _named_in_passing(mark, sure)
    return _named_after_quote(wiki, found)


def _follows_a_quote(mark: Mark) -> bool:
    """Fewer words in quotation marks are a term."""
    return mark.quoted is not None and count_words(mark.quoted.text) >= _LEAST_QUOTED_WORDS


class _Reader:
    """The citations in the prose of one page."""

    def __init__(self, wiki: Wiki, page: Page, notes: dict[str, Citation], own: Declared) -> None:
        self.wiki, self.page, self.notes, self.own = wiki, page, notes, own

    def _of_footnote(self, mark: Mark) -> Citation | None:
        label = mark.text.casefold()
        if label in self.notes:
            return self.notes[label]
        remark = self.page.footnotes.get(label)
        if remark is None or not _follows_a_quote(mark):
            return None
        found = references_in(self.wiki, self.page.path, remark.head, remark.start)
        addresses = tuple(reference for reference in found if "://" in reference.name)
        return Citation(mark.start, mark.end, label, addresses, ()) if addresses else None

    def _of_brackets(self, prose: Prose, mark: Mark) -> Citation | None:
        if not mark.quoted and self.own.holds(mark.start):
            return None
        note = self.page.inline_notes.get(mark.start)
        if note and note.attributes_a_quote:
            return _definition(self.wiki, self.page, note)
        found = references_in(self.wiki, self.page.path, mark.text, mark.start)
        names = _named_by(self.wiki, mark, found)
        if not names:
            return None
        all_names = [reference for reference in found if reference in names or not is_title(self.wiki, reference)]
        return Citation(mark.start, mark.end, "", tuple(names), (), without_remarks(prose.inline, mark, all_names))

    def _marked(self, prose: Prose) -> Iterator[tuple[Quoted | None, Citation]]:
        """Each citation, with the words in quotation marks that it follows."""
        for mark in prose.marks:
            citation = self._of_footnote(mark) if mark.form == "footnote" else self._of_brackets(prose, mark)
            if citation is None:
                continue
            placed = replace(
                citation,
                start=mark.start,
                end=mark.end,
                name_spans=citation.name_spans or ((mark.start, mark.end),),
                is_doubtful=citation.is_doubtful or self.page.is_doubtful(mark.start),
            )
            is_term = citation.quotes and not _follows_a_quote(mark)
            yield None if is_term else mark.quoted, placed

    def _displayed(self, quoted: Quoted, marked: list[Citation]) -> Citation | None:
        """`> "…" — the manual [^1]`: a citation after the attribution says more than the page's sources do."""
        later = references_of(
            citation for citation in marked if citation.start > quoted.end and citation.names_a_source
        )
        names = (*later, *self.own.references)
        if not names or count_words(quoted.text) < _LEAST_QUOTED_WORDS:
            return None
        end, is_doubtful = quoted.end + 1, self.page.is_doubtful(quoted.start - 1)
        return Citation(end, end, "", names, (_quote(quoted, names, "displayed"),), is_doubtful=is_doubtful)

    def citations(self, prose: Prose) -> Iterator[Citation]:
        marked = list(self._marked(prose))
        citing = grouped((quoted, citation) for quoted, citation in marked if quoted)
        quotes = {quoted: _quote(quoted, references_of(own), "inline") for quoted, own in citing.items()}
        for quoted in prose.displayed:
            if quoted not in quotes and (shown := self._displayed(quoted, [citation for _, citation in marked])):
                yield shown
        for before, citation in marked:
            yield replace(citation, quotes=(*citation.quotes, quotes[before])) if before else citation


@remembered
def cited(wiki: Wiki, page: Page) -> Cited:
    definitions = [(note, citation) for note in page.notes if (citation := _definition(wiki, page, note))]
    notes = {note.key: citation for note, citation in definitions if page.footnotes[note.key] is note}
    reader = _Reader(wiki, page, notes, declared(wiki, page))
    citations = [
        citation for prose in page.prose if prose.marks or prose.displayed for citation in reader.citations(prose)
    ]
    return Cited(tuple(sorted(citations, key=lambda citation: citation.start)), tuple(definitions), reader.own)
