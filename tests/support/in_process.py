"""Call `verify` or `wiki` in the tests' own process. Starting Python costs more than most commands do."""

import io
import os
import re
import subprocess
import sys
import threading
from contextlib import chdir
from unittest import mock

from verifier.cli import verify
from verifier.cli.wiki import main as wiki

PROGRAMS = {"verify": verify.main, "wiki-verifier": verify.main, "wiki": wiki.main}
READ_AT_START = re.compile(r"PYTHON\w+|PATH|LANG|LC_\w+|TZ|TMPDIR|TMP|TEMP")  # variables that need a new process


def can_call(program, changed_variables):
    """The folder, the environment and the streams belong to the whole process, so only one thread may swap them."""
    if program not in PROGRAMS or os.environ.get("REAL_PROCESSES"):
        return False
    if threading.current_thread() is not threading.main_thread():
        return False
    return not any(READ_AT_START.fullmatch(name) for name in changed_variables)


def _stream(text=""):
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


def _written_to(stream):
    stream.seek(0)
    return stream.read()


def call(arguments, folder, variables, input):
    """What `subprocess.run` would return, except that a crash is raised."""
    stdout, stderr = _stream(), _stream()
    streams = mock.patch.multiple(sys, stdin=_stream(input), stdout=stdout, stderr=stderr)
    with chdir(folder), mock.patch.dict(os.environ, variables), streams:
        try:
            code = PROGRAMS[arguments[0]](arguments[1:])
        except SystemExit as stop:
            code = stop.code or 0
    return subprocess.CompletedProcess(arguments, code, _written_to(stdout), _written_to(stderr))
