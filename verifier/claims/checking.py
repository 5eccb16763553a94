"""How much of what a wiki says could be checked."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from verifier.claims.assertions import assertions
from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import Quote, cited
from verifier.claims.contradiction import has_unsupported_facts, is_contradicted
from verifier.claims.evidence import evidence_for, evidence_of, is_quotation, possible_quotes
from verifier.claims.placing import is_traced
from verifier.claims.relevance import has_unrelated_quotes
from verifier.claims.statements import Statement
from verifier.pages.page import Page
from verifier.text.phrasing import counted
from verifier.text.spans import starting_in
from verifier.wiki.wiki import Wiki

QUOTED, TRACED, INFERRED, UNCHECKED = "quoted", "traced", "inferred", "unchecked"


class Counts(NamedTuple):
    """What is counted on each page, and summed over any set of pages."""

    quotes_verified: int = 0
    quotes_failed: int = 0
    quotes_unchecked: int = 0
    footnotes: int = 0  # that cite a source
    footnotes_believed: int = 0
    statements: int = 0
    statements_quoted: int = 0
    statements_traced: int = 0
    statements_inferred: int = 0
    unchecked_facts: int = 0  # in the other statements

    @property
    def quotes(self) -> tuple[int, int, int]:
        return self.quotes_verified, self.quotes_failed, self.quotes_unchecked


def summed(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(*counts, strict=True)))


def phrases_in(wiki: Wiki, statement: Statement) -> list[Quote]:
    """What may be a quote among its words. A blockquote is one quote, and may be several statements."""
    start = min(statement.block.start, statement.start)
    in_block = starting_in(possible_quotes(wiki, statement.page), start, statement.end)
    return [quote for quote in in_block if quote.is_in_statement and quote.end > statement.start]


def quotes_in(wiki: Wiki, statement: Statement) -> list[Quote]:
    """Those of its citations, and those among its words."""
    among_words = (quote for quote in phrases_in(wiki, statement) if is_quotation(wiki, statement.page, quote))
    return [*statement.quotes, *among_words]


def extent_of(wiki: Wiki, statement: Statement) -> str:
    """Quoted, if its quotes are verified, are about it and have its facts. Traced, if it has none but its sources give its facts."""
    if statement.is_inferred:
        return INFERRED
    if quotes := quotes_in(wiki, statement):
        is_verified = all(evidence.status == "verified" for evidence in evidence_for(wiki, statement, quotes))
        faults = has_unrelated_quotes, is_contradicted, has_unsupported_facts
        return QUOTED if is_verified and not any(fault(wiki, statement) for fault in faults) else UNCHECKED
    return TRACED if is_traced(wiki, statement) else UNCHECKED


def count_statements(wiki: Wiki, found: Iterable[Statement]) -> Counts:
    extents, unchecked_facts = Counter[str](), 0
    for statement in found:
        extent = extent_of(wiki, statement)
        extents[extent] += 1
        if extent == UNCHECKED:
            unchecked_facts += len(statement.facts.stated)
    return Counts(
        statements=extents.total(),
        statements_quoted=extents[QUOTED],
        statements_traced=extents[TRACED],
        statements_inferred=extents[INFERRED],
        unchecked_facts=unchecked_facts,
    )


def count_quotes(wiki: Wiki, page: Page) -> Counts:
    statuses = Counter(check.status for check in evidence_of(wiki, page).values())
    return Counts(statuses["verified"], statuses["failed"], statuses["unchecked"])


def count_page(wiki: Wiki, page: Page) -> Counts:
    labels = {c.label for c in cited(wiki, page).citations if c.label and c.names_a_source and page.is_content}
    believed = labels.intersection(label for belief in beliefs_of(wiki, page) for label in belief.footnotes)
    of_footnotes = Counts(footnotes=len(labels), footnotes_believed=len(believed))
    return summed([count_quotes(wiki, page), of_footnotes, count_statements(wiki, assertions(wiki, page))])


class _Counted(Protocol):
    @property
    def statements(self) -> int: ...
    @property
    def statements_quoted(self) -> int: ...
    @property
    def statements_traced(self) -> int: ...
    @property
    def statements_inferred(self) -> int: ...


def how_checked(counts: _Counted, noun: str = "statement") -> str:
    quoted, traced, inferred = counts.statements_quoted, counts.statements_traced, counts.statements_inferred
    said = f"{counted(counts.statements, noun)}: {quoted:,} quoted, {traced:,} with facts traced to a source"
    said += f", {counts.statements - quoted - traced:,} not checked"
    return f"{said} ({inferred:,} marked as inferred)" if inferred else said
