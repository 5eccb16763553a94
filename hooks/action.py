"""The Action's one step: install this copy of the gate apart from the caller's Python, and run it."""

import os
import shlex
import subprocess
import sys
import tempfile
import venv
from pathlib import Path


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
        python = [str(Path(folder, "Scripts" if os.name == "nt" else "bin", "python")), "-I", "-m"]
        package = str(Path(__file__).resolve().parent.parent)
        if subprocess.run([*python, "pip", "install", "--quiet", package], cwd=folder).returncode:
            print("::error title=wiki-verifier could not run::pip could not install it, so nothing was checked")
            return 2
        command = ["verifier", "--hook", "action", "--format", "github", *([f"--root={root}"] if root else [])]
        return subprocess.run([*python, *command, *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main())
