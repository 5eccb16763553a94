"""Fold a settled dispute: its standing side becomes plain prose, and the block moves under History. And back."""

import re
from collections.abc import Callable, Iterable

from verifier.claims.disputes import HISTORY, Dispute, Side, copies_of, disputes, is_history, standing_side
from verifier.claims.sentences import TASK_BOX
from verifier.claims.statements import Statement, claims, statements, statements_by_words
from verifier.claims.versions import is_withdrawal
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.edits.draft import Draft
from verifier.edits.lines import is_blank, line_above, line_below
from verifier.edits.markup import without_marker
from verifier.edits.sync import listings
from verifier.edits.tables import rejoin_table
from verifier.edits.tokens import tokens_of
from verifier.edits.undisputed import refuse_if_partly_disputed
from verifier.edits.writing import as_paragraph, indented, insert_block, margin_at
from verifier.errors import CannotCheck
from verifier.pages.blocks import Block
from verifier.pages.page import Heading, Page
from verifier.text.spans import starting_in
from verifier.wiki.wiki import Wiki

_BLANK_LINES = re.compile(r"\n(?:[ \t]*\n)+")
_EMPTY_TASK = re.compile(r"(?:[-*+]|\d[.)]) \[[ xX]\](?P<gap>\n[ \t>]*\n[ \t>]+)\Z")  # its sentence went into the block
_NEAR = 100  # characters


def _unindented(text: str, margin: str) -> str:
    """Each line but the first, without the prefix of the list or blockquote that it stands in."""
    return re.sub(rf"\n[ \t>]{{0,{len(margin)}}}", "\n", text)


def _block_text(dispute: Dispute) -> str:
    page = dispute.page
    return _unindented(page.text[dispute.start : dispute.block.end], margin_at(page, dispute.start))


def _as_prose(dispute: Dispute, side: Side) -> str:
    """A side without its marker. The footnotes that are defined in it stay in the block."""
    page = dispute.page
    fences = [block for block in page.blocks if block.kind == "fence" and dispute.block.holds(block.start)]
    start = side.marker.start if side.marker else fences[0].end
    end = min(side.end, fences[-1].start)
    notes = [(note.start, note.end, "") for note in page.notes if start <= note.start < end]
    text = page.text[start:end]
    for first, last, new in sorted([*notes, *without_marker(page, side)], reverse=True):
        text = text[: first - start] + new + text[last - start :]
    text = _BLANK_LINES.sub("\n\n", _unindented(text, margin_at(page, dispute.start))).strip()
    return as_paragraph(text) if side.marker else text


def _replace_block(draft: Draft, page: Page, start: int, end: int, text: str) -> None:
    """A fence needs no blank line beside it, but a paragraph would run into its neighbours."""
    margin, line_start = margin_at(page, start), page.line_start(start)
    below = line_below(page.text, end)
    starts_an_item = bool(page.text[line_start:start].strip(" \t>"))
    if not (is_blank(line_above(page.text, start)) or starts_an_item):
        text = f"\n{text}"
    text = indented(text, margin)
    if not is_blank(below) and below.startswith(margin):
        text += f"\n{margin.rstrip()}"
    draft.splice(page.path, (start, end, text))


def _history(page: Page) -> Heading | None:
    """Of several, the one that holds disputes already."""
    named = [heading for heading in page.headings if is_history(heading) and heading.level > 1]
    holding = [heading for heading in named if any(page.heading_at(block.start) is heading for block in page.disputes)]
    return next(reversed(holding or named), None)


def _add_to_history(draft: Draft, path: str, block: str) -> Dispute:
    page = draft.page(path)
    heading = _history(page)
    later = [other.start for other in page.headings if heading and other.start > heading.start]
    limit = min(later, default=len(page.text))
    end = max(other.end for other in page.blocks if other.start < limit)
    insert_block(draft, path, end, block if heading else f"## {HISTORY}\n\n{block}")
    return next(dispute for dispute in disputes(draft.wiki, draft.page(path)) if dispute.start >= end)


def folded_prose(wiki: Wiki, dispute: Dispute) -> list[Statement]:
    """It may have been reworded or elaborated since, and is then known by its quotes."""
    if dispute.heading is None or dispute.heading is not _history(dispute.page):
        return []
    own = {quote for claim in dispute.claims for quote in claim.quotes}
    prose = (claim for claim in claims(wiki, dispute.page) if not claim.in_dispute)
    return copies_of(wiki, dispute) or [claim for claim in prose if own.intersection(claim.quotes)]


def is_folded(wiki: Wiki, dispute: Dispute) -> bool:
    return bool(folded_prose(wiki, dispute))


def section_of(wiki: Wiki, dispute: Dispute) -> Heading | None:
    """The section that a dispute is about: for a folded one, that of its prose."""
    prose = folded_prose(wiki, dispute)
    return (dispute.page.heading_at(prose[0].start) if prose else None) or dispute.heading


