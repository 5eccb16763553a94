"""What a reader should see first: statements with an error, then the new ones with the least evidence."""

from dataclasses import replace

from verifier.claims.checking import quotes_in
from verifier.claims.passages import passages_for
from verifier.claims.statements import Statement
from verifier.gate.edited import Edit
from verifier.gate.review.evidence import Sources
from verifier.gate.review.excerpts import without_markup
from verifier.gate.review.model import EXTENTS, LikelyPassage, Place, ReviewedStatement
from verifier.rules.rule import ERROR
from verifier.text.words import terms_of


def _urgency(shown: ReviewedStatement) -> tuple[object, ...]:
    """Of statements that are checked alike, the one with the fewest of its words in a passage comes first."""
    return (
        not any(finding.severity == ERROR for finding in shown.findings),
        shown.status != "failed",
        EXTENTS.index(shown.extent) if shown.extent else len(EXTENTS),
        not shown.findings,
        shown.status != "unchecked",
        not shown.change,
        shown.likeliest.share if shown.likeliest else 1,
        shown.place.path,
        shown.place.line,
    )


def _likeliest(sources: Sources, statement: Statement) -> LikelyPassage | None:
    for found in passages_for(sources.change.head, statement, most=1):
        if sources.withheld.has_source(found.path):
            return None
        said = terms_of(statement.text)
        share = len(said & terms_of(found.text)) / max(len(said), 1)
        return LikelyPassage(without_markup(found.text), Place(found.path, found.line), found.place, share)
    return LikelyPassage()


def ranked(
    sources: Sources, found: list[tuple[Edit, ReviewedStatement]], most_passages: int
) -> list[ReviewedStatement]:
    """The most urgent of the new statements that quote nothing get their likeliest passage."""
    wiki, statements = sources.change.head, []
    for edit, shown in sorted(found, key=lambda pair: _urgency(pair[1])):
        if most_passages and edit.new and shown.extent and not shown.is_withheld and not quotes_in(wiki, edit.new):
            shown, most_passages = replace(shown, likeliest=_likeliest(sources, edit.new)), most_passages - 1
        statements.append(shown)
    return sorted(statements, key=_urgency)
