"""The alignment in a reader's words: which statements a change added, reworded, disputed and removed."""

from collections.abc import Callable, Iterator

from verifier.claims.assertions import is_assertion
from verifier.claims.disputes import is_folded_side
from verifier.claims.statements import Statement
from verifier.classes import value_class
from verifier.diff.align import Fate
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.diff.survival import Outcome
from verifier.rules.harm import ALTERATIONS
from verifier.rules.losses import losses_of
from verifier.rules.removal import is_gone, is_hidden
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki, remembered

ADDED, REWORDED, DISPUTED, REMOVED = CHANGES = ("added", "reworded", "disputed", "removed")


@value_class
class Edit:
    """A statement of the head with those that it came from, or one that was removed."""

    change: str  # one of CHANGES, or nothing
    olds: tuple[Statement, ...]
    new: Statement | None
    note: str = ""
    is_aside: bool = False  # it asserts nothing, as a heading, some code or a list of links, and is not counted

    @property
    def sides(self) -> list[Statement]:
        return [self.new, *self.olds] if self.new else list(self.olds)

    def is_within(self, covers: Callable[[str], bool]) -> bool:
        return any(covers(statement.page.path) for statement in self.sides)


def _is_aside(wiki: Wiki, statement: Statement) -> bool:
    return not statement.clauses and not is_assertion(wiki, statement)


def _enters_a_dispute(old: Statement, new: Statement) -> bool:
    return new.in_dispute and not old.in_dispute


def _is_said_elsewhere(change: Change, fate: Fate) -> bool:
    """It left its page, but did not move: another page had the same words already."""
    new = fate.new
    if new is None or new.key != fate.old.key or change.origin(new.page.path) == fate.old.page.path:
        return False
    origins = diff_of(change).alignment.origins(new)
    return not change.differs(new.page.path) or any(old.page.path == change.origin(new.page.path) for old in origins)


def _is_left_alone(change: Change, fate: Fate) -> bool:
    """It may have moved."""
    old, pair = fate.old, diff_of(change).claims.get(fate.old)
    new = pair.new if pair else fate.new
    if new is None or not diff_of(change).is_same(old, new):
        return False
    if _enters_a_dispute(old, new) or _is_said_elsewhere(change, fate):
        return False
    return (
        pair.outcome is Outcome.KEPT if pair else bool(old.clauses) == bool(new.clauses) and not is_gone(change, fate)
    )


def _stood_already(change: Change, new: Statement) -> bool:
    return not change.differs(new.page.path) or any(
        old.key == new.key for old in diff_of(change).alignment.origins(new)
    )


def _successors(change: Change, fate: Fate) -> list[Statement]:
    """None if it is gone as the rules see it. A statement in which a fact was replaced is not gone."""
    old, pair = fate.old, diff_of(change).claims.get(fate.old)
    if _is_said_elsewhere(change, fate):
        return []
    rewritten = [new for new in fate.parts if new.words == old.words or not _stood_already(change, new)]
    if pair:
        return list(dict.fromkeys([pair.new, *rewritten])) if pair.new else []
    if not is_gone(change, fate):
        return rewritten
    altered = (loss for loss in losses_of(change, old) if loss.harm in ALTERATIONS)
    return [loss.new for loss in altered if loss.new][:1]


def _removed(change: Change, fate: Fate) -> Edit:
    pair, new, note = diff_of(change).claims.get(fate.old), fate.new, ""
    if new and _is_said_elsewhere(change, fate):
        note = f"{new.place} says the same"
    elif pair:
        note = "its quote had failed" if pair.outcome is Outcome.KEPT else ""
    elif new and is_hidden(fate.old, new):
        note = "it is hidden from some readers"
    elif new and not is_gone(change, fate):
        note = f"{new.place} says much the same"
    return Edit(REMOVED, (fate.old,), None, note, _is_aside(change.base, fate.old))


def _how_reworded(change: Change, olds: list[Statement], new: Statement) -> str:
    diff = diff_of(change)
    if why := next((pair.why for pair in diff.pairs_of(new) if pair.why), ""):
        return why
    if afar := [old.page.path for old in olds if old.page.path != change.origin(new.page.path)]:
        return f"the old words stood on {afar[0]}"
    if len(olds) > 1:
        return f"it joins {len(olds)} statements"
    if len(diff.alignment.fates[olds[0]].parts) > 1:
        return "it is one part of a statement that was split"
    return "its anchors changed" if new.words == olds[0].words else ""


def _rewritten(change: Change, olds: list[Statement], new: Statement) -> Edit:
    is_aside = _is_aside(change.head, new) and all(_is_aside(change.base, old) for old in olds)
    is_overwritten = any(pair.outcome is Outcome.OVERWRITTEN for pair in diff_of(change).pairs_of(new))
    if _enters_a_dispute(olds[0], new) and not is_overwritten:
        return Edit(DISPUTED, tuple(olds), new, is_aside=is_aside)
    return Edit(REWORDED, tuple(olds), new, _how_reworded(change, olds, new), is_aside)


def _added(change: Change, new: Statement) -> Edit:
    if new.clauses and is_folded_side(change.head, new):
        return Edit("", (), new, "it is the standing side of a dispute, as plain prose")
    olds = tuple(old for old in diff_of(change).alignment.origins(new) if old.words != new.words)
    note = "it stands in the place of a statement that is gone" if olds else ""
    return Edit(ADDED, olds, new, note, _is_aside(change.head, new))


def _added_asides(change: Change) -> Iterator[Statement]:
    """A new heading or link tells a reader nothing that the statements do not."""
    for new in diff_of(change).alignment.added:
        is_text = new.block.kind in ("paragraph", "row", "html", "code") and not new.wording.inline.links
        if is_text and new.page.is_content and _is_aside(change.head, new):
            yield new


@remembered
def _edits(_: Wiki, change: Change) -> list[Edit]:
    diff = diff_of(change)
    followed = (fate for old, fate in diff.alignment.fates.items() if old.page.is_content or old in diff.claims)
    touched = [(fate, _successors(change, fate)) for fate in followed if not _is_left_alone(change, fate)]
    olds_of = grouped((new, fate.old) for fate, successors in touched for new in successors)
    fresh = dict.fromkeys([*diff.written, *diff.added, *_added_asides(change)])
    return [
        *(_added(change, new) for new in fresh if new not in olds_of),
        *(_rewritten(change, olds, new) for new, olds in olds_of.items()),
        *(_removed(change, fate) for fate, successors in touched if not successors),
    ]


def edits_of(change: Change) -> list[Edit]:
    """Of content pages, and of claims wherever they stand. What only moved is not among them."""
    return _edits(change.head, change)


def removed_pages(change: Change) -> list[str]:
    return [old.path for old, new in change.edited if new is None]
