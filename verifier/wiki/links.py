"""Where a link leads: wikilinks as Obsidian resolves them, markdown links as GitHub does or else as Obsidian does."""

import posixpath
from collections.abc import Set
from urllib.parse import unquote

from verifier.classes import value_class
from verifier.git.repository import SUBMODULE, SYMLINK
from verifier.pages.inline import Link
from verifier.pages.page import Page
from verifier.text.patterns import regex
from verifier.wiki.files import from_folder, nfc
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.mentions import pages_with_alias
from verifier.wiki.wiki import Wiki, remembered, remembered_throughout

URL = regex(r"[A-Za-z][A-Za-z0-9+.-]{1,30}:(?![\dL]\d*\b)(?! )|//|www\.")


@value_class
class Target:
    paths: tuple[str, ...]  # none when the link is broken, several when it is ambiguous
    fragment: str = ""
    is_outside: bool = False  # a URL, or a path in a submodule: never followed
    style: str = ""  # how a markdown link names its file: from its own "folder", from a "root", or by "name"

    @property
    def path(self) -> str | None:
        return self.paths[0] if len(self.paths) == 1 else None


def _without_prefix(wiki: Wiki, name: str) -> str:
    for prefix in wiki.config.site_prefix:
        if name.lstrip("/").startswith(f"{prefix}/"):
            return name.lstrip("/").removeprefix(f"{prefix}/")
    return name


def _folded(path: str) -> str:
    """A wikilink may be wrapped, so a run of spaces counts as one."""
    return " ".join(nfc(path).casefold().split())


def _spellings(path: str) -> tuple[str, ...]:
    path = _folded(path)
    return (path, path.rpartition(".")[0]) if path.endswith(PAGE_EXTENSIONS) else (path,)


def _most_like_pages(wiki: Wiki, paths: list[str]) -> list[str]:
    pages = [path for path in paths if wiki.is_page(path)]
    return pages or [path for path in paths if is_under(path, wiki.root)] or paths


def _nearest(wiki: Wiki, folder: str, name: str, wanted: str, paths: list[str]) -> list[str]:
    """The one that is right in the root, in a folder of pages or in `folder`, or else all of them.

    A path may also start in a folder of sources.
    """
    bases = [wiki.root, *(join(wiki.root, pages) for pages in wiki.config.pages), folder]
    if "/" in name:
        bases += (join(wiki.root, sources) for sources in wiki.config.sources)
    for base in bases:
        if direct := [path for path in paths if join(_folded(base), wanted) in _spellings(path)]:
            in_same_case = [path for path in direct if name.rpartition("/")[2] in path]
            return (in_same_case or direct)[:1]
    return paths


def files_named(wiki: Wiki, folder: str, name: str) -> list[str]:
    """The files that `[[name]]` may mean on a page in `folder`. Pages come before other files, and near before far."""
    name = nfc(name)
    is_relative = name.startswith(("./", "../"))
    wanted = _folded(from_folder(folder, name) if is_relative else name.strip("/"))

    def fits(path: str) -> bool:
        return any(spelt == wanted or (not is_relative and spelt.endswith(f"/{wanted}")) for spelt in _spellings(path))

    found = list(filter(fits, wiki.files.like(name)))
    if len(found) < 2:
        return found
    return _nearest(wiki, folder, name, wanted, _most_like_pages(wiki, found))


def _in_namespace(wiki: Wiki, folder: str, name: str) -> list[str]:
    """Logseq keeps the page `trees/oak` as `trees___oak.md`, and its older versions as `trees%2Foak.md`."""
    if "/" not in name:
        return []
    for separator in ("___", "%2F"):
        if found := files_named(wiki, folder, name.replace("/", separator)):
            return found
    return []


def wikilink_paths(wiki: Wiki, folder: str, name: str) -> list[str]:
    return _wikilink_paths(wiki, (folder, name))


@remembered_throughout
def _wikilink_paths(wiki: Wiki, key: tuple[str, str]) -> list[str]:
    folder, name = key
    return (
        files_named(wiki, folder, name)
        or files_named(wiki, folder, _without_prefix(wiki, name))
        or _in_namespace(wiki, folder, name)
        or pages_with_alias(wiki, name)
    )


