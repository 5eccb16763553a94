"""Quotes against their sources."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from verifier.claims.citations import Citation, Quote, cited
from verifier.claims.evidence import TIDIED, TRANSLATED, WRITERS_OWN, Evidence, evidence_of, reach
from verifier.claims.names import Kind
from verifier.former.quotes import former_key, former_rules, former_subjects
from verifier.pages.page import Page
from verifier.rules.quotes.diagnosis import TRANSLATION_HELP, diagnose
from verifier.rules.rule import ALWAYS_ERROR, ERROR_IN_STRICT, STRICT_ONLY, Excerpt, Problem, at, page_rule
from verifier.sources.source import Source
from verifier.text.nearest import differences
from verifier.text.phrasing import counted
from verifier.text.words import likely_words, shorten
from verifier.wiki.wiki import Wiki

# What one quote gets depends on how it is presented and on what can be read, so an override of one holds for all.
ONE_FAULT = ("quote-not-found", "quote-distorted", "quote-unchecked", "quote-suspect", "source-unreadable")
_IN_DOUBT = (
    "it is a few words before a link, or has no citation of its own and either its page's sources are missing, or it may "
    "be a translation, the writer's own, tidied speech, or garbled in a PDF"
)
_ONLY_TYPOGRAPHY = "it has no citation of its own, and only its letter case, punctuation or spacing differs"
_HELP_IN_DOUBT = {
    TRANSLATED: TRANSLATION_HELP,
    WRITERS_OWN: "cite its source, or drop the quotation marks",
    TIDIED: "copy the passage as the source has it, with an ellipsis for what you leave out",
}
_LONG = 8  # words
_WHY_UNCHECKED = {
    Kind.EXTERNAL: "a folder, not one source",
    Kind.PAGE: "a page that names no source",
    Kind.RENAMED: "not a source here",
    Kind.AMBIGUOUS: "the name of several sources",
}


def about_quote(page: Page, evidence: Evidence, message: str, help: str, **more: Any) -> Problem:
    """A quote counts once for each claim that rests on it."""
    quote, count = evidence.quote, len(evidence.claims) or 1
    former = (former_key(quote),)
    return at(
        page, quote.start, message, help, quote.key, count=count, other_subjects=former, formerly=ONE_FAULT, **more
    )


def with_former_names(wiki: Wiki, evidence: Evidence, problem: Problem) -> Problem:
    """Whoever accepted a quote as missing, or as not checked in this very file, accepted what is found now."""
    rules = *problem.formerly, *former_rules(evidence)
    return replace(problem, formerly=rules, other_subjects=former_subjects(wiki, evidence))


def _beside_source(evidence: Evidence) -> tuple[Excerpt, Excerpt]:
    match = evidence.match
    assert match
    quote, passage = evidence.quote.text, match.passage
    marks = tuple(difference.span for difference in differences(quote, passage))
    if match.cut_negation:
        before = match.haystack.text[max(0, match.start - 80) : match.start]
        passage, marks = " ".join([*before.split()[-5:], passage]), ()
    return Excerpt("page", quote), Excerpt("source", passage, evidence.place, marks)


def _where(compared: tuple[str, ...]) -> str:
    if len(compared) < 2:
        return compared[0] if compared else "any source"
    return f"{compared[0]} or the {counted(len(compared) - 1, 'other source')} named"


@page_rule("quote-not-found", ALWAYS_ERROR)
def quote_not_found(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every quote is in the source that it is attributed to.

    The source must have the same words in the same order. A quote may be part of a sentence, but may not start or end
    inside a word or a number. Being similar is never enough. The finding shows the nearest passage and the words that
    differ, or another source that has the quote.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are always refused."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    for evidence in evidence_of(wiki, page).values():
        if evidence.is_missing:
            where = _where(evidence.compared)
            help = "quote the source's own words, then check that the claim still follows"
            clue = evidence.quote.text, *evidence.compared
            problem = about_quote(page, evidence, f"this quote is not in {where}", help, clue=clue)
            yield with_former_names(wiki, evidence, problem)


quote_not_found.explained_by(diagnose)


def _names_wrongly(wiki: Wiki, page: Page, quote: Quote) -> bool:
    """That has a finding of its own."""
    if not quote.is_cited or not quote.references:
        return False
    if any(reference.kind in (Kind.MISSING, Kind.RENAMED, Kind.AMBIGUOUS) for reference in quote.references):
        return True
    return reach(wiki, page, quote.references).names_nothing


def _needs_its_own_finding(page: Page, evidence: Evidence) -> bool:
    """A template only shows a form, and a missing source has a finding. A few words before a link may be a term."""
    quote = evidence.quote
    if not quote.is_cited:
        is_reported = any(reference.kind is Kind.MISSING for reference in evidence.elsewhere)
        return page.is_content and not page.is_template and not (is_reported and not evidence.compared)
    return likely_words(quote.text) >= _LONG or not all(reference.is_page_link for reference in quote.references)


def _unchecked(wiki: Wiki, page: Page, evidence: Evidence) -> Problem:
    if evidence.doubt:
        help = _HELP_IN_DOUBT.get(evidence.doubt, "quote a part that the source's text has in one piece")
        case = "" if evidence.quote.is_cited else _IN_DOUBT
        return about_quote(page, evidence, f"this quote cannot be checked: {evidence.doubt}", help, case=case)
    outside = next(iter(evidence.elsewhere), None)
    if outside and outside.kind is Kind.SUBMODULE:
        cause = f"the submodule {outside.paths[0]} is not checked out"
        help = "run `git submodule update --init`"
        return about_quote(page, evidence, f"this quote cannot be checked: {cause}", help, cause=cause)
    why = "nothing says which source it is from"
    if outside and outside.name:
        what = _WHY_UNCHECKED.get(outside.kind) if outside.paths else "not a source here"
        why = f'"{shorten(outside.name, 100)}" is {what}'
    help = f"save the source under {next(iter(wiki.config.sources), 'raw')}/ and cite that file"
    case = "" if _needs_its_own_finding(page, evidence) else _IN_DOUBT
    return about_quote(page, evidence, f"this quote cannot be checked: {why}", help, case=case)


@page_rule("quote-unchecked", ERROR_IN_STRICT, cases={_IN_DOUBT: STRICT_ONLY})
def quote_unchecked(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quote is attributed to a file in the repository, not to a URL or a title.

    Otherwise there is nothing to compare it with, and it is never counted as verified. This also applies to a quote
    with no citation of its own, such as a blockquote, if it is in none of the page's sources and one of those is not
    in the repository. Nor can a translation be checked, words that a PDF's text does not keep in order, or a quote
    that leaves out its speaker's "uh".

    Fails:
        wiki/limits.md:
        - [^1]: spec.md — "A key may send 100 requests per minute."
        + [^1]: https://example.com/api — "A key may send 100 requests per minute."

    Passes:
        wiki/limits.md:
          [^1]: spec.md — "A key may send 100 requests per minute."
    """
    for evidence in evidence_of(wiki, page).values():
        if (
            evidence.status == "unchecked"
            and not evidence.unreadable
            and not _names_wrongly(wiki, page, evidence.quote)
        ):
            yield _unchecked(wiki, page, evidence)


