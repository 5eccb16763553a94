"""Statements: what a page says, one sentence, list item or table row at a time. A claim is a cited statement."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import Citation, Quote, cited, quotes_of, references_of
from verifier.claims.names import Reference
from verifier.claims.sentences import Sentence, cut_into_sentences
from verifier.classes import cached_property, identity_class
from verifier.pages.blocks import Block
from verifier.pages.dispute_blocks import Marker
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.pages.sidecar import Belief
from verifier.pages.wording import Wording, Words, as_code
from verifier.text.comparison import label_at
from verifier.text.facts import Fact, Facts, with_unit
from verifier.text.grouping import grouped
from verifier.text.likeness import Terms, terms_in
from verifier.text.patterns import regex
from verifier.text.reversal import END_OF_CLAUSE
from verifier.text.spans import last_from, starting_in
from verifier.text.words import count_words, differing_part, substance
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki, remembered

_DIGITS = regex(r"\d+")
_END_OF_PART = regex(rf"{END_OF_CLAUSE.pattern}|\band\b(?! [$€£¥]?\d)", re.IGNORECASE)


def fills_its_cell(fact: Fact, row: str) -> bool:
    cell = row[: fact.start].rpartition("|")[2] + row[fact.start :].partition("|")[0]
    return cell.strip() == fact.text


def _in_its_column(fact: Fact, row: str, labels: list[str]) -> Fact:
    return with_unit(fact, label_at(labels, row, fact.start)) if fills_its_cell(fact, row) else fact


@identity_class
class Clause:
    """Citations that stand together, and the words of their statement that they answer for."""

    citations: tuple[Citation, ...]
    wording: Wording  # without quotes, and without what the citations' own brackets say

    @property
    def quotes(self) -> list[Quote]:
        return quotes_of(self.citations)


@identity_class
class Statement:
    page: Page
    block: Block
    start: int
    end: int  # past its full stop and its citations
    whole: Wording  # without the names that it cites
    wording: Wording  # and without its marker
    clauses: tuple[Clause, ...] = ()
    lead: tuple["Statement", ...] = ()  # of a claim: the uncited statements of its block since the last claim
    beliefs: tuple[Belief, ...] = ()  # that name one of its footnotes
    is_inferred: bool = False  # marked as the writer's own

    @property
    def text(self) -> str:
        return self.wording.text

    @property
    def words(self) -> Words:
        return self.wording.words

    def has_words_of(self, other: "Statement") -> bool:
        """Whatever pages their links name."""
        return self.words == other.words or self.wording.around_links.words == other.wording.around_links.words

    @property
    def line(self) -> int:
        return self.page.position(self.start)[0]

    @property
    def place(self) -> str:
        return f"{self.page.path}:{self.line}"

    @property
    def address(self) -> tuple[str, int]:
        return self.page.path, self.start

    @cached_property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(citation for clause in self.clauses for citation in clause.citations)

    @property
    def references(self) -> list[Reference]:
        return references_of(self.citations)

    @cached_property
    def quotes(self) -> list[Quote]:
        return quotes_of(self.citations) if self.clauses else []

    @property
    def is_claim(self) -> bool:
        """It is cited, and says or quotes something."""
        return bool(self.clauses and (self.words or self.quotes))

    @property
    def labels(self) -> list[str]:
        """Of its footnotes."""
        return list(dict.fromkeys(citation.label for citation in self.citations if citation.label))

    @cached_property
    def unquoted(self) -> Wording:
        """The writer's own words: those around its attributed quotes."""
        if not self.clauses:
            return self.wording
        return self.wording.without(quote.span for quote in self.quotes if quote.is_in_statement)

    @property
    def is_an_attribution(self) -> bool:
        """Whether its own words are a dash and what follows it, after a quote."""
        return self.unquoted.text.startswith(("—", "–", "―", "-"))

    @cached_property
    def facts(self) -> Facts:
        """Of the writer's own words. The name of a linked page states nothing."""
        facts = self.unquoted.around_links.facts
        if self.block.kind != "row" or not facts.stated or set(self.header).isdisjoint("($€£¥"):
            return facts
        if "\\|" in self.block.text:  # its bars no longer tell its columns
            return facts
        labels = self.column_labels
        return replace(facts, stated=tuple(_in_its_column(fact, facts.text, labels) for fact in facts.stated))

    @cached_property
    def terms(self) -> Terms:
        """Of all its words, for telling how alike two statements are."""
        return terms_in(self.wording.facts)

    @property
    def header(self) -> str:
        """Of its table, if it is a row."""
        header = last_from(self.page.table_headers, self.start) if self.block.kind == "row" else None
        return header.text if header else ""

    @property
    def column_labels(self) -> list[str]:
        """From that of the cell in which it starts. A row of several sentences is several statements."""
        if not self.header:
            return []
        inline = self.wording.inline
        bars = inline.cut(inline.masked, inline.start, self.start + 1).count("|")
        return self.header.removeprefix("|").split("|")[max(bars - 1, 0) :]

    @cached_property
    def terms_in_context(self) -> Terms:
        """With the words that it need not repeat: those of the headings above it, and of its table's header."""
        above = [self.header, *(heading.text for heading in self.page.headings_around(self.start))]
        return Terms(self.terms.words.union(*map(substance, above)), self.terms.facts)

    @property
    def heading(self) -> str:
        """The nearest one above it."""
        heading = self.page.heading_at(self.start)
        return heading.text if heading else ""

    @property
    def outer_item(self) -> str:
        """The first text of the outermost list item that it is nested in, if any."""
        item = self.block.item
        above = self.page.prose_between(item, self.block.start) if item is not None else ()
        return above[0].wording.text if above else ""

    @cached_property
    def _without_digits(self) -> str | None:
        """The rest of its text, if it is an uncited and undisputed sentence that has digits."""
        if self.clauses or self.in_dispute or self.block.kind != "paragraph":
            return None
        rest, count = _DIGITS.subn("", self.text)
        return rest if count and count_words(rest) else None

    def digitless_in_section(self) -> tuple[str, ...] | None:
        """Equal for two such sentences under one heading that differ only in their digits."""
        return (self.heading, self._without_digits) if self._without_digits else None

    def digitless_in_item(self) -> tuple[str, ...] | None:
        """The same, under one outer item too."""
        return (self.heading, self.outer_item, self._without_digits) if self._without_digits else None

    def offset_of(self, fact: Fact) -> int:
        return self.unquoted.around_links.offset_of(fact)

    @cached_property
    def key(self) -> tuple[Words, frozenset[str]]:
        """Equal for two statements with the same words and the same quotes."""
        return self.words, frozenset(quote.key for quote in self.quotes)

    @property
    def is_hidden(self) -> bool:
        """For a claim: whether some readers see none of its citations."""
        return bool(self.words and self.citations) and all(citation.is_doubtful for citation in self.citations)

    @property
    def in_dispute(self) -> bool:
        return self.page.dispute_at(self.start) is not None

    @property
    def marker(self) -> Marker | None:
        """The marker of its side of a dispute. The old claim has none."""
        dispute = self.page.dispute_at(self.start)
        return last_from(dispute.markers, self.start) if dispute else None

    def narrowed(self, other: "Statement") -> "Statement | None":
        """Without the clauses at its start and its end that another has too. None if that leaves all, or nothing."""
        ours, theirs = (one.wording.split(_END_OF_PART) for one in (self, other))
        own, others = [clause.words for clause in ours], [clause.words for clause in theirs]
        differing = ours[differing_part(own, others)]
        if not 0 < len(differing) < len(ours):
            return None
        part = self.wording.between(differing[0].start, differing[-1].end)
        return replace(self, start=part.start, end=part.end, whole=part, wording=part)

    def holds(self, offset: int) -> bool:
        """Whether the offset is in the statement, in one of its quotes, or on a name that it cites."""
        if self.start <= offset < self.end:
            return True
        in_quote = any(quote.start <= offset < quote.end for quote in self.quotes)
        return in_quote or any(reference.offset == offset for reference in self.references)


