"""Every page is a record: current or superseded, and never lost."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from verifier import schemas
from verifier.claims.assertions import is_assertion
from verifier.claims.citations import cited
from verifier.claims.disputes import folded_from
from verifier.claims.lookup import beliefs_with_id, pages_with
from verifier.claims.records import predecessors_of, record_id, successors_of
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.diff.diff import Diff, diff_of
from verifier.diff.records import deletion_reason
from verifier.diff.wording import first_lost, same_wording
from verifier.pages.entries import log_entries
from verifier.pages.frontmatter import Frontmatter
from verifier.pages.page import Page
from verifier.rules.merges import stranded_by_merge
from verifier.rules.rule import ALWAYS_ERROR, ERROR_IN_STRICT, Excerpt, Problem, at, history_rule, page_rule
from verifier.text.dates import read_time
from verifier.wiki.wiki import Wiki

_NO_ID, _NEW_ID = "the page has no id", "a current page stays, with another id or none"


def _at_key(page: Page, key: tuple[str, ...], message: str, help: str, subject: str, case: str = "") -> Problem:
    return Problem(page.path, page.frontmatter.line(*key), 1, message, help, subject, case)


def _frontmatter_help(cause: str) -> str:
    if "twice" in cause:
        return "keep one of the two"
    if "never closed" in cause:
        return "end it with a line `---`"
    if "code fence" in cause:
        return "delete the lines of the fence, so that the page starts with `---`, the keys, and `---` again"
    return "put a value in double quotes if it has a colon or starts with a symbol"


@page_rule("frontmatter-invalid", ERROR_IN_STRICT, is_about_page=True, spares_templates=True)
def frontmatter_invalid(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The frontmatter at the top of a page is valid YAML, is not in a code fence, and gives no key twice.

    It must also fit the JSON Schema that `frontmatter_schema:` names in the configuration, if there is one, and keys
    such as `id` and `superseded_by` must have the right type. The rest of the page is checked all the same, with those
    keys that can be read.

    Fails:
        wiki/keys.md:
        + ---
        + title: Keys: a guide
        + ---

    Passes:
        wiki/keys.md:
        + ---
        + title: "Keys: a guide"
        + ---
    """
    frontmatter = page.frontmatter
    if frontmatter.fault:
        cause, line = frontmatter.fault
        yield Problem(page.path, line, 1, f"this frontmatter cannot be read: {cause}", _frontmatter_help(cause), cause)
        return
    own = [wiki.frontmatter_schema] if page.is_content and wiki.frontmatter_schema else []
    is_record = any(key.startswith(("id", "superseded_", "provenance")) for key in frontmatter.values)
    for schema in [*own, *([schemas.schema("record")] if is_record else [])]:
        for violation in schema.violations(frontmatter.values):
            message = f"this frontmatter does not fit its schema: {violation}"
            yield Problem(page.path, frontmatter.line(*violation.path), 1, message, "correct the value", str(violation))


def _is_in_cycle(wiki: Wiki, page: Page) -> bool:
    seen, current = set(), page
    while (later := successors_of(wiki, current)) and later[0] not in seen:
        seen.add(current := later[0])
    return page in seen


def _half_superseded(frontmatter: Frontmatter) -> Iterator[tuple[str, str, str]]:
    given = {
        "status: superseded": frontmatter.is_superseded,
        "superseded_by": frontmatter.text("superseded_by"),
        "superseded_at": frontmatter.text("superseded_at"),
    }
    present, missing = [key for key in given if given[key]], [key for key in given if not given[key]]
    if present and missing:
        yield present[0].partition(":")[0], "this record is half superseded", f"add `{'` and `'.join(missing)}`"
    try:
        read_time(frontmatter.text("superseded_at") or "2000-01-01")
    except ValueError as error:
        yield "superseded_at", f"superseded_at cannot be read: {error}", "write the date as YYYY-MM-DD"


def _points_back(wiki: Wiki, successor: Page, page: Page) -> bool:
    return bool(successor.fault) or any(page in found for _, found in predecessors_of(wiki, successor))


def _as_superseded(wiki: Wiki, page: Page) -> Iterator[tuple[str, str, str]]:
    yield from _half_superseded(page.frontmatter)
    name, later = page.frontmatter.text("superseded_by"), successors_of(wiki, page)
    if name and not later:
        message = f'this record is superseded by "{name}", which is no record'
        yield "superseded_by", message, "add the successor, or correct its id"
    elif _is_in_cycle(wiki, page):
        yield (
            "superseded_by",
            "this record supersedes itself, through its successors",
            "leave the newest record current",
        )
    elif later and not any(_points_back(wiki, other, page) for other in later):
        help = f"in the frontmatter of {later[0].path}, add `provenance: {{supersedes: {record_id(wiki, page)}}}`"
        yield "superseded_by", f"its successor {later[0].path} does not point back at this record", help


