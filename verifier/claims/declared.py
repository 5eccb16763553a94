"""The sources that a page names for itself as a whole: in its frontmatter, or in a `Sources:` line or section."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence

from verifier.claims.names import FILE_ENDING, Kind, Reference, is_among_summaries, look_up
from verifier.claims.references import at_origin, is_title, references_in
from verifier.classes import value_class
from verifier.pages.inline import Link
from verifier.pages.keys import LEGEND_ENTRY
from verifier.pages.marks import SOURCE_LABEL
from verifier.pages.page import Heading, Page, stem
from verifier.pages.prose import Prose
from verifier.text.patterns import regex
from verifier.text.words import ends_a_sentence
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki, remembered

_SOURCE_KEY = regex(
    r"(?:raw[_ -]?)?(?:sources?|raw)(?:[_ -]?(?:raw|files?|paths?|docs?|documents?|urls?|links?|refs?|ids?))?",
    re.IGNORECASE,
)
_LABEL = rf"(?:(?i:raw|original|primary) )?{SOURCE_LABEL}(?: (?i:files?|documents?|urls?))?"
_LINE = regex(
    rf"^[ \t|*_]{{0,20}}{_LABEL}[*_]{{0,3}} ?[:：|][*_]{{0,3}}(?P<names>.*(?:\n(?![ \t*_]{{0,20}}[\w ]{{1,30}}[*_]{{0,3}}[:：][ *_]).*)*)"
    rf"|(?<=\s)\*\*{_LABEL}(?::\*\*|\*\*:)(?P<wrapped>(?:[^*]|\*(?!\*))*)",
    re.MULTILINE,
)
_FIELD = regex(
    r"""
    ^[ >*_-]{0,8} [^\W\d][\w *]{0,30} [:：] [ *]{0,4}
    (?P<path> `[^`\n/]{1,80}/[^`\n]{1,300}` | (?: \[.{1,600}[])] | [\w.]{1,80}/.{1,300} ) (?=[ \t]*$) )
    """,
    re.MULTILINE | re.VERBOSE,
)
_PATH_IN_MARKS = regex(r"`[^`\n/]{1,80}/[^`\n]{1,300}\.\w{1,8}`")
_PLAIN_FIELD = regex(r"\**[^\W\d]+(?: [^\W\d]+)?\**[:：]\**(?: ?[^/\[`\s]{1,20}+){1,3}")
_AFTER_LABEL = regex("[:：|]")
_HEADING = regex(rf"\W*{_LABEL}(?: (?i:ingested|used|consulted|cited))?\W*")
_PLACE_KEYS = ("path", "file", "url", "link", "resource")
_LISTS = regex("[,;，；、]")
_DESCRIBES = regex(r"[(（—–:：§\"“]| - ")
_GLOSS = regex(r"[])`] [—–-] |(?<=\])\]\. (?=[A-Z])")
_NAME_IN_MARKS = regex(r"(?<=\A`)[^`]+(?=`)|(?<=\[\[)[^][]+(?=\]\])")  # it may have a dash of its own
_ENTRY_LABEL = regex(r"\A[\w *-]{1,40}[:：][* ]*(?=`|\[)")  # as in "Checkout: `raw/shop/`"
_SET_OFF = regex(r"`|\]\]|\]\(")  # a bare name may have a dash of its own
WEB_ADDRESS = regex(r"https?://[^\s<>()\[\]]+")
_MOST_SPLIT, _MOST_COUNT_DIGITS = 5, 3
_OPENING = 6  # blocks


@value_class
class Declared:
    references: tuple[Reference, ...]
    spans: tuple[tuple[int, int], ...]  # of the body's text that declares them
    by_id: Mapping[str, Sequence[Reference]]  # the entries under `sources:` that have an `id`, for footnotes to name

    def holds(self, offset: int) -> bool:
        count = bisect_right(self.spans, offset, key=lambda span: span[0])
        return count > 0 and offset < self.spans[count - 1][1]


def _has_a_comma_of_its_own(name: Reference) -> bool:
    """Of a path that is not there, only the file's name fits, and what stands before it may be another source."""
    fitting = name.name if name.kind is Kind.SOURCE else name.name.rpartition("/")[2]
    return bool(name.sources) and "," in fitting


