"""What a citation's brackets say besides the names that they cite. Readers take that as part of the claim."""

import re
from collections.abc import Sequence

from verifier.claims.names import Reference
from verifier.pages.inline import Inline
from verifier.pages.marks import SOURCE_LABEL, Mark
from verifier.sources.locator import TIMES
from verifier.text.characters import name_key
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, merged, starting_in

_LOCATOR_WORDS = (
    r"sections?|sec\.|chapters?|ch\.|parts?|tables?|figures?|fig\.|slides?|lines?|pages?|pp?\.|appendix|eq\.|§+|¶"
)
# Words that only introduce, join or place the names.
_NO_REMARK = regex(
    rf"""
    (?<!\w)(?:{SOURCE_LABEL}|see(?:\ also)?|cf\.?|from|per|via|in|at|and|ref)(?!\w)
    | (?<!\w)(?:{_LOCATOR_WORDS})\ ?[A-Z]?[\d.,–\ -]*\d
    | {TIMES}
    | (?:https?://|www\.|doi:|arxiv:)\S+
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD = regex(r"[^\W_]")


def _spelling(name: str) -> re.Pattern[str]:
    """A name as the page shows it: markup may have taken its underscores and asterisks."""
    return re.compile(r"[\W_]{0,8}".join(map(re.escape, _WORD.findall(name[:300]))) or "(?!)", re.IGNORECASE)


def _name_alone(reference: Reference) -> str:
    """A name fits loosely whatever follows its last dot, so `faq.md is wrong` fits too."""
    head, dot, tail = reference.name.rpartition(".")
    if reference.is_loose and dot and not any(name_key(tail) in name_key(path) for path in reference.paths):
        return f"{head}.{tail.partition(' ')[0]}"
    return reference.name


def _name_spans(inline: Inline, mark: Mark, references: Sequence[Reference]) -> list[Span]:
    spans = [(link.start, link.end) for link in starting_in(inline.links, mark.start, mark.end)]
    text = blanked(inline.cut(inline.shown, mark.start, mark.end), mark.start, spans)
    names = list(map(_name_alone, references))
    names += [reference.locator.text for reference in references if reference.locator]
    for name in sorted(names, key=len, reverse=True):
        if found := _spelling(name).search(text):
            spans.append((mark.start + found.start(), mark.start + found.end()))
            text = blanked(text, 0, [found.span()])
    return spans + [(mark.start + found.start(), mark.start + found.end()) for found in _NO_REMARK.finditer(text)]


def without_remarks(inline: Inline, mark: Mark, references: Sequence[Reference]) -> tuple[Span, ...]:
    """The spans of a citation that are no part of the claim: all of it, unless its brackets say more than names."""
    whole = ((mark.start, mark.end),)
    if len(references) == 1 and mark.text == _name_alone(references[0]):
        return whole
    spans = _name_spans(inline, mark, references)
    rest = blanked(inline.cut(inline.shown, mark.start, mark.end), mark.start, spans)
    letters = [found.start() for found in _WORD.finditer(rest)]
    if not letters:
        return whole
    first, last = mark.start + letters[0], mark.start + letters[-1] + 1
    # Names that stand inside the remark are left out, but not the "in" or "and" between its words.
    inside = [span for span in spans if not _NO_REMARK.fullmatch(inline.cut(inline.shown, *span))]
    return tuple(merged([(mark.start, first), *inside, (last, mark.end)]))
