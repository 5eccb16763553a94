"""Open a dispute around a claim, or add an update to the one that it is in."""

import re

from verifier.claims import overview
from verifier.claims.disputes import disputes
from verifier.edits.citing import define_footnote, label_for
from verifier.edits.draft import Draft
from verifier.edits.locating import find_claims
from verifier.edits.sync import listings
from verifier.edits.sync.beliefs import record_beliefs
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.writing import indented, insert_block, margin_at, one_line, remove_lines
from verifier.errors import Refused
from verifier.pages.blocks import Block
from verifier.pages.disputes import DisputeBlock
from verifier.pages.page import Page, stem
from verifier.text.escaping import literal

_ENDS_A_NAME = re.compile(r"[:：*\[\]]+")
_STARTS_A_BLOCK = re.compile(r"(\d{1,9})([.)] )|([-+*>#|:]|\[\^[^\]]*\]:)(?=[\s:#]|$)")


def _fenced(claim: str, marker: str) -> str:
    return f"::: disputed\n\n{claim}\n\n{marker}\n\n:::"


def _add_update(draft: Draft, page: Page, dispute: DisputeBlock, marker: str) -> None:
    last = max((b for b in page.blocks if dispute.holds(b.start) and b.kind != "fence"), key=lambda block: block.end)
    insert_block(draft, page.path, last.end, marker, margin_at(page, dispute.start))


def _around_row(draft: Draft, page: Page, row: Block, marker: str) -> None:
    """A table cannot hold a block, so the row moves below it, under a copy of its header."""
    at = page.blocks.index(row)
    first = next(index for index in range(at, -1, -1) if page.blocks[index].kind == "header")
    rows = [row]
    for block in page.blocks[at + 1 :]:
        if block.kind != "row":
            break
        rows.append(block)
    header = page.text[page.blocks[first].start : page.blocks[first + 1].start].rstrip(" >\n")
    table = "\n".join(line.lstrip(" >") for line in [*header.split("\n"), row.text])
    insert_block(draft, page.path, rows[-1].end, _fenced(table, marker), margin_at(page, row.start))
    is_only_row = len(rows) == 1 and at == first + 1
    remove_lines(draft, page, (page.blocks[first].start if is_only_row else row.start, row.end))


def _around_sentences(draft: Draft, page: Page, block: Block, start: int, end: int, marker: str) -> None:
    """The paragraph is split, so that only the claim is in the dispute."""
    margin = margin_at(page, block.start)
    gap = indented("\n\n.", margin)[:-1]
    before, after = block.text[: start - block.start].rstrip(), block.text[end - block.start :].lstrip()
    opening, closing = indented(_fenced("\0", marker), margin).split("\0")
    if after and (found := _STARTS_A_BLOCK.match(after)):
        at = block.end - len(after) + len(found[1] or "")
        draft.splice(page.path, (at, at, "\\"))
    is_tight = not after and page.text[block.end + 1 :].partition("\n")[0].strip(" >")
    follows = gap if after else f"\n{margin.rstrip()}" if is_tight else ""
    line_before = page.text[: max(0, page.line_start(block.start) - 1)].rpartition("\n")[2]
    precedes = gap if before else "\n" if line_before.strip() and not margin else ""
    draft.splice(
        page.path,
        (block.start + len(before), start, precedes + opening),
        (end, block.end - len(after), closing + follows),
    )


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
) -> None:
    draft, page = upkeep.draft, upkeep.draft.page(path)
    found = find_claims(draft.wiki, page, existing_claim)
    name = literal(_ENDS_A_NAME.sub(" ", label or stem(source)), 80)
    marker = f"**Updated {date or draft.today} per {name} [^{label_for(source, quote)}]:** {one_line(claim)}"
    block = found[0].block
    if dispute := page.dispute_at(found[0].start):
        settled = listings.dispute_entries(draft.wiki, overview.SETTLED, path, [dispute])
        _add_update(draft, page, dispute, marker)
        listings.move_entries(draft, settled, overview.CONTESTED, f"Reopened {date or draft.today}.")
    elif block.kind == "row":
        _around_row(draft, page, block, marker)
    elif block.kind == "paragraph" and found[-1].end <= block.end:
        _around_sentences(draft, page, block, found[0].start, found[-1].end, marker)
    else:
        place = f"{path}:{page.position(found[0].start)[0]}"
        raise Refused("unsupported_claim", f"the text at {place} is not within one paragraph, list item or table row")
    define_footnote(draft, path, source, quote)
    record_beliefs(draft, path, upkeep.asserted_at, upkeep.run, kind)
    page = draft.page(path)
    opened = next((other for other in disputes(draft.wiki, page) if other.start >= found[0].start), None)
    if not dispute and opened and opened.can_be_linked:
        listings.list_dispute(draft, opened)
