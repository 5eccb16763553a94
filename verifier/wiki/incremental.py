"""Which rows of a wiki are out of date. Each state starts from the one before it, and the first from the cache."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from verifier import limits
from verifier.cache.rows import Rows
from verifier.cache.stored import Damaged, Row, StoredRows, digest, packed
from verifier.errors import Unreadable
from verifier.pages.frontmatter import Frontmatter, read_frontmatter, texts
from verifier.text.encoding import decode
from verifier.text.patterns import regex
from verifier.wiki.all_sources import may_now_be_found
from verifier.wiki.differences import differences
from verifier.wiki.files import nfc
from verifier.wiki.layout import join
from verifier.wiki.reads import SOME_PIECE, TODAY, Key
from verifier.wiki.store import Store
from verifier.wiki.summaries import Summaries
from verifier.wiki.wiki import Wiki

T = TypeVar("T")

_LOGSEQ_PROPERTIES = regex(r"\s*+(?:# .*\n\s*+)?(?:[ \t]*+(?:- )?[\w-]+::.*\n?)++")
_LOGSEQ_ALIAS = regex(r"^[ \t]*+(?:- )?alias::(.*)", re.MULTILINE)
_LOGSEQ_NAME = regex(r"\[\[([^\[\]]+)\]\]|([^\s,\[#][^,]*)")


def aliases_of(frontmatter: Frontmatter) -> list[str]:
    values = frontmatter.values
    return [nfc(alias).casefold() for alias in texts([values.get("aliases"), values.get("alias")])]


def _logseq_aliases(text: str) -> list[str]:
    """Logseq's properties are the `key:: value` lines that open a page."""
    properties = _LOGSEQ_PROPERTIES.match(text)
    values = _LOGSEQ_ALIAS.findall(properties[0]) if properties else []
    names = (linked or plain for value in values for linked, plain in _LOGSEQ_NAME.findall(value))
    return [nfc(name.strip()).casefold() for name in names]


def alias_tags(aliases: Iterable[str]) -> set[Key]:
    return {("alias", alias) for alias in aliases}


def pages_with_alias(wiki: Wiki, name: str) -> list[str]:
    tag = "alias", nfc(name).casefold()
    wiki.reads.keys.add(tag)
    if wiki.other_pages:
        return sorted(wiki.other_pages.rows.tagged(digest(tag)))
    return sorted(despite_damage(wiki, lambda: started(wiki).rows.tagged(digest(tag))))


def _read_aliases(wiki: Wiki, path: str) -> tuple[str, ...]:
    with suppress(Unreadable):  # the page has a finding for that
        text = decode(wiki.snapshot.read(path, limits.PAGE_BYTES))
        if "alias" in text:
            return tuple(dict.fromkeys([*aliases_of(read_frontmatter(text)), *_logseq_aliases(text)]))
    return ()


def _blank_row(wiki: Wiki, path: str) -> Row:
    if not wiki.is_page(path):
        return Row(b"")
    known, key = wiki.store.aliases, (path, wiki.snapshot.id(path))
    if key not in known:
        known[key] = _read_aliases(wiki, path)
    return Row(packed(map(digest, alias_tags(known[key]))), known[key])


def _terms(wiki: Wiki) -> str:
    schema = join(wiki.root, wiki.config.frontmatter_schema)
    schema_id = wiki.policy_files.id(schema) if schema in wiki.policy_files else ""
    return repr((wiki.root, wiki.config, list(wiki.layout.submodules), schema_id))


def _filters(wiki: Wiki) -> str:
    """A filter such as git-crypt makes the file on the disk differ from its blob."""
    attributes = [wiki.snapshot.id(path) for path in wiki.snapshot.entries if path.endswith(".gitattributes")]
    return repr((attributes, bool(attributes and wiki.snapshot.folder)))


def _with_pieces_now_found(wiki: Wiki, rows: Rows, changed: set[Key]) -> set[str]:
    written = [path for kind, path in changed if kind == "file" and wiki.is_source(path)]
    searching = rows.looking_at({digest(SOME_PIECE)}) if written else set()
    return {path for path in searching if may_now_be_found(wiki, rows[path].pieces, written)}


