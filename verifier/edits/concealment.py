"""Words that a clean filter keeps out of commits, as git-crypt does, must not reach them through another file.

A write copies a page's words into its sidecar, the lists, the log and the plan's record, and is refused if one of
those would be committed in the clear. A filtered source is no such page: whoever quotes it means to show those words.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from verifier import limits
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.errors import Unreadable
from verifier.git import filters
from verifier.git.names import cannot_write
from verifier.git.repository import Repository
from verifier.git.snapshot import Snapshot
from verifier.pages.page import is_structural, stem
from verifier.pages.sidecar import SUFFIX, sidecar_path
from verifier.text.encoding import decode
from verifier.text.words import search_terms, words
from verifier.wiki.wiki import Wiki

_PHRASE = 3  # words. Two pages share single words by chance, while a list or a record has them from its pages

Run = tuple[str, ...]


def _text(data: bytes) -> str:
    try:
        return decode(data)
    except Unreadable:
        return data.decode("latin-1")


def _content(files: Snapshot, path: str) -> bytes:
    try:
        return files.read(path) if path in files else b""
    except Unreadable:  # then the write has copied nothing from it
        return b""


def _runs(text: str, length: int) -> set[Run]:
    terms = search_terms(text)
    return {tuple(terms[start : start + length]) for start in range(len(terms) - length + 1)}


def _is_knowledge(wiki: Wiki, path: str) -> bool:
    """A page of content, or its sidecar."""
    return path.endswith(SUFFIX) or (wiki.is_page(path) and wiki.page(path).is_content)


class _Concealment:
    def __init__(self, repository: Repository, draft: Draft) -> None:
        self._repository, self._draft = repository, draft
        self._states = draft.start.snapshot, draft.wiki.snapshot
        self._filtered = {path for files in self._states for path in files.filtered}
        self._stored: dict[tuple[str, bytes], str] = {}

    def _hidden(self, path: str, data: bytes, length: int) -> set[Run]:
        """What the blob would not show. A filter that only tidies a file hides nothing."""
        if path not in self._filtered or not data:
            return set()
        if (path, data) not in self._stored:
            blob = filters.write_cleaned(self._repository, path, data)
            self._stored[path, data] = _text(self._repository.blob(blob, 2 * limits.SOURCE_BYTES, path))
        return _runs(_text(data), length) - _runs(self._stored[path, data], length)

    def _secrets(self, path: str, length: int) -> set[Run]:
        """Of a list, a log or a source, only what the write takes out, since that may be put elsewhere."""
        before, after = (self._hidden(path, _content(files, path), length) for files in self._states)
        if _is_knowledge(self._draft.start, path) or _is_knowledge(self._draft.wiki, path):
            return before | after
        return before - after

    @cached_property
    def _pages(self) -> list[str]:
        pages = self._draft.wiki.layout.pages
        return [path for path in pages if path in self._filtered and not is_structural(path)]

    def _origins(self, path: str, line: str) -> Iterable[str]:
        """The filtered files that a new line may have its words from. An entry of a list names its page."""
        yield from (changed for changed in reversed(self._draft.changed) if changed in self._filtered)
        is_entry = not _is_knowledge(self._draft.wiki, path)
        named = set(words(unquote(line)))
        for page in self._pages:
            if sidecar_path(page) == path or (is_entry and named.issuperset(words(stem(page)))):
                yield page

    def leaked_into(self, path: str) -> str | None:
        """A filtered file whose words this one would newly show."""
        before, after = (_content(files, path) for files in self._states)
        if self._hidden(path, after, 1):
            return None
        is_page = self._draft.wiki.is_page(path) and _is_knowledge(self._draft.wiki, path)
        has_open_page = any(
            sidecar_path(page) == path for page in self._draft.wiki.layout.pages.keys() - self._filtered
        )
        length = _PHRASE if is_page or has_open_page else 1
        new_lines = sorted(set(_text(after).splitlines()) - set(_text(before).splitlines()))
        shown = _runs(_text(before), length) | _runs(" ".join(self._draft.changed), length)
        secrets: dict[str, set[Run]] = {}
        for line in new_lines:
            added = _runs(line, length) - shown
            if not added:
                continue
            for origin in self._origins(path, line):
                if origin not in secrets:
                    secrets[origin] = self._secrets(origin, length) - _runs(origin, length)
                if not added.isdisjoint(secrets[origin]):
                    return origin
        return None


def refuse_leaks(draft: Draft) -> None:
    repository = draft.start.snapshot.repository
    if repository is None or not (draft.start.snapshot.filtered or draft.wiki.snapshot.filtered):
        return
    concealment = _Concealment(repository, draft)
    written = [path for path in draft.changed if path not in draft.adopted]
    leaks = {path: origin for path in written if (origin := concealment.leaked_into(path))}
    if leaks:
        origin = next(iter(leaks.values()))
        name = draft.start.snapshot.filtered.get(origin) or draft.wiki.snapshot.filtered[origin]
        raise cannot_write(
            ", ".join(leaks),
            f"the filter `{name}` keeps the words of {origin} out of commits, and there they would stand in the clear. "
            f"Give those paths `filter={name}` in .gitattributes and commit that, or edit by hand",
        )


def discreet(draft: Draft, intent: Intent) -> Intent:
    """No filter applies to a commit's message, so it gives a filtered page's path and none of its headings."""
    filtered = draft.start.snapshot.filtered | draft.wiki.snapshot.filtered
    pages = [path for path in draft.changed if path in filtered and _is_knowledge(draft.start, path)]
    return replace(intent, subject=f"Write in {', '.join(map(draft.wiki.from_root, pages))}") if pages else intent
