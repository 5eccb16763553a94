"""Which files of a snapshot are pages, sidecars and sources."""

from collections.abc import Callable, Iterable
from dataclasses import field, replace
from functools import lru_cache
from itertools import filterfalse

from verifier.classes import value_class
from verifier.git.repository import SUBMODULE
from verifier.git.snapshot import Snapshot
from verifier.pages.sidecar import SUFFIX
from verifier.wiki.config import Config

PAGE_EXTENSIONS = (".md", ".markdown", ".mdx", ".mdown", ".mdwn", ".mkd", ".mkdn", ".mkdown", ".qmd", ".rmd")
_TOOL_FOLDERS = ("/.obsidian/", "/.trash/", "/node_modules/")
_PLACEHOLDERS = {".gitkeep", ".keep", ".gitignore", ".gitattributes", ".DS_Store"}


@value_class
class Layout:
    """Each is a dictionary in the order of its paths."""

    pages: dict[str, None] = field(default_factory=dict)
    sources: dict[str, None] = field(default_factory=dict)
    sidecars: dict[str, str] = field(default_factory=dict)  # by the path of their page, without its extension
    submodules: dict[str, None] = field(default_factory=dict)  # among the sources, and not checked out


def join(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder and path else folder or path


def is_under(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def excluder(root: str, patterns: Iterable[str]) -> Callable[[str], bool]:
    """Patterns are written as in .gitignore."""
    if not patterns:
        return lambda _: False
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines(pattern.removeprefix("./") for pattern in patterns)
    return lambda path: spec.match_file(path[len(root) :].lstrip("/"))


def source_folders(root: str, config: Config) -> list[str]:
    return [join(root, path) for path in config.sources]


def _roles(root: str, config: Config) -> dict[str, str]:
    roles = {join(root, path): "pages" for path in config.pages}
    roles |= {join(root, path): "sources" for path in config.sources}
    for log in config.logs:
        roles.setdefault(join(root, log), "logs")
    return roles


def _open_submodules(snapshot: Snapshot, folders: list[str]) -> list[str]:
    """Opens those that hold sources, and returns the ones among them that are not checked out."""

    def holds_sources(path: str) -> bool:
        return any(is_under(path, folder) or is_under(folder, path) for folder in folders)

    submodules = [path for path, entry in snapshot.entries.items() if entry.mode == SUBMODULE and holds_sources(path)]
    snapshot.open_submodules(submodules)
    return [path for path in submodules if path in snapshot]


def classify(snapshot: Snapshot, root: str, config: Config) -> Layout:
    unopened = _open_submodules(snapshot, source_folders(root, config))
    paths = tuple([path for path, entry in snapshot.entries.items() if entry.mode != SUBMODULE])
    found = _classified(paths, root, tuple(_roles(root, config).items()), config.exclude)
    return replace(found, submodules=dict.fromkeys(unopened))


@lru_cache(maxsize=2)
def _classified(
    paths: tuple[str, ...], root: str, folders: tuple[tuple[str, str], ...], exclude: tuple[str, ...]
) -> Layout:
    """Where folders nest, the innermost decides. Two states with the same files share the result."""
    layout, roles, by_folder = Layout(), dict(folders), dict[str, str]()
    for path in sorted(filterfalse(excluder(root, exclude), paths) if exclude else paths):
        folder, _, name = path.rpartition("/")
        if folder not in by_folder:
            by_folder[folder] = _role_of(folder, root, roles)
        role = roles.get(path) or by_folder[folder]
        if role == "sources" and name not in _PLACEHOLDERS:
            layout.sources[path] = None
        elif role == "pages" and (name := name.lower()).endswith(PAGE_EXTENSIONS):
            layout.pages[path] = None
        elif role == "pages" and name.endswith(SUFFIX):
            layout.sidecars[path[: -len(SUFFIX)]] = path
    return layout


def _role_of(folder: str, root: str, roles: dict[str, str]) -> str:
    owner = max((known for known in roles if is_under(folder, known)), key=len, default=None)
    below = f"/{folder[len(owner or '') :].strip('/')}/"
    if owner is None or any(tool in below for tool in _TOOL_FOLDERS) or (owner == root and below.startswith("/.")):
        return ""
    return roles[owner]
