"""A plugin runs in every project of its user, and most of those are no wiki."""

import posixpath
from pathlib import Path
from typing import Annotated

from verifier.commands.rows import Flag
from verifier.git import snapshot
from verifier.git.repository import find_repository
from verifier.wiki.config import CONFIG

IfConfigured = Annotated[bool, Flag(help=f"do nothing in a project that has no {CONFIG}")]


def is_configured(folder: Path) -> bool:
    """A configuration that was deleted, and is still in the last commit, counts: deleting it must not end the checks."""
    repository = find_repository(folder)
    if repository is None or repository.bare:
        return (folder / CONFIG).is_file()
    has_one = any(posixpath.basename(path) == CONFIG for path in snapshot.work_tree(repository).entries)
    return has_one or repository.has_uncommitted_named([CONFIG])
