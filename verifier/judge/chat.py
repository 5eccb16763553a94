"""The judge that is an OpenAI-compatible chat endpoint."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from verifier.errors import CannotCheck
from verifier.judge.endpoint import Endpoint, Reply
from verifier.judge.prompts import read_reply, request_for
from verifier.judge.questions import Answer, Kind, Question
from verifier.judge.settings import JudgeSettings

_ATTEMPTS = 3
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 30.0  # seconds
_OPTIONAL = ("temperature", "max_tokens", "response_format")  # some models refuse each of these


def _may_pass(reply: Reply) -> bool:
    return reply.status in (0, 200, 408, 429) or reply.status >= 500


def _wait(reply: Reply, failures: int) -> float:
    asked = reply.retry_after.strip()
    return min(float(asked) if asked.isdecimal() else _FIRST_WAIT * 4.0 ** (failures - 1), _LONGEST_WAIT)


class ChatJudge:
    def __init__(self, settings: JudgeSettings) -> None:
        self._endpoint = Endpoint(settings)
        if not settings.model:
            raise CannotCheck("a chat endpoint needs its model's name: give --judge-model or WIKI_JUDGE_MODEL")
        self._settings, self._calls, self._refused = settings, 0, set[str]()
        self.name = settings.model
        prompts = [request_for(Question(kind, "", "")) for kind in Kind]
        self.identity = json.dumps([self._endpoint.address, settings.model, prompts])

    def answers(self, questions: Sequence[Question]) -> Iterator[tuple[Question, Answer]]:
        if len(questions) > self._settings.max_calls:
            raise CannotCheck(
                f"the judge would need {len(questions)} calls, over the cap of {self._settings.max_calls}: "
                "raise --judge-max-calls, or check fewer pages"
            )
        return ((question, self._answer(question)) for question in questions)

    def _answer(self, question: Question) -> Answer:
        failures = 0
        while True:
            reply = self._call(question)
            if reply.status == 200 and (answer := read_reply(question, reply.body)):
                return replace(answer, why=self._without_key(answer.why))
            if self._gives_way(reply):
                continue
            failures += 1
            if failures == _ATTEMPTS or not _may_pass(reply):
                raise CannotCheck(self._failure(reply, failures))
            time.sleep(_wait(reply, failures))

    def _call(self, question: Question) -> Reply:
        if self._calls == self._settings.max_calls:
            raise CannotCheck(f"retries took the judge to its cap of {self._calls} calls: raise --judge-max-calls")
        self._calls += 1
        asked = {key: value for key, value in request_for(question).items() if key not in self._refused}
        return self._endpoint.post({"model": self._settings.model, **asked})

    def _gives_way(self, reply: Reply) -> bool:
        """Stop sending an optional parameter that the server names as its reason to refuse."""
        named = {key for key in _OPTIONAL if reply.status in (400, 422) and key.encode() in reply.body} - self._refused
        self._refused |= named
        return bool(named)

    def _without_key(self, text: str) -> str:
        return text.replace(self._settings.key, "[key]") if self._settings.key else text

    def _failure(self, reply: Reply, attempts: int) -> str:
        said = " ".join(self._without_key(reply.body.decode("utf-8", "replace")).split())[:300]
        cause = {0: "", 200: "its reply does not fit the schema: "}.get(reply.status, f"HTTP {reply.status}: ")
        remedy = "WIKI_JUDGE_KEY" if reply.status in (401, 403) else "--judge-url, --judge-model and the server"
        tries = f" in {attempts} attempts" if attempts > 1 else ""
        return f'the judge "{self.name}" gave no answer{tries}: {cause}{said}\nCheck {remedy}, or run without the judge'
