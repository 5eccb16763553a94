"""The sources that a page names for itself as a whole: in its frontmatter, or in a `Sources:` line or section."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from verifier.claims.names import FILE_ENDING, Kind, Reference
from verifier.claims.references import is_title, references_in
from verifier.pages.marks import SOURCE_LABEL
from verifier.pages.page import Page
from verifier.wiki.wiki import Wiki, remembered

_SOURCE_KEY = re.compile(
    r"(?:raw[_ -]?)?(?:sources?|raw)(?:[_ -]?(?:files?|paths?|docs?|documents?|urls?|links?|refs?|ids?))?",
    re.IGNORECASE,
)
_LABEL = rf"(?:(?i:raw|original|primary) )?{SOURCE_LABEL}(?: (?i:files?|documents?|urls?))?"
_LINE = re.compile(
    rf"^[ \t|*_]{{0,20}}{_LABEL}[*_]{{0,3}} ?[:：|][*_]{{0,3}}(?P<names>.*(?:\n(?![ \t*_]{{0,20}}[\w ]{{1,30}}[*_]{{0,3}}[:：][ *_]).*)*)"
    rf"|(?<=\s)\*\*{_LABEL}(?::\*\*|\*\*:)(?P<wrapped>(?:[^*]|\*(?!\*))*)",
    re.MULTILINE,
)
_HEADING = re.compile(rf"\W*{_LABEL}\W*")
_MOST_SPLIT = 5


@dataclass(frozen=True)
class Declared:
    references: tuple[Reference, ...]
    spans: tuple[tuple[int, int], ...]  # of the body's text that declares them

    def holds(self, offset: int) -> bool:
        count = bisect_right(self.spans, offset, key=lambda span: span[0])
        return count > 0 and offset < self.spans[count - 1][1]


def _rejoined(wiki: Wiki, page: Page, values: list[str], offset: int) -> Iterator[list[Reference]]:
    """YAML splits `[Notes, part 2.md]` at the comma, so neighbours are tried together first."""
    at = 0
    while at < len(values):
        most = 1 if FILE_ENDING.search(values[at]) else min(_MOST_SPLIT, len(values) - at)
        for size in range(most, 0, -1):
            found = references_in(wiki, page.path, ", ".join(values[at : at + size]), offset)
            if size == 1 or (len(found) == 1 and found[0].sources and "," in found[0].name):
                yield found
                at += size
                break


def _in_frontmatter(wiki: Wiki, page: Page) -> Iterator[list[Reference]]:
    for path, values in page.frontmatter.leaves():
        offset = page.offset_of_line(page.frontmatter.line(*path))
        names = [str(key) for key in path if isinstance(key, str)]
        is_named = _SOURCE_KEY.fullmatch(names[-1]) or (
            _SOURCE_KEY.fullmatch(names[0]) and names[-1] in ("path", "file", "url", "link")
        )
        if is_named:
            yield [reference for found in _rejoined(wiki, page, values, offset) for reference in _meant(wiki, found)]
        elif any(len(value) < 400 and ("[[" in value or "/" in value or FILE_ENDING.search(value)) for value in values):
            whole = (found[0] for found in _rejoined(wiki, page, values, offset) if len(found) == 1)
            yield [reference for reference in whole if reference.sources and not reference.is_loose]


def _meant(wiki: Wiki, found: list[Reference]) -> list[Reference]:
    """Words and an address beside a file's name describe that file. Alone, they name a source that is not here."""
    local = [reference for reference in found if reference.kind is not Kind.EXTERNAL or reference.paths]
    return local or [reference for reference in found if not is_title(wiki, reference)] or found[:1]


def _in_body(page: Page) -> Iterator[tuple[int, int, str]]:
    sections = [heading for heading in page.headings if _HEADING.fullmatch(heading.text)]
    in_sections = {prose.block.start for h in sections for prose in page.prose_between(h.start, h.end)}
    in_list = False
    for prose in page.prose:
        block, text = prose.block, prose.inline.written
        if block.kind == "heading" or (in_list and block.item is None):
            in_list = False
        if block.kind in ("heading", "header") or prose.displayed:
            continue
        if in_list or block.start in in_sections:
            if block.item is not None or block.kind == "row" or prose.inline.links or FILE_ENDING.search(text):
                yield block.start, block.end, text
            continue
        for found in _LINE.finditer(text):
            names = found["names"] or found["wrapped"] or ""
            in_list = not names.strip() and block.item is None
            yield block.start + found.start(), block.start + found.end(), names


@remembered
def declared(wiki: Wiki, page: Page) -> Declared:
    groups = list(_in_frontmatter(wiki, page))
    lines = list(_in_body(page))
    for start, _, text in lines:
        found = references_in(wiki, page.path, text, start)
        is_list = all(not is_title(wiki, reference) for reference in found) and "," in text
        groups.append(found if is_list else _meant(wiki, found))
    # `source_url` beside `source_file` says where the file came from. It is no second source.
    if any(reference.sources for group in groups for reference in group):
        named = set(page.headings_named("sources") if len(lines) > 1 else ())
        in_body = {start for start, _, _ in lines if named and page.heading_at(start) in named}
        groups = [
            g
            for g in groups
            if len(g) > 1 or any(r.kind is not Kind.EXTERNAL or r.paths or r.offset in in_body for r in g)
        ]
    references = (r for group in groups for r in group if not (r.kind is Kind.PAGE and r.paths == (page.path,)))
    return Declared(tuple(references), tuple((start, end) for start, end, _ in lines))
