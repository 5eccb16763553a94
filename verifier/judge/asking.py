"""Put questions to the judge that the settings name: each once, and none that it has answered before."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from verifier.judge import progress
from verifier.judge.cache import Cache
from verifier.judge.chat import ChatJudge
from verifier.judge.local import LocalJudge
from verifier.judge.questions import Answer, Judge, Question
from verifier.judge.settings import JudgeSettings


def open_judge(settings: JudgeSettings) -> Judge:
    return ChatJudge(settings) if settings.url else LocalJudge(settings.name)


def ask(judge: Judge, questions: Iterable[Question], cache_path: Path | None = None) -> dict[Question, Answer]:
    """Each answer is kept as it comes, so a run that fails half way need not pay twice."""
    wanted = list(dict.fromkeys(questions))
    with closing(Cache(cache_path if wanted else None, judge.identity)) as cache:
        answers = {question: answer for question in wanted if (answer := cache.get(question))}
        waiting = [question for question in wanted if question not in answers]
        for question, answer in progress.watched(judge.answers(waiting), len(waiting)):
            answers[question] = answer
            cache.put(question, answer)
    if cache.fault:
        progress.note(cache.fault)
    return answers
