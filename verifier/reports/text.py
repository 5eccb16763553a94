"""For a person or an agent at a terminal: where, what, the evidence, then what to do."""

import unicodedata
from collections.abc import Iterator

from verifier.gate.report import Finding, Report
from verifier.reports.inert import for_log
from verifier.reports.summary import by_cause, by_rule, consequences, same_cause, summary
from verifier.rules.rule import Excerpt
from verifier.text.controls import printable, printable_line

_COLOURS = {
    "error": "1;31",
    "reject": "1;31",
    "warning": "1;33",
    "revise": "1;33",
    "commit": "1;32",
    "place": "34",
    "help": "36",
}
_WIDTH = 200


def _paint(text: str, role: str, colour: bool) -> str:
    return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if colour else text


def _columns(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in printable_line(text)
    )


def _excerpt(excerpt: Excerpt, severity: str, colour: bool) -> Iterator[str]:
    """A long passage is cut around its first mark."""
    first = max(0, min(excerpt.marks[0][0] - 40, len(excerpt.text) - _WIDTH)) if excerpt.marks else 0
    text = excerpt.text[first : first + _WIDTH]
    if first > 0:
        text = f"…{text[1:]}"
    if first + _WIDTH < len(excerpt.text):
        text += "…"
    yield f"   {excerpt.label + ':':<8} {printable_line(text)}" + (f"   ({excerpt.place})" if excerpt.place else "")
    carets = ""
    for start, end in (
        (start - first, end - first) for start, end in excerpt.marks if first <= start <= first + len(text)
    ):
        carets = carets.ljust(_columns(text[:start])) + "^" * max(1, _columns(text[start:end]))
    if carets:
        yield " " * 12 + _paint(carets, severity, colour)


def _finding(group: list[Finding], colour: bool) -> Iterator[str]:
    finding = group[0]
    yield f"{_paint(f'{finding.severity}[{finding.rule}]', finding.severity, colour)}: {printable_line(finding.summary)}"
    yield f"  {_paint('-->', 'place', colour)} {printable_line(finding.path)}:{finding.line}:{finding.column}"
    for excerpt in finding._excerpts:
        yield from _excerpt(excerpt, finding.severity, colour)
    if note := same_cause(group):
        yield f"   note: {printable_line(note)}"
    yield from (f"   hence: {printable_line(line)}" for line in consequences(group))
    first, *rest = printable(finding.help).split("\n")
    yield f"   {_paint('help', 'help', colour)}: {first}"
    yield from (f"         {line}".rstrip() for line in rest)
    yield ""


def last_line(report: Report, colour: bool = False) -> str:
    """A pass that rests on nothing has no colour."""
    is_founded = bool(report.findings or report.checked.quotes_verified or report.checked.statements_traced)
    return f"{_paint(report.verdict, report.verdict, colour and is_founded)}: {summary(report)}\n"


def render(report: Report, colour: bool = False) -> str:
    lines = [line for group in by_cause(report.findings) for line in _finding(group, colour)]
    lines += [
        f"{q.status:<9} {printable_line(f'{q.path}:{q.line}: “{q.text}” ({q.source})')}" for q in report.quotes or ()
    ]
    return for_log("".join(f"{line}\n" for line in lines)) + last_line(report, colour)


def statistics(report: Report, colour: bool = False) -> str:
    lines = [f"{count:>7,}  {_paint(f'{level:<7}', level, colour)}  {rule}\n" for level, rule, count in by_rule(report)]
    if lines:
        lines.append("\n")
    return "".join(lines) + last_line(report, colour)
