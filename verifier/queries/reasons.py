"""What the wiki believes, on what evidence, and in place of what."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.disputes import CONTRADICTED, Dispute, Standing, dispute_of, folded_from, marker_day, standing_of
from verifier.claims.lookup import beliefs_with_id, pages_with, paths_with, successors_in_turn
from verifier.claims.records import record_id
from verifier.claims.statements import Statement, claims, claims_behind
from verifier.classes import value_class
from verifier.diff.records import NOTE
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.pages.wording import wording_of
from verifier.queries.past import State, day_of_version, diff_since, origin_of, state_on
from verifier.queries.recall import hits
from verifier.queries.records import predecessors_of, superseded_on, was_current
from verifier.queries.removals import removals
from verifier.queries.sourcing import Sourced, sourced
from verifier.text.dates import day_of
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki

_MOST_HITS, _MOST_PAGES = 60, 5
_LEAST_SHARED = 0.5

Held = tuple[Page, Belief]


@value_class
class Replaced:
    statement: str
    belief_id: str | None
    on: str | None
    reason: str
    evidence: tuple[Sourced, ...] = ()
    note: str | None = None  # why it was corrected


@value_class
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
    dispute: Standing | None = None  # that it is a side of


def _evidence(wiki: Wiki, page: Page, belief: Belief) -> tuple[Sourced, ...]:
    own = (
        (claim, c)
        for claim in claims_behind(wiki, page, belief)
        for c in claim.citations
        if c.label in belief.footnotes
    )
    return tuple(dict.fromkeys(found for claim, citation in own for found in sourced(wiki, claim.page, [citation])))


def _with_id(wiki: Wiki, belief_id: str) -> list[Held]:
    return [held for held in beliefs_with_id(wiki, belief_id) if not removals(wiki).has_belief(*held)]


def _predecessors(wiki: Wiki, belief: Belief) -> list[Held]:
    pages = pages_with(wiki, "succeeded by", belief.id)
    return [(page, old) for page in pages for old in beliefs_of(wiki, page) if old.successor == belief.id]


def _replaced(wiki: Wiki, page: Page, belief: Belief) -> Iterator[Replaced]:
    line = [belief]
    for later in line:
        for home, old in (held for held in _predecessors(wiki, later) if held[1] not in line):
            line.append(old)
            if removals(wiki).has_belief(home, old):
                continue
            yield Replaced(
                old.statement,
                old.id,
                _superseded_on(wiki, old),
                old.reason,
                _evidence(wiki, home, old),
                old.get(NOTE) or None,
            )
    for home in predecessors_of(wiki, page):
        reason = home.frontmatter.text("supersession_reason") or f"the record {record_id(wiki, home)} was superseded"
        for old in beliefs_of(wiki, home):
            if removals(wiki).has_belief(home, old):
                continue
            if old.is_current and all(
                term(old.get(key)) == term(belief.get(key)) for key in ("subject", "predicate", "topic")
            ):
                yield Replaced(old.statement, old.id, superseded_on(home), reason, _evidence(wiki, home, old))


def _superseded_on(wiki: Wiki, belief: Belief) -> str:
    """In a dispute the marker gives the day. The sidecar may give a later one, since its dates never run backwards."""
    successors = beliefs_with_id(wiki, belief.successor)[:1] if belief.reason == CONTRADICTED else []
    by_marker = next((marker_day(wiki, *held) for held in successors), "")
    return by_marker or day_of(belief.get("superseded_at"))


def _until(wiki: Wiki, belief: Belief) -> str:
    """A belief ends when it is superseded, or when a later marker answers what took its place."""
    days = (_superseded_on(wiki, later) for later in [belief, *successors_in_turn(wiki, belief)])
    return min(filter(None, days), default="")


def _predates_its_record(wiki: Wiki, belief: Belief) -> bool:
    """Whether a marker ends it before the wiki had written it down, as when old sources are read in turn."""
    until = _until(wiki, belief)
    return bool(until) and until < day_of(belief.get("asserted_at")) and not _predecessors(wiki, belief)


def _since(wiki: Wiki, page: Page, belief: Belief) -> str:
    """An update began on its marker's day. A belief with no date of its own began when what it replaced ended."""
    earlier = [old for _, old in _predecessors(wiki, belief)]
    if all(old.reason == CONTRADICTED for old in earlier) and (day := marker_day(wiki, page, belief)):
        return day
    if _predates_its_record(wiki, belief):
        return ""
    ends = [_superseded_on(wiki, old) for old in earlier]
    return day_of(belief.get("asserted_at")) or min(ends or map(superseded_on, predecessors_of(wiki, page)), default="")


def _was_held(wiki: Wiki, page: Page, belief: Belief, day: str) -> bool:
    stands = belief.is_current or bool(day and day < _until(wiki, belief))
    if not (day and stands and was_current(page, day)):
        return stands and was_current(page, day)
    if since := _since(wiki, page, belief):
        return since <= day
    if _predates_its_record(wiki, belief):
        return True
    then = state_on(wiki, day)  # only git knows when a belief with no date began
    diff = diff_since(wiki, then.wiki)
    return any(map(diff.earlier, claims_behind(wiki, page, belief)))


