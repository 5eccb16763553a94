"""The names in the text of a citation: links, paths and titles, each with its locator."""

import html
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from verifier import limits
from verifier.claims.names import FILE_ENDING, Kind, Reference, is_among_summaries, is_file_name, look_up
from verifier.pages.inline import Link
from verifier.pages.rendering import render_text
from verifier.sources.locator import TIMES, Locator, find_locator
from verifier.text.characters import UNSPACED, name_key
from verifier.text.patterns import regex
from verifier.wiki.all_sources import sources_from
from verifier.wiki.links import URL, wikilink_paths
from verifier.wiki.results import shared
from verifier.wiki.wiki import Wiki

_SEPARATOR = regex(
    rf"""
    ( ,\sand\s | \sand\s | ,(?!(?<=\d,)\d{{3}}\b) | [;，；、|·] | \s[—–―+&-]\s | [—―] | \s--\s | :\s | \s\( | \)\s
    | \]\(        # of a link that markdown does not read, since its target has a space
    | (?<=[{UNSPACED}])(?=[a-z]+/) # a path that words run into, in a script without spaces
    | ,?\s?\^\[ ) # an inline note
    """,
    re.VERBOSE,
)
_ADDRESS = regex(r"<?(?:https?://|www\.|doi:|arxiv:)[^\s>]+>?", re.IGNORECASE)
_ESCAPE = regex(r"\\([^\w\s]|_)")
_LEAD_IN = regex(r"(?:(?:see also|see|cf\.?|from|per|via|in|sources?:?|ref:?)\s+)+", re.IGNORECASE)
_TIMES = regex(rf"(?:\bat |@ ?)?{TIMES}(?: (?:in|of|from)(?= ))?")
_PARTS = regex("[,;]")
_MORE_THAN_WORDS = regex(r"[.#\d]")  # an extension or a locator, which is no part of a name's key
_EDGES = " \t\n*_`\"'“”<>,;:：—–―-"
_MOST_JOINED, _MOST_WORDS = 6, 12
_FOUND = (Kind.SOURCE, Kind.RENAMED, Kind.AMBIGUOUS, Kind.PAGE)


def _trimmed(text: str) -> str:
    name = text.strip(_EDGES).rstrip("." + _EDGES)
    if name.count("(") != name.count(")"):
        name = name.strip("()" + _EDGES)
    return name.removesuffix("()").rstrip(_EDGES) if name.strip("./") else ""


def _known(wiki: Wiki, folder: str, text: str) -> Reference | None:
    """The text as one name. It is tried whole first, since a file's name may look like it has a locator.

    Code marks inside it part a name from other words.
    """
    locator, rest = find_locator(text)
    readings = [(text, None), *([(rest, locator)] if locator else [])]
    names = ((_trimmed(text), place) for text, place in readings)
    found = [(look_up(wiki, (folder, name)), place) for name, place in names if name and "`" not in name]
    fitting = [replace(reference, locator=place) for reference, place in found if reference.kind in _FOUND]
    if locator and fitting and (fitting[0].is_loose and FILE_ENDING.search(rest)):
        return fitting[-1] if fitting[-1].locator else None
    return fitting[0] if fitting else None


def _unknown(wiki: Wiki, folder: str, text: str) -> Reference | None:
    """A part that fits nothing as a whole may still hold a file's name among other words."""
    locator, rest = find_locator(text)
    endings = list(FILE_ENDING.finditer(rest))
    name = _trimmed(rest[: endings[-1].end()] if endings else rest)
    words = name.split(" ")
    if endings:
        for first in range(max(1, len(words) - _MOST_WORDS), len(words)):
            found = _known(wiki, folder, " ".join(words[first:]))
            is_whole_path = found and any(wiki.from_root(path) == found.name for path in found.sources)
            if found and (is_whole_path or "/" not in " ".join(words[:first])):
                return replace(found, locator=locator, is_loose=True)
    lead_in = _LEAD_IN.match(name)
    return replace(look_up(wiki, (folder, name[lead_in.end() if lead_in else 0 :])), locator=locator) if name else None


def _overruns(found: Reference, before: str, last: str) -> bool:
    """A name fits loosely whatever follows its last dot, so `faq.md, A History` would hide the second name."""
    is_in_file = any(name_key(last) in name_key(path) for path in found.paths)
    return found.is_loose and not is_in_file and bool(FILE_ENDING.search(before))


def _has_words_before(path: str) -> bool:
    return bool(_SEPARATOR.search(path[: path.find("/") + 1]) or _LEAD_IN.match(path))


def _longest(wiki: Wiki, folder: str, pieces: list[str]) -> tuple[Reference | None, int]:
    """The longest run of parts that fits something, and how many pieces it takes."""
    runs = ["".join(pieces[:size]) for size in range(1, len(pieces) + 1, 2)]
    # Most parts describe a source, and no file's name starts with them.
    may_start = bool(_MORE_THAN_WORDS.search(pieces[0])) or wiki.files.has_name_from(name_key(pieces[0]))
    for index in reversed(range(len(runs))):
        if not may_start and "/" not in runs[index] and "\\" not in runs[index]:
            break
        found = _known(wiki, folder, runs[index])
        if found and index and _overruns(found, runs[index - 1], pieces[2 * index]):
            continue
        # Words before a path are no folder that was renamed.
        if found and not (found.kind is Kind.RENAMED and _has_words_before(runs[index])):
            return found, 2 * index + 2
    # A file that is not there keeps its whole name too.
    last = next((index for index, run in enumerate(runs) if FILE_ENDING.search(run)), 0)
    is_one_name = last and "/" not in "".join(pieces[1 : 2 * last + 1]) and not _known(wiki, folder, pieces[2 * last])
    return _unknown(wiki, folder, runs[last if is_one_name else 0]), 2 * last + 2 if is_one_name else 2


