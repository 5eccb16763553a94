from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Intent:
    """What an operation says of its edits."""

    message: str  # of the commit
    data: dict[str, Any] = field(default_factory=dict)  # for --format json
    notes: tuple[str, ...] = ()  # the same, for a person
