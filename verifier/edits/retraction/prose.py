"""Take claims, citations and sides of disputes out of a page's text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from verifier.claims.citations import Citation, Quote, cited
from verifier.claims.disputes import Dispute, disputes
from verifier.claims.statements import Statement, claims, statements
from verifier.edits.draft import Splice
from verifier.edits.emphasis import emphases, mended, past_closers
from verifier.edits.extent import is_only_a_number, parts_of
from verifier.edits.lines import is_blank, whole_lines, without_double_gaps
from verifier.edits.markup import without_marker
from verifier.edits.retraction.losses import Losses
from verifier.edits.retraction.words import retracted_spans
from verifier.edits.tables import tables
from verifier.edits.tokens import tokens_of, without_margins
from verifier.pages.blocks import Block
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked
from verifier.wiki.wiki import Wiki

_BETWEEN_ANCHORS = regex(r"[\s;,]*(?:and\s+)?")
_BULLET = regex(r"(?m)^[ \t>]*+(?:[-*+]|\d{1,9}[.)]) ++")


class Removal(NamedTuple):
    named: list[Span]  # the text that is meant to go
    splices: list[Splice]  # which also tidy the space around it


def _with_space(block: Block, start: int, end: int) -> Span:
    """Text takes the space after it along, or at the end of its block or its line the space before it."""
    if block.kind == "row":
        first, last = next(part for part in block.parts if part[0] <= start < part[1])
    else:
        first, last = block.start, block.end
    before = block.text[first - block.start : start - block.start]
    after = block.text[end - block.start : last - block.start]
    ends_its_line = not after.partition("\n")[0].strip() and before.rpartition("\n")[2].strip()
    if after.strip() and not ends_its_line:
        return start, last - len(after.lstrip())
    return first + len(before.rstrip()), end


def _from_block(page: Page, block: Block, spans: list[Span]) -> list[Span]:
    """Its lines go if nothing else is on them."""
    start, end = whole_lines(page.text, block.start, block.end)
    left = without_margins(blanked(page.text[start:end], start, spans))
    if is_only_a_number(left) or not tokens_of(left.strip(" \n#=|-*_")).keys() - {"|"}:
        return [(start, end)]
    runs: list[Span] = []
    for first, last in sorted(spans):
        if runs and not block.text[runs[-1][1] - block.start : first - block.start].strip():
            first = runs.pop()[0]
        runs.append((first, last))
    return [_with_space(block, *run) for run in runs]


def _emptied_tables(page: Page, cuts: list[Span]) -> Iterator[Span]:
    for header, rows in tables(page):
        if all(whole_lines(page.text, row.start, row.end) in cuts for row in rows):
            yield page.line_start(header.start), page.line_start(rows[0].start)


def _past_remarks(statement: Statement, end: int) -> int:
    """A footnote right after a statement's full stop would otherwise open the next one."""
    for footnote in statement.wording.inline.footnotes:
        if footnote.start == end:
            end = footnote.end
    return end


def _statement_removal(
    page: Page, by_block: Iterable[tuple[Statement, list[Span]]]
) -> tuple[list[Span], list[Span], list[Splice]]:
    """What is named, what is cut, and the emphasis that is put back. A statement stands for its block."""
    named, cuts, marks = list[Span](), list[Span](), list[Splice]()
    for statement, spans in by_block:
        if not spans:
            continue
        block, found = statement.block, emphases(statement)
        spans = [(start, _past_remarks(statement, past_closers(found, end))) for start, end in spans]
        own = _from_block(page, block, spans)
        cuts += own
        if own == [whole_lines(page.text, block.start, block.end)]:
            named += own
        else:
            named += spans
            marks += mended(statement, own)
    headers = list(_emptied_tables(page, cuts))
    return [*named, *headers], [*cuts, *headers], marks


def _citation_cuts(wiki: Wiki, losses: Losses) -> Iterator[Span]:
    """From the claims that stay, on their other citations."""
    page = losses.page
    for claim in claims(wiki, page):
        if claim in losses.statements:
            continue
        for citation in losses.citations.intersection(claim.citations):
            yield len(page.text[: citation.start].rstrip(" ")), citation.end
        for quote in losses.quotes.intersection(claim.quotes):
            if quote.is_in_statement:
                yield len(page.text[: quote.span[0]].rstrip(" ")), quote.span[1]
    for note in page.notes:
        if note.key in losses.labels:
            yield whole_lines(page.text, note.start, note.end)