def _plain(wiki: Wiki, folder: str, text: str) -> Iterator[Reference | Locator]:
    """A name may have commas and dashes of its own."""
    pieces, at = _SEPARATOR.split(text), 0
    while at < len(pieces):
        locator, rest = find_locator(pieces[at])
        found, size = _longest(wiki, folder, pieces[at : at + 2 * _MOST_JOINED]) if _trimmed(rest) else (locator, 2)
        yield from [found] if found else []
        at += size


def _named_by_link(wiki: Wiki, folder: str, link: Link, name: str, fragment: str) -> Reference:
    found = look_up(wiki, (folder, name))
    own_locator, rest = find_locator(name)
    if found.kind not in _FOUND and own_locator:
        return replace(look_up(wiki, (folder, _trimmed(rest))), locator=own_locator)
    return replace(found, locator=find_locator(fragment)[0] or find_locator(link.label)[0])


def _linked(wiki: Wiki, folder: str, link: Link) -> Reference:
    name, mark, fragment = link.target.partition("#")
    name = name.strip() if link.is_wikilink else unquote(name)
    if not name or "://" in link.target or (not link.is_wikilink and URL.match(link.target)):
        return Reference(link.target, Kind.EXTERNAL)
    found = _named_by_link(wiki, folder, link, name, mark + fragment)
    pages = tuple(filter(wiki.is_page, wikilink_paths(wiki, folder, name))) if link.is_wikilink else ()
    if found.kind in (Kind.MISSING, Kind.EXTERNAL) and not found.paths:
        found = replace(found, kind=Kind.PAGE if pages else Kind.MISSING, paths=pages)
    if found.kind is Kind.AMBIGUOUS and len(pages) == 1 and is_among_summaries(pages[0]):  # which says which it means
        found = replace(found, kind=Kind.PAGE, paths=pages)
    may_be_unwritten = link.is_wikilink and found.kind is Kind.MISSING and not is_file_name(wiki, name)
    return replace(found, is_loose=False, is_page_link=bool(pages) or found.kind is Kind.PAGE or may_be_unwritten)


def _without_times(wiki: Wiki, text: str) -> str:
    """`1:30` before or after a name is no line 30, but a file's name may have a time of its own."""
    if ":" not in text or not _TIMES.search(text):
        return text
    names = (_trimmed(part.rpartition("/")[2]) for part in _PARTS.split(text))
    is_in_name = any(_TIMES.search(name) and wiki.files.like(name) for name in names)
    return text if is_in_name else _TIMES.sub(",", text)


def _as_one_name(wiki: Wiki, folder: str, text: str) -> Reference | None:
    """A file's name may have square brackets, or more parts than are ever joined."""
    if "[" in text:
        return _known(wiki, folder, text)
    found = _known(wiki, folder, text) if len(_SEPARATOR.findall(text)) >= _MOST_JOINED else None
    return found if found and found.kind is Kind.SOURCE and not found.is_loose else None


def _items(wiki: Wiki, folder: str, text: str) -> Iterator[Reference | Locator]:
    is_timed = _without_times(wiki, text) != text
    if "](" not in text and "[[" not in text and not is_timed and (whole := _as_one_name(wiki, folder, text)):
        yield whole
        return
    at = 0
    for link in [*(render_text(text).links if "[" in text else ()), None]:
        between = text[at : link.start if link else len(text)]
        if any(mark in between.lower() for mark in ("http", "www.", "doi:", "arxiv:")):
            yield from (Reference(address.strip("<>.,;)）\"'"), Kind.EXTERNAL) for address in _ADDRESS.findall(between))
            between = _ADDRESS.sub(" ", between)
        yield from _plain(wiki, folder, _without_times(wiki, html.unescape(_ESCAPE.sub(r"\1", between))))
        if link and link.start >= at:
            yield _linked(wiki, folder, link)
            at = link.end


@shared
def _references(wiki: Wiki, key: tuple[str, str]) -> tuple[Reference, ...]:
    found: list[Reference] = []
    for item in _items(wiki, *key):
        if isinstance(item, Reference):
            found.append(item)
        elif named := [index for index, reference in enumerate(found) if not is_title(wiki, reference)]:
            found[named[-1]] = replace(found[named[-1]], locator=found[named[-1]].locator or item)
    return tuple(found)


def is_title(wiki: Wiki, reference: Reference) -> bool:
    """Plain words that name nothing here, and are no address."""
    name = reference.name
    return reference.kind is Kind.EXTERNAL and not (reference.paths or _ADDRESS.match(name) or is_file_name(wiki, name))


def references_in(wiki: Wiki, page: str, text: str, offset: int) -> list[Reference]:
    found = _references(wiki, (posixpath.dirname(page), " ".join(text.split())[:2000]))
    return [reference.at(offset) for reference in found]


def at_origin(wiki: Wiki, reference: Reference) -> Reference:
    """An address stands for the sources that record it as their origin."""
    paths = sources_from(wiki, reference.name) if reference.kind is Kind.EXTERNAL else []
    if not 0 < len(paths) <= limits.FOLDER_SOURCES:
        return reference
    return replace(reference, kind=Kind.SOURCE, paths=tuple(paths))
