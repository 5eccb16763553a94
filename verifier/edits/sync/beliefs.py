"""Bring a page's sidecar into step with the page. Beliefs are added and superseded, never reworded."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import zip_longest
from typing import Any

from verifier.claims.bearing import is_amount
from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import quotes_of
from verifier.claims.disputes import CONTRADICTED, OVERRULED, Dispute, Side, disputes, is_recorded
from verifier.claims.evidence import rejected_quotes
from verifier.claims.lookup import beliefs_with_id, successors_in_turn
from verifier.claims.statements import Statement, beliefs_behind, claims, claims_behind
from verifier.edits.draft import Draft
from verifier.edits.json_text import append_item, as_json, remove_item, set_key
from verifier.edits.writing import capitalised, digest
from verifier.pages.page import Page, stem
from verifier.pages.sidecar import ENDING, Belief, provenance_id, sidecar_path
from verifier.pages.wording import wording_of
from verifier.rules.beliefs.sidecars import dangling, unbelieved
from verifier.text.dates import is_earlier
from verifier.text.grouping import grouped
from verifier.text.words import shorten, substance
from verifier.wiki.wiki import Wiki

_LONGEST_STATEMENT = 280


def _with_beliefs(draft: Draft, wiki: Wiki, page: Page, beliefs: list[dict[str, Any]]) -> tuple[str, str]:
    """The path of a page's sidecar, and its text with these beliefs added."""
    sidecar = wiki.sidecar_of(page)
    path = sidecar.path if sidecar else sidecar_path(page.path)
    empty = as_json({"page": wiki.from_root(page.path), "beliefs": []})
    text = draft.text(path) if draft.exists(path) else empty
    for belief in beliefs:
        text = append_item(text, ["beliefs"], belief)
    return path, text


def remove_belief(draft: Draft, belief: Belief) -> None:
    draft.rewrite(belief.sidecar, remove_item(draft.text(belief.sidecar), ["beliefs"], belief.index))


def set_keys(draft: Draft, belief: Belief, values: dict[str, Any]) -> None:
    text = draft.text(belief.sidecar)
    for key, value in values.items():
        text = set_key(text, ["beliefs", belief.index], key, value)
    draft.rewrite(belief.sidecar, text)


def add_beliefs(draft: Draft, page: Page, beliefs: list[dict[str, Any]]) -> None:
    draft.rewrite(*_with_beliefs(draft, draft.wiki, page, beliefs))


def _provenance(claim: Statement, labels: list[str]) -> list[str]:
    own = [citation for citation in claim.citations if citation.label in labels]
    quoted = [provenance_id(quote.text) for citation in own for quote in citation.quotes]
    return list(dict.fromkeys(quoted or (f"source:{citation.references[0].name}" for citation in own)))


def _statement(claim: Statement) -> str:
    """A claim that is only a quote is stated by the quote. An update goes on after its marker, in lower case."""
    said = claim.text
    if claim.quotes and not substance(said):
        said = claim.quotes[0].text
    if claim.marker:
        said = capitalised(said)
    return shorten(said, _LONGEST_STATEMENT) or claim.page.title


def section_anchor(claim: Statement) -> str | None:
    heading = claim.page.heading_at(claim.start)
    return f"#{heading.slug}" if heading and heading.slug else None


def belief_in(draft: Draft, claim: Statement, labels: list[str], asserted_at: str | None) -> dict[str, Any]:
    """A new belief that states a claim."""
    page, marker = claim.page, claim.marker
    statement, provenance = _statement(claim), _provenance(claim, labels)
    belief_id = f"b-{digest(draft.wiki.from_root(page.path), statement, *labels, *provenance, size=10)}"
    while beliefs_with_id(draft.wiki, belief_id):
        belief_id += "x"
    values = {
        "belief_id": belief_id,
        "statement": statement,
        "topic": page.frontmatter.text("topic") or stem(page.path),
        "wiki_section_anchor": section_anchor(claim),
        "footnote_ids": [page.footnotes[label].label for label in labels],
        "provenance_ids": provenance,
        "asserted_at": marker.written_date if marker and marker.date else asserted_at,
    }
    return {key: value for key, value in values.items() if value}


