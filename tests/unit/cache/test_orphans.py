"""No worker outlives a parent that is killed."""

import subprocess
import sys
import time

import psutil
import pytest

WORK = """
import os, pathlib, time
def work(folder, items=()):
    if "quick" in items:
        return
    pathlib.Path(folder, f"{os.getpid()}.pid").touch()
    time.sleep(120)
"""
PARENTS = {
    "share": "from verifier.cache import workers; workers._cores = lambda: 2; workers.in_shares(work, '.', ['quick'] + ['a'] * 1000, list)",
    "reader": "from verifier.cache.bounded import within_bounds; within_bounds(60, work, '.')",
}


def soon(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("kind", PARENTS)
def test_a_busy_worker_ends_with_its_killed_parent(tmp_path, kind):
    (tmp_path / "slow.py").write_text(WORK)
    with subprocess.Popen([sys.executable, "-c", f"from slow import work; {PARENTS[kind]}"], cwd=tmp_path) as parent:
        started = soon(lambda: {int(file.stem) for file in tmp_path.glob("*.pid")} - {parent.pid})
        workers = list(map(psutil.Process, started))
        parent.kill()
        assert workers and soon(lambda: all(map(has_ended, workers)))
