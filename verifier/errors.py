"""The ways to fail: a call that cannot run, a file that cannot be read, and a write that is turned down."""

from collections.abc import Iterator
from contextlib import contextmanager


class CannotCheck(Exception):
    """The check could not run. The message gives the cause and the remedy; commands exit 2."""


class Unreadable(Exception):
    """One file has no usable content. It becomes a finding, and the rest is still checked."""

    def __init__(self, cause: str, line: int = 1) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line


class LfsPointer(Unreadable):
    """The file is kept in Git LFS, and only its pointer is here."""


class NotInClone(Exception):
    """Something that the answer depends on is missing from the clone. The message names it and gives the remedy.

    It says nothing about the wiki, so it is neither Unreadable nor CannotCheck: code that forgives a broken file
    must not forgive this. It becomes CannotCheck where the repository is closed.
    """


class NoPages(CannotCheck):
    """There is no wiki where the configuration says."""


class Refused(Exception):
    """A write was understood and turned down. Commands exit 1; `code` is for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def must_read(name: str) -> Iterator[None]:
    """For a file that the call cannot do without."""
    try:
        yield
    except Unreadable as error:
        raise CannotCheck(f"{name}:{error.line}: {error.cause}") from error
