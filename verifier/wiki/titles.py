"""Find pages by what they are called, and by what they say. No page is parsed for it."""

from collections.abc import Iterator

from verifier.pages.likeness import plain_spelling, spelling_key
from verifier.pages.page import stem
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.wiki.mentions import PAGES
from verifier.wiki.results import observed
from verifier.wiki.wiki import Wiki, remembered_throughout


@remembered_throughout
def _with_accents(wiki: Wiki, _: None) -> dict[str, list[str]]:
    accented = (path for path in wiki.layout.pages if not stem(path).isascii())
    return grouped((plain_spelling(stem(path)), path) for path in accented)


@observed
def _pages_accented(wiki: Wiki, key: str) -> list[str]:
    return _with_accents(wiki, None).get(key, [])


def files_spelt(wiki: Wiki, name: str) -> list[str]:
    """The files whose name, without its extension, is spelt like this one. A page's may have accents that it lacks."""
    key = spelling_key(name)
    found = [path for path in wiki.files.with_key(name_key(name)) if key and spelling_key(stem(path)) == key]
    return list(dict.fromkeys([*found, *_pages_accented(wiki, key)])) if key else []


def pages_titled(wiki: Wiki, name: str) -> list[str]:
    """Those with a title or an alias that is spelt like this name."""
    return PAGES.tagged(wiki, ("called", spelling_key(name)))


def pages_named_like(wiki: Wiki, path: str) -> Iterator[list[str]]:
    """For each name of a page, the pages that have it, in the singular or the plural."""
    called = (value for kind, value in PAGES.value(wiki, path) if kind == "called")
    for name in {spelling_key(stem(path)), plain_spelling(stem(path)), *called}:
        forms = {name, f"{name}s", name.removesuffix("s")}
        found = {other for form in forms for other in (*files_spelt(wiki, form), *pages_titled(wiki, form))}
        yield list(filter(wiki.is_page, found))


def pages_worded_like(wiki: Wiki, path: str) -> Iterator[list[str]]:
    """For a few sentences of a page, pages that have each."""
    return (PAGES.tagged(wiki, tag) for tag in PAGES.value(wiki, path) if tag[0] == "says")
