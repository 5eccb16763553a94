"""What a change loses can be checked only if what it replaced can be read."""

from verifier import limits
from verifier.diff.change import Change
from verifier.errors import LfsPointer, NotInClone, Unreadable
from verifier.pages.page import has_archive_name


def require_earlier_content(change: Change) -> None:
    """Otherwise a page that is only an LFS pointer here would read as a page that had no claims."""
    base = change.base
    archives = filter(has_archive_name, change.differing(base.snapshot.entries))
    for path in change.differing([*base.layout.pages, *base.layout.sidecars.values(), *base.logs, *archives]):
        try:
            base.snapshot.read(path, limits.PAGE_BYTES)
        except LfsPointer as error:
            raise NotInClone(
                f"the earlier version of {path} is a Git LFS pointer whose content is missing from this clone, "
                "so nothing was checked. Run `git lfs fetch --all`"
            ) from error
        except Unreadable:
            continue  # it is so in every clone, and this change may be the one that mends it
