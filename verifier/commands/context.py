"""What every command is given, besides its own arguments."""

from dataclasses import dataclass
from pathlib import Path

from verifier.gate.call import Call
from verifier.judge.settings import JudgeSettings


@dataclass(frozen=True)
class Context:
    root: Path | None = None
    actor: str | None = None
    dry_run: bool = False
    no_commit: bool = False
    judge: JudgeSettings | None = None  # only for a row with `asks_judge`

    @property
    def call(self) -> Call:
        return Call(root=self.root, actor=self.actor)
