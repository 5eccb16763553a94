"""Each quote, compared with the sources that it is attributed to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from string import digits
from typing import NamedTuple

from verifier.claims.citations import ANYWHERE, NAMED, PAGE, Quote, cited
from verifier.claims.declared import first_address, listed_by, namesake
from verifier.claims.names import Kind, Reference, is_among_summaries
from verifier.claims.speakers import misattribution
from verifier.claims.statements import Statement, claims, statements
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.pages.page import Page
from verifier.pages.presentation import (
    BLOCKQUOTE,
    DISPLAYED,
    INTRODUCED,
    MENTIONED,
    SET_OFF,
    is_beyond_latin,
    is_under_quotes,
)
from verifier.sources.locator import Locator
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.gaps import Fit
from verifier.text.grouping import grouped
from verifier.text.languages import is_foreign_to
from verifier.text.nearest import NearMiss
from verifier.text.patterns import regex
from verifier.text.slips import only_tidies
from verifier.text.spans import last_from
from verifier.text.verbatim import Match, matches, quoted_words
from verifier.wiki.all_sources import is_all_searched, sources_that_may_have, sources_with_pieces
from verifier.wiki.files import stem_key
from verifier.wiki.links import linked_from
from verifier.wiki.results import observed, results
from verifier.wiki.wiki import Wiki, remembered

LEAST_WORDS = 3  # of a quote that anchors anything
MOST_COMPARED = 8
TRANSLATED = "it may be a translation"
WRITERS_OWN = "it is like nothing in the sources, and may be the writer's own words"
TIDIED = "it leaves out its source's hesitations"
_NAME_THE_SPEAKER = "name the speaker who said it"
_SHORT_PIECES = 5
_MOST_LINKED = 20  # a page with more is a list of them, and one would have its words by chance
_MOST_PARTED = 100  # words
_FORMULA = regex(r"[√∑∏∫^]|\\[a-z]{2}|\b[^\W_]_[\w{]")
_PLAINLY_BENT, _TIDIED = 80, 65  # similarities


@value_class
class Reach:
    """The sources behind some references."""

    sources: dict[str, Locator | None] = field(default_factory=dict)
    elsewhere: tuple[Reference, ...] = ()  # named too, but not to be had here

    @property
    def names_nothing(self) -> bool:
        return not self.sources and all(reference.kind is Kind.PAGE for reference in self.elsewhere)


@value_class
class Evidence:
    """What came of comparing one quote with its sources."""

    quote: Quote
    claims: tuple[Statement, ...] = ()  # that rest on it
    status: str = "unchecked"  # verified, failed or unchecked
    compared: tuple[str, ...] = ()  # the sources that could be read
    unreadable: tuple[tuple[str, str], ...] = ()  # the others, with the cause
    elsewhere: tuple[Reference, ...] = ()
    source: str | None = None  # where it was found
    match: Match | None = None
    place: str = ""  # of the match, such as "line 7" or "page 2"
    misplaced: Locator | None = None
    right_locator: str = ""  # in place of that one, if there is one
    doubt: str = ""  # why its absence from the sources that could be read proves nothing

    @property
    def cited_source(self) -> str | None:
        named = (reference.name for reference in self.quote.references)
        return self.source or next(iter([*self.compared, *(path for path, _ in self.unreadable), *named]), None) or None

    @property
    def is_missing(self) -> bool:
        return self.status == "failed" and self.match is None

    @property
    def is_distorted(self) -> bool:
        return self.match is not None and self.match.fit is Fit.DISTORTED

    @property
    def is_inexact(self) -> bool:
        """Inside a sentence, uncited words may take the sentence's letter case and punctuation."""
        return self.quote.is_presented and self.match is not None and self.match.fit is Fit.INEXACT

    @property
    def is_short(self) -> bool:
        is_prose = self.quote.is_presented and not self.quote.is_code
        return is_prose and self.status != "failed" and quoted_words(self.quote.text) < LEAST_WORDS

    @property
    def is_rejected(self) -> bool:
        """Wrong, or cited to a source that is not there."""
        names_no_file = any(reference.kind is Kind.MISSING for reference in self.quote.references)
        return self.status == "failed" or (self.quote.is_cited and not self.compared and names_no_file)


