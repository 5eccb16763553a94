"""What on the disk would stop a write, or be lost to it. Git's ignore rules make no difference here."""

import os
from collections.abc import Collection
from pathlib import Path

from verifier.git.names import cannot_write, folded, folders_of
from verifier.git.snapshot import native


def _deepest_folder(top: Path, path: str, removed: Collection[str]) -> Path:
    """The last folder on the way to `path` that exists."""
    deepest = top
    for name in folders_of(path):
        folder = top / native(name)
        if name in removed or not os.path.lexists(folder):
            break
        if folder.is_symlink() or folded(str(folder.resolve())) != folded(str(folder)):
            raise cannot_write(path, "it lies behind a symbolic link, and links are never followed")
        if not folder.is_dir():
            raise cannot_write(path, f"{name} is a file, and not a folder. Move it, or choose another path")
        deepest = folder
    return deepest


def is_spelt_so(top: Path, path: str) -> bool:
    """Whether the disk has this very name, and not one that differs in letter case."""
    folder = top
    for name in native(path).split("/"):
        if not folder.is_dir() or name not in os.listdir(folder):
            return False
        folder /= name
    return True


def _is_taken(top: Path, path: str, removed: Collection[str]) -> bool:
    """Where the disk ignores letter case, a file that is being respelt answers to its new name already."""
    if not os.path.lexists(top / native(path)):
        return False
    is_respelt = any(folded(old) == folded(path) for old in removed)
    return not is_respelt or is_spelt_so(top, path)


def refuse_if_obstructed(top: Path, changed: Collection[str], added: Collection[str], removed: Collection[str]) -> None:
    """`changed` includes the other two."""
    for path in changed:
        folder = _deepest_folder(top, path, removed)
        if not os.access(folder, os.W_OK | os.X_OK):
            raise cannot_write(path, f"you have no permission to change {folder}")
        if path in added and _is_taken(top, path, removed):
            raise cannot_write(path, "something untracked or ignored has that name. Move it, or choose another path")


def refuse_if_in_other_repository(top: Path, paths: Collection[str]) -> None:
    for path in paths:
        for folder in folders_of(path):
            if os.path.lexists(top / native(folder) / ".git"):
                raise cannot_write(path, f"{folder} is a submodule, or a repository of its own. Write in that one")
