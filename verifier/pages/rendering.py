"""From a block's inline tokens to what its readers see."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from verifier.pages import tags
from verifier.pages.appearance import as_seen
from verifier.pages.blocks import Block
from verifier.pages.inline import CODE_FILL, GONE, LINK_FILL, MARKUP_FILL, Inline, Link, Piece
from verifier.pages.markdown import References, inline_tokens
from verifier.pages.tags import Tag
from verifier.text.characters import raise_digits
from verifier.text.patterns import regex
from verifier.text.spans import blanked, covers, merged

if TYPE_CHECKING:
    from markdown_it.token import Token

_REFERENCE_NUMBER = regex(r"\[?\d{1,3}\]?")
_QUOTATION_MARK = regex(r"""["“”«»„「『]|&(?:quot|[lr]dquo|\#)|<q\b""")
_EXPONENT = regex(r"[-+\d]{1,6}(?=</sup>)")
_ATTRIBUTE_LIST = regex(r"\{:?(?P<attributes>[^{}\n]{1,400})\}\s*\Z")  # MkDocs gives these to the whole block
_DIGITS_APART = regex(r"\0(?<=\d\0)\0*(?=\d)")


class _Canvas:
    """The views of one block while its tokens are applied to them. Offsets are the page's."""

    def __init__(self, block: Block) -> None:
        self.block, self.text = block, block.text
        self.inline = Inline(block.start, block.text, "", "")
        self.shown, self.masked = list(block.text), list(block.text)
        self.offset = block.start  # of the part in hand, which its tokens count from
        self.backticks: list[int] = []
        self.strikes: list[int] = []
        self.links: list[Link] = []  # that are open

    def source(self, start: int, end: int) -> str:
        return self.text[start - self.block.start : end - self.block.start]

    def content(self, token: "Token") -> tuple[int, int]:
        start, end = token.meta["content"]
        return self.offset + start, self.offset + end

    def show(self, start: int, end: int, text: str = "") -> None:
        self.shown[start - self.block.start : end - self.block.start] = text.ljust(end - start, GONE)[: end - start]

    def mask(self, start: int, end: int, fill: str, text: str = "") -> None:
        self.masked[start - self.block.start : end - self.block.start] = text.ljust(end - start, fill)[: end - start]

    def replace(self, start: int, end: int, text: str = "") -> None:
        """Markup that readers see as this text."""
        self.show(start, end, text)
        self.mask(start, end, MARKUP_FILL, text)
        if text:
            self.inline.spelt_out[start] = end


