"""Supersede a belief that its claim has left behind."""

from verifier.claims.beliefs import beliefs_of
from verifier.claims.facts import unfounded
from verifier.claims.lookup import beliefs_with_id
from verifier.claims.statements import Statement, claims_behind
from verifier.diff.diff import Diff
from verifier.diff.records import CORRECTION, NOTE
from verifier.diff.survival import Outcome
from verifier.edits.draft import Draft
from verifier.edits.sync.beliefs import add_beliefs, successor_of, supersede
from verifier.pages.sidecar import Belief
from verifier.queries.past import diff_since
from verifier.rules.beliefs.sidecars import sound_sidecar
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki

_NOTE = "it said what its claim and quote do not"


def _is_settled(diff: Diff, claim: Statement) -> bool:
    """Whether the gate accepts the claim as it is. Superseding its belief must not be what excuses a rewording."""
    return all(pair.outcome is Outcome.KEPT for pair in diff.pairs_of(claim))


def _left_behind(draft: Draft, base: Wiki, path: str) -> tuple[Belief, Statement] | None:
    """A belief that the writer has only just added is the writer's to mend."""
    wiki = draft.wiki
    page = wiki.page(path)
    if not sound_sidecar(wiki, page):
        return None
    for belief in beliefs_of(wiki, page):
        if not belief.is_current or not unfounded(wiki, page, belief) or not beliefs_with_id(base, belief.id):
            continue
        said, resting = set(substance(belief.statement)), claims_behind(wiki, page, belief)
        if resting and all(_is_settled(diff_since(wiki, base), claim) for claim in resting):
            return belief, max(resting, key=lambda claim: len(said.intersection(claim.facts.topic)))
    return None


def supersede_unfounded(draft: Draft, base: Wiki, path: str) -> None:
    while found := _left_behind(draft, base, path):
        was, claim = found
        belief = successor_of(draft, was, claim, ["topic", "subject", "predicate"])
        supersede(draft, was, belief["belief_id"], CORRECTION, draft.today, **{NOTE: _NOTE})
        add_beliefs(draft, claim.page, [belief])
