"""Uncited words in quotation marks or blockquotes that are in no source, but look as if they were meant to be."""

from collections.abc import Iterator

from verifier.claims.citations import Quote
from verifier.claims.evidence import (
    MOST_COMPARED,
    Evidence,
    Reach,
    evidence_of,
    nearest_passage,
    page_sources,
    unfound_phrases,
)
from verifier.pages.page import Page
from verifier.pages.presentation import BLOCKQUOTE, INTRODUCED, MENTIONED, SET_OFF, is_beyond_latin, is_under_quotes
from verifier.rules.quotes.diagnosis import side_by_side
from verifier.rules.quotes.verbatim import about_quote
from verifier.rules.rule import ALWAYS_WARNING, Excerpt, Problem, page_rule
from verifier.text.nearest import NearMiss
from verifier.text.patterns import regex
from verifier.text.slips import only_tidies
from verifier.text.words import in_pairs, is_title_case, likely_words
from verifier.wiki.all_sources import is_all_searched, sources_with_pieces
from verifier.wiki.wiki import Wiki

_LEAST_SIMILARITY, _NEARLY_VERBATIM = 65, 90
_LEAST_SHARED_WORDS, _LEAST_SHARE = 4, 0.6
_LONG, _LONG_NOTE = 8, 15  # words
_PIECES_OF_A_NOTE = 4
_PIECE = regex(r"[^\s!-/:-@\[-`{-~“”‘’«»，。]+")
_LABELLED_OR_CUT = regex(r"^[\w ]{1,25}:|(?:\.\.\.|…)$")
_HELP = "use the source's own words and cite it, or drop the quotation marks"
_HELP_IN_BLOCKQUOTE = "use the source's own words, or take your own out of the blockquote"


def _pieces(text: str) -> set[str]:
    """Its words. In a script without spaces, pairs of characters stand in for them."""
    return set(_PIECE.findall(in_pairs(text.lower())))


def _is_by_chance(quote: Quote, miss: NearMiss) -> bool:
    """Letters alone agree by chance in a short phrase."""
    ours = _pieces(quote.text)
    return len(ours & _pieces(miss.passage)) < max(_LEAST_SHARED_WORDS, _LEAST_SHARE * len(ours))


def _may_be_a_note(page: Page, quote: Quote) -> bool:
    return quote.form == BLOCKQUOTE and not (quote.is_attributed or is_under_quotes(page, quote.start))


def _is_writers_own(page: Page, evidence: Evidence, own: Reach) -> bool:
    """An example, a title, a mere part of a sentence in another script, or a note that words cannot tell from a quote."""
    quote = evidence.quote
    if _may_be_a_note(page, quote):
        is_whole = likely_words(quote.text) >= _LONG_NOTE and not _LABELLED_OR_CUT.search(quote.text)
        return bool(evidence.match) or not own.sources or not is_whole or is_beyond_latin(quote.text)
    if quote.form == MENTIONED and is_beyond_latin(quote.text):
        return quote.is_example or not quote.text.endswith((".", "!", "。", "！"))
    return quote.is_example or (quote.form != BLOCKQUOTE and is_title_case(quote.text))


def _likely_sources(wiki: Wiki, page: Page, quote: Quote) -> list[str]:
    """Its page's own, or any if that names none. Among several, some passage is always like a short phrase."""
    own = page_sources(wiki, page)
    paths = list(own.sources)
    if len(paths) != 1 and quote.form == MENTIONED and likely_words(quote.text) < _LONG:
        return []
    if _may_be_a_note(page, quote):  # one that is all but verbatim has some piece whole
        return sources_with_pieces(wiki, quote.text, _PIECES_OF_A_NOTE, paths)[:1]
    if len(paths) > MOST_COMPARED or own.names_nothing:
        return sources_with_pieces(wiki, quote.text, 3, paths or None)
    return paths


def _suspect(wiki: Wiki, page: Page, evidence: Evidence) -> Problem | None:
    quote, own = evidence.quote, page_sources(wiki, page)
    noun, help = ("blockquote", _HELP_IN_BLOCKQUOTE) if quote.form == BLOCKQUOTE else ("phrase", _HELP)
    if evidence.doubt or _is_writers_own(page, evidence, own):
        return None
    if evidence.match and (evidence.source in own.sources or quote.form != MENTIONED):
        message = f"this {noun} has the words of {evidence.source}, but {evidence.match.why}"
        return about_quote(page, evidence, message, help)
    least = _NEARLY_VERBATIM if _may_be_a_note(page, quote) else _LEAST_SIMILARITY
    nearest = nearest_passage(wiki, quote.text, _likely_sources(wiki, page, quote), least)
    if nearest and not _is_by_chance(quote, nearest[1]):
        if only_tidies(quote.text, nearest[1].passage):
            return None
        message = f"this {noun} reads like a quote from {nearest[0]}, but is not in it"
        return about_quote(page, evidence, message, help, excerpts=side_by_side(wiki, quote.text, *nearest))
    is_announced = quote.form == INTRODUCED or (quote.form == SET_OFF and quote.is_attributed)
    if is_announced and not own.elsewhere and (own.sources or is_all_searched(wiki, None)):
        where = "no source" if is_all_searched(wiki, None) else "none of its page's sources"
        message = f"this phrase is given as a quotation, but is in {where}"
        return about_quote(page, evidence, message, help, excerpts=(Excerpt("page", quote.text),))
    return None


@page_rule("quote-suspect", ALWAYS_WARNING)
def quote_suspect(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Quoted words that have no citation are not a misquotation of a source.

    Most words in quotation marks inside a sentence are titles, examples or scare quotes, and a blockquote may be the
    writer's own note. So such words are not reported just for being in no source. They are reported if they nearly
    match a passage in their page's sources, or if they are given as what someone says, or as a whole sentence after a
    short label. A phrase of under eight words is compared only on a page with one source, and one that the page calls
    an example is not compared. A blockquote with no quotation marks must be long and all but verbatim, unless it has a
    citation, or stands under a heading such as *Quotes* or in a callout `[!quote]`.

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