def _points_on(wiki: Wiki, old: Page, page: Page) -> bool:
    """A record whose successor is missing has a finding of its own."""
    later = successors_of(wiki, old)
    return bool(old.fault) or page in later or (old.frontmatter.is_superseded and not later)


def _as_successor(wiki: Wiki, page: Page) -> Iterator[tuple[str, str, str]]:
    for name, found in predecessors_of(wiki, page):
        if not found:
            yield name, f'this record supersedes "{name}", which is no record', "restore that record, or correct its id"
        elif not any(_points_on(wiki, old, page) for old in found):
            help = f"give {found[0].path} `status: superseded`, `superseded_by: {record_id(wiki, page)}` and `superseded_at`"
            yield name, f'this record supersedes "{name}", which does not say so', help


@page_rule("record-broken", ALWAYS_ERROR, cases={_NO_ID: ERROR_IN_STRICT})
def record_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A superseded page and the page that replaces it name each other in their frontmatter.

    The old page has `status: superseded`, `superseded_by` and `superseded_at`. The new one has `supersedes`, under
    `provenance`. Following the successors must not lead in a circle.

    Given:
        wiki/plan-a.md:
        + ---
        + {id: a, status: superseded, superseded_by: b, superseded_at: 2025-06-02}
        + ---

    Fails:
        wiki/plan-b.md:
        + ---
        + id: b
        + ---

    Passes:
        wiki/plan-b.md:
        + ---
        + id: b
        + provenance: {supersedes: a}
        + ---
    """
    case, own = "" if page.frontmatter.text("id") else _NO_ID, page.frontmatter.text("id")
    for key, message, help in _as_superseded(wiki, page):
        yield _at_key(page, (key,), message, help, f"{own} {key} {page.frontmatter.text('superseded_by')}", case)
    is_flat = "provenance.supersedes" in page.frontmatter.values
    key_path = ("provenance.supersedes",) if is_flat else ("provenance", "supersedes")
    for name, message, help in _as_successor(wiki, page):
        yield _at_key(page, key_path, message, help, name, case)


@page_rule("record-duplicate", ALWAYS_ERROR)
def record_duplicate(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """No two pages have the same `id` in their frontmatter.

    A page with an `id` is a record, and other records refer to it by that id.

    Given:
        wiki/plan-a.md:
        + ---
        + id: a
        + ---

    Fails:
        wiki/plan-b.md:
        + ---
        + id: a
        + ---

    Passes:
        wiki/plan-b.md:
        + ---
        + id: b
        + ---
    """
    record = page.frontmatter.text("id")
    if others := [other for other in pages_with(wiki, "record", record) if other is not page] if record else []:
        message = f'the id "{record}" is also that of {others[0].path}'
        yield Problem(
            page.path,
            page.frontmatter.line("id"),
            1,
            message,
            "give the newer record an id of its own",
            record,
            is_shared=True,
        )


class _BodyChange(NamedTuple):
    offset: int
    excerpts: tuple[Excerpt, ...] = ()
    about: tuple[str, int] | None = None


def _said(wiki: Wiki, page: Page) -> list[Statement]:
    return [statement for statement in statements(wiki, page) if statement.whole.words]


def _changed_statement(head: Wiki, page: Page, before: list[Statement], after: list[Statement]) -> _BodyChange | None:
    if lost := first_lost(head, page, [old.whole for old in before], [new.whole for new in after]):
        old, offset = before[lost[0]], after[min(lost[1], len(after) - 1)].start if after else 0
        return _BodyChange(offset, (Excerpt("was", old.whole.text),), old.address)
    if len(after) <= len(before):
        return None
    stood = {old.whole.words for old in before}
    added = next((new for new in after if new.whole.words not in stood), after[-1])
    return _BodyChange(added.start, (Excerpt("new", added.whole.text),))


def _body_change(change: Change, old: Page, new: Page) -> _BodyChange | None:
    """Where the body first differs, formatting and link targets aside."""
    if changed := _changed_statement(change.head, new, _said(change.base, old), _said(change.head, new)):
        return changed
    before = sorted(quote.key for quote in cited(change.base, old).quotes)
    after = sorted(quote.key for quote in cited(change.head, new).quotes)
    return None if before == after else _BodyChange(next((note.start for note in new.notes), 0))


def _is_on_record(diff: Diff, new: Statement) -> bool:
    """Whether a claim was corrected with its old words kept, only gained an anchor, or has a belief that a plan just wrote."""
    if any(pair.is_corrected for pair in diff.pairs_of(new)):
        return True
    if any(old.words == new.words and old.key[1] < new.key[1] for old in diff.alignment.origins(new)):
        return True
    base = diff.change.base
    return any(belief.get("asserted_in_run") and not beliefs_with_id(base, belief.id) for belief in new.beliefs)


def _is_bookkeeping(head: Wiki, new: Statement) -> bool:
    """What commands add beside claims: headings, lines of links, entries of the page's log, and parts of disputes."""
    if new.block.kind == "heading" or new.in_dispute or folded_from(head, new):
        return True
    if any(entry.start <= new.start < entry.end for entry in log_entries(new.page)):
        return True
    return bool(new.wording.inline.links) and not is_assertion(head, new)


