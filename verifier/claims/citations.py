"""Which of a page's marks are citations, what each names, and what it quotes."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from verifier.claims.declared import Declared, declared
from verifier.claims.legend import is_in_legend, names_by_key
from verifier.claims.names import Kind, Reference
from verifier.claims.naming import (
    LEAST_QUOTED_WORDS,
    follows_a_quote,
    is_surely_source,
    leads_to_a_summary,
    links_to_topics,
    local_names,
    names_in_mark,
    names_in_note,
    sums_up_one_source,
)
from verifier.claims.references import at_origin, is_title, references_in
from verifier.claims.remarks import without_remarks
from verifier.classes import identity_class, value_class
from verifier.pages.marks import SOURCE_LABEL, Mark
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.presentation import (
    DISPLAYED,
    INTRODUCED,
    MENTIONED,
    Presentation,
    is_in_passing,
    is_term_or_title,
    presentation_of,
    unmarked_blockquote,
)
from verifier.pages.prose import Prose
from verifier.pages.quoted import Quoted
from verifier.sources.locator import find_locator
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, starting_in
from verifier.text.verbatim import quote_key
from verifier.text.words import count_words, likely_words
from verifier.wiki.wiki import Wiki, remembered

# Where a quote may be found.
NAMED = "named"  # only in the sources that it cites
PAGE = "page"  # in its page's sources too
ANYWHERE = "anywhere"  # and then in any source

_LEAST_PHRASE_WORDS = 4
_WORD = regex(r"[^\W_]")
_SOURCES = regex(rf"\W*(?:{SOURCE_LABEL}|(?i:citations?|references?))\W*")  # the header of their column
_CAPTION = regex(r"\W*(?i:from|in|source)?\W*")  # of a block of code, around its file and line
_FENCED = regex(r"(?P<fence>`{3,}|~{3,}).*\n(?P<code>[^>][\s\S]*)\n\s*(?P=fence)")


@identity_class
class Quote:
    """Words that a page attributes to a source."""

    start: int
    written: str  # its markdown
    text: str  # what readers see of it
    references: tuple[Reference, ...]
    form: str  # footnote (in a definition), inline (just before its citation), or one of those in pages/presentation.py
    scope: str = NAMED
    is_code: bool = False
    is_attributed: bool = False  # by a dash and a name, a label, or if it is a blockquote, a citation or a callout
    is_example: bool = False

    @property
    def is_cited(self) -> bool:
        """Whether its references are its own, and not its page's."""
        return self.form in ("footnote", "inline")

    @property
    def is_presented(self) -> bool:
        """Whether the page plainly gives it as a source's words."""
        return self.is_cited or self.form == DISPLAYED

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


def _quote(quoted: Quoted, references: Iterable[Reference], form: str, scope: str = NAMED) -> Quote:
    return Quote(quoted.start, quoted.written, quoted.text, tuple(references), form, scope)


@identity_class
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


@value_class
class Cited:
    citations: tuple[Citation, ...]  # in the prose, in order
    definitions: tuple[tuple[Note, Citation], ...]  # the footnote definitions that are no remarks
    declared: Declared
    uncited: tuple[Quote, ...]  # a content page's other phrases in quotation marks, and blockquotes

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


def _with_locator_after(names: list[Reference], note: Note, index: int) -> list[Reference]:
    """A locator may follow the last quote, or any other in parentheses."""
    after = note.quotes[index + 1].before if index + 1 < len(note.quotes) else note.tail
    if after != note.tail and not after.lstrip("*_ ").startswith("("):
        return names
    locator = find_locator(after)[0]
    return [replace(name, locator=name.locator or locator) for name in names]


def _definition(wiki: Wiki, page: Page, note: Note) -> Citation | None:
    names = names_in_note(wiki, page, note)
    if not names:
        return None
    everything, quotes = list(names), []
    for index, found in enumerate(note.quotes if note.stray_mark is None else ()):
        if index and (own := local_names(references_in(wiki, page.path, found.before, note.start))):
            names = own
            everything += own
        elif index:
            names = [replace(name, locator=find_locator(found.before)[0] or name.locator) for name in names]
        quotes.append(_quote(found.quoted, _with_locator_after(names, note, index), "footnote"))
    is_doubtful = page.is_doubtful(note.start) or any(page.is_doubtful(quote.start - 1) for quote in quotes)
    return Citation(note.start, note.end, note.key, tuple(everything), tuple(quotes), is_doubtful=is_doubtful)


