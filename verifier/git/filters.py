"""Git's filters, such as git-crypt's, under which a blob differs from the file that a checkout shows.

The attributes of a tree say which filter a path has, and the user's own configuration says what that filter runs.
"""

import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from verifier.errors import CannotCheck, NotInClone
from verifier.git.repository import REGULAR, Entry, Repository, encoded, with_settings

LFS = "lfs"  # its content is read from the local store, since its filter would use the network

_NO_FILTER = ("unspecified", "unset", "set")

Attributes = Mapping[str, Entry] | None  # a tree's `.gitattributes` files; None stands for those on the disk


def is_attributes(path: str) -> bool:
    return path == ".gitattributes" or path.endswith("/.gitattributes")


def defined(repository: Repository) -> set[str]:
    """The filters that this clone can run, other than LFS. Most clones have none."""
    return {name for name, _ in repository.filter_commands} - {LFS}


@contextmanager
def _index_of(repository: Repository, entries: Mapping[str, Entry]) -> Iterator[tuple[Path, dict[str, str]]]:
    """A private folder, and the environment in which git's index holds only these entries."""
    with tempfile.TemporaryDirectory(prefix="wiki-verifier-") as name:
        env = {"GIT_INDEX_FILE": str(Path(name, "index"))}
        if repository.bare:
            env |= {"GIT_DIR": str(repository.git_dir), "GIT_WORK_TREE": name}
        repository.set_entries(entries, env)
        yield Path(name), env


def names(repository: Repository, attributes: Attributes, paths: Iterable[str]) -> dict[str, str]:
    """The filter of each of these paths that has one, whether or not this clone can run it."""
    question = "check-attr", "-z", "--stdin"
    if attributes is None:
        answer = repository.run(*question, "filter", stdin=encoded(paths))
    else:
        with _index_of(repository, attributes) as (_, env):
            answer = repository.run(*question, "--cached", "filter", stdin=encoded(paths), env=env)
    fields = answer.split("\0")[:-1]
    return {path: name for path, name in zip(fields[::3], fields[2::3], strict=True) if name not in _NO_FILTER}


def _required(repository: Repository, step: str) -> dict[str, str]:
    """Otherwise git passes over a filter that fails, and hands on the content unfiltered."""
    having = sorted({name for name, key in repository.filter_commands if key in (step, "process")})
    return with_settings(repository.env, [(f"filter.{name}.required", "true") for name in having])


@contextmanager
def checked_out(repository: Repository, attributes: Attributes, path: str, blob: str, name: str) -> Iterator[Path]:
    """A temporary file that holds what a checkout would make of the blob, whose filter has this name."""
    with _index_of(repository, {**(attributes or {}), path: Entry(REGULAR, blob)}) as (folder, env):
        if not repository.bare and names(repository, None, [path]) != {path: name}:  # git prefers the disk's attributes
            env |= {"GIT_DIR": str(repository.git_dir), "GIT_WORK_TREE": str(folder)}
        prefix = f"--prefix={folder.as_posix()}/files/"
        try:
            repository.run("checkout-index", prefix, "--", path, env=env | _required(repository, "smudge"))
        except CannotCheck as error:
            raise NotInClone(f"{path} cannot be read through its filter, so nothing was checked. {error}") from error
        yield next(file for file in (folder / "files").rglob("*") if file.is_file())


def write_cleaned(repository: Repository, path: str, data: bytes) -> str:
    """Write a blob through git's filters, as `git add` would."""
    command = "hash-object", "-w", "--stdin", f"--path={path}"
    return repository.run(*command, stdin=data, env=_required(repository, "clean")).strip()
