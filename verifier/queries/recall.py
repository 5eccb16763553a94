"""Find pages and beliefs by their words."""

from collections.abc import Iterable, Iterator

from verifier.cache import search as fulltext
from verifier.cache.database import product
from verifier.cache.search import Hit, Passage, Query
from verifier.cache.workers import in_shares
from verifier.claims.beliefs import beliefs_of
from verifier.classes import value_class
from verifier.pages.frontmatter import texts
from verifier.pages.page import Page, stem, usual_name
from verifier.pages.sidecar import Belief
from verifier.pages.wording import whole
from verifier.text.characters import UNSPACED, clean
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.words import substance
from verifier.wiki.mentions import aliases_of
from verifier.wiki.wiki import Wiki

_BREAK = "\u200b"  # between the characters of a script without spaces, so that each is a word to FTS5
_UNSPACED = regex(f"([{UNSPACED}\uac00-\ud7af])")
_UNSPACED_RUN = regex(f"[{UNSPACED}\uac00-\ud7af]+")
_NOT_SEARCHED = ("index", "map", "hot", "agents", "claude")
_MOST_WORDS, _HITS_FOR_A_PAGE = 40, 5


@value_class
class Recalled:
    page: Page
    score: float
    snippet: str
    beliefs: tuple[Belief, ...]  # those that match


def _spaced(text: str) -> str:
    return text if text.isascii() else _UNSPACED.sub(rf"{_BREAK}\1{_BREAK}", clean(text))


def _passages(wiki: Wiki, page: Page) -> Iterator[Passage]:
    values = page.frontmatter.values
    names = [page.title, stem(page.path), *aliases_of(page.frontmatter), *texts([values.get("tags"), values.get("id")])]
    shown = [whole(inline).text for inline in page.inlines]
    body = " ".join([*shown, *(block.text for block in page.blocks if block.kind == "code")])
    yield Passage(page.path, "", page.is_current, _spaced(" ".join(names)), _spaced(" ".join(body.split())))
    for belief in beliefs_of(wiki, page):
        said = " ".join([belief.statement, *map(belief.get, ("subject", "object", "topic"))])
        yield Passage(page.path, belief.id, page.is_current and belief.is_current, "", _spaced(said))


def _read(wiki: Wiki, paths: Iterable[str]) -> tuple[list[Passage], set[str]]:
    passages = [passage for twin, path in wiki.each(paths) for passage in _passages(twin, twin.page(path))]
    return passages, wiki.snapshot.unsure


def _versions(wiki: Wiki) -> dict[str, str]:
    id_of, sidecars, own = wiki.snapshot.id, wiki.layout.sidecars, product()[:8]
    return {
        path: f"{own} {id_of(path)} {id_of(sidecar) if (sidecar := sidecars.get(path.rpartition('.')[0])) else ''}"
        for path in wiki.layout.pages
        if usual_name(path) not in _NOT_SEARCHED
    }


def _pieces(word: str) -> list[str]:
    """A script without spaces is searched by pairs of characters."""
    if not _UNSPACED.match(word):
        return [word]
    return [word[at : at + 2] for at in range(len(word) - 1 or 1)]


def _queries(text: str) -> list[Query]:
    """Every word; failing that, any of them. A word such as "the" counts only when there is no other."""
    words = [word for word in _UNSPACED_RUN.sub(r" \g<0> ", clean(text)).split() if any(map(str.isalnum, word))]
    words = list(dict.fromkeys([word for word in words if substance(word) or _UNSPACED.match(word)] or words))
    pieces = [piece for word in words[:_MOST_WORDS] for piece in _pieces(word)]
    loose = [Query([_spaced(piece) for piece in pieces[:_MOST_WORDS]], needs_all=False)] if len(pieces) > 1 else []
    return [Query([_spaced(word) for word in words[:_MOST_WORDS]]), *loose]


def hits(wiki: Wiki, text: str, include_superseded: bool, most: int) -> tuple[list[Hit], bool]:
    """The best passages, and whether they have every word."""
    versions = _versions(wiki)

    def read(paths: list[str]) -> tuple[list[Passage], dict[str, str]]:
        shares = in_shares(_read, wiki, paths, wiki.store.save_sketches)
        unsure = {id for _, ids in shares for id in ids}
        sure = {path: "" if unsure.intersection(versions[path].split()) else versions[path] for path in paths}
        return [passage for passages, _ in shares for passage in passages], sure

    query, found = fulltext.search(wiki.store.cache, versions, read, _queries(text), not include_superseded, most)
    return found, query is None or query.needs_all


def recall(wiki: Wiki, text: str, include_superseded: bool = False, most: int = 10) -> tuple[list[Recalled], bool]:
    """The best pages, and whether they have every word."""
    found, has_all = hits(wiki, text, include_superseded, most * _HITS_FOR_A_PAGE)
    by_page = grouped((hit.path, hit) for hit in found)
    recalled = []
    for path, own in list(by_page.items())[:most]:
        page = wiki.page(path)
        by_id = {belief.id: belief for belief in beliefs_of(wiki, page)}
        beliefs = tuple(by_id[hit.belief] for hit in own if hit.belief in by_id)
        snippet = next((hit for hit in own if not hit.belief), own[0]).snippet
        recalled.append(Recalled(page, own[0].score, snippet.replace(_BREAK, ""), beliefs))
    return recalled, has_all
