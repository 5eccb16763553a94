"""The tests make thousands of small repositories, which cost less in memory than on a disk."""

import os
import shutil
import tempfile

MEMORY = "/dev/shm"
_ROOM = 2 << 30  # bytes. A container often has only 64 MiB there


def _is_fit():
    """Hooks and virtual environments are run from it."""
    if not os.access(MEMORY, os.W_OK | os.X_OK):
        return False
    return shutil.disk_usage(MEMORY).free >= _ROOM and not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC


def use_for_temporary_files():
    """In this process and in those that it starts, unless TMPDIR names a folder already."""
    if "TMPDIR" not in os.environ and _is_fit():
        os.environ["TMPDIR"] = tempfile.tempdir = MEMORY
