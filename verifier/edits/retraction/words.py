"""Which words go with a claim: those that its citation speaks for, and no others."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from verifier.claims.evidence import evidence_for
from verifier.claims.statements import Statement
from verifier.edits.extent import cites_all, is_cited, parts_of
from verifier.edits.retraction.losses import Losses
from verifier.text.spans import Span, merged, starting_in, stripped, without
from verifier.text.words import substance

_LONGEST_ABBREVIATION = 6


def _is_in_quotes(claim: Statement, part: Span) -> bool:
    said = set(substance(claim.wording.between(*part).text))
    return bool(said) and said <= set(substance(" ".join(quote.text for quote in claim.quotes)))


def _lost_parts(claim: Statement) -> list[Span]:
    """An uncited cell or line stays, unless it only repeats the quote. A row's label stays while anything else does."""
    parts = parts_of(claim)
    if not claim.clauses or cites_all(claim):
        return parts
    lost = [part for part in parts if is_cited(claim, part) or _is_in_quotes(claim, part)]
    block, label = claim.block, parts[0]
    opens_a_row = block.kind == "row" and not block.text[: label[0] - block.start].strip("| ")
    has_more = len(lost) < len(parts) or block.text[claim.end - block.start :].strip("| ")
    if opens_a_row and has_more and not is_cited(claim, label):
        return [part for part in lost if part != label]
    return lost


def keeps_a_part(claim: Statement) -> bool:
    return _lost_parts(claim) != parts_of(claim)


def _is_one_sentence(losses: Losses, claim: Statement, first: Statement, second: Statement) -> bool:
    """Whether the stop between two statements is an abbreviation's: the source has the same word on each side of it."""
    if not (first.text and second.text):
        return False
    last, following = first.text.split()[-1], second.text.split()[0]
    if len(last) > _LONGEST_ABBREVIATION or not last.endswith(".") or not substance(following):
        return False
    passages = (found.match.paragraph() for found in evidence_for(losses.wiki, claim) if found.match)
    texts = [*passages, *(quote.text for quote in claim.quotes)]
    return any(f" {last} {following.rstrip('.,;:')}" in " " + " ".join(text.split()) for text in texts)


def _other_halves(losses: Losses, said: Sequence[Statement]) -> Iterator[Statement]:
    for index, claim in enumerate(said):
        if claim not in losses.statements or not claim.clauses:
            continue
        for later, earlier in pairwise(said[index::-1]):
            if earlier.clauses or not _is_one_sentence(losses, claim, earlier, later):
                break
            yield earlier


def retracted_spans(losses: Losses, said: Sequence[Statement]) -> list[Span]:
    """`said` are statements of one block. A comment among their words is a person's, and stays."""
    lost = [*(statement for statement in said if statement in losses.statements), *_other_halves(losses, said)]
    spans = merged(part for statement in lost for part in _lost_parts(statement))
    if not spans:
        return []
    comments = starting_in(lost[0].wording.inline.comments, spans[0][0], spans[-1][1])
    left = without(spans, merged((comment.start, comment.end) for comment in comments))
    return [span for span in (stripped(losses.page.text, span) for span in left) if span[0] < span[1]]
