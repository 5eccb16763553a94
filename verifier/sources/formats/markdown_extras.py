"""What the markdown parser leaves as it is: HTML tags, wikilinks, highlights, and bold that CommonMark does not pair."""

import re

from verifier.sources import withdrawn
from verifier.text.characters import raise_digits
from verifier.text.patterns import regex

# While a text is read, bytes that UTF-8 never uses stand in for the marks that code or a backslash made literal.
_MARKS, _STAND_INS = b"*=[", b"\xf8\xf9\xfa"
_HIDE, _RESTORE = bytes.maketrans(_MARKS, _STAND_INS), bytes.maketrans(_STAND_INS, _MARKS)

_BREAKING = frozenset(b"br p div li td th tr hr h1 h2 h3 h4 h5 h6 dd dt".split())
_RUNNING = frozenset(
    b"""a abbr b blockquote center cite code del details dl em figcaption figure font i img ins kbd mark ol pre q s
    samp small span strike strong sub summary sup table tbody thead tt u ul var wbr""".split()
)
_STRUCK = (b"del", b"s", b"strike")
_TAG = regex(
    rb"""<!--(?:(?!<!--).)*?-->
    | <sup>(?P<raised>(?:[-+\d,.]|\xe2\x88\x92|\xe2\x80\x93){1,20})</sup>   # with a minus sign or a dash
    | </?(?P<name>[A-Za-z][\w.-]{0,60}+)(?P<attributes>\s[^<>]{0,2000}+)?/?>""",
    re.VERBOSE | re.DOTALL,
)
_WIKILINK = regex(rb"\[\[((?:[^\[\]\n]|\[[^\[\]\n]{0,200}\]){1,600}?)\]\]")
_BOLD = regex(rb"\*\*(?<!\*\*\*)([^*\n]{1,2000}+)\*\*(?!\*)")
_HIGHLIGHT = regex(rb"==(?<![=\w]==)(?![\s=])((?:[^=\n]|=(?!=)|====(?!=)|\n(?!\n)){1,2000}+)(?<!\s)==(?![=\w])")


def literal(data: bytes) -> bytes:
    return data.translate(_HIDE)


def restored(data: bytes) -> str:
    return data.translate(_RESTORE).decode()


def without_tags(markup: bytes, *, is_block: bool) -> bytes:
    """An unknown tag such as `<T>` is text, unless it has a line to itself, as a component of MDX has."""

    def shown(tag: re.Match[bytes]) -> bytes:
        if tag["raised"]:
            return raise_digits(tag["raised"].decode()).encode()
        name = (tag["name"] or b"").lower()
        if name and not _is_known(name, tag["attributes"] or b"") and not (is_block and _has_own_line(tag)):
            return tag[0]
        mark = b" " if name in _BREAKING else b""
        if name in _STRUCK:
            mark = (withdrawn.CLOSE if tag[0].startswith(b"</") else withdrawn.OPEN).encode()
        elif name in (b"td", b"th", b"tr"):
            mark = _bar(name, closes=tag[0].startswith(b"</"))
        return mark + b"\f\n" * tag[0].count(b"\n")

    return _TAG.sub(shown, markup)


def _bar(name: bytes, *, closes: bool) -> bytes:
    """A row opens with a bar, and each cell closes with one. Two rows on one line are parted by a form feed."""
    if name == b"tr":
        return b"\f" if closes else b"| "
    return b" |" if closes else b" "


def _is_known(name: bytes, attributes: bytes) -> bool:
    """Words without a value are no attributes, as in `a<b and c>d`."""
    has_only_words = bool(attributes.strip(b" \t\n/")) and b"=" not in attributes
    return (name in _BREAKING or name in _RUNNING) and not has_only_words


def _has_own_line(tag: re.Match[bytes]) -> bool:
    before = tag.string[tag.start() - 1 : tag.start()]
    after = tag.string[tag.end() : tag.end() + 80].lstrip(b" \t")[:1]
    return before in (b"", b"\n") and after in (b"", b"\n")


def without_extras(data: bytes) -> bytes:
    data = _WIKILINK.sub(_wikilink_label, data.replace(b"![[", b"[["))
    return _HIGHLIGHT.sub(_highlighted, _BOLD.sub(_without_bold, data))


def _highlighted(found: re.Match[bytes]) -> bytes:
    """A web clipper may highlight a sentence in parts that touch."""
    return found[1].replace(b"====", b"")


def _wikilink_label(link: re.Match[bytes]) -> bytes:
    target, bar, label = link[1].partition(b"|")
    return label if bar else target.replace(b"#", b" ").rpartition(b"/")[2].removesuffix(b".md")


def _without_bold(found: re.Match[bytes]) -> bytes:
    """CommonMark misses bold that ends in punctuation before a CJK letter, and a clipper's `**Note: **`."""
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    inside = found[1]
    joins_digits = (before + inside[:1]).isdigit() and bool(before)
    joins_digits |= (inside[-1:] + after).isdigit() and bool(after)
    is_operator = inside[:1].isspace() and (inside[-1:].isspace() or before.isspace())
    are_arguments = before == b"(" and inside.endswith(b", ")
    return found[0] if joins_digits or is_operator or are_arguments else inside
