"""What stands inside a block: code, comments, links and footnote references.

markdown-it's inline tokens have no positions and lose characters, so one linear scan finds these instead.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from verifier.text import markup

CODE_FILL = "\ue000"  # stands for each character of code or math in masked text
LINK_FILL = "\ue001"  # the same for a link or a citation

_HIDDEN_ELEMENT = (
    r"<(?P<tag>script|style|template|(?:div|span|p)(?=[^<>]{0,200}(?:\shidden\b|display:\s?none)))\b[^<>]{0,400}>"
    r"(?:(?!<(?P=tag)\b)[\s\S])*?</(?P=tag)>"
)
_INLINE = re.compile(
    "|".join(
        [
            r"\\[!-/:-@\[-`{-~]",
            markup.CODE,
            markup.COMMENT,
            r"%%(?:(?!%%)[\s\S])++%%",
            _HIDDEN_ELEMENT,
            markup.MATH,
            r"\[\^(?P<footnote>[^\s\[\]]{1,100})\](?!\([^\s()]{0,400}\))",
            r"\^\[(?!\^)(?P<caret>(?:[^\[\]]|\[\[[^\[\]]{0,400}\]\]|\[[^\[\]]{0,400}\]){1,1000}+)\](?!\()",
            markup.WIKILINK,
            markup.LINK,
            r"\[(?P<shown>[^\[\]]{1,400})\](?:\[(?!\^)(?P<reference>[^\[\]]{0,400})\])?",
            r"</?[A-Za-z][\w-]{0,30}(?P<attributes>\s+[\w:-]+=[^<>]{0,2000})>",
        ]
    )
)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_NOT_LINE_END = re.compile(r"[^\n]")


@dataclass(frozen=True)
class Link:
    start: int
    end: int
    target: str  # with its fragment
    label: str
    is_wikilink: bool


@dataclass(frozen=True)
class Inline:
    """Both texts have the length of the block's. Offsets are the page's."""

    text: str  # comments blanked
    masked: str  # code, math, links and citations filled in as well
    links: tuple[Link, ...]
    footnotes: tuple[tuple[int, int, str], ...]
    carets: tuple[tuple[int, int, str], ...]
    comments: tuple[tuple[int, int, str], ...]


def _link(found: re.Match[str], offset: int, references: Mapping[str, str]) -> Link | None:
    start, end = offset + found.start(), offset + found.end()
    if found["wikilink"] is not None:
        inside = " ".join(found["wikilink"].split()).replace("\\|", "|")
        return Link(start, end, inside.partition("|")[0].strip(), markup.wikilink_label(inside), True)
    if found["target"] is not None:
        return Link(
            start, end, _ESCAPE.sub(r"\1", found["target"].removeprefix("<").removesuffix(">")), found["label"], False
        )
    target = references.get(" ".join((found["reference"] or found["shown"]).split()).upper())
    return None if target is None else Link(start, end, target, found["shown"], False)


def scan(text: str, offset: int = 0, references: Mapping[str, str] | None = None) -> Inline:
    shown, masked, at, position = [], [], 0, 0
    links: list[Link] = []
    marks: dict[str, list[tuple[int, int, str]]] = {"footnote": [], "caret": [], "comment": []}
    while found := _INLINE.search(text, position):
        whole, kind, position = found[0], found.lastgroup, found.end()
        span = offset + found.start(), offset + found.end()
        seen, fill = whole, LINK_FILL * len(whole)
        if whole.startswith(("<!--", "%%")) or kind == "tag":
            marks["comment"].append((*span, whole))
            seen = fill = _NOT_LINE_END.sub(" ", whole)
        elif kind in ("footnote", "caret"):
            marks[kind].append((*span, found[kind]))
        elif kind in ("code", "math", "display", "attributes"):
            fill = CODE_FILL * len(whole)
        elif kind is None:
            fill = " " + whole[1] if whole[1] in "\"'" else CODE_FILL * 2
        elif (link := _link(found, offset, references or {})) is None:
            position = found.start() + 1
            continue
        else:
            links.append(link)
            if "![" in link.label:  # a picture that is itself a link
                links += scan(link.label, link.start + 1, references).links
        shown += [text[at : found.start()], seen]
        masked += [text[at : found.start()], fill]
        at = position
    return Inline(
        "".join(shown) + text[at:], "".join(masked) + text[at:], tuple(links), *(tuple(m) for m in marks.values())
    )
