"""Entries that branches have left for the index, the overview and the log, each write's in a file of its own.

A `Wiki` shows its lists as they will be once these are folded in, so that no rule, question or edit knows of them.
"""

import json
import posixpath
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.git.snapshot import Snapshot
from verifier.pages.page import stem, usual_name
from verifier.text.encoding import decode
from verifier.text.lists import Block, ListEdit, apply_edit, blocks_of, text_of
from verifier.text.structured import load_json
from verifier.wiki.config import Config
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join, source_folders

FOLDER = ".waiting"
_LISTS = ("index", "overview", "log", "map", "hot")
_TYPES = {"list": str, "section": str, "remove": list, "add": list, "first": bool, "again": bool}

Edits = list[tuple[str, ListEdit]]  # each with the path of its list


@dataclass
class Waiting:
    files: dict[str, Edits] = field(default_factory=dict)  # oldest first
    faults: dict[str, str] = field(default_factory=dict)  # why each other file there is not read
    lists: dict[str, list[Block]] = field(default_factory=dict)  # those that the files change, as they leave them

    @property
    def count(self) -> int:
        """Of entries. A file with none stands for the map, which waits to be written again."""
        sizes = ([max(len(edit.add), len(edit.remove)) for _, edit in edits] for edits in self.files.values())
        return sum(sum(each) or 1 for each in sizes)

    def _lines(self, path: str) -> Iterator[tuple[int, Block]]:
        """Each block of a folded list, with its line there."""
        line = 1
        for block in self.lists.get(path, ()):
            yield line, block
            line += f"{block.text}\n{block.gap}".count("\n")

    def origins(self, path: str) -> dict[int, str]:
        """The file of each waiting entry of a folded list, by its line."""
        return {line: block.origin for line, block in self._lines(path) if block.origin}

    def stored_line(self, path: str, line: int) -> int:
        """The line of a list's own file that stands for this one, or is the nearest above it."""
        stored = line
        for start, block in self._lines(path):
            if start <= line and not block.origin:
                stored = block.line + min(line - start, block.text.count("\n"))
        return stored


def homes(root: str, config: Config) -> list[str]:
    """The folders that may hold the lists, and the folder of waiting entries. The first is the usual one."""
    folders = (join(root, path) for path in config.pages if not path.lower().endswith(PAGE_EXTENSIONS))
    sources = source_folders(root, config)
    return [folder for folder in (*folders, root) if folder not in sources]


def waiting_paths(files: Snapshot, root: str, config: Config) -> list[str]:
    folders = tuple(f"{join(home, FOLDER)}/" for home in homes(root, config))
    found = [path for path in files.entries if path.startswith(folders) and path.endswith(".json")]
    return sorted(found, key=posixpath.basename)


def is_list(path: str, files: Snapshot, root: str, config: Config) -> bool:
    """Whether entries may wait for this file. They can start it only in its usual places."""
    if path in files and path in (join(root, log) for log in config.logs):
        return True
    if usual_name(path) not in _LISTS or not path.lower().endswith(PAGE_EXTENSIONS):
        return False
    if posixpath.dirname(path) in homes(root, config):
        return True
    folders = [*(join(root, pages) for pages in config.pages), *source_folders(root, config)]
    innermost = max((folder for folder in folders if is_under(path, folder)), key=len, default=None)
    return path in files and innermost is not None and innermost not in source_folders(root, config)


def list_text(files: Snapshot, path: str) -> str:
    """A list that is not there yet has only its title."""
    if path not in files:
        return f"# {stem(path).title()}\n"
    return decode(files.read(path, limits.LOG_SCALE * limits.PAGE_BYTES))


def as_json(edits: Edits, root: str) -> str:
    written = ({"list": posixpath.relpath(f"/{path}", f"/{root}"), **asdict(edit)} for path, edit in edits)
    said = [{key: value for key, value in edit.items() if value} for edit in written]
    return json.dumps({"edits": said}, indent=2, ensure_ascii=False) + "\n"


def _edit(written: Any, root: str) -> tuple[str, ListEdit]:
    if not isinstance(written, dict) or not all(type(value) is _TYPES.get(key) for key, value in written.items()):
        raise Unreadable(f"an edit may have only the keys {', '.join(_TYPES)}, as `wiki` writes them")
    remove, add = (tuple(map(str, written.get(key, ()))) for key in ("remove", "add"))
    edit = ListEdit(written.get("section", ""), remove, add, written.get("first", False), written.get("again", False))
    if any([block.is_entry for block in blocks_of(text)] != [True] for text in add):
        raise Unreadable("it adds text that is not one list item, row or dated heading, or that has a footnote")
    if edit.section and [block.kind for block in blocks_of(edit.section)] != ["heading"]:
        raise Unreadable("a section is named by its heading, such as `## Recent updates`")
    return join(root, written.get("list", "")), edit


def _read(files: Snapshot, path: str, root: str) -> Edits:
    document = load_json(decode(files.read(path, limits.SIDECAR_BYTES)))
    if not isinstance(document, dict) or not isinstance(document.get("edits"), list):
        raise Unreadable('it has no list of "edits"')
    return [_edit(written, root) for written in document["edits"]]


def _take(waiting: Waiting, files: Snapshot, path: str, root: str, config: Config) -> None:
    """All of a file's edits, or none."""
    edits, opened = _read(files, path, root), {}
    for name in dict.fromkeys(name for name, _ in edits if name not in waiting.lists):
        if not is_list(name, files, root, config):
            raise Unreadable(f"{name} is no index, overview or log of this wiki")
        try:
            opened[name] = blocks_of(list_text(files, name))
        except Unreadable as error:
            raise Unreadable(f"{name} cannot be read, since {error.cause}") from error
    lists = waiting.lists | opened
    for name, edit in edits:
        if edit.remove and any(block.key in edit.remove and not block.is_entry for block in lists[name]):
            raise Unreadable(f"it removes text of {name} that is no entry")
    for name, edit in edits:
        apply_edit(lists[name], edit, path)
    waiting.lists, waiting.files[path] = lists, edits


def folded(files: Snapshot, root: str, config: Config) -> tuple[Snapshot, Waiting]:
    """The files as the trunk's folding would leave them."""
    waiting = Waiting()
    for path in waiting_paths(files, root, config):
        try:
            _take(waiting, files, path, root, config)
        except Unreadable as error:
            waiting.faults[path] = error.cause
    if not waiting.files:
        return files, waiting
    lists = {path: text_of(blocks).encode("utf-8", "replace") for path, blocks in waiting.lists.items()}
    return files.overlaid({**dict.fromkeys(waiting.files), **lists}, {}), waiting
