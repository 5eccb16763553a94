"""An id for each finding, for services that track findings from run to run."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator

from verifier.gate.report import Finding


def with_ids(findings: Iterable[Finding]) -> Iterator[tuple[Finding, str]]:
    """Two copies of a fault share a fingerprint, and a service would keep only one. The id ignores the line."""
    seen = Counter[tuple[str, str]]()
    for finding in findings:
        key = finding.fingerprint, finding.path
        seen[key] += 1
        yield finding, hashlib.sha256(ascii((*key, seen[key])).encode()).hexdigest()[:32]
