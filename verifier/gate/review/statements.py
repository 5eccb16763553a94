"""A page's claims as a reader meets them: one for each cited sentence, however many citations it has."""

from dataclasses import dataclass
from functools import cached_property

from verifier.claims.citations import Citation, Quote
from verifier.claims.evidence import checks
from verifier.claims.statements import Claim, Sentence, claims
from verifier.pages.page import Page
from verifier.text.verbatim import quote_key
from verifier.wiki.wiki import Wiki, remembered


@dataclass(frozen=True, eq=False)
class Statement:
    page: Page
    sentence: Sentence
    text: str
    citations: tuple[Citation, ...]
    quotes: tuple[Quote, ...]

    @property
    def line(self) -> int:
        return self.page.position(self.sentence.start)[0]

    @property
    def in_dispute(self) -> bool:
        return self.page.dispute_at(self.sentence.start) is not None

    @cached_property
    def key(self) -> tuple[tuple[str, ...], frozenset[str]]:
        """Equal for two statements with the same words and the same quotes."""
        return self.sentence.words, frozenset(quote_key(quote.text) for quote in self.quotes)

    def holds(self, offset: int) -> bool:
        """Whether the offset is in its sentence, in one of its quotes, or on a name that it cites."""
        return (
            self.sentence.start <= offset < self.sentence.end
            or any(quote.start <= offset < quote.end for quote in self.quotes)
            or any(reference.offset == offset for citation in self.citations for reference in citation.references)
        )


def _of_claims(found: list[Claim]) -> Statement:
    citations = tuple(citation for claim in found for citation in claim.citations)
    quotes = tuple(dict.fromkeys(quote for claim in found for quote in claim.quotes))
    return Statement(
        found[0].page, found[0].sentence, found[0].text if found[0].sentence.words else "", citations, quotes
    )


@remembered
def statements(wiki: Wiki, page: Page) -> dict[Sentence, Statement]:
    """A quote that no claim rests on is a statement too, with an empty sentence."""
    by_sentence: dict[Sentence, list[Claim]] = {}
    for claim in claims(wiki, page):
        if claim.sentence.words or claim.quotes:
            by_sentence.setdefault(claim.sentence, []).append(claim)
    found = [_of_claims(group) for group in by_sentence.values()]
    alone = (quote for quote, check in checks(wiki, page).items() if not check.claims)
    found += [Statement(page, Sentence(quote.start, quote.end, ""), "", (), (quote,)) for quote in alone]
    return {statement.sentence: statement for statement in found}


def offset_of(page: Page, line: int, column: int) -> int:
    return page.offset_of_line(line) + column - 1
