"""A finding's evidence, with the words marked on both sides."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from verifier.gate.report import Finding
from verifier.gate.review.evidence import marked
from verifier.gate.review.model import ReviewedClaim
from verifier.rules.rule import Excerpt

_COMPARED = (("page", "source"), ("was", "now"))


def passages_by_quote(claims: Iterable[ReviewedClaim]) -> dict[tuple[str, str], str]:
    """By page and quote: the source's words, without markup."""
    return {
        (claim.place.path, found.quote.text): found.passage.words.text
        for claim in claims
        for found in claim.evidence
        if found.passage and found.status == "failed"
    }


def _beside(excerpt: Excerpt, other: Excerpt) -> Excerpt:
    return replace(excerpt, marks=marked(excerpt.text, other.text).marks)


def marked_excerpts(finding: Finding, passages: dict[tuple[str, str], str]) -> Sequence[Excerpt]:
    if tuple(excerpt.label for excerpt in finding._excerpts[:2]) not in _COMPARED:
        return finding._excerpts
    first, second, *rest = finding._excerpts
    if second.label == "source":
        second = replace(second, text=passages.get((finding.path, first.text), second.text))
    return _beside(first, second), _beside(second, first), *rest
