"""Find sources that a page does not name: by the address that they came from, or by the letters that they hold."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlencode

from verifier import limits
from verifier.cache.sketches import Sketch
from verifier.errors import Unreadable
from verifier.sources.formats import origin_urls
from verifier.sources.formats.table import format_of
from verifier.text.characters import clean, letters_of
from verifier.text.finding import Texts, holders
from verifier.text.patterns import regex
from verifier.text.verbatim import longest_run
from verifier.wiki.layout import is_under
from verifier.wiki.results import observed
from verifier.wiki.sketching import Sketcher
from verifier.wiki.wiki import Wiki, remembered_throughout

_TRACKING = regex(r"utm_\w+|\w*clid|mc_[ce]id|_hs\w+|ref|ref_src|ref_url|si|igshid|spm|trk|feature|usp|source|sk")
_MOST_FOUND, _MOST_LETTERS, _MOST_WORDS = 12, 400, 8
_TELLING = 24  # bytes of letters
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


def _each_source(wiki: Wiki) -> dict[str, str]:
    return {path: path for path in wiki.layout.sources}


def _sketch_origins(wiki: Wiki, path: str) -> Sketch:
    keys = tuple(dict.fromkeys(map(address_key, origin_urls(path, wiki.snapshot.read(path)))))
    return Sketch(tuple(("origin", key) for key in keys), keys)


def _sketch_letters(wiki: Wiki, path: str) -> Sketch:
    """Markdown is not parsed for this, which would take longer than all the rest."""
    source = wiki.own_text(path)
    if isinstance(source, Unreadable):
        raise source
    letters = source.saved_letters if source.extract.flowing is None else letters_of(clean(source.extract.flowing))
    return Sketch((), (letters.encode(), len(letters)))


_ORIGINS = Sketcher("origins", _each_source, _sketch_origins, Sketch((), ()))
_LETTERS = Sketcher("letters", _each_source, _sketch_letters, Sketch((), (b"", 0)))


def origins_of(wiki: Wiki, path: str) -> tuple[str, ...]:
    """The keys of the addresses that a source records as its origin."""
    keys: tuple[str, ...] = _ORIGINS.value(wiki, path)
    return keys


@observed
def sources_from(wiki: Wiki, address: str) -> list[str]:
    key = address_key(address)
    return _ORIGINS.tagged(wiki, ("origin", key)) if key else []


def letters_in(wiki: Wiki, path: str) -> bytes:
    """Of a source as it was saved, in UTF-8."""
    letters: bytes = _LETTERS.value(wiki, path)[0]
    return letters


class _Searched(NamedTuple):
    letters: Texts  # by path
    is_complete: bool


@remembered_throughout
def _searched(wiki: Wiki, _: None) -> _Searched:
    """Shallow folders come first, since a deep one is often a copy of a whole site or repository."""
    in_order = sorted(wiki.layout.sources, key=lambda path: (path.count("/"), path))
    found, budget = {}, limits.SEARCH_CHARACTERS
    for path in in_order:
        found[path], size = _LETTERS.value(wiki, path)
        is_plain = format_of(path).is_plain
        budget -= _COST_OF_A_FILE + size * (1 if is_plain else _SLOW_FORMAT_COST)
        if budget < 0:
            break
    return _Searched(Texts(found), len(found) == len(in_order))


@observed
def is_all_searched(wiki: Wiki, _: None) -> bool:
    """Whether some source has text, and a search takes in all of them."""
    among = _searched(wiki, None)
    return among.is_complete and any(among.letters.texts.values())


def _ranked(among: Texts, letters: str, pieces: Iterable[str]) -> list[str]:
    """Those with the most pieces first, and of those the ones that have all the letters in a row."""
    ranks = Counter(path for piece in pieces for path in among.holders(piece.encode()))
    ranks.update(holders({path: among.texts[path] for path in ranks}, letters.encode()))
    return sorted(ranks, key=lambda path: (-ranks[path], path.count("/"), path))[:_MOST_FOUND]


def _cut(letters: str, count: int, least: int = 1) -> list[str]:
    """Pieces that would be too short overlap."""
    size = max(len(letters) // count, 1)
    longer = min(max(size, least), len(letters))
    starts = (min(start, len(letters) - longer) for start in range(0, size * count, size))
    return [letters[start : start + longer] for start in dict.fromkeys(starts)]


@observed
def _with_pieces(wiki: Wiki, key: tuple[str, int, int]) -> list[str]:
    return _ranked(_searched(wiki, None).letters, key[0], _cut(*key))


def sources_with_pieces(wiki: Wiki, text: str, count: int, among: Collection[str] | None = None) -> list[str]:
    """Cut a text's letters into pieces, and give the sources that have the most of them."""
    letters = letters_of(clean(text))[:_MOST_LETTERS]
    if not letters:
        return []
    if among is None:
        return _with_pieces(wiki, (letters, count, 1))
    wiki.reads.keys.update(("file", path) for path in among)
    return _ranked(Texts({path: letters_in(wiki, path) for path in among}), letters, _cut(letters, count))


def sources_that_may_have(wiki: Wiki, quote: str) -> list[str]:
    """Those with either half of it, since markup may interrupt the other. A short half would be in many by chance."""
    letters = longest_run(quote)[:_MOST_LETTERS]
    least = _TELLING * len(letters) // max(len(letters.encode()), 1)
    return _with_pieces(wiki, (letters, 2, least)) if letters else []


@observed
def _with_letters(wiki: Wiki, letters: str) -> list[str]:
    return sorted(_searched(wiki, None).letters.holders(letters.encode()))


def sources_with_words(wiki: Wiki, words: Iterable[str], folders: Sequence[str] = ()) -> list[str]:
    """Those that have most of the longest of these, where a word that few sources have counts most."""
    longest = sorted(set(filter(None, map(letters_of, words))), key=lambda letters: (-len(letters), letters))
    scores = defaultdict[str, float](float)
    for paths in (_with_letters(wiki, letters) for letters in longest[:_MOST_WORDS]):
        for path in paths:
            scores[path] += 1 / math.sqrt(len(paths))
    inside = (path for path in scores if not folders or any(is_under(path, folder) for folder in folders))
    return nlargest(_MOST_FOUND, inside, key=scores.__getitem__)