def _linked_texts(wiki: Wiki, page: Page) -> list[Reference]:
    """The sources that it links to, and that can be read. A page with very many is a list of them."""
    linked = linked_sources(wiki, page)
    if len(linked) > _MOST_LINKED:
        return []
    return [Reference(path, Kind.SOURCE, (path,)) for path in linked if isinstance(wiki.source(path), Source)]


def _names_on(wiki: Wiki, path: str) -> list[tuple[str, str, tuple[str, ...]]]:
    page = wiki.page(path)
    references = listed_by(wiki, page) or [
        *(cited(wiki, page).references or first_address(page)),
        *_linked_texts(wiki, page),
    ]
    return list(dict.fromkeys((reference.name, reference.kind.value, reference.paths) for reference in references))


@observed
def named_by(wiki: Wiki, path: str) -> tuple[Reference, ...]:
    """What a citation of this page stands for."""
    names = results(wiki, "names", _names_on, [path])[path].value if wiki.is_page(path) else ()
    return tuple(Reference(name, Kind(kind), paths) for name, kind, paths in names)


def reach(wiki: Wiki, origin: Page, references: Iterable[Reference]) -> Reach:
    """A page is never evidence itself: it stands for the sources that it names."""
    sources: dict[str, Locator | None] = {}
    elsewhere, seen = [], {origin.path}
    pending = list(references)
    for reference in pending:
        for path in reference.sources:
            sources.setdefault(path, reference.locator)
        if reference.kind is Kind.PAGE:
            for path in (path for path in reference.paths if path not in seen):
                seen.add(path)
                behind = named_by(wiki, path)
                pending += behind
                elsewhere += [] if behind else [reference]
        elif not reference.sources or reference.may_be_namesake:
            elsewhere.append(reference)
    return Reach(sources, tuple(elsewhere))


class _Found(NamedTuple):
    path: str
    source: Source
    match: Match
    misplaced: Locator | None

    @property
    def rank(self) -> tuple[bool, bool, Fit]:
        """A faithful match comes before a distorted one, and then one at its locator."""
        return self.match.fit is Fit.DISTORTED, self.misplaced is not None, self.match.fit


def _as_attributed(evidence: Evidence, source: Source, match: Match) -> Match:
    if not evidence.claims or match.fit is Fit.DISTORTED:
        return match
    wrong = misattribution(evidence.claims[0].page, evidence.quote, source, match)
    if wrong is None:
        return match
    why = f'it gives the words of "{wrong.speaker}" as those of "{wrong.named}"'
    return replace(match, fit=Fit.DISTORTED, why=why, cut_negation="", remedy=_NAME_THE_SPEAKER)


def _matches(wiki: Wiki, evidence: Evidence, sources: Mapping[str, Locator | None]) -> Iterator[_Found]:
    keeps_negation = bool(evidence.claims) and all(claim.facts.negations for claim in evidence.claims)
    for path, locator in sources.items():
        source = wiki.source(path)
        if isinstance(source, Unreadable):
            continue
        for match in source.matches(evidence.quote.text, evidence.quote.written):
            if match.cut_negation and not keeps_negation and match.fit < Fit.DISTORTED:
                match = replace(match, fit=Fit.DISTORTED, why=f'it cuts off the negation "{match.cut_negation}"')
            match = _as_attributed(evidence, source, match)
            yield _Found(path, source, match, locator if locator and not source.is_at(locator, match) else None)


def _best(matches: Iterable[_Found]) -> _Found | None:
    best = None
    for found in matches:
        if best is None or found.rank < best.rank:
            best = found
        if best.rank == (False, False, Fit.SAME):
            break
    return best


