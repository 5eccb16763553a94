"""Long work shows that it is under way on a terminal, and nowhere else."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty")

SLOW = """
import time
from verifier import progress
from verifier.cli import terminal

def command():
    for _ in progress.counted("Pages", range(3), 3):
        time.sleep(1)
    terminal.write("the report\\n")
    return 0

terminal.guarded("verify", command)
"""


def test_a_terminal_shows_how_far_long_work_is():
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    done = subprocess.run([sys.executable, "-c", SLOW], stdout=subprocess.PIPE, stderr=theirs, env=environment)
    os.close(theirs)
    seen = b""
    with suppress(OSError):  # how Linux says that a terminal has no more
        while more := os.read(ours, 4096):
            seen += more
    os.close(ours)
    assert b"Pages: 2 of 3" in seen and done.stdout == b"the report\n"


def test_a_log_gets_no_progress():
    done = subprocess.run([sys.executable, "-c", SLOW.replace("sleep(1)", "sleep(0.5)")], capture_output=True)
    assert (done.stdout, done.stderr) == (b"the report\n", b"")