class _Maker:
    """The statements of one page."""

    def __init__(self, wiki: Wiki, page: Page) -> None:
        self.page, self.citations = page, cited(wiki, page).citations
        self.beliefs: dict[str, list[Belief]] = {}
        for belief in beliefs_of(wiki, page):
            for label in belief.footnotes:
                self.beliefs.setdefault(label, []).append(belief)

    def _beliefs(self, sentence: Sentence) -> tuple[Belief, ...]:
        named = {belief for citation in sentence.citations for belief in self.beliefs.get(citation.label, ())}
        return tuple(sorted(named, key=lambda belief: belief.index))

    def _claim(self, block: Block, sentence: Sentence, lead: list[Statement]) -> Statement:
        own = sentence.wording.without(
            [
                *((citation.start, citation.end) for citation in sentence.citations),
                *(quote.span for quote in quotes_of(sentence.citations) if quote.is_in_statement),
            ]
        )
        edges = [own.start, *(group[-1].end for group in sentence.groups[:-1]), own.end]
        clauses = (
            Clause(group, own.between(*span)) for group, span in zip(sentence.groups, pairwise(edges), strict=True)
        )
        is_update = sentence.wording is not sentence.whole
        return Statement(
            self.page,
            block,
            sentence.start,
            sentence.end,
            sentence.whole,
            sentence.wording,
            tuple(clauses),
            () if is_update else tuple(lead),
            self._beliefs(sentence),
            sentence.is_inferred,
        )

    def of_prose(self, prose: Prose) -> Iterator[Statement]:
        block, lead = prose.block, list[Statement]()
        citations = starting_in(self.citations, block.start, block.end + 1)
        for sentence in cut_into_sentences(self.page, prose, citations):
            if sentence.groups:
                yield self._claim(block, sentence, lead)
                lead = []
            elif sentence.whole.has_words:
                statement = Statement(
                    self.page,
                    block,
                    sentence.start,
                    sentence.end,
                    sentence.whole,
                    sentence.wording,
                    is_inferred=sentence.is_inferred,
                )
                if sentence.end > (prose.inline.title_end or 0):  # a callout's title leads up to nothing
                    lead.append(statement)
                yield statement

    def of_code(self, block: Block) -> Statement:
        wording = as_code(block.start, block.text)
        return Statement(self.page, block, block.start, block.end, wording, wording)


