"""Small writes: settle a dispute, write an owned section, add to a log."""

import re

from verifier.claims import overview
from verifier.claims.disputes import disputes
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.sync import listings, logs
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.writing import insert_block, one_line
from verifier.errors import CannotCheck, Refused
from verifier.pages.entries import log_entries
from verifier.queries.pages import find_page
from verifier.text.controls import printable
from verifier.text.escaping import literal

_OPENS_A_MARKER = re.compile(r"<(?=!--\s*/?\s*(?:owned|section):)")


def settle(draft: Draft, target: str, reason: str) -> Intent:
    name, _, fragment = target.partition("#")
    page = find_page(draft.wiki, name)
    if not one_line(reason):
        raise CannotCheck("--reason is empty: say how the dispute was settled")
    if not (blocks := overview.disputes_at(page, fragment)):
        places = dict.fromkeys(f"{name}#{heading.slug}" for d in page.disputes if (heading := page.heading_at(d.start)))
        raise CannotCheck(f"{target} names no single dispute" + (f": try {' or '.join(places)}" if places else ""))
    entries = listings.dispute_entries(draft.wiki, overview.CONTESTED, page.path, blocks)
    if not entries and listings.dispute_entries(draft.wiki, overview.SETTLED, page.path, blocks):
        return Intent("", notes=(f"{target} is settled already",))
    if not entries:
        listings.list_dispute(draft, disputes(draft.wiki, page)[page.disputes.index(blocks[0])])
        entries = listings.dispute_entries(draft.wiki, overview.CONTESTED, page.path, blocks)
    listings.move_entries(draft, entries, overview.SETTLED, f"Settled {draft.today}: {printable(one_line(reason))}")
    logs.append_log(draft, f"settled {literal(target)}: {reason}")
    return Intent(f"Settle {' '.join(target.split())}", {"page": page.path})


def write_section(draft: Draft, name: str, text: str, slug: str | None = None) -> Intent:
    actor, page = logs.checked_name("--actor", draft.actor), draft.page(find_page(draft.wiki, name).path)
    title = f"section:{logs.checked_name('--section', slug)}" if slug else f"owned:{actor}"
    body = _OPENS_A_MARKER.sub("&lt;", text.replace("\r\n", "\n").replace("\r", "\n").strip("\n"))
    inside = f"\n\n{body}\n\n" if body.strip() else "\n"
    if own := next((section for section in page.sections if section.name.casefold() == title.casefold()), None):
        draft.splice(page.path, (*own.inside, inside))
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
