"""The judge that is an inference model on this machine."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from verifier.judge.inference import Inference
from verifier.judge.questions import Answer, Question
from verifier.judge.thresholds import VERSION, answer_from, pairs_for
from verifier.judge.weights import find_model, stamp

_AT_A_TIME = 64  # enough to fill batches evenly, and few enough to show progress


class LocalJudge:
    def __init__(self, model: str) -> None:
        self.name, self._folder = model, find_model(model)
        self.identity = f"{stamp(self._folder)} {VERSION}"

    @cached_property
    def _inference(self) -> Inference:
        """Loading takes seconds, so it waits for a question that the cache cannot answer."""
        return Inference(self.name, self._folder)

    def answers(self, questions: Sequence[Question]) -> Iterator[tuple[Question, Answer]]:
        ordered = sorted(questions, key=lambda question: len(question.given) + len(question.claim))
        for first in range(0, len(ordered), _AT_A_TIME):
            some = ordered[first : first + _AT_A_TIME]
            pairs = [pair for question in some for pair in pairs_for(question)]
            odds = dict(zip(pairs, self._inference.odds(pairs), strict=True)) if pairs else {}
            yield from ((question, answer_from(question, [odds[p] for p in pairs_for(question)])) for question in some)