@remembered
def _maker(wiki: Wiki, page: Page) -> _Maker:
    return _Maker(wiki, page)


@remembered
def _in_cited_blocks(wiki: Wiki, page: Page) -> dict[int, list[Statement]]:
    """By the start of their block. Most rules need no others."""
    maker = _maker(wiki, page)
    blocks = (p for p in page.prose if starting_in(maker.citations, p.block.start, p.block.end + 1))
    return {prose.block.start: list(maker.of_prose(prose)) for prose in blocks}


@remembered
def statements(wiki: Wiki, page: Page) -> tuple[Statement, ...]:
    """All that a page says, cited or not, in order. A heading is one too, and so is a block of code."""
    maker, known = _maker(wiki, page), _in_cited_blocks(wiki, page)
    found = [maker.of_code(block) for block in page.blocks if block.kind == "code"]
    for prose in page.prose:
        found += known.get(prose.block.start) or maker.of_prose(prose)
    return tuple(sorted(found, key=lambda statement: statement.start))


@remembered
def claims(wiki: Wiki, page: Page) -> tuple[Statement, ...]:
    blocks = _in_cited_blocks(wiki, page).values()
    return tuple(statement for block in blocks for statement in block if statement.clauses)


def claims_behind(wiki: Wiki, page: Page, belief: Belief) -> list[Statement]:
    """The page's claims that rest on one of the belief's footnotes."""
    return _by_belief(wiki, page).get(belief, [])


@remembered
def _by_belief(wiki: Wiki, page: Page) -> dict[Belief, list[Statement]]:
    return grouped((belief, claim) for claim in claims(wiki, page) for belief in claim.beliefs)


@remembered
def claims_by_words(wiki: Wiki, page: Page) -> dict[Words, list[Statement]]:
    return grouped((claim.words, claim) for claim in claims(wiki, page))


@remembered
def statements_by_words(wiki: Wiki, page: Page) -> dict[Words, list[Statement]]:
    return grouped((statement.words, statement) for statement in statements(wiki, page))


def beliefs_behind(found: Iterable[Statement]) -> list[Belief]:
    """The beliefs of some statements of one page, in the sidecar's order."""
    return sorted({belief for statement in found for belief in statement.beliefs}, key=lambda belief: belief.index)


def topic_of(claim: Statement) -> str:
    """What a claim says once its facts are taken out."""
    return " ".join(claim.facts.topic)


@remembered
def lone_quotes(wiki: Wiki, page: Page) -> tuple[Statement, ...]:
    """Each quote that no claim rests on, as a statement with no words."""
    resting = {quote for claim in claims(wiki, page) for quote in claim.quotes}
    found = []
    for quote in (quote for quote in cited(wiki, page).quotes if quote not in resting):
        nothing = as_code(quote.start, "")
        clause = Clause((Citation(quote.start, quote.end, "", quote.references, (quote,)),), nothing)
        block = Block("note", quote.start, quote.written)
        found.append(Statement(page, block, quote.start, quote.end, nothing, nothing, (clause,)))
    return tuple(found)


def with_evidence(wiki: Wiki, page: Page) -> list[Statement]:
    """The claims that say or quote something, and the quotes that stand alone."""
    return [*(claim for claim in claims(wiki, page) if claim.is_claim), *lone_quotes(wiki, page)]


def pages_shown(wiki: Wiki, statement: Statement) -> list[str]:
    """Where the links lead whose names are among its words. One that leads nowhere stands for itself."""
    links = statement.wording.bare_links
    return [path for link in links for path in follow(wiki, statement.page, link).paths or [link.target]]
