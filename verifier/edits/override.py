"""`wiki override`: record a person's decision to accept findings."""

from collections.abc import Iterable, Sequence

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.writing import checked_reason, digest
from verifier.edits.yaml_text import scalar
from verifier.errors import CannotCheck
from verifier.gate.report import Finding
from verifier.wiki.config import OVERRIDES, OVERRIDES_FOLDER
from verifier.wiki.layout import join
from verifier.wiki.overrides import FIELDS, Override, overrides_in

_LEAST_PREFIX = 6


def _refuse_unless_single(findings: Sequence[Finding], prefix: str) -> None:
    fitting = {finding.fingerprint for finding in findings if finding.fingerprint.startswith(prefix)}
    if len(prefix) < _LEAST_PREFIX or len(fitting) != 1:
        raise CannotCheck(
            f'"{prefix}" is the fingerprint of no single finding: `wiki-verifier --format json` lists them'
        )


def choose(findings: Sequence[Finding], fingerprints: Sequence[str]) -> list[Finding]:
    """With no fingerprints, all of them."""
    findings = [finding for finding in findings if finding.rule != "override-stale"]
    if not fingerprints:
        return findings
    for prefix in fingerprints:
        _refuse_unless_single(findings, prefix)
    return [finding for finding in findings if finding.fingerprint.startswith(tuple(fingerprints))]


def _as_list(overrides: Iterable[Override], margin: str) -> str:
    lines = []
    for entry in dict.fromkeys(overrides):
        first, *others = (f"{key}: {scalar(getattr(entry, key))}\n" for key in FIELDS)
        lines += [f"{margin}- {first}", *(f"{margin}  {other}" for other in others)]
    return "".join(lines)


def _with_more(text: str, existing: list[Override], added: list[Override]) -> str:
    """A list in brackets is written out again, below the file's comments."""
    last = text.split("\n")[existing[-1].line - 1] if existing else ""
    if last.lstrip().startswith("- "):
        return text.rstrip("\n") + "\n" + _as_list(added, last[: last.index("-")])
    comments = "".join(line for line in text.splitlines(keepends=True) if line.startswith("#"))
    return f"{comments}overrides:\n{_as_list([*existing, *added], '  ')}"


def override(draft: Draft, findings: Sequence[Finding], reason: str, author: str) -> Intent:
    """On a branch they go in a file of their own, which conflicts with no other."""
    wiki, reason = draft.wiki, checked_reason(reason)
    if not findings:
        return Intent("", notes=("there are no findings to override",))
    added = [Override(f.fingerprint, f.rule, wiki.from_root(f.path), reason, author, draft.timestamp) for f in findings]
    name = OVERRIDES if draft.folds else f"{OVERRIDES_FOLDER}/{draft.today}-{digest(repr(added))}.yaml"
    path = join(wiki.root, name)
    text = draft.text(path) if draft.exists(path) else ""
    draft.rewrite(path, _with_more(text, overrides_in(wiki.snapshot, path), added))
    rules = ", ".join(sorted({finding.rule for finding in findings}))
    return Intent(f"Override {rules}", {"overridden": [finding.fingerprint for finding in findings]})
