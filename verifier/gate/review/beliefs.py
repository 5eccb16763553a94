"""The beliefs that a change edits while their claims stay as they were."""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from verifier.claims.beliefs import beliefs_of
from verifier.claims.lookup import beliefs_with_id, may_be_in_invalid_sidecar
from verifier.claims.statements import Statement, claims_behind
from verifier.diff.change import Change
from verifier.gate.review.evidence import compared
from verifier.gate.review.model import Marked, Place, Revision, what_happened
from verifier.gate.review.withheld import Withheld
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief, sidecar_path
from verifier.text.words import words
from verifier.wiki.wiki import Wiki


class _Held(NamedTuple):
    belief: Belief
    page: Page
    claims: list[Statement]
    place: Place


def _held(change: Change, wiki: Wiki) -> dict[str, _Held]:
    """By id, the beliefs in the sidecars that differ."""
    pages = {sidecar_path(path): path for path in wiki.layout.pages}
    found = {}
    for page in (wiki.page(pages[path]) for path in change.differing(pages)):
        sidecar = wiki.sidecar_of(page)
        for belief in beliefs_of(wiki, page):
            assert sidecar
            place = Place(sidecar.path, sidecar.position("beliefs", belief.index)[0], wiki is not change.head)
            found[belief.id] = _Held(belief, page, claims_behind(wiki, page, belief), place)
    return found


def _value(belief: Belief, key: str) -> str:
    value = belief.values.get(key)
    if value is None:
        return "not set"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _differences(old: Belief, new: Belief) -> Iterator[str]:
    for key in dict.fromkeys([*new.values, *old.values]):
        was, now = _value(old, key), _value(new, key)
        if was != now and key != "statement":
            yield f"{key}: {now}" if old.values.get(key) is None else f"{key}: {now} (was {was})"


def _what_happened(old: Belief | None, new: Belief | None) -> str:
    if old and new and old.is_current != new.is_current:
        return "reinstated" if new.is_current else "superseded"
    return what_happened(old, new)


def _is_withheld(withheld: Withheld, held: _Held) -> bool:
    if withheld.is_redacting or held.place.path in withheld.paths:
        return True
    return any(map(withheld.has, held.claims)) or (not held.claims and held.page.path in withheld.paths)


def _revision(old: _Held | None, new: _Held | None, withheld: Withheld) -> Revision:
    sides = [held for held in (new, old) if held]
    first = sides[0]
    what = _what_happened(old.belief if old else None, new.belief if new else None)
    if any(_is_withheld(withheld, held) for held in sides):  # its id may be made of its words
        return Revision(first.place, first.page.path, what, "", Marked(""))
    text, was = compared(first.belief.statement, sides[-1].belief.statement)
    details = list(_differences(old.belief, new.belief)) if old and new else []
    details += [f"its claim: {claim.text}" for claim in first.claims[:1] if claim.words != words(text.text)]
    return Revision(first.place, first.page.path, what, first.belief.id, text, was, tuple(details))


def _is_news(old: _Held | None, new: _Held | None, edited: Collection[Statement]) -> bool:
    """A statement that is rewritten in place is news even where its claim changed too."""
    if old and new and old.belief.statement != new.belief.statement:
        return True
    if old and new and not any(_differences(old.belief, new.belief)):
        return False
    return not any(claim in edited for held in (old, new) if held for claim in held.claims)


def _may_be_unreadable(change: Change, name: str) -> bool:
    """An invalid sidecar has a finding of its own, and its beliefs are neither added nor removed."""
    return any(
        may_be_in_invalid_sidecar(wiki, name) and not beliefs_with_id(wiki, name) for wiki in (change.base, change.head)
    )


def belief_revisions(change: Change, edited: Collection[Statement], withheld: Withheld) -> Iterator[Revision]:
    before, after = _held(change, change.base), _held(change, change.head)
    for name in dict.fromkeys([*after, *before]):
        old, new = before.get(name), after.get(name)
        if not (old and new) and _may_be_unreadable(change, name):
            continue
        if _is_news(old, new, edited):
            yield _revision(old, new, withheld)
