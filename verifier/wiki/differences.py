"""What differs between two lists of files, in the terms in which a page's reads are recorded."""

from collections.abc import Iterator

from verifier.cache.stored import Tree
from verifier.pages.sidecar import SUFFIX
from verifier.wiki.all_sources import origins_of
from verifier.wiki.files import nfc, stem_key
from verifier.wiki.layout import is_under, source_folders
from verifier.wiki.reads import ALL_SOURCES, Key
from verifier.wiki.wiki import Wiki


def _about_path(path: str) -> Iterator[Key]:
    yield "file", path
    yield "name", stem_key(path)
    if path.lower().endswith(SUFFIX):
        yield "sidecar", path[: -len(SUFFIX)]
    while path:
        path = path.rpartition("/")[0]
        yield "folder", nfc(path)


def _may_be_source(wiki: Wiki, path: str) -> bool:
    """Of a file that is gone, only its folder can tell."""
    if path in wiki.snapshot:
        return wiki.is_source(path)
    return any(is_under(path, folder) for folder in source_folders(wiki.root, wiki.config))


def _in_files(tree: Tree, wiki: Wiki) -> set[Key]:
    now = wiki.snapshot.entries
    keys = {key for path in now.keys() ^ tree.keys() for key in _about_path(path)}
    for path in [path for path, entry in now.items() if tree.get(path, entry) != entry]:
        mode, id = tree[path]
        if mode != now[path].mode:
            keys.update(_about_path(path))
        elif id and id != wiki.snapshot.id(path):
            keys.add(("file", path))
    return keys


def differences(tree: Tree, wiki: Wiki) -> set[Key]:
    keys = _in_files(tree, wiki)
    for path in [path for kind, path in keys if kind == "file" and _may_be_source(wiki, path)]:
        keys.add(ALL_SOURCES)
        if wiki.is_source(path):
            keys.update(("origin", key) for key in origins_of(wiki, path))
    return keys
