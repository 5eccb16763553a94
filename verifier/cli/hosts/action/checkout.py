"""The Action's checkout, and fetching what a shallow, partial or sparse one lacks."""

import base64
import os
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from verifier.cli.hosts.action import inputs
from verifier.cli.hosts.pushes import BRANCHES
from verifier.cli.hosts.wiki_files import configuration_blobs, wiki_blobs
from verifier.errors import CannotCheck
from verifier.gate.call import EMPTY, Call
from verifier.git import reverts
from verifier.git.repository import SUBMODULE, Repository, find_repository, with_settings

_DEPTHS = (50, 1000, 2**31 - 1)
_WAITS = (1, 4, 15)  # seconds, before each retry
_SERVER_FAULT = re.compile(r"(?:returned error:|HTTP) (?:5\d\d|429)\b")


def _token_settings() -> list[tuple[str, str]]:
    token, server = inputs.given("token"), os.environ.get("GITHUB_SERVER_URL")
    if not (token and server):
        return []
    secret = base64.b64encode(f"x-access-token:{token}".encode()).decode()
    key = f"http.{server}/.extraheader"
    return [(key, ""), (key, f"AUTHORIZATION: basic {secret}")]  # the empty value drops the checkout's own header


def _with_retries(fetch: Callable[[], None]) -> None:
    for wait in _WAITS:
        try:
            return fetch()
        except CannotCheck as error:
            if not _SERVER_FAULT.search(str(error)):
                raise
        time.sleep(wait)
    return fetch()


