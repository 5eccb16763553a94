"""Plain text and markdown."""

import re

from verifier.sources.extract import Extract, Heading
from verifier.sources.paged import from_pages
from verifier.text.encoding import decode

_HEADING = re.compile(
    r"^(?:(?P<fence>```|~~~)|(?P<marks>#{1,6})[ \t]+(?P<text>.*)|(?P<title>[^\s#>|-].*)\n(?P<rule>={3,}|-{3,})[ \t]*$)",
    re.MULTILINE,
)
_FRONTMATTER = re.compile(r"---[ \t]*\n(?:.*\n){0,500}?---[ \t]*(?:\n|$)")


def frontmatter_of(text: str) -> str:
    found = _FRONTMATTER.match(text)
    return found[0] if found else ""


def markdown_headings(text: str) -> tuple[Heading, ...]:
    headings, fence, line, at = [], "", 1, 0
    for found in _HEADING.finditer(text, len(frontmatter_of(text))):
        line, at = line + text.count("\n", at, found.start()), found.start()
        if found["fence"]:
            fence = "" if fence == found["fence"] else fence or found["fence"]
        elif not fence:
            level = len(found["marks"]) if found["marks"] else 1 + found["rule"].startswith("-")
            headings.append(Heading(line, level, (found["text"] or found["title"] or "").rstrip(" #")))
    return tuple(headings)


def read_markdown(data: bytes) -> Extract:
    return Extract(decode(data), is_markdown=True, has_lines=True)


def read_text(data: bytes) -> Extract:
    text = decode(data)
    if "\f" in text.strip():  # as pdftotext separates pages
        return from_pages(text.rstrip().split("\f"))
    return Extract(text, has_lines=True)