def _standing_around(wiki: Wiki, found: Iterable[Statement], day: str) -> Standing | None:
    """Of the dispute that one of these claims stands in, or was folded from."""
    around = (dispute_of(wiki, folded_from(wiki, claim) or claim) for claim in found)
    return next((standing_of(wiki, dispute, day) for dispute in around if dispute), None)


def _own_clause(belief: Belief, resting: list[Statement]) -> str:
    """A belief may state a whole sentence, of which another clause has been superseded. It then stands for its own."""
    if not belief.is_current:
        return belief.statement
    for claim in resting[:1]:
        others = [clause for clause in claim.clauses if all(c.label not in belief.footnotes for c in clause.citations)]
        ended = {label for other in claim.beliefs if not other.is_current for label in other.footnotes}
        held = {label for other in claim.beliefs if other.is_current for label in other.footnotes}
        is_partly_ended = any(citation.label in ended - held for clause in others for citation in clause.citations)
        if is_partly_ended and wording_of(belief.statement).words == claim.words:
            return "… " + " … ".join(clause.wording.text for clause in claim.clauses if clause not in others)
    return belief.statement


def _of_belief(wiki: Wiki, page: Page, belief: Belief, day: str = "") -> Reason:
    resting = claims_behind(wiki, page, belief)
    end = _superseded_on(wiki, belief) or superseded_on(page)
    reason = Reason(
        _own_clause(belief, resting),
        belief.id,
        page.path,
        page.position(resting[0].start if resting else 0)[0],
        _since(wiki, page, belief) or None,
        _evidence(wiki, page, belief),
        tuple(_replaced(wiki, page, belief)),
        end or None,
        belief.successor or page.frontmatter.text("superseded_by") or None,
        dispute=_standing_around(wiki, resting, day),
    )
    if reason.since or not resting or _predates_its_record(wiki, belief):
        return reason
    return _traced(wiki, State(wiki, None), resting[0], reason)


def _in_line_with(wiki: Wiki, page: Page, belief: Belief, day: str) -> Iterator[Held]:
    """The beliefs of its line of supersession that were held on the day."""
    line = [(page, belief)]
    if day:
        for _, later in line:
            line += [held for held in _predecessors(wiki, later) if held not in line]
    line += [beliefs_with_id(wiki, later.id)[0] for later in successors_in_turn(wiki, belief)]
    return (held for held in line if _was_held(wiki, *held, day) and not removals(wiki).has_belief(*held))


def _of_beliefs(wiki: Wiki, found: Iterable[Held], day: str, most: int) -> list[Reason]:
    held: dict[Held, None] = {}
    for page, belief in found:
        if len(held) < most:
            held |= dict.fromkeys(_in_line_with(wiki, page, belief, day))
    return [_of_belief(wiki, page, belief, day) for page, belief in list(held)[:most]]


def _by_key(wiki: Wiki, tag: str, key: str, query: str) -> Iterator[Held]:
    for page in map(wiki.page, paths_with(wiki, tag, term(query)) if term(query) else ()):
        yield from ((page, belief) for belief in beliefs_of(wiki, page) if term(belief.get(key)) == term(query))


def _shared(wanted: set[str], text: str) -> float:
    return len(wanted.intersection(substance(text))) / max(len(wanted), 1)


def _traced(wiki: Wiki, state: State, claim: Statement, reason: Reason) -> Reason:
    """With the commit that brought the claim in, and the claim that this commit took out."""
    version, replaced = origin_of(wiki, state, claim)
    day = day_of_version(version) if version else None
    if replaced and not removals(wiki).has_claim(*replaced):
        then, old = replaced
        how = f"rewritten in {version.commit[:10]}: {version.subject}" if version else "rewritten, not yet committed"
        was = Replaced(old.text, None, day, how, sourced(then, old.page, old.citations))
        reason = replace(reason, replaced=(*reason.replaced, was))
    return replace(reason, since=reason.since or day, commit=version.commit) if version else reason


class _HeldClaim(NamedTuple):
    state: State
    claim: Statement
    replaced: tuple[Replaced, ...] = ()
    dispute: Standing | None = None


def _in_dispute(wiki: Wiki, state: State, dispute: Dispute, day: str) -> Iterator[_HeldClaim]:
    """The claims of the side that stood on the day, by the dates of the markers."""
    standing = standing_of(state.wiki, dispute, day)
    sides = dispute.sides[: standing.side]
    replaced = [
        Replaced(old.text, None, later.date, "disputed by a newer source", sourced(state.wiki, old.page, old.citations))
        for side, later in pairwise(sides)
        for old in side.claims
        if not removals(wiki).has_claim(state.wiki, old)
    ]
    return (_HeldClaim(state, claim, tuple(reversed(replaced)), standing) for claim in sides[-1].claims)


def _score(wanted: set[str], claim: Statement) -> float:
    said = " ".join([claim.text, *(quote.text for quote in claim.quotes)])
    heading = claim.page.heading_at(claim.start)
    around = _shared(wanted, f"{said} {claim.page.title} {heading.text if heading else ''}")
    return around + _shared(wanted, said) if around >= _LEAST_SHARED else 0