class Checkout:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository

    def _authorized(self, what: str, fetch: Callable[[Mapping[str, str]], None]) -> None:
        """With the checkout's own credentials, and else with the Action's token."""
        attempts: list[Mapping[str, str]] = [{}]
        if settings := _token_settings():
            attempts.append(with_settings(self.repository.env, settings))
        for env in attempts:
            try:
                return _with_retries(partial(fetch, env))
            except CannotCheck as error:
                failure = error
        is_servers = _SERVER_FAULT.search(str(failure))
        remedy = "Run the job again" if is_servers else "The input `token` needs `contents: read`"
        raise CannotCheck(f"{what} cannot be fetched, so nothing was checked. {remedy}. {failure}")

    def _fetch(self, depth: int, *wanted: str) -> None:
        self._authorized(", ".join(wanted), partial(self.repository.fetch, wanted, depth))

    def push(self, commit: str, ref: str) -> None:
        env = with_settings(self.repository.env, _token_settings())
        _with_retries(partial(self.repository.push, commit, ref, env))

    def need(self, commit: str) -> str:
        if not self.repository.commit_id(commit):
            self._fetch(1, commit)
        return commit

    def branch(self, name: str) -> str | None:
        """The tip of a branch on the server, or None if it has no such branch."""
        try:
            self._fetch(1, f"refs/heads/{name}")
        except CannotCheck as error:
            if "couldn't find remote ref" not in str(error):
                raise
            return None
        return self.repository.commit_id("FETCH_HEAD")

    def queued(self, target: str) -> dict[str, str]:
        """The tips of the branches that a merge queue has made for a target, by their names."""
        found: dict[str, str] = {}
        pattern = f"{BRANCHES}gh-readonly-queue/{target.removeprefix(BRANCHES)}/pr-*"
        for settings in ([], _token_settings()):
            env = with_settings(self.repository.env, settings)
            found = found or self.repository.remote_tips("origin", pattern, env) or {}
        return found

    def _fetch_reverted(self, base: str, head: str) -> list[str]:
        """Both ends of each commit that the change reverts. Without them, each loss is reported by itself."""
        repository, ends = self.repository, list[str]()
        added = repository.tree(head).keys() - repository.tree(base).keys()
        for revert in reverts.declared(repository, [head], base, sorted(added)):
            with suppress(CannotCheck):
                commit = self.need(revert.commit)
                ends += [commit, *map(self.need, [revert.before] if revert.before else repository.parents(commit)[:1])]
        return ends

    def connect(self, base: str, head: str) -> None:
        """Deepen until every commit between the two is here: some rules go commit by commit."""
        for depth in _DEPTHS:
            self.need(base)
            if not self.repository.is_shallow():
                return
            between = self.repository.commits([head], base)
            is_whole = all(commit.parents or not self.repository.parents(commit.id) for commit in between)
            if is_whole and self.repository.merge_base(base, [head]):
                return
            self._fetch(depth, base, head)

    def _fetch_missing(self, commits: Sequence[str], paths: Mapping[str, str]) -> None:
        """`paths` has a name for each object that is wanted."""
        missing = sorted(self.repository.missing_objects(commits) & paths.keys())
        if missing:
            what = ", ".join(sorted({paths[id] for id in missing})[:3])
            more = f" ({len(missing)} objects in all)" if len(missing) > 3 else ""
            self._authorized(what + more, partial(self.repository.fetch_objects, missing))

    def fetch_configuration(self, call: Call, commits: Sequence[str]) -> None:
        """What it takes to tell which files of these commits are the wiki's."""
        if not self.repository.is_partial():
            return
        if trees := sorted(self.repository.missing_trees(commits)):
            self._authorized("the list of files", partial(self.repository.fetch_objects, trees))
        self._fetch_missing(commits, configuration_blobs(self.repository, call, commits))

    def _fetch_submodules(self, commits: Iterable[str]) -> None:
        """A shallow submodule has only the commit that is checked out. The gate says whether it needed any other."""
        wanted = defaultdict(list)
        for commit in commits:
            for path, entry in self.repository.tree(commit).items():
                if entry.mode == SUBMODULE:
                    wanted[path].append(entry.id)
        for path, ids in wanted.items():
            if submodule := self.repository.submodule(path):
                inner = Checkout(submodule)
                with suppress(CannotCheck):
                    inner._fetch_submodules([inner.need(id) for id in ids])

    def complete(self, call: Call) -> None:
        """Fetch all that judging the call reads. Git would ask for blobs one by one, and without the token."""
        head, base = call.head or "HEAD", call.base or call.since
        if base == EMPTY:
            base = None
        if base and base != head:
            self.connect(base, head)
        ends = [head, base, self.repository.merge_base(base, [head])] if base else [head]
        if base and base != head:
            self.fetch_configuration(call, [base, head])
            ends += self._fetch_reverted(base, head)
        if self.repository.is_partial():
            between = self.repository.commits([head], base)
            parents = [parent for commit in between for parent in commit.parents]
            commits = list(dict.fromkeys([*filter(None, ends), *parents]))
            self.fetch_configuration(call, commits)
            self._fetch_missing(commits, wiki_blobs(self.repository, call, commits))
        self._fetch_submodules(filter(None, ends))


def _declare_safe(folders: Iterable[Path]) -> None:
    os.environ.update(with_settings(os.environ, [("safe.directory", folder.as_posix()) for folder in folders]))


def _declare_submodules_safe(repository: Repository) -> None:
    folders = [repository.top / path for path, entry, _ in repository.index() if entry.mode == SUBMODULE]
    _declare_safe(folders)
    for folder in folders:
        if (folder / ".gitmodules").exists() and (folder / ".git").exists() and (inner := find_repository(folder)):
            _declare_submodules_safe(inner)


def _tops_around(folder: Path, workspace: Path) -> list[Path]:
    return [up for up in (folder, *folder.parents) if up.is_relative_to(workspace) and (up / ".git").exists()]


def open_checkout(root: Path) -> Checkout:
    """In a container job the checkout belongs to another user. actions/checkout declares it safe only for itself."""
    folder, workspace = root.resolve(), Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
    _declare_safe(_tops_around(folder, workspace))
    repository = find_repository(next(up for up in (folder, *folder.parents) if up.is_dir()))
    if repository is None:
        raise CannotCheck("there is no checkout here: run actions/checkout before this step")
    if (repository.top / ".gitmodules").exists():
        _declare_submodules_safe(repository)
        repository = find_repository(repository.top) or repository  # so that it has those settings too
    return Checkout(repository)
