"""Text in pages, whose running heads and page numbers interrupt the sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from verifier.sources.extract import Extract
from verifier.text.characters import letters_of

_PAGE_NUMBER = re.compile(
    r"[\s\[(–—-]*(?:(?:page|p\.)\s*)?(?:\d{1,4}|[ivx]{1,6})(?:\s*(?:/|of)\s*\d{1,4})?[\s\])–—-]*", re.I
)
_PRINTED = re.compile(r"\d{1,4}|[ivx]{1,6}(?![a-z])")
_DROP_CAP = re.compile(
    r"^([B-HJ-Z])( ?\n| )([A-Z]{2,30})(?= [a-z])", re.MULTILINE
)  # "S IMULATION is"; A and I are words
_MARGIN = 3  # lines at the top and at the bottom


def _margins(lines: list[str]) -> tuple[list[int], list[int]]:
    filled = [index for index, line in enumerate(lines) if line.strip()]
    return filled[:_MARGIN], filled[::-1][:_MARGIN]


def from_pages(pages: Sequence[str], labels: Sequence[str] = ()) -> Extract:
    split = [page.split("\n") for page in pages]
    heads = Counter(
        key for lines in split for key in {letters_of(lines[at]) for side in _margins(lines) for at in side} if key
    )
    least = 2 if len(pages) < 6 else 3
    flowing, printed = [], []
    for lines in split:
        kept, number = list(lines), ""
        for side in _margins(lines):
            for at in side:
                is_number = _PAGE_NUMBER.fullmatch(lines[at][:60])
                if not (is_number or heads[letters_of(lines[at])] >= least):
                    break
                kept[at] = ""
                number = next(iter(_PRINTED.findall(lines[at])), "") if is_number else number
        filled = [index for index, line in enumerate(kept) if line.strip()] or [-1]
        flowing += [line if filled[0] <= index <= filled[-1] else "\f" for index, line in enumerate(kept)]
        printed.append(number)
    return Extract(
        "\n".join(pages),
        _DROP_CAP.sub(lambda found: found[2].lstrip(" ") + found[1] + found[3].lower(), "\n".join(flowing)),
        page_lines=tuple(accumulate(map(len, split[:-1]), initial=1)),
        page_labels=tuple(label or number for label, number in zip(labels or printed, printed, strict=True)),
    )
