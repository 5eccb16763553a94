"""Bring a page's sidecar into step with the page. Beliefs are added and superseded, never reworded."""

import json
from collections.abc import Callable
from typing import Any

from verifier.claims.lookup import beliefs_of, beliefs_with_id
from verifier.claims.statements import Claim, claims, claims_between
from verifier.edits.draft import Draft
from verifier.edits.json_text import append_item, set_key
from verifier.edits.writing import digest
from verifier.pages.disputes import Dispute, Marker
from verifier.pages.page import Page, stem
from verifier.pages.sidecar import Belief, provenance_id, sidecar_path
from verifier.rules.beliefs.sidecars import dangling, unbelieved
from verifier.rules.beliefs.supersession import is_recorded
from verifier.rules.disputes.shape import marker_claims
from verifier.text.dates import is_earlier
from verifier.text.markup import plain
from verifier.text.words import shorten, substance

_LONGEST_STATEMENT = 280


def sidecar_for(draft: Draft, page: Page) -> str:
    sidecar = draft.wiki.sidecar_of(page)
    return sidecar.path if sidecar else sidecar_path(page.path)


def set_keys(draft: Draft, belief: Belief, values: dict[str, Any]) -> None:
    text = draft.text(belief.sidecar)
    for key, value in values.items():
        text = set_key(text, ["beliefs", belief.index], key, value)
    draft.rewrite(belief.sidecar, text)


def add_beliefs(draft: Draft, page: Page, beliefs: list[dict[str, Any]]) -> None:
    path = sidecar_for(draft, page)
    empty = json.dumps({"page": draft.wiki.from_root(page.path), "beliefs": []}, indent=2, ensure_ascii=False) + "\n"
    text = draft.text(path) if draft.exists(path) else empty
    for belief in beliefs:
        text = append_item(text, ["beliefs"], belief)
    draft.rewrite(path, text)


def _provenance(claim: Claim, labels: list[str]) -> list[str]:
    own = [citation for citation in claim.nearby if citation.label in labels]
    quoted = [provenance_id(quote.text) for citation in own for quote in citation.quotes]
    return list(dict.fromkeys(quoted or (f"source:{citation.references[0].name}" for citation in own)))


def _marker_of(claim: Claim) -> Marker | None:
    dispute = claim.page.dispute_at(claim.start)
    return (
        next((marker for marker in reversed(dispute.markers) if marker.start <= claim.start), None) if dispute else None
    )


def belief_in(draft: Draft, claim: Claim, labels: list[str], asserted_at: str | None) -> dict[str, Any]:
    """A new belief that states a claim."""
    page, marker = claim.page, _marker_of(claim)
    said = claim.text if substance(claim.text) or not claim.quotes else plain(claim.quotes[0].text)
    statement = shorten(said[:1].upper() + said[1:] if marker else said, _LONGEST_STATEMENT) or page.title
    provenance, heading = _provenance(claim, labels), page.heading_at(claim.start)
    belief_id = f"b-{digest(draft.wiki.from_root(page.path), statement, *labels, *provenance, size=10)}"
    while beliefs_with_id(draft.wiki, belief_id):
        belief_id += "x"
    values = {
        "belief_id": belief_id,
        "statement": statement,
        "topic": page.frontmatter.text("topic") or stem(page.path),
        "wiki_section_anchor": f"#{heading.slug}" if heading and heading.slug else None,
        "footnote_ids": [page.footnotes[label].label for label in labels],
        "provenance_ids": provenance,
        "asserted_at": marker.written_date if marker and marker.date else asserted_at,
    }
    return {key: value for key, value in values.items() if value}


def closest(beliefs: list[Belief], text: str) -> Belief | None:
    words = set(substance(text))
    return max(beliefs, key=lambda belief: len(words.intersection(substance(belief.statement))), default=None)


def supersede(draft: Draft, old: Belief, successor: str, reason: str, date: str, **more: Any) -> None:
    """A date that would make time run backwards gives way to the old belief's own."""
    since = old.get("asserted_at")
    when = since if since and is_earlier(date, since) else date
    set_keys(
        draft, old, {"superseded_at": when, "superseded_by_belief_id": successor, "supersession_reason": reason, **more}
    )