def _put_prose(draft: Draft, dispute: Dispute, prose: str) -> None:
    page = dispute.page
    _replace_block(draft, page, dispute.start, dispute.block.end, prose)
    if box := _EMPTY_TASK.search(page.text, max(0, dispute.start - _NEAR), dispute.start):
        draft.splice(page.path, (*box.span("gap"), " "))
    else:
        rejoin_table(draft, page.path, dispute.start + 1)  # past any blank line that it was given


def fold(draft: Draft, dispute: Dispute) -> None:
    page, wiki = dispute.page, draft.wiki
    if not dispute.block.is_closed:
        raise CannotCheck(f"the dispute at {page.path}:{dispute.line} is not closed: end it with a line `:::` first")
    entries, block = listings.own_entries(wiki, dispute), _block_text(dispute)
    stands = standing_side(wiki, dispute)
    refuse_if_partly_disputed(dispute, stands)
    if not any(map(is_withdrawal, stands.opening)):
        _put_prose(draft, dispute, _as_prose(dispute, stands))
    elif dispute.heading and dispute.heading is _history(page):
        return
    else:  # no claim stands, so the section keeps none
        draft.splice(page.path, (len(page.text[: page.line_start(dispute.start)].rstrip()), dispute.block.end, ""))
    listings.renew_entries(draft, entries, dispute, _add_to_history(draft, page.path, block))


def _box_of(paragraph: Block) -> str:
    """That of a task, if it is one."""
    found = re.match(TASK_BOX, paragraph.text)
    return found[0] if found else ""


def _copied_paragraph(wiki: Wiki, dispute: Dispute) -> Block | None:
    """The paragraph that folding wrote, if nobody has written in it since."""
    blocks = {claim.block for claim in copies_of(wiki, dispute)}
    if len(blocks) != 1 or (block := blocks.pop()).kind != "paragraph":
        return None
    said = {statement.words for statement in dispute.statements}
    inside = starting_in(statements(wiki, dispute.page), block.start, block.end)
    prose = block.text.removeprefix(_box_of(block))
    has_more = tokens_of(prose).keys() - tokens_of(_block_text(dispute)).keys()  # such as a link or a comment
    return block if not has_more and all(statement.words in said for statement in inside) else None


def _take_from_history(draft: Draft, dispute: Dispute) -> None:
    """The heading goes with its last block."""
    page, heading = dispute.page, dispute.heading
    assert heading
    others = [block for block in page.blocks if heading.holds(block.start) and not dispute.block.holds(block.start)]
    start = page.line_start(dispute.start)
    if len(others) == 1:
        start = heading.start
        draft.take_out(page.path, (start, page.line_start(dispute.start)))
    draft.splice(page.path, (len(page.text[:start].rstrip()), dispute.block.end, ""))


def unfold(draft: Draft, dispute: Dispute) -> Dispute | None:
    """Put a folded dispute back in the place of its prose. None where that prose has changed, and must stay."""
    paragraph = _copied_paragraph(draft.wiki, dispute)
    if paragraph is None or paragraph.start > dispute.start:
        return None
    entries, path = listings.own_entries(draft.wiki, dispute), dispute.page.path
    box, block = _box_of(paragraph), _block_text(dispute)
    draft.take_out(path, (paragraph.start + len(box), paragraph.end))
    _take_from_history(draft, dispute)
    _replace_block(draft, draft.page(path), paragraph.start, paragraph.end, f"{box}\n\n{block}".lstrip())
    back = next(other for other in disputes(draft.wiki, draft.page(path)) if other.start >= paragraph.start)
    listings.renew_entries(draft, entries, dispute, back)
    return listings.as_it_stands(draft, back)


def _taken_to(change: Change, copies: list[Statement]) -> Page | None:
    """The page to which all of some folded prose has moved."""
    said, own = {claim.words for claim in copies}, change.later(copies[0].page.path)
    if own is None or any(not other.in_dispute and other.words in said for other in statements(change.head, own)):
        return None
    others = (page for page in change.written if page is not own and page.is_content and page.is_current)
    return next((page for page in others if said <= statements_by_words(change.head, page).keys()), None)


def _left_behind(change: Change, old: Dispute) -> Dispute | None:
    new = diff_of(change).disputes[old].new
    stays = new and new.page is change.later(old.page.path) and is_history(new.heading) and new.block.is_closed
    return new if stays else None


def _folded_on(wiki: Wiki, pages: Iterable[Page]) -> list[Dispute]:
    return [dispute for page in pages for dispute in disputes(wiki, page) if is_folded(wiki, dispute)]


def follow_prose(draft: Draft, base: Wiki, is_covered: Callable[[str], bool]) -> None:
    """A folded dispute goes with its prose to another page, so that a later update still finds it."""
    edited = (old for old, new in Change(base, draft.wiki).edited if new and is_covered(new.path))
    for old in _folded_on(base, edited):
        change, copies = Change(base, draft.wiki), copies_of(base, old)
        home = _taken_to(change, copies) if copies else None
        if home and (left := _left_behind(change, old)):
            draft.move_out(left.page.path, (left.start, left.block.end))
            _take_from_history(draft, left)
            _add_to_history(draft, home.path, _block_text(left))
