"""`wiki install-hooks`."""

import difflib
import os
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from verifier.cli.hosts.installers import agents, git, pre_commit
from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Flag, Positional, command
from verifier.commands.writing import writing_session
from verifier.edits.merge.driver import set_driver
from verifier.errors import CannotCheck
from verifier.git import snapshot
from verifier.git.repository import Repository
from verifier.git.saving import save_file

_CLAUDE_CODE = "Start Claude Code at the top of the repository: started in a subfolder, it runs none of these hooks."
_CODEX = "These hooks do nothing until you trust them: start Codex here and approve each. Until then, `codex exec` skips them in silence."
_TARGETS: dict[str, tuple[Callable[[Repository, str, bool], dict[Path, bytes | None]], str]] = {
    "git": (git.edits, ""),
    "pre-commit": (pre_commit.edits, "Turn it on with `pre-commit install -t pre-commit -t pre-merge-commit`."),
    "claude-code": (partial(agents.edits, "claude-code"), _CLAUDE_CODE),
    "codex": (partial(agents.edits, "codex"), _CODEX),
}


def _diff(name: str, old: bytes | None, new: bytes | None) -> str:
    before, after = ((side or b"").decode("utf-8", "replace").splitlines() for side in (old, new))
    return "".join(f"{line}\n" for line in difflib.unified_diff(before, after, name, name, lineterm=""))


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None


def _refuse_links(target: str, changed: dict[str, Path]) -> None:
    for name, file in changed.items():
        if file.is_symlink() or (target != "git" and file.resolve() != file):
            raise CannotCheck(f"{name} is behind a symbolic link, so it is not written: edit the file that it leads to")


def _save(target: str, files: dict[Path, bytes | None]) -> None:
    for file, content in files.items():
        if content is None:
            file.unlink()
        else:
            save_file(file, content, is_program=target == "git")


def _said(target: str, dry_run: bool, uninstall: bool, names: list[str]) -> Iterator[str]:
    verb = "Would change" if dry_run else "Changed"
    yield f"{verb}: {', '.join(names)}" if names else "Nothing to change."
    if uninstall:
        return
    if advice := _TARGETS[target][1]:
        yield advice
    if target != "git" and not shutil.which("wiki"):
        yield "The hooks need `wiki` and `wiki-verifier` on the PATH."


@command()
def install_hooks(
    context: Context,
    target: Annotated[Literal["git", "pre-commit", "claude-code", "codex"], Positional()],
    dry_run: Annotated[bool, Flag(help="show the diff, and write nothing")] = False,
    uninstall: bool = False,
) -> Answer:
    make = _TARGETS[target][0]
    with writing_session(context.call) as session:
        repository = session.clone
        policy = session.policy(snapshot.work_tree(repository))
        wanted = make(repository, policy.root, not uninstall)
    wanted = {file: content for file, content in wanted.items() if content != _content(file)}
    changed = {os.path.relpath(file, repository.top): file for file in wanted}
    _refuse_links(target, changed)
    diff = "".join(_diff(name, _content(file), wanted[file]) for name, file in changed.items())
    data = {"changed": list(changed), "written": bool(changed) and not dry_run, "diff": diff}
    said = lines(_said(target, dry_run, uninstall, list(changed)))
    if dry_run:
        return Answer(data, diff + said)
    _save(target, wanted)
    if target in ("git", "pre-commit"):
        set_driver(repository, policy.root, policy.config, not uninstall)
        said += lines([f"Git merges pages {'as text' if uninstall else 'with `wiki merge-file`'} in this clone."])
    return Answer(data, said)
