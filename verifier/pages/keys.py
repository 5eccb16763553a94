"""Keys such as `[1]` and `[S1](#Sources)`, which cite the entries of a page's legend."""

import re
from collections.abc import Iterator

from verifier.text.patterns import regex

_KEY = r"(?:[A-Za-z]{1,3}-?)?\d{1,3}"
_LINK_ON_THE_PAGE = r"(?:\(\#[^()\s]*\))"
KEYS = regex(
    rf"""
    \[ (?<![\[!]\[) (?P<inner>\\?\[)?
    (?P<keys>{_KEY}(?:[ ]?[,;，–-]\s?{_KEY}){{0,20}}?)
    (?:,[ ](?P<place>(?:pp?\.|pages?|lines?|slide)[ ]?[\d–-]{{1,15}}))?
    \\?\] (?(inner) \]{_LINK_ON_THE_PAGE} | (?:{_LINK_ON_THE_PAGE}|(?!\()) )
    """,
    re.VERBOSE,
)
LEGEND_ENTRY = regex(
    rf"""
    ^[ \t|*_]*+ (?:<a[ ][^<>]*>(?:</a>)?[ *]*)?
    (?: \\?\[ (?P<bracketed>{_KEY}) \\?\] {_LINK_ON_THE_PAGE}? [*_]*+ [ ]?[:：|—–-]?
      | (?P<bare>[A-Z]{{1,3}}-?\d{{1,3}}) [*_]*+ [ ]?[:：|—–.] )
    [*_]*+ [ \t]++ (?=\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
_KEY_OR_RANGE = regex(r"((?:[A-Za-z]{1,3}-?)?)(\d+)(?: ?[–-] ?\1?(\d+))?")
_LONGEST_RANGE = 20


def keys_in(listed: str) -> Iterator[str]:
    """`S1, S3-5` has four."""
    for prefix, first, last in _KEY_OR_RANGE.findall(listed):
        yield prefix + first
        between = range(int(first) + 1, int(last or 0) + 1)[:_LONGEST_RANGE]
        yield from (f"{prefix}{number:0{len(first)}}" for number in between)
