"""The commits that a change says it reverts. Whether it does is for the gate to find out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from verifier.git.repository import Repository
from verifier.text.patterns import regex

_ID = "[0-9a-f]{40}(?:[0-9a-f]{24})?"
_IN_MESSAGE = regex(rf"This reverts commit (?P<commit>{_ID})(?:, reversing\s+changes made to (?P<before>{_ID}))?")
_RECORD = regex(rf"(?:^|/)runs/reverts/(?P<before>{_ID})-(?P<commit>{_ID})\.txt$")
_MOST = 20


class Revert(NamedTuple):
    commit: str
    before: str = ""  # the state that it goes back to, if that is not the commit's first parent

    @property
    def record(self) -> str:
        """From the wiki's root. Unlike a commit's message, it outlasts a squash."""
        return f"runs/reverts/{self.before}-{self.commit}.txt"


def declared(repository: Repository, tips: Sequence[str], base: str | None, added: Iterable[str]) -> list[Revert]:
    """By `git revert` in the messages since the base, and by `wiki revert` among the added files."""
    found = [*filter(None, map(_RECORD.search, added)), *_IN_MESSAGE.finditer(repository.messages(tips, base))]
    return list(dict.fromkeys(Revert(each["commit"], each["before"] or "") for each in found))[:_MOST]


def with_both_ends(repository: Repository, revert: Revert) -> Revert | None:
    """None if the clone lacks either."""
    if not repository.commit_id(revert.commit):
        return None
    before = revert.before or next(iter(repository.parents(revert.commit)), "")
    return Revert(revert.commit, before) if before and repository.commit_id(before) else None
