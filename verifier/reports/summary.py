"""The verdict in one line, and findings grouped by their cause."""

from collections import Counter
from collections.abc import Iterable

from verifier.gate.report import Finding, Report
from verifier.text.phrasing import counted

_LEAST_GROUPED = 3


def summary(report: Report) -> str:
    """What follows the verdict."""
    checked = report.checked
    found = [counted(count, noun) for count, noun in ((report.errors, "error"), (report.warnings, "warning")) if count]
    nothing = "no new findings" if checked.old_findings else "no findings"
    parts = [", ".join(found) or nothing]
    if checked.old_findings:
        parts[0] += f" ({checked.old_findings:,} old not shown; see --all)"
    if checked.overridden:
        parts[0] += f", {checked.overridden:,} overridden"
    pages = counted(checked.pages, "page")
    rest = ((checked.quotes_failed, "failed"), (checked.quotes_unchecked, "unchecked"))
    tail = (
        f"; {checked.quotes_failed:,} failed, {checked.quotes_unchecked:,} unchecked" if any(n for n, _ in rest) else ""
    )
    parts.append(
        f"{checked.quotes_verified:,} of {counted(checked.quotes, 'quote')} verified on {pages}{tail}"
        if checked.quotes
        else f"No quotes checked on {pages}"
    )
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