def compare(wiki: Wiki, evidence: Evidence, sources: Mapping[str, Locator | None]) -> Evidence:
    """Fill in the evidence for a quote from these sources."""
    if best := _best(_matches(wiki, evidence, sources)):
        return replace(
            evidence,
            status="failed" if best.match.fit is Fit.DISTORTED else "verified",
            compared=(best.path,),
            source=best.path,
            match=best.match,
            place=best.source.place(best.match.lines[0]),
            misplaced=best.misplaced,
            right_locator=best.source.locate(best.match, best.misplaced.kind) if best.misplaced else "",
        )
    read = {path: wiki.source(path) for path in sources}
    faults = {path: source.cause if isinstance(source, Unreadable) else source.fault for path, source in read.items()}
    unreadable = tuple((path, fault) for path, fault in faults.items() if fault)
    compared = tuple(path for path, fault in faults.items() if not fault)
    status = "failed" if compared and not (unreadable or evidence.elsewhere) else "unchecked"
    return replace(evidence, status=status, compared=compared, unreadable=unreadable)


@remembered
def _reach_of(wiki: Wiki, key: tuple[Page, tuple[Reference, ...]]) -> Reach:
    """Most uncited phrases of a page have the same references."""
    return reach(wiki, *key)


def _in_named(wiki: Wiki, page: Page, quote: Quote, resting: Sequence[Statement]) -> Evidence:
    found = _reach_of(wiki, (page, quote.references))
    elsewhere = found.elsewhere
    if quote.is_cited and found.sources:  # an address beside a file's name is where the file came from
        elsewhere = tuple(r for r in elsewhere if r.kind not in (Kind.EXTERNAL, Kind.PAGE) or r not in quote.references)
    return compare(wiki, Evidence(quote, tuple(resting), elsewhere=elsewhere), found.sources)


@remembered
def page_sources(wiki: Wiki, page: Page) -> Reach:
    """All that a page declares or cites."""
    return reach(wiki, page, [*cited(wiki, page).references, *namesake(wiki, page)])


@remembered
def linked_sources(wiki: Wiki, page: Page) -> list[str]:
    """Those that it links to, in whatever way. They are searched before a page is blamed."""
    return list(filter(wiki.is_source, linked_from(wiki, page)))


@remembered
def behind_its_links(wiki: Wiki, page: Page) -> list[str]:
    """A page that lists no source rests on those that it links to, and on those of the summaries that it links to."""
    if listed_by(wiki, page):
        return []
    summaries = [path for path in linked_from(wiki, page) if wiki.is_page(path) and is_among_summaries(path)]
    if len(summaries) + len(linked_sources(wiki, page)) > _MOST_LINKED:
        return []
    behind = (path for summary in summaries for name in named_by(wiki, summary) for path in name.sources)
    return [*linked_sources(wiki, page), *behind]


def _further(wiki: Wiki, page: Page, quote: Quote) -> Iterator[Iterable[str]]:
    """Where to look next. Markup in a source can hide a long piece of a quote, so an error waits for short ones."""
    if quote.scope == NAMED:
        return
    own = page_sources(wiki, page)
    yield own.sources
    yield behind_its_links(wiki, page) or linked_sources(wiki, page)
    if quote.form in (MENTIONED, BLOCKQUOTE) and own.sources and not own.elsewhere:
        return  # another source would have such words by chance
    if quote.scope == PAGE:  # a paper and the notes on it often share a name
        twins = (twin for path in own.sources for twin in wiki.files.like(path))
        yield filter(wiki.is_source, twins)
    if quote.scope == ANYWHERE:
        yield sources_that_may_have(wiki, quote.text)
    if quote.scope == ANYWHERE and quote.form == DISPLAYED:
        yield sources_with_pieces(wiki, quote.text, _SHORT_PIECES)


def _without_sources(wiki: Wiki, page: Page, evidence: Evidence) -> Evidence:
    """A displayed quote that is nowhere, and that has no source of its own to be missing from."""
    if not is_all_searched(wiki, None):  # it may be word for word in one that the search did not reach
        return evidence
    text, own = evidence.quote.text, page_sources(wiki, page)
    if own.sources:
        return compare(wiki, replace(evidence, elsewhere=own.elsewhere), dict.fromkeys(own.sources))
    if nearest := nearest_passage(wiki, text, sources_with_pieces(wiki, text, _SHORT_PIECES), _PLAINLY_BENT):
        return compare(wiki, evidence, {nearest[0]: None})
    is_missing = not own.elsewhere and "://" not in page.text
    return replace(evidence, status="failed") if is_missing else evidence


