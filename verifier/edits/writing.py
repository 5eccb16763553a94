"""Markdown to write. A user's text stays text: it opens no block, comment or citation of its own."""

import hashlib
import posixpath
import re

from verifier.edits.draft import Draft
from verifier.edits.lines import is_blank, line_below, line_end, whole_lines, without_double_gaps
from verifier.errors import CannotCheck
from verifier.pages.blocks import CELL_EDGE
from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page
from verifier.pages.quotation import Quotation, quotations
from verifier.text.characters import name_key
from verifier.text.controls import printable
from verifier.text.escaping import literal
from verifier.text.grouping import grouped
from verifier.text.spans import Span
from verifier.wiki.links import follow, relative_link, wikilink_name
from verifier.wiki.wiki import Wiki

_OPENERS = re.compile(r"\\[\\<%\[^]|<!--|%%|\[\^|\^\[")
_INERT = {"<!--": "&lt;!--", "%%": "%&#37;", "[^": "\\[^", "^[": "^\\["}
_RARER_MARKUP = re.compile(r"(?P<escaped>\\.)|~|&(?=#?\w+;)|=(?==)|(?<==)=|(?<!\S)[#^](?=\w)")
_DOUBLE_MARKS = re.compile('["“”„«»]')
_STARTS_A_BLOCK = re.compile(
    r"""
    \d{1,9} (?=[.)]\ )                         # an item's number: what follows it is escaped
    | (?= (?:[-+*>\#|:] | \[\^[^\]]*\]:) (?:[\s:\#]|$) )  # a bullet, a heading, a row, a fence or a definition
    """,
    re.VERBOSE,
)
_FIRST_WORD = re.compile(r"[*_]*(?P<word>[^\W\d_]+)(?=[\s,*_'’-]|$)")
_NOT_SLUG = re.compile(r"[\W_]+")


def one_line(text: str) -> str:
    """Inline markdown, links included, that cannot reach beyond its line."""
    return _OPENERS.sub(lambda found: _INERT.get(found[0], found[0]), " ".join(text.replace("\0", "").split()))


def as_text(text: str) -> str:
    """A user's words, whole and on one line, with nothing in them that any renderer takes for markup."""
    return _RARER_MARKUP.sub(lambda found: found[0] if found["escaped"] else f"\\{found[0]}", literal(text, len(text)))


def as_paragraph(text: str) -> str:
    """Text that is to start a line, and must open no other kind of block there."""
    found = _STARTS_A_BLOCK.match(text)
    return f"{found[0]}\\{text[found.end() :]}" if found else text


def capitalised(text: str) -> str:
    """An update goes on after its marker's colon. A name such as iOS or setup.py keeps its spelling."""
    found = _FIRST_WORD.match(text)
    if not found or not found["word"].islower():
        return text
    at = found.start("word")
    return text[:at] + text[at].upper() + text[at + 1 :]


def checked_reason(reason: str) -> str:
    """On one line."""
    if not (reason := printable(" ".join(reason.split()))):
        raise CannotCheck("--reason is empty: say why, for those who read the record later")
    return reason


def quotable(text: str) -> str:
    """Text that can stand between double quotation marks as one quote."""
    text = " ".join(text.split())
    is_whole = quotations(f'"{text}"') == ([Quotation(0, len(text) + 2)], [])
    return text if is_whole else _DOUBLE_MARKS.sub("'", text)


def slugged(text: str, width: int = 40) -> str:
    return _NOT_SLUG.sub("-", text.lower()).strip("-")[:width].strip("-")


def digest(*parts: str, size: int = 8) -> str:
    """Labels and ids derive from content, so that two branches do not collide."""
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:size]


def _usual_link(wiki: Wiki, *pages: Page) -> Link | None:
    """One of the commonest style, on the first of these pages that links to others."""
    for page in pages:
        links = (one for one in page.links if any(map(wiki.is_page, {*follow(wiki, page, one).paths} - {page.path})))
        if styles := grouped(((one.is_wikilink, one.is_bare), one) for one in links):
            return max(styles.values(), key=len)[0]
    return None