def _stood(wiki: Wiki, path: str, day: str) -> bool:
    """By the dates that the records give today."""
    if not wiki.is_page(path):
        return True
    page = wiki.page(path)
    is_too_new = bool(day) and any(was_current(old, day) for old in predecessors_of(wiki, page))
    return page.is_content and was_current(page, day) and not is_too_new


def _matching(wiki: Wiki, state: Wiki, paths: Iterable[str], query: str, day: str) -> list[Statement]:
    pages = (state.page(path) for path in paths if _stood(wiki, path, day))
    wanted = set(substance(query))
    scores = {claim: _score(wanted, claim) for page in pages for claim in claims(state, page)}
    return sorted(filter(scores.__getitem__, scores), key=lambda claim: -scores[claim])


def _standing_in(wiki: Wiki, state: State, found: Iterable[Statement], day: str) -> Iterator[_HeldClaim]:
    for claim in found:
        dispute = dispute_of(state.wiki, folded_from(state.wiki, claim) or claim)
        yield from _in_dispute(wiki, state, dispute, day) if dispute else [_HeldClaim(state, claim)]


def _standing_then(
    wiki: Wiki, then: State, now: list[Statement], past: list[Statement], day: str
) -> Iterator[_HeldClaim]:
    """Git says what stood then, except that a dispute goes by the dates of its markers, whenever they were written."""
    diff = diff_since(wiki, then.wiki)
    disputed = [claim for claim in now if claim.in_dispute]
    spoken_for = {diff.earlier(other) for claim in disputed for other in claims(wiki, claim.page) if other.in_dispute}
    for standing in _standing_in(wiki, State(wiki, None), disputed, day):
        if standing.claim.marker or diff.earlier(standing.claim):
            yield standing
    yield from _standing_in(wiki, then, (claim for claim in past if claim not in spoken_for), day)


def _of_claim(wiki: Wiki, held: _HeldClaim, day: str) -> Reason:
    """A claim that has a belief gives that belief's answer, however it was found."""
    state, claim, replaced, dispute = held
    believed = [belief for belief in claim.beliefs if state.wiki is wiki and _was_held(wiki, claim.page, belief, day)]
    if believed:
        return _of_belief(wiki, claim.page, believed[0], day)
    evidence = sourced(state.wiki, claim.page, claim.citations)
    since = dispute.since if dispute else None
    reason = Reason(claim.text, None, claim.page.path, claim.line, since, evidence, replaced, dispute=dispute)
    return _traced(wiki, state, claim, reason)


def _of_claims(wiki: Wiki, query: str, day: str, most: int, skips_sidecars: bool) -> list[Reason]:
    def matching(state: Wiki) -> list[Statement]:
        paths = dict.fromkeys(hit.path for hit in hits(state, query, include_superseded=True, most=_MOST_HITS)[0])
        kept = [path for path in paths if not skips_sidecars or path.rpartition(".")[0] not in wiki.layout.sidecars]
        return _matching(wiki, state, kept[:_MOST_PAGES], query, day)

    then = state_on(wiki, day)
    if then.commit:
        past = matching(then.wiki)
        found = _standing_then(wiki, then, matching(wiki), past, day)
    else:
        found = _standing_in(wiki, State(wiki, None), matching(wiki), day)
    once = {one.claim: one for one in found if not removals(wiki).has_claim(one.state.wiki, one.claim)}
    return list(dict.fromkeys(_of_claim(wiki, standing, day) for standing in list(once.values())[:most]))


def _by_text(wiki: Wiki, query: str, day: str, most: int) -> list[Reason]:
    found, has_all = hits(wiki, query, include_superseded=True, most=_MOST_HITS)
    held = (pair for hit in found if hit.belief for pair in _with_id(wiki, hit.belief)[:1])
    fitting = [pair for pair in held if has_all or _shared(set(substance(query)), pair[1].statement) >= _LEAST_SHARED]
    reasons = _of_beliefs(wiki, fitting, day, most)
    if len(reasons) >= most:
        return reasons
    # Where beliefs have spoken, or their dates say that there were none, only pages with no sidecar can add to that.
    is_answered = bool(reasons) or any(_since(wiki, *pair) for pair in fitting)
    return reasons + _of_claims(wiki, query, day, most - len(reasons), is_answered)


def why(wiki: Wiki, query: str, day: str = "", most: int = 5) -> tuple[str | None, list[Reason]]:
    """How the query was understood, and the answers. Without a day: now."""
    if named := _with_id(wiki, query.strip()):
        return "belief_id", _of_beliefs(wiki, named, day, most) or ([] if day else [_of_belief(wiki, *named[0])])
    for tag, key in (("subject", "subject"), ("belief topic", "topic")):
        reasons = _of_beliefs(wiki, _by_key(wiki, tag, key, query), day, most)
        if reasons or (day and any(_since(wiki, *pair) for pair in _by_key(wiki, tag, key, query))):
            return key, reasons
    reasons = _by_text(wiki, query, day, most)
    return "text" if reasons else None, reasons
