"""`verify --fix` and `verify --diff`."""

import sys

from verifier.cli import terminal
from verifier.edits.fix.fix import draft_fixes, save
from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.gate.verdict import check
from verifier.reports import text
from verifier.reports.inert import for_log
from verifier.text.controls import printable, printable_line


def fix(call: Call, accept_rewordings: bool) -> None:
    with open_change(call) as (session, change):
        draft = draft_fixes(session, change, accept_rewordings)
        save(draft)
    for line in (*session.notes, *(f"fixed {path}" for path in draft.changed)):
        print(for_log(printable_line(line)), file=sys.stderr)


def show_diff(call: Call, accept_rewordings: bool) -> int:
    """The diff goes to stdout, and the verdict on the files as they are to stderr."""
    with open_change(call) as (session, change):
        diff = draft_fixes(session, change, accept_rewordings).diff()
        report = check(session, change)
    terminal.write(printable(diff) if sys.stdout.isatty() else diff)
    sys.stderr.write(text.last_line(report))
    return int(report.verdict == "reject")
