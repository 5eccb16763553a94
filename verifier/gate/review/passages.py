"""The likeliest passage for each new statement that quotes nothing."""

from collections.abc import Iterable

from verifier.claims.checking import quotes_in
from verifier.claims.passages import passages_for
from verifier.claims.statements import Statement
from verifier.gate.review.excerpts import without_markup
from verifier.gate.review.model import LikelyPassage, Place
from verifier.wiki.wiki import Wiki


class Passages:
    def __init__(self, wiki: Wiki, most: int) -> None:
        self._wiki, self._remaining = wiki, most

    def of(self, found: Iterable[Statement]) -> tuple[LikelyPassage, ...]:
        unquoted = [statement for statement in found if not quotes_in(self._wiki, statement)][: self._remaining]
        self._remaining -= len(unquoted)
        return tuple(
            LikelyPassage(
                statement.text, without_markup(passage.text), Place(passage.path, passage.line), passage.place
            )
            for statement in unquoted
            for passage in passages_for(self._wiki, statement, most=1)
        )