def successor_of(
    draft: Draft, was: Belief, claim: Statement, inherited: Iterable[str], alike: Iterable[Belief] = ()
) -> dict[str, Any]:
    """A new belief of today, with some keys of an old one. It is on that one's footnotes, and on those of its like."""
    footnotes = {label for old in (was, *alike) for label in old.footnotes}
    belief = belief_in(draft, claim, [label for label in claim.labels if label in footnotes], None)
    belief["asserted_at"] = max(draft.today, was.get("asserted_at"))
    return belief | {key: was.values[key] for key in inherited if was.get(key)}


def shared_words(one: str, other: str) -> int:
    return len(set(substance(one)) & set(substance(other)))


def closest(beliefs: list[Belief], text: str) -> Belief | None:
    return max(beliefs, key=lambda belief: shared_words(belief.statement, text), default=None)


def own_beliefs(wiki: Wiki, claim: Statement, text: str) -> Iterator[Belief]:
    """Those that state a claim whose words are `text`, and not a neighbour under the same footnote."""
    for belief in claim.beliefs:
        neighbours = (other for other in claims_behind(wiki, claim.page, belief) if other.words != claim.words)
        shared = shared_words(belief.statement, text)
        if all(shared >= shared_words(belief.statement, other.text) for other in neighbours):
            yield belief


def _says_as_much(belief: Belief, other: Belief) -> bool:
    """Whether it has all of the other's words, or its amounts. One for another part of their claim may share a year."""
    ours, theirs = (wording_of(one.statement).facts for one in (belief, other))
    has_its_facts = any(map(is_amount, theirs.stated)) and not theirs.missing_from(ours)
    return has_its_facts or set(substance(other.statement)) <= set(substance(belief.statement))


def beliefs_like(wiki: Wiki, side: Side, belief: Belief) -> list[Belief]:
    """A claim has a belief for each of its sources. Those that one clause cites stand and fall together."""
    found = [belief]
    for claim in side.claims:
        own = list(own_beliefs(wiki, claim, claim.text))
        for part in [claim] if claim.marker else claim.clauses:  # a marker's footnote is for the whole update
            labels = {citation.label for citation in part.citations}
            together = [other for other in own if labels.intersection(other.footnotes)]
            if belief in together:
                found += (other for other in together if _says_as_much(other, belief))
    return list(dict.fromkeys(found))


def supersede(draft: Draft, old: Belief, successor: str, reason: str, date: str, **more: Any) -> None:
    """A date that would make time run backwards gives way to the old belief's own."""
    since = old.get("asserted_at")
    when = since if since and is_earlier(date, since) else date
    set_keys(
        draft, old, {"superseded_at": when, "superseded_by_belief_id": successor, "supersession_reason": reason, **more}
    )


def _labels_quoting(found: Iterable[Statement], provenance: list[str]) -> Iterator[str]:
    for claim in found:
        for citation in claim.citations:
            if citation.label and any(provenance_id(quote.text) in provenance for quote in citation.quotes):
                yield citation.label


def _labels_now(wiki: Wiki, page: Page, belief: Belief) -> list[str]:
    """Of the footnotes that have the belief's quote, or else of the claims that say what it says."""
    found = claims(wiki, page)
    if labels := list(_labels_quoting(found, belief.values["provenance_ids"])):
        return labels
    said = substance(belief.statement)
    return [label for claim in found if substance(claim.text) == said for label in claim.labels]


def _first_resting_on(wiki: Wiki, page: Page, labels: list[str]) -> Statement | None:
    return next((claim for claim in claims(wiki, page) if set(claim.labels) & set(labels)), None)


