"""The parts of a page that an element or an Obsidian comment hides from readers, across blocks."""

import re
from collections.abc import Iterator

from verifier.pages.page import Page
from verifier.text.markup import CODE
from verifier.wiki.wiki import Wiki, remembered

_MARK = re.compile(rf"{CODE}|%%|<(?P<closing>/?)(?P<name>[A-Za-z][\w-]{{0,30}})(?P<attributes>\s[^<>]{{0,2000}})?>")
_HIDING = re.compile(
    r"\shidden\b|display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?![.\d])", re.I
)
_UNSEEN = ("del", "s", "strike", "template", "noscript", "dialog")
_VOID = ("img", "input", "br", "hr", "meta", "link", "source", "embed")


def _spans(page: Page) -> Iterator[tuple[int, int]]:
    name, start, depth = "", 0, 0
    for prose in page.prose:
        block = prose.block
        for found in (found for found in _MARK.finditer(prose.inline.text) if not found["code"]):
            own = (found["name"] or "%%").lower()
            if depth and own == name:
                depth += -1 if found["closing"] or own == "%%" else 1
                yield from [] if depth else [(start, block.start + found.end())]
            elif not (depth or found["closing"] or own in _VOID):
                opens_block = found.start() == 0 and (own == "%%" or (own in _UNSEEN and block.kind == "html"))
                if opens_block or _HIDING.search(found["attributes"] or ""):
                    name, start, depth = own, block.start + found.start(), 1
    yield from [(start, len(page.text))] if depth else []


@remembered
def _hidden(_: Wiki, page: Page) -> list[tuple[int, int]]:
    return list(_spans(page)) if "<" in page.text or "%%" in page.text else []


def is_hidden(wiki: Wiki, page: Page, offset: int) -> bool:
    return any(start <= offset < end for start, end in _hidden(wiki, page))
