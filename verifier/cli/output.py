"""Judge, and print the report as the flags ask."""

import argparse
from importlib import import_module

from verifier.cli import terminal
from verifier.errors import CannotCheck
from verifier.gate import verdict
from verifier.gate.call import Call
from verifier.gate.report import Report
from verifier.reports import text


def judge_and_print(call: Call, options: argparse.Namespace) -> Report:
    if options.statistics and options.format != "text":
        raise CannotCheck("--statistics is a form of the text format: leave out --format")
    report = verdict.run(call, terminal.progress)
    if options.format == "text":
        terminal.write((text.statistics if options.statistics else text.render)(report, terminal.wants_colour()))
    else:
        terminal.write(import_module(f"verifier.reports.{options.format}").render(report))
    return report
