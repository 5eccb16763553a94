"""`wiki install-hooks`."""

import difflib
import os
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from verifier.cli.wiki.answer import Answer, Options, call_from, lines
from verifier.cli.wiki.writes import desk_for
from verifier.edits.installing import git, hosts, pre_commit
from verifier.errors import CannotCheck
from verifier.git import snapshot
from verifier.git.repository import Repository
from verifier.git.saving import save_file

_CLAUDE_CODE = "Start Claude Code at the top of the repository: started in a subfolder, it runs none of these hooks."
_CODEX = "These hooks do nothing until you trust them: start Codex here and approve each. Until then, `codex exec` skips them in silence."
_TARGETS: dict[str, tuple[Callable[[Repository, str, bool], dict[Path, bytes | None]], str]] = {
    "git": (git.edits, ""),
    "pre-commit": (pre_commit.edits, "Turn it on with `pre-commit install -t pre-commit -t pre-merge-commit`."),
    "claude-code": (partial(hosts.edits, "claude-code"), _CLAUDE_CODE),
    "codex": (partial(hosts.edits, "codex"), _CODEX),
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


def _said(options: Options, names: list[str]) -> Iterator[str]:
    verb = "Would change" if options.dry_run else "Changed"
    yield f"{verb}: {', '.join(names)}" if names else "Nothing to change."
    if options.uninstall:
        return
    if advice := _TARGETS[options.target][1]:
        yield advice
    if options.target != "git" and not shutil.which("wiki"):
        yield "The hooks need `wiki` and `wiki-verifier` on the PATH."


def install_hooks(options: Options) -> Answer:
    make = _TARGETS[options.target][0]
    with desk_for(call_from(options)) as desk:
        repository = desk.repository
        wanted = make(repository, desk.sides.policy(snapshot.work_tree(repository)).root, not options.uninstall)
    wanted = {file: content for file, content in wanted.items() if content != _content(file)}
    changed = {os.path.relpath(file, repository.top): file for file in wanted}
    _refuse_links(options.target, changed)
    diff = "".join(_diff(name, _content(file), wanted[file]) for name, file in changed.items())
    data = {"changed": list(changed), "written": bool(changed) and not options.dry_run, "diff": diff}
    said = lines(_said(options, list(changed)))
    if options.dry_run:
        return Answer(data, diff + said)
    _save(options.target, wanted)
    return Answer(data, said)
