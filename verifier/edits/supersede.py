"""`wiki supersede`: retire a record in favour of another."""

import posixpath

from verifier.claims.citations import cited
from verifier.claims.lookup import pages_with
from verifier.claims.records import record_id, records_named
from verifier.diff.anchors import not_among
from verifier.edits.draft import Draft, Splice
from verifier.edits.intent import Intent
from verifier.edits.relinking import RELATIONS, pointers, retarget
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.listings import unindex
from verifier.edits.sync.logs import append_log
from verifier.edits.writing import as_text, digest, slugged
from verifier.edits.yaml_text import set_value
from verifier.errors import CannotCheck, Refused, must_read
from verifier.pages.frontmatter import texts
from verifier.pages.page import Page, is_structural, stem
from verifier.pages.parsing import parse_page
from verifier.queries.pages import find_page, paths_meant
from verifier.text.escaping import literal
from verifier.wiki.layout import join
from verifier.wiki.links import follow, wikilink_name
from verifier.wiki.wiki import Wiki


def add_successor(draft: Draft, old: Page, name: str, data: bytes) -> str:
    """A file that already lies among the pages stays there. Any other goes beside the old record, under its id."""
    with must_read(name):
        written = parse_page(name, data)
    wiki, own = draft.wiki, written.frontmatter.text("id")
    path = paths_meant(wiki, name)[0]
    if wiki.is_page(path):
        raise CannotCheck(f"{path} is a page already: name it with --with")
    record = own or slugged(stem(name) if name != "-" else "") or slugged(written.title)
    folder = posixpath.dirname(old.path)
    if not own and (is_structural(record) or not record or records_named(wiki, record)):
        record = f"{stem(old.path)}-{digest(written.text, size=6)}"
    if not path.startswith(("..", "/")):
        draft.put(path, data)
        if draft.wiki.is_page(path):
            draft.adopted.add(path)
        else:
            draft.put(path, wiki.snapshot.read(path) if path in wiki.snapshot else None)
    if path not in draft.adopted:
        path = join(folder, f"{slugged(record, 80)}.md")
        if draft.exists(path):
            raise CannotCheck(f"{path} exists already: give the new record another id")
        draft.put(path, data)
    if not own:
        set_value(draft, path, ("id",), record)
    return path


def _point_back(draft: Draft, path: str, old: str) -> None:
    frontmatter = draft.page(path).frontmatter
    is_flat = "provenance.supersedes" in frontmatter.values or not isinstance(
        frontmatter.values.get("provenance"), dict | None
    )
    names = list(dict.fromkeys([*frontmatter.supersedes, old]))
    set_value(
        draft,
        path,
        ("provenance.supersedes",) if is_flat else ("provenance", "supersedes"),
        names if names[1:] else old,
    )


def _from_anywhere(wiki: Wiki, page: Page, name: str) -> str:
    """A relative path would lead elsewhere from the successor's folder."""
    named = records_named(wiki, name, posixpath.dirname(page.path))
    return wiki.from_root(named[0].path) if named and name.startswith(("./", "../")) else name


def _carry_relations(draft: Draft, old: Page, path: str) -> None:
    wiki, new = draft.wiki, draft.page(path)
    for key in (key for key in RELATIONS if key in old.frontmatter.values or key in new.frontmatter.values):
        had = texts(new.frontmatter.values.get(key))
        carried = (_from_anywhere(wiki, old, name) for name in texts(old.frontmatter.values.get(key)))
        known = {_from_anywhere(wiki, new, name) for name in had}
        names = dict.fromkeys([*had, *(name for name in carried if name not in known)])
        others = [name for name in names if not {page.path for page in records_named(wiki, name)} & {old.path, path}]
        if others != had:
            set_value(draft, path, (key,), others)


def _carry_links(draft: Draft, old: Page, path: str) -> None:
    """Logs, the overview and superseded records speak of the past, and keep their links.

    So does an embedded section that the successor lacks, or its text would vanish from the page that shows it.
    """
    wiki, new = draft.wiki, draft.page(path)
    for page in wiki.pages():
        is_past = page.is_log_archive or not page.is_current or stem(page.path).lower() == "overview"
        if is_past or page.path in (old.path, path, *wiki.logs):
            continue
        splices: list[Splice] = []
        for link in page.links:
            target = follow(wiki, page, link)
            if target.path != old.path:
                continue
            has_place = bool(new.target(target.fragment))
            embeds_a_part = link.is_embed and bool(target.fragment)
            if has_place or not embeds_a_part:
                splices += retarget(wiki, page, link, page.path, path, has_place)
        for place, name, _ in (found for found in pointers(wiki, page, RELATIONS) if found[2].path == old.path):
            by_id = new.frontmatter.text("id") if pages_with(wiki, "record", name) else ""
            splices.append((*place.span(), by_id or wikilink_name(wiki, "", path, name)))
        draft.replace(page.path, *splices)


def supersede(
    draft: Draft, name: str, successor: str, data: bytes | None, reason: str = "", merge: bool = False
) -> Intent:
    """`successor` names a record, or with `data` the file that this came from."""
    old = find_page(draft.wiki, name)
    path = find_page(draft.wiki, successor).path if data is None else add_successor(draft, old, successor, data)
    for page in (old, draft.page(path)):
        if not page.is_current:
            raise Refused(
                "superseded_record", f'{page.path} is superseded already, by "{page.frontmatter.text("superseded_by")}"'
            )
        if not page.is_content:
            raise CannotCheck(f"{page.path} is a structural page: only content pages are superseded")
    if path == old.path:
        raise CannotCheck(f"{path} cannot supersede itself")
    old_id, new_id = record_id(draft.wiki, old), record_id(draft.wiki, draft.page(path))
    _point_back(draft, path, old_id)
    unindex(draft, old.path)
    if merge:
        _carry_relations(draft, old, path)
        _carry_links(draft, old, path)
    marks = {
        "status": "superseded",
        "superseded_by": new_id,
        "superseded_at": draft.timestamp,
        "supersession_reason": reason,
    }
    for key, value in marks.items():
        if value:
            set_value(draft, old.path, (key,), " ".join(value.split()))
    Upkeep(draft, draft.start).all([path], news=f"which supersedes {literal(old_id)}")
    append_log(
        draft, f"superseded {literal(old_id)} with {literal(new_id)}" + (f": {as_text(reason)}" if reason else "")
    )
    kept = cited(draft.wiki, draft.page(path)).quotes
    dropped = [quote.text for quote in not_among(cited(draft.start, old).quotes, kept)]
    notes = (new_id, *(f'the successor drops the anchor "{quote}"' for quote in dropped))
    return Intent(
        f"Supersede {old_id} with {new_id}",
        {"id": new_id, "path": path, "superseded": old_id, "dropped_anchors": dropped},
        notes,
    )
