"""Quotes against another version of their source, and the markers that withdraw a claim."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from verifier.claims.disputes import Dispute, Side
from verifier.claims.evidence import Evidence, compare
from verifier.claims.statements import Statement
from verifier.text.words import words
from verifier.wiki.wiki import Wiki

WITHDRAWN = "the new version no longer says this."


def holds_in(wiki: Wiki, evidence: Evidence, paths: Iterable[str]) -> bool:
    """Whether the quote would be verified, were it cited from these sources instead."""
    return compare(wiki, Evidence(evidence.quote, evidence.claims), dict.fromkeys(paths)).status == "verified"


def is_withdrawal(claim: Statement) -> bool:
    """Whether it is the update of a dispute which says that its source lacks the side before it."""
    marker = claim.marker
    is_opening = marker is not None and marker.start <= claim.start <= marker.end
    return is_opening and bool(claim.clauses) and not claim.quotes and claim.words == words(WITHDRAWN)


def withdrawals(dispute: Dispute) -> Iterator[tuple[Side, Statement]]:
    """Each withdrawal, after the side that it withdraws."""
    for before, side in pairwise(dispute.sides):
        yield from ((before, claim) for claim in side.opening if is_withdrawal(claim))
