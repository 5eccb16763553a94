"""`verify --fix` and `verify --diff`."""

import sys

from verifier.cli import terminal
from verifier.edits.fixes.fix import draft_fixes, save
from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.gate.verdict import judge
from verifier.reports import text
from verifier.reports.inert import for_log, one_line, printable


def fix(call: Call) -> None:
    with open_change(call) as opened:
        draft = draft_fixes(opened, call)
        save(draft)
    for path in draft.changed:
        print(for_log(f"fixed {one_line(path)}"), file=sys.stderr)


def show_diff(call: Call) -> int:
    """The diff goes to stdout, and the verdict on the files as they are to stderr."""
    with open_change(call) as opened:
        diff = draft_fixes(opened, call).diff()
        report = judge(opened, call)
    terminal.write(printable(diff) if sys.stdout.isatty() else diff)
    sys.stderr.write(text.last_line(report))
    return int(report.verdict == "reject")
