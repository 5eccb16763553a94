"""Open the change that a call names: its two snapshots, and the policy that each is read by."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path

from verifier.cache.database import Cache, cache_path
from verifier.diff.change import Change, PolicyEdit
from verifier.errors import CannotCheck, NotInClone
from verifier.gate.call import Call
from verifier.gate.completeness import (
    require_earlier_claims,
    require_earlier_content,
    require_filters,
    require_submodules,
)
from verifier.gate.history import find_base, tips_of
from verifier.gate.session import Session
from verifier.gate.steps import read_steps
from verifier.git import filters, snapshot
from verifier.git.journal import refuse_if_out_of_step
from verifier.git.repository import Repository, find_repository
from verifier.git.snapshot import Snapshot
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import is_under
from verifier.wiki.proposal import no_pages, refuse_misspelt_folders
from verifier.wiki.store import Store
from verifier.wiki.wiki import Wiki


def _check_flags(call: Call) -> None:
    if call.staged and call.head:
        raise CannotCheck("--staged and --head each name what to check: give one of them")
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
        return "" if path.resolve() == repository.git_dir.resolve() else "/".join(path.parts)
    return _relative(path, repository.top) or ""


def _holds_wiki_folder(folder: Path, start: Path) -> bool:
    return (folder / "wiki").is_dir() and (folder == start or start.is_relative_to(folder / "wiki"))


def _top_outside_git(call: Call, start: Path) -> Path:
    """The nearest folder that has a configuration or a `wiki/`, else the current one."""
    if call.root or (call.config and not call.paths):
        return start
    folders, here = [start, *start.parents], Path.cwd().resolve()
    configured = (folder for folder in folders if (folder / CONFIG).is_file())
    usual = (folder for folder in folders if _holds_wiki_folder(folder, start))
    return next(chain(configured, usual), here if start.is_relative_to(here) else start)


def _head_files(repository: Repository, call: Call, tips: list[str]) -> Snapshot:
    if call.head:
        return snapshot.at_commit(repository, tips[0])
    if repository.bare:
        raise CannotCheck("a bare repository has no work tree or index: name a commit with --head")
    refuse_if_out_of_step(repository)
    return snapshot.index(repository) if call.staged else snapshot.work_tree(repository)


def _in_git(repository: Repository, session: Session) -> Change:
    call = session.call
    tips = tips_of(repository, call)
    head_files = _head_files(repository, call, tips)
    edits: tuple[PolicyEdit, ...] = ()
    if call.trust == "head":
        policy = session.policy(head_files)
        base = find_base(repository, call, tips, policy.config.trunk)
        if call.staged:
            base_files = snapshot.before_index(repository, head_files, base)
        else:
            base_files = snapshot.at_commit(repository, base)
    else:
        base = find_base(repository, call, tips, "")  # a change must not name its own trunk
        if not (call.base or call.since):
            base = find_base(repository, call, tips, session.trusted(snapshot.at_commit(repository, base)).config.trunk)
        base_files = snapshot.at_commit(repository, base)
        policy, edits = session.trust_base(base_files, head_files)
    ends = Change(session.earlier_wiki(base_files, policy), session.wiki(head_files, policy))
    session.commits = tips, base
    require_filters(ends)
    require_earlier_content(ends)
    require_earlier_claims(ends)
    require_submodules(call, ends)

    steps = partial(read_steps, repository, call, ends, base, tips, partial(session.earlier_wiki, policy=policy))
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


def _session(call: Call, start: Path, repository: Repository | None) -> Session:
    top = repository.top if repository else _top_outside_git(call, start)
    inside = _relative(start, top) or ""
    if repository and (call.root or repository.bare):
        inside = path_in(repository, call.root or Path())
    here = _relative(Path.cwd(), top)
    store = Store(datetime.now(UTC).date(), _cache(call, repository), inside if here is None else here)
    return Session(call, repository, top, inside, _relative(call.config, top) if call.config else None, store)


def _cache(call: Call, repository: Repository | None) -> Cache:
    """What a blob says depends on the filters, and under one a file on the disk may say more than its blob."""
    if repository is None or call.no_cache:
        return Cache()
    path = cache_path(repository.git_dir)
    if filters.defined(repository):
        terms = ascii((repository.filter_commands, bool(call.staged or call.head)))
        path = path.with_stem(f"{path.stem}-{zlib.crc32(terms.encode()):08x}")
    return Cache(path)


@contextmanager
def open_session(call: Call) -> Iterator[Session]:
    """What it has worked out goes into the cache at the end, unless it fails."""
    start = _start(call)
    session = _session(call, start, find_repository(start))
    try:
        yield session
        session.save()
    except NotInClone as error:
        raise CannotCheck(str(error)) from error
    finally:
        session.close()


@contextmanager
def open_wiki(call: Call) -> Iterator[Wiki]:
    """The work tree alone, for a question."""
    with open_session(call) as session:
        repository = session.repository
        if repository and repository.bare:
            raise CannotCheck("a bare repository has no work tree: ask in a clone")
        wiki = session.wiki(snapshot.work_tree(repository) if repository else snapshot.plain_folder(session.top))
        if not wiki.layout.pages:
            raise no_pages(wiki)
        yield wiki


def _outside_git(session: Session) -> Change:
    call, top = session.call, session.top
    if call.staged or call.base or call.since or call.head or call.trust == "base":
        raise CannotCheck(
            f"{top} is not in a git repository: run `verify` with no --staged, --base, --since, --head or --trust"
        )
    wiki = session.wiki(snapshot.plain_folder(top))
    return Change(wiki, wiki)


@contextmanager
def open_change(call: Call) -> Iterator[tuple[Session, Change]]:
    _check_flags(call)
    with open_session(call) as session:
        change = _in_git(session.repository, session) if session.repository else _outside_git(session)
        if not change.head.layout.pages and not change.base.layout.pages:
            raise no_pages(change.head)
        refuse_misspelt_folders(change.head, change.base)
        session.scope = tuple(_scope(call, session.top, change))
        yield session, change
