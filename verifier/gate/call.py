"""What to check, and against what."""

from pathlib import Path

from verifier.classes import value_class
from verifier.judge.settings import JudgeSettings

EMPTY = "0" * 40  # as `since`: nothing came before, as in git's own hooks


@value_class
class Call:
    """Each field is the flag of that name."""

    paths: tuple[Path, ...] = ()
    root: Path | None = None
    staged: bool = False
    base: str | None = None
    since: str | None = None
    head: str | None = None
    all: bool = False
    trust: str = "head"
    config: Path | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    actor: str | None = None
    evidence: bool = False
    no_cache: bool = False
    judge: JudgeSettings | None = None

    @property
    def reports_old(self) -> bool:
        return self.all or not (self.staged or self.base or self.since or self.head)
