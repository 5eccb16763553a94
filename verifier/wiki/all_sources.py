"""Find sources that a page does not name: by the address that they came from, or by the letters that they hold."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import wraps
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl, unquote, urlencode

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.formats import extract_once, origin_urls
from verifier.sources.formats.table import format_of
from verifier.text.characters import clean, letters_of
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.wiki.reads import ALL_SOURCES, PIECE
from verifier.wiki.wiki import Wiki

T = TypeVar("T")

_TRACKING = regex(r"utm_\w+|\w*clid|mc_[ce]id|_hs\w+|ref|ref_src|ref_url|si|igshid|spm|trk|feature|usp|source|sk")
_COST_OF_A_FILE = 2000  # in characters of the budget
_SLOW_FORMAT_COST = 4  # times as much as plain text


def address_key(address: str) -> str:
    """The same whatever its scheme, `www.`, fragment and tracking parameters. Empty if it is no address on the web."""
    if not address.lower().startswith(("http://", "https://", "www.")):
        return ""
    rest = address.partition("://")[2] or address
    place, _, query = rest.partition("#")[0].partition("?")
    host, _, path = place.partition("/")
    parameters = sorted(pair for pair in parse_qsl(query) if not _TRACKING.fullmatch(pair[0].lower()))
    return f"{host.lower().removeprefix('www.')}/{unquote(path).rstrip('/')}?{urlencode(parameters)}"


def _once(work: Callable[[Wiki], T]) -> Callable[[Wiki], T]:
    """Share the result between the states of a wiki that have the same sources."""

    @wraps(work)
    def shared(wiki: Wiki) -> T:
        known, key = wiki.store.of_all_sources, (work, wiki.sources_key)
        if key not in known:
            known[key] = wiki.reads.record(work, wiki)[0]
        result: T = known[key]
        return result

    return shared


def _each(wiki: Wiki, kind: str, paths: Iterable[str], read: Callable[[Wiki, str], T]) -> Iterator[tuple[str, T]]:
    """What `read` gives for each source, from the cache where it has that source's blob."""
    earlier, now = wiki.store.cache.get(kind, wiki.root) or {}, dict[str, T]()
    for path in paths:
        key = format_of(path).name + wiki.snapshot.id(path)
        now[key] = earlier[key] if key in earlier else read(wiki, path)
        if key not in earlier:
            wiki.store.cache.put_later(kind, wiki.root, now)
        yield path, now[key]


def origins_of(wiki: Wiki, path: str) -> tuple[str, ...]:
    """The keys of the addresses that a source records as its origin."""
    with suppress(Unreadable):
        return tuple(dict.fromkeys(map(address_key, origin_urls(path, wiki.snapshot.read(path)))))
    return ()


@_once
def _by_origin(wiki: Wiki) -> dict[str, list[str]]:
    origins = _each(wiki, "origins", wiki.layout.sources, origins_of)
    return grouped((key, path) for path, keys in origins for key in keys)


def sources_from(wiki: Wiki, address: str) -> list[str]:
    key = address_key(address)
    if not key:
        return []
    wiki.reads.keys.add(("origin", key))
    paths = _by_origin(wiki).get(key, [])
    wiki.reads.keys.update(("file", path) for path in paths)
    return paths


def _letters(wiki: Wiki, path: str) -> str:
    """Markdown is not parsed for this, which would take longer than all the rest."""
    with suppress(Unreadable):
        found = extract_once(wiki.store.cache, path, wiki.snapshot.read(path))
        return letters_of(clean(found.as_read))
    return ""


class Searched(NamedTuple):
    letters: dict[str, str]  # by path
    is_complete: bool


@_once
def _searched(wiki: Wiki) -> Searched:
    """Shallow folders come first, since a deep one is often a copy of a whole site or repository."""
    in_order = sorted(wiki.layout.sources, key=lambda path: (path.count("/"), path))
    found, budget = {}, limits.SEARCH_CHARACTERS
    for path, letters in _each(wiki, "letters", in_order, _letters):
        found[path] = letters
        is_plain = format_of(path).is_plain
        budget -= _COST_OF_A_FILE + len(letters) * (1 if is_plain else _SLOW_FORMAT_COST)
        if budget < 0:
            break
    return Searched(found, len(found) == len(in_order))


def searched(wiki: Wiki) -> Searched:
    """The sources that are within the budget for a search."""
    wiki.reads.keys.add(ALL_SOURCES)
    return _searched(wiki)


def sources_with_pieces(wiki: Wiki, text: str, count: int, most: int = 12) -> list[str]:
    """Cut a text's letters into pieces, and give the sources that have the most of them."""
    letters = letters_of(clean(text))[:400]
    size = max(len(letters) // count, 1)
    pieces = [letters[start : start + size] for start in range(0, size * count, size)] if letters else []
    ranks, among = {}, _searched(wiki)
    for path, theirs in among.letters.items():
        if shared := sum(piece in theirs for piece in pieces):
            ranks[path] = shared + (letters in theirs)
    best = sorted(ranks, key=lambda path: -ranks[path])[:most]
    if among.is_complete:
        wiki.reads.keys.update([(PIECE, piece) for piece in pieces], [("file", path) for path in best])
    else:  # any source may make room for another
        wiki.reads.keys.add(ALL_SOURCES)
    return best


def may_now_be_found(wiki: Wiki, pieces: Collection[str], written: Iterable[str]) -> bool:
    """Whether a search of all sources for these pieces can end otherwise, once these sources are added or changed."""
    among = _searched(wiki)
    return not among.is_complete or any(piece in among.letters[path] for path in written for piece in pieces)
