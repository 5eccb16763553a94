"""Draft every repair for the work tree, and save them as a formatter would."""

from contextlib import suppress

from verifier import limits
from verifier.diff.change import Change
from verifier.edits.draft import Draft
from verifier.edits.fix import conflicts, quotes
from verifier.edits.json_text import set_key
from verifier.edits.namesakes import qualify_citations
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.maps import refresh_maps
from verifier.errors import CannotCheck, Unreadable
from verifier.gate.policy import choose_rules
from verifier.gate.session import Session
from verifier.git.saving import save_files
from verifier.git.snapshot import Snapshot
from verifier.pages.page import is_structural
from verifier.text.encoding import decode
from verifier.wiki.wiki import Wiki


def _text(files: Snapshot, path: str) -> str:
    with suppress(Unreadable):  # the gate reports it
        return decode(files.read(path, limits.SIDECAR_BYTES)) if path in files else ""
    return ""


def _stage(wiki: Wiki, path: str, number: int) -> str | None:
    """One side of a merge that is under way: 1 is the common ancestor."""
    repository = wiki.snapshot.repository
    blob = repository.unmerged_blob(path, number) if repository else None
    return decode(repository.blob(blob, limits.SIDECAR_BYTES)) if repository and blob else None


def _resolve(draft: Draft, base: Wiki, path: str) -> None:
    wiki = draft.start
    if not (sides := conflicts.sides_of(_text(wiki.snapshot, path))):
        return
    published = _text(base.snapshot, path) if base is not wiki else ""
    if wiki.is_page(path) or path in wiki.logs:
        is_listing = is_structural(path) or path in wiki.logs
        merged = (
            conflicts.merge_markdown(*sides, _stage(wiki, path, 1), published, is_listing)
            if wiki.page(path).fault
            else None
        )
    else:
        merged = conflicts.merge_sidecar(*sides, published) or conflicts.merge_sidecar(
            _stage(wiki, path, 2) or "-", _stage(wiki, path, 3) or "-", published
        )
    if merged:
        draft.rewrite(path, merged)


def draft_fixes(session: Session, change: Change) -> Draft:
    call = session.call
    if call.staged or call.head:
        raise CannotCheck("--fix and --diff work on the work tree: leave out --staged and --head")
    base, head = change.base, change.head
    draft = Draft(head, head.at, call.actor)
    selected = {rule.id for rule in choose_rules(call.select, call.ignore)}
    upkeep = Upkeep(draft, base, selected.__contains__)
    paths = [path for path in dict.fromkeys([*head.layout.pages, *head.logs]) if session.covers(path)]
    for path in paths:
        sidecar = head.sidecar_of(head.page(path))
        for file in [path] * bool(head.page(path).fault) + ([sidecar.path] if sidecar and sidecar.faults else []):
            _resolve(draft, base, file)
    qualify_citations(draft, base, lambda path: upkeep.wants("source-ambiguous") and session.covers(path))
    pages = [path for path in paths if head.is_page(path)]
    for rule, repair in (("quote-inexact", quotes.typography), ("quote-misplaced", quotes.locators)):
        wiki = draft.wiki
        for page in (wiki.page(path) for path in pages if upkeep.wants(rule)):
            if splices := list(repair(wiki, page)):
                draft.splice(page.path, *splices)
    wiki = draft.wiki
    for path in pages if upkeep.wants("sidecar-invalid") else ():
        sidecar, origin = wiki.sidecar_of(wiki.page(path)), change.origin(path)
        if sidecar and not sidecar.faults and origin != path and origin.endswith(sidecar.page):  # moved by hand
            draft.rewrite(sidecar.path, set_key(sidecar.text, [], "page", wiki.from_root(path)))
    upkeep.all(pages)
    if upkeep.wants("map-stale") and not session.scope:
        refresh_maps(draft)
    return draft


def save(draft: Draft) -> None:
    save_files(draft.start.snapshot, draft.files)