def _rejoined(wiki: Wiki, page: Page, values: list[str], offset: int) -> Iterator[list[Reference]]:
    """YAML splits `[Notes, part 2.md]` at the comma, so neighbours are tried together first."""
    at = 0
    while at < len(values):
        near = values[at : at + _MOST_SPLIT]
        most = next((count for count, value in enumerate(near, 1) if FILE_ENDING.search(value)), len(near))
        for size in range(most, 0, -1):
            found = references_in(wiki, page.path, ", ".join(values[at : at + size]), offset)
            if size == 1 or (len(found) == 1 and _has_a_comma_of_its_own(found[0])):
                yield found
                at += size
                break


def _is_source_key(path: tuple[str | int, ...]) -> bool:
    names = [key for key in path if isinstance(key, str)]
    return bool(_SOURCE_KEY.fullmatch(names[-1]) or (_SOURCE_KEY.fullmatch(names[0]) and names[-1] in _PLACE_KEYS))


def _may_name_a_file(value: str) -> bool:
    return len(value) < 400 and bool("[[" in value or "/" in value or FILE_ENDING.search(value))


def _is_a_count(name: Reference) -> bool:
    """As in `sources: 2`."""
    return name.kind is Kind.EXTERNAL and name.name.isdecimal() and len(name.name) <= _MOST_COUNT_DIGITS


def _in_frontmatter(wiki: Wiki, page: Page) -> Iterator[tuple[tuple[str | int, ...], list[Reference]]]:
    """Each key, with what it names. Under a key that is not for sources, only a source's exact name counts."""
    for path, values in page.frontmatter.leaves():
        offset = page.offset_of_line(page.frontmatter.line(*path))
        if _is_source_key(path):
            names = (name for found in _rejoined(wiki, page, values, offset) for name in _meant(wiki, found))
            yield path, [name for name in names if not _is_a_count(name)]
        elif any(map(_may_name_a_file, values)):
            whole = (found[0] for found in _rejoined(wiki, page, values, offset) if len(found) == 1)
            if is_among_summaries(page.path):  # its `url:` is that of what it sums up
                whole = (at_origin(wiki, name) for name in whole)
            yield path, [name for name in whole if name.sources and not (name.is_loose or name.is_page_link)]


def _by_entry(named: Iterable[tuple[tuple[str | int, ...], list[Reference]]]) -> dict[object, list[Reference]]:
    """The keys of one entry in a list of sources, such as its `url` and its `path`, name one source between them."""
    entries: dict[object, list[Reference]] = {}
    for path, references in named:
        is_in_entry = len(path) == 3 and isinstance(path[1], int)
        entries.setdefault(path[:2] if is_in_entry else path, []).extend(references)
    return entries


def _is_a_mere_word(name: Reference) -> bool:
    if " " in name.name or "/" in name.name or FILE_ENDING.search(name.name):
        return False
    return name.is_loose or (name.kind in (Kind.PAGE, Kind.AMBIGUOUS) and not name.is_page_link)


def _is_a_site(name: Reference, found: list[Reference]) -> bool:
    """As "roadmap.sh" is, beside an address on that host."""
    hosts = (other.name.lower().partition("://")[2].partition("/")[0] for other in found)
    return name.kind is Kind.MISSING and name.name.lower() in (host.removeprefix("www.") for host in hosts)


def _meant(wiki: Wiki, found: list[Reference]) -> list[Reference]:
    """Words and an address beside a file's name describe that file. Alone, they name a source that is not here."""
    found = [reference for reference in found if not _is_a_site(reference, found)]
    if found and is_title(wiki, found[0]):  # one word of a title may be a file's name by chance
        found = [reference for reference in found if not _is_a_mere_word(reference)]
    local = [reference for reference in found if reference.kind is not Kind.EXTERNAL or reference.paths]
    return local or [reference for reference in found if not is_title(wiki, reference)] or found[:1]


