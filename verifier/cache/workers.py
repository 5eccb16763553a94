"""Share long work between the machine's cores.

Workers are fresh interpreters that read their job from a file. Unlike multiprocessing, that neither forks nor
imports the calling program again.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from typing import IO, TypeVar

from verifier.progress import counted

C = TypeVar("C")
T = TypeVar("T")


LEAST_SHARE = 250  # items that are worth a process, which reads the sources all over again
_MOST_PROCESSES = 8  # each holds the sources that it has read
_WORKER = """
import gc, pickle, sys
gc.set_threshold(5_000_000)
sys.path[:] = pickle.load(sys.stdin.buffer)
from verifier.cache.orphans import end_with
end_with(int(sys.argv[1]))
work, context, items = pickle.load(sys.stdin.buffer)
pickle.dump(work(context, items), sys.stdout.buffer)
sys.stdout.flush()
import os; os._exit(0)
"""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(stack: ExitStack, job: object) -> "tuple[subprocess.Popen[bytes], IO[bytes]] | None":
    import pickle
    import tempfile

    try:
        given, taken = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))  # noqa: SIM115
        given.write(pickle.dumps(sys.path) + pickle.dumps(job))
        given.seek(0)
        # -P: the current folder is the wiki's, and must not supply modules.
        command = [sys.executable, "-P", "-c", _WORKER, str(os.getpid())]
        worker = stack.enter_context(subprocess.Popen(command, stdin=given, stdout=taken, stderr=subprocess.DEVNULL))
    except OSError:
        return None
    stack.callback(worker.kill)
    return worker, taken


def in_shares(
    work: Callable[[C, Iterable[str]], T], context: C, items: Sequence[str], hand_on: Callable[[], None]
) -> list[T]:
    """The result of each share of the items. A worker's share is done here if it fails, which shows the cause.

    A few items are done first. What they needed, all will need, and `hand_on` leaves it where the workers find it.
    """
    if not items:
        return []
    count = min(_cores(), _MOST_PROCESSES, len(items) // LEAST_SHARE)
    if count < 2:
        return [work(context, counted("Pages", items, len(items)))]
    import pickle

    few = LEAST_SHARE // 5
    results = [work(context, counted("Pages", items[:few], few))]
    hand_on()
    own, *others = (items[few + first :: count] for first in range(count))
    with ExitStack() as stack:
        workers = [_start(stack, (work, context, share)) for share in others]
        results.append(work(context, counted("Pages", own, len(own))))
        for share, started in zip(others, workers, strict=True):
            if started and started[0].wait() == 0:
                started[1].seek(0)
                results.append(pickle.load(started[1]))
            else:
                results.append(work(context, share))
    return results
