"""Plain git hooks. A hook that is already there keeps running."""

import re
import shlex
import sysconfig
from pathlib import Path

from verifier.edits.installing.marked import block, without_block
from verifier.store.git import Repository

_HOOKS = ("pre-commit", "pre-merge-commit")
_SHELL = re.compile(r"#![^\n]*\b(?:ba|da|k|z)?sh\b[^\n]*\n")
_OURS, _ASIDE = "#!/bin/sh\n", ".before-wiki-verifier"


def _hook(file: Path, command: str) -> dict[Path, bytes | None]:
    """A shell script gets a block at its start. Any other program is moved aside, and called from there."""
    aside = file.with_name(file.name + _ASIDE)
    data = file.read_bytes() if file.exists() else _OURS.encode()
    text = without_block(data.decode("utf-8", "surrogateescape"))
    if not command:
        if aside.exists():
            return {file: aside.read_bytes(), aside: None}
        return {file: None if text == _OURS else text.encode("utf-8", "surrogateescape")}
    shebang = _SHELL.match(text)
    if shebang is None and (text.startswith("#!") or "\0" in text):
        return {aside: data, file: (_OURS + block(f'{command}\nexec "$0{_ASIDE}" "$@"')).encode()}
    command += f'\nexec "$0{_ASIDE}" "$@"' * aside.exists()
    at = shebang.end() if shebang else 0
    return {file: (text[:at] + block(command) + text[at:]).encode("utf-8", "surrogateescape")}


def edits(repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    folder = repository.top / repository.run("rev-parse", "--git-path", "hooks").rstrip("\n")
    # An editor's git may not have this environment on its PATH. A hook that is committed must not name it.
    is_private = ".git" in folder.parts
    path = f'PATH="$PATH":{shlex.quote(Path(sysconfig.get_path("scripts")).as_posix())} ' * is_private
    command = f"{path}wiki-verifier --staged{f' --root {shlex.quote(root)}' if root else ''} || exit" * wanted
    return {file: data for name in _HOOKS for file, data in _hook(folder / name, command).items()}