def _updated(wiki: Wiki, earlier: Rows, changed: set[Key], filters: str | None) -> Summaries:
    """Links resolve through aliases, so those of a changed page are read before any page is."""
    rows, indexes = earlier.copy(), set(wiki.structural_paths("index", "map"))
    touched, renamed = set(), set[str]()
    for path in [path for kind, path in changed if kind == "file"]:
        old = rows.get(path)
        new = _blank_row(wiki, path) if wiki.is_page(path) or path in indexes else None
        if old or new:
            touched.add(path)
            renamed |= set(old.aliases if old else ()) ^ set(new.aliases if new else ())
            rows.put(path, new)
    touched |= rows.looking_at(set(map(digest, changed | alias_tags(renamed))))
    touched |= _with_pieces_now_found(wiki, rows, changed)
    return Summaries(wiki.snapshot, _terms(wiki), filters, earlier, rows, touched)


def _from_nothing(wiki: Wiki, stored: StoredRows) -> Summaries:
    every_page = {("file", path) for path in (*wiki.layout.pages, *wiki.structural_paths("index", "map"))}
    return _updated(wiki, Rows(stored), every_page, _filters(wiki))


def _from_cache(wiki: Wiki) -> Summaries:
    filters = _filters(wiki)
    stored = StoredRows(wiki.store.cache, _terms(wiki) + filters)
    wiki.store.stored.append(stored)
    found = stored.open()
    if not found:
        return _from_nothing(wiki, stored)
    tree, (day, explained) = found
    changed = differences(tree, wiki)
    if day != wiki.store.today.isoformat():
        changed.add(TODAY)
    summaries = _updated(wiki, Rows(stored), changed, filters)
    if not changed:
        summaries.explained, summaries.saved_explanations = explained, len(explained)
    return summaries


def _from_earlier(wiki: Wiki, earlier: Summaries) -> Summaries:
    changed = differences(earlier.snapshot.known_ids(), wiki)
    return _updated(wiki, earlier.rows, changed, earlier.filters if earlier.filters == _filters(wiki) else None)


def started(wiki: Wiki) -> Summaries:
    """The wiki's summaries, which the first pass may have yet to finish."""
    if wiki.summaries is None:
        latest = wiki.store.latest.get(_terms(wiki))
        wiki.summaries = _from_earlier(wiki, latest) if latest else _from_cache(wiki)
    return wiki.summaries


def start_from_checked(wiki: Wiki) -> None:
    """Before rules are asked: the rows of a state that has been checked spare asking them of every page again."""
    checked = wiki.store.to_save.get(_terms(wiki))
    if checked and checked.is_checked and not (wiki.summaries and wiki.summaries.is_checked):
        wiki.summaries = _from_earlier(wiki, checked)


def mark_finished(store: Store, summaries: Summaries) -> None:
    summaries.is_finished = True
    store.latest[summaries.terms] = summaries
    if summaries.filters:
        store.to_save.setdefault(summaries.terms, summaries)


def mark_checked(store: Store, summaries: Summaries) -> None:
    """Of a session's states, the first that was checked is the most use to the next session."""
    chosen = store.to_save.get(summaries.terms)
    if summaries.filters and not (chosen and chosen.is_checked):
        store.to_save[summaries.terms] = summaries
    summaries.is_checked = True


def despite_damage(wiki: Wiki, work: Callable[[], T]) -> T:
    """Rows are read on demand, so damage to the cache can show at any time. The work is then done without it."""
    try:
        return work()
    except Damaged:
        store = wiki.store
        store.cache.discard()
        store.latest.clear()
        store.to_save.clear()
        wiki.summaries = _from_nothing(wiki, StoredRows(store.cache, _terms(wiki) + _filters(wiki)))
        return work()


def save_rows(store: Store) -> None:
    if not store.cache.path:
        return
    for summaries in store.to_save.values():
        rows, explained = summaries.rows, summaries.explained
        if rows.changed or summaries.saved_explanations != len(explained):
            tree = summaries.snapshot.known_ids(doubting=True)
            try:
                rows.stored.save(rows.changed, tree, (store.today.isoformat(), explained))
            except Damaged:
                store.cache.discard()
