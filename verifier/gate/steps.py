"""The commits between the base and the head, for the rules that depend on the order of edits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from verifier.diff.change import Change, Step
from verifier.gate.call import Call
from verifier.gate.completeness import require_earlier_content
from verifier.git.repository import Repository
from verifier.wiki.wiki import Wiki


def read_steps(
    repository: Repository,
    call: Call,
    ends: Change,
    base: str | None,
    tips: list[str],
    open_commit: Callable[[str | None], Wiki],
) -> list[Step]:
    config = ends.head.config

    @cache
    def wiki_at(commit: str | None) -> Wiki:
        if commit == base:
            return ends.base
        return ends.head if call.head and commit == tips[0] else open_commit(commit)

    def changes(parents: Sequence[str | None], head: Wiki) -> tuple[Change, ...]:
        found = tuple(Change(wiki_at(parent), head) for parent in parents or [None])
        for change in found:
            require_earlier_content(change)
        return found

    steps = [
        Step(
            changes(commit.parents, wiki_at(commit.id)),
            config.agent_of(commit.author, commit.email),
            f"in commit {commit.id[:10]}",
        )
        for commit in repository.commits(tips, base)
    ]
    if not call.head:
        last = Step(changes(tips, ends.head), config.agent_of(*repository.author()), "not yet committed")
        if last.changes[0].edited or last.changes[0].written:
            steps.append(last)
    if steps and call.actor:  # a named actor made the uncommitted change, or else the head commit
        steps[-1] = replace(steps[-1], actor=call.actor)
    return steps
