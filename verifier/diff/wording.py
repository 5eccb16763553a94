"""Whether two passages say the same, as the history rules see it: wrapping, markup and link targets aside."""

import posixpath
from collections import Counter
from collections.abc import Sequence

from verifier.pages.inline import Link
from verifier.pages.page import Page
from verifier.pages.wording import Wording
from verifier.wiki.links import wikilink_paths
from verifier.wiki.wiki import Wiki


def no_longer_seen(old: Wording, new: Wording) -> list[str]:
    """The words that every reader saw, and that are still there but now hidden from some."""
    if new.kept_words == new.words:
        return []
    return list((Counter(old.kept_words) & Counter(new.words)) - Counter(new.kept_words))


def _links_were_followed(head: Wiki, page: Page, old: Wording, new: Wording) -> bool:
    """A bare wikilink shows its target, which may change only because the page was renamed or superseded."""

    def leads_to(link: Link) -> list[str]:
        paths = wikilink_paths(head, posixpath.dirname(page.path), link.target.partition("#")[0].strip())
        return [path for path in paths if not head.is_page(path) or head.page(path).is_current]

    if not old.bare_links or old.between_links != new.between_links:
        return False
    pairs = zip(old.bare_links, new.bare_links, strict=True)
    return all(leads_to(before) in ([], leads_to(after)) for before, after in pairs)


def same_wording(head: Wiki, page: Page, old: Wording, new: Wording) -> bool:
    """`new` stands on `page`."""
    if old.words != new.words and not _links_were_followed(head, page, old, new):
        return False
    return not no_longer_seen(old, new)


def first_lost(head: Wiki, page: Page, old: Sequence[Wording], new: Sequence[Wording]) -> tuple[int, int] | None:
    """The first passage of `old` that `new` does not keep in order, and the index in `new` where it was due."""
    at = 0
    for index, passage in enumerate(old):
        found = next((n for n in range(at, len(new)) if same_wording(head, page, passage, new[n])), None)
        if found is None:
            return index, at
        at = found + 1
    return None
