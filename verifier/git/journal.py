"""The note that a writer keeps while its commit and the work tree are out of step."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from verifier.classes import value_class
from verifier.errors import CannotCheck
from verifier.git.repository import Repository

IN_TRANSACTION = "WIKI_TRANSACTION"  # set for the hooks that a write runs


def state_folder(repository: Repository) -> Path:
    """Under the git directory, where no pull request can plant anything."""
    return repository.git_dir / "wiki-verifier"


@value_class
class Journal:
    ref: str
    old: str | None
    new: str
    adopted: dict[str, str]  # the blob of each untracked file that joined the commit

    def save(self, repository: Repository) -> None:
        partial = _path(repository).with_suffix(".partial")
        with partial.open("w", encoding="utf-8") as file:
            json.dump(asdict(self), file)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(_path(repository))

    def has_landed(self, repository: Repository) -> bool:
        """Whether the commit is in what is checked out."""
        return repository.ask("merge-base", "--is-ancestor", self.new, "HEAD") is not None


def _path(repository: Repository) -> Path:
    return state_folder(repository) / "journal.json"


def read_journal(repository: Repository) -> Journal | None:
    try:
        return Journal(**json.loads(_path(repository).read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (ValueError, TypeError) as error:
        raise CannotCheck(
            f"{_path(repository)} is damaged: compare `git status` with the last commit, then delete it"
        ) from error


def saved_at(repository: Repository) -> float:
    return _path(repository).stat().st_mtime


def clear_journal(repository: Repository) -> None:
    _path(repository).unlink(missing_ok=True)


def refuse_if_out_of_step(repository: Repository) -> None:
    journal = read_journal(repository)
    if journal and journal.has_landed(repository):
        raise CannotCheck(
            f"a `wiki` command landed commit {journal.new[:10]} and has not yet updated the work tree, "
            "so a commit now would undo it. Run `wiki recover` first"
        )
