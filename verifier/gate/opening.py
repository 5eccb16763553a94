"""Open the change that a call names: its two snapshots, and the policy that each is read by."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from verifier.errors import CannotCheck, NoPages
from verifier.gate.call import Call
from verifier.gate.history import find_base, tips_of
from verifier.gate.policy import Policy, find_root, policy_edits, read_policy
from verifier.store import snapshot
from verifier.store.git import Repository, find_repository
from verifier.store.snapshot import Snapshot
from verifier.wiki.change import Change, Step
from verifier.wiki.config import CONFIG, Config
from verifier.wiki.layout import is_under, propose
from verifier.wiki.wiki import Shelf, Wiki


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


def _top_outside_git(call: Call, start: Path) -> Path:
    folders = [start] if call.root else [start, *start.parents]
    here = Path.cwd().resolve()
    # A folder of pages that is named by path, or stood in, belongs to the wiki above it.
    holders = (folder for folder in folders if (folder / CONFIG).is_file())
    if call.config and not call.paths:
        return start
    return next(holders, None) or next(
        (f for f in folders[:4] if (f / "wiki").is_dir()),
        here if start.is_relative_to(here) and not call.root else start,
    )


class _Sides:
    """Reads each snapshot of one call as a wiki."""

    def __init__(self, call: Call, top: Path, start: str) -> None:
        self.call, self.start = call, start
        self.shelf = Shelf(datetime.now(UTC).date())
        self.config_path = _relative(call.config, top) if call.config else None
        self.config_name = self.config_path or str(call.config or "")

    def policy(self, files: Snapshot, may_read_disk: bool = True) -> Policy:
        call, data = self.call, None
        if call.root:
            root = self.start
        elif self.config_path and posixpath.basename(self.config_path) == CONFIG:
            root = posixpath.dirname(self.config_path)
        else:
            root = find_root(files, self.start) if not call.config or CONFIG in files or self.start else ""
        if call.config and self.config_name not in files and (may_read_disk or not self.config_path):
            try:
                data = call.config.read_bytes()
            except OSError as error:
                raise CannotCheck(f"--config {call.config} cannot be read: {error.strerror}") from error
        return read_policy(files, root, self.config_name, data)

    def policy_or_fault(self, files: Snapshot) -> Policy | CannotCheck:
        try:
            return self.policy(files)
        except CannotCheck as fault:
            return fault

    def wiki(self, files: Snapshot, policy: Policy) -> Wiki:
        return Wiki(files, policy.root, policy.config, self.shelf)

    def earlier_wiki(self, files: Snapshot, policy: Policy) -> Wiki:
        """The head's rules apply to an earlier state too, but its own configuration says where its files are."""
        same_file = (
            self.shelf.policy
            and policy.path in files
            and files.entries[policy.path] == self.shelf.policy.entries.get(policy.path)
        )
        own = policy if self.call.trust == "base" or same_file else self.policy_or_fault(files)
        if isinstance(own, Policy) and own != policy:
            layout = replace(policy.config, pages=own.config.pages, sources=own.config.sources, logs=own.config.logs)
            found = Wiki(files, own.root, layout, self.shelf)
            # Before a wiki has a configuration, the one that is being added is the best word on its layout.
            if own.path in files or (found.layout.pages and not self.wiki(files, policy).layout.pages):
                return found
        return self.wiki(files, policy)


def _steps(
    repository: Repository, sides: _Sides, policy: Policy, change: Change, tips: list[str], base: str | None
) -> list[Step]:
    call, config = sides.call, policy.config
    wikis = {base: change.base, **({tips[0]: change.head} if call.head else {})}

    def changes(parents: list[str], head: Wiki) -> tuple[Change, ...]:
        return tuple(Change(wiki_at(parent), head) for parent in parents or [None])

    def wiki_at(commit: str | None) -> Wiki:
        if commit not in wikis:
            wikis[commit] = sides.earlier_wiki(snapshot.at_commit(repository, commit), policy)
        return wikis[commit]

    steps = []
    for commit in repository.commits(tips, base):
        actor = (call.actor if call.head and commit.id == tips[0] else None) or config.agent_of(
            commit.author, commit.email
        )
        steps.append(Step(changes(list(commit.parents), wiki_at(commit.id)), actor, f"in commit {commit.id[:10]}"))
    if not call.head:
        last = Step(
            changes(tips, change.head), call.actor or config.agent_of(*repository.author()), "not yet committed"
        )
        if steps and not (last.changes[0].edited or last.changes[0].written):  # the named actor made the head commit
            return [*steps[:-1], replace(steps[-1], actor=call.actor or steps[-1].actor)]
        steps.append(last)
    return steps


