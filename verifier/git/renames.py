"""The renames that git sees in the history."""

from verifier.git.repository import Repository

_LOG = ("log", "--find-renames", "--diff-filter=R", "--name-status", "--topo-order", "--format=", "-z")


def latest_paths(repository: Repository) -> dict[str, str]:
    """Where each file that was ever renamed went in the end. A clone knows only of the history that it has."""
    log = repository.ask(*_LOG, "--no-show-signature", "HEAD", "--") or ""
    fields, latest = log.split("\0"), dict[str, str]()
    for old, new in zip(fields[1::3], fields[2::3], strict=True):  # after each status, newest first
        latest.setdefault(old, latest.get(new, new))
    return latest
