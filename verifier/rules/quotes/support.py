"""Claims against their quotes."""

from collections.abc import Iterator

from verifier.claims.citations import Quote
from verifier.claims.facts import Unsupported, opposite_quote, quoted_facts, unquoted_facts
from verifier.claims.statements import Statement, claims
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_WARNING, ERROR_IN_STRICT, Excerpt, Problem, at, page_rule
from verifier.text.facts import numbers
from verifier.text.patterns import regex
from verifier.wiki.wiki import Wiki

_SWAPPED = "the quote has another number in its place"
_DIGITS = regex(r"\d+(?:\.\d+)*")
_TURNED = "it is its quote but for a negation"


def _former_subject(claim: Statement, missing: list[Unsupported]) -> str:
    """Format 1 read 3,25 and 40M and 2024年3月 as plain numbers, and stored overrides know the finding by those."""
    quoted, values = quoted_facts(claim.quotes), set[str]()
    for fact in (found.fact for found in missing):
        if fact.number and fact.number.parts:
            plain = numbers(" ; ".join(fact.number.parts))
        elif fact.kind != "code" and (not fact.text.isascii() or fact.text[-1] in "kKMBT"):
            plain = numbers(" ; ".join(_DIGITS.findall(fact.text)))
        else:
            plain = [fact]
        values.update(part.value for part in plain if not quoted.has(part))
    return " ".join(sorted(values))


def _turned(claim: Statement, quote: Quote) -> Problem:
    message = "this claim is its quote but for a negation, so it says the opposite"
    excerpts = Excerpt("claim", claim.text), Excerpt("quote", quote.text)
    subject = f"negation {quote.key}"
    return at(
        claim.page,
        claim.start,
        message,
        "bring the claim into line with its quote",
        subject,
        case=_TURNED,
        excerpts=excerpts,
    )


def _unsupported(claim: Statement, missing: list[Unsupported]) -> Problem:
    names = ", ".join(dict.fromkeys(f'"{found.fact.text}"' for found in missing))
    message = f"this claim says {names}, which its quote does not"
    instead = next((found.instead for found in missing if found.instead), None)
    return at(
        claim.page,
        claim.start,
        f'{message}: the quote has "{instead.text}"' if instead else message,
        "bring the claim into line with its quote, or add a quote that says so",
        " ".join(sorted({found.fact.value for found in missing})),
        former_subject=_former_subject(claim, missing),
        case=_SWAPPED if instead else "",
        excerpts=(Excerpt("claim", claim.text), *(Excerpt("quote", quote.text) for quote in claim.quotes[:3])),
    )


@page_rule("claim-unsupported", ALWAYS_WARNING, cases={_SWAPPED: ERROR_IN_STRICT, _TURNED: ERROR_IN_STRICT})
def claim_unsupported(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The numbers, dates and code spans of a cited sentence are in its quotes, or near them in the source.

    A true quote can be attached to a sentence that says something else. Near means in the quote's paragraph, or in
    the headings above it. A comparison such as "more than 90" is not looked for. A sentence that repeats its quote
    may not add or drop a negation.

    If you turn on the optional judge, a model that reads for meaning, its doubts about whether a quote supports its
    sentence are reported under this rule too.

    Fails:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key may send 900 requests per minute.[^1]

    Passes:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + The limit is one hundred requests a minute.[^1]
    """
    for claim in claims(wiki, page):
        for clause in claim.clauses:
            if missing := [found for found in unquoted_facts(wiki, claim, clause) if not found.is_in_paragraph]:
                yield _unsupported(claim, missing)
        if quote := opposite_quote(wiki, claim):
            yield _turned(claim, quote)
