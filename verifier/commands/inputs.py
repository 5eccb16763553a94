"""What a command reads from outside the wiki."""

import sys
from pathlib import Path

from verifier import limits
from verifier.errors import CannotCheck


def read_input(name: str) -> bytes:
    """A file, or standard input for `-`."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(limits.SIDECAR_BYTES + 1)
    except OSError as error:
        raise CannotCheck(f"{name} cannot be read: {error.strerror}") from error
    if len(data) > limits.SIDECAR_BYTES:
        raise CannotCheck(f"{name} is larger than the limit of {limits.SIDECAR_BYTES >> 20} MiB")
    return data
