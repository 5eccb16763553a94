"""The last step of every write. The trunk folds waiting entries into its lists, and a branch adds to those that wait.

Until then a draft edits the lists as its wiki shows them, with the waiting entries in place.
"""

import posixpath
from dataclasses import replace

from verifier.claims.overview import RECENT
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.sync.duplicates import list_once
from verifier.edits.writing import digest
from verifier.errors import Unreadable
from verifier.queries.maps import outdated
from verifier.text.characters import name_key
from verifier.text.lists import ListEdit, apply_edit, blocks_of, edits_between, text_of
from verifier.text.phrasing import counted
from verifier.wiki.layout import join
from verifier.wiki.waiting import FOLDER, Edits, as_json, homes, is_list, list_text
from verifier.wiki.wiki import Wiki


def changed_lists(wiki: Wiki, paths: list[str]) -> list[str]:
    return [path for path in paths if is_list(path, wiki.snapshot, wiki.root, wiki.config)]


def list_edits(wiki: Wiki, path: str, text: str) -> list[tuple[ListEdit, bool]]:
    """From one of a wiki's lists to this text. Only in the overview does an entry's section give it its meaning.

    Removals come first, so that none takes a like entry that another edit has just put elsewhere.
    """
    is_overview = posixpath.basename(path).lower().startswith("overview.")
    edits = edits_between(list_text(wiki.snapshot, path), text, by_section=is_overview)
    return sorted(edits, key=lambda found: bool(found[0].add or not found[0].remove))


def edit_list(draft: Draft, path: str, edits: list[ListEdit]) -> None:
    blocks = blocks_of(draft.text(path) if draft.exists(path) else list_text(draft.start.snapshot, path))
    for edit in edits:
        apply_edit(blocks, edit)
    draft.rewrite(path, text_of(blocks))


def _new_file(draft: Draft, text: str) -> str:
    """Names sort by time, and after all that the branch has seen, whatever its clock says."""
    wiki = draft.base
    stamps = (posixpath.basename(path).partition("-")[0] for path in wiki.waiting.files)
    stamp = max([int(f"{draft.now:%Y%m%d%H%M%S}000"), *(int(seen) + 1 for seen in stamps if seen.isdecimal())])
    made_from = (f"{path} {data!r}" for path, data in sorted(draft.files.items()))
    return join(join(homes(wiki.root, wiki.config)[0], FOLDER), f"{stamp}-{digest(text, *made_from, size=12)}.json")


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _as_news(edit: ListEdit) -> ListEdit:
    """Another branch may announce the same page on the same day, and each needs an entry of its own."""
    return replace(edit, again=True) if name_key(edit.section) == name_key(RECENT) and not edit.remove else edit


def _leave_waiting(draft: Draft, wanted: dict[str, str], renews_maps: bool) -> None:
    """Edits to a list's prose are made in its own file."""
    waiting: Edits = []
    for path, text in wanted.items():
        edits = list_edits(draft.base, path, text)
        waiting += [(path, _as_news(edit)) for edit, is_to_entries in edits if is_to_entries]
        if to_prose := [edit for edit, is_to_entries in edits if not is_to_entries]:
            edit_list(draft, path, to_prose)
    if waiting or renews_maps:
        text = as_json(waiting, draft.base.root)
        draft.rewrite(_new_file(draft, text), text)


def _write_in_place(draft: Draft, wanted: dict[str, str]) -> None:
    for path, text in wanted.items():
        draft.rewrite(path, text)


def _shows(draft: Draft, wanted: dict[str, str]) -> bool:
    wiki = draft.wiki
    if wiki.waiting.faults.keys() - draft.base.waiting.faults.keys():
        return False
    return all(_lines(list_text(wiki.snapshot, path)) == _lines(text) for path, text in wanted.items())


def _fold_all(draft: Draft, edited: dict[str, bytes | None]) -> None:
    base = draft.base
    moved = {new: draft.read(new) for new, old in draft.moves.items() if old in base.waiting.lists}
    draft.start_again(base.as_stored(), edited | moved | dict.fromkeys(base.waiting.files))
    for path, blocks in base.waiting.lists.items():
        if path not in edited or edited[path] is not None:
            text = draft.text(path) if path in edited else text_of(blocks)
            draft.forget(path)
            draft.rewrite(path, text)  # in the file's own encoding and line ends


def _leave_on_branch(draft: Draft, lists: list[str]) -> bool:
    """False if the lists would then not read as the draft has them, as when it moves one, or reorders it."""
    base = draft.base
    gone = [path for path in lists if not draft.exists(path) or path in draft.origins]
    if not base.waiting.lists.keys().isdisjoint(gone):
        return False
    wanted = {path: draft.text(path) for path in lists if path not in gone}
    own = {path: text for path, text in wanted.items() if path in draft.in_place}
    others = {path: data for path, data in draft.files.items() if path not in wanted}
    renews_maps = bool(draft.changed or not base.waiting.files) and any(outdated(draft.wiki))

    draft.start_again(base.as_stored(), others)
    _write_in_place(draft, own)
    _leave_waiting(draft, {path: text for path, text in wanted.items() if path not in own}, renews_maps)
    if not _shows(draft, wanted):
        draft.start_again(base.as_stored(), others)
        _write_in_place(draft, wanted)
    return _shows(draft, wanted)


def store_lists(draft: Draft) -> None:
    """Afterwards the draft's files are those to write."""
    base, edited = draft.base, dict(draft.files)
    lists = changed_lists(base, draft.changed)
    if not (lists or base.waiting.files or base.generated_paths()):
        return
    try:
        if not draft.folds and _leave_on_branch(draft, lists):
            return
    except Unreadable:  # the list, as it was before the draft replaced it
        pass
    _fold_all(draft, edited)


def fold(draft: Draft) -> Intent:
    draft.must_fold, count = True, draft.base.waiting.count
    list_once(draft)
    return Intent(f"Fold in {counted(count, 'waiting entry', 'waiting entries')}", {"folded": count})
