"""What a judge is asked, what it may answer, and the interface of its two kinds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Kind(StrEnum):
    SUPPORT = "support"  # given evidence, about a claim
    RELATION = "relation"  # given an earlier claim, about a later one
    REWORDING = "rewording"  # given a claim as it was, about the claim as it is
    PLAN = "plan"  # given a passage of a new source, about a claim of the wiki


@dataclass(frozen=True)
class Question:
    kind: Kind
    given: str
    claim: str
    pages: tuple[str, str] | None = None  # their titles, for two claims on different pages


@dataclass(frozen=True)
class Answer:
    label: str  # one of those that prompts.py defines for the kind of question
    is_sure: bool = True  # a guess makes no finding
    why: str = ""


class Judge(Protocol):
    name: str  # as findings call it
    identity: str  # changes whenever its answers might

    def answers(self, questions: Sequence[Question]) -> Iterator[tuple[Question, Answer]]:
        """One for each question, in any order. Raises CannotCheck where it has none."""


def support(claim: str, passages: Sequence[tuple[str, str]]) -> Question:
    """Each passage comes after the title of its source, which may be empty."""
    titled = (f"{title.rstrip('.')}. {text}" if title else text for title, text in passages)
    return Question(Kind.SUPPORT, "\n".join(titled), claim)
