"""Entries in the wiki's log, and in a page's own."""

import re

from verifier.edits.draft import Draft
from verifier.edits.upkeep.listings import home
from verifier.edits.writing import add_item, insert_block, one_line, section
from verifier.errors import CannotCheck
from verifier.pages.entries import log_entries

_ACTOR = re.compile(r"[^\W_][\w.@+-]{0,63}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def checked_name(flag: str, name: str | None) -> str:
    if not name or not _ACTOR.fullmatch(name) or "--" in name:
        raise CannotCheck(f"{flag} needs a name of letters, digits and . _ @ + -" + (f', not "{name}"' if name else ""))
    return name


def append_log(draft: Draft, entry: str, path: str | None = None) -> str:
    """Write one entry, as a heading or a list item and at the top or the bottom, as the log's others are."""
    if not (text := one_line(entry)):
        raise CannotCheck("the log entry is empty")
    actor = checked_name("--actor", draft.actor) if draft.actor else "wiki"
    path = path or next(iter(sorted(draft.wiki.logs, key=lambda log: log.count("/"))), None) or home(draft, "log")
    is_log = path in draft.wiki.logs
    own = None if is_log else section(draft, path, "Log")
    page = draft.page(path)
    span = (own.start, own.end) if own else (0, len(page.text))
    dated = [heading for heading in page.headings if own is None and heading.level > 1 and _DATE.search(heading.text)]
    entries = [heading.text for heading in dated] or [entry.text for entry in log_entries(page, is_log)]
    dates = [found[0] for entry in entries if (found := _DATE.search(entry[:40]))]
    is_newest_first = bool(dates) and dates[0] > dates[-1]
    if dated:
        block = f"{'#' * dated[0].level} [{draft.today}] {actor} | {text}"
        insert_block(draft, path, dated[0].start if is_newest_first else span[1], block)
    else:
        add_item(draft, path, span, f"{draft.timestamp} {actor}: {text}", first=is_newest_first)
    return path
