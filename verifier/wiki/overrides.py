"""`.verify-overrides.yaml` and `.verify-overrides/`: findings that a person has accepted."""

import hashlib
from dataclasses import field

from verifier import limits, schemas
from verifier.classes import value_class
from verifier.errors import CannotCheck, must_read
from verifier.git.snapshot import Snapshot
from verifier.text.encoding import decode
from verifier.text.structured import load_yaml
from verifier.wiki.config import OVERRIDES, OVERRIDES_FOLDER
from verifier.wiki.layout import join

FIELDS = ("fingerprint", "rule", "path", "reason", "by", "at")

Name = tuple[str, str]  # of a finding: its rule and its fingerprint


@value_class
class Override:
    fingerprint: str
    rule: str
    path: str  # from the wiki's root
    reason: str
    by: str
    at: str
    line: int = field(default=1, compare=False)
    file: str = field(default="", compare=False)

    @property
    def name(self) -> Name:
        return self.rule, self.fingerprint


def fingerprint(rule: str, subject: str) -> str:
    """By which an override names a finding."""
    return hashlib.sha256(f"{rule}\0{subject}".encode("utf-8", "replace")).hexdigest()[:16]


def name_of(rule: str, subject: str) -> Name:
    return rule, fingerprint(rule, subject)


def holds_overrides(path: str, root: str) -> bool:
    is_in_folder = path.startswith(f"{join(root, OVERRIDES_FOLDER)}/") and path.endswith(".yaml")
    return is_in_folder or path == join(root, OVERRIDES)


def override_paths(files: Snapshot, root: str) -> list[str]:
    return sorted(path for path in files.entries if OVERRIDES_FOLDER in path and holds_overrides(path, root))


def read_overrides(files: Snapshot, root: str) -> list[Override]:
    return [override for path in override_paths(files, root) for override in overrides_in(files, path)]


def readable_overrides(files: Snapshot, root: str) -> list[Override]:
    """For a state whose overrides are not in force. There, a broken file has accepted nothing."""
    try:
        return read_overrides(files, root)
    except CannotCheck:
        return []


def overrides_in(files: Snapshot, path: str) -> list[Override]:
    if path not in files:
        return []
    with must_read(path):
        document = load_yaml(decode(files.read(path, limits.SIDECAR_BYTES)))
    if violation := next(schemas.schema("overrides").violations(document.value or {}), None):
        raise CannotCheck(f"{path}:{document.line(violation.path)}: {violation}. `wiki override` writes this file")
    entries = enumerate((document.value or {}).get("overrides") or ())
    return [
        Override(**{key: str(entry[key]) for key in FIELDS}, line=document.line(["overrides", n]), file=path)
        for n, entry in entries
    ]
