"""Beliefs are superseded, for a reason that holds, and never rewritten."""

from collections.abc import Iterator

from verifier.claims.evidence import claim_sources
from verifier.claims.lookup import (
    beliefs_of,
    beliefs_with_id,
    claims_behind,
    may_be_in_invalid_sidecar,
    successors_in_turn,
    term,
)
from verifier.claims.statements import claims_between
from verifier.diff.anchors import failed_quotes
from verifier.diff.change import Change
from verifier.diff.wording import wording
from verifier.pages.disputes import Dispute, Marker
from verifier.pages.page import Page
from verifier.pages.sidecar import SUFFIX, SUPERSESSION, Belief, sidecar_path
from verifier.rules.beliefs.sidecars import about_belief, sound_sidecar
from verifier.rules.disputes.shape import dispute_key, marker_claims
from verifier.rules.rule import ALWAYS_ERROR, Excerpt, Problem, at, history_rule, page_rule
from verifier.text.dates import is_earlier, read_time
from verifier.text.facts import facts_in, facts_of
from verifier.text.markup import plain
from verifier.wiki.wiki import Wiki

_FIXED = ("statement", "subject", "predicate", "object", "asserted_at", *SUPERSESSION)


def _successor(wiki: Wiki, belief: Belief) -> tuple[Page, Belief] | None:
    return next(iter(beliefs_with_id(wiki, belief.successor)), None) if belief.successor else None


def _same_value(key: str, old: str, new: str) -> bool:
    if key.endswith("_at") and old and new:
        return read_time(old) == read_time(new)
    return old == new or (
        key == "statement" and wording(old) == wording(new) and not facts_of(old).missing_from(facts_of(new))
    )


@history_rule("belief-rewritten", ALWAYS_ERROR)
def belief_rewritten(change: Change) -> Iterator[Problem]:
    """A belief stays in the wiki, and its statement, subject, predicate, object, date and supersession never change once set.

    It may move to another page's sidecar with its claim. Only a belief that rested on failed quotes alone may
    be mended or removed.
    """
    base, head = change.base, change.head
    touched = {old.path: old for old, _ in change.edited}
    names = {path[: -len(SUFFIX)] for path in change.differing(base.layout.sidecars.values())}
    touched |= {path: base.page(path) for path in base.layout.pages if names and path.rpartition(".")[0] in names}
    for page in touched.values():
        later = change.later(page.path)
        sidecar = head.sidecar_of(later) if later else None
        for old in beliefs_of(base, page) if not (sidecar and sidecar.faults) else ():
            versions = [belief for _, belief in beliefs_with_id(head, old.id)]
            changed = [
                [k for k in _FIXED if old.get(k) and not _same_value(k, old.get(k), new.get(k))] for new in versions
            ]
            if [] in changed or may_be_in_invalid_sidecar(head, old.id):
                continue
            resting = claims_behind(base, page, old)
            if resting and all(claim.quotes and failed_quotes(base, claim) == claim.quotes for claim in resting):
                continue
            help = "restore it. To change a belief, add a new one, and give the old one " + ", ".join(SUPERSESSION)
            if versions:
                key, new = changed[0][0], versions[0]
                excerpts = Excerpt("was", old.get(key)), Excerpt("now", new.get(key) or "(not set)")
                yield about_belief(
                    head, new, key, f'"{key}" of {old.id} was changed', help, new.get(key), excerpts=excerpts
                )
            else:
                path = sidecar_path(later.path) if later and sidecar else old.sidecar
                cause = "" if sidecar else f"{old.sidecar} is gone, with its beliefs"
                excerpt = Excerpt("was", old.statement)
                yield Problem(
                    path, 1, 1, f"the belief {old.id} is gone", help, old.id, cause=cause, excerpts=(excerpt,)
                )


def _broken(wiki: Wiki, belief: Belief) -> tuple[str, str, str] | None:
    if missing := [key for key in SUPERSESSION if not belief.get(key)]:
        given = next(key for key in SUPERSESSION if belief.get(key))
        return given, "is half superseded", f"set {' and '.join(missing)} too, or none of the three"
    found = _successor(wiki, belief)
    if found is None:
        fault = (
            "superseded_by_belief_id",
            f'is superseded by "{belief.successor}", which is no belief',
            "add that belief, or correct the id",
        )
        return None if may_be_in_invalid_sidecar(wiki, belief.successor) else fault
    if belief in (chain := successors_in_turn(wiki, belief)):
        cycle = " → ".join(link.id for link in [belief, *chain][:8])
        return "superseded_by_belief_id", f"supersedes itself: {cycle}", "leave the newest belief current"
    times = [
        (
            "superseded_at",
            belief.get("superseded_at"),
            belief.get("asserted_at"),
            "is superseded before it was asserted",
        ),
        (
            "superseded_by_belief_id",
            found[1].get("asserted_at"),
            belief.get("asserted_at"),
            "is superseded by an older belief",
        ),
        (
            "superseded_at",
            found[1].get("superseded_at"),
            belief.get("superseded_at"),
            "is superseded after its successor was",
        ),
    ]
    backwards = (
        (key, fault) for key, later, earlier, fault in times if later and earlier and is_earlier(later, earlier)
    )
    return next(((key, fault, "correct the dates, so that time runs forwards") for key, fault in backwards), None)


