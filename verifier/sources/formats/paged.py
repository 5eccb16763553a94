"""Text in pages, whose running heads and page numbers interrupt the sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from verifier.sources.extract import Extract
from verifier.sources.formats.line_numbers import without_line_numbers
from verifier.text.characters import letters_of
from verifier.text.patterns import regex
from verifier.text.residue import join_graves

_PAGE_NUMBER = regex(
    r"[\s\[(–—-]*(?:(?:page|p\.)\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:/|of)\s*\d{1,4})?[\s\])–—-]*", re.I
)
_PRINTED = regex(r"\d{1,4}|[ivx]{1,6}(?![a-z])")
_DROP_CAP = regex(r"^([B-HJ-Z])( ?\n| )([A-Z]{2,30})(?= [a-z])", re.MULTILINE)  # "S IMULATION is"; A and I are words
_MARGIN = 3  # lines at the top and at the bottom


def _margins(lines: list[str]) -> tuple[list[int], list[int]]:
    filled = [index for index, line in enumerate(lines) if line.strip()]
    return filled[:_MARGIN], filled[::-1][:_MARGIN]


def _running_heads(pages: list[list[str]]) -> set[str]:
    """The letters of the lines that recur in the margins."""
    counts = Counter[str]()
    for lines in pages:
        counts.update({letters_of(lines[at]) for side in _margins(lines) for at in side})
    least = 2 if len(pages) < 6 else 3
    return {letters for letters, count in counts.items() if letters and count >= least}


def _clear_margins(lines: list[str], heads: set[str]) -> tuple[list[str], str]:
    """A page's lines with its running heads and its number left blank, and that number."""
    kept, number = list(lines), ""
    for side in _margins(lines):
        for at in side:
            if _PAGE_NUMBER.fullmatch(lines[at][:60]):
                number = next(iter(_PRINTED.findall(lines[at])), "")
            elif letters_of(lines[at]) not in heads:
                break
            kept[at] = ""
    return kept, number


def _run_on(lines: list[str]) -> list[str]:
    """Blank lines above and below a page's text end no paragraph."""
    filled = [index for index, line in enumerate(lines) if line.strip()] or [-1]
    return [line if filled[0] <= index <= filled[-1] else "\f" for index, line in enumerate(lines)]


def _join_drop_cap(found: re.Match[str]) -> str:
    return found[2].lstrip(" ") + found[1] + found[3].lower()


def from_pages(pages: Sequence[str], labels: Sequence[str] = ()) -> Extract:
    split = [without_line_numbers(page.split("\n")) for page in pages]
    heads = _running_heads(split)
    flowing, printed = [], []
    for lines in split:
        kept, number = _clear_margins(lines, heads)
        flowing += _run_on(kept)
        printed.append(number)
    return Extract(
        "\n".join(map("\n".join, split)),
        join_graves(_DROP_CAP.sub(_join_drop_cap, "\n".join(flowing))),
        page_lines=tuple(accumulate(map(len, split[:-1]), initial=1)),
        page_labels=tuple(label or number for label, number in zip(labels or printed, printed, strict=True)),
    )
