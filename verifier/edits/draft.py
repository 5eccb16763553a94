"""Pending edits, laid over a snapshot."""

import codecs
import difflib
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import cached_property

from verifier.edits.tokens import tokens_at
from verifier.errors import CannotCheck, Unreadable, must_read
from verifier.git.names import cannot_write
from verifier.git.snapshot import Snapshot
from verifier.git.state import is_on_trunk
from verifier.pages.page import Page
from verifier.text.encoding import decode, encoding_of
from verifier.text.spans import Span
from verifier.wiki.wiki import Wiki

_LINE_END = re.compile(r"\r\n?|\n")

Splice = tuple[int, int, str]


class Draft:
    """`wiki` is always the wiki as edited so far. Offsets are those of a Page: a line end is one character.

    Text may leave a page only if the operation names it, by `take_out`, `move_out` or `replace`. `keeping.py` holds
    every write to that.
    """

    def __init__(self, start: Wiki, open_wiki: Callable[[Snapshot], Wiki], actor: str | None = None) -> None:
        self.start, self._open, self.actor = start, open_wiki, actor
        self.base = start  # what it is judged against, even once it has started again
        self.must_fold = False  # the waiting entries, on whichever branch
        self.in_place: set[str] = set()  # lists that are written in their own files, on whichever branch
        self.files: dict[str, bytes | None] = {}  # None is a deletion
        self.adopted: set[str] = set()  # untracked files that the user handed over
        self.retracted: set[str] = set()  # sources that a person has decided to remove
        self.moves: dict[str, str] = {}  # new path to old, for files that keep their blob
        self.origins: dict[str, str] = {}  # the same for all files that moved
        self.taken_out: dict[str, Counter[str]] = defaultdict(Counter)  # tokens, by the path that a file had at first
        self.moved_out: dict[str, Counter[str]] = defaultdict(Counter)
        self.now = datetime.now(UTC).replace(microsecond=0)

    @property
    def today(self) -> str:
        return self.now.date().isoformat()

    @property
    def timestamp(self) -> str:
        return self.now.strftime("%Y-%m-%dT%H:%M:%SZ")

    @cached_property
    def wiki(self) -> Wiki:
        return self._open(self.start.snapshot.overlaid(self.files, self.moves)) if self.changed else self.base

    @cached_property
    def folds(self) -> bool:
        """Whether it writes the wiki's lists, or leaves its entries waiting."""
        repository = self.start.snapshot.repository
        return self.must_fold or repository is None or is_on_trunk(repository, self.start.config.trunk)

    def start_again(self, start: Wiki, files: Mapping[str, bytes | None]) -> None:
        """With these edits, laid over another state. Moves are kept."""
        self.start, self.files = start, {}
        vars(self).pop("wiki", None)
        for path, data in files.items():
            self.put(path, data)

    def forget(self, path: str) -> None:
        self.files.pop(path, None)
        vars(self).pop("wiki", None)

    @property
    def changed(self) -> list[str]:
        return sorted({*self.files, *self.moves})

    def exists(self, path: str) -> bool:
        return self.files[path] is not None if path in self.files else path in self.moves or path in self.start.snapshot

    def read(self, path: str) -> bytes:
        if path in self.files:
            return self.files[path] or b""
        with must_read(path):
            return self.start.snapshot.read(self.moves.get(path, path))

    def text(self, path: str) -> str:
        with must_read(path):
            return decode(self.read(path))

    def page(self, path: str) -> Page:
        page = self.wiki.page(path)
        if page.fault:
            raise CannotCheck(f"{path}:{page.fault[1]} cannot be edited: {page.fault[0]}")
        return page

    def put(self, path: str, data: bytes | None) -> None:
        self.moves.pop(path, None)
        self.files[path] = data
        if (data is None and path not in self.start.snapshot) or (data is not None and self._is_as_it_was(path, data)):
            del self.files[path]
        vars(self).pop("wiki", None)

    def _is_as_it_was(self, path: str, data: bytes) -> bool:
        try:
            return path in self.start.snapshot and self.start.snapshot.read(path) == data
        except Unreadable:
            return False

    def move(self, old: str, new: str) -> None:
        if self.exists(new):
            raise cannot_write(new, f"it exists already, and {old} would replace it. Move it, or choose another name")
        if old in self.files:
            self.put(new, self.files[old])
        else:
            self.moves[new] = self.moves.get(old, old)
        self.origins[new] = self.origins.pop(old, old)
        self.put(old, None)

    def take_out(self, path: str, *spans: Span, only_words: bool = False) -> None:
        """Name text that is about to go. With `only_words`, its links, citations, comments and cells must stay."""
        self.taken_out[self.origins.get(path, path)].update(tokens_at(self.text(path), spans, only_words))

    def move_out(self, path: str, *spans: Span) -> None:
        """Name text that is about to go to another file."""
        self.moved_out[self.origins.get(path, path)].update(tokens_at(self.text(path), spans))

    def replace(self, path: str, *splices: Splice) -> None:
        """Splice, where the spans are themselves what was named, such as a link's address."""
        if splices:
            self.take_out(path, *((start, end) for start, end, _ in splices))
            self.splice(path, *splices)

    def splice(self, path: str, *splices: Splice) -> None:
        """Replace spans of a file's text. Every byte outside them stays, and new text takes the file's own form."""
        self.text(path)  # refuses a binary file by its name
        data = self.read(path)
        encoding, mark = _codec(data)
        errors = "surrogatepass" if "-16" in encoding or "-32" in encoding else "surrogateescape"
        raw = data[len(mark) :].decode(encoding, errors)
        first_end = _LINE_END.search(raw)
        doubled = [found.start() - count for count, found in enumerate(re.finditer("\r\n", raw))]
        parts, at = list[str](), 0
        for start, end, text in sorted(set(splices)):
            fitted = text.replace("\n", first_end[0] if first_end else "\n").encode(encoding, "xmlcharrefreplace")
            parts += raw[at : start + bisect_left(doubled, start)], fitted.decode(encoding)
            at = max(at, end + bisect_left(doubled, end))
        self.put(path, mark + "".join([*parts, raw[at:]]).encode(encoding, errors))

    def rewrite(self, path: str, text: str) -> None:
        """Give a file this text, touching only the span in which the two differ."""
        if not self.exists(path):
            self.put(path, text.encode("utf-8", "replace"))
            return
        old = self.text(path)
        same = shared_length(old, text)
        after = shared_length(old[same:][::-1], text[same:][::-1])
        self.splice(path, (same, len(old) - after, text[same : len(text) - after]))

    def diff(self) -> str:
        return "".join(line for path in self.changed for line in self._diff(path))

    def _diff(self, path: str) -> Iterable[str]:
        if path in self.moves:
            return [f"rename from {self.moves[path]}\nrename to {path}\n"]
        if path in self.moves.values():
            return []
        before = path in self.start.snapshot
        try:
            sides = decode(self.start.snapshot.read(path)) if before else "", decode(self.files[path] or b"")
        except Unreadable:
            return [f"Binary file {path} differs\n"]
        old, new = (re.findall(r".*\n|.+", side) for side in sides)
        names = f"a/{path}" if before else "/dev/null", f"b/{path}" if self.exists(path) else "/dev/null"
        lines = difflib.unified_diff(old, new, *names)
        return (line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def _codec(data: bytes) -> tuple[str, bytes]:
    """An encoding that writes no byte order mark, and the file's own mark."""
    encoding = encoding_of(data)
    if encoding == "cp1252" and data.isascii():
        return "utf-8", b""
    if encoding == "utf-8-sig":
        return "utf-8", codecs.BOM_UTF8
    if encoding in ("utf-16", "utf-32"):
        return f"{encoding}-{'le' if data[0] == 0xFF else 'be'}", data[: 2 if encoding == "utf-16" else 4]
    return encoding, b""


def shared_length(one: str, other: str) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
