"""What the wiki believes, on what evidence, and in place of what."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from verifier.claims.lookup import (
    beliefs_of,
    beliefs_with_id,
    claims_behind,
    pages_with,
    paths_with,
    record_id,
    successors_in_turn,
    term,
)
from verifier.claims.statements import Claim, claims, claims_between
from verifier.claims.summary import day_of
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.queries.past import day_of_version, earlier_versions, page_on
from verifier.queries.recall import hits
from verifier.queries.records import predecessors_of, superseded_on, was_current
from verifier.queries.sourcing import Sourced, sourced
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki

_MOST_HITS, _MOST_PAGES = 60, 5
_LEAST_SHARED = 0.5

Held = tuple[Page, Belief]


@dataclass(frozen=True)
class Replaced:
    statement: str
    belief_id: str | None
    on: str | None
    reason: str
    evidence: tuple[Sourced, ...] = ()


@dataclass(frozen=True)
class Reason:
    statement: str
    belief_id: str | None  # none for a cited claim that has no belief
    path: str
    line: int
    since: str | None
    evidence: tuple[Sourced, ...]
    replaced: tuple[Replaced, ...]  # newest first
    superseded_at: str | None = None
    superseded_by: str | None = None  # a belief's id, or a record's
    commit: str | None = None  # that brought in a claim with no belief


def _evidence(wiki: Wiki, page: Page, belief: Belief) -> tuple[Sourced, ...]:
    own = (
        (claim, c)
        for claim in claims_behind(wiki, page, belief)
        for c in claim.citations
        if c.label in belief.footnotes
    )
    return tuple(dict.fromkeys(found for claim, citation in own for found in sourced(wiki, claim.page, [citation])))


def _predecessors(wiki: Wiki, belief: Belief) -> list[Held]:
    pages = pages_with(wiki, "succeeded by", belief.id)
    return [(page, old) for page in pages for old in beliefs_of(wiki, page) if old.successor == belief.id]


def _replaced(wiki: Wiki, page: Page, belief: Belief) -> Iterator[Replaced]:
    line = [belief]
    for later in line:
        for home, old in (held for held in _predecessors(wiki, later) if held[1] not in line):
            line.append(old)
            yield Replaced(
                old.statement, old.id, day_of(old.get("superseded_at")), old.reason, _evidence(wiki, home, old)
            )
    for home in predecessors_of(wiki, page):
        reason = home.frontmatter.text("supersession_reason") or f"the record {record_id(wiki, home)} was superseded"
        for old in beliefs_of(wiki, home):
            if old.is_current and all(
                term(old.get(key)) == term(belief.get(key)) for key in ("subject", "predicate", "topic")
            ):
                yield Replaced(old.statement, old.id, superseded_on(home), reason, _evidence(wiki, home, old))


def _since(wiki: Wiki, page: Page, belief: Belief) -> str:
    """A belief with no date of its own began when what it replaced ended."""
    ends = [day_of(old.get("superseded_at")) for _, old in _predecessors(wiki, belief)]
    return day_of(belief.get("asserted_at")) or min(ends or map(superseded_on, predecessors_of(wiki, page)), default="")


def _was_held(wiki: Wiki, page: Page, belief: Belief, day: str) -> bool:
    stands = belief.is_current or bool(day and day < day_of(belief.get("superseded_at")))
    if not (day and stands and was_current(page, day)):
        return stands and was_current(page, day)
    if since := _since(wiki, page, belief):
        return since <= day
    then = page_on(wiki, page, day)  # only git knows when a belief with no date began
    stood = {claim.sentence.words for claim in claims(wiki, then)} if then else set()
    return any(claim.sentence.words in stood for claim in claims_behind(wiki, page, belief))


def _of_belief(wiki: Wiki, page: Page, belief: Belief, day: str = "") -> Reason:
    resting = claims_behind(wiki, page, belief)
    end = day_of(belief.get("superseded_at")) or superseded_on(page)
    reason = Reason(
        belief.statement,
        belief.id,
        page.path,
        page.position(resting[0].start if resting else 0)[0],
        _since(wiki, page, belief) or None,
        _evidence(wiki, page, belief),
        tuple(_replaced(wiki, page, belief)),
        end or None,
        belief.successor or page.frontmatter.text("superseded_by") or None,
    )
    return _traced(wiki, resting[0], reason, day) if resting and not reason.since else reason


def _in_line_with(wiki: Wiki, page: Page, belief: Belief, day: str) -> Iterator[Held]:
    """The beliefs of its line of supersession that were held on the day."""
    line = [(page, belief)]
    for _, later in line if day else ():
        line += [held for held in _predecessors(wiki, later) if held not in line]
    line += [beliefs_with_id(wiki, later.id)[0] for later in successors_in_turn(wiki, belief)]
    return (held for held in line if _was_held(wiki, *held, day))


def _of_beliefs(wiki: Wiki, found: Iterable[Held], day: str, most: int) -> list[Reason]:
    held: dict[Held, None] = {}
    for page, belief in found:
        if len(held) < most:
            held |= dict.fromkeys(_in_line_with(wiki, page, belief, day))
    return [_of_belief(wiki, page, belief, day) for page, belief in list(held)[:most]]


def _by_key(wiki: Wiki, tag: str, key: str, query: str) -> Iterator[Held]:
    for page in map(wiki.page, paths_with(wiki, tag, term(query)) if term(query) else ()):
        yield from ((page, belief) for belief in beliefs_of(wiki, page) if term(belief.get(key)) == term(query))


def _marker_day(claim: Claim) -> str:
    dispute = claim.page.dispute_at(claim.start)
    return next((m.written_date for m in reversed(dispute.markers) if m.start <= claim.start), "") if dispute else ""


def _side_on(wiki: Wiki, claim: Claim, day: str) -> tuple[list[Claim], list[Replaced]]:
    """For a claim in a dispute: the claims of the side that stood on the day, and those that it replaced."""
    page, dispute = claim.page, claim.page.dispute_at(claim.start)
    if dispute is None:
        return [claim], []
    markers = [marker for marker in dispute.markers if not day or marker.written_date <= day]
    sides = [claims_between(wiki, page, *span) for span in dispute.sides]
    replaced = [
        Replaced(old.text, None, marker.written_date, "disputed by a newer source", sourced(wiki, page, old.citations))
        for marker, side in zip(markers, sides, strict=False)
        for old in side
    ]
    return sides[len(markers)], replaced[::-1]


def _shared(wanted: set[str], text: str) -> float:
    return len(wanted.intersection(substance(text))) / max(len(wanted), 1)


def _traced(wiki: Wiki, claim: Claim, reason: Reason, day: str) -> Reason:
    """With the commit that brought the claim in, and the claim that this commit took out."""
    after, arrival = {other.sentence.words for other in claims(wiki, claim.page)}, None
    for version, page in earlier_versions(wiki, claim.page, day):
        stood = claims(wiki, page)
        if any(old.sentence.words == claim.sentence.words for old in stood):
            after, arrival = {old.sentence.words for old in stood}, version
            continue
        gone = [(_shared(set(claim.facts.topic), old.text), old) for old in stood if old.sentence.words not in after]
        share, old = max(gone, key=lambda pair: pair[0], default=(0, claim))
        if share >= _LEAST_SHARED:
            on, why = (
                (day_of_version(arrival), f"rewritten in {arrival.commit[:10]}: {arrival.subject}")
                if arrival
                else (None, "rewritten, not yet committed")
            )
            was = Replaced(old.text, None, on, why, sourced(wiki, page, old.citations))
            reason = replace(reason, replaced=(*reason.replaced, was))
        break
    return replace(reason, since=reason.since or day_of_version(arrival), commit=arrival.commit) if arrival else reason


def _of_claims(wiki: Wiki, paths: Iterable[str], query: str, day: str, most: int) -> list[Reason]:
    wanted, scored = set(substance(query)), []
    for now in map(wiki.page, paths):
        is_too_new = day and any(was_current(old, day) for old in predecessors_of(wiki, now))
        page = page_on(wiki, now, day) if was_current(now, day) and now.is_content and not is_too_new else None
        for claim in claims(wiki, page) if page else ():
            said = " ".join([claim.text, *(quote.text for quote in claim.quotes)])
            heading = claim.page.heading_at(claim.start)
            around = _shared(wanted, f"{said} {claim.page.title} {heading.text if heading else ''}")
            scored += [(around + _shared(wanted, said), claim)] if around >= _LEAST_SHARED else []
    standing: dict[object, tuple[Claim, list[Replaced]]] = {}
    for _, found in sorted(scored, key=lambda pair: -pair[0]):
        side, replaced = _side_on(wiki, found, day)
        standing |= {claim.sentence: (claim, replaced) for claim in side}
    reasons = []
    for claim, replaced in list(standing.values())[:most]:
        page, evidence = claim.page, sourced(wiki, claim.page, claim.nearby)
        line, since = page.position(claim.start)[0], _marker_day(claim) or None
        reasons.append(
            _traced(wiki, claim, Reason(claim.text, None, page.path, line, since, evidence, tuple(replaced)), day)
        )
    return reasons


def why(wiki: Wiki, query: str, day: str = "", most: int = 5) -> tuple[str | None, list[Reason]]:
    """How the query was understood, and the answers. Without a day: now."""
    if named := beliefs_with_id(wiki, query.strip()):
        return "belief_id", _of_beliefs(wiki, named, day, most) or ([] if day else [_of_belief(wiki, *named[0])])
    for tag, key in (("subject", "subject"), ("belief topic", "topic")):
        reasons = _of_beliefs(wiki, _by_key(wiki, tag, key, query), day, most)
        if reasons or (day and any(_since(wiki, *pair) for pair in _by_key(wiki, tag, key, query))):
            return key, reasons
    found, has_all = hits(wiki, query, include_superseded=True, most=_MOST_HITS)
    held = (pair for hit in found if hit.belief for pair in beliefs_with_id(wiki, hit.belief)[:1])
    fitting = [pair for pair in held if has_all or _shared(set(substance(query)), pair[1].statement) >= _LEAST_SHARED]
    reasons = _of_beliefs(wiki, fitting, day, most)
    # Where beliefs have spoken, or their dates say that there were none, only pages with no sidecar can add to that.
    is_answered = reasons or any(_since(wiki, *pair) for pair in fitting)
    paths = dict.fromkeys(hit.path for hit in found)
    others = [path for path in paths if not is_answered or path.rpartition(".")[0] not in wiki.layout.sidecars]
    reasons += _of_claims(wiki, others[:_MOST_PAGES], query, day, most - len(reasons)) if len(reasons) < most else []
    return "text" if reasons else None, reasons
