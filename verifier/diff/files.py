"""The files that a change touches or moves, of whichever kind."""

from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.pages.sidecar import SUFFIX
from verifier.wiki.wiki import Wiki


def with_changed_sidecars(change: Change, side: Wiki) -> list[str]:
    """The paths of the pages of the base or the head whose sidecars differ on the other side."""
    names = {path.removesuffix(SUFFIX) for path in change.differing(side.layout.sidecars.values())}
    return [path for path in side.layout.pages if path.rpartition(".")[0] in names] if names else []


def touched_pages(change: Change, side: Wiki) -> list[Page]:
    """The pages of the base or the head that differ on the other side, or whose sidecars do."""
    paths = {page.path for page in (change.written if side is change.head else (old for old, _ in change.edited))}
    return [side.page(path) for path in sorted(paths.union(with_changed_sidecars(change, side)))]


def moved_sources(change: Change) -> dict[str, str]:
    gone = sorted(change.base.layout.sources.keys() - change.head.layout.sources.keys())
    return {old: new for old in gone if (new := diff_of(change).sources.now_at(old))}


def moved_files(change: Change) -> dict[str, str]:
    """The new path of each page and source that has one."""
    return change.moved | moved_sources(change)
