"""The files that a change touches or moves, of whichever kind."""

from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.pages.sidecar import SUFFIX
from verifier.wiki.wiki import Wiki


def touched_pages(change: Change, side: Wiki) -> list[Page]:
    """The pages of the base or the head that differ on the other side, or whose sidecars do."""
    paths = {page.path for page in (change.written if side is change.head else (old for old, _ in change.edited))}
    if names := {path.removesuffix(SUFFIX) for path in change.differing(side.layout.sidecars.values())}:
        paths.update(path for path in side.layout.pages if path.rpartition(".")[0] in names)
    return [side.page(path) for path in sorted(paths)]


def moved_sources(change: Change) -> dict[str, str]:
    gone = sorted(change.base.layout.sources.keys() - change.head.layout.sources.keys())
    return {old: new for old in gone if (new := diff_of(change).sources.now_at(old))}


def moved_files(change: Change) -> dict[str, str]:
    """The new path of each page and source that has one."""
    return change.moved | moved_sources(change)
