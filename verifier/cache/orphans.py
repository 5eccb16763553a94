"""A worker process ends with the process that started it, even if that one is killed and cannot say so."""

import os
import threading
import time
from contextlib import suppress

import psutil

_POLL = 0.25  # seconds


def _watch(parent_id: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_POLL)
    os._exit(1)


def end_with(parent_id: int) -> None:
    """The id is handed over, since on Windows a virtual environment's launcher stands between the two."""
    threading.Thread(target=_watch, args=(parent_id,), daemon=True).start()
