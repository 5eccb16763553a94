"""Wiki-wide questions, answered by the tags of pages. Only a page whose raw text may have a tag is parsed for it."""

import posixpath
from collections.abc import Callable, Collection, Iterable
from functools import partial
from urllib.parse import parse_qsl

from verifier import limits
from verifier.cache.sketches import Sketch, Tag
from verifier.claims import overview
from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.tags import PARSED_TAGS, sidecar_tags
from verifier.pages.dispute_blocks import DisputeBlock
from verifier.pages.page import Page, stem
from verifier.pages.sidecar import Belief
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.wiki.all_sources import letters_in, origins_of
from verifier.wiki.files import stem_key
from verifier.wiki.links import Target
from verifier.wiki.mentions import PAGES, mentioning, names_of, quoting, with_words
from verifier.wiki.results import observed, results
from verifier.wiki.sketching import Sketcher
from verifier.wiki.wiki import Wiki, remembered, remembered_throughout

_SUB_INDEX = regex(r"(?i:(?<![a-z])index(?![a-z]))[^/]*$")


def _sidecar_files(wiki: Wiki) -> dict[str, str]:
    sidecars = wiki.layout.sidecars
    return {path: sidecars[name] for path in wiki.layout.pages if (name := path.rpartition(".")[0]) in sidecars}


def _sketch_fault(wiki: Wiki, path: str) -> Sketch:
    return Sketch((("page", "unreadable"),) if wiki.forgetful().page(path).fault else ())


SIDECARS = Sketcher("sidecars", _sidecar_files, lambda wiki, path: Sketch(tuple(sidecar_tags(wiki.sidecar(path)))))
_FAULTS = Sketcher("faults", PAGES.files, _sketch_fault)


def may_name(wiki: Wiki, home: Wiki, source: str, by_name: bool = True, by_folder: bool = True) -> set[str]:
    """The pages that may name a source of `home`: by its name or their own, its origin, a glob, or a small folder."""
    names = [stem_key(source.removesuffix(".txt")), stem_key(source)] if by_name else []
    folder = source.rpartition("/")[0]
    while by_folder and folder and sum(map(home.is_source, home.files.inside(folder))) <= limits.FOLDER_SOURCES:
        folder, _, name = folder.rpartition("/")
        names.append(name)
    origins = origins_of(home, source) if home.is_source(source) else ()
    summaries = filter(wiki.is_page, wiki.files.like(source))
    by_address = (path for origin in origins for path in _may_have_address(wiki, origin))
    return mentioning(wiki, names).union(summaries, by_address, PAGES.tagged(wiki, ("glob", "")))


def _may_have_address(wiki: Wiki, key: str) -> set[str]:
    """Its parameters may stand in any order."""
    place, _, query = key.partition("?")
    found = mentioning(wiki, [place])
    for _, value in parse_qsl(query):
        found = mentioning(wiki, [value], found)
    return found


