"""The verdict in one line, and findings grouped by their cause."""

from collections import Counter
from collections.abc import Iterable

from verifier.claims.checking import how_checked
from verifier.gate.report import Checked, Finding, Report
from verifier.rules.consequences import CONSEQUENCES
from verifier.rules.rule import ERROR
from verifier.text.grouping import grouped
from verifier.text.phrasing import counted

_LEAST_GROUPED, _MOST_CONSEQUENCES = 3, 6


def by_severity(report: Report) -> list[str]:
    return [counted(count, noun) for count, noun in ((report.errors, "error"), (report.warnings, "warning")) if count]


def by_rule(report: Report) -> list[tuple[str, str, int]]:
    """Severity, rule and count: errors first, then the most frequent."""
    counts = Counter((finding.severity, finding.rule) for finding in report.findings)
    return sorted(((*key, count) for key, count in counts.items()), key=lambda row: (row[0], -row[2], row[1]))


def _findings(report: Report) -> str:
    checked = report.checked
    said = ", ".join(by_severity(report)) or ("no new findings" if checked.old_findings else "no findings")
    if checked.old_findings:
        said += f" ({checked.old_findings:,} old not shown; see --all)"
    if checked.overridden:
        said += f", {checked.overridden:,} overridden"
    return said


def _quotes(checked: Checked) -> str:
    pages = counted(checked.pages, "page")
    if not checked.pages:
        return "No page is affected"
    if not checked.quotes:
        return f"No quotes checked on {pages}"
    said = f"{checked.quotes_verified:,} of {counted(checked.quotes, 'quote')} verified on {pages}"
    if checked.quotes_failed or checked.quotes_unchecked:
        said += f"; {checked.quotes_failed:,} failed, {checked.quotes_unchecked:,} unchecked"
    return said


def _edited(checked: Checked) -> str:
    counts = (
        (checked.statements_reworded, "statement", "reworded"),
        (checked.statements_removed, "statement", "removed"),
        (checked.pages_removed, "page", "removed"),
    )
    return ", ".join(f"{counted(count, noun)} {how}" for count, noun, how in counts if count)


def summary(report: Report) -> str:
    """What follows the verdict."""
    checked = report.checked
    parts = [_findings(report), _quotes(checked)]
    if checked.statements:
        noun = "statement" if report._is_audit else "new statement"
        parts.append(how_checked(checked, noun))
    if edited := _edited(checked):
        parts.append(edited)
    if checked.waiting:
        parts.append(f"{counted(checked.waiting, 'entry waits', 'entries wait')} for `wiki fold` on the trunk")
    if not checked.history:
        parts.append("Outside git, the history rules were skipped")
    return ". ".join(parts) + "."


def _follows(finding: Finding, fault: Finding) -> bool:
    """An error is never put under a warning, nor a new finding under an old one."""
    is_as_grave = fault.severity == ERROR or finding.severity != ERROR
    return finding.rule in CONSEQUENCES[fault.rule] and is_as_grave and finding.new == fault.new


def _faults(findings: list[Finding]) -> dict[int, int]:
    """For each finding that follows from another, the first in that chain. Both are given by their position."""
    order = list(CONSEQUENCES)
    causes = [index for index, finding in enumerate(findings) if finding.rule in CONSEQUENCES]
    about = grouped((concern, index) for index in causes for concern in findings[index]._concerns)
    direct = {}
    for index, finding in enumerate(findings):
        near = {other for concern in finding._concerns for other in about.get(concern, ())}
        if faults := [other for other in near if _follows(finding, findings[other])]:
            direct[index] = min(faults, key=lambda other: (order.index(findings[other].rule), other))
    for index in direct:
        while direct[index] in direct:
            direct[index] = direct[direct[index]]
    return direct


def by_cause(findings: Iterable[Finding]) -> list[list[Finding]]:
    """One group for each fault: its finding, then others of its rule with the same cause, then what follows from them."""
    findings = list(findings)
    faults = _faults(findings)
    keys = {i: (f.rule, f.severity, f._cause) for i, f in enumerate(findings) if i not in faults}
    sizes = Counter(keys.values())
    homes = {i: key if findings[i]._cause and sizes[key] >= _LEAST_GROUPED else i for i, key in keys.items()}
    groups = grouped((home, findings[index]) for index, home in homes.items())
    for index, fault in faults.items():
        groups[homes[fault]].append(findings[index])
    return list(groups.values())


def same_cause(group: list[Finding]) -> str:
    alike = [finding for finding in group if finding.rule == group[0].rule]
    files = counted(len({finding.path for finding in alike}), "file")
    return f"{len(alike):,} findings in {files} have this cause: {group[0]._cause}" if len(alike) > 1 else ""


def consequences(group: list[Finding]) -> list[str]:
    """A line for each finding that follows from the group's fault."""
    following = [finding for finding in group if finding.rule != group[0].rule]
    said = [f"{f.severity}[{f.rule}] at {f.path}:{f.line}: {f.summary}" for f in following[:_MOST_CONSEQUENCES]]
    if rest := following[_MOST_CONSEQUENCES:]:
        said.append(f"{counted(len(rest), 'more finding')}, which --format json lists")
    return said


def more_like(group: list[Finding]) -> str:
    """The rest of a group, in one line."""
    following = "; ".join(consequences(group))
    return ". ".join(filter(None, [same_cause(group), following and f"From this follows: {following}"]))


def withheld_note(count: int) -> str:
    return f"Left out: {counted(count, 'statement')} with the text of an overridden finding, which may be a secret."
