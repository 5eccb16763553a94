"""`wiki settle`: say which side of a dispute stands, and why."""

from verifier.claims import overview
from verifier.claims.disputes import OVERRULED, Dispute, Settlement, Side, disputes, standing_of
from verifier.claims.lookup import successors_in_turn
from verifier.claims.statements import beliefs_behind
from verifier.edits import folding
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.locating import current_page
from verifier.edits.sync import listings
from verifier.edits.sync.beliefs import add_beliefs, beliefs_like, successor_of, supersede, supersede_together
from verifier.edits.sync.logs import append_log
from verifier.edits.writing import as_text, checked_reason
from verifier.errors import CannotCheck, Refused
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.pages.wording import Words, wording_of
from verifier.queries.pages import find_page
from verifier.text.controls import printable
from verifier.text.escaping import literal
from verifier.text.words import find_run, shorten
from verifier.wiki.wiki import Wiki


def _overruled(wiki: Wiki, dispute: Dispute, side: Side) -> tuple[Belief, Belief] | None:
    """A belief of this side, and the current belief of another side that has come to stand in its place."""
    own, everyones = beliefs_behind(side.claims), beliefs_behind(dispute.claims)
    for was in reversed(own):
        last = [was, *successors_in_turn(wiki, was)][-1]
        is_rival = last in everyones and last not in own and last.is_current
        if is_rival and wording_of(last.statement).words != wording_of(was.statement).words:
            return was, last
    return None


def _reinstate(draft: Draft, dispute: Dispute, side: Side, run: str | None) -> None:
    """A belief is never revived. The side that stands again gets a new one, which supersedes the one that stood."""
    if (found := _overruled(draft.wiki, dispute, side)) is None:
        return
    was, last = found
    claim = next(claim for claim in side.claims if was in claim.beliefs)
    inherited = "statement", "topic", "subject", "predicate", "object"
    belief = successor_of(draft, was, claim, inherited, beliefs_like(draft.wiki, side, was))
    belief["asserted_at"] = max(draft.today, last.get("asserted_at"))
    more = {"superseded_in_run": run} if run else {}
    supersede(draft, last, belief["belief_id"], OVERRULED, draft.today, **more)
    add_beliefs(draft, dispute.page, [belief])


def _decide(draft: Draft, dispute: Dispute, side: int, reason: str, run: str | None) -> Dispute:
    entries = listings.claim_entries(draft, dispute)
    note = listings.settlement_note(
        dispute, Settlement(draft.today, side, as_text(printable(" ".join(reason.split()))))
    )
    listings.move_entries(draft, entries, overview.SETTLED, note)
    dispute = listings.as_it_stands(draft, dispute)
    _reinstate(draft, dispute, dispute.sides[side - 1], run)
    supersede_together(draft, [dispute.page])
    return listings.as_it_stands(draft, dispute)


def _unfolded(draft: Draft, dispute: Dispute) -> Dispute:
    back = folding.unfold(draft, dispute)
    if back is None:
        raise Refused(
            "unsupported_claim",
            f"the prose that was folded from {dispute.page.path}:{dispute.line} has changed, and would be lost: "
            "answer it with a `stage_hedge`",
        )
    return back


def settle_one(
    draft: Draft, dispute: Dispute, reason: str, side: int | None, fold: bool, run: str | None = None
) -> None:
    """Without `side`, the one that stands now. A dispute that was folded stays so."""
    standing = standing_of(draft.wiki, dispute)
    side = standing.side if side is None else side
    if not 1 <= side <= standing.sides:
        place = f"{dispute.page.path}:{dispute.line}"
        raise CannotCheck(f"the dispute at {place} has {standing.sides} sides, and no side {side}: see `wiki disputes`")
    if side != standing.side and folding.is_folded(draft.wiki, dispute):
        dispute, fold = _unfolded(draft, dispute), True
    if side != standing.side or not standing.is_settled:
        dispute = _decide(draft, dispute, side, reason, run)
    if fold and not folding.is_folded(draft.wiki, dispute):
        listings.claim_entries(draft, dispute)
        folding.fold(draft, listings.as_it_stands(draft, dispute))


def _with_text(among: list[Dispute], text: str) -> Dispute:
    wanted, path = wording_of(text).words, among[0].page.path
    found = [one for one in among if any(find_run(statement.words, wanted) >= 0 for statement in one.statements)]
    if not found:
        raise Refused("stale_plan", f'no dispute there in {path} has "{shorten(text, 120)}": see `wiki disputes`')
    if len(found) > 1:
        lines = ", ".join(str(dispute.line) for dispute in found)
        raise Refused("ambiguous_replacement", f"the disputes on lines {lines} of {path} all have that text: give more")
    return found[0]


def _in_section(wiki: Wiki, page: Page, fragment: str, text: str | None) -> list[Dispute]:
    """Those that stand there, or else those that were folded from there. A text chooses among both."""
    blocks, span = overview.disputes_at(page, fragment), page.target(fragment)
    found = [dispute for dispute in disputes(wiki, page) if dispute.block in blocks]
    if span is None or (found and not text):
        return found
    for dispute in disputes(wiki, page):
        heading = folding.section_of(wiki, dispute)
        if heading and heading is not dispute.heading and span[0] <= heading.start < span[1] and dispute not in found:
            found.append(dispute)
    return found


def _named(wiki: Wiki, page: Page, target: str, text: str | None) -> list[Dispute]:
    name, _, fragment = target.partition("#")
    if not page.disputes:
        raise CannotCheck(f"{page.path} has no dispute to settle: see `wiki disputes`")
    found = _in_section(wiki, page, fragment, text) if fragment or not text else list(disputes(wiki, page))
    if not found:
        sections = (folding.section_of(wiki, dispute) for dispute in disputes(wiki, page))
        places = dict.fromkeys(f"{name}#{heading.slug}" for heading in sections if heading)
        raise CannotCheck(f"{target} names no single dispute" + (f": try {' or '.join(places)}" if places else ""))
    return [_with_text(found, text)] if text else found


def _found_again(draft: Draft, dispute: Dispute) -> Dispute:
    """By its words, since folding one dispute moves the others."""

    def said(one: Dispute) -> list[Words]:
        return [statement.whole.words for statement in one.statements]

    return next(other for other in disputes(draft.wiki, draft.page(dispute.page.path)) if said(other) == said(dispute))


def settle_named(
    draft: Draft, target: str, reason: str, side: int | None, fold: bool, text: str | None, run: str | None = None
) -> str:
    """Settle the disputes of a section, or the one that has this text. Returns the path of their page."""
    page = draft.page(find_page(draft.wiki, target.partition("#")[0]).path)
    reason = checked_reason(reason)
    if fold:
        current_page(draft.wiki, page.path)
    found = _named(draft.wiki, page, target, text)
    if side and len(found) > 1:
        lines = ", ".join(str(dispute.line) for dispute in found)
        raise CannotCheck(f"{target} has {len(found)} disputes, on lines {lines}: name one with --claim TEXT")
    for dispute in found:
        settle_one(draft, _found_again(draft, dispute), reason, side, fold, run)
    return page.path


def settle(
    draft: Draft, target: str, reason: str, side: int | None = None, fold: bool = False, text: str | None = None
) -> Intent:
    path = settle_named(draft, target, reason, side, fold, text)
    if not draft.changed:
        return Intent("", notes=(f"{target} is settled already",))
    listings.renew_summary(draft, draft.start, path)
    chosen = f" for side {side}" if side else ""
    append_log(draft, f"settled {literal(target)}{chosen}: {as_text(reason)}")
    return Intent(f"Settle {' '.join(target.split())}", {"page": path})