def _is_entry(prose: Prose) -> bool:
    """Of a list or a section of sources. A field such as `Author: Ada` only describes one."""
    block = prose.block
    if _PLAIN_FIELD.fullmatch(block.text) and not FILE_ENDING.search(block.text):
        return False
    return block.item is not None or block.kind == "row" or bool(prose.inline.links or FILE_ENDING.search(block.text))


def _cites_its_item(prose: Prose, line: re.Match[str]) -> bool:
    """As `Source: [[a]]` does after an item's last sentence, wherever the lines were wrapped."""
    before = prose.inline.masked[: line.start()].rstrip()
    return prose.block.item is not None and "[" in line[0] and ends_a_sentence(before)


def _sections(page: Page) -> list[Heading]:
    """On a structural page, a section of sources lists the wiki's summaries."""
    return [heading for heading in page.headings if page.is_content and _HEADING.fullmatch(heading.text)]


def _in_body(page: Page) -> Iterator[tuple[int, int, str]]:
    in_sections = {prose.block.start for h in _sections(page) for prose in page.prose_between(h.start, h.end)}
    in_list = False
    for prose in page.prose:
        block, text = prose.block, prose.inline.written
        in_list = in_list and block.kind != "heading" and block.item is not None
        if block.kind in ("heading", "header") or prose.displayed:
            continue
        if in_list or block.start in in_sections:
            if _is_entry(prose):
                yield block.start, block.end, text
            continue
        if not _AFTER_LABEL.search(text):
            continue
        for found in _LINE.finditer(text):
            if _cites_its_item(prose, found):
                continue
            names = found["names"] or found["wrapped"] or ""
            in_list = not names.strip() and block.item is None
            yield block.start + found.start(), block.start + found.end(), names


def _in_gloss(wiki: Wiki, page: Page, start: int, text: str, follows_a_file: bool) -> Iterator[Reference]:
    """It may speak of topics, of files that are gone, and of things that share a file's name."""
    if "[" not in text and not FILE_ENDING.search(text):
        return
    for name in references_in(wiki, page.path, text, start):
        if name.kind is Kind.PAGE:
            is_meant = any(map(is_among_summaries, name.paths)) or (name.is_page_link and not follows_a_file)
        else:
            is_meant = bool(name.sources) and name.is_exact
        if is_meant:
            yield name


def _in_line(wiki: Wiki, page: Page, start: int, text: str) -> list[Reference]:
    """In a plain list every name counts, even one that fits nothing. After a dash or in brackets, words describe."""
    text = _ENTRY_LABEL.sub("", LEGEND_ENTRY.sub("", text))
    gloss = _GLOSS.search(_NAME_IN_MARKS.sub(lambda found: "x" * len(found[0]), text))
    head = text[: gloss.start() + 1] if gloss else ""
    named = references_in(wiki, page.path, head, start) if _SET_OFF.search(head) or FILE_ENDING.search(head) else []
    if gloss and named and not is_title(wiki, named[0]):
        return [*_meant(wiki, named), *_in_gloss(wiki, page, start, text[gloss.end() :], bool(named[0].sources))]
    found = references_in(wiki, page.path, text, start)
    titles = [reference for reference in found if is_title(wiki, reference)]
    if not _LISTS.search(text) or (titles and (_DESCRIBES.search(text) or found[0] in titles)):
        return _meant(wiki, found)
    return found


def _is_a_sources_path(wiki: Wiki, page: Page, text: str) -> bool:
    """As `[[acme]]` is not, in `Maker: [[acme]]`, though a source may have that name."""
    names = references_in(wiki, page.path, text, 0)
    if len(names) != 1 or names[0].kind is not Kind.SOURCE:
        return False
    return "/" in names[0].name and not names[0].is_loose and not names[0].is_page_link


def _in_fields(wiki: Wiki, page: Page) -> Iterator[tuple[int, int, str]]:
    """As in frontmatter, any label will do for a source's exact path. On a summary, it may stand anywhere."""
    for prose in page.prose if is_among_summaries(page.path) else page.prose[:_OPENING]:
        for found in _FIELD.finditer(prose.inline.written):
            if _is_a_sources_path(wiki, page, found["path"]):
                yield prose.block.start + found.start(), prose.block.start + found.end(), found["path"]


