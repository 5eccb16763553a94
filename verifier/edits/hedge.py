"""Open a dispute around a claim, or add an update to the one that it is in."""

import re

from verifier.claims.disputes import Dispute, dispute_of, disputes, folded_from
from verifier.claims.statements import Statement, beliefs_behind
from verifier.edits import folding
from verifier.edits.anchoring import cite_old_side
from verifier.edits.citing import define_footnote, label_for
from verifier.edits.draft import Draft
from verifier.edits.emphasis import across, emphases, past_closers
from verifier.edits.extent import is_only_a_number
from verifier.edits.lines import is_blank, line_above, line_below
from verifier.edits.locating import claims_at, find_said
from verifier.edits.settling import settle_one
from verifier.edits.sync import listings
from verifier.edits.sync.beliefs import record_beliefs, set_keys
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.tables import tables
from verifier.edits.writing import as_paragraph, indented, insert_block, margin_at, one_line, remove_blocks
from verifier.errors import CannotCheck, Refused
from verifier.pages.blocks import Block
from verifier.pages.dispute_blocks import DisputeBlock
from verifier.pages.page import Page, stem
from verifier.text.escaping import literal
from verifier.text.words import shorten

_ENDS_A_NAME = re.compile(r"[:：*\[\]]+")


def _fenced(claim: str, marker: str) -> str:
    return f"::: disputed\n\n{claim}\n\n{marker}\n\n:::"


def _add_update(draft: Draft, page: Page, dispute: DisputeBlock, marker: str) -> None:
    last = max((b for b in page.blocks if dispute.holds(b.start) and b.kind != "fence"), key=lambda block: block.end)
    insert_block(draft, page.path, last.end, marker, margin_at(page, dispute.start))


def _around_row(draft: Draft, page: Page, row: Block, marker: str) -> None:
    """A table cannot hold a block, so the row moves below it, under a copy of its header."""
    table = next(table for table in tables(page) if row in table.rows)
    header = page.text[table.header.start : table.rows[0].start].rstrip(" \t>\n")
    copy = "\n".join(line.lstrip(" \t>") for line in [*header.split("\n"), row.text])
    insert_block(draft, page.path, table.rows[-1].end, _fenced(copy, marker), margin_at(page, row.start))
    remove_blocks(draft, draft.page(page.path), table.span if table.rows == [row] else (row.start, row.end))


def _around_sentences(draft: Draft, found: list[Statement], marker: str) -> None:
    """The paragraph is split, so that only the claim is in the dispute."""
    page, block, marks = found[0].page, found[0].block, emphases(found[0])
    start, end = found[0].start, past_closers(marks, found[-1].end)
    if is_only_a_number(block.text[: start - block.start]):
        start = block.start
    margin = margin_at(page, block.start)
    blank_line = f"\n{margin.rstrip()}\n{margin}"
    before, after = block.text[: start - block.start].rstrip(), block.text[end - block.start :].lstrip()
    opening, closing = indented(_fenced("\0", marker), margin).split("\0")
    if before:
        opening = (blank_line + opening).join(across(marks, start))
    elif line_above(page.text, block.start).strip() and not margin:
        opening = f"\n{opening}"
    if after:
        closing = (closing + blank_line).join(across(marks, end))
    elif not is_blank(line_below(page.text, block.end)):
        closing += f"\n{margin.rstrip()}"
    rest = block.end - len(after)
    if after != as_paragraph(after):
        written = page.text[rest : block.end]
        draft.splice(page.path, (rest, block.end, as_paragraph(written)))
    draft.splice(page.path, (block.start + len(before), start, opening), (end, rest, closing))


def _dispute_from(draft: Draft, path: str, offset: int) -> Dispute | None:
    return next((dispute for dispute in disputes(draft.wiki, draft.page(path)) if dispute.start >= offset), None)


def _open(draft: Draft, found: list[Statement], marker: str) -> int:
    """Returns an offset from which the new dispute is the first."""
    first = found[0]
    page, block = first.page, first.block
    if block.kind == "row":
        _around_row(draft, page, block, marker)
        return max(other.start for other in page.blocks if other.kind == "header" and other.start < block.start)
    if block.kind != "paragraph" or found[-1].end > block.end:
        raise Refused(
            "unsupported_claim", f"the text at {first.place} is not within one paragraph, list item or table row"
        )
    _around_sentences(draft, found, marker)
    return block.start


def _standing_dispute(draft: Draft, claim: Statement) -> Dispute | None:
    """The dispute that an update of this claim joins. A folded one comes back, in the place of its prose."""
    dispute = dispute_of(draft.wiki, folded_from(draft.wiki, claim) or claim)
    if dispute and folding.is_folded(draft.wiki, dispute) and (back := folding.unfold(draft, dispute)):
        return back
    return dispute if claim.in_dispute else None


def _note_new_version(draft: Draft, dispute: Dispute) -> None:
    """An old claim with no footnote has no belief to say until when it was true. The update's says since when."""
    update = dispute.sides[-1]
    if not beliefs_behind(dispute.claims_before(update)):
        for belief in beliefs_behind(update.opening)[-1:]:
            set_keys(draft, belief, {"source_valid_from": update.date})


def _add_marker(draft: Draft, found: list[Statement], marker: str, day: str) -> int:
    """Put a marker after a claim. Returns an offset from which its dispute is the first."""
    dispute = _standing_dispute(draft, found[0])
    if dispute is None:
        return _open(draft, found, marker)
    listings.reopen(draft, dispute, day)
    _add_update(draft, dispute.page, dispute.block, marker)
    return dispute.start


def _list(draft: Draft, dispute: Dispute) -> None:
    if not dispute.can_be_linked:
        return
    if len(dispute.updates) == 1:
        listings.list_dispute(draft, dispute)
    else:
        listings.renew_entries(draft, listings.claim_entries(draft, dispute), dispute, dispute)


def hedge(
    upkeep: Upkeep,
    path: str,
    source: str,
    existing_claim: str,
    claim: str,
    quote: str,
    date: str = "",
    label: str = "",
    kind: str = "contradicted",
    settle: bool = False,
    fold: bool = False,
    reason: str = "",
    existing_source: str = "",
    existing_quote: str = "",
) -> None:
    settles = settle or fold
    if settles and kind != "superseded":
        raise CannotCheck(
            'only a `stage_hedge` of kind "superseded" settles at once: for a disagreement, use `stage_settle`'
        )
    draft, day = upkeep.draft, date or upkeep.draft.today
    name = _ENDS_A_NAME.sub(" ", label or stem(source))
    marker = f"**Updated {day} per {literal(name, 80)} [^{label_for(source, quote)}]:** {one_line(claim)}"
    start, end = find_said(draft.wiki, draft.page(path), existing_claim)
    cite_old_side(draft, path, existing_claim, source, existing_source, existing_quote)
    offset = _add_marker(draft, claims_at(draft.wiki, draft.page(path), start, end), marker, day)
    define_footnote(draft, path, source, quote)
    record_beliefs(draft, [path], upkeep.asserted_at, upkeep.run, kind)
    if (dispute := _dispute_from(draft, path, offset)) is None:
        return  # the gate says what is wrong with it
    if kind == "superseded":
        _note_new_version(draft, dispute)
    _list(draft, listings.as_it_stands(draft, dispute))
    if settles:
        why = reason or f"superseded by {shorten(name, 80)}"
        settle_one(draft, listings.as_it_stands(draft, dispute), why, None, fold, upkeep.run)
