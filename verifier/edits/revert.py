"""`wiki revert`: undo a landed change, and keep the log."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

from verifier.claims.lookup import paths_with
from verifier.diff.change import Change
from verifier.diff.files import moved_files
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.locating import pages_and_lists
from verifier.edits.relinking import after_moves
from verifier.edits.rename import move_with_links
from verifier.edits.sync.logs import append_log
from verifier.edits.waiting import changed_lists, list_edits
from verifier.edits.writing import as_text, checked_reason
from verifier.errors import CannotCheck, Refused, Unreadable
from verifier.git.base import first_parent, merged_by, resolve
from verifier.git.repository import SUBMODULE, SYMLINK, Repository
from verifier.git.reverts import Revert
from verifier.pages.page import has_archive_name
from verifier.pages.sidecar import sidecar_path
from verifier.queries.coverage import resting_on
from verifier.queries.past import path_today, wiki_at
from verifier.text.lists import Block, ListEdit, apply_edit, blocks_of, text_of
from verifier.wiki.layout import PAGE_EXTENSIONS, join
from verifier.wiki.waiting import list_text
from verifier.wiki.wiki import Wiki

_MOST_COMMITS = 10


def _find(repository: Repository, name: str) -> Revert:
    start, dots, end = name.rpartition("..")
    commit = resolve(repository, "COMMIT", end)
    before = resolve(repository, "COMMIT", start) if dots else first_parent(repository, commit)
    if repository.merge_base(commit, ["HEAD"]) != commit:
        raise CannotCheck(f"{end} is not in this branch's history: name the commit by which it landed")
    if before is None or repository.merge_base(before, [commit]) != before:
        raise CannotCheck(f"there is no state before {name} to go back to")
    return Revert(commit, before)


def _differing(undoing: Change) -> list[str]:
    return undoing.differing([*undoing.base.snapshot.entries, *undoing.head.snapshot.entries])


def _renamed(then: Wiki, moved: dict[str, str]) -> Wiki:
    draft = Draft(then, then.at)
    if paths := {old: new for old, new in moved.items() if old in then.snapshot and new not in then.snapshot}:
        move_with_links(draft, paths)
    return draft.wiki


def _new_names(wiki: Wiki, undoing: Change) -> dict[str, str]:
    """The files that the change touched are followed commit by commit, since they may no longer look alike."""
    landed = undoing.base
    touched = undoing.differing([*landed.layout.pages, *landed.layout.sources])
    today = moved_files(Change(landed, wiki)) | {path: path_today(wiki, path) for path in touched}
    return {old: new for old, new in today.items() if new in wiki.snapshot and new not in landed.snapshot}


def as_named_today(wiki: Wiki, undoing: Change) -> Change:
    """As if the files that were renamed since the change had had their new names all along."""
    moved = _new_names(wiki, undoing)
    return Change(_renamed(undoing.base, moved), _renamed(undoing.head, moved))


def _is_kept(wiki: Wiki, path: str) -> bool:
    is_archive = has_archive_name(path) and path in wiki.snapshot and wiki.page(path).is_log_archive
    return is_archive or path in (*wiki.logs, *wiki.generated_paths())


def _place_today(blocks: list[Block], earlier: list[Block], start: int) -> int:
    """Where `earlier[start]` belongs: after what stood above it, and after anything that is nested under that."""
    matcher = SequenceMatcher(None, [one.key for one in earlier], [one.key for one in blocks], autojunk=False)
    _, old_start, _, first, last = next(found for found in matcher.get_opcodes() if found[1] <= start < found[2])
    at = min(first + start - old_start, last)
    while at < last and blocks[at].text[:1].isspace():
        at += 1
    while at < len(blocks) and earlier[start].kind == "heading" and blocks[at].kind != "heading":
        at += 1  # a section takes in nothing that was added since
    return at


def _would_break_a_table(blocks: list[Block], at: int, restored: list[Block]) -> bool:
    if [block.kind for block in blocks[at - 1 : at + 1]] != ["row", "row"]:
        return False
    is_below_header = not blocks[at].text.strip("|:- \n")
    return is_below_header or any(block.kind != "row" for block in restored)


def _put_back(blocks: list[Block], earlier: list[Block], edit: ListEdit) -> bool:
    """Entries that take no other's place return to their own. False for any other edit, or if their section is gone."""
    texts, count = tuple(block.text for block in earlier), len(edit.add)
    start = next((at for at in range(1, len(texts)) if texts[at : at + count] == edit.add), 0)
    restored, present = earlier[start : start + count], {block.key for block in blocks}
    if not (start and restored and present.isdisjoint([*edit.remove, *(block.key for block in restored)])):
        return False
    at = _place_today(blocks, earlier, start)
    headings = [block.text for block in blocks[:at] if block.kind == "heading"]
    if not at or (edit.section and headings[-1:] != [edit.section]) or _would_break_a_table(blocks, at, restored):
        return False
    blocks[at:at] = restored
    gaps = {(one.key, other.key): one.gap for one, other in pairwise(earlier)}
    for one, other in pairwise(blocks[at - 1 : at + count + 1]):
        is_one_list = one.kind == other.kind and one.kind in ("item", "row")
        one.gap = gaps.get((one.key, other.key), "" if is_one_list else "\n")
    return True


def _closest(changes: list[Change], path: str, blocks: list[Block]) -> Change:
    """The first of those whose list, as it landed, has most of these entries."""
    present = {block.key for block in blocks}
    landed = {change: blocks_of(list_text(change.base.snapshot, path)) for change in changes}
    return max(changes, key=lambda change: sum(block.key in present for block in landed[change]))


