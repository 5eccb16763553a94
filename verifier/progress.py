"""On a terminal, a line that shows what long work is doing. Any work reports to it, and only a command turns it on."""

import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_PATIENCE = 1.0  # seconds before the line appears
_IDLE = "Working"


class _Line:
    def __init__(self) -> None:
        self.doing = _IDLE
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._live: Any = None

    def start_soon(self) -> None:
        self._timer = threading.Timer(_PATIENCE, self._start)
        self._timer.daemon = True
        self._timer.start()

    def _start(self) -> None:
        from rich.console import Console
        from rich.live import Live
        from rich.spinner import Spinner

        spinner = Spinner("line")

        def drawn() -> Spinner:
            spinner.update(text=self.doing)
            return spinner

        with self._lock:
            if self._timer:
                console = Console(stderr=True, soft_wrap=True)
                self._live = Live(console=console, get_renderable=drawn, transient=True, redirect_stdout=False)
                self._live.start()

    def stop(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._live:
                self._live.stop()
            self._timer = self._live = None


_LINE = _Line()


@contextmanager
def shown() -> Iterator[None]:
    if sys.stderr.isatty():
        _LINE.start_soon()
    try:
        yield
    finally:
        hide()


def hide() -> None:
    """Before anything goes to stdout."""
    _LINE.stop()


def counted(doing: str, items: Iterable[T], total: int) -> Iterator[T]:
    """The items, while the line says how many are done. Work inside other counted work leaves the line alone."""
    if _LINE.doing != _IDLE:
        yield from items
        return
    try:
        for done, item in enumerate(items):
            _LINE.doing = f"{doing}: {done:,} of {total:,}"
            yield item
    finally:
        _LINE.doing = _IDLE
