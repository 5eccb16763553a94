"""Claims against their quotes."""

from collections.abc import Iterator
from typing import Any

from verifier.claims.citations import Quote
from verifier.claims.contradiction import Mismatch, mismatches, opposite_quote, unsupported_facts
from verifier.claims.facts import unquoted_facts
from verifier.claims.statements import Statement, claims
from verifier.former.facts import in_plain_numbers
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Excerpt, Problem, at, page_rule
from verifier.text.comparison import Figure
from verifier.text.facts import Fact, facts_in
from verifier.text.swaps import swapped_words
from verifier.wiki.wiki import Wiki

_HELP = "bring the claim into line with its quote, or add a quote that says so"
_BOUNDS = {"lower": "at least", "upper": "at most"}


def _subject(missing: list[Fact]) -> str:
    return " ".join(sorted({fact.value for fact in missing}))


def _stored_subjects(claim: Statement, *missing: list[Fact]) -> tuple[str, ...]:
    """Stored overrides know a clause's finding by all that its quotes lack, whether contradicted or not."""
    return tuple(name for facts in missing if facts for name in (_subject(facts), in_plain_numbers(claim, facts)))


def _about_claim(claim: Statement, message: str, subject: str, **more: Any) -> Problem:
    excerpts = Excerpt("claim", claim.text), *(Excerpt("quote", quote.text) for quote in claim.quotes[:3])
    return at(claim.page, claim.start, message, _HELP, subject, excerpts=excerpts, **more)


def _in_words(figure: Figure) -> str:
    return " ".join(filter(None, [figure.direction, _BOUNDS.get(figure.bound), f'"{figure.fact.written}"']))


def _mismatched(wiki: Wiki, claim: Statement, found: list[Mismatch]) -> Problem:
    said = ", and ".join(f"{_in_words(figure)} where its quote has {_in_words(instead)}" for figure, instead in found)
    stored = _stored_subjects(claim, *(unquoted_facts(wiki, claim, clause) for clause in claim.clauses))
    if quote := opposite_quote(wiki, claim):
        stored += (_subject_of_opposite(quote),)
    return _about_claim(claim, f"this claim has {said}", said, formerly=(claim_unsupported.id,), other_subjects=stored)


def _subject_of_opposite(quote: Quote) -> str:
    return f"negation {quote.key}"


@page_rule("claim-contradicted", ALWAYS_ERROR)
def claim_contradicted(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A claim has no other value, unit, bound, direction or negation in the place of its quote's.

    So "18 years" may not rest on "18 months", nor "fell" on "rose", and two figures may not change places. The words
    around a figure tell its place. A conversion, a rounded figure, a true bound and arithmetic on the quote's figures
    are no contradiction. A figure that the quote merely lacks is `claim-unsupported`.

    Fails:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key may send 900 requests per minute.[^1]

    Passes:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key may send 6,000 requests per hour.[^1]
    """
    for claim in claims(wiki, page):
        if found := mismatches(wiki, claim):
            yield _mismatched(wiki, claim, found)
        elif quote := opposite_quote(wiki, claim):
            message = "this claim says the opposite of its quote"
            if swapped := swapped_words(claim.facts, facts_in(quote.text)):
                message = 'this claim has "{}" where its quote has "{}"'.format(*swapped)
            yield _about_claim(claim, message, _subject_of_opposite(quote), formerly=(claim_unsupported.id,))


def _unsupported(claim: Statement, lacking: list[Fact], missing: list[Fact]) -> Problem:
    names = ", ".join(dict.fromkeys(f'"{fact.with_its_bound}"' for fact in lacking))
    message = f"this claim says {names}, which its quote does not"
    return _about_claim(claim, message, _subject(lacking), other_subjects=_stored_subjects(claim, missing))


@page_rule("claim-unsupported", ALWAYS_WARNING)
def claim_unsupported(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The numbers, dates and code spans of a cited sentence are in its quotes, or near them in the source.

    A true quote can be attached to a sentence that says something else. Near means in the quote's paragraph, or in
    the headings above it. A comparison such as "more than 90" is not looked for. Where the quote stands inside the
    sentence, anywhere in its source will do, and whole numbers under 100 are not looked for.

    If you turn on the optional judge, a model that reads for meaning, its doubts about whether a quote supports its
    sentence are reported under this rule too.

    Fails:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + Since 2019, a key may send 100 requests per minute.[^1]

    Passes:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + The limit is one hundred requests a minute.[^1]
    """
    for claim in claims(wiki, page):
        for clause in claim.clauses:
            if lacking := unsupported_facts(wiki, claim, clause):
                yield _unsupported(claim, lacking, unquoted_facts(wiki, claim, clause))
