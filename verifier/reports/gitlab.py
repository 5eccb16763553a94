"""A Code Quality report, which GitLab shows in a merge request."""

from verifier.gate.report import Finding, Report
from verifier.reports.identity import with_ids
from verifier.reports.inert import dump
from verifier.rules.rule import ERROR
from verifier.text.controls import printable_line


def _issue(finding: Finding, id: str) -> dict[str, object]:
    return {
        "description": printable_line(f"{finding.summary}. Help: {' '.join(finding.help.split())}"),
        "check_name": finding.rule,
        "fingerprint": id,
        "severity": "major" if finding.severity == ERROR else "minor",
        "location": {"path": printable_line(finding.path), "lines": {"begin": finding.line}},
    }


def render(report: Report) -> str:
    return dump([_issue(finding, id) for finding, id in with_ids(report.findings)])
