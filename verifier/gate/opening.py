"""Open the change that a call names: its two snapshots, and the policy that each is read by."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from verifier.cache.database import Index, index_path
from verifier.cache.workers import Progress
from verifier.diff.change import Change, PolicyEdit
from verifier.errors import CannotCheck, NotInClone
from verifier.gate.call import Call
from verifier.gate.completeness import require_earlier_content
from verifier.gate.history import find_base, tips_of
from verifier.gate.sides import Sides
from verifier.gate.steps import read_steps
from verifier.git import snapshot
from verifier.git.journal import refuse_if_out_of_step
from verifier.git.repository import Repository, find_repository
from verifier.git.snapshot import Snapshot
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import is_under
from verifier.wiki.proposal import no_pages, refuse_misspelt_folders
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Opened:
    change: Change
    scope: tuple[str, ...]  # the paths to report on; none means all
    has_history: bool


def _check_flags(call: Call) -> None:
    if call.staged and call.head:
        raise CannotCheck("--staged and --head each name what to judge: give one of them")
    if call.base and call.since:
        raise CannotCheck("--base and --since each name what to compare with: give one of them")
    if "" in (call.base, call.since, call.head):
        raise CannotCheck("--base, --since and --head need a commit, but one is empty: is a variable not set?")
    if call.trust not in ("head", "base"):
        raise CannotCheck(f'--trust is "head" or "base", not "{call.trust}"')


def _start(call: Call) -> Path:
    """The folder from which the wiki is looked for."""
    if call.root and not call.root.is_dir() and not call.head:
        raise CannotCheck(f"--root {call.root} is no folder")
    first = (call.root or next(iter(call.paths), Path())).absolute()
    return next(folder for folder in (first, *first.parents) if folder.is_dir()).resolve()


def _relative(path: Path, top: Path) -> str | None:
    absolute = path.resolve() if path.is_dir() else path.absolute().parent.resolve() / path.name
    if not absolute.is_relative_to(top):
        return None
    return (
        "" if absolute == top else os.fsencode(absolute.relative_to(top).as_posix()).decode("utf-8", "surrogateescape")
    )


def path_in(repository: Repository, path: Path) -> str:
    """A path from the command line, as git names it. It need not be on the disk."""
    if repository.bare:
        return "/".join(path.parts)
    return _relative(path, repository.top) or ""


def _top_outside_git(call: Call, start: Path) -> Path:
    """The nearest folder that has a configuration or a `wiki/`, else the current one."""
    if call.root or (call.config and not call.paths):
        return start
    folders, here = [start, *start.parents], Path.cwd().resolve()
    configured = (folder for folder in folders if (folder / CONFIG).is_file())
    usual = (
        folder
        for folder in folders
        if (folder / "wiki").is_dir() and (folder == start or start.is_relative_to(folder / "wiki"))
    )
    return next(configured, None) or next(usual, here if start.is_relative_to(here) else start)


def _head_files(repository: Repository, call: Call, tips: list[str]) -> Snapshot:
    if call.head:
        return snapshot.at_commit(repository, tips[0])
    if repository.bare:
        raise CannotCheck("a bare repository has no work tree or index: name a commit with --head")
    refuse_if_out_of_step(repository)
    return snapshot.index(repository) if call.staged else snapshot.work_tree(repository)


def _in_git(repository: Repository, sides: Sides) -> Change:
    call = sides.call
    tips = tips_of(repository, call)
    head_files = _head_files(repository, call, tips)
    edits: tuple[PolicyEdit, ...] = ()
    if call.trust == "head":
        policy = sides.policy(head_files)
        base = find_base(repository, call, tips, policy.config.trunk)
        base_files, sides.shelf.policy = snapshot.at_commit(repository, base), head_files
    else:
        base = find_base(repository, call, tips, "")  # a change must not name its own trunk
        if not (call.base or call.since):
            base = find_base(repository, call, tips, sides.trusted(snapshot.at_commit(repository, base)).config.trunk)
        base_files = sides.shelf.policy = snapshot.at_commit(repository, base)
        policy, edits = sides.trust_base(base_files, head_files)
    ends = Change(sides.earlier_wiki(base_files, policy), sides.wiki(head_files, policy))
    require_earlier_content(ends)

    def open_commit(commit: str | None) -> Wiki:
        return sides.earlier_wiki(snapshot.at_commit(repository, commit), policy)

    steps = partial(read_steps, repository, call, ends, base, tips, open_commit)
    return Change(ends.base, ends.head, steps, bool(call.actor or policy.config.agents), edits)


def _scope(call: Call, top: Path, change: Change) -> Iterator[str]:
    for path in call.paths:
        inside = _relative(path, top)
        known = (name for wiki in (change.head, change.base) for name in wiki.own_paths())
        if inside is None or not any(is_under(name, inside) for name in known):
            raise CannotCheck(
                f"{path} holds no page, sidecar or source of this wiki: correct the path, or `pages:` in {CONFIG}"
            )
        yield inside


@contextmanager
def locate(call: Call) -> Iterator[tuple[Repository | None, Path, Sides]]:
    """The repository if there is one, the top folder, and how to read a snapshot there."""
    start = _start(call)
    repository = find_repository(start)
    index = Index(index_path(repository.git_dir) if repository and not call.no_cache else None)
    try:
        top = repository.top if repository else _top_outside_git(call, start)
        inside = _relative(start, top) or ""
        if repository and (call.root or repository.bare):
            inside = path_in(repository, call.root or Path())
        sides = Sides(call, inside, _relative(call.config, top) if call.config else None, index)
        here = _relative(Path.cwd(), top)
        sides.shelf.here = inside if here is None else here
        yield repository, top, sides
        sides.surveyor.save()
    except NotInClone as error:
        raise CannotCheck(str(error)) from error
    finally:
        index.close()
        if repository:
            repository.close()


@contextmanager
def open_wiki(call: Call) -> Iterator[Wiki]:
    """The work tree alone, for a question."""
    with locate(call) as (repository, top, sides):
        if repository and repository.bare:
            raise CannotCheck("a bare repository has no work tree: ask in a clone")
        files = sides.shelf.policy = snapshot.work_tree(repository) if repository else snapshot.plain_folder(top)
        wiki = sides.wiki(files, sides.policy(files))
        if not wiki.layout.pages:
            raise no_pages(wiki)
        yield wiki


@contextmanager
def open_change(call: Call, progress: Progress = iter) -> Iterator[Opened]:
    _check_flags(call)
    with locate(call) as (repository, top, sides):
        sides.surveyor.progress = progress
        if repository:
            change = _in_git(repository, sides)
        elif call.staged or call.base or call.since or call.head or call.trust == "base":
            raise CannotCheck(
                f"{top} is not in a git repository: run `verify` with no --staged, --base, --since, --head or --trust"
            )
        else:
            files = sides.shelf.policy = snapshot.plain_folder(top)
            wiki = sides.wiki(files, sides.policy(files))
            change = Change(wiki, wiki)
        if not change.head.layout.pages and not change.base.layout.pages:
            raise no_pages(change.head)
        refuse_misspelt_folders(change.head, change.base)
        yield Opened(change, tuple(_scope(call, top, change)), repository is not None)
