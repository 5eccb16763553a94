"""Words that a source shows as no longer in force: struck out, or commented out.

A reader puts them between two marks, which Unicode keeps for such use. Lines keep their numbers.
"""

import re

from verifier.text.patterns import regex

OPEN, CLOSE = "\ufdd0", "\ufdd1"
_MARKED = regex(f"{OPEN}[^{OPEN}{CLOSE}]*+{CLOSE}")
_MOST_NESTED = 4


def marked(text: str) -> str:
    return f"{OPEN}{with_withdrawn(text)}{CLOSE}"


def with_withdrawn(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "")


def in_force(text: str) -> str:
    """A mark without its partner withdraws nothing."""
    for _ in range(_MOST_NESTED):
        if CLOSE in text:
            text = _MARKED.sub(_gap, text)
    return with_withdrawn(text)


def _gap(found: re.Match[str]) -> str:
    """Nothing, so that a word which is partly struck out closes up. But two numbers never do."""
    around = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
    space = " " if around.isdecimal() or found[0][1].isspace() or found[0][-2].isspace() else ""
    return space + "\f\n" * found[0].count("\n")