def _claim_repairs(wiki: Wiki, belief: Belief, claim: Statement, labels: list[str], keys: set[str]) -> dict[str, Any]:
    repairs: dict[str, Any] = {}
    if "wiki_section_anchor" in keys:
        repairs["wiki_section_anchor"] = section_anchor(claim)
    quotes = quotes_of(citation for citation in claim.citations if citation.label in labels)
    edited = (quote for quote in quotes if provenance_id(quote.text) not in belief.values["provenance_ids"])
    if "provenance_ids" in keys and not rejected_quotes(wiki, claim, edited):
        opaque = [known for known in belief.values["provenance_ids"] if not known.startswith("sha256:")]
        repairs["provenance_ids"] = list(dict.fromkeys(opaque + _provenance(claim, labels)))
    return repairs


def _repairs(wiki: Wiki, page: Page, belief: Belief) -> dict[str, Any]:
    """Point a belief at its claim again, after a footnote was relabelled, a heading renamed or a quote extended."""
    keys = {found.key for found in dangling(wiki, page, belief)}
    if not keys:
        return {}
    repairs: dict[str, Any] = {}
    labels = [label for label in belief.footnotes if label in page.footnotes]
    if "footnote_ids" in keys and (relabelled := _labels_now(wiki, page, belief)):
        labels = list(dict.fromkeys(labels + relabelled))
        repairs["footnote_ids"] = [page.footnotes[label].label for label in labels]
    if claim := _first_resting_on(wiki, page, labels):
        repairs |= _claim_repairs(wiki, belief, claim, labels, keys)
    return repairs


def _beliefs_before(dispute: Dispute, update: Side) -> list[Belief]:
    """Those of the earlier sides, but for any that rests only on a footnote which the update has too."""
    earlier = dispute.claims_before(update)
    own = {label for claim in update.opening for label in claim.labels}
    labels = {label for claim in earlier for label in claim.labels} - own
    return [belief for belief in beliefs_behind(earlier) if labels.intersection(belief.footnotes)]


def _old_and_new(dispute: Dispute, update: Side) -> tuple[Belief | None, Belief | None]:
    """The update answers the one before it, and else the old claim."""
    said = " ".join(claim.text for claim in update.opening)
    behind = _beliefs_before(dispute, update)
    new = closest([belief for belief in beliefs_behind(update.opening) if belief not in behind], said)
    current = [belief for belief in behind if belief.is_current]
    previous = beliefs_behind(dispute.sides[dispute.sides.index(update) - 1].claims)
    return closest([belief for belief in current if belief in previous] or current, said), new


def _inherited(olds: list[Belief], new: Belief, day: str, kind: str) -> dict[str, Any]:
    values: dict[str, Any] = {
        key: olds[0].get(key) for key in ("subject", "predicate") if olds[0].get(key) and not new.get(key)
    }
    since = max(old.get("asserted_at") for old in olds)
    if since and is_earlier(new.get("asserted_at") or day, since):
        values["asserted_at"] = since
    if kind == "contradicted":
        values |= {"confidence_hint": "contested", "contradicting_belief_ids": [old.id for old in olds]}
    return values


def _record_update(draft: Draft, wiki: Wiki, dispute: Dispute, update: Side, run: str | None, kind: str) -> None:
    old, new = _old_and_new(dispute, update)
    if not (new and old and update.marker and update.marker.date):
        return
    more = {"source_valid_to": update.date} if kind == "superseded" else {}
    if run:
        more["superseded_in_run"] = run
    supersede(draft, old, new.id, CONTRADICTED, update.date, **more)
    if not beliefs_with_id(draft.start, new.id):  # a belief that the writer wrote is left as it is
        side = next(side for side in dispute.sides if old in beliefs_behind(side.claims))
        olds = [belief for belief in beliefs_like(wiki, side, old) if belief.is_current]
        set_keys(draft, new, _inherited(olds, new, update.date, kind))


