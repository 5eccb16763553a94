"""Each dispute as a timeline, and what the change did to it."""

from collections.abc import Iterator, Sequence

from verifier.claims.disputes import Dispute, Side, copies_of, disputes, is_folded_side, standing_of, title_of
from verifier.claims.lookup import paths_with
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.report import Finding
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Place, ShownQuote, ShownSide, Timeline
from verifier.gate.review.quotations import quotations
from verifier.gate.review.records import superseded
from verifier.gate.review.statements import Findings
from verifier.sources.source import Source
from verifier.wiki.wiki import Wiki


def _collected(wiki: Wiki, evidence: Sequence[ShownQuote]) -> str:
    sources = (wiki.source(found.place.path) for found in evidence if found.place)
    return next(
        (source.collected_at[:10] for source in sources if isinstance(source, Source) and source.collected_at), ""
    )


def held_by(wiki: Wiki, dispute: Dispute, side: Side) -> list[Statement]:
    """Its statements, and the quotations in it that stand alone."""
    alone = (held for held in quotations(wiki, dispute.page) if not held.words and side.start <= held.start < side.end)
    return [*side.statements, *alone]


def _shown_side(sources: Sources, dispute: Dispute, side: Side) -> ShownSide:
    held = held_by(sources.change.head, dispute, side)
    if any(map(sources.is_withheld, held)):
        return ShownSide(side.date, "", "", ())
    evidence = tuple(dict.fromkeys(found for statement in held for found in sources.of(statement)))
    if side.marker:
        return ShownSide(side.date, side.marker.name, side.text, evidence)
    return ShownSide(_collected(sources.change.head, evidence), "", side.text, evidence)


def _folded_copy(wiki: Wiki, dispute: Dispute) -> Statement | None:
    return next((claim for claim in copies_of(wiki, dispute) if is_folded_side(wiki, claim)), None)


def _is_newly_folded(change: Change, dispute: Dispute) -> bool:
    if not change.differs(dispute.page.path) or not _folded_copy(change.head, dispute):
        return False
    earlier = diff_of(change).earlier_dispute(dispute)
    return earlier is None or not _folded_copy(change.base, earlier)


def _findings_in(dispute: Dispute, findings: Findings) -> Iterator[Finding]:
    for offset, finding in findings.on_page(dispute.page):
        if dispute.block.holds(offset) or any(claim.holds(offset) for claim in dispute.claims):
            yield finding


def wanted_disputes(change: Change, pages: Sequence[str], is_audit: bool, findings: Findings) -> Iterator[Dispute]:
    """In a change: those that it touches, or that have a finding."""
    head, diff = change.head, diff_of(change)
    for page in map(head.page, filter(set(pages).__contains__, paths_with(head, "dispute", ""))):
        for dispute in disputes(head, page):
            if (
                is_audit
                or diff.event(dispute)
                or _is_newly_folded(change, dispute)
                or any(_findings_in(dispute, findings))
            ):
                yield dispute


def timeline(sources: Sources, dispute: Dispute, findings: Findings) -> Timeline:
    change, page = sources.change, dispute.page
    standing, copy = standing_of(change.head, dispute), _folded_copy(change.head, dispute)
    return Timeline(
        Place(page.path, dispute.line),
        title_of(change.head, dispute),
        "settled" if standing.is_settled else "contested",
        diff_of(change).event(dispute),
        tuple(_shown_side(sources, dispute, side) for side in dispute.sides),
        standing,
        superseded(change.head, page),
        Place(page.path, copy.line) if copy else None,
        _is_newly_folded(change, dispute),
        tuple(_findings_in(dispute, findings)),
    )
