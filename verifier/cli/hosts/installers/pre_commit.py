"""The gate as a hook of pre-commit."""

from pathlib import Path

from verifier.edits.pre_commit_config import NAME, with_entry, without_entry
from verifier.git.repository import Repository


def edits(repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    file = repository.top / NAME
    text = file.read_bytes().decode("utf-8", "surrogateescape") if file.exists() else ""
    result = with_entry(text, root) if wanted else without_entry(text, root)
    return {file: result.encode("utf-8", "surrogateescape") if result else None}
