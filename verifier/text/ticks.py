"""A table's cell that says yes or no, by a word or by a tick."""

from typing import NamedTuple

from verifier.text.reversal import clauses, is_negative
from verifier.text.words import negations, sentences, stem, substance, words

_MOST_OTHER_WORDS = 2
_ANSWERS = dict.fromkeys(["yes", "ja", "oui", "sí", "是", *"✓✔✅☑"], True) | dict.fromkeys(
    ["no", "nein", "non", "否", *"✗✘❌❎☒"], False
)


class Tick(NamedTuple):
    name: str  # of its row
    label: str  # of its column
    is_yes: bool

    @property
    def asked(self) -> set[str]:
        """The words of substance that say what it answers."""
        return {*substance(self.name), *substance(self.label)}


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|")]


def ticks_in(row: str, header: str) -> list[Tick]:
    name, *cells = _cells(row)
    answers = (_ANSWERS.get(cell.lower()) for cell in cells)
    labelled = zip(_cells(header)[1:], answers, strict=False)
    return [Tick(name, label, answer) for label, answer in labelled if answer is not None]


def _is_plain_answer(clause: str, asked: set[str]) -> bool:
    """It has little more than these words, and nothing but a negation among them can deny."""
    said = substance(clause)
    if len(asked) < 2 or not asked <= set(said) or len(said) > len(asked) + _MOST_OTHER_WORDS:
        return False
    if any(is_negative(word) and stem(word) not in asked for word in words(clause)):
        return False
    rests = (clause.rpartition(negation)[2] for negation in negations(clause))
    return not any(asked.isdisjoint(substance(rest)) for rest in rests)


def answers_to(tick: Tick, passage: str, header: str) -> set[bool]:
    """What a passage says of the tick's row and column: in a cell of its own, or in a sentence that names both."""
    asked = tick.asked
    if header:
        theirs = ticks_in(passage.partition(" | | ")[0], header)  # a passage may be two rows
        return {other.is_yes for other in theirs if other.asked == asked}
    parts = (clause for sentence in sentences(passage) for clause in clauses(sentence))
    return {not negations(clause) for clause in parts if _is_plain_answer(clause, asked)}
