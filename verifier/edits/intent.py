import re
from dataclasses import dataclass, field
from typing import Any

from verifier.text.controls import printable_line

_SKIPS_CI = re.compile(r"\[((?:skip|no)[ _-](?:ci|actions)|(?:ci|actions)[ _-]skip)\]", re.IGNORECASE)


@dataclass(frozen=True)
class Intent:
    """What an operation says of its edits."""

    subject: str  # of the commit
    data: dict[str, Any] = field(default_factory=dict)  # for --format json
    notes: tuple[str, ...] = ()  # the same, for a person: one line each
    trailer: str = ""

    @property
    def message(self) -> str:
        """A name in the subject makes no line of its own, and cannot tell a host to skip the gate."""
        subject = _SKIPS_CI.sub(r"(\1)", printable_line(self.subject))
        if self.trailer:
            return f"{subject}\n\n{printable_line(self.trailer)}\n"
        return f"{subject}\n"
