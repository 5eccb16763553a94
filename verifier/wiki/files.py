"""The files of a snapshot by name. Every lookup goes through the letters and digits of the file's stem."""

import posixpath
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property, lru_cache

from verifier.text.characters import name_key
from verifier.wiki.reads import Reads


def nfc(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def stem_key(path: str) -> str:
    name = path.rpartition("/")[2]
    return name_key(name.rpartition(".")[0] or name)


def from_folder(folder: str, target: str) -> str:
    """The path that `target` names when seen from `folder`. It starts with `..` if it leaves the repository."""
    path = posixpath.normpath(posixpath.join(folder, target))
    return "" if path == "." else path


@lru_cache(maxsize=2)
def _by_key(paths: tuple[str, ...]) -> dict[str, list[str]]:
    """Most changes add and remove no file, and base and head then share one table."""
    found: dict[str, list[str]] = {}
    for path in sorted(paths):
        found.setdefault(stem_key(path), []).append(path)
    return found


class Files:
    def __init__(self, paths: Iterable[str], reads: Reads) -> None:
        self._paths, self._reads = paths, reads

    @cached_property
    def _by_key(self) -> dict[str, list[str]]:
        return _by_key(tuple(self._paths))

    @cached_property
    def _folders(self) -> set[str]:
        folders = {""}
        for folder in {nfc(path.rpartition("/")[0]) for path in self._paths}:
            while folder not in folders:
                folders.add(folder)
                folder = folder.rpartition("/")[0]
        return folders

    def like(self, name: str) -> list[str]:
        """The files whose stem has the letters and digits of this name, which may or may not have an extension."""
        keys = dict.fromkeys([name_key(name.rpartition("/")[2]), stem_key(name)])
        self._reads.keys.update([("name", key) for key in keys])
        return [path for key in keys for path in self.with_key(key)]

    def with_key(self, key: str) -> list[str]:
        return self._by_key.get(key, [])

    @cached_property
    def _keys(self) -> list[str]:
        return sorted(self._by_key)

    def has_name_from(self, key: str) -> bool:
        """Whether the key of some file starts with this one."""
        self._reads.keys.add(("name from", key))
        at = bisect_left(self._keys, key)
        return at < len(self._keys) and self._keys[at].startswith(key)

    def exactly(self, path: str) -> str | None:
        return next((found for found in self.like(path) if nfc(found) == nfc(path)), None)

    def is_folder(self, path: str) -> bool:
        self._reads.keys.add(("folder", nfc(path)))
        return nfc(path) in self._folders

    @cached_property
    def _folder_names(self) -> set[str]:
        return {".", "..", *(folder.rpartition("/")[2] for folder in self._folders)}

    def is_folder_name(self, name: str) -> bool:
        """Whether a path that ends so may be that of a folder."""
        self._reads.keys.add(("folder name", name))
        return name in self._folder_names

    def inside(self, folder: str) -> list[str]:
        self._reads.keys.add(("inside", folder))
        return sorted(path for path in self._paths if path.startswith(f"{folder}/")) if self.is_folder(folder) else []
