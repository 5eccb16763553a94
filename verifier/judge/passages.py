"""A quote as its source has it: under a title, among its neighbouring sentences."""

import re

from verifier.claims.evidence import Evidence
from verifier.pages.wording import plain
from verifier.sources.source import Source
from verifier.text.verbatim import Match
from verifier.text.words import sentence_ends
from verifier.wiki.wiki import Wiki, remembered

_MOST_TITLE, _REACH = 150, 300  # characters


@remembered
def _title(wiki: Wiki, path: str) -> str:
    source = wiki.source(path)
    if not isinstance(source, Source):
        return ""
    stem = path.rpartition("/")[2].rsplit(".", 1)[0]
    return plain((source.metadata.title or re.sub("[-_]", " ", stem))[:_MOST_TITLE])


def _before(text: str, start: int) -> str:
    """The start of the quote's sentence, and the sentence before it in its paragraph."""
    _, is_whole, near = text[max(0, start - _REACH) : start].rpartition("\n\n")
    cuts = [*([0] if is_whole or start <= _REACH else []), *sentence_ends(near)]
    return near[cuts[-2:][0] :] if cuts else near.partition(" ")[2]


def _after(text: str, end: int) -> str:
    """The rest of the quote's sentence, and the sentence after it in its paragraph."""
    near, is_whole, _ = text[end : end + _REACH].partition("\n\n")
    cuts = [cut - 1 for cut in sentence_ends(text[end - 1] + near)]
    cuts += [len(near)] if is_whole or end + _REACH >= len(text) else []
    return near[: cuts[:2][-1]] if cuts else near.rpartition(" ")[0]


def _surrounded(match: Match) -> str:
    text = match.haystack.text
    return " ".join((_before(text, match.start) + text[match.start : match.end] + _after(text, match.end)).split())


def passages(wiki: Wiki, found: list[Evidence]) -> list[tuple[str, str]]:
    """The title and the text for each quote that was found."""
    pairs = ((_title(wiki, check.source), _surrounded(check.match)) for check in found if check.source and check.match)
    return list(dict.fromkeys(pairs))
