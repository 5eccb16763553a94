"""Take claims, citations and sides of disputes out of a page's text."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile

from verifier.claims.citations import cited
from verifier.claims.disputes import Dispute, Side, disputes
from verifier.claims.evidence import evidence_of
from verifier.claims.statements import Statement, claims, statements
from verifier.edits.draft import Splice
from verifier.edits.retraction.losses import Losses
from verifier.pages.blocks import Block
from verifier.pages.page import Page
from verifier.text.grouping import grouped
from verifier.text.spans import Span
from verifier.wiki.wiki import Wiki


def _whole_lines(page: Page, start: int, end: int) -> Span:
    return page.line_start(start), page.text.find("\n", end) + 1 or len(page.text)


def _with_space(page: Page, block: Block, start: int, end: int) -> Span:
    """A sentence takes the space after it along, or at its block's end the space before it."""
    after = block.text[end - block.start :]
    if after.strip():
        return start, end + len(after) - len(after.lstrip())
    return block.start + len(block.text[: start - block.start].rstrip()), end


def _from_block(page: Page, block: Block, said: list[Statement], losses: Losses) -> Iterator[Span]:
    lost = [statement for statement in said if statement in losses.statements]
    kept = [statement for statement in said if statement not in losses.statements]
    if not lost:
        return
    if not kept or (block.kind == "row" and not any(statement.clauses for statement in kept)):
        yield _whole_lines(page, block.start, block.end)
        return
    for is_lost, group in groupby(said, losses.statements.__contains__):
        run = list(group)
        if is_lost:
            yield from _in_cells(page, block, _with_space(page, block, run[0].start, run[-1].end))


def _in_cells(page: Page, block: Block, span: Span) -> list[Span]:
    """A row keeps its bars."""
    if block.kind != "row":
        return [span]
    inside = ((max(start, span[0]), min(end, span[1])) for start, end in block.parts)
    return [(start, end) for start, end in inside if start < end]


def _emptied_tables(page: Page, cuts: list[Span]) -> Iterator[Span]:
    for index, header in enumerate(page.blocks):
        rows = (
            list(takewhile(lambda block: block.kind == "row", page.blocks[index + 1 :]))
            if header.kind == "header"
            else []
        )
        if rows and all(_whole_lines(page, row.start, row.end) in cuts for row in rows):
            yield page.line_start(header.start), page.line_start(rows[0].start)


def _statement_cuts(wiki: Wiki, losses: Losses) -> list[Span]:
    page = losses.page
    by_block = grouped((statement.block, statement) for statement in statements(wiki, page))
    cuts = [cut for block, said in by_block.items() for cut in _from_block(page, block, said, losses)]
    return [*cuts, *_emptied_tables(page, cuts)]


def _citation_cuts(wiki: Wiki, losses: Losses) -> Iterator[Span]:
    """From the claims that stay, on their other citations."""
    page = losses.page
    for claim in claims(wiki, page):
        for citation in losses.citations.intersection(claim.citations) if claim not in losses.statements else ():
            yield len(page.text[: citation.start].rstrip(" ")), citation.end
        for quote in losses.quotes.intersection(claim.quotes):
            if quote.is_in_statement and claim not in losses.statements:
                yield len(page.text[: quote.span[0]].rstrip(" ")), quote.span[1]
    for note in page.notes:
        if note.key in losses.labels:
            yield _whole_lines(page, note.start, note.end)


def _as_old_claim(page: Page, side: Side) -> Iterator[Splice]:
    """An update that is now its dispute's first side loses its marker, whose citations move to its sentence's end."""
    marker, opening = side.marker, side.statements[0]
    assert marker
    inside = [citation for citation in opening.citations if citation.start < marker.end]
    first = len(page.text) - len(page.text[marker.end :].lstrip())
    yield marker.start, first + 1, page.text[first].upper()
    yield opening.end, opening.end, "".join(page.text[citation.start : citation.end] for citation in inside)


def _dispute_splices(dispute: Dispute, losses: Losses) -> Iterator[Splice]:
    page, block = dispute.page, dispute.block
    kept = [side for side in dispute.sides if not losses.has_side(side)]
    if len(kept) == len(dispute.sides):
        return
    if kept and kept[0].marker and kept[0].statements:
        yield from _as_old_claim(page, kept[0])
    if len(kept) < 2:
        yield *_whole_lines(page, block.start, block.start), ""
        if block.is_closed:
            yield *_whole_lines(page, block.end, block.end), ""


def _is_blank(line: str) -> bool:
    return not line.strip(" \t>\n")


def _without_double_gaps(text: str, cuts: list[Span]) -> list[Span]:
    """A block that goes takes one of the blank lines around it along."""
    padded = []
    for start, end in cuts:
        is_lines = text[start - 1 : start] in ("", "\n") and text[end - 1] == "\n"
        previous = text[text.rfind("\n", 0, max(start - 1, 0)) + 1 : start]
        following = text[end : text.find("\n", end) + 1 or len(text)]
        has_gaps = is_lines and _is_blank(previous) and _is_blank(following)
        padded.append((start, end + len(following)) if has_gaps else (start, end))
    joined = _joined(padded)
    if joined and joined[-1][1] == len(text):
        joined[-1] = min(len(text[: joined[-1][0]].rstrip("\n")) + 1, joined[-1][0]), len(text)
    return joined


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Spans that overlap or touch become one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _shared_footnotes(wiki: Wiki, losses: Losses) -> Iterator[Splice]:
    """A footnote that quotes several sources is written again, with the quotes that stay."""
    page, evidence = losses.page, evidence_of(wiki, losses.page)
    for note, citation in cited(wiki, page).definitions:
        kept = [evidence[quote] for quote in citation.quotes if quote not in losses.quotes]
        if kept and len(kept) < len(citation.quotes):
            anchors = (f'{found.quote.references[0].name} — *"{found.quote.written}"*' for found in kept)
            yield note.start, note.end, f"[^{note.label}]: {'; '.join(anchors)}"


def splices_for(losses: Losses) -> list[Splice]:
    wiki, page = losses.wiki, losses.page
    edits = [splice for dispute in disputes(wiki, page) for splice in _dispute_splices(dispute, losses)]
    edits += _shared_footnotes(wiki, losses)
    cuts = [*_statement_cuts(wiki, losses), *_citation_cuts(wiki, losses)]
    cuts += [(start, end) for start, end, text in edits if not text and start < end]
    cuts = _without_double_gaps(page.text, _joined(cuts))
    rewritten = [
        edit
        for edit in edits
        if edit[2] and not any(start <= edit[0] < end and edit[0] < edit[1] for start, end in cuts)
    ]
    return [*rewritten, *((start, end, "") for start, end in cuts)]
