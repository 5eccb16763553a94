"""The three trees of a merge that git has begun."""

from collections.abc import Iterable
from typing import NamedTuple

from verifier.errors import CannotCheck
from verifier.git.repository import Entry, Repository, encoded
from verifier.git.snapshot import Snapshot, at_commit
from verifier.git.state import is_on_trunk

DRIVER, WITHOUT_DRIVER = "wiki-verifier", "WIKI_MERGES_AS_TEXT"
AS_TEXT = "git merge-file -L ours -L base -L theirs %A %O %B"


class Ends(NamedTuple):
    base: Snapshot
    trunk: Snapshot  # the side that is published, or that the other is laid on
    branch: Snapshot

    def by_file(self) -> Snapshot:
        """Each file as the side that changed it has it. Where both did, as the trunk has it."""
        base, trunk, branch = (end.entries for end in self)
        chosen = {path: (branch if trunk.get(path) == base.get(path) else trunk).get(path) for path in trunk | branch}
        return Snapshot({path: entry for path, entry in chosen.items() if entry}, self.base.repository)


def register_driver(repository: Repository, name: str, command: str) -> None:
    repository.run("config", "--local", f"merge.{name}.driver", command)


def remove_driver(repository: Repository, name: str) -> None:
    repository.ask("config", "--local", "--remove-section", f"merge.{name}")


def _being_picked(repository: Repository) -> str | None:
    """While a merge driver runs, only a rebase's own list names the commit."""
    done = repository.git_dir / "rebase-merge" / "done"
    step = done.read_text("utf-8", "replace").strip().rpartition("\n")[2].split() if done.is_file() else []
    picked = repository.commit_id(step[1]) if step[1:] and step[0] in ("pick", "p") else None
    return picked or repository.commit_id("CHERRY_PICK_HEAD")


def of_commits(repository: Repository, configured_trunk: str) -> Ends | None:
    head, incoming = repository.head_commit(), repository.incoming()
    if head and len(incoming) == 1:
        sides = [head, *incoming] if is_on_trunk(repository, configured_trunk) else [*incoming, head]
        commits = [repository.merge_base(head, incoming), *sides]
    elif head and (picked := _being_picked(repository)):
        commits = [repository.commit_id(f"{picked}^"), head, picked]
    else:
        return None
    return Ends(*(at_commit(repository, commit) for commit in commits))


def unmerged(repository: Repository) -> dict[str, dict[str, Entry]]:
    """The versions of each file in conflict, by stage: 1 is the base, 2 is HEAD's and 3 is the other."""
    found: dict[str, dict[str, Entry]] = {}
    for record in repository.records("ls-files", "--unmerged", "-z"):
        info, path = record.split("\t", 1)
        mode, id, stage = info.split()
        found.setdefault(path, {})[stage] = Entry(mode, id)
    return found


def stopped_at(repository: Repository, configured_trunk: str) -> Ends | None:
    """A squash or a stash names no commits, and leaves only the versions of the files in conflict."""
    stages = unmerged(repository)
    if (stages or repository.incoming()) and (ends := of_commits(repository, configured_trunk)):
        return ends
    if not stages:
        return None
    head = {path: entry for path, entry in at_commit(repository, "HEAD").entries.items() if path not in stages}
    staged = {path: entry for path, entry, _ in repository.index() if path not in stages}

    def tree(stage: str, others: dict[str, Entry]) -> Snapshot:
        return Snapshot(others | {path: found[stage] for path, found in stages.items() if stage in found}, repository)

    return Ends(tree("1", head), tree("2", head), tree("3", staged))


def edited_since_git_stopped(repository: Repository, on_disk: Snapshot, ends: Ends, paths: Iterable[str]) -> set[str]:
    """Git records what it wrote as AUTO_MERGE. Without that, only a file with its markers is known to be its work."""

    def id_in(files: Snapshot, path: str) -> str:
        return files.id(path) if path in files else ""

    tree = repository.ask("rev-parse", "--verify", "--quiet", "AUTO_MERGE^{tree}")
    made = at_commit(repository, tree) if tree else ends.by_file()
    differing = {path for path in paths if id_in(on_disk, path) != id_in(made, path)}
    return {path for path in differing if tree or not has_markers(on_disk, path)}


def has_markers(files: Snapshot, path: str) -> bool:
    return path in files and b"\n<<<<<<< " in b"\n" + files.read(path)


def begin(repository: Repository, commit: str, message: str) -> None:
    """Git merges as text, and stops before it commits, unless it can fast-forward."""
    try:
        repository.run("merge", "--ff", "--no-commit", "-m", message, commit, env={WITHOUT_DRIVER: "1"})
    except CannotCheck:
        if not repository.incoming():
            raise


def conclude(repository: Repository, paths: Iterable[str]) -> None:
    repository.run("update-index", "--add", "--remove", "-z", "--stdin", stdin=encoded(paths))
    repository.run("commit", "--quiet", "--no-edit", "--cleanup=strip")