def _dispute_splices(dispute: Dispute, losses: Losses) -> Iterator[Splice]:
    page, block = dispute.page, dispute.block
    kept = [side for side in dispute.sides if not losses.has_side(side)]
    if len(kept) == len(dispute.sides):
        return
    if kept and kept[0].statements:  # which is now the dispute's first side
        yield from without_marker(page, kept[0])
    if len(kept) < 2:
        yield *whole_lines(page.text, block.start, block.start), ""
        if block.is_closed:
            yield *whole_lines(page.text, block.end, block.end), ""


def _with_emphasis(page: Page, quote: Quote) -> Span:
    start, end = quote.span
    while page.text[start - 1] in "*_" and page.text[start - 1] == page.text[end : end + 1]:
        start, end = start - 1, end + 1
    return start, end


def _from_footnote(losses: Losses, note: Note, citation: Citation) -> Iterator[Span]:
    """A footnote that quotes several sources loses each quote that goes, with the name that is written for it alone."""
    page, quotes = losses.page, citation.quotes
    kept = [quote for quote in quotes if quote not in losses.quotes]
    spans = [_with_emphasis(page, quote) for quote in quotes]
    names_follow = not note.head.strip("*_ \n")
    body = note.inline.end - len(page.text[note.inline.start : note.inline.end].lstrip())
    for index, quote in enumerate(quotes):
        if not kept or quote in kept:
            continue
        start, end = spans[index]
        shares_its_name = any(other.references == quote.references for other in kept)
        if names_follow and not shares_its_name:
            end = spans[index + 1][0] if index + 1 < len(spans) else note.end
        elif not shares_its_name:
            start = spans[index - 1][1] if index else body
        if quote.start > kept[0].start:
            start = len(page.text[:start].rstrip(" ;,\n"))
        elif separator := _BETWEEN_ANCHORS.match(page.text, end, note.end):
            end = separator.end()
        yield start, end


def _sparing_bullet(page: Page, start: int, end: int) -> list[Span]:
    """What is left of a list item keeps its bullet, or it would become part of the item above.

    The next item takes the number 1 over, since no other number starts a list right under a line of text.
    """
    following = next((block for block in page.blocks if block.start >= end), None)
    if following is None or following.item is None or page.line_start(start) != start:
        return [(start, end)]
    line = page.line_start(following.start)
    first, second = (_BULLET.match(page.text, at) for at in (start, line))
    if first and second and line == end and first[0].replace("1", "2") == second[0] != first[0]:
        return [(first.end(), second.end())]
    margin = len(page.text[line : following.start]) - len(page.text[line : following.start].lstrip(" \t>"))
    for bullet in reversed(list(_BULLET.finditer(page.text, start, end))):
        if len(bullet[0]) <= margin and line >= end:
            return [(start, bullet.start()), (bullet.end(), line + len(bullet[0]))]
    return [(start, end)]


def _tidied(page: Page, cuts: list[Span]) -> list[Span]:
    """All the blocks that go from the start of an item are one cut, so that its bullet passes to what stays."""
    runs: list[Span] = []
    for start, end in without_double_gaps(page.text, cuts):
        if runs and _BULLET.match(page.text, runs[-1][0]) and is_blank(page.text[runs[-1][1] : start]):
            start = runs.pop()[0]
        runs.append((start, end))
    return [part for run in runs for part in _sparing_bullet(page, *run)]


def removal_of(statement: Statement) -> Removal:
    """Where a row goes on after the statement, its cells stay, and so does its label."""
    page, block, spans = statement.page, statement.block, parts_of(statement)
    if block.kind == "row" and block.text[statement.end - block.start :].strip("| "):
        spans = spans[-1:]
    named, cuts, marks = _statement_removal(page, [(statement, spans)])
    return Removal(named, [*marks, *((start, end, "") for start, end in _tidied(page, cuts))])


def removal_for(losses: Losses) -> Removal:
    wiki, page = losses.wiki, losses.page
    edits = [splice for dispute in disputes(wiki, page) for splice in _dispute_splices(dispute, losses)]
    anchors = [*_citation_cuts(wiki, losses)]
    anchors += (cut for found in cited(wiki, page).definitions for cut in _from_footnote(losses, *found))
    said = grouped((statement.block, statement) for statement in statements(wiki, page))
    named, cuts, marks = _statement_removal(page, ((own[0], retracted_spans(losses, own)) for own in said.values()))
    cuts += [*anchors, *((start, end) for start, end, text in edits if not text and start < end)]
    cuts = _tidied(page, cuts)
    rewritten = [
        edit
        for edit in edits
        if edit[2] and not any(start <= edit[0] < end and edit[0] < edit[1] for start, end in cuts)
    ]
    named += [*anchors, *((start, end) for start, end, _ in edits)]
    return Removal(named, [*rewritten, *marks, *((start, end, "") for start, end in cuts)])
