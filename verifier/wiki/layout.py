"""Which files of a snapshot are pages, sidecars and sources."""

import posixpath
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from verifier.pages.sidecar import SUFFIX
from verifier.store.git import SUBMODULE
from verifier.store.snapshot import Snapshot
from verifier.wiki.config import Config

PAGE_EXTENSIONS = (".md", ".markdown", ".mdx")
_TOOL_FOLDERS = ("/.obsidian/", "/.trash/", "/node_modules/")
_PLACEHOLDERS = ("/.gitkeep", "/.keep", "/.gitignore", "/.gitattributes", "/.DS_Store")
_SOURCE_WORDS = ("raw", "source", "clip", "inbox", "paper", "transcript", "reference", "article", "input")
_PAGE_WORDS = ("wiki", "notes", "pages", "knowledge", "vault", "content")


@dataclass(frozen=True)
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


def classify(snapshot: Snapshot, root: str, config: Config) -> Layout:
    """Where folders nest, the innermost decides."""
    roles = {join(root, path): "pages" for path in config.pages} | {
        join(root, path): "sources" for path in config.sources
    }
    for log in config.logs:
        roles.setdefault(join(root, log), "logs")
    source_folders = [folder for folder, role in roles.items() if role == "sources"]

    def holds_sources(path: str) -> bool:
        return any(is_under(path, folder) or is_under(folder, path) for folder in source_folders)

    submodules = [path for path, entry in snapshot.entries.items() if entry.mode == SUBMODULE and holds_sources(path)]
    snapshot.open_submodules(submodules)
    layout = Layout(submodules={path: None for path in submodules if path in snapshot})
    is_excluded, by_folder = excluder(root, config.exclude), dict[str, str]()
    for path in sorted(snapshot.entries):
        folder = path.rpartition("/")[0]
        if folder not in by_folder:
            by_folder[folder] = _role_of(folder, root, roles)
        role = roles.get(path) or by_folder[folder]
        if not role or snapshot.entries[path].mode == SUBMODULE or is_excluded(path):
            continue
        if role == "sources":
            if not f"/{path}".endswith(_PLACEHOLDERS):
                layout.sources[path] = None
        elif role == "pages" and path.lower().endswith(PAGE_EXTENSIONS):
            layout.pages[path] = None
        elif role == "pages" and path.lower().endswith(SUFFIX):
            layout.sidecars[path[: -len(SUFFIX)]] = path
    return layout


def _role_of(folder: str, root: str, roles: dict[str, str]) -> str:
    owner = max((known for known in roles if is_under(folder, known)), key=len, default=None)
    below = f"/{folder[len(owner or '') :].strip('/')}/"
    if owner is None or any(tool in below for tool in _TOOL_FOLDERS) or (owner == root and below.startswith("/.")):
        return ""
    return roles[owner]


def propose(paths: Iterable[str], root: str) -> tuple[list[str], list[str]]:
    """The `pages` and `sources` that fit the files below `root`."""
    markdown, folders = Counter[str](), set[str]()
    for path in paths:
        parts = path[len(root) :].lstrip("/").split("/")
        if is_under(path, root) and not any(part.startswith(".") or part == "node_modules" for part in parts):
            folders |= {"/".join(parts[:depth]) for depth in range(1, min(len(parts), 4))}
            markdown["/".join(parts[:-1])] += path.lower().endswith(PAGE_EXTENSIONS)

    def outermost(words: tuple[str, ...], outside: list[str]) -> list[str]:
        named = [f for f in sorted(folders) if any(word in posixpath.basename(f).lower() for word in words)]
        named = [f for f in named if not any(is_under(f, other) for other in outside)]
        return [f for f in named if not any(is_under(f, other) for other in named if other != f)]

    raw = outermost(("raw",), [])
    pages = [f for f in outermost(_PAGE_WORDS, raw) if any(n and is_under(at, f) for at, n in markdown.items())]
    sources = sorted({*raw, *outermost(_SOURCE_WORDS, pages + raw)})
    sources = [f for f in sources if not any(is_under(page, f) for page in pages)]
    if not pages:
        tops = Counter[str]()
        for folder, count in markdown.items():
            tops[folder.partition("/")[0]] += count * (not any(is_under(folder, source) for source in sources))
        pages = ["."] if tops[""] > 2 or list(+tops) == [""] else sorted(filter(None, +tops))
    return pages, sources
