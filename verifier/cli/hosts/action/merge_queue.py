"""A merge queue's entries. Its event has no labels, but each entry's branch is named for its pull request."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from verifier.cli.hosts.action.approval import is_approved_now
from verifier.cli.hosts.action.checkout import Checkout
from verifier.text.patterns import regex

_ENTRY_BRANCH = regex(r"/pr-(?P<number>\d{1,10})-(?P<start>[0-9a-f]{40,64})$")


class QueueEntry(NamedTuple):
    start: str
    end: str
    is_approved: bool


def _own_line(checkout: Checkout, tip: str, head: str) -> list[str]:
    """From the head back along first parents. The last is the first commit that the target has."""
    parents = {commit.id: commit.parents for commit in checkout.repository.commits([head], tip)}
    line = [head]
    while parents.get(line[-1]):
        line.append(parents[line[-1]][0])
    return line


def entries_of(checkout: Checkout, group: Any, tip: str, head: str, label: str) -> Iterator[QueueEntry]:
    """The event's own entry, and then those ahead of it. Commits that no one branch accounts for have no approval."""
    line = _own_line(checkout, tip, head)
    end, names, start = head, [group.get("head_ref", "")], group["base_sha"]
    branches = checkout.queued(group["base_ref"]) if start in line[:-1] else {}
    while end != line[-1]:
        found = _ENTRY_BRANCH.search(names[0]) if len(names) == 1 else None
        if found and end != head:
            start = found["start"]
        if not found or start not in line[line.index(end) + 1 :]:
            yield QueueEntry(line[-1], end, False)
            return
        yield QueueEntry(start, end, is_approved_now(int(found["number"]), label))
        end, names = start, [name for name, commit in branches.items() if commit == start]