def link(wiki: Wiki, origin: str, page: Page, heading: Heading | None = None, label: str = "") -> str:
    """A link to a whole page is in the style of those around it, where a wikilink can say the same."""
    text = label or (heading.text if heading else page.title)
    usual = None if heading else _usual_link(wiki, wiki.page(origin), *wiki.structural("index"), page)
    if usual and usual.is_wikilink:
        name = wikilink_name(wiki, posixpath.dirname(origin), page.path)
        shown = "" if text == name or (usual.is_bare and not label) else text
        if not set(name) & set("#|[]") and literal(shown) == shown:
            return f"[[{name}|{shown}]]" if shown else f"[[{name}]]"
    return f"[{literal(text)}]({relative_link(origin, page.path, heading.slug if heading else '')})"


def insert_block(draft: Draft, path: str, offset: int, block: str, margin: str = "") -> None:
    """Put a block after the text that ends at `offset`, between blank lines."""
    text = draft.text(path)
    if not text[:offset].strip():
        draft.splice(path, (0, 0, f"{block}\n" if is_blank(text.partition("\n")[0]) else f"{block}\n\n"))
        return
    end = line_end(text, len(text[:offset].rstrip()))
    gap = f"\n{margin.rstrip()}"
    written = f"{gap}\n{margin}{indented(block, margin)}"
    if end == len(text):
        written += "\n"
    elif not is_blank(line_below(text, end)):
        written += gap
    draft.splice(path, (end, end, written))


def indented(block: str, margin: str) -> str:
    """Each line but the first, behind the prefix of the list or blockquote that it stands in."""
    first, *rest = block.split("\n")
    return "\n".join([first, *((margin + line).rstrip() for line in rest)])


def margin_at(page: Page, offset: int) -> str:
    """The prefix that continues the containers of the block at `offset`."""
    block = next((block for block in reversed(page.blocks) if block.start <= offset), None)
    prefix = page.text[page.line_start(block.start) : block.start] if block else ""
    return re.sub(r"[^\s>]", " ", prefix)


def section(draft: Draft, path: str, title: str) -> Heading:
    """The section with this title, which is added at the end if the page has none."""
    page = draft.page(path)
    found = [heading for heading in page.headings if name_key(heading.text) == name_key(title) and heading.level > 1]
    if not found:
        insert_block(draft, path, len(page.text), f"## {title}")
    return found[0] if found else draft.page(path).headings[-1]


def add_item(draft: Draft, path: str, span: tuple[int, int], item: str, first: bool = False) -> None:
    """Add to the list in a span of a page, or start one at the span's end."""
    page = draft.page(path)
    blocks = [block for block in page.blocks if span[0] <= block.start < span[1]]
    items = [block for block in blocks if block.item is not None and block.quote is None]
    if not items:
        insert_block(draft, path, max((block.end for block in blocks), default=span[1]), f"- {item}")
        return
    start = items[0 if first else -1].item or 0
    bullet = page.text[start:].lstrip()[:1]
    line = f"{bullet if bullet in '-*+' else '-'} {item}"
    if first:
        draft.splice(path, (start, start, f"{line}\n"))
    else:
        end = line_end(page.text, max(block.end for block in blocks if block.item == items[-1].item))
        draft.splice(path, (end, end, f"\n{line}\n" if end == len(page.text) else f"\n{line}"))


def remove_blocks(draft: Draft, page: Page, *spans: Span) -> None:
    cuts = without_double_gaps(page.text, (whole_lines(page.text, *span) for span in spans))
    draft.splice(page.path, *((start, end, "") for start, end in cuts))


def for_its_cell(page: Page, offset: int, text: str) -> str:
    """In a table, a bare bar would end the cell."""
    is_in_row = any(block.parts and block.start <= offset < block.end for block in page.blocks)
    return CELL_EDGE.sub(r"\\|", text) if is_in_row else text
