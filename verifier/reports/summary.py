"""The verdict in one line, and findings grouped by their cause."""

from collections import Counter
from collections.abc import Iterable

from verifier.claims.checking import how_checked
from verifier.gate.report import Checked, Finding, Report
from verifier.text.phrasing import counted

_LEAST_GROUPED = 3


def _findings(report: Report) -> str:
    checked = report.checked
    found = [counted(count, noun) for count, noun in ((report.errors, "error"), (report.warnings, "warning")) if count]
    said = ", ".join(found) or ("no new findings" if checked.old_findings else "no findings")
    if checked.old_findings:
        said += f" ({checked.old_findings:,} old not shown; see --all)"
    if checked.overridden:
        said += f", {checked.overridden:,} overridden"
    return said


def _quotes(checked: Checked) -> str:
    pages = counted(checked.pages, "page")
    if not checked.quotes:
        return f"No quotes checked on {pages}"
    said = f"{checked.quotes_verified:,} of {counted(checked.quotes, 'quote')} verified on {pages}"
    if checked.quotes_failed or checked.quotes_unchecked:
        said += f"; {checked.quotes_failed:,} failed, {checked.quotes_unchecked:,} unchecked"
    return said


def summary(report: Report) -> str:
    """What follows the verdict."""
    checked = report.checked
    parts = [_findings(report), _quotes(checked)]
    if checked.statements:
        noun = "statement" if report._is_audit else "new statement"
        parts.append(how_checked(checked.statements, checked.statements_quoted, checked.statements_traced, noun))
    if not checked.history:
        parts.append("Outside git, the history rules were skipped")
    return ". ".join(parts) + "."


def by_cause(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Findings with one cause stand together, at the place of the first."""
    findings = list(findings)
    sizes = Counter((finding.rule, finding.severity, finding._cause) for finding in findings)
    groups: dict[object, list[Finding]] = {}
    for index, finding in enumerate(findings):
        key = finding.rule, finding.severity, finding._cause
        groups.setdefault(key if finding._cause and sizes[key] >= _LEAST_GROUPED else index, []).append(finding)
    return list(groups.values())


def more_like(group: list[Finding]) -> str:
    files = counted(len({finding.path for finding in group}), "file")
    return f"{len(group):,} findings in {files} have this cause: {group[0]._cause}" if len(group) > 1 else ""


def withheld_note(count: int) -> str:
    return f"Left out: {counted(count, 'claim')} with the text of an overridden finding, which may be a secret."
