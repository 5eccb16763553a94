"""What a `wiki` command has to say, for a program and for a person."""

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from verifier import limits
from verifier.errors import CannotCheck
from verifier.gate.call import Call

Options = argparse.Namespace


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]
    text: str
    code: int = 0


Command = Callable[[Options], Answer]


def call_from(options: Options) -> Call:
    return Call(root=options.root, actor=getattr(options, "actor", None))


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
