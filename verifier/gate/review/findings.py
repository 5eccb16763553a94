"""A finding's evidence, with the words marked on both sides."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from verifier.gate.report import Finding
from verifier.gate.review.evidence import beside_source, marked
from verifier.gate.review.model import Marked, ReviewedStatement
from verifier.rules.rule import Excerpt

_COMPARED = (("page", "source"), ("was", "now"))


def passages_by_quote(claims: Iterable[ReviewedStatement]) -> dict[tuple[str, str], str]:
    """By page and quote: the source's words, without markup."""
    return {
        (claim.place.path, found.quote.text): found.passage.words.text
        for claim in claims
        for found in claim.evidence
        if found.passage and found.status == "failed"
    }


def marked_excerpts(finding: Finding, passages: dict[tuple[str, str], str]) -> Sequence[Excerpt]:
    if tuple(excerpt.label for excerpt in finding._excerpts[:2]) not in _COMPARED:
        return finding._excerpts
    first, second, *rest = finding._excerpts
    pair: tuple[Marked, Marked] = marked(first.text, second.text), marked(second.text, first.text)
    if second.label == "source":
        pair = beside_source(first.text, passages.get((finding.path, first.text), second.text))
    return *(
        replace(old, text=new.text, marks=new.marks) for old, new in zip((first, second), pair, strict=True)
    ), *rest
