"""Sidecars are not merged as text. Each belief is, by its id, whichever file it stands in."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from verifier.claims.beliefs import beliefs_of
from verifier.claims.disputes import CONTRADICTED
from verifier.claims.lookup import beliefs_with_id
from verifier.claims.statements import claims
from verifier.diff.change import Change
from verifier.diff.files import touched_pages
from verifier.edits.draft import Draft
from verifier.edits.json_text import append_item, remove_item, set_key
from verifier.edits.merge.pages import Versions
from verifier.edits.merge.wording import changed
from verifier.edits.sync.beliefs import anchor_of, can_be_recorded, remove_belief, set_keys
from verifier.pages.page import Page
from verifier.pages.sidecar import ENDING, Belief, Sidecar
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki

_Values = dict[str, Any]
_SUCCESSOR, _REASON = "superseded_by_belief_id", "supersession_reason"
_WRITTEN_KEYS = ("topic", "subject", "predicate", "object")


def _by_key(old: _Values, trunks: _Values, branchs: _Values) -> _Values:
    values = {key: changed(old.get(key), trunks.get(key), branchs.get(key)) for key in trunks | branchs}
    return {key: value for key, value in values.items() if value is not None or key in trunks}


def _ending(values: _Values) -> _Values:
    return {key: values[key] for key in ENDING if values.get(key)}


class BeliefMerge:
    def __init__(self, wikis: Sequence[Wiki], pages: list[Versions], made: Wiki, resolved: Mapping[str, Page]) -> None:
        """`resolved` has each page of `made` that a person merged, by its home."""
        self.sidecars: dict[str, list[Sidecar | None]] = {}
        self._homes: list[dict[str, str]] = [{}, {}, {}]
        self._versions: list[dict[str, _Values]] = [{}, {}, {}]
        for versions in pages:
            found = [wiki.sidecar_of(page) if page.path else None for wiki, page in zip(wikis, versions, strict=True)]
            self.sidecars[versions.home] = found
            for homes, values, sidecar in zip(self._homes, self._versions, found, strict=True):
                if not sidecar:
                    continue
                for belief in sidecar.beliefs:
                    homes[belief.id], values[belief.id] = versions.home, belief.values
        self._forget_what_was_left_out(made, resolved)
        base, trunk, branch = self._versions
        kept = (name for name in trunk | branch if name not in base or (name in trunk and name in branch))
        self._merged = {name: _by_key(*(side.get(name, {}) for side in self._versions)) for name in kept}
        for name in [name for name in self._merged if name in base]:
            self._chain(name)

    def _forget_what_was_left_out(self, made: Wiki, resolved: Mapping[str, Page]) -> None:
        """A new belief of the branch goes with its claim, and what it superseded stands again."""
        base, trunk, branch = self._versions
        elaborations = {one.get(_SUCCESSOR) for one in branch.values() if one.get(_REASON) == "elaborated"}
        for name in [name for name in branch if name not in base and name not in trunk]:
            page = resolved.get(self._homes[2][name])
            labels = {label.casefold() for label in branch[name].get("footnote_ids") or ()}
            if not (page and labels):
                continue
            is_parted = name in elaborations and not any(labels <= set(claim.labels) for claim in claims(made, page))
            if is_parted or labels.isdisjoint(page.footnotes):
                del branch[name]
                for other, values in branch.items():
                    if values.get(_SUCCESSOR) == name:
                        branch[other] = {key: value for key, value in values.items() if key not in ENDING}

    def _last(self, name: str) -> _Values:
        seen = {name}
        while (successor := self._merged[name].get(_SUCCESSOR)) in self._merged and successor not in seen:
            seen.add(name := successor)
        return self._merged[name]

    def _chain(self, name: str) -> None:
        """Both superseded a belief. The published record stays, and the two successors follow each other."""
        old, trunks, branchs = (side[name] for side in self._versions)
        first, second = trunks.get(_SUCCESSOR, ""), branchs.get(_SUCCESSOR, "")
        if old.get(_SUCCESSOR) or first == second or not {first, second} <= self._merged.keys():
            return
        self._merged[name] = {key: value for key, value in self._merged[name].items() if key not in ENDING}
        self._merged[name] |= _ending(trunks)
        ours, theirs = self._last(first), self._last(second)
        if ours["belief_id"] in self._versions[2] or theirs["belief_id"] in self._versions[1]:
            return  # they follow each other already, by way of another belief of the same claim
        is_disputed, reason = trunks.get(_REASON) == CONTRADICTED, branchs.get(_REASON)
        is_earlier_update = reason == CONTRADICTED and branchs.get("superseded_at", "") < trunks.get(
            "superseded_at", ""
        )
        is_one_sentence = set(ours["footnote_ids"]) <= set(theirs["footnote_ids"])
        if is_disputed and (is_earlier_update or reason == "elaborated"):
            theirs.update(_ending(trunks))
        elif is_one_sentence or reason != "elaborated":
            ours.update(_ending(branchs))

    def text(self, home: str) -> str | None:
        """The page's sidecar, in the layout that it has."""
        old, trunks, branchs = self.sidecars[home]
        own = {name: values for name, values in self._merged.items() if self._home_of(name) == home}
        start = trunks or branchs
        if start is None or (old and not (trunks and branchs) and not own):
            return None
        text = start.text
        for belief in reversed(start.beliefs):
            values = own.pop(belief.id, None)
            if values is None:
                text = remove_item(text, ["beliefs"], belief.index)
            if not values:
                continue
            for key in belief.values | values:
                if values and values.get(key) != belief.values.get(key):
                    text = set_key(text, ["beliefs", belief.index], key, values.get(key))
        for values in own.values():
            text = append_item(text, ["beliefs"], values)
        documents = (json.loads(sidecar.text if sidecar else "{}") for sidecar in (old, trunks, branchs))
        for key, value in _by_key(*documents).items():
            text = text if key == "beliefs" else set_key(text, [], key, value)
        return text

    def _home_of(self, name: str) -> str | None:
        return changed(*(homes.get(name) for homes in self._homes))