def undo_in_lists(draft: Draft, renamed: Change, as_written: Change) -> None:
    """Entry by entry, since other entries have joined them. Their links may or may not have followed a rename."""
    for path in changed_lists(renamed.base, _differing(renamed)):
        if draft.exists(path) and not _is_kept(renamed.base, path):
            blocks = blocks_of(draft.text(path))
            undoing = _closest([renamed, as_written], path, blocks)
            earlier = list_text(undoing.head.snapshot, path)
            for edit, _ in list_edits(undoing.base, path, earlier):
                if not _put_back(blocks, blocks_of(earlier), edit):
                    apply_edit(blocks, edit)
            draft.take_out(path, (0, len(draft.text(path))))
            draft.rewrite(path, text_of(blocks))


def _content(wiki: Wiki, path: str) -> bytes | None:
    if path not in wiki.snapshot:
        return None
    if wiki.snapshot.entries[path].mode in (SYMLINK, SUBMODULE):
        raise CannotCheck(f"the change is also to {path}, which is a link or a submodule: use `git revert`")
    try:
        return wiki.snapshot.read(path)
    except Unreadable as error:
        raise CannotCheck(f"{path} cannot be read, since {error.cause}: use `git revert`") from error


def _undo_in_file(draft: Draft, repository: Repository, undoing: Change, was: str, path: str) -> bool:
    """False if later work has changed the same lines. `was` is the file's path in `undoing`."""
    landed, before = _content(undoing.base, was), _content(undoing.head, was)
    now = _content(draft.start, path)
    if now not in (landed, before):
        if now is None or landed is None or before is None:
            return False
        if (before := repository.merged(landed, now, before)) is None:
            return False
    if now is not None and path.lower().endswith(PAGE_EXTENSIONS) and not draft.start.is_source(path):
        draft.take_out(path, (0, len(draft.text(path))))
    draft.retracted.add(path)
    draft.put(path, before)
    return True


def _undo_as_written(draft: Draft, repository: Repository, undoing: Change, paths: list[str]) -> list[str]:
    """A rename by hand may have left the links in these files as they were. Returns those that still cannot be undone."""
    former = {new: old for old, new in _new_names(draft.start, undoing).items()} if paths else {}
    former |= {sidecar_path(new): sidecar_path(old) for new, old in former.items() if draft.start.is_page(new)}
    return [path for path in paths if not _undo_in_file(draft, repository, undoing, former.get(path, path), path)]


def _later_commits(repository: Repository, revert: Revert, path: str) -> list[str]:
    later = {commit.id for commit in repository.commits(["HEAD"], revert.commit)}
    versions = repository.versions(path, "HEAD", _MOST_COMMITS)
    changes = (version for version in versions if version.commit in later)
    return [f"{path} was changed by {merged_by(repository, each.commit)[:10]} ({each.subject})" for each in changes]


def _keep_sources_in_use(draft: Draft) -> Iterator[str]:
    for source in [path for path in draft.changed if draft.start.is_source(path) and not draft.exists(path)]:
        data, others = draft.start.snapshot.read(source), resting_on(draft.start, source)
        is_moved = data in draft.files.values()
        draft.forget(source)
        if not is_moved and (pages := others & resting_on(draft.wiki, source)):
            yield f"{source} stays, since it is cited by {', '.join(sorted(pages))}"
        else:
            draft.put(source, None)


def _relink_logs(draft: Draft, undoing: Change) -> None:
    """A log is kept as it is, but its links follow a page back to its old name."""
    start = draft.start
    moved = {old: new for old, new in undoing.moved.items() if start.is_page(old) and draft.exists(new)}
    for page in (page for page in pages_and_lists(start) if moved and start.is_log(page.path)):
        draft.replace(page.path, *after_moves(start, draft.wiki, page, moved))


def _links_to_removed_pages(draft: Draft) -> Iterator[str]:
    for path in (path for path in draft.changed if draft.start.is_page(path) and not draft.exists(path)):
        linking = [other for other in paths_with(draft.start, "links to", path) if other not in draft.changed]
        yield from (f"{other} links to {path}" for other in linking if draft.start.page(other).is_content)


def revert(draft: Draft, name: str, reason: str) -> Intent:
    wiki, reason, repository = draft.start, checked_reason(reason), draft.start.snapshot.repository
    assert repository
    found = _find(repository, name)
    as_written = Change(wiki_at(wiki, found.commit), wiki_at(wiki, found.before))
    undoing = as_named_today(wiki, as_written)
    paths = _differing(undoing)
    lists = changed_lists(undoing.base, paths)
    paths = [path for path in paths if path not in lists and not _is_kept(undoing.base, path)]
    left = [path for path in paths if not _undo_in_file(draft, repository, undoing, path, path)]
    if stuck := _undo_as_written(draft, repository, as_written, left):
        later = (line for path in stuck for line in _later_commits(repository, found, path) or [f"{path} was changed"])
        message = f"later work rests on {found.commit[:10]}, so revert that first, newest first:"
        other_way = "To take out only what rests on one source, use `wiki retract`"
        raise Refused("rested_on", "\n  ".join([message, *later]) + f"\n{other_way}")
    undo_in_lists(draft, undoing, as_written)
    _relink_logs(draft, undoing)
    resting = [*_keep_sources_in_use(draft), *_links_to_removed_pages(draft)]
    if not draft.changed:
        return Intent("", notes=(f"nothing of {found.commit[:10]} is left to undo", *resting))
    resting += (line for path in paths if wiki.is_page(path) for line in _later_commits(repository, found, path))
    append_log(draft, f"reverted {found.commit[:10]}: {as_text(reason)}")
    draft.rewrite(join(wiki.root, found.record), f"{reason}\n")
    notes = tuple(f"later work: {line}" for line in resting)
    return Intent(f"Revert {found.commit[:10]}", {"reverted": found.commit, "later_work": resting}, notes)
