"""Draft every repair for the work tree, and save them as a formatter would."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from verifier.diff.change import Change
from verifier.edits.concealment import refuse_leaks
from verifier.edits.draft import Draft, Splice
from verifier.edits.fix import links, quotes
from verifier.edits.json_text import set_key
from verifier.edits.keeping import refuse_unless_kept
from verifier.edits.merge.merge import merge_in_work_tree
from verifier.edits.namesakes import qualify_citations
from verifier.edits.revert import as_named_today, undo_in_lists
from verifier.edits.rewording import accept_rewordings
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.duplicates import list_once
from verifier.edits.sync.maps import refresh_maps
from verifier.edits.waiting import store_lists
from verifier.errors import CannotCheck, Refused
from verifier.gate.policy import choose_rules
from verifier.gate.reverts import reverts_in
from verifier.gate.session import Session
from verifier.git.merging import has_markers
from verifier.git.saving import save_files
from verifier.pages.page import Page
from verifier.queries.past import wiki_at
from verifier.wiki.wiki import Wiki


def _repair_pages(upkeep: Upkeep, paths: list[str]) -> None:
    draft, renames = upkeep.draft, links.Renames(Change(upkeep.base, upkeep.draft.wiki))
    repairs: dict[str, Callable[[Wiki, Page], Iterable[Splice]]] = {
        "source-missing": partial(links.source_paths, renames),
        "link-broken": partial(links.links, renames),
        "quote-inexact": quotes.typography,
        "quote-misplaced": quotes.locators,
    }
    for rule in filter(upkeep.wants, repairs):
        wiki = draft.wiki
        for path in paths:
            draft.replace(path, *repairs[rule](wiki, wiki.page(path)))


def _rename_sidecars(draft: Draft, change: Change, paths: list[str]) -> None:
    """A sidecar that was moved with its page, or copied for a part of it, still names the old one."""
    wiki, origins = draft.wiki, [old.path for old, _ in change.edited]
    for path in paths:
        sidecar = wiki.sidecar_of(wiki.page(path))
        if not sidecar or sidecar.faults or change.base.is_page(path):
            continue
        if any(origin.endswith(sidecar.page) for origin in origins):
            draft.rewrite(sidecar.path, set_key(sidecar.text, [], "page", wiki.from_root(path)))


def _repairs(session: Session, change: Change, accepts_rewordings: bool) -> Draft:
    call, base, head = session.call, change.base, change.head
    draft = Draft(head, head.at, call.actor)
    selected = {rule.id for rule in choose_rules(call.select, call.ignore)}
    upkeep = Upkeep(draft, base, selected.__contains__)
    paths = [path for path in dict.fromkeys([*head.layout.pages, *head.logs]) if session.covers(path)]
    pages = list(filter(head.is_page, paths))
    for _, undoing in reverts_in(session, change):
        undo_in_lists(draft, as_named_today(head, undoing), undoing)
    if upkeep.wants("sidecar-invalid"):
        _rename_sidecars(draft, change, pages)
    if upkeep.wants("source-ambiguous"):
        qualify_citations(draft, base, session.covers)
    last = wiki_at(head, session.repository.head_commit()) if session.repository else base
    if Change(base, last).written:  # the branch may have added the text that has moved since
        replace(upkeep, base=last).follow_moves(session.covers)
    upkeep.follow_moves(session.covers)
    _repair_pages(upkeep, pages)
    if accepts_rewordings:
        accept_rewordings(draft, base, set(pages))
    if not session.scope and upkeep.wants("dispute-unlisted"):
        list_once(draft)
    upkeep.all(pages)
    if upkeep.wants("map-stale") and not session.scope:
        refresh_maps(draft)
    try:
        refuse_unless_kept(draft)
    except Refused as refusal:
        raise CannotCheck(f"--fix stopped: {refusal}") from refusal
    store_lists(draft)
    return draft


def draft_fixes(session: Session, change: Change, accepts_rewordings: bool = False) -> Draft:
    """A merge under way comes first. Its conflicts go into the session's notes, and nothing is drafted around them."""
    if session.call.staged or session.call.head:
        raise CannotCheck("--fix and --diff work on the work tree: leave out --staged and --head")
    head = change.head
    merged = merge_in_work_tree(session, head)
    session.notes += (*merged.notes, *(line for conflict in merged.conflicts for line in conflict.lines))
    if any(has_markers(head.stored, conflict.path) for conflict in merged.conflicts):
        return Draft(head, head.at)
    if not merged.files:
        return _repairs(session, change, accepts_rewordings)
    merged_head = head.at(head.stored.overlaid(merged.files, {}))
    draft = _repairs(session, replace(change, head=merged_head), accepts_rewordings)
    draft.start_again(head.as_stored(), merged.files | draft.files)
    return draft


def save(draft: Draft) -> None:
    refuse_leaks(draft)
    save_files(draft.start.snapshot, draft.files)