class _Reader:
    """The citations in the prose of one page."""

    def __init__(self, wiki: Wiki, page: Page, notes: dict[str, Citation], own: Declared) -> None:
        self.wiki, self.page, self.notes, self.own = wiki, page, notes, own
        self.uncited: list[Quote] = []

    def _of_footnote(self, mark: Mark) -> Citation | None:
        label = mark.text.casefold()
        if label in self.notes:
            return self.notes[label]
        remark = self.page.footnotes.get(label)
        if remark is None or not follows_a_quote(mark):
            return None
        found = references_in(self.wiki, self.page.path, remark.head, remark.start)
        addresses = tuple(at_origin(self.wiki, reference) for reference in found if "://" in reference.name)
        return Citation(mark.start, mark.end, label, addresses, ()) if addresses else None

    def _of_keys(self, prose: Prose, mark: Mark) -> Citation | None:
        """Like a footnote that is a remark, a key that names nothing here cites only a quote."""
        names, spans = names_by_key(self.wiki, self.page, prose, mark)
        if not (local_names(names) or (names and follows_a_quote(mark))):
            return None
        rest = blanked(prose.written(mark.start, mark.end), mark.start, spans)
        return Citation(mark.start, mark.end, "", tuple(names), (), tuple(spans) if _WORD.search(rest) else ())

    def _of_brackets(self, prose: Prose, mark: Mark) -> Citation | None:
        if not (mark.quoted or mark.code) and self.own.holds(mark.start):
            return None
        if not mark.quoted and is_in_legend(self.wiki, self.page, mark.start):
            return None
        named = self._of_names(prose, mark)
        return named if named and named.names_a_source else self._of_keys(prose, mark) or named

    def _of_names(self, prose: Prose, mark: Mark) -> Citation | None:
        note = self.page.inline_notes.get(mark.start)
        if note and note.attributes_a_quote:
            return _definition(self.wiki, self.page, note)
        found = references_in(self.wiki, self.page.path, mark.text, mark.start)
        names = names_in_mark(self.wiki, mark, found)
        if not names or links_to_topics(self.wiki, prose, mark, names):
            return None
        all_names = [reference for reference in found if reference in names or not is_title(self.wiki, reference)]
        names = [at_origin(self.wiki, name) for name in names]
        code = (replace(_quote(mark.code, names, "inline"), is_code=True),) if mark.code else ()
        return Citation(mark.start, mark.end, "", tuple(names), code, without_remarks(prose.inline, mark, all_names))

    def _code_below(self, prose: Prose, mark: Mark, citation: Citation) -> Iterator[Quote]:
        """A block under a file and line alone. It is no citation's quote, since writers shorten such code freely."""
        if not _CAPTION.fullmatch(prose.inline.masked) or len(prose.inline.code) > 1 or mark.form != "code":
            return
        for block in starting_in(self.page.blocks, prose.block.end, len(self.page.text))[:1]:
            if block.kind == "code" and (found := _FENCED.fullmatch(block.text)):
                start, code = block.start + found.start("code"), found["code"]
                yield Quote(start, code, " ".join(code.split()), citation.references, INTRODUCED, is_code=True)

    def _is_cross_reference(self, prose: Prose, mark: Mark, citation: Citation) -> bool:
        """A link after part of the writer's sentence cites those words only if it leads to one source's summary.

        On a structural page, such words are titles and remarks, unless a footnote or a label says otherwise.
        """
        if not mark.quoted or mark.form in ("footnote", "explicit") or not is_in_passing(self.page, prose, mark.quoted):
            return False
        if not self.page.is_content:
            return True
        if not _is_by_link(mark, citation):
            return False
        return len(citation.references) > 1 or not leads_to_a_summary(self.wiki, citation.references)

    def _has_other_role(self, prose: Prose, mark: Mark) -> bool:
        """In the cell after a quote, under a header such as "Refuted by"."""
        return mark.is_in_next_cell and not _SOURCES.fullmatch(self.page.column_label(prose, mark.start))

    def _marked(self, prose: Prose) -> Iterator[tuple[Mark, Citation]]:
        """Each citation with its mark, which keeps the words before it only if they are a quote."""
        for mark in prose.marks:
            if mark.quoted and (self._has_other_role(prose, mark) or is_term_or_title(self.page, prose, mark.quoted)):
                mark = replace(mark, quoted=None)
            citation = self._of_footnote(mark) if mark.form == "footnote" else self._of_brackets(prose, mark)
            if citation and self._is_cross_reference(prose, mark, citation):
                mark = replace(mark, quoted=None)
                citation = self._of_brackets(prose, mark)
            if citation is None:
                continue
            placed = replace(
                citation,
                start=mark.start,
                end=mark.end,
                name_spans=citation.name_spans or ((mark.start, mark.end),),
                is_doubtful=citation.is_doubtful or self.page.is_doubtful(mark.start),
            )
            is_term = citation.quotes and not follows_a_quote(mark)
            yield replace(mark, quoted=None) if is_term else mark, placed

    def _presented(self, shown: Presentation, later: list[Reference]) -> Quote:
        """`> "…" — the manual [^1]`: a source in or after the attribution says more than the page's sources do."""
        attribution = references_in(self.wiki, self.page.path, shown.attribution, shown.attribution_start)
        named = [at_origin(self.wiki, name) for name in attribution if not is_title(self.wiki, name)]
        exact = [name for name in named if name.sources and is_surely_source(name) and not name.is_page_link]
        if exact and shown.form == DISPLAYED:
            return _quote(shown.quoted, [*exact, *later], DISPLAYED)
        outside = [name for name in named if name.kind is not Kind.PAGE]
        is_of_own_source = (
            shown.form == DISPLAYED and not shown.attribution and sums_up_one_source(self.wiki, self.page)
        )
        references = [*later, *outside, *self.own.references]
        quote = _quote(shown.quoted, references, shown.form, PAGE if is_of_own_source else ANYWHERE)
        return replace(
            quote, is_attributed=bool(shown.attribution) or shown.is_called_a_quote, is_example=shown.is_example
        )

    def _unmarked(self, prose: Prose, marked: list[Citation], cited: Container[Quoted]) -> Iterator[Citation]:
        """A quotation that stands on its own is a claim that cites its page's sources. Any other is only looked up."""
        phrases = (quoted for quoted in prose.phrases if quoted not in cited)
        presented = [presentation_of(self.page, prose, q) for q in phrases if count_words(q.text) >= LEAST_QUOTED_WORDS]
        is_anchored = any(citation.quotes for citation in marked) or bool(cited)
        if not is_anchored and (blockquote := unmarked_blockquote(self.page, prose)):
            presented.append(blockquote)
        for shown in presented:
            quoted = shown.quoted
            later = references_of(found for found in marked if found.start >= quoted.end and found.names_a_source)
            quote = self._presented(shown, later)
            if (
                quote.form == DISPLAYED
                and quoted in prose.displayed
                and (later or self.own.references or quote.scope == NAMED)
            ):
                end, is_doubtful = quoted.end + 1, self.page.is_doubtful(quoted.start - 1)
                yield Citation(end, end, "", quote.references, (quote,), is_doubtful=is_doubtful)
            elif likely_words(quoted.text) >= _LEAST_PHRASE_WORDS and not self.own.holds(quoted.start):
                self.uncited.append(quote)

    def citations(self, prose: Prose) -> Iterator[Citation]:
        marked = list(self._marked(prose))
        citing = grouped((mark.quoted, (mark, citation)) for mark, citation in marked if mark.quoted)
        quotes = {quoted: _inline(quoted, own) for quoted, own in citing.items()}
        yield from self._unmarked(prose, [citation for _, citation in marked], quotes)
        for mark, citation in marked:
            self.uncited += self._code_below(prose, mark, citation)
            yield replace(citation, quotes=(*citation.quotes, quotes[mark.quoted])) if mark.quoted else citation


