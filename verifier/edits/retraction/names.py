"""Take a source's name out of lists of sources, and unlink the links to it."""

import re

from verifier.claims.citations import cited
from verifier.claims.names import Reference
from verifier.edits.draft import Draft
from verifier.edits.lines import line_end, whole_lines
from verifier.pages.page import Page
from verifier.text.escaping import literal
from verifier.text.spans import Span, last_from
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki

_WRAPPERS = "\"'`"
_SEPARATOR_AFTER = re.compile(r"[ \t]*(?:[,;·]|and\b)[ \t]*")
_SEPARATOR_BEFORE = re.compile(r"[ \t]*(?:[,;·]|\band)[ \t]*$")
_ONLY_A_LABEL = re.compile(
    r"""
    [\s>*_+-]*                          # a bullet, or emphasis
    (?: [\w ]{1,30} [*_]* [:：] [*_]* )?  # `source:` or `**Sources:**`
    [\s.]*
    """,
    re.VERBOSE,
)


def _place(page: Page, reference: Reference) -> Span | None:
    """Where the name is written, with the link, locator and marks that belong to it."""
    limit = page.text.find("\n\n", reference.offset) % (len(page.text) + 1)
    spellings = "|".join(map(re.escape, {reference.name, reference.name.replace(" ", "%20")}))
    found = re.compile(rf"(?<![\w/-])(?:{spellings})(?![\w/-])").search(page.text, reference.offset, limit)
    if not found:
        return None
    start, end = next(
        ((link.start, link.end) for link in page.all_links if link.start <= found.start() < link.end), found.span()
    )
    if reference.locator and page.text.startswith(reference.locator.text, end):
        end += len(reference.locator.text)
    while start and page.text[start - 1] in _WRAPPERS and page.text[start - 1] == page.text[end : end + 1]:
        start, end = start - 1, end + 1
    return start, end


def _cut(page: Page, place: Span, is_alone: bool) -> Span:
    """`is_alone`: no other source is named in its block."""
    (start, end), text = place, page.text
    first, last = page.line_start(start), line_end(text, end)
    block = last_from(page.blocks, start) if start >= page.frontmatter.end else None
    if block and is_alone and (block.item is not None or block.kind == "row"):
        return whole_lines(text, block.start, block.end)
    if _ONLY_A_LABEL.fullmatch(text[first:start] + text[end:last]):
        return whole_lines(text, start, end)
    if after := _SEPARATOR_AFTER.match(text, end):
        return start, after.end()
    before = _SEPARATOR_BEFORE.search(text, first, start)
    return before.start() if before else start, end


def _next_name(wiki: Wiki, page: Page, source: str) -> Span | None:
    found = cited(wiki, page)
    for reference in (reference for reference in found.all_references if reference.sources == (source,)):
        others = [r for r in found.all_references if r.offset == reference.offset and r.sources not in ((), (source,))]
        is_listed = reference in found.declared.references
        if (is_listed or others) and (place := _place(page, reference)):
            return _cut(page, place, is_listed and not others)
    return None


def remove_names(draft: Draft, path: str, source: str) -> None:
    """One at a time, since two in one list share a separator. The source is still in the draft."""
    while path not in draft.wiki.logs and (cut := _next_name(draft.wiki, draft.page(path), source)):
        draft.replace(path, (*cut, ""))
    wiki, page = draft.wiki, draft.page(path)
    links = [link for link in page.all_links if follow(wiki, page, link).path == source]
    draft.replace(path, *((link.start, link.end, literal(link.label or link.target)) for link in links))