def _repairs(draft: Draft, page: Page, belief: Belief) -> dict[str, Any]:
    """Point a belief at its claim again, after a footnote was relabelled, a heading renamed or a quote extended."""
    keys = {key for key, *_ in dangling(draft.wiki, page, belief)}
    found = claims(draft.wiki, page) if keys else ()
    repairs: dict[str, Any] = {}
    labels = [label for label in belief.footnotes if label in page.footnotes]
    if "footnote_ids" in keys:
        hashed = [
            c.label
            for claim in found
            for c in claim.citations
            for q in c.quotes
            if provenance_id(q.text) in belief.values["provenance_ids"]
        ]
        alike = [
            label for claim in found if substance(claim.text) == substance(belief.statement) for label in claim.labels
        ]
        if relabelled := list(filter(None, hashed or alike)):
            labels = list(dict.fromkeys(labels + relabelled))
            repairs["footnote_ids"] = [page.footnotes[label].label for label in labels]
    claim = next((claim for claim in found if set(claim.labels) & set(labels)), None)
    if claim and "wiki_section_anchor" in keys:
        heading = page.heading_at(claim.start)
        repairs["wiki_section_anchor"] = f"#{heading.slug}" if heading else None
    if claim and "provenance_ids" in keys:
        opaque = [known for known in belief.values["provenance_ids"] if not known.startswith("sha256:")]
        repairs["provenance_ids"] = list(dict.fromkeys(opaque + _provenance(claim, labels)))
    return repairs


def _record_update(draft: Draft, page: Page, dispute: Dispute, marker: Marker, run: str | None, kind: str) -> None:
    wiki = draft.wiki
    update = marker_claims(wiki, page, marker)
    labels = {label for claim in update for label in claim.labels}
    earlier = {
        label for claim in claims_between(wiki, page, dispute.start, marker.start) for label in claim.labels
    } - labels
    said = " ".join(claim.text for claim in update)
    new = closest(
        [b for b in beliefs_of(wiki, page) if labels & set(b.footnotes) and not earlier & set(b.footnotes)], said
    )
    current = [b for b in beliefs_of(wiki, page) if b.is_current and earlier & set(b.footnotes)]
    # The update answers the one before it, and else the old claim.
    previous = {
        label
        for side in dispute.sides
        if side[1] == marker.start
        for c in claims_between(wiki, page, *side)
        for label in c.labels
    }
    old = closest([b for b in current if previous & set(b.footnotes)] or current, said)
    if not (new and old and marker.date):
        return
    ends = {"source_valid_to": marker.written_date} if kind == "superseded" else {}
    supersede(
        draft,
        old,
        new.id,
        "contradicted_by_new_source",
        marker.written_date,
        **ends,
        **({"superseded_in_run": run} if run else {}),
    )
    inherited: dict[str, Any] = {
        key: old.get(key) for key in ("subject", "predicate") if old.get(key) and not new.get(key)
    }
    is_drafted = not beliefs_with_id(draft.start, new.id)
    if (
        is_drafted
        and old.get("asserted_at")
        and is_earlier(new.get("asserted_at") or marker.written_date, old.get("asserted_at"))
    ):
        inherited["asserted_at"] = old.get("asserted_at")
    contested = {"confidence_hint": "contested", "contradicting_belief_ids": [old.id]} if kind == "contradicted" else {}
    set_keys(draft, new, inherited | contested if is_drafted else {})


def record_beliefs(
    draft: Draft,
    path: str,
    asserted_at: Callable[[Claim], str | None],
    run: str | None = None,
    kind: str = "contradicted",
) -> None:
    page = draft.wiki.page(path)
    sidecar = draft.wiki.sidecar_of(page)
    if page.fault or (sidecar and sidecar.faults):
        return
    for belief in beliefs_of(draft.wiki, page):
        if repairs := _repairs(draft, page, belief):
            set_keys(draft, belief, repairs)
    missing = []
    for label, claim in unbelieved(draft.wiki, page):
        date = asserted_at(claim)
        missing.append(belief_in(draft, claim, [label], date) | ({"asserted_in_run": run} if run and date else {}))
    if missing:
        add_beliefs(draft, page, missing)
    for dispute in page.disputes:
        for marker in dispute.markers:
            if not is_recorded(draft.wiki, page, dispute, marker):
                _record_update(draft, page, dispute, marker, run, kind)
