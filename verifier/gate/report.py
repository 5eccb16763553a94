"""What the gate answers."""

from dataclasses import dataclass, field
from typing import Any

from verifier.rules.rule import ERROR, Excerpt


@dataclass(frozen=True)
class Finding:
    """A fault in the wiki. `path` is relative to the top of the repository; lines and columns count from 1."""

    rule: str
    severity: str
    path: str
    line: int
    column: int
    summary: str
    help: str
    fingerprint: str
    new: bool
    _excerpts: tuple[Excerpt, ...] = field(default=(), repr=False)
    _cause: str = field(default="", repr=False)
    _about: tuple[str, int] | None = field(default=None, repr=False)
    _also_about: tuple[tuple[str, int], ...] = field(default=(), repr=False)
    _concerns: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    @property
    def _losses(self) -> tuple[tuple[str, int], ...]:
        """The page and offset, in the base, of each text that it reports as changed or lost."""
        return (self._about, *self._also_about) if self._about else ()

    @property
    def message(self) -> str:
        """The summary, then a line for each piece of evidence."""
        evidence = (f"{e.label}: {e.text}{f' ({e.place})' if e.place else ''}" for e in self._excerpts)
        return "\n".join([self.summary, *evidence])


@dataclass(frozen=True)
class QuoteStatus:
    """`status` is verified, failed (compared, and wrong) or unchecked (no readable source to compare)."""

    path: str
    line: int
    text: str
    source: str | None
    status: str


@dataclass(frozen=True)
class Checked:
    pages: int
    quotes: int
    quotes_verified: int
    quotes_failed: int
    quotes_unchecked: int
    history: bool  # False outside git, where the history rules cannot run
    old_findings: int  # in the base too, and therefore left out
    overridden: int
    # Those that the change wrote, or in an audit those of the audited pages.
    statements: int = 0
    statements_quoted: int = 0  # all their quotes were verified
    statements_traced: int = 0  # they have no quote, but every fact is in their sources
    statements_inferred: int = 0  # marked as the writer's own, and so neither
    waiting: int = 0  # in an audit, the entries that are not folded into the lists yet
    statements_reworded: int = 0  # by the change; each part of a split one counts
    statements_removed: int = 0
    pages_removed: int = 0


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    checked: Checked
    quotes: tuple[QuoteStatus, ...] | None = None  # on request
    _is_audit: bool = field(default=True, repr=False)

    @property
    def errors(self) -> int:
        return sum(finding.severity == ERROR for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def verdict(self) -> str:
        """commit (no finding), revise (warnings only) or reject."""
        return "reject" if self.errors else "revise" if self.findings else "commit"

    def to_dict(self) -> dict[str, Any]:
        """What `--format json` prints; schemas/report.schema.json describes it."""
        keys = ("rule", "severity", "path", "line", "column", "message", "help", "fingerprint", "new")
        findings = [{key: getattr(finding, key) for key in keys} for finding in self.findings]
        evidence = {} if self.quotes is None else {"quotes": [dict(vars(quote)) for quote in self.quotes]}
        return {"verdict": self.verdict, "findings": findings, "checked": dict(vars(self.checked)), **evidence}
