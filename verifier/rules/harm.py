"""What can be lost of a statement that a source bears out."""

from enum import Enum

from verifier.claims.statements import Statement
from verifier.classes import value_class
from verifier.text.facts import Fact


class Harm(Enum):
    REPLACED = "another fact has the place of one that its source gives"
    REVERSED = "it says the opposite of what its source does"
    REWORDED = "the words of a newer source have the place of those of its own"
    MISQUOTED = "words that it quoted from its source were altered inside their marks"
    REMOVED = "it is nowhere in the wiki"
    BLURRED = "it lost a figure that its source gives"


ALTERATIONS = (Harm.REPLACED, Harm.REVERSED, Harm.REWORDED, Harm.MISQUOTED)


@value_class
class Loss:
    harm: Harm
    old: Statement
    source: str  # one that bears it out, and that the change leaves if it leaves any
    new: Statement | None = None
    was: Fact | None = None
    now: Fact | None = None
    is_unsure: bool = False