def wikilink_name(wiki: Wiki, folder: str, path: str, like: str = "") -> str:
    """The shortest name for a file in a wikilink, with at least as many folders as `like` has."""
    is_page = path.lower().endswith(PAGE_EXTENSIONS) and not like.lower().endswith(PAGE_EXTENSIONS)
    parts = (posixpath.splitext(path)[0] if is_page else path).split("/")
    names = ("/".join(parts[-size:]) for size in range(min(like.count("/") + 1, len(parts)), len(parts) + 1))
    return next((name for name in names if wikilink_paths(wiki, folder, name) == [path]), "/".join(parts))


def _file_at(wiki: Wiki, path: str) -> str | None:
    """Obsidian and Logseq leave out a page's extension."""
    if found := wiki.files.exactly(path):
        return found
    if wiki.files.is_folder(path):
        return path
    return next(filter(None, (wiki.files.exactly(path + ending) for ending in PAGE_EXTENSIONS)), None)


def _places(wiki: Wiki, folder: str, name: str) -> list[tuple[str, str]]:
    """The paths that a markdown link may mean, likeliest first, each with its style."""
    page_folders = [join(wiki.root, pages) for pages in wiki.config.pages]
    on_site = _without_prefix(wiki, name)
    if on_site != name:
        bases = [from_folder(pages, on_site) for pages in page_folders]
        return [(base + ending, "root") for base in bases for ending in (".md", "/index.md", "")]
    roots = dict.fromkeys(["", wiki.root, *page_folders])
    from_roots = [(from_folder(root, name.lstrip("/")), "root") for root in roots]
    if name.startswith("/"):
        return from_roots
    beside = [(from_folder(folder, name), "folder")]
    return beside if name.startswith(("./", "../")) else beside + from_roots


def _by_name(wiki: Wiki, folder: str, name: str) -> list[str]:
    """As a wikilink finds a file, but with its letter case: a link in the wrong case is dead on most sites."""
    if name.startswith(("./", "../", "/")):
        return []
    endings = tuple(f"/{nfc(name)}{ending}" for ending in ("", *PAGE_EXTENSIONS))
    return [path for path in files_named(wiki, folder, name) if nfc(path).endswith(endings)]


def _addressed(wiki: Wiki, folder: str, name: str, fragment: str) -> Target:
    places = _places(wiki, folder, name)
    for path, style in places:
        if found := _file_at(wiki, path):
            return Target((found,), fragment, style=style)
    if named := _by_name(wiki, folder, name):
        return Target(tuple(named), fragment, style="name")
    return Target((), fragment, _is_behind(wiki, places[0][0]))


def _is_behind(wiki: Wiki, path: str) -> bool:
    """Whether a path runs through a submodule or a linked folder, whose files are not in the snapshot."""
    while path := path.rpartition("/")[0]:
        if (found := wiki.files.exactly(path)) and wiki.snapshot.entries[found].mode in (SUBMODULE, SYMLINK):
            return True
    return False


def follow(wiki: Wiki, page: Page, link: Link) -> Target:
    name, _, fragment = link.target.partition("#")
    folder = posixpath.dirname(page.path)
    if not name.strip():
        return Target((page.path,), fragment)
    if link.is_wikilink:
        return Target(tuple(wikilink_paths(wiki, folder, name.strip())), fragment, "://" in name)
    if URL.match(name):
        return Target((), fragment, is_outside=True)
    return _addressed(wiki, folder, unquote(name.partition("?")[0]), fragment)


@remembered
def linked_from(wiki: Wiki, page: Page) -> Set[str]:
    """Every path that a page links to, in the order of its links."""
    return dict.fromkeys(path for link in page.links for path in follow(wiki, page, link).paths).keys()


def relative_link(page: str, target: str, fragment: str = "") -> str:
    """The address of `target` in a markdown link on `page`."""
    address = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}"))
    for character in '% "#()<>?[]':
        address = address.replace(character, f"%{ord(character):02X}")
    return f"{address}#{fragment}" if fragment else address
