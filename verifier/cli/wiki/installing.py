"""`wiki install-hooks`."""

import difflib
import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from verifier.cli.wiki.answer import Answer, Options, call_from, lines
from verifier.cli.wiki.writes import desk_for
from verifier.edits.installing import git, hosts, pre_commit
from verifier.edits.saving import save_file
from verifier.errors import CannotCheck
from verifier.store import snapshot
from verifier.store.git import Repository

_TARGETS: dict[str, tuple[Callable[[Repository, str, bool], dict[Path, bytes | None]], str]] = {
    "git": (git.edits, ""),
    "pre-commit": (pre_commit.edits, "Turn it on with `pre-commit install -t pre-commit -t pre-merge-commit`."),
    "claude-code": (partial(hosts.edits, "claude-code"), ""),
    "codex": (partial(hosts.edits, "codex"), "Codex may need `codex_hooks = true` under `[features]` in config.toml."),
}


def _diff(name: str, old: bytes | None, new: bytes | None) -> str:
    before, after = ((side or b"").decode("utf-8", "replace").splitlines() for side in (old, new))
    return "".join(f"{line}\n" for line in difflib.unified_diff(before, after, name, name, lineterm=""))


def install_hooks(options: Options) -> Answer:
    make, advice = _TARGETS[options.target]
    with desk_for(call_from(options)) as desk:
        repository = desk.repository
        wanted = make(repository, desk.sides.policy(snapshot.work_tree(repository)).root, not options.uninstall)
    old = {file: file.read_bytes() if file.exists() else None for file in wanted}
    changed = {os.path.relpath(file, repository.top): file for file in wanted if wanted[file] != old[file]}
    for name, file in changed.items():
        if file.is_symlink() or (options.target != "git" and file.resolve() != file):
            raise CannotCheck(f"{name} is behind a symbolic link, so it is not written: edit the file that it leads to")
    diff = "".join(_diff(name, old[file], wanted[file]) for name, file in changed.items())
    for file in () if options.dry_run else changed.values():
        if (content := wanted[file]) is None:
            file.unlink()
        else:
            save_file(file, content, is_program=options.target == "git")
    said = [
        f"{'Would change' if options.dry_run else 'Changed'}: {', '.join(changed)}" if changed else "Nothing to change."
    ]
    if not options.uninstall:
        said += [advice] if advice else []
        said += (
            []
            if options.target == "git" or shutil.which("wiki")
            else ["The hooks need `wiki` and `wiki-verifier` on the PATH."]
        )
    data = {"changed": list(changed), "written": bool(changed) and not options.dry_run, "diff": diff}
    return Answer(data, diff * options.dry_run + lines(said))
