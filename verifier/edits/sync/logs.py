"""Entries in the wiki's log, and in a page's own."""

import re
from itertools import pairwise

from verifier.edits.draft import Draft
from verifier.edits.sync.listings import home
from verifier.edits.writing import add_item, insert_block, one_line, section
from verifier.errors import CannotCheck
from verifier.pages.entries import log_entries
from verifier.pages.page import Heading
from verifier.text.controls import printable
from verifier.text.dates import ISO_DAY

_ACTOR = re.compile(r"[^\W_][\w.@+-]{0,63}")


def checked_name(flag: str, name: str | None) -> str:
    if not name:
        raise CannotCheck(f"this write records who made it: give {flag} NAME")
    if not _ACTOR.fullmatch(name) or "--" in name:
        raise CannotCheck(f'{flag} needs a name of letters, digits and . _ @ + -, not "{name}"')
    return name


def wikis_log(draft: Draft) -> str:
    return min(draft.wiki.logs, key=lambda log: log.count("/"), default=None) or home(draft, "log")


def is_newest_first(entries: list[str]) -> bool:
    dates = [found[0] for entry in entries if (found := ISO_DAY.search(entry[:40]))]
    steps = list(pairwise(dates))
    return sum(one > other for one, other in steps) >= max(1, sum(one < other for one, other in steps))


def _add_heading(draft: Draft, path: str, dated: list[Heading], title: str) -> None:
    goes_on_top = is_newest_first([heading.text for heading in dated])
    offset = dated[0].start if goes_on_top else len(draft.page(path).text)
    insert_block(draft, path, offset, f"{'#' * dated[0].level} {title}")


def _add_list_item(draft: Draft, path: str, item: str) -> None:
    is_log = path in draft.wiki.logs
    own = None if is_log else section(draft, path, "Log")
    page = draft.page(path)
    span = (own.start, own.end) if own else (0, len(page.text))
    add_item(draft, path, span, item, first=is_newest_first([entry.text for entry in log_entries(page, is_log)]))


def append_log(draft: Draft, entry: str, path: str | None = None) -> str:
    """Write one entry, as a heading or a list item and at the top or the bottom, as the log's others are."""
    if not (text := printable(one_line(entry))):
        raise CannotCheck("the log entry is empty")
    actor = checked_name("--actor", draft.actor) if draft.actor else "wiki"
    path = path or wikis_log(draft)
    headings = draft.page(path).headings if path in draft.wiki.logs else ()
    if dated := [heading for heading in headings if heading.level > 1 and ISO_DAY.search(heading.text)]:
        _add_heading(draft, path, dated, f"[{draft.today}] {actor} | {text}")
    else:
        _add_list_item(draft, path, f"{draft.timestamp} {actor}: {text}")
    return path
