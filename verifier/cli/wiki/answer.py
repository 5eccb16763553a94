"""What a `wiki` command has to say, for a program and for a person."""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from verifier import limits
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.opening import locate
from verifier.git.journal import read_journal
from verifier.reports.inert import one_line

Options = argparse.Namespace


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]
    text: str
    code: int = 0


def call_from(options: Options) -> Call:
    return Call(root=options.root, actor=getattr(options, "actor", None))


def is_interrupted(call: Call) -> bool:
    with locate(call) as (repository, _, _):
        return bool(repository and not repository.bare and read_journal(repository))


def recovered(call: Call) -> Call:
    """The same call, once a write that was interrupted is finished, if it can be."""
    if is_interrupted(call):
        from verifier.cli.wiki.writes import desk_for

        with desk_for(call, is_question=True):
            pass
    return call


def lines(said: Iterable[str]) -> str:
    """The wiki's own text cannot start a line."""
    return "".join(f"{one_line(line)}\n" for line in said)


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