@page_rule("supersession-broken", ALWAYS_ERROR)
def supersession_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A superseded belief has a date, a reason and a successor that exists, with no cycle and no time running backwards."""
    for belief in beliefs_of(wiki, page):
        if not belief.is_current and (fault := _broken(wiki, belief)):
            yield about_belief(wiki, belief, fault[0], f"{belief.id} {fault[1]}", fault[2], fault[1])


def _triple(belief: Belief) -> tuple[str, ...]:
    return tuple(term(belief.get(key)) for key in ("subject", "predicate", "object"))


def _unjustified(wiki: Wiki, page: Page, old: Belief, later_page: Page, new: Belief) -> str:
    was, now = facts_of(old.statement), facts_of(new.statement)
    is_contradicted, same_words = (
        old.reason == "contradicted_by_new_source",
        wording(old.statement) == wording(new.statement),
    )
    if same_words and (is_contradicted or _triple(old) == _triple(new) or not any(_triple(new))):
        return "says the same"
    if (
        is_contradicted
        and all(_triple(old))
        and _triple(old) == _triple(new)
        and not was.missing_from(now)
        and was.negations == now.negations
    ):
        return "has the same subject, predicate and object"
    if old.reason == "elaborated" and (lost := was.missing_from(now)):
        return f'drops "{lost[0].text}", so it is no elaboration'
    if (
        old.reason == "elaborated"
        and was.negations != now.negations
        and (now.negations < was.negations or was.topic == now.topic)
    ):
        return "turns it round, so it is no elaboration"
    if old.reason != "manual_correction":
        return ""
    resting = claims_behind(wiki, later_page, new)
    if not claim_sources(wiki, resting) <= claim_sources(wiki, claims_behind(wiki, page, old)):
        return "brings in another source, so it is no correction"
    quoted = facts_in(" ; ".join(plain(quote.text) for claim in resting for quote in claim.quotes))
    if added := [fact for fact in now.missing_from(was) if not quoted.has(fact)]:
        return f'says "{added[0].text}", which its quote does not'
    is_turned = was.negations != now.negations and bool(now.negations) != bool(quoted.negations)
    return "turns it round against its quote" if is_turned else ""


@page_rule("supersession-unjustified", ALWAYS_ERROR)
def supersession_unjustified(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A successor differs from the belief that it supersedes, in the way that the reason says.

    `elaborated` keeps every fact. `manual_correction` mends a misreading of the same source, and adds no fact
    that its quote lacks. Anything else that changes a fact is `contradicted_by_new_source`, and needs a dispute.
    """
    for old in beliefs_of(wiki, page):
        if (
            (found := _successor(wiki, old))
            and found[1] is not old
            and (fault := _unjustified(wiki, page, old, *found))
        ):
            help = "if a new source disagrees, use `contradicted_by_new_source` and a dispute; if nothing changed, leave the belief current"
            excerpts = Excerpt("old", old.statement), Excerpt("new", found[1].statement)
            yield about_belief(
                wiki,
                old,
                "supersession_reason",
                f"the successor of {old.id} {fault}",
                help,
                found[1].id,
                excerpts=excerpts,
            )


@page_rule("supersession-unhedged", ALWAYS_ERROR)
def supersession_unhedged(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A belief that a new source contradicted has its claim in a dispute, or on a superseded record.

    Otherwise the sidecar knows of the contradiction, and the page's readers do not.
    """
    for belief in beliefs_of(wiki, page) if page.is_current else ():
        resting = claims_behind(wiki, page, belief) if belief.reason == "contradicted_by_new_source" else None
        if resting is not None and not any(claim.in_dispute for claim in resting):
            message = f"{belief.id} was contradicted by a new source, but its claim is not in a dispute"
            help = "put the claim under `::: disputed`, followed by a dated update that cites the new source"
            yield (
                at(page, resting[0].start, message, help, belief.id)
                if resting
                else about_belief(wiki, belief, "footnote_ids", message, help)
            )


def _earlier_beliefs(wiki: Wiki, page: Page, dispute: Dispute, marker: Marker) -> tuple[set[str], list[Belief]]:
    labels = {label for claim in claims_between(wiki, page, dispute.start, marker.start) for label in claim.labels}
    return labels, [belief for belief in beliefs_of(wiki, page) if labels & set(belief.footnotes)]


def is_recorded(wiki: Wiki, page: Page, dispute: Dispute, marker: Marker) -> bool:
    """True as well where the sides have no footnotes for beliefs to name."""
    update, (before, earlier) = marker_claims(wiki, page, marker), _earlier_beliefs(wiki, page, dispute, marker)
    labels = {label for claim in update for label in claim.labels}
    successors = (
        later for belief in earlier for later in successors_in_turn(wiki, belief) if later.sidecar == belief.sidecar
    )
    return not (before and update) or any(labels & set(later.footnotes) for later in successors)


@page_rule("dispute-unrecorded", ALWAYS_ERROR)
def dispute_unrecorded(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """On a page with a sidecar, each marker's belief supersedes an earlier belief of its dispute."""
    for dispute in page.disputes if sound_sidecar(wiki, page) else ():
        for marker in (marker for marker in dispute.markers if not is_recorded(wiki, page, dispute, marker)):
            earlier = _earlier_beliefs(wiki, page, dispute, marker)[1]
            old = next((belief.id for belief in reversed(earlier) if belief.is_current), "the old belief")
            help = (
                f"in {sidecar_path(page.path)}, add a belief for the update's footnote, and give {old} superseded_at, "
                'superseded_by_belief_id and "supersession_reason": "contradicted_by_new_source"; or run `wiki-verifier --fix`'
            )
            subject = f"{marker.written_date} {dispute_key(wiki, page, dispute)}"
            yield at(page, marker.start, "the sidecar does not record this update", help, subject)
