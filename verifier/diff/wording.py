"""Whether two passages say the same, as the history rules see it: wrapping, markup and link targets aside."""

import posixpath
from functools import lru_cache

from verifier.claims.statements import BARE_WIKILINK
from verifier.pages.page import Page
from verifier.text.markup import plain, without_struck
from verifier.text.words import words
from verifier.wiki.links import wikilink_paths
from verifier.wiki.wiki import Wiki


@lru_cache(maxsize=20_000)
def wording(markdown: str) -> tuple[str, ...]:
    return words(plain(without_struck(markdown)))


def same_wording(head: Wiki, page: Page, old: str, new: str) -> bool:
    """A bare wikilink shows its target, which may change only because the page was renamed or superseded."""
    if old == new or wording(old) == wording(new):
        return True
    if "[[" not in old or wording(BARE_WIKILINK.sub(" link ", old)) != wording(BARE_WIKILINK.sub(" link ", new)):
        return False

    def leads_to(target: str) -> list[str]:
        paths = wikilink_paths(head, posixpath.dirname(page.path), target.partition("#")[0].strip())
        return [path for path in paths if not head.is_page(path) or head.page(path).is_current]

    pairs = zip(BARE_WIKILINK.findall(old), BARE_WIKILINK.findall(new), strict=False)
    return all(leads_to(before) in ([], leads_to(after)) for before, after in pairs)


def first_lost(head: Wiki, page: Page, old: list[str], new: list[str]) -> tuple[int, int] | None:
    """The first passage of `old` that `new` does not keep in order, and the index in `new` where it was due."""
    at = 0
    for index, passage in enumerate(old):
        found = next((n for n in range(at, len(new)) if same_wording(head, page, passage, new[n])), None)
        if found is None:
            return index, at
        at = found + 1
    return None
