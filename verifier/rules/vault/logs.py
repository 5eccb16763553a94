"""Logs only grow."""

from collections.abc import Iterator
from itertools import chain

from verifier.diff.change import Change
from verifier.diff.logs import changed_archives, first_unkept
from verifier.diff.wording import no_longer_seen
from verifier.pages.entries import LogLine, log_lines
from verifier.pages.log_growth import is_only_extended
from verifier.pages.page import Page
from verifier.pages.wording import Wording
from verifier.rules.disputes.history import before_and_after, place_of_loss
from verifier.rules.replacement import MUCH_ALIKE
from verifier.rules.rule import ALWAYS_ERROR, ERROR_IN_STRICT, Problem, history_rule
from verifier.text.encoding import encoding_of
from verifier.text.grouping import grouped
from verifier.text.likeness import terms_in
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki

_NEAR = 3  # lines
_EXTENDED = (
    "lines only gained words at their ends, were split or joined within their entry, or had a new entry put above them"
)


def _moved_log(change: Change) -> Page | None:
    return next((change.head.page(path) for path in change.head.logs if path not in change.base.snapshot), None)


def _archives_outside_the_pages(change: Change) -> Iterator[tuple[Page, Page | None, bool]]:
    base, head = change.base, change.head
    for archive in changed_archives(change, base):
        if not base.is_page(archive.path) and archive.path not in base.logs:
            yield archive, head.page(archive.path) if archive.path in head.snapshot else None, False


def _logs(change: Change) -> Iterator[tuple[Page, Page | None, bool]]:
    """Each changed page that may hold a log, what became of it, and whether all of it is one."""
    base, head = change.base, change.head
    for old, new in change.edited:
        is_log = old.path in base.logs
        yield old, _moved_log(change) if is_log and new is None else new, is_log
    for path in base.logs:
        if not base.is_page(path) and change.differs(path):
            yield base.page(path), head.page(path) if path in head.snapshot else _moved_log(change), True
    yield from _archives_outside_the_pages(change)


def _subject(entry: Wording, before: list[Wording], after: list[Wording]) -> str:
    gone = {old.words for old in before} - {new.words for new in after}
    return " ".join(sorted(chain(*gone) if gone else entry.words))


def _is_no_longer_unicode(change: Change, old: Page, new: Page) -> bool:
    """One damaged byte garbles every entry that has a letter beyond ASCII."""
    was, now = change.base.snapshot.read(old.path), change.head.snapshot.read(new.path)
    return encoding_of(was).startswith("utf-8") and not now.isascii() and encoding_of(now) == "cp1252"


def _keeps_every_line(change: Change, old_lines: list[LogLine], new: Page | None, new_lines: list[LogLine]) -> bool:
    """In order, under whichever entry."""
    lines = [LogLine(line.wording, None) for line in old_lines]
    return new is not None and first_unkept(change, lines, new, new_lines) is None


def _in_its_place(entry: Wording, before: list[Wording], following: list[Wording]) -> Wording | None:
    """The new line where it was due, or a later one much like it. A log that grows at its top has new entries there too."""
    known, terms = {old.words for old in before}, terms_in(entry.facts)
    first = next((other for other in following[:_NEAR] if other.words not in known), None)
    if first is None:
        return None
    new = (other for other in following if other.words not in known)
    alike = {other: likeness for other in new if (likeness := terms.likeness(terms_in(other.facts))) >= MUCH_ALIKE}
    return max(alike, key=alike.__getitem__, default=first)


def _lost_entry(
    change: Change, old: Page, new: Page | None, old_lines: list[LogLine], new_lines: list[LogLine]
) -> Problem | None:
    for run in _in_order(change.base, old, old_lines):
        if lost := first_unkept(change, run, new or old, new_lines):
            break
    else:
        return None
    before, after = [line.wording for line in old_lines], [line.wording for line in new_lines]
    entry = run[lost[0]].wording
    instead = _in_its_place(entry, before, after[lost[1] :])
    place = (new.path, *new.position(instead.start)) if new and instead else place_of_loss(change, old, entry.start)
    what, now = _what_became(entry, instead, after)
    message = f"a log entry was {what}"
    if what == "moved" and (under := run[lost[0]].under):
        message = f'a line of the log is no longer in its place under "{shorten(under.text, 60)}"'
    help = (
        "restore the entry. To correct it, add a new one with `wiki append-log`; to archive it, run `wiki rotate-log`"
    )
    if new and not entry.text.isascii() and _is_no_longer_unicode(change, old, new):
        message += ": the file is no longer valid UTF-8, and was read as Windows-1252"
        help = "look for a damaged character in the new lines, and save the file as UTF-8"
    is_all_there = is_only_extended(old_lines, new_lines) or _keeps_every_line(change, old_lines, new, new_lines)
    return Problem(
        *place,
        message,
        help,
        _subject(entry, before, after),
        _EXTENDED if is_all_there else "",
        excerpts=before_and_after(entry.text, now),
        about=(old.path, entry.start),
    )


def _what_became(entry: Wording, instead: Wording | None, after: list[Wording]) -> tuple[str, str | None]:
    same = [other for other in after if other.words == entry.words]
    if same:
        return "hidden" if no_longer_seen(entry, same[0]) else "moved", None
    return ("changed", instead.text) if instead else ("removed", None)


def _in_order(wiki: Wiki, log: Page, lines: list[LogLine]) -> list[list[LogLine]]:
    """The runs of lines whose order is fixed. One branch's waiting entries may be folded in before another's or after."""
    origins = wiki.waiting.origins(log.path)
    return list(grouped((origins.get(log.position(line.wording.start)[0]), line) for line in lines).values())


@history_rule("log-rewritten", ALWAYS_ERROR, cases={_EXTENDED: ERROR_IN_STRICT})
def log_rewritten(change: Change) -> Iterator[Problem]:
    """No entry of a log is changed, removed or reordered. New entries may go anywhere.

    A log is a `log.md` among the pages or at the wiki's root, a file listed under `logs:` in the configuration, or a
    page's `## Log` section. Entries may move to an archive, which is a `log-*.md` in any folder. They stay protected there.
    Each line stays under its own heading or list item, which git's `merge=union` does not see to.

    Given:
        wiki/log.md:
        + - 2025-06-02: Read the spec.

    Fails:
        wiki/log.md:
        - - 2025-06-02: Read the spec.
        + - 2025-06-02: Read the changelog.

    Passes:
        wiki/log.md:
        + - 2025-06-03: Correction: that was the changelog.
    """
    for old, new, is_log in _logs(change):
        before = [line for line in log_lines(old, is_log) if line.wording.words]
        after = list(log_lines(new, is_log and new.path in change.head.logs)) if new and before else []
        if problem := _lost_entry(change, old, new, before, after):
            yield problem
