"""Check, and write the report as the flags ask."""

import argparse
import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from verifier.cli import terminal
from verifier.errors import CannotCheck
from verifier.gate.call import Call

if TYPE_CHECKING:
    from verifier.gate.report import Report
    from verifier.gate.review.model import Review

Result = tuple["Report", "Review | None"]
FORMATS = ("text", "json", "github", "sarif", "gitlab", "markdown", "html")
_REVIEWS = ("markdown", "html")  # these show the change itself, and not only the report


def _output(text: str) -> tuple[str, Path]:
    format, _, file = text.partition("=")
    if format not in FORMATS or not file:
        raise argparse.ArgumentTypeError(f"expected FORMAT=FILE, where FORMAT is one of {', '.join(FORMATS)}")
    return format, Path(file)


def add_flags(group: "argparse._ArgumentGroup") -> None:
    group.add_argument("--format", choices=FORMATS, default="text", help="what to print (default: text)")
    group.add_argument(
        "--output",
        type=_output,
        action="append",
        default=[],
        metavar="FORMAT=FILE",
        help="also write this format to a file; may be repeated",
    )
    group.add_argument("--evidence", action="store_true", help="list every quote with its source and status")
    group.add_argument("--statistics", action="store_true", help="count the findings by rule instead of showing them")


def _empty(files: Sequence[Path]) -> None:
    """Before the check, as a shell would: a run that fails must not leave an earlier verdict behind."""
    if len(set(map(os.path.realpath, files))) < len(files):
        raise CannotCheck("--output names one file twice: give each format a file of its own")
    for file in files:
        if not file.is_absolute() and any(part.is_symlink() for part in (file, *file.parents)):
            raise CannotCheck(f"--output {file} follows a symbolic link, which a change can plant: name another file")
    for file in files:
        file.write_bytes(b"")


def _check(call: Call, wants_review: bool) -> Result:
    from verifier.gate import verdict

    if not wants_review:
        return verdict.run(call), None
    from verifier.gate.opening import open_change
    from verifier.gate.review.build import review

    with open_change(call) as (session, change):
        report = verdict.check(session, change)
        return report, review(session, change, report)


def _render(format: str, report: "Report", review: "Review | None") -> str:
    if review is None or format not in _REVIEWS:
        return str(import_module(f"verifier.reports.{format}").render(report))
    from verifier.reports.links import links_for

    return str(import_module(f"verifier.reports.{format}.document").render(review, links_for(review, os.environ)))


def check_and_write(call: Call, options: argparse.Namespace, wants_review: bool = False) -> Result:
    """There is a review when it is wanted, or when a format needs one."""
    from verifier.reports import text

    if options.statistics and options.format != "text":
        raise CannotCheck("--statistics is a form of the text format: leave out --format")
    _empty([file for _, file in options.output])
    formats = {options.format, *(format for format, _ in options.output)}
    report, review = _check(call, wants_review or not formats.isdisjoint(_REVIEWS))
    for format, file in options.output:
        file.write_bytes(_render(format, report, review).encode())
    if options.format == "text":
        terminal.write((text.statistics if options.statistics else text.render)(report, terminal.wants_colour()))
    else:
        terminal.write(_render(options.format, report, review))
    return report, review


def exit_code(call: Call, options: argparse.Namespace) -> int:
    report, _ = check_and_write(call, options)
    return int(report.verdict == "reject")
