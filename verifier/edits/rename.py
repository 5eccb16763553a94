"""`wiki rename`."""

import posixpath
import re
from collections.abc import Mapping

from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.json_text import set_key
from verifier.edits.locating import pages_and_lists
from verifier.edits.relinking import after_moves
from verifier.edits.yaml_text import scalar
from verifier.errors import CannotCheck
from verifier.pages.sidecar import sidecar_path
from verifier.queries.pages import find_file, pages_named, paths_meant, sources_named
from verifier.rules.catalogue import is_historical
from verifier.wiki.files import from_folder
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.overrides import read_overrides
from verifier.wiki.wiki import Wiki


def _destination(wiki: Wiki, old: str, name: str) -> str:
    """A bare name stays in the file's folder, and a file keeps its extension."""
    is_page, extension = wiki.is_page(old), posixpath.splitext(old)[1]
    name += posixpath.basename(old) if name.endswith("/") else ""
    name += "" if name.lower().endswith(PAGE_EXTENSIONS if is_page else extension.lower()) else extension
    own, other = wiki.config.pages, wiki.config.sources
    if not is_page:
        own, other = other, own
    folders = [join(wiki.root, folder) for folder in own]
    home = next(folder for folder in folders if is_under(old, folder))
    others = [join(wiki.root, folder) for folder in other if folder]
    meant = paths_meant(wiki, name) if "/" in name else [from_folder(posixpath.dirname(old), name)]
    if not any(is_under(path, folder) for path in meant for folder in (*folders, *others)):
        meant = [from_folder(home, name)]
    inside = (
        path for path in meant if not path.startswith(("..", "/")) and any(is_under(path, folder) for folder in folders)
    )
    if not (path := next(inside, None)) or not path.isprintable():
        raise CannotCheck(f'"{name}" is outside the {"pages" if is_page else "sources"} of this wiki')
    return path


def _rename_in_overrides(draft: Draft, moved: dict[str, str]) -> None:
    """The override of a loss keeps the path that the page had. To edit it would be a change of policy for nothing."""
    wiki = draft.start
    for one in reversed(read_overrides(wiki.snapshot, wiki.root)):
        new = moved.get(join(wiki.root, one.path))
        if new and not is_historical(one.rule):
            text = draft.text(one.file)
            pattern = re.compile(rf"(?m)(?<=\bpath: ){re.escape(scalar(one.path))}(?=\s*$|[,}}])")
            start = sum(map(len, text.splitlines(keepends=True)[: one.line - 1]))
            if found := pattern.search(text, start):
                draft.splice(one.file, (*found.span(), scalar(wiki.from_root(new))))


def move_with_links(draft: Draft, paths: Mapping[str, str]) -> None:
    """`paths` gives the new path of each page or source."""
    before, moved = draft.wiki, dict(paths)
    sidecars = {old: found for old in paths if before.is_page(old) and (found := before.sidecar_of(before.page(old)))}
    for old, new in paths.items():
        if old in sidecars:
            moved[sidecars[old].path] = sidecar_path(new)
        elif before.is_source(f"{old}.txt"):
            moved[f"{old}.txt"] = f"{new}.txt"
    for was, now in moved.items():
        draft.move(was, now)
    after = draft.wiki
    for old, new in paths.items():
        if (after.is_page(new), after.is_source(new)) != (before.is_page(old), before.is_source(old)):
            raise CannotCheck(f"{new} would be no {'page' if before.is_page(old) else 'source'} of this wiki")
    for page in pages_and_lists(before):
        draft.replace(moved.get(page.path, page.path), *after_moves(before, after, page, moved))
    for old, sidecar in sidecars.items():
        if not sidecar.faults:
            named = after.from_root(paths[old]) if "/" in sidecar.page else posixpath.basename(paths[old])
            draft.rewrite(moved[sidecar.path], set_key(sidecar.text, [], "page", named))
    _rename_in_overrides(draft, moved)


def rename(draft: Draft, old_name: str, new_name: str) -> Intent:
    before = draft.wiki
    if not (pages_named(before, old_name) or sources_named(before, old_name)) and (
        pages_named(before, new_name) or sources_named(before, new_name)
    ):
        return Intent("", notes=(f"{new_name} is there already",))
    old = find_file(before, old_name)
    new = _destination(before, old, new_name)
    if new == old:
        return Intent("", notes=(f"{new} is there already",))
    if draft.exists(new):
        raise CannotCheck(f"{new} exists already: choose another name, or use `wiki supersede --merge` for a duplicate")
    move_with_links(draft, {old: new})
    return Intent(f"Rename {before.from_root(old)} to {before.from_root(new)}", {"from": old, "to": new})
