"""Every dispute in the wiki."""

from verifier.claims.disputes import OPEN, Dispute, disputes, state_of
from verifier.claims.lookup import pages_with
from verifier.wiki.wiki import Wiki


def latest_day(dispute: Dispute) -> str:
    return dispute.days[-1].isoformat() if dispute.days else ""


def all_disputes(wiki: Wiki) -> list[Dispute]:
    """The latest update first."""
    found = (dispute for page in pages_with(wiki, "dispute", "") for dispute in disputes(wiki, page))
    return sorted(found, key=latest_day, reverse=True)


def open_disputes(wiki: Wiki) -> list[Dispute]:
    return [dispute for dispute in all_disputes(wiki) if state_of(wiki, dispute) == OPEN]
