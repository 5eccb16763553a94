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
    """The numbers, dates and code spans of an anchored claim are in its quotes, or near them in the source.

    Near means in a quote's paragraph, or in the headings above it. A comparison such as "more than 90" is not looked
    for. A claim that has the words of its quote also has the quote's negation, and no other.

        quote   "The limit is 1,000 requests for three days."
        passes  The limit is 1000 requests for 3 days.[^1]
        fails   The limit is 500 requests.[^1]
    """
    for claim in claims(wiki, page):
        for clause in claim.clauses:
            if missing := [found for found in unquoted_facts(wiki, claim, clause) if not found.is_in_paragraph]:
                yield _unsupported(claim, missing)
        if quote := opposite_quote(wiki, claim):
            yield _turned(claim, quote)
