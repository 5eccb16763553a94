"""The flags that turn the judge on and choose it."""

import argparse

from verifier.judge.settings import JudgeSettings


def add_flags(group: "argparse._ArgumentGroup") -> None:
    group.add_argument("--judge", action="store_true", help="also ask a model whether claims mean what their quotes do")


def settings_from(options: argparse.Namespace) -> JudgeSettings | None:
    return JudgeSettings() if options.judge else None
