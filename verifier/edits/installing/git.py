"""Plain git hooks. A hook that is already there keeps running."""

import os
import re
import shlex
import sysconfig
from pathlib import Path

from verifier.edits.installing.marked import block, without_block
from verifier.errors import CannotCheck
from verifier.store.git import Repository

_HOOKS = ("pre-commit", "pre-merge-commit")
_SHELL = re.compile(r"#![^\n]*\b(?:ba|da|k|z)?sh\b[^\n]*\n")
_ASIDE, _EMPTY = ".before-wiki-verifier", "#!/bin/sh\n"
_WRAPPER = f'{_EMPTY}exec "$0{_ASIDE}" "$@"\n'


def _hook(file: Path, root: str, command: str) -> dict[Path, bytes | None]:
    """A shell script gets a block at its start. Any other program is moved aside, and called from there."""
    aside, data = file.with_name(file.name + _ASIDE), file.read_bytes() if file.exists() else _EMPTY.encode()
    text = data.decode("utf-8", "surrogateescape")
    rest = without_block(text, root)
    if not command and rest == _WRAPPER and aside.exists():
        return {file: aside.read_bytes(), aside: None}
    if not command:
        return {file: None if rest == _EMPTY else rest.encode("utf-8", "surrogateescape")}
    if file.exists() and not os.access(file, os.X_OK):
        raise CannotCheck(f"{file} is not executable, and installing would turn it on: `chmod +x` it, or remove it")
    if (ours := block(command, root)) in text:
        return {}
    moved: dict[Path, bytes | None] = {}
    if not _SHELL.match(rest) and (rest.startswith("#!") or "\0" in rest):
        moved, rest = {aside: data}, _WRAPPER
    at = shebang.end() if (shebang := _SHELL.match(rest)) else 0
    return moved | {file: (rest[:at] + ours + rest[at:]).encode("utf-8", "surrogateescape")}


def edits(repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    folder = repository.hooks_folder()
    # An editor's git may not have this environment on its PATH. A hook that is committed must not name it.
    is_private = ".git" in folder.parts
    path = f'PATH="$PATH":{shlex.quote(Path(sysconfig.get_path("scripts")).as_posix())} ' * is_private
    command = f"{path}wiki-verifier --staged{f' --root {shlex.quote(root)}' if root else ''} || exit" * wanted
    return {file: data for name in _HOOKS for file, data in _hook(folder / name, root, command).items()}
