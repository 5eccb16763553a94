"""Make a wiki's text safe to put in markdown.

GitHub finds mentions, issue numbers, addresses and emoji after it has undone every escape, but not in code. So
plain words stay as they are, and anything else goes in a code span.
"""

import re
from itertools import groupby

from verifier.reports.inert import for_log
from verifier.text.controls import printable

_LETTERS = r"[A-Za-z\x80-\U0010ffff]++"
_WORD = rf"(?![A-Fa-f]{{7,}}\b|(?i:www)\b){_LETTERS}(?:['-]{_LETTERS})*+"  # not a commit, nor an address
_NUMBER = r"[0-9]{1,6}+(?:[.,-][0-9]{1,6}+)*+%?"
_PLAIN = re.compile(rf"""["'(“‘]*+(?:(?:[a-z]\.){{2,}}+|{_NUMBER}|{_WORD})?[.,;:!?)"'”’]*+|-""")
_STARTS_BLOCK = re.compile(r"-|[0-9]+[.)]|:+")
_BACKTICKS = re.compile(r"`+")
# With a space or an end on each side, so that it touches no other code span.
_CODE_IN_REMEDY = re.compile(r"(?<!\S)`([^`\s][^`]*+)`([.,;:]?)(?!\S)")


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(text))])


def code(text: str) -> str:
    text = for_log(printable(text).replace("\n", "\\n"))
    padding = " " if text[:1] in "` " or text[-1:] in "` " else ""
    return f"{_fence(text, 1)}{padding}{text}{padding}{_fence(text, 1)}"


def fenced(text: str) -> str:
    text = for_log(printable(text))
    return f"{_fence(text, 3)}text\n{text}\n{_fence(text, 3)}"


def _is_plain(numbered: tuple[int, str]) -> bool:
    index, word = numbered
    return bool(_PLAIN.fullmatch(word)) and not (index == 0 and _STARTS_BLOCK.fullmatch(word))


def _code_in_sentence(run: str) -> str:
    """The comma after a path is no part of it."""
    return code(run[:-1]) + run[-1] if run[1:].endswith((".", ",", ";", ":")) else code(run)


def inline(text: str) -> str:
    """On one line, with a space at either end kept."""
    words = printable(" ".join(text.split())).split()
    groups = (
        (is_plain, " ".join(word for _, word in group)) for is_plain, group in groupby(enumerate(words), _is_plain)
    )
    shown = " ".join(run if is_plain else _code_in_sentence(run) for is_plain, run in groups)
    before = " " if text[:1].isspace() else ""
    after = " " if words and text[-1:].isspace() else ""
    return before + shown + after


def remedy(text: str) -> str:
    """As `inline`, but what a rule put between backticks, to be typed, is one code span."""
    shown, at = "", 0
    for found in _CODE_IN_REMEDY.finditer(text):
        shown, at = shown + inline(text[at : found.start()]) + code(" ".join(found[1].split())) + found[2], found.end()
    return shown + inline(text[at:])
