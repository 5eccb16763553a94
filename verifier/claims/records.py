"""Every page is a record: how one is named, and what supersedes it."""

import posixpath

from verifier.claims.lookup import pages_with, paths_with
from verifier.pages.inline import Link
from verifier.pages.page import Page
from verifier.wiki.files import nfc
from verifier.wiki.links import wikilink_paths
from verifier.wiki.wiki import Wiki


def record_id(wiki: Wiki, page: Page) -> str:
    return page.frontmatter.text("id") or wiki.from_root(page.path)


def records_named(wiki: Wiki, name: str, folder: str = "") -> list[Page]:
    """The pages that an id, a path or a wikilink names."""
    name = nfc(name.removeprefix("[[").removesuffix("]]").partition("|")[0].strip())
    paths = (path for path in wikilink_paths(wiki, folder, name) if wiki.is_page(path))
    return pages_with(wiki, "record", name) or [wiki.page(path) for path in paths]


def is_record_pointer(wiki: Wiki, page: Page, link: Link) -> bool:
    """Frontmatter may name a record by its id, in the brackets of a wikilink."""
    if link.start >= page.frontmatter.end:
        return False
    pointers = (page.frontmatter.text("superseded_by"), *page.frontmatter.supersedes)
    return page.text[link.start : link.end] in pointers or bool(paths_with(wiki, "record", link.target))


def successors_of(wiki: Wiki, page: Page) -> list[Page]:
    name = page.frontmatter.text("superseded_by")
    return records_named(wiki, name, posixpath.dirname(page.path)) if name else []


def predecessors_of(wiki: Wiki, page: Page) -> list[tuple[str, list[Page]]]:
    """Each name under `supersedes`, with the pages that it fits."""
    return [(name, records_named(wiki, name, posixpath.dirname(page.path))) for name in page.frontmatter.supersedes]
