"""Which paths a tree can hold, and which of them every system can check out."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping

from verifier.errors import CannotCheck
from verifier.git.repository import REGULAR, SUBMODULE, SYMLINK, Entry
from verifier.text.controls import printable_line
from verifier.text.grouping import grouped

_LONGEST_NAME = 255  # bytes
_KINDS = {SUBMODULE: "a submodule", SYMLINK: "a symbolic link"}
_IGNORED_ON_MACOS = re.compile("[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]")
# Windows drops dots and spaces at a name's end, has short names, and reads what follows a colon as a stream.
_GIT_FOLDER = re.compile(r"(?:^|[/\\])(?:\.git|git~1)[. ]*(?:[/\\:]|$)", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)", re.IGNORECASE)
_WINDOWS_FORBIDS = re.compile(r'[<>:"\\|?*\x00-\x1f]')


def cannot_write(path: str, cause: str) -> CannotCheck:
    return CannotCheck(printable_line(f"{path} cannot be written: {cause}"))


def folders_of(path: str) -> list[str]:
    """Outermost first."""
    parts = path.split("/")
    return ["/".join(parts[:depth]) for depth in range(1, len(parts))]


def folded(path: str) -> str:
    """As a file system that ignores letter case and Unicode form compares it."""
    return unicodedata.normalize("NFC", path).casefold()


def refuse_bad_name(path: str) -> None:
    if _GIT_FOLDER.search(_IGNORED_ON_MACOS.sub("", path)):
        raise cannot_write(path, "git keeps nothing under a name that some system reads as .git. Choose another name")
    for name in path.split("/"):
        if name in ("", ".", ".."):
            raise cannot_write(path, "it is no plain path inside the repository")
        if len(name.encode("utf-8", "replace")) > _LONGEST_NAME:
            raise cannot_write(path, f"a name in it is longer than {_LONGEST_NAME} bytes. Choose a shorter one")


def refuse_collisions(tree: Mapping[str, Entry], written: Collection[str], removed: Collection[str]) -> None:
    """One name is a file or a folder, never both. Git settles such a clash by dropping the older one, in silence."""
    files = {*tree, *written} - {*removed}
    folders = {folder for path in files for folder in folders_of(path)}
    for path in written:
        if blocker := next((folder for folder in folders_of(path) if folder in files), None):
            kind = _KINDS.get(tree.get(blocker, Entry(REGULAR, "")).mode, "a file")
            raise cannot_write(path, f"{blocker} is {kind}, and not a folder. Move it, or choose another path")
        if path in folders:
            raise cannot_write(path, "a folder has that name. Move it, or choose another path")


def _fault_on_windows(name: str) -> str | None:
    if found := _WINDOWS_FORBIDS.search(name):
        return f"a name there cannot contain {found[0]}"
    if name.endswith((".", " ")):
        return "a name there cannot end in a dot or a space"
    if _WINDOWS_DEVICE.match(name):
        return f"{name} names a device there"
    return None


def portability_warnings(added: Collection[str], paths: Iterable[str]) -> Iterator[str]:
    """`paths` are all that the tree will have."""
    names = {name for path in paths for name in (*folders_of(path), path)} if added else set()
    spellings = grouped((folded(name), name) for name in names)
    for path in added:
        if fault := next(filter(None, map(_fault_on_windows, path.split("/"))), None):
            yield f"warning: {path} cannot be checked out on Windows: {fault}"
        for name in (*folders_of(path), path):
            if others := set(spellings.get(folded(name), ())) - {name}:
                yield f"warning: {name} and {min(others)} are one name on Windows or macOS: rename one of them"
                break
