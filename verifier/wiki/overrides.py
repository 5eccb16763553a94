"""`.verify-overrides.yaml`: findings that a person has accepted."""

import hashlib
from dataclasses import field

from verifier import limits, schemas
from verifier.classes import value_class
from verifier.errors import CannotCheck, Unreadable
from verifier.git.snapshot import Snapshot
from verifier.text.encoding import decode
from verifier.text.structured import load_yaml
from verifier.wiki.config import OVERRIDES
from verifier.wiki.layout import join

FIELDS = ("fingerprint", "rule", "path", "reason", "by", "at")


@value_class
class Override:
    fingerprint: str
    rule: str
    path: str  # from the wiki's root
    reason: str
    by: str
    at: str
    line: int = field(default=1, compare=False)


def fingerprint(rule: str, subject: str) -> str:
    """By which an override names a finding."""
    return hashlib.sha256(f"{rule}\0{subject}".encode("utf-8", "replace")).hexdigest()[:16]


def read_overrides(files: Snapshot, root: str) -> list[Override]:
    path = join(root, OVERRIDES)
    if path not in files:
        return []
    try:
        document = load_yaml(decode(files.read(path, limits.SIDECAR_BYTES)))
    except Unreadable as error:
        raise CannotCheck(f"{path}:{error.line}: {error.cause}") from error
    if violation := next(schemas.schema("overrides").violations(document.value or {}), None):
        raise CannotCheck(f"{path}:{document.line(violation.path)}: {violation}. `wiki override` writes this file")
    entries = enumerate((document.value or {}).get("overrides") or ())
    return [
        Override(**{key: str(entry[key]) for key in FIELDS}, line=document.line(["overrides", n]))
        for n, entry in entries
    ]
