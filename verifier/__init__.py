"""A gate for markdown wikis that agents write.

`verify`, and the types that it returns and raises, are the whole public API. Everything else is private.
"""

from __future__ import annotations

from verifier.errors import CannotCheck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike

    from verifier.gate.report import Checked, Finding, QuoteStatus, Report

__all__ = ["CannotCheck", "Checked", "Finding", "QuoteStatus", "Report", "verify"]
__version__ = "0.3.0"


def verify(
    root: str | PathLike[str] | None = None,
    *,
    paths: Iterable[str | PathLike[str]] = (),
    staged: bool = False,
    base: str | None = None,
    since: str | None = None,
    head: str | None = None,
    all: bool = False,
    trust: str = "head",
    config: str | PathLike[str] | None = None,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    actor: str | None = None,
    evidence: bool = False,
) -> Report:
    """Judge a wiki as the command `verify` does: each argument is the flag of that name.

    `paths` are relative to `root`. Raises CannotCheck where the command exits 2.
    """
    from pathlib import Path

    from verifier.gate.call import Call
    from verifier.gate.verdict import run

    if isinstance(paths, str):
        paths = [paths]
    call = Call(
        paths=tuple(Path(root or "", path) for path in paths),
        root=None if root is None else Path(root),
        staged=staged,
        base=base,
        since=since,
        head=head,
        all=all,
        trust=trust,
        config=None if config is None else Path(config),
        select=(select,) if isinstance(select, str) else tuple(select),
        ignore=(ignore,) if isinstance(ignore, str) else tuple(ignore),
        actor=actor,
        evidence=evidence,
    )
    return run(call)


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from verifier.gate import report

    return getattr(report, name)
