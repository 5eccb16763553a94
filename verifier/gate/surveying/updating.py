"""Bring the survey of one tree of files up to date for another. A first survey starts from an empty one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from verifier import limits
from verifier.cache.workers import Progress, in_shares
from verifier.errors import Unreadable
from verifier.gate.surveying.examining import examine
from verifier.pages.frontmatter import read_frontmatter
from verifier.pages.page import is_structural
from verifier.pages.sidecar import SUFFIX
from verifier.text.encoding import decode
from verifier.wiki.files import nfc, stem_key
from verifier.wiki.links import aliases_of
from verifier.wiki.survey import Entry, Survey, packed, unpacked
from verifier.wiki.trail import Key
from verifier.wiki.wiki import Wiki

Tree = Mapping[str, tuple[str, str]]  # each path's mode and blob id; no id where nothing has read the file


def _about_path(path: str) -> Iterator[Key]:
    yield from (("file", path), ("name", stem_key(path)))
    if path.lower().endswith(SUFFIX):
        yield "sidecar", path[: -len(SUFFIX)]
    while path:
        yield "folder", nfc(path := path.rpartition("/")[0])


def differences(tree: Tree, wiki: Wiki) -> set[Key]:
    now = wiki.snapshot.entries
    keys = {key for path in now.keys() ^ tree.keys() for key in _about_path(path)}
    for path in [path for path, entry in now.items() if tree.get(path, entry) != entry]:
        mode, id = tree[path]
        if mode != now[path].mode:
            keys.update(_about_path(path))
        elif id and id != wiki.snapshot.id(path):
            keys.add(("file", path))
    return keys


def _aliases(wiki: Wiki, paths: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Links resolve through aliases, so these are read before any page is."""
    for path in filter(wiki.is_page, paths):
        with suppress(Unreadable):  # the page has a finding for that
            text = decode(wiki.snapshot.read(path, limits.PAGE_BYTES))
            if "alias" in text and (found := aliases_of(read_frontmatter(text))):
                yield path, list(dict.fromkeys(found))


def _looking_at(entries: Mapping[str, Entry], keys: set[int]) -> list[str]:
    return [path for path, entry in entries.items() if not keys.isdisjoint(unpacked(entry.trail))] if keys else []


def _examined(wiki: Wiki, known: Survey, paths: Iterable[str], progress: Progress) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for entries, hashed, unsure in in_shares(examine, (wiki, known), sorted(paths), progress):
        found |= entries
        wiki.snapshot.learn(hashed, unsure)
    return found


def _misled(earlier: Survey, kept: dict[str, Entry], *rounds: dict[str, Entry]) -> set[str]:
    """The pages that asked who has a tag, and would now get another answer.

    A page was examined knowing only the kept pages, the earlier rounds and itself.
    """
    fresh = {path: entry for entries in rounds for path, entry in entries.items()}
    moved: set[int] = set()
    for path in (earlier.entries.keys() - kept.keys()) | fresh.keys() if kept else ():
        before, after = (set(unpacked(side[path].tags if path in side else b"")) for side in (earlier.entries, fresh))
        moved |= before ^ after
    misled, unknown = set(_looking_at(kept, moved)), Counter[int]()
    for entries in reversed(rounds):
        unknown.update(tag for entry in entries.values() for tag in unpacked(entry.tags))
        for path, entry in entries.items():
            own = set(unpacked(entry.tags))
            if any(unknown[tag] > (tag in own) for tag in unpacked(entry.trail) if tag in unknown):
                misled.add(path)
    return misled


def updated(earlier: Survey, changed: set[Key], wiki: Wiki, progress: Progress) -> Survey:
    """`changed` is what differs between the earlier survey's files and the wiki's."""
    wanted = wiki.layout.pages.keys() | wiki.structural_paths("index", "map")
    unread = (wanted - earlier.entries.keys()) | {path for kind, path in changed if kind == "file" and path in wanted}
    aliases = {path: found for path, found in earlier.aliases.items() if path in wanted and path not in unread}
    aliases |= _aliases(wiki, unread)
    before, after = ({(alias, path) for path in side for alias in side[path]} for side in (earlier.aliases, aliases))
    changed = changed | {("alias", alias) for alias, _ in before ^ after}
    stale = wanted & {*unread, *_looking_at(earlier.entries, set(unpacked(packed(changed))))}
    kept = dict(earlier.entries)
    for path in stale | (kept.keys() - wanted):
        kept.pop(path, None)
    # Indexes go first, since every other page asks whether one lists it.
    first = _examined(wiki, Survey(kept, aliases), filter(is_structural, stale), iter)
    rest = _examined(wiki, Survey(kept | first, aliases), stale - first.keys(), progress)
    # Tags never depend on tags, so they are all right by now, and one more round settles the problems.
    whole = Survey(kept | first | rest, aliases)
    return Survey(whole.entries | _examined(wiki, whole, _misled(earlier, kept, first, rest), progress), aliases)
