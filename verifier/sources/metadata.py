"""What a source says about itself, in its frontmatter or in the header lines that a clipper wrote."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.text.patterns import regex

HEAD_SIZE = 8192  # how much of a file's start is searched for its origin
_HEADER_LINES = 15

# Each from the most telling name to the least.
_URL_KEYS = (
    *("source url", "original url", "canonical url", "url source", "url", "source", "sources", "origin", "original"),
    *(
        "canonical",
        "permalink",
        "link",
        "resource",
        "snapshot content location",
        "fonte",
        "链接",
        "原文",
        "原文链接",
        "来源",
        "출처",
    ),
)
_COLLECTED_KEYS = ("collected at", "collected", "clipped", "ingested", "retrieved", "fetched", "accessed", "captured")

_FRONTMATTER = regex(r"---[ \t]*\n(?:.*\n){0,500}?---[ \t]*(?:\n|$)")
# As in `url: x`, `> **Source**: x` and `- **URL:** x`. Items of a list under the key are part of its value.
_FIELD = regex(
    r"^(?:---|[>*-] |<!-- ?)?[*_]{0,2}(?P<key>[^\W\d_][\w -]{0,25}?)[*_]{0,2}[:：](?!//)(?:\*\*|__)?"
    r"(?P<value>.*(?:\n {0,8}- [\"']?https?://.*)*)",
    re.MULTILINE,
)
_URL = regex(r"https?://(?:[^\s<>\"()\[\]]|\([^\s<>()]{0,200}\))+")
_DATE = regex(r"[ \t]*[\"']?([^\"'#\n]*[^\s\"'#])")


class Metadata(NamedTuple):
    title: str = ""
    urls: tuple[str, ...] = ()  # where it came from, as written, the most telling first
    collected_at: str = ""  # as written

    @property
    def url(self) -> str:
        return self.urls[0] if self.urls else ""


def frontmatter_of(text: str) -> str:
    found = _FRONTMATTER.match(text)
    return found[0] if found else ""


def read_metadata(text: str) -> Metadata:
    """The frontmatter comes before the header lines."""
    frontmatter = frontmatter_of(text)
    header = text[len(frontmatter) : len(frontmatter) + HEAD_SIZE].lstrip().split("\n")[:_HEADER_LINES]
    parts = _fields(frontmatter), _fields("\n".join(header))
    titles = (value.partition("\n")[0].strip("\"' \t>|-") for value in _values(parts, ("title",)))
    urls = [url.rstrip(".,;'*`") for value in _values(parts, _URL_KEYS) for url in _URL.findall(value)]
    dates = map(_date, _values(parts, _COLLECTED_KEYS))
    return Metadata(next(filter(None, titles), ""), tuple(dict.fromkeys(urls)), next(filter(None, dates), ""))


def declared_collection_date(text: str) -> str:
    """Only the frontmatter's own `collected_at`."""
    return _date(_fields(frontmatter_of(text)).get("collected at", ""))


def is_field(line: str) -> bool:
    return _FIELD.match(line) is not None


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for found in _FIELD.finditer(text):
        fields.setdefault(re.sub("[_-]", " ", found["key"].lower()), found["value"])
    return fields


def _values(parts: tuple[dict[str, str], ...], keys: tuple[str, ...]) -> Iterator[str]:
    return (fields[key] for fields in parts for key in keys if key in fields)


def _date(value: str) -> str:
    found = _DATE.match(value)
    return found[1] if found else ""
