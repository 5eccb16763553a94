"""Where each unit of a merged page goes, and the white space between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from verifier.edits.merge.sides import Key, Side
from verifier.edits.merge.units import DISPUTE, FRONTMATTER, HEADING, LINE, NOTE, TALLY, Unit
from verifier.edits.merge.wording import changed


def _moved_across(base: Side, side: Side, other: Side) -> set[Key]:
    """What only this side took to a section that both have. The order of the page alone may not show it."""
    return {
        key
        for key, was in base.sections.items()
        if was in side.units and side.sections.get(key) in other.units
        if side.sections[key] != was == other.sections.get(key)
    }


class Order:
    """Text that a side added or moved follows the unit before it, even to another page. A section stays on its page."""

    def __init__(self, base: Side, trunk: Side, branch: Side) -> None:
        self._base, self._placed = base, set[Key]()
        self._depths: dict[Key, float] = {}
        self._units: dict[Key, Unit] = {}
        self._after: dict[Key, list[Key]] = defaultdict(list)
        self._ahead_of: dict[Key, list[tuple[float, Key]]] = defaultdict(list)  # a page's path stands for its end
        trunks, branchs = _moved_across(base, trunk, branch), _moved_across(base, branch, trunk)
        for side, other, own, others in ((trunk, branch, trunks, branchs), (branch, trunk, branchs, trunks)):
            unmoved = (side.in_place - own) | others
            for home in side.order:
                self._place(side, home, unmoved, other.turned_rows - side.turned_rows)

    def _place(self, side: Side, home: str, unmoved: set[Key], turned_rows: set[Key]) -> None:
        """Nothing follows a row that the other side took out of its table, or back into it."""
        waiting: list[tuple[float, Key]] = []
        level = math.inf  # of the highest heading that is waiting
        above = parents({key: side.units[key] for key in side.order[home]})
        for key in side.order[home]:
            unit, last = side.units[key], side.before[key]
            if key in unmoved:
                self._ahead_of[key] += waiting
                waiting, level = [], math.inf
                continue
            while last in turned_rows and side.units[last].kind == "row":
                last = side.before[last]
            if unit.kind == HEADING:
                level = min(level, unit.said[0].block.level)
            if key in self._placed:
                continue
            self._placed.add(key)
            self._units[key] = unit
            self._depths[key] = self._depth(side, key, above.get(key))
            if unit.kind in (HEADING, NOTE) or (last != home and side.units[last].kind == NOTE):
                waiting.append((level, key))
            elif unit.kind == FRONTMATTER:
                self._after[home].insert(0, key)
            elif last in turned_rows:
                self._ahead_of[last].append((0, key))
            else:
                self._after[last].append(key)
        self._ahead_of[home] += waiting

    def _depth(self, side: Side, key: Key, parent: Key | None) -> float:
        """Zero, unless the unit joins a paragraph, an item or a table of the base."""
        unit, last = side.units[key], side.units.get(side.before[key])
        if unit.depth is None:
            return math.inf
        if unit.kind == DISPUTE and unit.is_row and last and last.is_row:
            return unit.depth + 0.5  # after the table's rows, which are one deeper, and before any other block
        return unit.depth if parent in self._base.units else 0

    def _turn(self, key: Key) -> tuple[bool, ...]:
        """What was added comes before what only moved, and what goes on with a list or a blockquote before a new block."""
        unit = self._units[key]
        return key in self._base.units, "\n\n" in unit.gap, not unit.is_item

    def _with_followers(self, first: Key) -> Iterator[Key]:
        """What joins a paragraph, an item or a table comes first. Otherwise each side's additions stay together."""
        pending = [first]
        while pending:
            key = max(reversed(pending), key=lambda key: self._depths.get(key, 0))
            pending.remove(key)
            yield key
            pending += sorted(self._after[key], key=self._turn)[::-1]

    def of(self, home: str) -> Iterator[Key]:
        """What one side added to a section, a subsection too, must not end up under a heading that the other added after it."""
        yield from self._with_followers(home)
        for slot in (*self._base.order.get(home, ()), home):
            for _, key in sorted(self._ahead_of[slot], key=lambda found: -found[0]):
                yield from self._with_followers(key)
            if slot != home and slot not in self._placed:
                yield from self._with_followers(slot)


def parents(units: Mapping[Key, Unit]) -> dict[Key, Key]:
    """The item that each unit is nested in, or the header of its table."""
    found: dict[Key, Key] = {}
    around: list[tuple[int, Key]] = []
    for key, unit in units.items():
        if unit.depth is None:
            continue
        around = [(depth, other) for depth, other in around if depth < unit.depth]
        if around:
            found[key] = around[-1][1]
        if unit.columns or unit.is_item:
            around.append((unit.depth, key))
    return found


def _gap_after_a_stranger(unit: Unit, last: Unit, is_in_its_paragraph: bool) -> str:
    if unit.continues:
        return unit.gap if is_in_its_paragraph and DISPUTE not in (unit.kind, last.kind) else "\n\n"
    if all(one.kind == LINE and one.text.startswith(("- ", "* ")) for one in (unit, last)):
        return "\n"  # each may have been the first under its heading
    is_first_row = unit.kind == "row" and last.kind == LINE  # under the dashes of its table
    is_listed = is_first_row or (unit.kind == last.kind and unit.kind not in ("paragraph", TALLY, DISPUTE))
    return unit.gap if unit.gap.count("\n") > 1 or (is_listed and "\n" in unit.gap) else "\n\n"


def _gap_in(side: Side, last: Key, key: Key, merged: Mapping[Key, Unit]) -> str | None:
    """None unless they are neighbours there, and neither has left or joined a table since."""
    if side.before.get(key) != last:
        return None
    kinds = ((side.units[one].kind, merged[one].kind) for one in (last, key) if one in merged)
    return side.units[key].gap if all((was == "row") == (now == "row") for was, now in kinds) else None


def text_of(home: str, units: Mapping[Key, Unit], versions: Sequence[Side]) -> str:
    """Units that are neighbours in the base, the trunk or the branch keep the gap that they have there."""
    parts, paragraph = list[str](), set[Key]()
    last: Key = home
    for key, unit in units.items():
        old, trunks, branchs = (_gap_in(side, last, key, units) for side in versions)
        known = (changed(old, trunks, branchs), trunks, branchs, old)
        gap = next((gap for gap in known if gap is not None), None)
        if gap is None and last != home:
            gap = _gap_after_a_stranger(unit, units[last], any(side.before.get(key) in paragraph for side in versions))
        if gap and "\n" not in gap and DISPUTE in (unit.kind, units.get(last, unit).kind):
            gap = "\n\n"
        paragraph = {key} if (gap or "").count("\n") > 1 else paragraph | {key}
        parts += gap or "", unit.whole
        last = key
    return "".join(parts)
