"""A place in a source, as a citation names it."""

from urllib.parse import unquote

from verifier.classes import value_class
from verifier.text.patterns import regex

_RANGE = r"(?P<{0}>\d{{1,7}}|\b[ivxlc]{{1,7}}\b|(?<= )[A-Z]-?\d{{1,3}})(?: ?[-–—] ?L?(?P<{0}_last>\d{{1,7}}|[ivxlc]{{1,7}}\b))?"
_LOCATOR = regex(
    r"(?=[#:pPSLlsCcRr])(?:"  # only to fail fast
    rf"(?:#page=|(?<![\w/.-])(?i:pp?\.|pp?(?=\s?\d)|pages? |pg\.?|pág\.|S\.(?= ?\d)) ?){_RANGE.format('page')}(?![\w-]|\.\w)"
    rf"|(?::L?|#L|(?<![\w/.-])(?:L|ll?\. ?|(?i:lines?) ))(?=\d){_RANGE.format('line')}(?![\w:]|\.\w)"
    rf"|(?<![\w/.-])(?P<unit>(?i:slide|cell|row))s? (?=\d){_RANGE.format('part')}(?![\w-]|\.\w)"
    r"|#(?!(?<=[ (]#)\d+(?![\w.-]))(?P<heading>[^\s#,;][^,;]*))"  # "(#412)" is the number of a ticket
)
_TIME = r"[\[(]?\d{1,2}:[0-5]\d(?::[0-5]\d)?[\])]?"
TIMES = rf"(?<![\w./:#-]){_TIME}(?:[ ]?[–—-][ ]?{_TIME})?(?![\w:]|\.\w)"  # in a recording. They are not checked
_IN_ANY_LOCATOR = regex(r"[\d#]|[. ][ivxlc]+\b")  # far quicker to look for
_MORE = regex(r"(?:, ?| and )L?(\d{1,7})(?: ?[-–] ?L?(\d{1,7}))?(?![\w.-])")


@value_class
class Locator:
    kind: str  # page, line, heading, slide, cell or row
    ranges: tuple[tuple[str, str], ...]  # first and last; a heading is one range
    text: str


def find_locator(text: str) -> tuple[Locator | None, str]:
    """The first locator in a cited name, and the name without it."""
    found = _LOCATOR.search(text) if _IN_ANY_LOCATOR.search(text) else None
    if found is None:
        return None, text
    kind = next(name for name in ("page", "line", "part", "heading") if found[name])
    first = unquote(found[kind]).strip()
    ranges, end = [(first, first if kind == "heading" else found[f"{kind}_last"] or first)], found.end()
    while kind != "heading" and (more := _MORE.match(text, end)):
        ranges.append((more[1], more[2] or more[1]))
        end = more.end()
    kind = found["unit"].lower() if kind == "part" else kind
    return Locator(kind, tuple(ranges), text[found.start() : end].strip()), text[: found.start()] + text[end:]
