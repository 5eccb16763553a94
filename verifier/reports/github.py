"""Workflow commands that GitHub shows as annotations. It shows ten of each severity, so the log has them all."""

import secrets

from verifier.gate.report import Finding, Report
from verifier.reports import text
from verifier.reports.summary import by_cause, more_like
from verifier.text.controls import printable, printable_line

_MOST_CHARACTERS = 4000


def escape(data: str) -> str:
    return printable(data).replace("##[", "## [").replace("%", "%25").replace("\n", "%0A")


def _property(value: str) -> str:
    return escape(printable_line(value)).replace(":", "%3A").replace(",", "%2C")


def _annotation(group: list[Finding]) -> str:
    finding = group[0]
    message = "\n".join(
        filter(None, [finding.message[: _MOST_CHARACTERS // 2], more_like(group), f"help: {finding.help}"])
    )
    place = f"file={_property(finding.path)},line={finding.line},col={finding.column},title={finding.rule}"
    return f"::{finding.severity} {place}::{escape(message[:_MOST_CHARACTERS])}\n"


def render(report: Report) -> str:
    annotations = "".join(map(_annotation, by_cause(report.findings)))
    last = text.last_line(report)
    if not (body := text.render(report).removesuffix(last)):
        return last
    token = secrets.token_hex(16)
    return f"{annotations}::stop-commands::{token}\n{body}::{token}::\n{last}"