def _twins(wiki: Wiki, page: Page, trunk: Wiki, branch: Wiki) -> Iterator[tuple[Belief, Belief]]:
    """Beliefs, one from each side, that say the same of one claim on one source. The trunk's comes first."""
    successors = {belief.successor for belief in beliefs_of(wiki, page)}
    for claim in claims(wiki, page):
        cited = ((belief, label) for belief in claim.beliefs for label in belief.footnotes if label in claim.labels)
        alike = grouped(((one.statement, anchor_of(claim, label)), one) for one, label in cited)
        for kept, twin in (pair for group in alike.values() for pair in permutations(group, 2)):
            is_shared = beliefs_with_id(branch, kept.id) or beliefs_with_id(trunk, twin.id)
            if not is_shared and twin.id not in successors and _can_stand_for(kept, twin):
                yield kept, twin


def _can_stand_for(kept: Belief, twin: Belief) -> bool:
    """What the trunk has superseded stays so, where the branch's belief has no footnote of its own."""
    is_covered = kept.is_current or set(twin.footnotes) <= set(kept.footnotes)
    return twin.is_current and is_covered and not _disagree(kept, twin)


def _disagree(kept: Belief, twin: Belief) -> bool:
    """In what a writer may have filled in, which one belief could not hold twice."""
    return any(kept.get(key) and twin.get(key) not in ("", kept.get(key)) for key in _WRITTEN_KEYS)


def join_twins(draft: Draft, trunk: Wiki, branch: Wiki) -> None:
    """Where both sides anchored a sentence, the published belief takes the footnotes and quotes of the branch's."""
    merged = draft.wiki
    for path in (page.path for page in touched_pages(Change(trunk, merged), merged) if can_be_recorded(merged, page)):
        while found := next(_twins(draft.wiki, draft.wiki.page(path), trunk, branch), None):
            kept, twin = found
            values = {key: value for key, value in twin.values.items() if key not in kept.values}
            for key in ("footnote_ids", "provenance_ids"):
                values[key] = list(dict.fromkeys([*kept.values[key], *twin.values[key]]))
            set_keys(draft, kept, values)
            remove_belief(draft, twin)
