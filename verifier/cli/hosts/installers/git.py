"""Plain git hooks. A hook that is already there keeps running."""

import os
import re
import shlex
import sysconfig
from pathlib import Path

from verifier.edits.marked_block import block, without_block
from verifier.errors import CannotCheck
from verifier.git.hooks import has_shared_hooks
from verifier.git.repository import Repository

_HOOKS = ("pre-commit", "pre-merge-commit")
_SHELL = re.compile(r"#![^\n]*\b(?:ba|da|k|z)?sh\b[^\n]*\n")
_ASIDE, _EMPTY = ".before-wiki-verifier", "#!/bin/sh\n"
_WRAPPER = f'{_EMPTY}exec "$0{_ASIDE}" "$@"\n'


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def _read(file: Path) -> str:
    return file.read_bytes().decode("utf-8", "surrogateescape") if file.exists() else _EMPTY


def _without_gate(file: Path, root: str) -> dict[Path, bytes | None]:
    aside, text = file.with_name(file.name + _ASIDE), _read(file)
    rest = without_block(text, root)
    if rest == _WRAPPER and aside.exists():
        return {file: aside.read_bytes(), aside: None}
    if rest == text:
        return {}
    return {file: None if rest == _EMPTY else _encoded(rest)}


def _with_gate(file: Path, root: str, command: str) -> dict[Path, bytes | None]:
    """A shell script gets a block at its start. Any other program is moved aside, and called from there."""
    if file.exists() and not os.access(file, os.X_OK):
        raise CannotCheck(f"{file} is not executable, and installing would turn it on: `chmod +x` it, or remove it")
    text, ours = _read(file), block(command, root)
    if ours in text:
        return {}
    rest = without_block(text, root)
    moved: dict[Path, bytes | None] = {}
    if not _SHELL.match(rest) and (rest.startswith("#!") or "\0" in rest):
        moved, rest = {file.with_name(file.name + _ASIDE): _encoded(text)}, _WRAPPER
    at = shebang.end() if (shebang := _SHELL.match(rest)) else 0
    return moved | {file: _encoded(rest[:at] + ours + rest[at:])}


def _command(folder: Path, root: str) -> str:
    command = "wiki-verifier --staged"
    if root:
        command += f" --root {shlex.quote(root)}"
    # An editor's git may not have this environment on its PATH. A hook that is committed must not name it.
    if ".git" in folder.parts:
        command = f'PATH="$PATH":{shlex.quote(Path(sysconfig.get_path("scripts")).as_posix())} {command}'
    return f"{command} || exit"


def edits(repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    """The gate can be taken out of a shared folder, but not put into one."""
    folder = repository.hooks_folder()
    if not wanted:
        return {file: data for name in _HOOKS for file, data in _without_gate(folder / name, root).items()}
    if has_shared_hooks(repository):
        raise CannotCheck(
            f"this repository's hooks are in {folder.resolve()}, which other repositories can share, and the gate "
            "would refuse their commits. Give it hooks of its own with `git config core.hooksPath .githooks` (the "
            "shared ones then stop running here) and run this again, or have the shared pre-commit and "
            "pre-merge-commit hooks run `wiki-verifier --staged` in this repository only"
        )
    command = _command(folder, root)
    return {file: data for name in _HOOKS for file, data in _with_gate(folder / name, root, command).items()}
