"""SARIF 2.1.0, with all that GitHub's code scanning requires."""

from verifier import __version__
from verifier.gate.report import Finding, Report
from verifier.reports import manual
from verifier.reports.identity import with_ids
from verifier.reports.inert import dump
from verifier.reports.links import as_uri
from verifier.reports.markdown.inert import fenced, inline, remedy
from verifier.reports.summary import summary
from verifier.rules.catalogue import RULES
from verifier.rules.rule import OFF, Rule
from verifier.text.words import shorten

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_MOST_RESULTS = 25_000  # GitHub refuses a run with more
_MOST_CHARACTERS = 1000


def _rule(rule: Rule) -> dict[str, object]:
    level, explained = rule.severities[0], manual.explain(rule)
    return {
        "id": rule.id,
        "shortDescription": {"text": shorten(rule.summary, _MOST_CHARACTERS)},
        "fullDescription": {"text": shorten(rule.description, _MOST_CHARACTERS)},
        "help": {"text": explained, "markdown": fenced(explained.rstrip())},
        "defaultConfiguration": {"enabled": False} if level == OFF else {"level": level},
        "properties": {"tags": [rule.group]},
    }


def _message(finding: Finding) -> str:
    """Viewers may read it as markdown. SARIF itself reads `[text](target)` as a link and `{0}` as a placeholder."""
    lines = [inline(shorten(line, _MOST_CHARACTERS)) for line in finding.message.split("\n")]
    text = "\n".join([*lines, f"help: {remedy(shorten(finding.help, _MOST_CHARACTERS))}"])
    return text.replace("](", "] (").replace("{", "{{").replace("}", "}}")


def _result(finding: Finding, id: str) -> dict[str, object]:
    line, column = finding.line, finding.column
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + 1}
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": _message(finding)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": as_uri(finding.path)}, "region": region}}],
        "partialFingerprints": {"wikiVerifier/v1": id},
        "properties": {"fingerprint": finding.fingerprint, "new": finding.new},
    }


def _invocation(report: Report) -> dict[str, object]:
    notes = [("note", f"{report.verdict}: {summary(report)}")]
    if (over := len(report.findings) - _MOST_RESULTS) > 0:
        notes.append(("warning", f"{over:,} findings are left out, to fit GitHub's limit. --format json has them all."))
    notifications = [{"level": level, "message": {"text": text}} for level, text in notes]
    return {"executionSuccessful": True, "toolExecutionNotifications": notifications}


def render(report: Report) -> str:
    run = {
        "tool": {
            "driver": {"name": "wiki-verifier", "version": __version__, "rules": list(map(_rule, RULES.values()))}
        },
        "invocations": [_invocation(report)],
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, id) for finding, id in with_ids(report.findings[:_MOST_RESULTS])],
    }
    return dump({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})