def _thirds(text: str) -> list[str]:
    """Markup, such as a link, can interrupt the letters of a quote."""
    key = name_key(text)
    size = max(len(key) // 3, 1)
    return [key[start : start + size] for start in range(0, 3 * size, size)]


def may_quote(wiki: Wiki, sources: Iterable[str], words: str, among: Collection[str] | None = None) -> set[str]:
    """The pages that may quote some of these words from one of these sources."""
    return mentioning(wiki, [*map(stem_key, sources), *_thirds(words)], among)


def _may_quote_from(wiki: Wiki, source: str) -> set[str]:
    return may_name(wiki, wiki, source) | quoting(wiki, letters_in(wiki, source) if wiki.is_source(source) else b"")


def may_be_sub_index(wiki: Wiki, path: str) -> bool:
    """By its name, or as a folder's own page: `papers.md` beside the folder `papers/` or in it, or its README."""
    folder, name = posixpath.dirname(path), stem(path)
    is_inside = name in (posixpath.basename(folder), "README")
    return bool(_SUB_INDEX.search(path)) or is_inside or wiki.files.is_folder(posixpath.join(folder, name))


@remembered_throughout
def listing_paths(wiki: Wiki, _: None) -> list[str]:
    """The indexes, and the pages such as `index-papers.md` that they link to."""
    indexes = wiki.structural_paths("index", "map")
    linked = (path for index in indexes for path in sorted(tag_values(wiki, ("lists", index))))
    further = (path for path in linked if wiki.is_page(path) and may_be_sub_index(wiki, path))
    return list(dict.fromkeys([*indexes, *further]))


# For each kind of tag that needs parsing, the pages that may have a value.
_MAY_HAVE: dict[str, Callable[[Wiki, str], Iterable[str]]] = {
    "lists": lambda wiki, _: listing_paths(wiki, None),
    "links to": lambda wiki, path: mentioning(wiki, names_of(wiki.page(path)) if wiki.is_page(path) else ()),
    "index": lambda wiki, _: wiki.structural_paths("index", "map"),
    "dispute": lambda wiki, _: PAGES.tagged(wiki, ("colons", "")),
    "dispute at": lambda wiki, address: filter(wiki.is_page, address.split("\0")[:1]),
    "dispute listed": lambda wiki, _: wiki.structural_paths("overview"),
    "quote": lambda wiki, key: mentioning(wiki, _thirds(key)),
    "quotes from": _may_quote_from,
    "cites": lambda wiki, source: may_name(wiki, wiki, source),
    "topic": lambda wiki, topic: with_words(wiki, topic.split()),
}


def _values(kind: str, wiki: Wiki, path: str) -> frozenset[str]:
    return frozenset(PARSED_TAGS[kind](wiki, wiki.page(path)))


@remembered_throughout
def tag_values(wiki: Wiki, key: tuple[str, str]) -> frozenset[str]:
    """Those of one kind that one page has."""
    kind, path = key
    values: frozenset[str] = results(wiki, ("tags", kind), partial(_values, kind), [path])[path].value
    return values


@observed
def _paths_with(wiki: Wiki, tag: Tag) -> list[str]:
    kind, value = tag
    if kind in PARSED_TAGS:
        return sorted(path for path in _MAY_HAVE[kind](wiki, value) if value in tag_values(wiki, (kind, path)))
    return {"record": PAGES, "page": _FAULTS}.get(kind, SIDECARS).tagged(wiki, tag)


def paths_with(wiki: Wiki, kind: str, value: str) -> list[str]:
    """The paths of the pages with a tag, in order."""
    return _paths_with(wiki, (kind, value))


@observed
def paths_quoting(wiki: Wiki, key: tuple[str, str]) -> list[str]:
    """The pages that quote a source, and may quote some of these words from it."""
    source, words = key
    return sorted(
        path for path in may_quote(wiki, [source], words) if source in tag_values(wiki, ("quotes from", path))
    )


def is_known_dispute(wiki: Wiki, target: Target) -> bool:
    """Whether a link leads to a dispute in the usual way. If not, only the page itself can tell."""
    return bool(target.path and paths_with(wiki, "dispute at", overview.address(target.path, target.fragment)))


def is_known_listed(wiki: Wiki, page: Page, dispute: DisputeBlock) -> bool:
    """Whether the overview links to a dispute in the usual way. If not, only the overview itself can tell."""
    addresses = (overview.address(page.path, fragment) for fragment in overview.usual_fragments(page, dispute))
    return any(paths_with(wiki, "dispute listed", address) for address in addresses)


def pages_with(wiki: Wiki, kind: str, value: str) -> list[Page]:
    return [wiki.page(path) for path in paths_with(wiki, kind, value)]


def beliefs_with_id(wiki: Wiki, belief_id: str) -> list[tuple[Page, Belief]]:
    sidecars = ((page, wiki.sidecar_of(page)) for page in pages_with(wiki, "belief", belief_id))
    return [(page, belief) for page, sidecar in sidecars if sidecar for belief in sidecar.by_id.get(belief_id, ())]


def successors_in_turn(wiki: Wiki, belief: Belief) -> list[Belief]:
    """In a cycle, the list ends with the first one to come round."""
    chain: dict[Belief, None] = {}
    while belief.successor and (found := beliefs_with_id(wiki, belief.successor)) and found[0][1] not in chain:
        chain[belief := found[0][1]] = None
    return list(chain)


@remembered
def _by_subject(wiki: Wiki, page: Page) -> dict[str, list[Belief]]:
    return grouped((term(belief.get("subject")), belief) for belief in beliefs_of(wiki, page) if belief.is_current)


def beliefs_about(wiki: Wiki, subject: str) -> list[tuple[Page, Belief]]:
    """The current beliefs on current pages that have this subject."""
    pages = (page for page in pages_with(wiki, "subject", term(subject)) if page.is_current)
    return [(page, belief) for page in pages for belief in _by_subject(wiki, page).get(term(subject), ())]


def may_be_in_invalid_sidecar(wiki: Wiki, belief_id: str) -> bool:
    sidecars = (wiki.sidecar_of(page) for page in pages_with(wiki, "sidecar", "invalid"))
    return any(sidecar and sidecar.mentions(belief_id) for sidecar in sidecars)


def unreadable_pages(wiki: Wiki) -> list[str]:
    """Those with a sidecar that cannot be read, too."""
    return sorted({*paths_with(wiki, "page", "unreadable"), *paths_with(wiki, "sidecar", "invalid")})
