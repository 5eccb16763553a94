"""From a change that was checked to its review."""

from collections.abc import Sequence
from dataclasses import replace

from verifier import limits
from verifier.diff.change import Change
from verifier.gate.edited import Edit
from verifier.gate.report import Finding, Report
from verifier.gate.review.beliefs import belief_revisions
from verifier.gate.review.details import detail_revisions
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Review
from verifier.gate.review.overview import overview_revisions
from verifier.gate.review.policy import accepted, policy_changes
from verifier.gate.review.ranking import ranked
from verifier.gate.review.records import removals, supersessions
from verifier.gate.review.scope import commits, extent, scope_of, tallies, written_counts
from verifier.gate.review.statements import Findings, listed, reviewed
from verifier.gate.review.timelines import held_by, timeline, wanted_disputes
from verifier.gate.review.withheld import withheld_in
from verifier.gate.session import Session


def _edits(change: Change, pages: Sequence[str], found: Sequence[Finding], is_audit: bool) -> list[Edit]:
    """All that changed, and the other statements of each page that is audited or has a finding."""
    faulty = [path for path in dict.fromkeys(finding.path for finding in found) if change.head.is_page(path)]
    return listed(change, pages if is_audit else faulty)


def review(session: Session, change: Change, report: Report, most_passages: int = limits.REVIEW_PASSAGES) -> Review:
    is_audit, covers = session.call.reports_old, session.covers
    withheld = withheld_in(change)
    sources, written = Sources(change, withheld), written_counts(session, change)
    report = replace(report, findings=tuple(map(withheld.shown, report.findings)), quotes=None)
    findings, pages = Findings(report.findings), list(filter(covers, change.head.layout.pages))

    every_edit = _edits(change, pages, report.findings, is_audit)
    edited = {statement for edit in every_edit if edit.change for statement in edit.sides if statement.clauses}
    wanted = [
        (edit, reviewed(edit, extent(written.get(edit.sides[0])), sources, findings.about(edit)))
        for edit in every_edit
        if edit.is_within(covers) and (is_audit or edit.change or edit.new in written or findings.about(edit))
    ]
    disputes = list(wanted_disputes(change, pages, is_audit, findings))
    held = [edit.new for edit, _ in wanted if edit.new]
    for dispute in disputes:
        held += (statement for side in dispute.sides for statement in held_by(change.head, dispute, side))
    base_commit, head_commit = commits(change.head, session)

    return Review(
        report=report,
        is_audit=is_audit,
        # What a change redacts may be the likeliest passage of what takes its place.
        statements=tuple(ranked(sources, wanted, 0 if withheld.is_redacting else most_passages)),
        removed_pages=tuple(found for found in removals(change) if covers(found.place.path)),
        disputes=tuple(timeline(sources, dispute, findings) for dispute in disputes),
        records=tuple(found for found in supersessions(sources, is_audit) if covers(found.place.path)),
        overrides=tuple(found for found in accepted(change, is_audit) if covers(found.path)),
        policy=tuple(policy_changes(change)),
        beliefs=tuple(found for found in belief_revisions(change, edited, withheld) if covers(found.page)),
        overview=tuple(found for found in overview_revisions(change, edited, withheld) if covers(found.page)),
        details=tuple(found for found in detail_revisions(change, withheld) if covers(found.page)),
        scope=scope_of(session, change.head),
        pages=tuple(tallies(session, change, pages, written, held)),
        base_commit=base_commit,
        head_commit=head_commit,
    )
