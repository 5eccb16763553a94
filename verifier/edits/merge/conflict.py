"""What a merge leaves to a person, in words."""

from verifier.classes import value_class
from verifier.edits.draft import shared_length
from verifier.edits.merge.units import Unit
from verifier.text.words import shorten

_WIDTH = 160
BY_HAND = (
    "edit the page so that it has the trunk's version and all else that both sides added. After the merge, make the "
    "branch's change again if it still applies"
)
BESIDE_A_DISPUTE = (
    "edit the page so that it has the trunk's dispute word for word, and all else that both sides added. If the branch "
    "added to the claim, say only what it added, in a sentence of its own with its footnote"
)


@value_class
class Conflict:
    path: str
    what: str
    help: str = BY_HAND

    @property
    def lines(self) -> list[str]:
        return [f"conflict in {self.path}: {self.what}", f"help: {self.help}"]


def quoted(text: str) -> str:
    return f'"{shorten(" ".join(text.split()), _WIDTH)}"'


def deed(old: Unit | None, new: Unit | None) -> str:
    """What a side did to a unit."""
    if new is None:
        return "removed it"
    if new.stands_in and not new.updates:
        return "settled it, and folded its dispute"
    if old and len(new.updates) > len(old.updates):
        return f"disputed it with {quoted(new.updates[-1][1])}"
    if old and new.whole == old.whole and new.said:
        return f"moved it to {new.said[0].place}"
    same = shared_length(old.whole, new.whole) if old else 0
    shown = new.whole if same < _WIDTH // 2 else f"…{new.whole[same - _WIDTH // 4 :]}"
    return f"made it {quoted(shown)}"
