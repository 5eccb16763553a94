"""Where the entries of a log are after a change: still in it, or in an archive."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from verifier.diff.change import Change
from verifier.diff.wording import same_wording
from verifier.pages.entries import log_entries
from verifier.pages.page import Page, has_archive_name
from verifier.pages.wording import Wording
from verifier.wiki.layout import is_under
from verifier.wiki.wiki import Wiki


def _is_in_reach(wiki: Wiki, path: str) -> bool:
    """A source has a rule of its own, and a hidden folder, such as a wastebasket, keeps nothing."""
    return is_under(path, wiki.root) and not wiki.is_source(path) and "/." not in f"/{wiki.from_root(path)}"


def changed_archives(change: Change, wiki: Wiki) -> list[Page]:
    """The archives of the base or of the head that the change touches, in any folder."""
    named = (path for path in change.differing(wiki.snapshot.entries) if has_archive_name(path))
    pages = (wiki.page(path) for path in named if _is_in_reach(wiki, path))
    return [page for page in pages if page.is_log_archive]


@dataclass
class _Keeper:
    """A page's entries, and how many of them have been passed."""

    page: Page
    entries: Sequence[Wording]
    passed: int = 0

    def distance_to(self, wiki: Wiki, entry: Wording, reach: int | None = None) -> int | None:
        ahead = self.entries[self.passed : self.passed + reach if reach else None]
        return next((n for n, other in enumerate(ahead) if same_wording(wiki, self.page, entry, other)), None)


def _gained(change: Change, archive: Page) -> list[Wording]:
    """An entry that an archive had already does not stand for one more like it."""
    had = log_entries(change.base.page(archive.path)) if archive.path in change.base.snapshot else ()
    left = Counter(entry.words for entry in had)
    gained = []
    for entry in log_entries(archive):
        left[entry.words] -= 1
        if entry.words and left[entry.words] < 0:
            gained.append(entry)
    return gained


def _nearest(wiki: Wiki, entry: Wording, keepers: list[_Keeper], last: _Keeper) -> tuple[int, _Keeper] | None:
    """Entries move in runs, so the next is most likely where the last one was."""
    if last.distance_to(wiki, entry, reach=1) == 0:
        return 0, last
    found = [(distance, keeper) for keeper in keepers if (distance := keeper.distance_to(wiki, entry)) is not None]
    return min(found, key=lambda pair: pair[0], default=None)


def first_unkept(change: Change, before: list[Wording], page: Page, after: list[Wording]) -> tuple[int, int] | None:
    """The first entry that neither its own log nor an archive keeps in order, and the index in `after` where it was due."""
    own = last = _Keeper(page, after)
    archives = (archive for archive in changed_archives(change, change.head) if archive is not page)
    keepers = [own, *(_Keeper(archive, _gained(change, archive)) for archive in archives)]
    for index, entry in enumerate(before):
        found = _nearest(change.head, entry, keepers, last)
        if found is None:
            return index, own.passed
        distance, last = found
        last.passed += distance + 1
    return None
