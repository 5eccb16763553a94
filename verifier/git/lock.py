"""A short lock that keeps writers from thrashing. Correctness rests on the compare-and-set, not on this."""

import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from verifier.errors import CannotCheck
from verifier.git.journal import IN_TRANSACTION, state_folder
from verifier.git.repository import Repository

_QUIET, _PATIENCE = 5, 300  # seconds


@contextmanager
def writers_lock(repository: Repository) -> Iterator[None]:
    """The operating system frees it when its holder dies."""
    from filelock import FileLock, Timeout

    if os.environ.get(IN_TRANSACTION):
        raise CannotCheck("a commit hook cannot write to the wiki while `wiki` is committing")
    folder = state_folder(repository)
    folder.mkdir(exist_ok=True)
    lock, holder = FileLock(folder / "lock"), folder / "holder"

    def who() -> str:
        with suppress(OSError):
            return holder.read_text("utf-8")
        return "another process"

    try:
        lock.acquire(_QUIET)
    except Timeout:
        print(f"wiki: waiting for {who()}", file=sys.stderr)
        try:
            lock.acquire(_PATIENCE)
        except Timeout as error:
            raise CannotCheck(
                f"{who()} has held the wiki's lock for {_PATIENCE} s: let it finish, or stop it"
            ) from error
    try:
        holder.write_text(f"process {os.getpid()} on {socket.gethostname()}", "utf-8")
        yield
    finally:
        lock.release()
