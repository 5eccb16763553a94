"""What a person sees of the judge's work. It goes to stderr, apart from the report."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from verifier.progress import counted

T = TypeVar("T")

_LOGGED_EVERY = 100


def note(text: str) -> None:
    print(f"judge: {text}", file=sys.stderr)


def _logged(answers: Iterable[T], total: int) -> Iterator[T]:
    for done, answer in enumerate(answers, 1):
        yield answer
        if done % _LOGGED_EVERY == 0:
            note(f"{done:,} of {total:,} answered")


def watched(answers: Iterable[T], total: int) -> Iterable[T]:
    """A count on a terminal, and a line now and then in a log."""
    return counted("Asking the judge", answers, total) if sys.stderr.isatty() else _logged(answers, total)
