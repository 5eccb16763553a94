"""HTML tags on a page, and what each may do to the text inside it."""

import html
import re

from verifier.classes import value_class
from verifier.text.patterns import regex

_TAG = regex(r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9-]*)(?P<attributes>.*)>", re.DOTALL)
_ATTRIBUTE = regex(r"""([^\s=/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")

STRIKING = frozenset(("del", "s", "strike"))
CODE = frozenset(("code", "pre"))
BREAKING = frozenset(
    """blockquote br caption center dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre section
    summary table tbody td tfoot th thead tr ul""".split()  # noqa: SIM905
)
_INLINE = frozenset(
    "a abbr b bdi big cite code em font i img ins kbd mark q samp small span strong sub sup tt u var wbr".split()  # noqa: SIM905
)
# GitHub prints or drops these tags, and shows their text. A site does not show it, or not as it is written.
_UNSEEN = frozenset(
    """audio bdo canvas datalist dialog iframe math noembed noframes noscript object rp script select style svg
    template textarea title video""".split()  # noqa: SIM905
)
_VOID = frozenset(("br", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"))
_HIDING_CLASSES = frozenset(("hidden", "hide", "invisible", "d-none", "sr-only", "visually-hidden"))
# There are too many ways to hide text with a style to list them, so these are the styles that are trusted.
_HARMLESS_PROPERTY = regex(
    r"""(?: align | background | border | box | clear | color | column | cursor | display | flex | float | font | gap
    | grid | justify | line-height | list-style | margin | (?:max-|min-)?width | padding | page-break | table-layout
    | text-align | text-decoration | vertical-align | white-space | word-break )(?:-[a-z-]+)?""",
    re.VERBOSE,
)
_HIDING_STYLE = regex(
    r"""
    display\s*:\s*none | line-through | \\ | /\* | var\( | calc\(
    | (?:font|font-size|line-height|width)\s*:\s*(?:0(?![.\d]*[1-9])|0?\.[0-3]\d*r?em|[0-4](?:\.\d*)?p[xt]|\d%)
    | (?<![\w-])color\s*:\s*(?:transparent|white|\#fff|\#\w{3}0\b|\#\w{6}00|(?:rgb|hsl)a?\([^)]*[,/]\s*0?\.?0*\))
    | margin[\w-]*\s*:[^;]*-\d{2}
    """,
    re.VERBOSE,
)


@value_class
class Tag:
    start: int
    end: int
    name: str
    closes: bool
    hides: bool  # whether some reader does not see what it holds

    @property
    def is_known(self) -> bool:
        """Another, such as the `<T>` of `List<T>`, is more likely text than meant as a tag."""
        return self.name in _INLINE or self.name in BREAKING or self.name in STRIKING


def _style_hides(style: str) -> bool:
    properties = (declaration.partition(":")[0].strip() for declaration in style.split(";"))
    is_trusted = all(_HARMLESS_PROPERTY.fullmatch(name) for name in properties if name)
    return not is_trusted or bool(_HIDING_STYLE.search(style))


def attributes_hide(text: str) -> bool:
    """GitHub drops styles and classes, and so shows what they hide in Obsidian or on a site."""
    for found in _ATTRIBUTE.finditer(text):
        name, value = found[1].lower(), html.unescape("".join(filter(None, found.groups()[1:]))[:2000]).lower()
        if name in ("hidden", "popover", ".hidden"):
            return True
        if name == "class" and not _HIDING_CLASSES.isdisjoint(value.split()):
            return True
        if (name == "style" and _style_hides(value)) or (name == "color" and _style_hides(f"color:{value}")):
            return True
    return False


def read_tag(start: int, text: str) -> Tag | None:
    """None for a comment, a processing instruction or a declaration."""
    found = _TAG.fullmatch(text)
    if found is None:
        return None
    name, closes = found["name"].lower(), bool(found["closes"])
    holds_text = not closes and name not in _VOID and not (name in ("svg", "math") and text.endswith("/>"))
    hides = holds_text and (name in _UNSEEN or attributes_hide(found["attributes"]))
    return Tag(start, start + len(text), name, closes, hides)
