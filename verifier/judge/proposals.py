"""What a new source means for the claims that it matches."""

from collections.abc import Iterable
from pathlib import Path

from verifier.judge.asking import ask, open_judge
from verifier.judge.questions import Kind, Question
from verifier.judge.settings import JudgeSettings


def propose(settings: JudgeSettings, pairs: Iterable[tuple[str, str]], cache: Path | None = None) -> list[str]:
    """For each existing claim and passage of the new source, in order, one of `same_claim_to_merge`,
    `same_claim_contradicted`, `adjacent_topic` and `no_change`.

    Answers are kept in `cache`, if one is given: see `cache_in`. Raises CannotCheck if the judge cannot answer.
    """
    questions = [Question(Kind.PLAN, passage, claim) for claim, passage in pairs]
    answers = ask(open_judge(settings), questions, cache)
    return [answers[question].label for question in questions]
