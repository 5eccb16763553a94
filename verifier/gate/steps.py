"""The commits between the base and the head, for the rules that depend on the order of edits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain

from verifier.diff.change import Change, Step
from verifier.gate.call import Call
from verifier.gate.completeness import require_earlier_content
from verifier.git import filters
from verifier.git.repository import Commit, Entry, Repository
from verifier.git.snapshot import Snapshot, at_commit
from verifier.wiki.wiki import Wiki


class _Trees:
    """The files of some commits. Git is asked once what they all changed, and not for a list of files of each."""

    def __init__(self, repository: Repository, commits: list[Commit]) -> None:
        self._repository, self._commits = repository, {commit.id: commit for commit in commits}
        self._edits = repository.edits(commits) if commits else {}
        self._entries: dict[str | None, dict[str, Entry]] = {}

    def replaced_by(self, commit: str) -> Snapshot | None:
        if commit not in self._edits or filters.defined(self._repository):  # a filter needs the tree's attributes
            return None
        return Snapshot({edit.path: edit.before for edit in self._edits[commit] if edit.before}, self._repository)

    def at(self, commit: str | None) -> Snapshot:
        start, since = commit, []
        while start in self._edits and start not in self._entries:
            since.append(self._edits[start])
            start = self._commits[start].parents[0]
        if start not in self._entries:
            self._entries[start] = at_commit(self._repository, start).entries
        entries = dict(self._entries[start])
        for edit in chain.from_iterable(reversed(since)):
            if edit.after:
                entries[edit.path] = edit.after
            else:
                entries.pop(edit.path, None)
        self._entries[commit] = entries
        return Snapshot(dict(entries), self._repository)  # a wiki opens the submodules of its own copy


def read_steps(
    repository: Repository,
    call: Call,
    ends: Change,
    base: str | None,
    tips: list[str],
    open_files: Callable[[Snapshot], Wiki],
) -> list[Step]:
    config, commits = ends.head.config, repository.commits(tips, base)
    trees = _Trees(repository, commits)

    @cache
    def wiki_at(commit: str | None) -> Wiki:
        if commit == base:
            return ends.base
        return ends.head if call.head and commit == tips[0] else open_files(trees.at(commit))

    def changes(parents: Sequence[str | None], commit: str | None) -> list[Change]:
        """With no commit, the uncommitted change."""
        earlier = [wiki_at(parent) for parent in parents or [None]]
        found = [Change(wiki, wiki_at(commit) if commit else ends.head) for wiki in earlier]
        for change in found:
            require_earlier_content(change)
        return found

    steps = [
        Step(
            partial(changes, commit.parents, commit.id),
            config.agent_of(commit.author, commit.email),
            f"in commit {commit.id[:10]}",
            trees.replaced_by(commit.id),
        )
        for commit in commits
    ]
    if not call.head:
        last = Step(partial(changes, tips, None), config.agent_of(*repository.author()), "not yet committed")
        if last.changes[0].edited or last.changes[0].written:
            steps.append(last)
    if steps and call.actor:  # a named actor made the uncommitted change, or else the head commit
        steps[-1] = replace(steps[-1], actor=call.actor)
    return steps
