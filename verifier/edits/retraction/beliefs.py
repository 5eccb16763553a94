"""Take beliefs out of their sidecars, and mend the lines of supersession that they stood in."""

from collections.abc import Mapping
from typing import Any

from verifier.edits.draft import Draft
from verifier.edits.json_text import set_key
from verifier.edits.retraction.losses import Losses
from verifier.errors import CannotCheck
from verifier.former.quotes import former_text
from verifier.pages.sidecar import ENDING, Belief, provenance_id


def _successor_keys(belief: Belief, lost: Mapping[str, Belief]) -> dict[str, Any]:
    """A belief whose successor goes takes over that one's end: it is current again if that one was."""
    last, seen = belief, set()
    while last.successor in lost and last.successor not in seen:
        seen.add(last.successor)
        last = lost[last.successor]
    return {key: last.values.get(key) for key in ENDING}


def _mended(belief: Belief, lost: Mapping[str, Belief], losses: Losses | None) -> dict[str, Any]:
    """Its values, without what names a footnote, quote or belief that goes."""
    changes = _successor_keys(belief, lost)
    rivals = belief.values.get("contradicting_belief_ids") or []
    if any(rival in lost for rival in rivals):
        changes["contradicting_belief_ids"] = [rival for rival in rivals if rival not in lost] or None
        if not changes["contradicting_belief_ids"] and belief.get("confidence_hint") == "contested":
            changes["confidence_hint"] = None
    if losses:
        written = zip(belief.values["footnote_ids"], belief.footnotes, strict=True)
        changes["footnote_ids"] = [name for name, label in written if label not in losses.labels]
        gone = {provenance_id(text) for quote in losses.quotes for text in (quote.text, former_text(quote))}
        kept = [name for name in belief.values["provenance_ids"] if name not in gone]
        changes["provenance_ids"] = kept or [f"footnote:{name}" for name in changes["footnote_ids"]]
    dropped = {key for key, value in changes.items() if value is None and belief.values.get(key) is not None}
    values = belief.values | {key: value for key, value in changes.items() if value is not None}
    return {key: value for key, value in values.items() if key not in dropped}


def remove_beliefs(draft: Draft, losses: Mapping[str, Losses]) -> None:
    """`losses` are by path."""
    wiki = draft.wiki
    lost = {belief.id: belief for found in losses.values() for belief in found.beliefs}
    for page in wiki.pages():
        if (sidecar := wiki.sidecar_of(page)) is None:
            continue
        if sidecar.faults and page.path in losses:
            raise CannotCheck(f"{sidecar.path} is invalid, so its beliefs cannot be removed: mend it first")
        kept = [_mended(belief, lost, losses.get(page.path)) for belief in sidecar.beliefs if belief.id not in lost]
        if kept != [belief.values for belief in sidecar.beliefs] and not sidecar.faults:
            draft.rewrite(sidecar.path, set_key(sidecar.text, [], "beliefs", kept))
