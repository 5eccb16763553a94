"""What a command has to say, for a program and for a person."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from verifier.errors import Refused
from verifier.text.controls import printable_line


@dataclass(frozen=True)
class Answer:
    data: dict[str, Any]
    text: str
    code: int = 0


def lines(said: Iterable[str]) -> str:
    """The wiki's own text cannot start a line."""
    return "".join(f"{printable_line(line)}\n" for line in said)


def refused(refusal: Refused) -> Answer:
    data: dict[str, Any] = {
        "verdict": "reject",
        "error": refusal.code,
        "message": str(refusal),
        "findings": [],
        "commit": None,
        "written": False,
    }
    indented = str(refusal).replace("\n", "\n  ")  # a name or a hook's output starts no line of its own
    return Answer(data, f"reject[{refusal.code}]: {indented}\nNothing was written.\n", 1)
