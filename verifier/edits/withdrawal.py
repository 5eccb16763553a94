"""`stage_withdraw`: mark a claim that the new version of its source no longer makes."""

from verifier.claims.beliefs import beliefs_of
from verifier.claims.disputes import dispute_of, folded_from
from verifier.claims.statements import Statement
from verifier.claims.versions import WITHDRAWN, is_withdrawal
from verifier.edits.citing import add_definition, label_for, source_name
from verifier.edits.draft import Draft
from verifier.edits.hedge import hedge
from verifier.edits.locating import find_claims
from verifier.edits.sync.beliefs import set_keys
from verifier.edits.sync.cascade import Upkeep
from verifier.errors import Refused
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki


def _refuse_unless_latest(wiki: Wiki, found: list[Statement]) -> None:
    """A marker goes at its dispute's end, and speaks of the side just before it."""
    claim = folded_from(wiki, found[0]) or found[0]
    dispute = dispute_of(wiki, claim)
    if dispute and (claim not in dispute.sides[-1].claims or is_withdrawal(claim)):
        message = (
            f"the claim at {claim.place} was updated or withdrawn already: only a dispute's last side is withdrawn"
        )
        raise Refused("stale_plan", message)


def _say_what_is_withdrawn(draft: Draft, path: str, label: str, statement: str) -> None:
    """The marker's own words mean nothing away from the page."""
    for belief in beliefs_of(draft.wiki, draft.page(path)):
        if belief.footnotes == [label]:
            set_keys(draft, belief, {"statement": shorten(statement, 280)})


def withdraw(upkeep: Upkeep, path: str, source: str, existing_claim: str, date: str = "", label: str = "") -> None:
    """It is an update like any other, but that its footnote has no quote."""
    draft, page = upkeep.draft, upkeep.draft.page(path)
    found = find_claims(draft.wiki, page, existing_claim)
    _refuse_unless_latest(draft.wiki, found)
    said = " ".join(claim.text for claim in found)
    in_place_of_quote = f"withdrawn {found[0].line} {said}"
    footnote = label_for(source, in_place_of_quote)
    add_definition(draft, path, f"[^{footnote}]: {source_name(draft.wiki, path, source)}")
    hedge(upkeep, path, source, existing_claim, WITHDRAWN, in_place_of_quote, date=date, label=label, kind="superseded")
    _say_what_is_withdrawn(draft, path, footnote, f"{draft.wiki.from_root(source)} no longer says: {said}")