def _delimiter(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    """Emphasis and highlights. One that found no partner keeps its content, and stays text."""
    if start < end and not token.content:
        canvas.replace(start, end)
    if token.nesting > 0:
        first = end - len(token.markup)
        canvas.inline.openers[end] = canvas.inline.openers.get(first, first)


def _strike_open(canvas: _Canvas, _: "Token", start: int, end: int) -> None:
    canvas.strikes.append(start)


def _strike_close(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    """GitHub alone strikes between single tildes, and the others print them."""
    opening = canvas.strikes.pop()
    canvas.inline.hidden.append((opening, end))
    if token.markup == "~~":
        canvas.inline.struck.append((opening, end))
        canvas.replace(opening, opening + 2)
        canvas.replace(start, end)


def _special(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    """An escape or an entity."""
    if token.content != token.markup:
        canvas.replace(start, end, token.content.replace("\n", " "))


def _line_break(canvas: _Canvas, _: "Token", start: int, end: int) -> None:
    canvas.replace(start, start + 1)


def _code(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    ticks = len(token.markup)
    padding = (end - start - 2 * ticks - len(token.content)) // 2
    canvas.show(start, start + ticks + padding)
    canvas.show(end - ticks - padding, end)
    canvas.mask(start, end, CODE_FILL)
    canvas.inline.code.append((start, end))


def _backtick(canvas: _Canvas, _: "Token", start: int, end: int) -> None:
    canvas.backticks.append(start)


def _math(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    first, last = canvas.content(token)
    canvas.show(start, first)
    canvas.show(last, end)
    canvas.mask(start, end, CODE_FILL)
    canvas.inline.literal.append((start, end))


def _doubtful_math(canvas: _Canvas, token: "Token", start: int, _: int) -> None:
    canvas.inline.literal.append((start, canvas.offset + token.meta["whole"][1]))


def _edge(canvas: _Canvas, _: "Token", start: int, end: int) -> None:
    canvas.inline.edges.append(Piece(start, end, canvas.source(start, end)))


def _callout(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    if canvas.block.quote is None or start != canvas.block.start:
        return
    canvas.show(start, end)
    canvas.inline.callout = start, end
    first_line, _, rest = canvas.text.partition("\n")
    is_wrapped = end < start + len(first_line.rstrip()) and rest.lstrip()[:1].islower()
    canvas.inline.title_end = start + len(first_line) if rest and not is_wrapped else end


def _footnote(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    canvas.inline.footnotes.append(Piece(start, end, canvas.source(*canvas.content(token))))
    canvas.show(start, end, " " * (end - start))
    canvas.mask(start, end, LINK_FILL)


def _caret(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    canvas.inline.carets.append(Piece(start, end, canvas.source(*canvas.content(token))))
    canvas.mask(start, end, LINK_FILL)


def _wikilink(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    first, last = canvas.content(token)
    target, bar, label = " ".join(canvas.source(first, last).split()).replace("\\|", "|").partition("|")
    if not bar:
        label = target.replace("#", " ").rpartition("/")[2].removesuffix(".md")
    link = Link(first - 2, end, target.strip(), label, is_wikilink=True, is_bare=not bar, is_embed=start < first - 2)
    canvas.inline.links.append(link)
    canvas.show(start, end, label)
    canvas.mask(first - 2, end, LINK_FILL)


def _link_open(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    if token.markup == "autolink":
        canvas.show(start, start + 1)
        canvas.show(end - 1, end)
        return
    first, last = canvas.content(token)
    link = Link(start, end, str(token.attrs["href"]), canvas.source(first, last), is_wikilink=False)
    canvas.inline.links.append(link)
    canvas.links.append(link)


def _link_close(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    if token.markup == "autolink":
        return
    link = canvas.links.pop()
    label_end = start + 1 + len(link.label)
    canvas.replace(start, start + 1)
    canvas.replace(label_end, end)
    number = link.label.replace("\\", "")
    if "#" in link.target and _REFERENCE_NUMBER.fullmatch(number):  # as a web page refers to its notes
        canvas.show(start, end, f"[{number.strip('[]')}]")
    if not _QUOTATION_MARK.search(link.label):
        canvas.mask(start, end, LINK_FILL)


def _image(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    link = Link(start + 1, end, str(token.attrs["src"]), token.content, is_wikilink=False, is_embed=True)
    canvas.inline.links.append(link)
    canvas.show(start, end)
    canvas.mask(start + 1, end, LINK_FILL)


def _stands_alone(canvas: _Canvas, tag: Tag) -> bool:
    before = canvas.source(max(canvas.block.start, tag.start - 200), tag.start).rpartition("\n")[2]
    after = canvas.source(tag.end, tag.end + 200).partition("\n")[0]
    return canvas.block.kind == "html" and not (before + after).strip()


def _known_tag(canvas: _Canvas, tag: Tag) -> None:
    if tag.name == "q":
        canvas.replace(tag.start, tag.end, "”" if tag.closes else "“")
    else:
        canvas.replace(tag.start, tag.end, " " if tag.name in tags.BREAKING else "")
    exponent = _EXPONENT.match(canvas.text, tag.end - canvas.block.start) if tag.name == "sup" else None
    if exponent and not tag.closes:
        canvas.show(tag.end, tag.end + len(exponent[0]), raise_digits(exponent[0]))


def _html(canvas: _Canvas, token: "Token", start: int, end: int) -> None:
    """A tag that hides, or that no renderer knows, stays in the text: it then helps no quote to match."""
    tag = tags.read_tag(start, token.content)
    if token.content.startswith("<!--"):
        canvas.inline.comments.append(Piece(start, end, token.content))
        canvas.show(start, end)
        canvas.mask(start, end, " ")
    elif tag is None:
        canvas.inline.hidden.append((start, end))
    elif (tag.is_known and not tag.hides) or _stands_alone(canvas, tag):
        _known_tag(canvas, tag)
    else:
        canvas.inline.hidden.append((start, end))
        if tag.is_known or "=" in token.content:
            canvas.mask(start, end, MARKUP_FILL)
    if tag:
        canvas.inline.tags.append(tag)


_PAINTERS: dict[str, Callable[[_Canvas, "Token", int, int], None]] = {
    **dict.fromkeys(("text", "em_open", "em_close", "strong_open", "strong_close"), _delimiter),
    "s_open": _strike_open,
    "s_close": _strike_close,
    "text_special": _special,
    "hardbreak": _line_break,
    "code_inline": _code,
    "backtick": _backtick,
    "math": _math,
    "doubtful_math": _doubtful_math,
    "formula_edge": _edge,
    "percents": _edge,
    "callout": _callout,
    "footnote": _footnote,
    "caret": _caret,
    "wikilink": _wikilink,
    "link_open": _link_open,
    "link_close": _link_close,
    "image": _image,
    "html_inline": _html,
}


def _apply_elements(canvas: _Canvas) -> None:
    """The elements for code and for striking that open and close within the block."""
    inline, opened, code = canvas.inline, dict[str, Tag](), []
    for tag in inline.tags:
        if not tag.closes:
            opened.setdefault(tag.name, tag)
        elif opening := opened.pop(tag.name, None):
            if tag.name in tags.STRIKING:
                inline.struck.append((opening.start, tag.end))
            elif tag.name in tags.CODE:
                code.append((opening.end, tag.start))
    code = merged(code)
    for start, end in code:
        canvas.mask(start, end, CODE_FILL)
    if code:
        inline.links = [link for link in inline.links if not covers(code, link.start)]
        inline.footnotes = [piece for piece in inline.footnotes if not covers(code, piece.start)]
        inline.carets = [piece for piece in inline.carets if not covers(code, piece.start)]


def _apply_open_comment(canvas: _Canvas) -> None:
    """In a block of HTML, a comment needs no end: it runs on into the blocks after it."""
    at = "".join(canvas.masked).find("<!--")
    if at >= 0:
        start = canvas.block.start + at
        canvas.inline.edges.append(Piece(start, start + 4, "<!--"))


def _apply_block(canvas: _Canvas) -> None:
    block, inline = canvas.block, canvas.inline
    if inline.tags:
        _apply_elements(canvas)
    if block.kind == "html":
        _apply_open_comment(canvas)
    if len(canvas.backticks) > 1 and block.kind in ("row", "header", "html"):  # MkDocs makes code of these
        inline.literal.append((canvas.backticks[0], canvas.backticks[-1]))
    if block.surplus is not None:
        inline.hidden.append((block.surplus, block.end))
    attributes = _ATTRIBUTE_LIST.search(block.text, max(0, len(block.text) - 420)) if "{" in block.text else None
    if attributes and tags.attributes_hide(attributes["attributes"]):
        inline.hidden.append((block.start, block.end))


def _keep_digits_apart(shown: str, written: str) -> str:
    """`2*3 and 4*5` is emphasis to a renderer, but never says "23 and 45"."""

    def restored(found: re.Match[str]) -> str:
        markup = written[found.start() : found.end()]
        return found[0] if markup.strip("*_=") else markup

    return _DIGITS_APART.sub(restored, shown) if GONE in shown else shown


def render(block: Block, references: References) -> Inline:
    canvas = _Canvas(block)
    for start, end in block.parts or [(block.start, block.end)]:
        canvas.offset = start
        for token in inline_tokens(canvas.source(start, end), references, block.kind == "html"):
            assert token.map
            _PAINTERS[token.type](canvas, token, start + token.map[0], start + token.map[1])
    _apply_block(canvas)
    inline = canvas.inline
    inline.shown = as_seen(_keep_digits_apart("".join(canvas.shown), block.text))
    inline.masked = "".join(canvas.masked)
    inline.written = blanked(block.text, block.start, [(comment.start, comment.end) for comment in inline.comments])
    inline.struck, inline.literal = merged(inline.struck), merged(inline.literal)
    inline.hidden = merged([*inline.hidden, *inline.struck])
    return inline


def render_text(markdown: str, start: int = 0, references: References | None = None) -> Inline:
    """Markdown that stands on no page, or apart from the rest of it."""
    return render(Block("paragraph", start, markdown.replace(GONE, "\ufffd")), references or {})
