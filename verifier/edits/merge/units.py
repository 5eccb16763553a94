"""A page cut into the units that a merge keeps, moves or changes whole. Joined again, they are its exact text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from verifier.claims.disputes import Dispute, disputes, is_history
from verifier.claims.statements import Statement, statements
from verifier.edits.folding import folded_prose
from verifier.pages.page import Page, usual_name
from verifier.text.patterns import regex
from verifier.text.spans import last_from
from verifier.wiki.wiki import Wiki

FRONTMATTER, HEADING, NOTE, DISPUTE, LINE = "frontmatter", "heading", "note", "dispute", "line"
TALLY = "tally"  # uncited prose in an index, where agents keep its date and its count of pages
_LINE = regex(r"(?m)^[ \t>]*+\S.*")
_NUMBER = regex(r"\A([ \t>]*+)\d{1,9}(?=[.)]\s)")
_QUOTE_MARK = regex("> ?")
_MARGIN = regex(r"(?P<indent>[ \t>]*+)(?P<bullet>(?:[-*+]|\d{1,9}[.)])\s)?")


@dataclass(frozen=True)
class Unit:
    """A statement with any dispute around it, a footnote's definition, the frontmatter, or some other line."""

    kind: str
    text: str = ""  # of a dispute: its old claim
    said: tuple[Statement, ...] = ()  # in that text, without the copy of a header that a disputed row has
    gap: str = ""  # the white space before it
    continues: bool = False  # the paragraph of the unit before it
    fences: tuple[str, str] = ("", "")
    updates: tuple[tuple[str, str], ...] = ()  # each with its date
    is_in_history: bool = False
    prose: tuple[Statement, ...] = ()  # that was folded from it
    stands_in: bool = False  # as prose for the dispute that a side folded, or as a dispute for its prose
    name: tuple[str, ...] = ()  # by which both sides mean the same one: a label, or a heading and those above it
    depth: int | None = None  # of one that starts a block's line. It belongs to the last unit that is less deep
    columns: tuple[str, ...] = ()  # of a table's header

    @property
    def is_item(self) -> bool:
        return bool(next(_MARGIN.finditer(self.whole))["bullet"])

    @property
    def is_row(self) -> bool:
        """In its table, or in a dispute below that."""
        return any(one.block.kind == "row" for one in self.said)

    def is_renumbered(self, old: "Unit") -> bool:
        """Whether it differs from an item of a numbered list only in its number."""
        return self.whole != old.whole and _NUMBER.sub(r"\1", self.whole) == _NUMBER.sub(r"\1", old.whole)

    @property
    def whole(self) -> str:
        return "".join([self.fences[0], self.text, *(text for _, text in self.updates), self.fences[1]])


def _end_before(page: Page, offset: int) -> int:
    """Of the last text before an offset. A blockquote's empty lines are no text."""
    while (start := page.line_start(offset)) and not page.text[start:offset].strip(" \t>"):
        offset = start - 1
    return start + len(page.text[start:offset].rstrip())


def _of_dispute(wiki: Wiki, dispute: Dispute, start: int, end: int) -> Unit:
    page, markers = dispute.page, dispute.block.markers
    first = _LINE.search(page.text, page.text.find("\n", dispute.start) + 1, end)
    if not (first and dispute.block.is_closed and dispute.sides[0].statements):
        return Unit(DISPUTE, page.text[start:end], tuple(dispute.statements))
    edges = [_end_before(page, at) for at in (*(marker.start for marker in markers), page.line_start(end))]
    updates = (page.text[left:right] for left, right in pairwise(edges))
    return Unit(
        DISPUTE,
        page.text[first.start() : edges[0]],
        tuple(one for one in dispute.sides[0].statements if one.block.kind != "header"),
        fences=(page.text[start : first.start()], page.text[edges[-1] : end]),
        updates=tuple(zip((marker.written_date for marker in markers), updates, strict=True)),
        prose=tuple(folded_prose(wiki, dispute)),
    )


def _of_statement(one: Statement) -> Unit:
    kind = "item" if one.block.item is not None else one.block.kind
    if kind == "paragraph" and usual_name(one.page.path) == "index" and not one.clauses:
        kind = TALLY
    above = one.page.headings_around(one.start) if kind == HEADING else ()
    below_title = [heading for heading in above if heading.level > 1]
    return Unit(kind, said=(one,), name=tuple(heading.text for heading in below_title or above))


def _is_entry(one: Statement) -> bool:
    """The entries of an index or an overview are known by their exact lines, and so never conflict."""
    return not (one.page.is_content or one.clauses) and (one.block.item is not None or one.block.kind == "row")


def _parts(wiki: Wiki, page: Page) -> Iterator[tuple[int, int, Unit | Dispute]]:
    if page.frontmatter.end:
        yield 0, len(page.text[: page.frontmatter.end].rstrip()), Unit(FRONTMATTER, name=(FRONTMATTER,))
    if page.path not in wiki.logs:
        yield from ((dispute.start, dispute.block.end, dispute) for dispute in disputes(wiki, page))
        yield from ((note.start, note.end, Unit(NOTE, name=(note.key,))) for note in page.notes)
        yield from ((one.start, one.end, _of_statement(one)) for one in statements(wiki, page) if not _is_entry(one))
    yield from ((line.end() - 1, line.end(), Unit(LINE)) for line in _LINE.finditer(page.text))


def _starts(wiki: Wiki, page: Page) -> Iterator[tuple[int, Unit | Dispute]]:
    """The first unit on a line takes its margin, and any other the markup that it starts with."""
    reached = 0
    for start, end, part in sorted(_parts(wiki, page), key=lambda found: found[0]):
        line = page.line_start(start)
        if line >= reached:
            yield line, part
        elif start > reached and not (isinstance(part, Unit) and part.kind == LINE):
            yield max(reached, page.text.rfind(" ", reached, start) + 1), part
        reached = max(reached, end)


def _placed(unit: Unit, page: Page, start: int) -> Unit:
    """An item is deeper than a paragraph with its indent, and the lines of a table deeper than its header."""
    if unit.continues or page.line_start(start) != start:
        return unit
    margin = next(_MARGIN.finditer(page.text, start))
    depth = 2 * len(_QUOTE_MARK.sub("", margin["indent"]).expandtabs(4)) + bool(margin["bullet"])
    block = last_from(page.blocks, margin.end())
    if block and block.kind == "header" and margin.end() < block.end:
        labels = (page.text[first:last].strip() for first, last in block.parts)
        return replace(unit, depth=depth, columns=tuple(filter(None, labels)))
    is_in_table = block is not None and (block.kind == "header" or (block.kind == "row" and margin.end() < block.end))
    return replace(unit, depth=depth + is_in_table)


def units_of(wiki: Wiki, page: Page) -> list[Unit]:
    found, units, reached = list(_starts(wiki, page)), list[Unit](), 0
    for (start, part), (limit, _) in pairwise([*found, (len(page.text), Unit(LINE))]):
        end = _end_before(page, limit)
        unit = (
            replace(part, text=page.text[start:end]) if isinstance(part, Unit) else _of_dispute(wiki, part, start, end)
        )
        continues = bool(units and units[-1].said and unit.said and units[-1].said[-1].block is unit.said[0].block)
        is_in_history = is_history(page.heading_at(start))
        unit = replace(unit, gap=page.text[reached:start], continues=continues, is_in_history=is_in_history)
        units.append(_placed(unit, page, start))
        reached = end
    return units
