"""What one side did to the units of the base: which it still has, and which it added or moved."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher

from verifier.diff.align import align
from verifier.edits.merge.units import DISPUTE, HEADING, LINE, NOTE, Unit

Pages = Mapping[str, list[Unit]]  # by the path that each page had in the base, or has if it is new
Key = Hashable  # equal for the versions of one unit. A page's path stands for its top


def keyed(pages: Pages) -> dict[str, dict[Key, Unit]]:
    """The units of the base."""
    return {
        home: {(home, unit.name if unit.name and not unit.said else at): unit for at, unit in enumerate(units)}
        for home, units in pages.items()
    }


def sections(home: str, units: Mapping[Key, Unit]) -> dict[Key, Key]:
    """The last heading at each unit, or the page's top. A footnote's definition belongs to none."""
    found: dict[Key, Key] = {}
    heading: Key = home
    for key, unit in units.items():
        if unit.kind == HEADING:
            heading = key
        if unit.kind != NOTE:
            found[key] = heading
    return found


class Side:
    def __init__(self, base: dict[str, dict[Key, Unit]], pages: Pages, paths: Mapping[str, str]) -> None:
        self.units: dict[Key, Unit] = {}
        self.order: dict[str, list[Key]] = {}
        self.in_place: set[Key] = set()
        self.before: dict[Key, Key] = {}  # the unit that each one follows
        self.homes: dict[Key, str] = {}
        self.sections: dict[Key, Key] = {}
        self.turned_rows: set[Key] = set()  # that left their table for a dispute, or came back
        self._base = {key: unit for units in base.values() for key, unit in units.items()}
        old = self._keys = {one: key for key, unit in self._base.items() for one in unit.said}
        new = [one for units in pages.values() for unit in units for one in unit.said]
        alignment = align(list(old), new, paths)
        fates = reversed([*alignment.fates.values()])
        self._origins = {fate.new: old[fate.old] for fate in fates if fate.new}
        self.split = {old[was] for was, fate in alignment.fates.items() if len(fate.parts) > 1}
        self._claimed: set[Key] = set()
        for home, units in pages.items():
            self._take(home, base.get(home, {}), list(units))

    def _known(self, home: str, unit: Unit) -> Key | None:
        origins = [self._origins[one] for one in unit.said if one in self._origins]
        named = [(home, unit.name)] if unit.name and not unit.said else []
        key = next((key for key in (*origins, *named) if key not in self._claimed), None)
        self._claimed.add(key)
        return key

    def _follow_folds(self, units: list[Unit], known: list[Key]) -> None:
        """To fold or unfold a dispute is to edit it in its place. The block under History is added or removed."""
        for at, (key, unit) in enumerate(zip(list(known), units, strict=True)):
            was = self._base.get(key)
            if not was or unit.kind != DISPUTE:
                continue
            if was.prose and not unit.is_in_history:
                if (earlier := self._keys.get(was.prose[0])) not in known:
                    known[at] = earlier
                units[at] = replace(unit, stands_in=True)
                continue
            new = (place for place, other in enumerate(known) if other is None)
            prose = next((place for place in new if set(unit.prose).intersection(units[place].said)), None)
            if prose is not None and not was.prose:
                known[at], known[prose] = (DISPUTE, key), key
                units[prose] = replace(units[prose], stands_in=True)
            elif unit.is_in_history and not was.is_in_history:
                known[at] = DISPUTE, key

    def _unmoved(self, old: dict[Key, Unit], units: list[Unit], known: list[Key]) -> Iterator[tuple[int, Key]]:
        """A line that is no statement is known by its text and its neighbours."""
        keys = list(old)
        before = [unit.text if unit.kind == LINE else key for key, unit in old.items()]
        after = [unit.text if unit.kind == LINE else key for key, unit in zip(known, units, strict=True)]
        for at, unit in enumerate(units):
            kinds = {unit.kind, old.get(known[at], unit).kind}
            if len(kinds) == 2 and "row" in kinds and (DISPUTE in kinds or unit.stands_in):
                self.turned_rows.add(known[at])
                after[at] = None
        for start, new_start, size in SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks():
            yield from ((new_start + step, keys[start + step]) for step in range(size))

    def _take(self, home: str, old: dict[Key, Unit], units: list[Unit]) -> None:
        """A new unit is the same on both sides if it has the same text after the same unit, or heads the same section."""
        known = [self._known(home, unit) for unit in units]
        self._follow_folds(units, known)
        unmoved = dict(self._unmoved(old, units, known))
        self.in_place.update(unmoved.values())
        order = self.order[home] = []
        for at, unit in enumerate(units):
            last = order[-1] if order else home
            key = unmoved.get(at) or known[at]
            if key is None and unit.kind == HEADING and (home, HEADING, unit.name) not in self.units:
                key = home, HEADING, unit.name
            opened = units[at + 1 : at + 2] if unit.text.lstrip("> ").startswith("[!") else ()  # by a callout's mark
            key = key or hash((last, unit.text, *(other.text for other in opened)))
            self.units[key], self.before[key], self.homes[key] = unit, last, home
            order.append(key)
        self.sections |= sections(home, {key: self.units[key] for key in order})
