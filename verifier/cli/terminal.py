"""The process's edges: its streams and its exit code."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable

from verifier import progress
from verifier.errors import CannotCheck, NotInClone
from verifier.reports.inert import for_log
from verifier.text.controls import printable, printable_line


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def restart_in_utf8() -> None:
    """Git's file names are UTF-8 whatever the locale, so Python's must be too. On Windows they always are."""
    if sys.getfilesystemencoding() != "utf-8":
        os.execve(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]], {**os.environ, "PYTHONUTF8": "1"})


def spare_collections() -> None:
    """For a process that runs one command: its memory need not be searched for garbage as it ends."""
    atexit.register(gc.freeze)


def guarded(name: str, command: Callable[[], int]) -> int:
    """Run a command. This is the one place where a fault in the call becomes exit 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(5_000_000)  # parsing makes many objects, and few cycles
    try:
        with progress.shown():
            return command()
    except (CannotCheck, NotInClone) as error:
        print(for_log(printable(f"{name}: {error}")), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        print(
            for_log(printable_line(f"{name}: {error.filename or 'a file'} cannot be used: {error.strerror}")),
            file=sys.stderr,
        )
    except Exception as error:  # exit 1 would read as a verdict
        if os.environ.get("WIKI_VERIFIER_DEBUG"):
            raise
        advice = "Nothing was checked. Please report this, with the output under WIKI_VERIFIER_DEBUG=1"
        print(for_log(printable(f"{name}: internal error: {error!r}. {advice}")), file=sys.stderr)
    return 2


def write(text: str) -> None:
    """A reader that stops early, as `head` does, changes no verdict."""
    progress.hide()
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if not isinstance(error, BrokenPipeError):
            raise