def _in_git(repository: Repository, sides: _Sides, head_files: Snapshot | None) -> Change:
    call = sides.call
    tips = tips_of(repository, call)
    if repository.bare and not call.head:
        raise CannotCheck("a bare repository has no work tree or index: name a commit with --head")
    if head_files is None:
        head_files = (
            snapshot.at_commit(repository, tips[0])
            if call.head
            else (snapshot.index if call.staged else snapshot.work_tree)(repository)
        )
    proposed = sides.policy_or_fault(head_files)
    if isinstance(proposed, CannotCheck) and call.trust == "head":
        raise proposed
    trunk = proposed.config.trunk if isinstance(proposed, Policy) else ""
    if call.trust == "base" and not (call.base or call.since):  # a change must not name its own trunk
        trunk = sides.policy(snapshot.at_commit(repository, find_base(repository, call, tips, "")), False).config.trunk
    base = find_base(repository, call, tips, trunk)
    base_files = snapshot.at_commit(repository, base)
    if call.trust == "head":
        assert isinstance(proposed, Policy)
        policy, edits, sides.shelf.policy = proposed, (), head_files
    else:
        policy, sides.shelf.policy = _trusted(sides, base_files), base_files
        edits = tuple(policy_edits(base_files, head_files, policy, proposed))
        if (
            isinstance(proposed, Policy)
            and policy.path not in base_files
            and not sides.wiki(base_files, policy).layout.pages
        ):
            layout = Config(pages=proposed.config.pages, sources=proposed.config.sources)
            policy = replace(proposed, config=layout)  # the base has no wiki: only the head can say where one is
    ends = Change(sides.earlier_wiki(base_files, policy), sides.wiki(head_files, policy))
    has_actors = bool(call.actor or policy.config.agents)
    return Change(ends.base, ends.head, lambda: _steps(repository, sides, policy, ends, tips, base), has_actors, edits)


def _trusted(sides: _Sides, base_files: Snapshot) -> Policy:
    try:
        return sides.policy(base_files, may_read_disk=False)
    except CannotCheck as error:
        raise CannotCheck(f"in the base, {error}\nA change that mends it must be run with --trust head") from error


def no_pages(wiki: Wiki) -> NoPages:
    pages, sources = propose(wiki.snapshot.entries, wiki.root)
    looked = ", ".join(f"{folder or '.'}/" for folder in wiki.config.pages)
    message = f"no pages found in {looked}" + (f" under {wiki.root}/" if wiki.root else "")
    if not pages or set(pages) == {folder or "." for folder in wiki.config.pages}:
        return NoPages(f"{message}: add a markdown page there, or name the pages' folder with `pages:` in {CONFIG}")
    lines = [
        f"  {key}: [{', '.join(map(_yaml_text, paths))}]"
        for key, paths in (("pages", pages), ("sources", sources))
        if paths
    ]
    return NoPages("\n".join([f"{message}. This {posixpath.join(wiki.root, CONFIG)} fits what is here:\n", *lines]))


def _yaml_text(path: str) -> str:
    import json

    return (
        path
        if path.replace("/", "").replace("-", "").replace("_", "").isalnum() and not path.isdigit()
        else json.dumps(path, ensure_ascii=False)
    )


def _scope(call: Call, top: Path, change: Change) -> Iterator[str]:
    for path in call.paths:
        inside = _relative(path, top)
        known = (
            name
            for wiki in (change.head, change.base)
            for name in (*wiki.layout.pages, *wiki.layout.sidecars.values(), *wiki.layout.sources, *wiki.logs)
        )
        if inside is None or not any(is_under(name, inside) for name in known):
            raise CannotCheck(
                f"{path} holds no page, sidecar or source of this wiki: correct the path, or `pages:` in {CONFIG}"
            )
        yield inside


@contextmanager
def open_change(call: Call, head_files: Snapshot | None = None) -> Iterator[Opened]:
    """`head_files` stands in for the work tree."""
    _check_flags(call)
    start = _start(call)
    repository = find_repository(start)
    try:
        top = repository.top if repository else _top_outside_git(call, start)
        inside = str(call.root or "") if repository and repository.bare else _relative(start, top) or ""
        sides = _Sides(call, top, inside)
        if repository:
            change = _in_git(repository, sides, head_files)
        elif call.staged or call.base or call.since or call.head or call.trust == "base":
            raise CannotCheck(
                f"{start} is not in a git repository: run `verify` with no --staged, --base, --since, --head or --trust"
            )
        else:
            files = sides.shelf.policy = snapshot.plain_folder(top)
            wiki = sides.wiki(files, sides.policy(files))
            change = Change(wiki, wiki)
        if not change.head.layout.pages and not change.base.layout.pages:
            raise no_pages(change.head)
        yield Opened(change, tuple(_scope(call, top, change)), repository is not None)
    finally:
        if repository:
            repository.close()