def is_in_other_language(wiki: Wiki, text: str, path: str) -> bool:
    source = wiki.source(path)
    return isinstance(source, Source) and is_foreign_to(text, source.haystack.text)


def _may_be_translated(wiki: Wiki, page: Page, quote: str, paths: Sequence[str]) -> bool:
    if not any(is_in_other_language(wiki, quote, path) for path in paths) or is_foreign_to(quote, page.text):
        return False
    return not nearest_passage(wiki, quote, paths, _PLAINLY_BENT)


def _may_be_writers_own(wiki: Wiki, page: Page, evidence: Evidence) -> bool:
    """A motto: only its marks give it as a source's words, and it is like none of them."""
    quote = evidence.quote
    if quote.form != DISPLAYED or quote.scope != ANYWHERE or quote.is_attributed or not is_beyond_latin(quote.text):
        return False
    is_listed = is_under_quotes(page, quote.start) or any(claim.block.item is not None for claim in evidence.claims)
    return not is_listed and not nearest_passage(wiki, quote.text, evidence.compared)


def _is_parted_by_pages(source: Source, quote: str) -> bool:
    """Footnotes and figures may stand between the end of one page's text and the start of the next."""
    words = quote.split()
    parted = (" ".join([*words[:at], "…", *words[at:]]) for at in range(2, min(len(words), _MOST_PARTED) - 1))
    found = (match for text in parted for match in matches(text, source.haystack))
    return any(source.place(match.lines[0]) != source.place(match.lines[-1]) for match in found)


def _doubt(wiki: Wiki, page: Page, evidence: Evidence) -> str:
    """An anchor in a footnote leaves none: its writer can choose words that verify."""
    quote, paths = evidence.quote, evidence.compared[:MOST_COMPARED]
    if evidence.match or quote.form in ("footnote", MENTIONED, BLOCKQUOTE) or quote.is_code:
        return ""
    if not evidence.is_missing:
        return WRITERS_OWN if _may_be_writers_own(wiki, page, evidence) else ""
    if _may_be_translated(wiki, page, quote.text, paths):
        return TRANSLATED
    if _may_be_writers_own(wiki, page, evidence):
        return WRITERS_OWN
    nearest = nearest_passage(wiki, quote.text, paths, _TIDIED)
    if nearest and only_tidies(quote.text, nearest[1].passage):
        return TIDIED
    read = (wiki.source(path) for path in paths)
    pdfs = [source for source in read if isinstance(source, Source) and source.extract.is_printed]
    if pdfs and _FORMULA.search(quote.text):
        return "the text of a PDF does not keep formulas"
    if any(_is_parted_by_pages(source, quote.text) for source in pdfs):
        return "other text parts it where a page of the PDF ends"
    return ""


def _evidence(wiki: Wiki, page: Page, quote: Quote, resting: Sequence[Statement]) -> Evidence:
    evidence = _in_named(wiki, page, quote, resting)
    if evidence.match:
        return evidence
    tried = {*evidence.compared}
    for paths in _further(wiki, page, quote):
        untried = dict.fromkeys(path for path in paths if path not in tried)
        tried.update(untried)
        found = compare(wiki, Evidence(quote, tuple(resting)), untried)
        if found.match:
            return found
    if quote.form == DISPLAYED and not quote.references:
        evidence = _without_sources(wiki, page, evidence)
    doubt = _doubt(wiki, page, evidence)
    return replace(evidence, status="unchecked", doubt=doubt) if doubt else evidence


def _statement_around(wiki: Wiki, page: Page, quote: Quote) -> list[Statement]:
    around = last_from(statements(wiki, page), quote.start)
    return [around] if around and around.holds(quote.start) else []


@remembered
def _resting(wiki: Wiki, page: Page) -> dict[Quote, list[Statement]]:
    """Each cited quote, with the claims that rest on it."""
    resting = grouped((quote, claim) for claim in claims(wiki, page) for quote in claim.quotes)
    return {quote: resting.get(quote, []) for quote in cited(wiki, page).quotes}


@remembered
def _of_quote(wiki: Wiki, key: tuple[Page, Quote]) -> Evidence:
    page, quote = key
    resting = _resting(wiki, page).get(quote)
    return _evidence(wiki, page, quote, _statement_around(wiki, page, quote) if resting is None else resting)


