"""The Action's one step: install this copy of the gate apart from the caller's Python, and run it."""

import os
import shlex
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

_SECRETS = ("INPUT_TOKEN", "WIKI_JUDGE_KEY")
_ASK_FOR_JUDGE = """
from verifier.cli import verify
from verifier.cli.hosts.action import step
print(step.needs_local_judge(verify.parser().parse_intermixed_args()))
"""


def _install(python: list[str], folder: str, extras: str = "") -> bool:
    package = f"{Path(__file__).resolve().parent.parent}{extras}"
    env = {name: value for name, value in os.environ.items() if name not in _SECRETS}
    return not subprocess.run([*python, "-m", "pip", "install", "--quiet", package], cwd=folder, env=env).returncode


def _needs_local_judge(python: list[str], arguments: list[str]) -> bool:
    """Inputs, `args` and variables can each choose it, so the gate is asked. The run itself reports a bad call."""
    return subprocess.run([*python, "-c", _ASK_FOR_JUDGE, *arguments], capture_output=True).stdout.strip() == b"True"


def main() -> int:
    try:
        arguments = shlex.split(os.environ.get("INPUT_ARGS", ""))
    except ValueError as error:
        print(f"::error title=wiki-verifier could not run::the input `args` cannot be read: {error}")
        return 2
    root = os.environ.get("INPUT_ROOT")
    with tempfile.TemporaryDirectory(dir=os.environ.get("RUNNER_TEMP")) as folder:
        venv.create(folder, with_pip=True)
        # -I keeps the checkout, which the pull request wrote, off the module path.
        python = [str(Path(folder, "Scripts" if os.name == "nt" else "bin", "python")), "-I"]
        if not _install(python, folder) or (
            _needs_local_judge(python, arguments) and not _install(python, folder, "[judge]")
        ):
            print("::error title=wiki-verifier could not run::pip could not install it, so nothing was checked")
            return 2
        command = ["verifier", "--hook", "action", "--format", "github", *([f"--root={root}"] if root else [])]
        return subprocess.run([*python, "-m", *command, *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main())
