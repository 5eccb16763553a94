"""A question about a place in the wiki, with the finding that some answers make of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from verifier.claims.statements import Statement
from verifier.judge.questions import Answer, Question
from verifier.pages.sidecar import Belief
from verifier.wiki.wiki import Wiki

Place = tuple[str, int, int]  # path, line and column


@dataclass(frozen=True)
class Doubt:
    question: Question
    faults: Mapping[str, str]  # the message for each answer that is a fault
    help: str
    page: str
    place: Place
    subject: str  # with the rule, its identity: never a path or a line
    excerpts: tuple[tuple[str, str], ...]  # label and text
    is_new: bool
    also_at: tuple[Place, ...] = ()  # where else a finding of its rule would be about the same fault
    about: tuple[str, int] | None = None  # the text of the base that it is about

    def fault(self, answer: Answer) -> str:
        return self.faults.get(answer.label, "") if answer.is_sure else ""


def place_of(claim: Statement) -> Place:
    return claim.page.path, *claim.page.position(claim.start)


def place_in_sidecar(wiki: Wiki, belief: Belief, key: str) -> Place:
    return belief.sidecar, *wiki.sidecar(belief.sidecar).position("beliefs", belief.index, key)