@remembered
def _source_names(wiki: Wiki, page: Page) -> list[str]:
    """Without a date or a number in front."""
    return [stem_key(path).lstrip(digits) for path in page_sources(wiki, page).sources]


def _is_a_title(wiki: Wiki, page: Page, quote: Quote) -> bool:
    """Whether the words are the start of a source's name, and most of it. An anchor in a footnote is never taken so."""
    key = name_key(quote.text).lstrip(digits) if quote.is_in_statement else ""
    return any(name.startswith(key) and 2 * len(key) > len(name) for name in _source_names(wiki, page))


def is_quotation(wiki: Wiki, page: Page, quote: Quote) -> bool:
    """Uncited words are a quote if they are displayed as one, found in a source, or set off and nearly found.

    Words that a page gives to the wrong speaker are found too.
    """
    if _is_a_title(wiki, page, quote):
        return _of_quote(wiki, (page, quote)).match is not None
    if quote in _resting(wiki, page) or quote.form == DISPLAYED:
        return True
    evidence = _of_quote(wiki, (page, quote))
    if quote.form == SET_OFF and evidence.status == "failed":
        return bool(evidence.match or nearest_passage(wiki, quote.text, evidence.compared, _PLAINLY_BENT))
    if quote.form == INTRODUCED and evidence.match and evidence.match.remedy == _NAME_THE_SPEAKER:
        return True
    return evidence.status == "verified"


@remembered
def possible_quotes(wiki: Wiki, page: Page) -> list[Quote]:
    """In order. No source is read for this."""
    found = cited(wiki, page)
    return sorted([*found.quotes, *found.uncited], key=lambda quote: quote.start)


@remembered
def evidence_of(wiki: Wiki, page: Page) -> dict[Quote, Evidence]:
    """For each quote on a page, in order."""
    quotes = (quote for quote in possible_quotes(wiki, page) if is_quotation(wiki, page, quote))
    return {quote: _of_quote(wiki, (page, quote)) for quote in quotes}


def unfound_phrases(wiki: Wiki, page: Page) -> list[Evidence]:
    """The other uncited words in quotation marks or blockquotes. Most are the writer's own."""
    phrases = (quote for quote in cited(wiki, page).uncited if not _is_a_title(wiki, page, quote))
    return [_of_quote(wiki, (page, quote)) for quote in phrases if not is_quotation(wiki, page, quote)]


def evidence_for(wiki: Wiki, claim: Statement, quotes: Iterable[Quote] | None = None) -> list[Evidence]:
    """For all of a claim's quotes, or for some of them. The rest of its page is not checked for this."""
    if quotes is None:
        quotes = claim.quotes
    return [_of_quote(wiki, (claim.page, quote)) for quote in quotes]


def verified_quotes(wiki: Wiki, claim: Statement, quotes: Iterable[Quote]) -> list[Quote]:
    return [evidence.quote for evidence in evidence_for(wiki, claim, quotes) if evidence.status == "verified"]


def rejected_quotes(wiki: Wiki, claim: Statement, quotes: Iterable[Quote] | None = None) -> list[Quote]:
    return [evidence.quote for evidence in evidence_for(wiki, claim, quotes) if evidence.is_rejected]


def claim_sources(wiki: Wiki, found: Iterable[Statement]) -> set[str]:
    """What tells the cited sources apart: a copy under another name is the same source."""
    marks: set[str] = set()
    for claim in found:
        reached = reach(wiki, claim.page, claim.references)
        marks.update(map(wiki.id, reached.sources), (reference.name for reference in reached.elsewhere))
    return marks


def nearest_passage(wiki: Wiki, quote: str, paths: Sequence[str], cutoff: float = 55) -> tuple[str, NearMiss] | None:
    """The source and the words that a quote which was not found is most like."""
    sources = ((path, wiki.source(path)) for path in paths[:MOST_COMPARED])
    misses = ((path, s.near_miss(quote, cutoff)) for path, s in sources if isinstance(s, Source))
    return max(((path, miss) for path, miss in misses if miss), key=lambda pair: pair[1].similarity, default=None)
