"""What a name that leads nowhere was meant to lead to."""

import posixpath
from urllib.parse import unquote

from verifier.pages.inline import Link
from verifier.pages.page import stem
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.text.nearest import nearest_name
from verifier.text.patterns import regex
from verifier.wiki.files import from_folder
from verifier.wiki.layout import PAGE_EXTENSIONS, join
from verifier.wiki.links import files_named
from verifier.wiki.titles import files_spelt, pages_titled
from verifier.wiki.wiki import Wiki, remembered_throughout

_NUMBER = regex(r"\d+")


def name_in(link: Link) -> str:
    name = link.target.partition("#")[0].strip()
    return name if link.is_wikilink else unquote(name.partition("?")[0])


def _folders(path: str) -> list[str]:
    return [part for part in path.split("/")[:-1] if part.strip(".")]


@remembered_throughout
def _folder_keys(wiki: Wiki, _: None) -> set[str]:
    """The sources' folders count though they are empty, as where git ignores them."""
    folders = {*wiki.config.sources, *(posixpath.dirname(path) for path in wiki.snapshot.entries)}
    return {name_key(part) for folder in folders for part in folder.split("/")}


def may_be_at(wiki: Wiki, name: str, path: str) -> bool:
    """A name in another folder that is still there, or in that of another version, may be of a file yet to come."""
    named, actual = ([name_key(folder) for folder in _folders(whole)] for whole in (name, path))
    others = [folder for folder in named if folder not in actual]
    return not any(folder in _folder_keys(wiki, None) or _NUMBER.search(folder) for folder in others)


def site_folder(wiki: Wiki, name: str) -> str:
    """The folder that a name has before the whole path of a file, as the addresses of a published site do."""
    first, _, rest = name.lstrip("/").partition("/")
    homes = [join(wiki.root, folder) for folder in wiki.config.pages]
    if not rest or first.startswith(".") or name_key(first) in _folder_keys(wiki, None):
        return ""
    return first if any(files_named(wiki, home, f"./{rest}") for home in homes) else ""


def _is_in_another_repository(wiki: Wiki, page: str, name: str) -> bool:
    leaves = from_folder(posixpath.dirname(page), name).startswith("../")
    return leaves and any(name_key(folder) not in _folder_keys(wiki, None) for folder in _folders(name))


def _is_of_another_subject(wiki: Wiki, name: str, path: str) -> bool:
    """`barge/specs` is not `tug/specs`, whose title "Tug specs" shows that its folder is its subject."""
    if not _folders(name) or not _folders(path) or not wiki.is_page(path):
        return False
    folder = name_key(_folders(path)[-1])
    return folder not in name_key(name) and folder in name_key(wiki.page(path).title)


def file_meant(wiki: Wiki, page: str, name: str) -> str | None:
    """The one file that is spelt like the name, or else the one page with such a title or alias.

    A name that is merely close is not taken: it is as often that of a page which nobody has written yet.
    """
    if site_folder(wiki, name) or _folders(name)[:1] in ([prefix.split("/")[0]] for prefix in wiki.config.site_prefix):
        return None
    if _is_in_another_repository(wiki, page, name):
        return None
    last = posixpath.basename(name)
    title = stem(last) if last.lower().endswith(PAGE_EXTENSIONS) else last
    extension = posixpath.splitext(last)[1].lower()
    pages = list(filter(wiki.is_page, files_spelt(wiki, title)))
    files = [path for path in files_spelt(wiki, stem(last)) if extension and path.lower().endswith(extension)]
    found = [path for path in pages or files or pages_titled(wiki, title) if may_be_at(wiki, name, path)]
    return found[0] if len(found) == 1 and not _is_of_another_subject(wiki, name, found[0]) else None


@remembered_throughout
def _pages_by_stem(wiki: Wiki, _: None) -> dict[str, list[str]]:
    return grouped(sorted((stem(path), path) for path in wiki.layout.pages))


@remembered_throughout
def pages_spelt_nearly(wiki: Wiki, name: str) -> list[str]:
    """Those whose name is closest to this one, if any is close."""
    pages = _pages_by_stem(wiki, None)
    return pages.get(nearest_name(stem(name), pages, cutoff=70) or "", [])


def renamed_folder(name: str, path: str) -> tuple[str, str]:
    """What differs at the start of two paths that end alike."""
    old, new = [part for part in name.split("/") if part.strip(".")], path.split("/")
    while len(old) > 1 and len(new) > 1 and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return "/".join(old), "/".join(new)
