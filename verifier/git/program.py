"""Where git is. It is always started by its full path, so that no file of a checkout can stand in for it."""

import os
from functools import cache

from verifier.errors import CannotCheck

_NAME = "git.exe" if os.name == "nt" else "git"


@cache
def _first_in(folders: tuple[str, ...]) -> str:
    """Windows would search the current folder first, as `shutil.which` does there. So does a relative entry of PATH."""
    for folder in filter(os.path.isabs, folders):
        file = os.path.join(folder, _NAME)
        if os.path.isfile(file) and os.access(file, os.X_OK):
            return file
    raise CannotCheck("git is not installed, or not on PATH: install it to check a repository")


def git_program() -> str:
    return _first_in(tuple(folder.strip('"') for folder in os.get_exec_path()))
