"""Uncited words in quotation marks or blockquotes that are in no source, but look as if they were meant to be."""

from collections.abc import Iterator

from verifier.claims.assertions import is_labelled
from verifier.claims.citations import Quote
from verifier.claims.evidence import (
    MOST_COMPARED,
    Evidence,
    evidence_of,
    nearest_passage,
    page_sources,
    unfound_phrases,
)
from verifier.pages.page import Page
from verifier.pages.presentation import BLOCKQUOTE, INTRODUCED, MENTIONED, SET_OFF
from verifier.rules.quotes.diagnosis import may_be_translated, side_by_side
from verifier.rules.quotes.verbatim import about_quote
from verifier.rules.rule import ALWAYS_WARNING, Excerpt, Problem, page_rule
from verifier.sources.source import Source
from verifier.text.characters import letters_of, scripts_of
from verifier.text.nearest import NearMiss
from verifier.text.patterns import regex
from verifier.text.words import in_pairs, is_title_case
from verifier.wiki.all_sources import sources_with_pieces
from verifier.wiki.wiki import Wiki

_LEAST_SIMILARITY, _LEAST_IN_BLOCKQUOTE, _LEAST_UNDER_TITLE = 68, 80, 95
_LEAST_SHARED_WORDS, _LEAST_SHARE = 4, 0.55
_PIECE = regex(r"[^\s!-/:-@\[-`{-~“”‘’«»，。]+")
_HELP = "use the source's own words and cite it, or drop the quotation marks"
_HELP_IN_BLOCKQUOTE = "use the source's own words, or take your own out of the blockquote"


def _pieces(text: str) -> set[str]:
    """Its words. In a script without spaces, pairs of characters stand in for them."""
    return set(_PIECE.findall(in_pairs(text.lower())))


def _least_similarity(page: Page, quote: Quote) -> int:
    """The blockquote under a page's title sums the page up, often in nearly the source's words."""
    if quote.form != BLOCKQUOTE:
        return _LEAST_SIMILARITY
    heading = page.heading_at(quote.start)
    return _LEAST_UNDER_TITLE if heading and heading.level == 1 and len(page.headings) > 1 else _LEAST_IN_BLOCKQUOTE


def _is_by_chance(quote: Quote, miss: NearMiss) -> bool:
    """Letters alone agree by chance in a short phrase."""
    ours = _pieces(quote.text)
    return len(ours & _pieces(miss.passage)) < max(_LEAST_SHARED_WORDS, _LEAST_SHARE * len(ours))


def _is_cut_short(wiki: Wiki, quote: Quote, path: str) -> bool:
    """As a preview is, in the middle of a word."""
    source = wiki.source(path)
    return (
        quote.text.endswith(("…", "..."))
        and isinstance(source, Source)
        and letters_of(quote.text) in source.haystack.letters
    )


def _nearest(wiki: Wiki, page: Page, quote: Quote) -> tuple[str, NearMiss] | None:
    paths = list(page_sources(wiki, page).sources)
    if not 0 < len(paths) <= MOST_COMPARED:
        likely = sources_with_pieces(wiki, quote.text, 3, paths or None)[: MOST_COMPARED if paths else None]
        paths = sorted(paths, key=lambda path: path not in likely) or likely
    nearest = nearest_passage(wiki, quote.text, paths, _least_similarity(page, quote))
    if nearest is None or _is_by_chance(quote, nearest[1]) or _is_cut_short(wiki, quote, nearest[0]):
        return None
    return nearest


def _is_writers_own(quote: Quote) -> bool:
    """A title, or a note with a label. Outside the Latin script, a nearly found part of a sentence is seldom a quote."""
    if quote.form in (MENTIONED, BLOCKQUOTE) and set(scripts_of(quote.text)) - {"Latin", "Greek"}:
        return not quote.text.endswith((".", "!", "。", "！"))
    return is_title_case(quote.text) or (quote.form == BLOCKQUOTE and is_labelled(quote.text))


def _suspect(wiki: Wiki, page: Page, evidence: Evidence) -> Problem | None:
    quote = evidence.quote
    noun, help = ("blockquote", _HELP_IN_BLOCKQUOTE) if quote.form == BLOCKQUOTE else ("phrase", _HELP)
    if evidence.match:
        message = f"this {noun} has the words of {evidence.source}, but {evidence.match.why}"
        return about_quote(page, evidence, message, help)
    if not page.is_content or _is_writers_own(quote):
        return None
    if nearest := _nearest(wiki, page, quote):
        message = f"this {noun} reads like a quote from {nearest[0]}, but is not in it"
        return about_quote(page, evidence, message, help, excerpts=side_by_side(wiki, quote.text, *nearest))
    is_quotation = quote.form in (INTRODUCED, SET_OFF) and not page_sources(wiki, page).elsewhere
    if is_quotation and not may_be_translated(wiki, evidence):
        message = "this phrase is given as a quotation, but is in no source"
        return about_quote(page, evidence, message, help, excerpts=(Excerpt("page", quote.text),))
    return None


@page_rule("quote-suspect", ALWAYS_WARNING)
def quote_suspect(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Quoted words that have no citation are not a misquotation of a source.

    Most words in quotation marks inside a sentence are titles, examples or scare quotes, and a blockquote may be the
    writer's own note. So such words are not reported just for being in no source. They are reported if they nearly
    match a passage, or if they are given as what someone says, or as a whole sentence after a label.

    Fails:
        wiki/keys.md:
        + In short, "a key may send 100 queries per minute" at most.

    Passes:
        wiki/keys.md:
        + In short, it has a "wait and see what breaks" policy.
    """
    displayed = (found for quote, found in evidence_of(wiki, page).items() if not quote.is_cited)
    for evidence in (*unfound_phrases(wiki, page), *(found for found in displayed if found.status == "unchecked")):
        if problem := _suspect(wiki, page, evidence):
            yield problem