def _in_items(wiki: Wiki, page: Page) -> Iterator[tuple[int, int, str]]:
    """A list item that is nothing but a source's path in code marks, under whatever heading."""
    for block in (prose.block for prose in page.prose if page.is_content and prose.block.item is not None):
        if _PATH_IN_MARKS.fullmatch(block.text) and _is_a_sources_path(wiki, page, block.text):
            yield block.start, block.end, block.text


def links_to_sources(wiki: Wiki, page: Page, links: Iterable[Link]) -> Iterator[Reference]:
    for link in links:
        if paths := tuple(filter(wiki.is_source, follow(wiki, page, link).paths)):
            yield Reference(link.target, Kind.SOURCE, paths)


def _is_outside(reference: Reference) -> bool:
    return reference.kind is Kind.EXTERNAL and not reference.paths


def _listed(entries: dict[object, list[Reference]]) -> Iterator[tuple[list[Reference], bool]]:
    for key, references in entries.items():
        if isinstance(key, tuple) and isinstance(key[-1], int):
            yield [reference for reference in references if not _is_outside(reference)] or references, True
        else:
            yield references, len(references) > 1


def _groups(
    page: Page, entries: dict[object, list[Reference]], lines: dict[int, list[Reference]]
) -> Iterator[tuple[list[Reference], bool]]:
    """What each key or line names, and whether that is part of a list of sources."""
    yield from _listed(entries)
    sections = _sections(page) if len(lines) > 1 else []
    for start, references in lines.items():
        yield references, len(references) > 1 or page.heading_at(start) in sections


def _by_id(page: Page, entries: dict[object, list[Reference]]) -> dict[str, list[Reference]]:
    listed = page.frontmatter.values.get("sources")
    ids = (
        ((index, entry.get("id")) for index, entry in enumerate(listed) if isinstance(entry, dict))
        if isinstance(listed, list)
        else ()
    )
    return {
        str(id).casefold(): entries["sources", index] for index, id in ids if id and entries.get(("sources", index))
    }


def _settled(references: list[Reference]) -> Iterator[Reference]:
    """A name that fits several sources means the one that the page also names exactly."""
    exact = {path for reference in references for path in reference.sources}
    for reference in references:
        if reference.kind is not Kind.AMBIGUOUS or len(exact.intersection(reference.paths)) != 1:
            yield reference


def namesake(wiki: Wiki, page: Page) -> list[Reference]:
    """A summary that names no file sums up the source that has its own name, if there is just one."""
    if not is_among_summaries(page.path) or not page.is_content:
        return []
    if not all(map(_is_outside, declared(wiki, page).references)):
        return []
    found = look_up(wiki, ("", stem(page.path)))
    return [found] if found.kind is Kind.SOURCE else []


def listed_by(wiki: Wiki, page: Page) -> list[Reference]:
    """What a page rests on as a whole."""
    return [*declared(wiki, page).references, *namesake(wiki, page)]


def first_address(page: Page) -> list[Reference]:
    """A summary that names its source in no other way may give its address anywhere."""
    found = WEB_ADDRESS.search(page.text)
    return [Reference(found[0], Kind.EXTERNAL)] if found else []


@remembered
def declared(wiki: Wiki, page: Page) -> Declared:
    entries, body = _by_entry(_in_frontmatter(wiki, page)), list(_in_body(page))
    references: list[Reference] = []
    if not body and not any(entries.values()):
        body = list(_in_fields(wiki, page))
        if not body and (body := list(_in_items(wiki, page))):  # a list with no label may be of what to read next
            references += links_to_sources(wiki, page, page.links)
    groups = list(_groups(page, entries, {start: _in_line(wiki, page, start, text) for start, _, text in body}))
    has_files = any(reference.sources for group, _ in groups for reference in group)
    for group, is_listed in groups:
        # `source_url` beside `source_file` says where the file came from. It is no second source.
        if is_listed or not has_files or not all(map(_is_outside, group)):
            references += [
                at_origin(wiki, name) for name in group if (name.kind, name.paths) != (Kind.PAGE, (page.path,))
            ]
    return Declared(tuple(_settled(references)), tuple((start, end) for start, end, _ in body), _by_id(page, entries))
