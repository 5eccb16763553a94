"""From a change that was checked to its review."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from verifier import limits
from verifier.claims.lookup import tally
from verifier.diff.change import Change
from verifier.gate.call import Call
from verifier.gate.history import find_base, tips_of
from verifier.gate.report import Report
from verifier.gate.review.claims import Edit, Findings, edits, reviewed
from verifier.gate.review.disputes import timelines
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import CHANGES, STATUSES, Review, ReviewedClaim, Tally
from verifier.gate.review.passages import Passages
from verifier.gate.review.policy import accepted, policy_changes
from verifier.gate.review.records import supersessions
from verifier.gate.review.uncited import uncited
from verifier.gate.review.withheld import withheld_in
from verifier.gate.session import Session
from verifier.wiki.wiki import Wiki


def _tallies(wiki: Wiki, pages: Sequence[str]) -> Iterator[Tally]:
    for folder, paths in groupby(sorted(pages, key=posixpath.dirname), posixpath.dirname):
        if any(counts := tally(wiki, paths).quotes):
            yield Tally(folder or ".", *counts)


def _commits(wiki: Wiki, call: Call) -> tuple[str, str]:
    repository = wiki.snapshot.repository
    if repository is None:
        return "", ""
    tips = tips_of(repository, call)
    return find_base(repository, call, tips, wiki.config.trunk) or "", next(iter(tips), "")


def _urgency(claim: ReviewedClaim) -> tuple[object, ...]:
    status = STATUSES.index(claim.status) if claim.status in ("failed", "unchecked") else len(STATUSES)
    return not claim.findings, status, claim.change not in CHANGES, claim.place.path, claim.place.line


def _claims(
    session: Session, change: Change, sources: Sources, passages: Passages, report: Report, pages: Sequence[str] | None
) -> tuple[list[ReviewedClaim], int]:
    """Those that changed or have a finding, and all on `pages`; and how many more are withheld."""
    findings, head = Findings(report.findings), change.head
    faulty = [path for path in dict.fromkeys(finding.path for finding in report.findings) if head.is_page(path)]

    def is_wanted(edit: Edit) -> bool:
        is_inside = any(session.covers(statement.page.path) for statement in edit.sides)
        return is_inside and bool(pages or edit.change or findings.about(edit))

    wanted = list(filter(is_wanted, edits(change, pages or faulty)))
    shown = [edit for edit in wanted if not any(map(sources.withheld.has, edit.sides))]
    claims = sorted((reviewed(edit, sources, passages, findings.about(edit)) for edit in shown), key=_urgency)
    return claims, len(wanted) - len(shown)


def review(session: Session, change: Change, report: Report, most_passages: int = limits.REVIEW_PASSAGES) -> Review:
    is_audit = session.call.reports_old
    withheld = withheld_in(change)
    sources, passages = Sources(change, withheld), Passages(change.head, most_passages)
    report = replace(report, findings=tuple(map(withheld.shown, report.findings)), quotes=None)
    pages = [path for path in change.head.layout.pages if session.covers(path)]
    claims, left_out = _claims(session, change, sources, passages, report, pages if is_audit else None)
    return Review(
        report,
        is_audit,
        tuple(claims),
        tuple(timelines(sources, pages, is_audit)),
        tuple(found for found in supersessions(sources) if session.covers(found.place.path)),
        tuple(found for found in uncited(change, withheld, passages) if session.covers(found.place.path)),
        tuple(found for found in accepted(change, is_audit) if session.covers(found.path)),
        tuple(policy_changes(change)),
        tuple(_tallies(change.head, pages)),
        left_out,
        *_commits(change.head, session.call),
    )
