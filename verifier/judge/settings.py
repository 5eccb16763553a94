"""Which judge to ask. Flags and the environment choose it, never the repository's files."""

from dataclasses import dataclass


@dataclass(frozen=True)
class JudgeSettings:
    model: str = ""
