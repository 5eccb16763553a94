"""Where the entries of a log are after a change: still in it, or in an archive."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from verifier.diff.change import Change
from verifier.diff.wording import same_wording
from verifier.pages.entries import LogLine, log_lines
from verifier.pages.page import Page, has_archive_name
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


def _is_kept(wiki: Wiki, page: Page, old: LogLine, new: LogLine) -> bool:
    """Entries often end alike, and git's `merge=union` then leaves the shared lines to only one of them."""
    if not same_wording(wiki, page, old.wording, new.wording):
        return False
    return old.under is None or (new.under is not None and same_wording(wiki, page, old.under, new.under))


@dataclass
class _Keeper:
    """A page's lines, and how many of them have been passed."""

    page: Page
    lines: Sequence[LogLine]
    passed: int = 0

    def distance_to(self, wiki: Wiki, line: LogLine, reach: int | None = None) -> int | None:
        end = len(self.lines) if reach is None else min(len(self.lines), self.passed + reach)
        kept = (at for at in range(self.passed, end) if _is_kept(wiki, self.page, line, self.lines[at]))
        return next((at - self.passed for at in kept), None)


def _gained(change: Change, archive: Page) -> list[LogLine]:
    """An entry that an archive had already does not stand for one more like it."""
    had = log_lines(change.base.page(archive.path)) if archive.path in change.base.snapshot else ()
    left = Counter(line.key for line in had)
    gained = []
    for line in log_lines(archive):
        left[line.key] -= 1
        if line.wording.words and left[line.key] < 0:
            gained.append(line)
    return gained


def _nearest(wiki: Wiki, line: LogLine, keepers: list[_Keeper], last: _Keeper) -> tuple[int, _Keeper] | None:
    """Entries move in runs, so the next is most likely where the last one was."""
    if last.distance_to(wiki, line, reach=1) == 0:
        return 0, last
    found = [(distance, keeper) for keeper in keepers if (distance := keeper.distance_to(wiki, line)) is not None]
    return min(found, key=lambda pair: pair[0], default=None)


def _first_unkept_by(
    wiki: Wiki, before: list[LogLine], own: _Keeper, archives: list[_Keeper]
) -> tuple[int, int] | None:
    last = own
    for index, line in enumerate(before):
        found = _nearest(wiki, line, [own, *archives], last)
        if found is None:
            return index, own.passed
        distance, last = found
        last.passed += distance + 1
    return None


def first_unkept(change: Change, before: list[LogLine], page: Page, after: list[LogLine]) -> tuple[int, int] | None:
    """The first line that neither its own log nor an archive keeps in order, and the index in `after` where it was due."""
    if _first_unkept_by(change.head, before, _Keeper(page, after), []) is None:
        return None
    archives = (archive for archive in changed_archives(change, change.head) if archive is not page)
    keepers = [_Keeper(archive, _gained(change, archive)) for archive in archives]
    return _first_unkept_by(change.head, before, _Keeper(page, after), keepers)
