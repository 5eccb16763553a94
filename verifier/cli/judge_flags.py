"""The flags that turn the judge on and choose it."""

import argparse
import os
from collections.abc import Mapping
from typing import Any

from verifier.errors import CannotCheck
from verifier.judge.settings import DEFAULT_MODEL, JudgeSettings

_ON, _OFF = ("1", "true"), ("", "0", "false")
_MOST_SECONDS = 86_400


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("expected a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= _MOST_SECONDS:
        raise argparse.ArgumentTypeError(f"expected seconds, above 0 and up to {_MOST_SECONDS}")
    return float(text)


def add_flags(group: "argparse._ArgumentGroup") -> None:
    add, usual = group.add_argument, JudgeSettings()
    add("--judge", action="store_true", help="also ask a model what new and changed claims mean (or WIKI_JUDGE=1)")
    add(
        "--judge-model",
        metavar="NAME",
        help=f"a Hugging Face model, a ./folder or the endpoint's model (default: $WIKI_JUDGE_MODEL, or {DEFAULT_MODEL})",
    )
    add(
        "--judge-url",
        metavar="URL",
        help="ask this OpenAI-compatible chat endpoint, with $WIKI_JUDGE_KEY as its key (default: $WIKI_JUDGE_URL)",
    )
    add("--judge-max-calls", type=_count, metavar="N", help=f"to the endpoint in one run (default: {usual.max_calls})")
    add("--judge-timeout", type=_seconds, metavar="SECONDS", help=f"for one call (default: {usual.timeout:g})")


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _is_switched_on() -> bool:
    switch = _variable("WIKI_JUDGE").lower()
    if switch not in (*_ON, *_OFF):
        raise CannotCheck(f'WIKI_JUDGE is 1 or 0, not "{switch}": a model is named in WIKI_JUDGE_MODEL')
    return switch in _ON


def settings_for(flags: Mapping[str, Any]) -> JudgeSettings | None:
    """Any of the flags asks for a judge. Variables that only choose one may stay set while none is wanted."""
    given = {name: value for name, value in flags.items() if name.startswith("judge") and value not in (None, False)}
    if not (_is_switched_on() or given):
        return None
    if "" in given.values():
        raise CannotCheck("--judge-model and --judge-url need a value, but one is empty: is a variable not set?")
    usual = JudgeSettings()
    return JudgeSettings(
        given.get("judge_model", _variable("WIKI_JUDGE_MODEL")),
        given.get("judge_url", _variable("WIKI_JUDGE_URL")),
        _variable("WIKI_JUDGE_KEY"),
        given.get("judge_max_calls", usual.max_calls),
        given.get("judge_timeout", usual.timeout),
    )
