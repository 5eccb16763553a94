"""The Action's step: install the gate's locked dependencies apart from the caller's Python, and run this copy of it.

Wheels are kept between runs, and the environment is made from them each time. Anything may have written to the place
where they are kept, so only a file with a hash from the lock is taken from there.
"""

import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
from contextlib import suppress
from pathlib import Path

_PROJECT = Path(__file__).resolve().parent.parent
_LOCK, _JUDGE_LOCK = _PROJECT / "hooks/lock.txt", _PROJECT / "hooks/lock-judge.txt"
_SECRETS = ("INPUT_TOKEN", "WIKI_JUDGE_KEY")
_ASK_FOR_JUDGE = """
from verifier.cli import verify
from verifier.cli.hosts.action import step
print(step.needs_local_judge(verify.parser().parse_intermixed_args()))
"""


def _kept_folder() -> Path | None:
    tools = os.environ.get("RUNNER_TOOL_CACHE")
    return Path(tools, "wiki-verifier-wheels") if tools else None


def _take_locked(kept: Path, wheels: Path) -> None:
    hashes = set(re.findall(r"--hash=sha256:(\w+)", _LOCK.read_text("utf-8")))
    for wheel in filter(Path.is_file, kept.glob("*.whl")):
        with suppress(OSError):  # then it is downloaded
            data = wheel.read_bytes()
            if hashlib.sha256(data).hexdigest() in hashes:
                (wheels / wheel.name).write_bytes(data)


class Environment:
    def __init__(self, folder: Path) -> None:
        venv.create(folder, with_pip=True)
        places = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
        # The gate is not built and installed, since the tools for that would need a lock of their own.
        Path(places["purelib"], "wiki-verifier.pth").write_text(f"import sys; sys.path.append({str(_PROJECT)!a})\n")
        self._folder = folder
        # -I keeps the checkout, which the pull request wrote, off the module path.
        self.python = [str(Path(places["scripts"], "python")), "-I"]

    def pip(self, command: str, lock: Path, *options: str, may_fail: bool = False) -> bool:
        env = {name: value for name, value in os.environ.items() if name not in _SECRETS}
        locked = ["--quiet", "--disable-pip-version-check", "--require-hashes", "--only-binary=:all:", f"-r{lock}"]
        call = [*self.python, "-m", "pip", command, *locked, *options]
        return not subprocess.run(call, cwd=self._folder, env=env, capture_output=may_fail).returncode

    def _install_from(self, wheels: Path, may_fail: bool = False) -> bool:
        return self.pip("install", _LOCK, "--no-compile", "--no-index", f"--find-links={wheels}", may_fail=may_fail)

    def install(self, kept: Path | None) -> bool:
        taken, fetched = self._folder / "taken", self._folder / "fetched"
        if kept and kept.is_dir():
            taken.mkdir()
            _take_locked(kept, taken)
            if self._install_from(taken, may_fail=True):
                return True
        if not self.pip("download", _LOCK, f"--dest={fetched}"):
            return False
        if kept:
            shutil.rmtree(kept, ignore_errors=True)
            with suppress(OSError):  # the folder is read-only, or another job has just filled it
                shutil.copytree(fetched, kept)
        return self._install_from(fetched)

    def needs_local_judge(self, arguments: list[str]) -> bool:
        """Inputs, `args` and variables can each choose it, so the gate is asked. The run itself reports a bad call."""
        answer = subprocess.run([*self.python, "-c", _ASK_FOR_JUDGE, *arguments], capture_output=True)
        return answer.stdout.strip() == b"True"


def main() -> int:
    try:
        arguments = shlex.split(os.environ.get("INPUT_ARGS", ""))
    except ValueError as error:
        print(f"::error title=wiki-verifier could not run::the input `args` cannot be read: {error}")
        return 2
    root = os.environ.get("INPUT_ROOT")
    with tempfile.TemporaryDirectory(dir=os.environ.get("RUNNER_TEMP")) as folder:
        environment = Environment(Path(folder))
        is_ready = environment.install(_kept_folder())
        if is_ready and environment.needs_local_judge(arguments):
            is_ready = environment.pip("install", _JUDGE_LOCK)
        if not is_ready:
            print("::error title=wiki-verifier could not run::pip could not install it, so nothing was checked")
            return 2
        command = ["verifier", "--hook", "action", "--format", "github", *([f"--root={root}"] if root else [])]
        return subprocess.run([*environment.python, "-m", *command, *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main())