@page_rule("quote-distorted", ALWAYS_ERROR)
def quote_distorted(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quote does not change its source's meaning by what it leaves out or puts in.

    These are reported, although the quoted words are in the source:

    - starting within three words after a negation in the same clause, unless the page's sentence keeps the negation
    - hiding a negation behind an ellipsis. In a clause of its own amid 15 omitted words or more, it is `quote-inexact`
    - adding a negation or a number in brackets, or writing "[safe]" for "unsafe"
    - stopping in the middle of "gluten-free", or before the "million" that follows a number
    - running from the middle of one table row into the next
    - quoting words that the source strikes out
    - in captions, an interview or a chat log: running from one speaker's words into another's, or giving a quote under
      the name of another of its speakers

    Given:
        raw/faq.md:
        + Keys are never valid after logout.

    Fails:
        wiki/keys.md:
        + Logging out keeps a key.[^1]
        + [^1]: faq.md — "Keys are … valid after logout."

    Passes:
        wiki/keys.md:
        + Logging out ends a key.[^1]
        + [^1]: faq.md — "Keys are never valid after logout."
    """
    for evidence in evidence_of(wiki, page).values():
        if evidence.match and evidence.is_distorted:
            message = f"this quote distorts {evidence.source}: {evidence.match.why}"
            help = (
                evidence.match.remedy
                or "quote the whole statement in the source's own words, then check that the claim still follows"
            )
            problem = about_quote(page, evidence, message, help, excerpts=_beside_source(evidence))
            yield with_former_names(wiki, evidence, problem)


@page_rule("quote-inexact", ERROR_IN_STRICT, cases={_ONLY_TYPOGRAPHY: STRICT_ONLY})
def quote_inexact(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quote keeps its source's letter case, punctuation and spacing, and does not join halves of two sentences.

    Nor does its ellipsis leave out a whole clause that has a negation. The words are right, so an inexact quote still counts as verified.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are NEVER accepted."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    for evidence in evidence_of(wiki, page).values():
        if evidence.match and evidence.is_inexact:
            message = f"this quote has the words of {evidence.source}, but {evidence.match.why}"
            help = "copy the passage as the source has it"
            case = "" if evidence.quote.is_cited or evidence.match.is_settled else _ONLY_TYPOGRAPHY
            problem = about_quote(page, evidence, message, help, case=case, excerpts=_beside_source(evidence))
            yield with_former_names(wiki, evidence, problem)


def _past_the_end(wiki: Wiki, page: Page, citation: Citation) -> Iterator[Problem]:
    for reference in citation.references:
        locator = reference.locator
        if not locator or locator.kind != "line" or len(reference.sources) != 1:
            continue
        source = wiki.source(reference.sources[0])
        if isinstance(source, Source) and source.extract.has_lines:
            lines = source.extract.text.rstrip("\n").count("\n") + 1
            if any(first.isdecimal() and int(first) > lines for first, _ in locator.ranges):
                message = f'{reference.sources[0]} has {counted(lines, "line")}, so nothing is at "{locator.text}"'
                subject = f"{posixpath.basename(reference.sources[0])} {locator.text}"
                yield at(page, citation.start, message, "correct the locator, or remove it", subject)


@page_rule("quote-misplaced", ERROR_IN_STRICT)
def quote_misplaced(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quote is at the page, lines or heading that its citation gives.

    The place is checked only if the source has such places. A page of a PDF may be given by its position in the file
    or by the number printed on it. A misplaced quote still counts as verified. A citation with no quote may not name
    lines past the end of its source.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md, line 40 — "Expired keys are never accepted."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md, line 2 — "Expired keys are never accepted."
    """
    for evidence in evidence_of(wiki, page).values():
        if evidence.misplaced:
            message = f'this quote is in {evidence.source}, but not at "{evidence.misplaced.text}"'
            right = evidence.right_locator
            help = f'change the locator to "{right}", or run `wiki-verifier --fix`' if right else "remove the locator"
            yield with_former_names(wiki, evidence, about_quote(page, evidence, message, help))
    for citation in cited(wiki, page).citations:
        if not citation.quotes:
            yield from _past_the_end(wiki, page, citation)


@page_rule("quote-short", ERROR_IN_STRICT)
def quote_short(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quote has at least three words, or six characters in a script without spaces, such as Chinese.

    A shorter one can be found in almost any source, so finding it proves nothing.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys"

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    for evidence in evidence_of(wiki, page).values():
        if evidence.is_short:
            message = f'"{shorten(evidence.quote.text)}" is too short to anchor a claim'
            yield about_quote(page, evidence, message, "quote the whole statement that the claim rests on")
