"""`wiki override`: record a person's decision to accept findings."""

from collections.abc import Sequence

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.yaml_text import scalar
from verifier.errors import CannotCheck
from verifier.gate.report import Finding
from verifier.wiki.config import OVERRIDES
from verifier.wiki.layout import join
from verifier.wiki.overrides import FIELDS, Override, read_overrides

_LEAST_PREFIX = 6


def choose(findings: Sequence[Finding], fingerprints: Sequence[str]) -> list[Finding]:
    """With no fingerprints, all of them."""
    findings = [finding for finding in findings if finding.rule != "override-stale"]
    for wanted in fingerprints:
        if (
            len(wanted) < _LEAST_PREFIX
            or len({f.fingerprint for f in findings if f.fingerprint.startswith(wanted)}) != 1
        ):
            raise CannotCheck(
                f'"{wanted}" is the fingerprint of no single finding: `wiki-verifier --format json` lists them'
            )
    return [finding for finding in findings if not fingerprints or finding.fingerprint.startswith(tuple(fingerprints))]


def override(draft: Draft, findings: Sequence[Finding], reason: str, author: str) -> Intent:
    wiki, path = draft.wiki, join(draft.wiki.root, OVERRIDES)
    if not (reason := " ".join(reason.split())):
        raise CannotCheck("--reason is empty: say why the finding is accepted")
    added = dict.fromkeys(
        Override(f.fingerprint, f.rule, wiki.from_root(f.path), reason, author, draft.timestamp) for f in findings
    )
    if not added:
        return Intent("", notes=("there are no findings to override",))
    existing, text = read_overrides(wiki.snapshot, wiki.root), draft.text(path) if draft.exists(path) else ""
    last = text.split("\n")[existing[-1].line - 1] if existing else "  - "
    if not last.lstrip().startswith("- "):  # a list in brackets is written out again
        added, existing, last = dict.fromkeys([*existing, *added]), [], "  - "
    comments = "".join(line for line in text.splitlines(keepends=True) if line.startswith("#"))
    margin = last[: last.index("-")]
    lines = (
        f"{margin}{'  ' if n else '- '}{key}: {scalar(getattr(entry, key))}\n"
        for entry in added
        for n, key in enumerate(FIELDS)
    )
    draft.rewrite(path, (text.rstrip("\n") + "\n" if existing else f"{comments}overrides:\n") + "".join(lines))
    fingerprints = [finding.fingerprint for finding in findings]
    return Intent(f"Override {', '.join(sorted({finding.rule for finding in findings}))}", {"overridden": fingerprints})
