"""Small writes: write an owned section, or add to a log."""

import re

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.sync import logs
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.writing import insert_block
from verifier.errors import Refused
from verifier.pages.entries import log_entries
from verifier.queries.pages import find_page

_OPENS_A_MARKER = re.compile(r"<(?=!--\s*/?\s*(?:owned|section):)")


def write_section(draft: Draft, name: str, text: str, slug: str | None = None) -> Intent:
    actor, page = logs.checked_name("--actor", draft.actor), draft.page(find_page(draft.wiki, name).path)
    title = f"section:{logs.checked_name('--section', slug)}" if slug else f"owned:{actor}"
    body = _OPENS_A_MARKER.sub("&lt;", text.replace("\r\n", "\n").replace("\r", "\n").strip("\n"))
    inside = f"\n\n{body}\n\n" if body.strip() else "\n"
    if own := next((section for section in page.sections if section.name.casefold() == title.casefold()), None):
        draft.replace(page.path, (*own.inside, inside))
    else:
        before_log = (heading.start for heading in page.headings_named("log") if heading.level > 1)
        block = f"<!-- {title}{f' owner:{actor}' if slug else ''} -->{inside}<!-- /{title} -->"
        insert_block(draft, page.path, next(before_log, len(page.text)), block)
    if len(list(log_entries(draft.wiki.page(page.path)))) > len(list(log_entries(page))):
        raise Refused("forged_entry", "this text would add entries to the page's log: use `wiki append-log` for those")
    Upkeep(draft, draft.start, lambda rule: rule != "page-unindexed").all([page.path])
    return Intent(f"Write {title} of {draft.wiki.from_root(page.path)}", {"page": page.path})


def append_log(draft: Draft, name: str | None, entry: str) -> Intent:
    logs.checked_name("--actor", draft.actor)
    path = logs.append_log(draft, entry, find_page(draft.wiki, name).path if name else None)
    return Intent(f"Add to the log of {draft.wiki.from_root(path)}" if name else "Add to the log", {"page": path})
