"""Run a reader that is not ours in another process, which is ended when it takes too much time or memory.

One worker serves a whole run. Time is CPU time, so that a busy machine gives the same answer as an idle one.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import psutil

from verifier import limits
from verifier.errors import CannotCheck, Unreadable

T = TypeVar("T")

_POLL = 0.05  # seconds
_PATIENCE = 20  # times its CPU time, after which a worker ends itself, even if its reader lets no thread run
_WORKER = """
import faulthandler, pickle, sys
given, taken, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
sys.path[:] = pickle.load(given)
from verifier.cache.orphans import end_with
end_with(int(sys.argv[1]))
while given.peek(1):
    seconds, job = pickle.load(given)
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        work, arguments = pickle.loads(job)
        answer = "done", work(*arguments)
    except ImportError as error:
        answer = "broken", str(error)
    except Exception as error:
        answer = "failed", getattr(error, "cause", f"its reader failed with {type(error).__name__}")
    faulthandler.cancel_dump_traceback_later()
    pickle.dump(answer, taken)
    taken.flush()
    job = arguments = answer = None
"""


class _Worker:
    def __init__(self) -> None:
        # -P: the current folder is the wiki's, and must not supply modules.
        command = [sys.executable, "-P", "-c", _WORKER, str(os.getpid())]
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError as error:
            raise CannotCheck(f"cannot start {sys.executable} to read a source: {error}") from error
        self._watched = psutil.Process(self._process.pid)
        self._greeting = pickle.dumps(sys.path)

    def usage(self) -> tuple[float, int]:
        """Seconds and bytes. On Windows, a virtual environment's Python does its work in a child."""
        try:
            family = [self._watched, *self._watched.children()]
            return sum(sum(one.cpu_times()[:2]) for one in family), sum(one.memory_info().rss for one in family)
        except psutil.NoSuchProcess:
            return 0, 0

    def _exchange(self, message: bytes) -> Any:
        given, taken = self._process.stdin, self._process.stdout
        assert given and taken
        try:
            given.write(self._greeting + message)
            given.flush()
            self._greeting = b""
            return pickle.load(taken)
        except (OSError, EOFError, pickle.UnpicklingError):
            return "crashed", "its reader crashed"

    def ask(self, job: bytes, seconds: int) -> tuple[str, Any]:
        deadline = self.usage()[0] + seconds
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(self._exchange, pickle.dumps((max(seconds, 1) * _PATIENCE, job)))
            try:
                while not wait([answer], _POLL).done:
                    spent, held = self.usage()
                    if spent > deadline:
                        return "stopped", f"reading it is past the limit of {seconds} seconds"
                    if held > limits.READER_BYTES:
                        return "stopped", f"reading it is past the limit of {limits.READER_BYTES >> 20:,} MiB of memory"
            finally:
                if not answer.done():
                    self._process.kill()
        outcome: tuple[str, Any] = answer.result()
        return outcome

    def end(self) -> None:
        with suppress(OSError), self._process:  # what it was sent may be left unread
            self._process.kill()


class _Reader:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker: _Worker | None = None
        atexit.register(self._retire)

    def _retire(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker = None

    def ask(self, job: bytes, seconds: int) -> tuple[str, Any]:
        with self._lock:
            worker = self._worker = self._worker or _Worker()
            is_fit = False
            try:
                outcome, value = worker.ask(job, seconds)
                # Memory that one file left behind is not held against the next.
                is_fit = outcome in ("done", "failed") and worker.usage()[1] < limits.READER_BYTES // 4
            finally:
                if not is_fit:
                    self._retire()
        return outcome, value


@cache
def _reader_of(process: int) -> _Reader:
    """A program that forks gets a worker for each of its processes."""
    return _Reader()


def within_bounds(seconds: int, work: Callable[..., T], *arguments: object) -> T:
    """Raises Unreadable if the work fails or is stopped."""
    outcome, value = _reader_of(os.getpid()).ask(pickle.dumps((work, arguments)), seconds)
    if outcome == "broken":
        raise CannotCheck(f"a reader of sources cannot be loaded: {value}. Install wiki-verifier again")
    if outcome != "done":
        raise Unreadable(value)
    result: T = value
    return result
