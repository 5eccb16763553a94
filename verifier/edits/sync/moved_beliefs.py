"""Beliefs follow their claims to other pages, sections and footnote labels, and keep their ids."""

from collections.abc import Callable
from typing import Any, NamedTuple

from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import Citation
from verifier.claims.disputes import folded_from
from verifier.claims.lookup import beliefs_with_id
from verifier.claims.statements import Statement, claims_behind
from verifier.diff.anchors import not_among
from verifier.diff.change import Change
from verifier.diff.diff import Diff, diff_of
from verifier.diff.survival import Pair
from verifier.edits.draft import Draft
from verifier.edits.sync.beliefs import (
    add_beliefs,
    can_be_recorded,
    remove_belief,
    section_anchor,
    set_keys,
    shared_words,
)
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.wiki.wiki import Wiki


class _Move(NamedTuple):
    """A belief of the base, and where its claim now stands."""

    belief: Belief
    claim: Statement
    labels: list[str]
    has_left_its_page: bool
    has_left_its_section: bool


def _label_now(was: Citation, new: Statement) -> str | None:
    """Of the footnote that has the same quotes. Among several, one with the same name and label is likeliest."""

    def rank(now: Citation) -> tuple[bool, bool]:
        return now.references[0].name == was.references[0].name, now.label == was.label

    same = [now for now in new.citations if now.label and not not_among(was.quotes, now.quotes)]
    return max(same, key=rank).label if same else None


def _move_of(diff: Diff, page: Page, belief: Belief) -> _Move | None:
    """Of the claims under its footnotes, a belief goes with the one that it states, and else with the one that stays."""
    later = diff.change.later(page.path)

    def rank(pair: Pair) -> tuple[int, bool, bool]:
        stays = bool(pair.new and pair.new.page is later)
        return shared_words(belief.statement, pair.old.text), pair.old.in_dispute, stays

    pairs = [diff.claims[claim] for claim in claims_behind(diff.change.base, page, belief) if claim in diff.claims]
    pair = max(pairs, key=rank, default=None)
    if pair is None or pair.new is None:
        return None
    found = (_label_now(was, pair.new) for was in pair.old.citations if was.label in belief.footnotes)
    labels = list(dict.fromkeys(filter(None, found)))
    has_left_its_section = section_anchor(pair.old) != section_anchor(pair.new) and not folded_from(
        diff.change.head, pair.new
    )
    return _Move(belief, pair.new, labels, pair.new.page.path != page.path, has_left_its_section) if labels else None


def _places(move: _Move, now: Belief, is_arriving: bool) -> dict[str, Any]:
    """The keys that say where its claim is, where they are out of date."""
    page, values = move.claim.page, dict[str, Any]()
    if is_arriving or not set(move.labels) <= set(now.footnotes):
        values["footnote_ids"] = [page.footnotes[label].label for label in move.labels]
    anchor = now.get("wiki_section_anchor")
    is_untouched = anchor == move.belief.get("wiki_section_anchor")
    if anchor and (is_arriving or (move.has_left_its_section and is_untouched)):
        values["wiki_section_anchor"] = section_anchor(move.claim)
    return values


def _carry_out(draft: Draft, move: _Move) -> None:
    """The belief may be in its old sidecar, in the new one, in both, or in one that went with its page."""
    page = move.claim.page
    by_home = {home.path: belief for home, belief in beliefs_with_id(draft.wiki, move.belief.id)}
    here = by_home.pop(page.path, None)
    if here is None and not move.has_left_its_page:
        return  # it was deleted, which the gate reports
    copies = [belief for belief in by_home.values() if belief.statement == move.belief.statement]
    if here is None:
        now = next(iter(copies), move.belief)
        add_beliefs(draft, page, [now.values | _places(move, now, is_arriving=True)])
    else:
        set_keys(draft, here, _places(move, here, is_arriving=False))
    for belief in copies:
        remove_belief(draft, belief)


def _drop_orphan(draft: Draft, base: Wiki, page: Page) -> None:
    """The sidecar of a page that is gone goes too, once all of its beliefs are elsewhere."""
    sidecar = base.sidecar_of(page)
    if sidecar and draft.exists(sidecar.path) and not draft.wiki.is_page(page.path):
        left = draft.wiki.sidecar(sidecar.path)
        if not left.faults and all(beliefs_with_id(draft.wiki, belief.id) for belief in left.beliefs):
            draft.put(sidecar.path, None)


def _is_needed(wiki: Wiki, move: _Move) -> bool:
    held = beliefs_with_id(wiki, move.belief.id)
    if len(held) != 1 or held[0][0].path != move.claim.page.path:
        return True
    return bool(_places(move, held[0][1], is_arriving=False))


def follow_beliefs(draft: Draft, base: Wiki, is_covered: Callable[[str], bool]) -> None:
    head = draft.wiki
    diff = diff_of(Change(base, head))
    for old, new in diff.change.edited:
        moves = filter(None, (_move_of(diff, old, belief) for belief in beliefs_of(base, old)))
        for move in moves:
            is_asked_for = is_covered(old.path) or is_covered(move.claim.page.path)
            if (
                is_asked_for
                and _is_needed(head, move)
                and all(can_be_recorded(head, page) for page in (new, move.claim.page) if page)
            ):
                _carry_out(draft, move)
        if is_covered(old.path):
            _drop_orphan(draft, base, old)
