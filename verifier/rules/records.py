"""Every page is a record: current or superseded, and never lost."""

import posixpath
from collections.abc import Iterator

from verifier import schemas
from verifier.claims.citations import cited
from verifier.claims.lookup import pages_with, record_id, records_named, successors_of
from verifier.claims.statements import sentences
from verifier.diff.change import Change
from verifier.diff.wording import first_lost
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ERROR_IN_STRICT, Excerpt, Problem, history_rule, page_rule
from verifier.text.dates import read_time
from verifier.text.markup import plain
from verifier.text.verbatim import quote_key
from verifier.wiki.wiki import Wiki

_NO_ID = "the page has no id"


def _at_key(page: Page, key: tuple[str, ...], message: str, help: str, subject: str, case: str = "") -> Problem:
    return Problem(page.path, page.frontmatter.line(*key), 1, message, help, subject, case)


@page_rule("frontmatter-invalid", ERROR_IN_STRICT, is_about_page=True)
def frontmatter_invalid(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Frontmatter is YAML, gives no key twice, and fits the schema that `frontmatter_schema:` names, if any.

    The page is checked all the same, with as much of its frontmatter as can be read key by key.

        passes  title: "Pumps: a guide"
        fails   title: Pumps: a guide
    """
    frontmatter = page.frontmatter
    if frontmatter.fault:
        cause, line = frontmatter.fault
        help = (
            "keep one of the two"
            if "twice" in cause
            else "end it with a line `---`"
            if "never closed" in cause
            else "put a value in double quotes if it has a colon or starts with a symbol"
        )
        yield Problem(page.path, line, 1, f"this frontmatter cannot be read: {cause}", help, cause)
        return
    own = [wiki.frontmatter_schema] if page.is_content and wiki.frontmatter_schema else []
    is_record = any(key.startswith(("id", "superseded_", "provenance")) for key in frontmatter.values)
    for schema in [*own, *([schemas.schema("record")] if is_record else [])]:
        for violation in schema.violations(frontmatter.values):
            message = f"this frontmatter does not fit its schema: {violation}"
            yield Problem(page.path, frontmatter.line(*violation.path), 1, message, "correct the value", str(violation))


def _predecessors(wiki: Wiki, page: Page) -> list[tuple[str, list[Page]]]:
    return [(name, records_named(wiki, name, posixpath.dirname(page.path))) for name in page.frontmatter.supersedes]


def _is_in_cycle(wiki: Wiki, page: Page) -> bool:
    seen, current = set(), page
    while (later := successors_of(wiki, current)) and later[0] not in seen:
        seen.add(current := later[0])
    return page in seen


def _as_superseded(wiki: Wiki, page: Page) -> Iterator[tuple[str, str, str]]:
    frontmatter = page.frontmatter
    given = {
        "status": frontmatter.is_superseded,
        **{key: frontmatter.text(key) for key in ("superseded_by", "superseded_at")},
    }
    if not any(given.values()):
        return
    if missing := [f"{key}{': superseded' * (key == 'status')}" for key, value in given.items() if not value]:
        yield (
            next(key for key in given if given[key]),
            "this record is half superseded",
            f"add `{'` and `'.join(missing)}`",
        )
    try:
        read_time(frontmatter.text("superseded_at") or "2000-01-01")
    except ValueError as error:
        yield "superseded_at", f"superseded_at cannot be read: {error}", "write the date as YYYY-MM-DD"
    name, later = frontmatter.text("superseded_by"), successors_of(wiki, page)
    if name and not later:
        yield (
            "superseded_by",
            f'this record is superseded by "{name}", which is no record',
            "add the successor, or correct its id",
        )
    elif _is_in_cycle(wiki, page):
        yield (
            "superseded_by",
            "this record supersedes itself, through its successors",
            "leave the newest record current",
        )
    elif later and not any(
        other.fault or page in found for other in later for _, found in _predecessors(wiki, other) or [("", [])]
    ):
        help = f"in the frontmatter of {later[0].path}, add `provenance: {{supersedes: {record_id(wiki, page)}}}`"
        yield "superseded_by", f"its successor {later[0].path} does not point back at this record", help


@page_rule("record-broken", ALWAYS_ERROR, cases={_NO_ID: ERROR_IN_STRICT})
def record_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A superseded record and its successor point at each other, with a date and without a cycle.

    old  status: superseded, superseded_by: NEW-ID, superseded_at: 2026-02-01
    new  provenance: {supersedes: OLD-ID}
    """
    case, own = "" if page.frontmatter.text("id") else _NO_ID, page.frontmatter.text("id")
    for key, message, help in _as_superseded(wiki, page):
        yield _at_key(page, (key,), message, help, f"{own} {key} {page.frontmatter.text('superseded_by')}", case)
    key_path = (
        ("provenance.supersedes",)
        if "provenance.supersedes" in page.frontmatter.values
        else ("provenance", "supersedes")
    )
    for name, found in _predecessors(wiki, page):
        if not found:
            yield _at_key(
                page,
                key_path,
                f'this record supersedes "{name}", which is no record',
                "restore that record, or correct its id",
                name,
                case,
            )
        elif not any(
            old.fault
            or page in successors_of(wiki, old)
            or (old.frontmatter.is_superseded and not successors_of(wiki, old))
            for old in found
        ):
            help = f"give {found[0].path} `status: superseded`, `superseded_by: {record_id(wiki, page)}` and `superseded_at`"
            yield _at_key(page, key_path, f'this record supersedes "{name}", which does not say so', help, name, case)


@page_rule("record-duplicate", ALWAYS_ERROR)
def record_duplicate(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """No two records share an `id`."""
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


def _body_change(change: Change, old: Page, new: Page) -> tuple[int, tuple[Excerpt, ...]] | None:
    """Where the body first differs, formatting and link targets aside."""
    before, after = sentences(change.base, old), sentences(change.head, new)
    texts = [s.text for s in before], [s.text for s in after]
    if lost := first_lost(change.head, new, *texts):
        return after[min(lost[1], len(after) - 1)].start if after else 0, (Excerpt("was", plain(texts[0][lost[0]])),)
    if len(after) > len(before):
        added = next((s for s in after if s.words not in {earlier.words for earlier in before}), after[-1])
        return added.start, (Excerpt("new", plain(added.text)),)
    quotes = [
        sorted(quote_key(q.text) for q in cited(wiki, page).quotes)
        for wiki, page in ((change.base, old), (change.head, new))
    ]
    return None if quotes[0] == quotes[1] else (next((note.start for note in new.notes), 0), ())


def _changed_as_superseded(change: Change, page: Page) -> bool:
    """Whether a commit changed the body and left the record superseded. Edits before that are like any others."""
    for step in change.steps if len(change.steps) > 1 else ():
        wiki = step.changes[0].head
        if wiki.is_page(page.path) and not (now := wiki.page(page.path)).is_current:
            earlier = [(part, part.earlier(page.path)) for part in step.changes]
            if all(before and _body_change(part, before, now) for part, before in earlier):
                return True
    return len(change.steps) <= 1


@history_rule("record-rewritten", ALWAYS_ERROR)
def record_rewritten(change: Change) -> Iterator[Problem]:
    """A record's body does not change as or after it is superseded, it is not revived, and one with an `id` is not deleted."""
    for old, later in change.edited:
        own = old.frontmatter.text("id")
        new = (
            next(iter(pages_with(change.head, "record", own)), None)
            if own and not (later and later.frontmatter.text("id") == own)
            else later
        )
        name = own or posixpath.basename(old.path)
        if new is None and (own or not old.is_current):
            help = "restore it. To retire a record, mark it superseded and leave it in place"
            line = later.frontmatter.line("id") if later else 1
            yield Problem(
                later.path if later else old.path, line, 1, f'the record "{name}" is gone', help, f"{name} gone"
            )
        elif new and not old.is_current and new.is_current:
            help = "leave it superseded. To say it again, write a new record that supersedes its successor"
            yield _at_key(new, ("status",), f'the superseded record "{name}" was revived', help, f"{name} revived")
        elif new and not new.is_current and (found := _body_change(change, old, new)):
            if not old.is_current or _changed_as_superseded(change, new):
                message = f'the body of "{name}" was changed {"as" if old.is_current else "after"} it was superseded'
                help = "restore the body, and write what is new in the successor"
                yield Problem(
                    new.path,
                    *new.position(found[0]),
                    message,
                    help,
                    change.head.snapshot.id(new.path),
                    excerpts=found[1],
                )
        elif new and not old.is_current and _is_repointed(change, old, new):
            help = "restore it. To replace the successor, supersede that record in its turn"
            yield _at_key(new, ("superseded_by",), f'the successor of "{name}" was changed', help, f"{name} successor")


def _is_repointed(change: Change, old: Page, new: Page) -> bool:
    before = {change.moved.get(page.path, page.path) for page in successors_of(change.base, old)}
    after = {page.path for page in successors_of(change.head, new)}
    return bool(before and after and not before & after)
