"""The page or source that a person names: by path, by id, or as in a wikilink."""

import posixpath

from verifier.claims.names import Kind, look_up
from verifier.claims.records import records_named
from verifier.errors import CannotCheck, Unreadable
from verifier.git.snapshot import work_tree
from verifier.pages.page import Page, stem
from verifier.sources.source import Source
from verifier.text.nearest import nearest_name
from verifier.wiki.files import from_folder
from verifier.wiki.wiki import Wiki


def paths_meant(wiki: Wiki, name: str, is_typed: bool = True) -> list[str]:
    """A path may be from the wiki's root or from the top of the repository.

    One that is typed may also be absolute, or from the current folder. One in a file means the same everywhere.
    """
    name = name.replace("\\", "/")
    if not is_typed:
        return list(dict.fromkeys(from_folder(base, name) for base in (wiki.root, "")))
    top = wiki.snapshot.repository.top.as_posix() if wiki.snapshot.repository else None
    if top and name.startswith(f"{top}/"):
        return [from_folder("", name.removeprefix(f"{top}/"))]
    return list(dict.fromkeys(from_folder(base, name) for base in (wiki.store.here, wiki.root, "")))


def pages_named(wiki: Wiki, name: str, is_typed: bool = True) -> list[Page]:
    exact = (found for path in paths_meant(wiki, name, is_typed) if (found := wiki.files.exactly(path)))
    return [wiki.page(path) for path in exact if wiki.is_page(path) or path in wiki.logs][:1] or records_named(
        wiki, name
    )


def sources_named(wiki: Wiki, name: str, is_typed: bool = True) -> list[str]:
    exact = (
        found
        for path in paths_meant(wiki, name, is_typed)
        if (found := wiki.files.exactly(path)) and wiki.is_source(found)
    )
    reference = look_up(wiki, (wiki.root, name))
    named = (
        [path for path in reference.paths if wiki.is_source(path)]
        if reference.kind in (Kind.SOURCE, Kind.AMBIGUOUS)
        else []
    )
    return [*exact][:1] or named


def the_one(name: str, kind: str, paths: list[str], known: list[str]) -> str:
    if len(paths) > 1:
        raise CannotCheck(f'"{name}" fits {len(paths)} files ({", ".join(paths[:5])}): give more of the path')
    if not paths:
        nearest = nearest_name(stem(name), {stem(path) for path in known})
        raise CannotCheck(f'there is no {kind} "{name}"' + (f': did you mean "{nearest}"?' if nearest else ""))
    return paths[0]


def find_source(wiki: Wiki, name: str) -> str:
    return the_one(name, "source", sources_named(wiki, name), list(wiki.layout.sources))


def readable(wiki: Wiki, path: str) -> Source:
    source = wiki.source(path)
    if isinstance(source, Unreadable):
        beside = f"{posixpath.basename(path)}.txt"
        raise CannotCheck(f"{path} has no text: {source.cause}. Save its text beside it as {beside}")
    return source


def _refuse_if_uncommitted(wiki: Wiki, name: str) -> None:
    if (repository := wiki.snapshot.repository) and not wiki.snapshot.folder:
        on_disk = wiki.at(work_tree(repository))
        paths = [*(page.path for page in pages_named(on_disk, name)), *sources_named(on_disk, name)]
        if new := [path for path in paths if path not in wiki.snapshot]:
            raise CannotCheck(f"{new[0]} is not committed: commit it first")


def find_page(wiki: Wiki, name: str) -> Page:
    if not (found := [page.path for page in pages_named(wiki, name)]):
        _refuse_if_uncommitted(wiki, name)
    return wiki.page(the_one(name, "page", found, list(wiki.layout.pages)))


def find_file(wiki: Wiki, name: str) -> str:
    """A page or a source. An exact path wins, and then a page."""
    exact = [path for path in paths_meant(wiki, name) if wiki.is_source(path)]
    paths = exact[:1] or [page.path for page in pages_named(wiki, name)] or sources_named(wiki, name)
    if not paths:
        _refuse_if_uncommitted(wiki, name)
    return the_one(name, "page or source", paths, [*wiki.layout.pages, *wiki.layout.sources])
