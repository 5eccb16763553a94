"""The renames that git sees in the history."""

from pathlib import PurePosixPath

from verifier.git.repository import Repository
from verifier.text.words import terms_of

_PLAINLY_THE_SAME = 85  # per cent
_LOG = ("log", "--find-renames", "--diff-filter=R", "--name-status", "--topo-order", "--format=", "-z")


def _is_sure(status: str, old: str, new: str) -> bool:
    """Short pages from one template are half alike too, so their names must then share a word."""
    ours, theirs = (terms_of(PurePosixPath(path).stem) for path in (old, new))
    return int(status.strip().removeprefix("R")) >= _PLAINLY_THE_SAME or bool(ours & theirs)


def latest_paths(repository: Repository) -> dict[str, str]:
    """Where each file that was ever renamed went in the end. A clone knows only of the history that it has."""
    log = repository.ask(*_LOG, "--no-show-signature", "HEAD", "--") or ""
    fields, latest = log.split("\0"), dict[str, str]()
    for status, old, new in zip(fields[:-1:3], fields[1::3], fields[2::3], strict=True):  # the newest first
        if _is_sure(status, old, new):
            latest.setdefault(old, latest.get(new, new))
    return latest
