"""Write `MAP.md` and `HOT.md`."""

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.errors import CannotCheck
from verifier.queries.maps import MARK, outdated, text_at


def refresh_maps(draft: Draft) -> None:
    """Those that the wiki already has. A commit leaves out one that describes uncommitted work, which would block it.

    A branch leaves them to the trunk.
    """
    files = draft.start.snapshot
    if not draft.wiki.generated_paths() or not draft.folds:
        return
    for path, text in list(outdated(draft.wiki)):
        if files.folder or not (files.repository and files.repository.is_uncommitted(path)):
            draft.rewrite(path, text)


def write_maps(draft: Draft) -> Intent:
    for path, text in list(outdated(draft.wiki, only_generated=False)):
        if draft.exists(path) and MARK not in text_at(draft.wiki, path):
            raise CannotCheck(f"{path} was not written by `wiki map`, and would be lost: rename it first")
        draft.rewrite(path, text)
        draft.in_place.add(path)
    return Intent("Update the map and the hot context")
