"""From a change that was checked to its review."""

from collections.abc import Sequence
from dataclasses import replace

from verifier import limits
from verifier.diff.change import Change
from verifier.gate.report import Finding, Report
from verifier.gate.review.beliefs import belief_revisions
from verifier.gate.review.claims import Edit, Findings, edits, reviewed
from verifier.gate.review.disputes import held_by, timeline, wanted_disputes
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import CHANGES, STATUSES, Review, ReviewedClaim
from verifier.gate.review.overview import overview_revisions
from verifier.gate.review.passages import Passages
from verifier.gate.review.policy import accepted, policy_changes
from verifier.gate.review.records import supersessions
from verifier.gate.review.scope import commits, scope_of, tallies
from verifier.gate.review.uncited import uncited
from verifier.gate.review.withheld import withheld_in
from verifier.gate.session import Session


def _urgency(claim: ReviewedClaim) -> tuple[object, ...]:
    status = STATUSES.index(claim.status) if claim.status in ("failed", "unchecked") else len(STATUSES)
    return not claim.findings, status, claim.change not in CHANGES, claim.place.path, claim.place.line


def _edits(change: Change, pages: Sequence[str], found: Sequence[Finding], is_audit: bool) -> list[Edit]:
    """All that changed, and the other statements of each page that is audited or has a finding."""
    faulty = [path for path in dict.fromkeys(finding.path for finding in found) if change.head.is_page(path)]
    return edits(change, pages if is_audit else faulty)


def _is_wanted(session: Session, edit: Edit, findings: Findings) -> bool:
    is_inside = any(session.covers(statement.page.path) for statement in edit.sides)
    return is_inside and bool(session.call.reports_old or edit.change or findings.about(edit))


def _claims(wanted: list[Edit], sources: Sources, passages: Passages, findings: Findings) -> list[ReviewedClaim]:
    def is_withheld(edit: Edit) -> bool:
        return bool((edit.old and sources.withheld.has(edit.old)) or (edit.new and sources.is_withheld(edit.new)))

    shown = (edit for edit in wanted if not is_withheld(edit))
    return sorted((reviewed(edit, sources, passages, findings.about(edit)) for edit in shown), key=_urgency)


def review(session: Session, change: Change, report: Report, most_passages: int = limits.REVIEW_PASSAGES) -> Review:
    is_audit, covers = session.call.reports_old, session.covers
    withheld = withheld_in(change)
    sources, passages = Sources(change, withheld), Passages(change.head, most_passages)
    report = replace(report, findings=tuple(map(withheld.shown, report.findings)), quotes=None)
    findings, pages = Findings(report.findings), list(filter(covers, change.head.layout.pages))

    every_edit = _edits(change, pages, report.findings, is_audit)
    edited = {statement for edit in every_edit if edit.change for statement in edit.sides}
    wanted = [edit for edit in every_edit if _is_wanted(session, edit, findings)]
    claims = _claims(wanted, sources, passages, findings)
    disputes = list(wanted_disputes(change, pages, is_audit, findings))
    held = [edit.new for edit in wanted if edit.new]
    for dispute in disputes:
        held += (statement for side in dispute.sides for statement in held_by(change.head, dispute, side))
    base_commit, head_commit = commits(change.head, session)

    return Review(
        report=report,
        is_audit=is_audit,
        claims=tuple(claims),
        disputes=tuple(timeline(sources, dispute, findings) for dispute in disputes),
        records=tuple(found for found in supersessions(sources) if covers(found.place.path)),
        uncited=tuple(found for found in uncited(change, withheld, passages, findings) if covers(found.place.path)),
        overrides=tuple(found for found in accepted(change, is_audit) if covers(found.path)),
        policy=tuple(policy_changes(change)),
        beliefs=tuple(found for found in belief_revisions(change, edited, withheld) if covers(found.page)),
        overview=tuple(found for found in overview_revisions(change, edited, withheld) if covers(found.page)),
        scope=scope_of(session, change.head),
        pages=tuple(tallies(session, change, pages, held)),
        withheld=len(wanted) - len(claims),
        base_commit=base_commit,
        head_commit=head_commit,
    )
