"""Judge, and print the report as the flags ask."""

import argparse
from importlib import import_module
from typing import TYPE_CHECKING

from verifier.cli import terminal
from verifier.errors import CannotCheck
from verifier.gate.call import Call

if TYPE_CHECKING:
    from verifier.gate.report import Report

FORMATS = ("text", "json", "github")


def add_flags(group: "argparse._ArgumentGroup") -> None:
    group.add_argument("--format", choices=FORMATS, default="text")
    group.add_argument("--evidence", action="store_true", help="list every quote with its source and status")
    group.add_argument("--statistics", action="store_true", help="count the findings by rule instead of showing them")


def judge_and_print(call: Call, options: argparse.Namespace) -> "Report":
    from verifier.gate import verdict
    from verifier.reports import text

    if options.statistics and options.format != "text":
        raise CannotCheck("--statistics is a form of the text format: leave out --format")
    report = verdict.run(call, terminal.progress)
    if options.format == "text":
        terminal.write((text.statistics if options.statistics else text.render)(report, terminal.wants_colour()))
    else:
        terminal.write(import_module(f"verifier.reports.{options.format}").render(report))
    return report
