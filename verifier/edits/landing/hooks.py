"""The repository's own commit hooks. They see a scratch checkout of the new commit, never the user's files."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from verifier.edits.landing.checkout import clear
from verifier.errors import Refused
from verifier.store.git import Repository
from verifier.store.journal import IN_TRANSACTION, state_folder
from verifier.store.snapshot import native


class Hooks:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.folder = repository.hooks_folder()

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file() and os.access(self.folder / name, os.X_OK)

    def _run(self, name: str, *arguments: str, folder: Path, env: dict[str, str]) -> tuple[int, str]:
        """Through git, which knows how to start a hook on every platform."""
        command = ["git", "-c", f"core.hooksPath={self.folder}", "hook", "run", name, "--", *arguments]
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
