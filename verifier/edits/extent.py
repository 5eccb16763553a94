"""How far a claim's citations reach. One statement may span cells of a row, or lines that each stand alone."""

from verifier.claims.statements import Statement
from verifier.pages.wording import Wording
from verifier.text.patterns import regex
from verifier.text.spans import Span, stripped
from verifier.text.words import substance

_WRAPPED = 60  # columns: a shorter line was ended on purpose
_LINE_END = regex(r"\n[ \t>]*")
_HARD_BREAK = regex(r"(?: {2}|\\|<br ?/?>)$")
_LABEL = regex(r"[*_]*\w[\w -]{0,30}[*_]*(?:::?[*_]*\s|：)")
_LAST_WORD = regex(r"(?<!\w)[^\W\d_]+$")
_NUMBER = regex(r"[\s|*_]*+\d{1,3}[.)][\s|*_]*+")


def is_only_a_number(text: str) -> bool:
    """The `3.` of `**3. Tides**` ends like a sentence, but belongs to what follows it."""
    return bool(_NUMBER.fullmatch(text))


def _is_break(line: str, following: str) -> bool:
    """Whether a line's end is the writer's, and not a place where a sentence was wrapped."""
    if _HARD_BREAK.search(line) or (_LABEL.match(following) and _LABEL.match(line.lstrip(" \t>"))):
        return True
    last = _LAST_WORD.search(line)
    runs_on = line.endswith((",", ";", "(")) or bool(last and last[0].islower() and not substance(last[0]))
    first = following.lstrip("*_[")[:1]
    if runs_on or first.islower():
        return False
    return bool(_LABEL.match(following)) or (len(line) < _WRAPPED and first.isupper())


def _lines(claim: Statement) -> list[Span]:
    page, lines, start = claim.page, [], claim.start
    for found in _LINE_END.finditer(page.text, claim.start, claim.end):
        line = page.text[page.line_start(found.start()) : found.start()]
        is_inside = any(citation.start < found.start() < citation.end for citation in claim.citations)
        if not is_inside and _is_break(line, page.text[found.end() : found.end() + 40]):
            lines.append((start, found.start()))
            start = found.end()
    return [*lines, (start, claim.end)]


def parts_of(claim: Statement) -> list[Span]:
    """Its cells, or its lines that stand alone, without the space around them. Most claims are one part."""
    cuts = claim.block.parts if claim.block.kind == "row" else _lines(claim)
    inside = ((max(start, claim.start), min(end, claim.end)) for start, end in cuts)
    parts = (stripped(claim.page.text, (start, end)) for start, end in inside if start < end)
    return [(start, end) for start, end in parts if start < end]


def is_cited(claim: Statement, part: Span) -> bool:
    return any(citation.start < part[1] and part[0] < citation.end for citation in claim.citations)


def without_citations(claim: Statement) -> Wording:
    return claim.wording.without((citation.start, citation.end) for citation in claim.citations)


def cites_all(claim: Statement) -> bool:
    """A citation in a cell or on a line of its own speaks for the others."""
    own = without_citations(claim)
    return not any(is_cited(claim, part) and own.between(*part).has_words for part in parts_of(claim))
