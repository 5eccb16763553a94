"""The repository's own commit hooks. They see a scratch checkout of the new commit, never the user's files."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from verifier.errors import Refused
from verifier.git.checkout import clear
from verifier.git.journal import IN_TRANSACTION, state_folder
from verifier.git.program import git_program
from verifier.git.repository import Repository
from verifier.git.snapshot import native


def _configured_events(repository: Repository) -> set[str]:
    """A recent git also runs the hooks that `hook.NAME.event` names. An older one finds none, and runs none."""
    listing = repository.ask("config", "--null", "--get-regexp", r"^hook\..*\.event$") or ""
    return {setting.partition("\n")[2] for setting in listing.split("\0")}


def has_shared_hooks(repository: Repository) -> bool:
    """Whether the hooks' folder lies outside the repository, or is the one that the user's settings give to all."""
    setting = repository.ask("config", "--show-scope", "--type=path", "core.hooksPath") or ""
    scope, _, path = setting.partition("\t")
    if scope in ("global", "system") and os.path.isabs(path):
        return True
    common = repository.common_folder()
    main_work_tree = common.parent if common.name == ".git" else common
    folder = repository.hooks_folder().resolve()
    return not any(folder.is_relative_to(own) for own in (repository.top, main_work_tree))


class Hooks:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.folder = repository.hooks_folder()
        self._configured = _configured_events(repository)
        self.have_seen_index = False

    def has(self, name: str) -> bool:
        file = self.folder / name
        return name in self._configured or (file.is_file() and os.access(file, os.X_OK))

    def _run(self, name: str, *arguments: str, folder: Path, env: dict[str, str]) -> tuple[int, str]:
        """Through git, which knows how to start a hook on every platform."""
        command = [
            git_program(),
            "-c",
            f"core.hooksPath={self.folder}",
            "hook",
            "run",
            "--ignore-missing",
            name,
            "--",
            *arguments,
        ]
        environment = {**os.environ, "GIT_EDITOR": ":", **env}
        done = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode("utf-8", "replace").rstrip()

    @contextmanager
    def _scratch(self, index: Path) -> Iterator[tuple[Path, dict[str, str]]]:
        """pre-commit stashes and restores whatever differs from the index, which must not be the user's work."""
        # Not under the git directory, where pre-commit refuses to run.
        repository, tree = self.repository, Path(tempfile.mkdtemp(prefix="wiki-verifier-")).resolve()
        env = {"GIT_INDEX_FILE": str(index), "GIT_DIR": str(repository.git_dir), "GIT_WORK_TREE": str(tree)}
        try:
            repository.run("-C", str(tree), "checkout-index", "--all", "--index", env=env)
            # What hooks run is often not tracked: node_modules, .venv, their own configuration.
            for path in [".git", *repository.records("ls-files", "--others", "--directory", "-z")]:
                with suppress(OSError):  # the new commit has that path, or links cannot be made here
                    (tree / native(path)).symlink_to(repository.top / native(path))
            yield tree, env | {IN_TRANSACTION: "1"}
        finally:
            clear(tree)

    def before_commit(self, index: Path, message: str) -> str:
        """The commit's message, as the hooks leave it. They may also change the index."""
        file = state_folder(self.repository) / "COMMIT_EDITMSG"
        calls = {"pre-commit": [], "prepare-commit-msg": [str(file), "message"], "commit-msg": [str(file)]}
        if not any(map(self.has, calls)):
            return message
        self.have_seen_index = True
        file.write_bytes(message.encode("utf-8", "replace"))
        with self._scratch(index) as (tree, env):
            for name in filter(self.has, calls):
                code, output = self._run(name, *calls[name], folder=tree, env=env)
                if code:
                    raise Refused(
                        "hook_failed",
                        f"the repository's {name} hook refused the commit" + (f":\n{output}" if output else ""),
                    )
        return file.read_text("utf-8", "replace")

    def after_commit(self) -> str:
        return self._run("post-commit", folder=self.repository.top, env={})[1] if self.has("post-commit") else ""
