"""Quotations that belong to no citation: phrases, blockquotes and labelled lines."""

from collections.abc import Iterator

from verifier.claims.checking import quotes_in
from verifier.claims.citations import Quote, cited
from verifier.claims.evidence import evidence_of, possible_quotes
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.pages.blocks import Block
from verifier.pages.page import Page
from verifier.pages.wording import as_code
from verifier.text.grouping import grouped
from verifier.text.spans import last_from
from verifier.wiki.wiki import Wiki, remembered


def _holder(wiki: Wiki, page: Page, quote: Quote) -> Statement:
    """The statement that it stands in. One that runs over several stands alone, as a statement with no words."""
    around = last_from(statements(wiki, page), quote.start)
    if around and quote.start < around.end and quote.end <= around.end:
        return around
    nothing = as_code(quote.start, "")
    return Statement(page, Block("note", quote.start, quote.written), quote.start, quote.end, nothing, nothing)


@remembered
def quotations(wiki: Wiki, page: Page) -> dict[Statement, list[Quote]]:
    with_citation = set(cited(wiki, page).quotes)
    found = (quote for quote in evidence_of(wiki, page) if quote not in with_citation)
    return grouped((_holder(wiki, page, quote), quote) for quote in found)


def all_quotes(wiki: Wiki, statement: Statement) -> list[Quote]:
    """Each quote of a page is among those of a claim, of a lone quote, or of a key of `quotations`."""
    return list(dict.fromkeys([*quotes_in(wiki, statement), *quotations(wiki, statement.page).get(statement, ())]))


def new_quotations(change: Change) -> Iterator[Statement]:
    """Those outside claims. One that only moved is not new."""
    stood = {
        quote.key
        for old, _ in change.edited
        for quote in (*cited(change.base, old).quotes, *possible_quotes(change.base, old))
    }
    for page in (page for page in change.written if page.is_content):
        for statement, quotes in quotations(change.head, page).items():
            if not statement.clauses and any(quote.key not in stood for quote in quotes):
                yield statement