def _is_changed_on_record(change: Change, old: Page, new: Page) -> bool:
    """Whether `wiki` commands account for all that changed."""
    diff, head = diff_of(change), change.head
    fates, origins = diff.alignment.fates, diff.alignment.origins
    gone = [
        was for was in _said(change.base, old) if not (was in fates and (now := fates[was].new) and now.page is new)
    ]
    changed = [now for now in _said(head, new) if not any(_is_same(change, was, now) for was in origins(now))]
    if not (gone or changed) or not all(deletion_reason(change, was) for was in gone):
        return False
    return all(_is_on_record(diff, now) or (not origins(now) and _is_bookkeeping(head, now)) for now in changed)


def _is_same(change: Change, was: Statement, now: Statement) -> bool:
    if change.later(was.page.path) is not now.page or was.key[1] != now.key[1]:
        return False
    return same_wording(change.head, now.page, was.whole, now.whole)


@history_rule("record-rewritten", ALWAYS_ERROR, cases={_NEW_ID: ERROR_IN_STRICT})
def record_rewritten(change: Change) -> Iterator[Problem]:
    """A superseded page stays as it was, and a page with an `id` in its frontmatter is never deleted.

    Such pages show what the wiki once said. The text below the frontmatter may not change afterwards, and the change
    that supersedes the page may edit it only through `wiki reword` or a plan, which leave a record. Nor may the page be made current again, or be given another successor. Write what
    is new in the successor. That goes for a claim that one branch adds while another supersedes the page, too.

    Given:
        wiki/plan-a.md:
        + ---
        + {id: a, status: superseded, superseded_by: b, superseded_at: 2025-06-02}
        + ---
        wiki/plan-b.md:
        + ---
        + {id: b, provenance: {supersedes: a}}
        + ---

    Fails:
        wiki/plan-a.md:
        + We ship on Fridays.

    Passes:
        wiki/plan-b.md:
        + We ship on Fridays.
    """
    for old, later in change.edited:
        own = old.frontmatter.text("id")
        name, new = own or posixpath.basename(old.path), _record_now(change, own, later)
        if new is None and (own or not old.is_current):
            help = "restore it. To retire a record, run `wiki supersede`, which leaves it in place"
            path, line = (later.path, later.frontmatter.line("id")) if later else (old.path, 1)
            case = _NEW_ID if later and _has_only_new_id(change, old, later) else ""
            yield Problem(path, line, 1, f'the record "{name}" is gone', help, f"{name} gone", case)
        elif new:
            yield from _rewritten(change, name, old, new)
            yield from _stranded(change, new) if old.is_current and not new.is_current else ()


def _has_only_new_id(change: Change, old: Page, new: Page) -> bool:
    """Or none, unless it supersedes a record, which must name it."""
    is_nameless_successor = predecessors_of(change.base, old) and not new.frontmatter.text("id")
    if not (old.is_current and new.is_current) or is_nameless_successor:
        return False
    fates = diff_of(change).alignment.fates.values()
    return any(fate.new and fate.new.page is new for fate in fates if fate.old.page is old)


def _stranded(change: Change, page: Page) -> Iterator[Problem]:
    for claim in stranded_by_merge(change, page):
        message = "this claim was added while another branch superseded its page, so no current page has it"
        help = "copy it, with its footnote, to the page's successor"
        yield at(page, claim.start, message, help, " ".join(claim.words), excerpts=(Excerpt("claim", claim.text),))


def _record_now(change: Change, record: str, later: Page | None) -> Page | None:
    if record and not (later and later.frontmatter.text("id") == record):
        return next(iter(pages_with(change.head, "record", record)), None)
    return later


def _rewritten(change: Change, name: str, old: Page, new: Page) -> Iterator[Problem]:
    if new.is_current:
        if not old.is_current:
            help = "leave it superseded. To say it again, run `wiki supersede` on its successor"
            yield _at_key(new, ("status",), f'the superseded record "{name}" was revived', help, f"{name} revived")
    elif found := _body_change(change, old, new):
        if not old.is_current or not _is_changed_on_record(change, old, new):
            message = f'the body of "{name}" was changed {"as" if old.is_current else "after"} it was superseded'
            help = "restore the body, and write what is new in the successor"
            subject = change.head.snapshot.id(new.path)
            yield at(new, found.offset, message, help, subject, excerpts=found.excerpts, about=found.about)
    elif not old.is_current and _is_repointed(change, old, new):
        help = "restore it. To replace the successor, run `wiki supersede` on that record"
        yield _at_key(new, ("superseded_by",), f'the successor of "{name}" was changed', help, f"{name} successor")


def _is_repointed(change: Change, old: Page, new: Page) -> bool:
    before = {change.moved.get(page.path, page.path) for page in successors_of(change.base, old)}
    after = {page.path for page in successors_of(change.head, new)}
    return bool(before and after and not before & after)
