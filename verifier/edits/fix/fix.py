"""Draft every repair for the work tree, and save them as a formatter would."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from verifier import limits
from verifier.diff.change import Change
from verifier.edits.concealment import refuse_leaks
from verifier.edits.draft import Draft, Splice
from verifier.edits.fix import conflicts, links, quotes
from verifier.edits.json_text import set_key
from verifier.edits.keeping import refuse_unless_kept
from verifier.edits.namesakes import qualify_citations
from verifier.edits.revert import undo_in_lists
from verifier.edits.rewording import accept_rewordings
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.maps import refresh_maps
from verifier.edits.waiting import store_lists
from verifier.errors import CannotCheck, Refused, Unreadable
from verifier.gate.policy import choose_rules
from verifier.gate.reverts import reverts_in
from verifier.gate.session import Session
from verifier.git.saving import save_files
from verifier.git.snapshot import Snapshot
from verifier.pages.page import Page
from verifier.text.encoding import decode
from verifier.wiki.wiki import Wiki

_Merge = Callable[[Wiki, str, tuple[str, str], str], str | None]


def _text(files: Snapshot, path: str) -> str:
    with suppress(Unreadable):  # the gate reports it
        return decode(files.read(path, limits.SIDECAR_BYTES)) if path in files else ""
    return ""


def _stage(wiki: Wiki, path: str, number: int) -> str | None:
    """One side of a merge that is under way: 1 is the common ancestor."""
    repository = wiki.snapshot.repository
    blob = repository.unmerged_blob(path, number) if repository else None
    return decode(wiki.snapshot.read_blob(path, blob, limits.SIDECAR_BYTES)) if blob else None


def _merged_page(wiki: Wiki, path: str, sides: tuple[str, str], published: str) -> str | None:
    is_listing = not wiki.page(path).is_content or path in wiki.logs
    return conflicts.merge_markdown(*sides, _stage(wiki, path, 1), published, is_listing)


def _merged_sidecar(wiki: Wiki, path: str, sides: tuple[str, str], published: str) -> str | None:
    """Where the marked sides are no whole documents, git's own versions are."""
    merged = conflicts.merge_sidecar(*sides, published)
    return merged or conflicts.merge_sidecar(_stage(wiki, path, 2) or "-", _stage(wiki, path, 3) or "-", published)


def _resolve(draft: Draft, base: Wiki, path: str, merge: _Merge) -> None:
    wiki = draft.start
    if not (sides := conflicts.sides_of(_text(wiki.snapshot, path))):
        return
    published = _text(base.snapshot, path) if base is not wiki else ""
    if merged := merge(wiki, path, sides, published):
        draft.take_out(path, *conflicts.hunks_of(draft.text(path)))
        draft.rewrite(path, merged)


def _resolve_conflicts(draft: Draft, base: Wiki, paths: list[str]) -> None:
    for page in map(draft.start.page, paths):
        if page.fault:
            _resolve(draft, base, page.path, _merged_page)
        sidecar = draft.start.sidecar_of(page)
        if sidecar and sidecar.faults:
            _resolve(draft, base, sidecar.path, _merged_sidecar)


def _repair_pages(draft: Draft, paths: list[str], repair: Callable[[Wiki, Page], Iterable[Splice]]) -> None:
    wiki = draft.wiki
    for path in paths:
        if splices := list(repair(wiki, wiki.page(path))):
            draft.replace(path, *splices)


def _repair_links(upkeep: Upkeep, paths: list[str]) -> None:
    renames = links.Renames(Change(upkeep.base, upkeep.draft.wiki))
    if upkeep.wants("source-missing"):
        _repair_pages(upkeep.draft, paths, partial(links.source_paths, renames))
    if upkeep.wants("link-broken"):
        _repair_pages(upkeep.draft, paths, partial(links.links, renames))


def _repair_quotes(upkeep: Upkeep, paths: list[str]) -> None:
    if upkeep.wants("quote-inexact"):
        _repair_pages(upkeep.draft, paths, quotes.typography)
    if upkeep.wants("quote-misplaced"):
        _repair_pages(upkeep.draft, paths, quotes.locators)


def _rename_sidecars(draft: Draft, change: Change, paths: list[str]) -> None:
    """A sidecar that was moved with its page, or copied for a part of it, still names the old one."""
    wiki, origins = draft.wiki, [old.path for old, _ in change.edited]
    for path in paths:
        sidecar = wiki.sidecar_of(wiki.page(path))
        if not sidecar or sidecar.faults or change.base.is_page(path):
            continue
        if any(origin.endswith(sidecar.page) for origin in origins):
            draft.rewrite(sidecar.path, set_key(sidecar.text, [], "page", wiki.from_root(path)))


def draft_fixes(session: Session, change: Change, accepts_rewordings: bool = False) -> Draft:
    call = session.call
    if call.staged or call.head:
        raise CannotCheck("--fix and --diff work on the work tree: leave out --staged and --head")
    base, head = change.base, change.head
    draft = Draft(head, head.at, call.actor)
    selected = {rule.id for rule in choose_rules(call.select, call.ignore)}
    upkeep = Upkeep(draft, base, selected.__contains__)
    paths = [path for path in dict.fromkeys([*head.layout.pages, *head.logs]) if session.covers(path)]
    pages = list(filter(head.is_page, paths))
    _resolve_conflicts(draft, base, paths)
    for _, undoing in reverts_in(session, change):
        undo_in_lists(draft, undoing)
    if upkeep.wants("sidecar-invalid"):
        _rename_sidecars(draft, change, pages)
    if upkeep.wants("source-ambiguous"):
        qualify_citations(draft, base, session.covers)
    upkeep.follow_moves(session.covers)
    _repair_links(upkeep, pages)
    _repair_quotes(upkeep, pages)
    if accepts_rewordings:
        accept_rewordings(draft, base, set(pages))
    upkeep.all(pages)
    if upkeep.wants("map-stale") and not session.scope:
        refresh_maps(draft)
    try:
        refuse_unless_kept(draft)
    except Refused as refusal:
        raise CannotCheck(f"--fix stopped: {refusal}") from refusal
    store_lists(draft)
    return draft


def save(draft: Draft) -> None:
    refuse_leaks(draft)
    save_files(draft.start.snapshot, draft.files)