def _record_updates(draft: Draft, pages: list[Page], run: str | None, kind: str) -> None:
    """One update of each page at a time, since the next must see its page's sidecar as this one leaves it."""
    turns = ([(page, *place) for place in _places_of_updates(page)] for page in pages)
    for turn in zip_longest(*turns):
        wiki = draft.wiki
        for page, index, number in filter(None, turn):
            dispute = disputes(wiki, page)[index]
            if not is_recorded(wiki, dispute, dispute.sides[number]):
                _record_update(draft, wiki, dispute, dispute.sides[number], run, kind)


def _places_of_updates(page: Page) -> Iterator[tuple[int, int]]:
    for index, block in enumerate(page.disputes):
        yield from ((index, number) for number in range(1, len(block.markers) + 1))


def _left_current(wiki: Wiki, side: Side) -> Iterator[tuple[Belief, Belief]]:
    """Each current belief of a side, with a like one that another side has superseded."""
    own = beliefs_behind(side.claims)
    for was in own:
        later = successors_in_turn(wiki, was)
        if was.reason not in (CONTRADICTED, OVERRULED) or not later or not set(later).isdisjoint(own):
            continue
        for belief in beliefs_like(wiki, side, was):
            dates = later[0].get("asserted_at"), belief.get("asserted_at")
            if belief.is_current and not (all(dates) and is_earlier(*dates)):  # no older belief may supersede it
                yield belief, was


def supersede_together(draft: Draft, pages: list[Page]) -> None:
    """Where a dispute has superseded one belief of a claim, its others end in the same way."""
    wiki = draft.wiki
    sides = (side for page in pages for dispute in disputes(wiki, page) for side in dispute.sides)
    for belief, was in (found for side in sides for found in _left_current(wiki, side)):
        ending = {key: was.values[key] for key in ENDING if was.get(key) and key != "superseded_at"}
        supersede(draft, belief, was.successor, was.reason, was.get("superseded_at"), **ending)


def _repair_beliefs(draft: Draft, pages: list[Page]) -> None:
    wiki = draft.wiki
    for page in pages:
        for belief in beliefs_of(wiki, page):
            if repairs := _repairs(wiki, page, belief):
                set_keys(draft, belief, repairs)


def anchor_of(claim: Statement, label: str) -> Hashable:
    """Footnotes that stand together and cite one source give one belief, which a dispute then supersedes whole."""
    placed = ((at, citation) for at, clause in enumerate(claim.clauses) for citation in clause.citations)
    at, citation = next((at, citation) for at, citation in placed if citation.label == label)
    return at, tuple(reference.paths or reference.name for reference in citation.references)


def _add_missing(
    draft: Draft, pages: list[Page], asserted_at: Callable[[Statement], str | None], run: str | None
) -> None:
    wiki, sidecars = draft.wiki, []
    for page in pages:
        missing = []
        together = grouped(((claim, anchor_of(claim, label)), label) for label, claim in unbelieved(wiki, page))
        for (claim, _), labels in together.items():
            date = asserted_at(claim)
            missing.append(belief_in(draft, claim, labels, date) | ({"asserted_in_run": run} if run and date else {}))
        if missing:
            sidecars.append(_with_beliefs(draft, wiki, page, missing))
    for path, text in sidecars:
        draft.rewrite(path, text)


def can_be_recorded(wiki: Wiki, page: Page) -> bool:
    sidecar = wiki.sidecar_of(page)
    return not page.fault and not (sidecar and sidecar.faults)


def record_beliefs(
    draft: Draft,
    paths: Iterable[str],
    asserted_at: Callable[[Statement], str | None],
    run: str | None = None,
    kind: str = "contradicted",
) -> None:
    """Each step is taken for all the pages at once, since to look at the draft after an edit is to open a new wiki."""
    pages = [page for page in map(draft.wiki.page, paths) if can_be_recorded(draft.wiki, page)]
    _repair_beliefs(draft, pages)
    _add_missing(draft, pages, asserted_at, run)
    _record_updates(draft, pages, run, kind)
    supersede_together(draft, pages)
