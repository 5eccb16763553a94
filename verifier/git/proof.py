"""What is proved before the branch moves: the commit holds what was checked, and the work tree can take it."""

from collections.abc import Collection, Mapping

from verifier.errors import CannotCheck
from verifier.git import checkout, names, obstacles
from verifier.git.repository import Entry, Repository
from verifier.text.controls import printable_line

Tree = Mapping[str, Entry]


def refuse_unless_it_fits(
    repository: Repository, tree: Tree, written: Collection[str], removed: Collection[str], adopted: Collection[str]
) -> None:
    """The paths must fit the last commit's `tree`, git's index and the disk. Those `adopted` are on the disk already."""
    changed, added = sorted({*written, *removed}), {*written} - tree.keys()
    staged = {path: entry for path, entry, _ in repository.index()}
    for path in added:
        names.refuse_bad_name(path)
    names.refuse_collisions(tree, written, removed)
    names.refuse_collisions(staged, written, removed)
    obstacles.refuse_if_in_other_repository(repository.top, changed)
    obstacles.refuse_if_obstructed(repository.top, changed, added - {*adopted}, removed)
    _refuse_if_dirty(repository, {path: tree.get(path) for path in changed if path not in adopted}, staged)


def _refuse_if_dirty(repository: Repository, committed: checkout.Entries, staged: Tree) -> None:
    is_clean = checkout.holds(repository, committed)
    if dirty := [path for path, entry in committed.items() if not is_clean[path] or staged.get(path) != entry]:
        listed = printable_line(", ".join(dirty))
        raise CannotCheck(f"this write would change {listed}, which has uncommitted edits: commit or stash them first")


def refuse_unless_exact(repository: Repository, made: str, tree: Tree, entries: checkout.Entries) -> None:
    """The tree that git `made` must be `tree` with `entries`. Git skips or replaces some paths, and still succeeds."""
    expected, found = {**tree, **entries}, repository.tree(made)
    if differing := sorted(path for path in {*expected, *found} if expected.get(path) != found.get(path)):
        listed = printable_line(", ".join(differing))
        raise CannotCheck(f"git would not commit {listed} as checked, so nothing was written: choose another path")