def _is_by_link(mark: Mark, citation: Citation) -> bool:
    return mark.form in ("aside", "link", "key") and all(name.is_page_link for name in citation.references)


def _inline(quoted: Quoted, marked: list[tuple[Mark, Citation]]) -> Quote:
    references = references_of(citation for _, citation in marked)
    is_by_link = all(_is_by_link(mark, citation) for mark, citation in marked)
    # A page's own source may be where it read what it credits to another work.
    is_secondhand = all(mark.form == "key" for mark, _ in marked) and not local_names(references)
    return _quote(quoted, references, "inline", PAGE if is_by_link or is_secondhand else NAMED)


def _in_remarks(page: Page, citing: Container[int]) -> Iterator[Quote]:
    for note in (*page.notes, *page.inline_notes.values()):
        phrases = (found.quoted for found in note.quotes if note.start not in citing)
        yield from (_quote(q, (), MENTIONED, ANYWHERE) for q in phrases if likely_words(q.text) >= _LEAST_PHRASE_WORDS)


def _may_cite_or_quote(prose: Prose) -> bool:
    return bool(prose.marks or prose.phrases) or prose.block.quote is not None


@remembered
def cited(wiki: Wiki, page: Page) -> Cited:
    definitions = [(note, citation) for note in page.notes if (citation := _definition(wiki, page, note))]
    notes = {note.key: citation for note, citation in definitions if page.footnotes[note.key] is note}
    reader = _Reader(wiki, page, notes, declared(wiki, page))
    citations = [citation for prose in filter(_may_cite_or_quote, page.prose) for citation in reader.citations(prose)]
    citations.sort(key=lambda citation: citation.start)
    citing = {note.start for note, _ in definitions} | {citation.start for citation in citations if citation.quotes}
    uncited = [*reader.uncited, *_in_remarks(page, citing)] if page.is_content else []
    return Cited(tuple(citations), tuple(definitions), reader.own, tuple(uncited))
