"""Merge the pages that two sides changed: two alignments against one base."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from verifier.diff.change import Change
from verifier.edits.merge.conflict import BESIDE_A_DISPUTE, BY_HAND, Conflict, deed, quoted
from verifier.edits.merge.labels import clashing_labels, new_labels, relabelled
from verifier.edits.merge.order import Order, parents, text_of
from verifier.edits.merge.sides import Key, Side, keyed, sections
from verifier.edits.merge.units import DISPUTE, FRONTMATTER, HEADING, LINE, NOTE, TALLY, Unit, units_of
from verifier.edits.merge.wording import changed, merged_unit
from verifier.edits.tokens import lost_tokens, without_margins
from verifier.pages.page import Page
from verifier.pages.sidecar import sidecar_path
from verifier.text.grouping import grouped


class Versions(NamedTuple):
    """Of one page. Where there is none, its path is empty."""

    base: Page
    trunk: Page
    branch: Page

    @property
    def path(self) -> str:
        return changed(*(page.path for page in self))

    @property
    def is_changed_by_both(self) -> bool:
        return all((page.path, page.text) != (self.base.path, self.base.text) for page in (self.trunk, self.branch))

    @property
    def home(self) -> str:
        return next(page.path for page in self if page.path)


def _touched(change: Change) -> set[str]:
    files = [path for wiki in (change.base, change.head) for path in (*wiki.layout.pages, *wiki.logs)]
    differing = set(change.differing([*files, *map(sidecar_path, files)]))
    return {change.origin(path) for path in files if path in differing or sidecar_path(path) in differing}


def changed_pages(trunk: Change, branch: Change) -> Iterator[Versions]:
    """None if the two have no page in common. A list that only one side changed is left to git."""
    ours, theirs = _touched(trunk), _touched(branch)
    if not ours & theirs:
        return
    for home in sorted(ours | theirs):
        places = (trunk.base, home), *((change.head, change.moved.get(home, home)) for change in (trunk, branch))
        pages = Versions(*(wiki.page(path) if path in wiki.snapshot else Page("") for wiki, path in places))
        is_wanted = Page(home).is_content or home in ours & theirs
        if is_wanted and not any(page.fault for page in pages):
            yield pages


def _has_columns_of(header: Unit, earlier: Unit) -> bool:
    """One may have a new label, if that is no other column's and gives no other unit."""
    if len(header.columns) != len(earlier.columns):
        return False
    renamed = ((now, was) for now, was in zip(header.columns, earlier.columns, strict=True) if now != was)
    return all(now not in earlier.columns and _unit_in(was) in ("", _unit_in(now)) for now, was in renamed)


def _unit_in(label: str) -> str:
    return label.partition("(")[2]


def _opening(units: dict[Key, Unit], key: Key) -> Key:
    """The unit that starts the block of this one. A sentence may have been put before it."""
    keys = list(units)
    earlier = keys[: keys.index(key) + 1] if key in units else []
    return next((other for other in reversed(earlier) if units[other].depth is not None), key)


class PageMerge:
    def __init__(self, trunk: Change, branch: Change, pages: list[Versions]) -> None:
        self.conflicts: list[Conflict] = []
        self._pages = {versions.home: versions for versions in pages}
        cut: list[dict[str, list[Unit]]] = [{}, {}, {}]
        for home, versions in self._pages.items():
            wikis = trunk.base, trunk.head, branch.head
            for units, wiki, page, labels in zip(cut, wikis, versions, new_labels(*versions), strict=True):
                units[home] = relabelled(units_of(wiki, page), labels) if page.path else []
        base = keyed(cut[0])
        self._sides = [
            Side(base, units, moved) for units, moved in zip(cut, ({}, trunk.moved, branch.moved), strict=True)
        ]
        self._undo_renumbering()
        order = Order(*self._sides)
        self._merged = {home: self._units(home, list(order.of(home))[1:]) for home in self._pages}
        self._refuse_losses()
        self._refuse_other_sections()
        self._refuse_strays()
        self._refuse_parted_lead_ins()
        self._drop_emptied_tables()
        self._drop_emptied_histories()
        for home, versions in self._pages.items():
            for label in clashing_labels(*versions):
                self._conflict(home, f"each side added a reference [{label}] of its own: give yours another label")

    def _undo_renumbering(self) -> None:
        """An item's new number gives way where the other side removed the item, or did what cannot be merged with that."""
        base, trunk, branch = self._sides
        for one, other in ((trunk, branch), (branch, trunk)):
            for key, old in base.units.items():
                own, theirs = one.units.get(key), other.units.get(key)
                if own and own.is_renumbered(old) and not (theirs and merged_unit(old, own, theirs)):
                    one.units[key] = replace(own, text=old.text)

    def _conflict(self, home: str, what: str, help: str = BY_HAND) -> None:
        self.conflicts.append(Conflict(self._pages[home].path or home, what, help))

    def _disagree(self, key: Key) -> bool:
        """About where a unit belongs, or whether it stays."""
        base, trunk, branch = self._sides
        if len({side.homes.get(key) for side in self._sides}) == 3 and key in trunk.units and key in branch.units:
            return key not in base.units or base.units[key].kind != NOTE
        for one, other in ((trunk, branch), (branch, trunk)):
            is_edited = key in base.units and key in other.units and other.units[key].whole != base.units[key].whole
            if is_edited and key not in one.units:
                return True
            if is_edited and key in one.split and one.units[key].whole != other.units[key].whole:
                return True
        return False

    def _unit(self, home: str, key: Key) -> Unit | None:
        old, trunks, branchs = (side.units.get(key) for side in self._sides)
        unit = None if old else trunks or branchs
        if trunks and branchs:
            unit = merged_unit(old or Unit(trunks.kind), trunks, branchs)
        if self._disagree(key) or (trunks and branchs and not unit):
            subject = quoted(old.text) if old else "what both added"
            what = f"of {subject}, the trunk {deed(old, trunks)}, and the branch {deed(old, branchs)}"
            is_disputed = trunks and trunks.updates and branchs and not branchs.updates
            self._conflict(home, what, BESIDE_A_DISPUTE if is_disputed else BY_HAND)
        return unit

    def _units(self, home: str, keys: list[Key]) -> dict[Key, Unit]:
        """A definition or a heading that one side removed stays if the other has a new use for it."""
        found = {key: self._unit(home, key) for key in keys}
        text = "\n".join(unit.whole for unit in found.values() if unit).casefold()
        for at, key in enumerate(keys):
            old = self._sides[0].units.get(key)
            if not old or found[key]:
                continue
            is_cited = old.kind == NOTE and f"[^{old.name[0]}]" in text
            if is_cited or (old.kind == HEADING and self._heads_only_new_text(key, keys[at:], found)):
                found[key] = old
        return {key: unit for key, unit in found.items() if unit}

    def _heads_only_new_text(self, heading: Key, later: list[Key], found: dict[Key, Unit | None]) -> bool:
        base, trunk, branch = self._sides
        kinds = {key: unit.kind for key in later if (unit := found[key]) and unit.kind != NOTE}
        under = list(takewhile(lambda key: kinds[key] != HEADING, kinds))
        is_used = any(side.sections.get(key) == heading for side in (trunk, branch) for key in under)
        return is_used and all(base.sections.get(key) != heading for key in under)

    def _refuse_losses(self) -> None:
        """The proof that all which one side has is still there, unless the other took it out."""
        merged = [unit for units in self._merged.values() for unit in units.values()]
        base, trunk, branch, result = (
            "\n".join(unit.whole for unit in units if unit.kind not in (FRONTMATTER, TALLY))
            for units in (*(side.units.values() for side in self._sides), merged)
        )
        if self.conflicts:
            return
        for own, other in ((trunk, branch), (branch, trunk)):
            if lost := lost_tokens(own, result) - lost_tokens(base, without_margins(other)):
                home = max(self._pages, key=lambda home: len({page.text for page in self._pages[home]}))
                self._conflict(home, f"the two sides' edits cross, and {quoted(' '.join(lost))} would be lost")
                return

    def _refuse_other_sections(self) -> None:
        """The proof that a statement or a dispute stands in the section that a side moved it to, or else left it in."""
        if self.conflicts:
            return
        base, trunk, branch = self._sides
        now = {key: under for home, merged in self._merged.items() for key, under in sections(home, merged).items()}
        for home, merged in self._merged.items():
            for key, unit in merged.items():
                if not (unit.said and (key in base.units or unit.kind == DISPUTE)):
                    continue
                was = base.sections.get(key)
                moved = [side for side in (trunk, branch) if side.sections.get(key) != was]
                if len(moved) == 2:  # a new heading above it gives way to a move
                    moved = [side for side in moved if key not in side.in_place]
                elif not moved:
                    moved = [base]
                if any(side.sections.get(key) in now and side.sections[key] != now[key] for side in moved):
                    self._conflict(home, f"the two sides' moves would put {quoted(unit.text)} in different sections")

    def _refuse_strays(self) -> None:
        """What a side added under an item or a table's header must still stand under it, and in the same columns."""
        for home, merged in self._merged.items():
            now = parents(merged)
            for side in self._sides[1:]:
                own = {key: side.units[key] for key in side.order.get(home, ())}
                for key, parent in parents(own).items():
                    if (key in self._sides[0].units and key not in side.turned_rows) or key not in merged:
                        continue
                    is_under_it = now.get(key) == _opening(merged, parent)
                    if not is_under_it or not _has_columns_of(merged[parent], own[parent]):
                        added, above = quoted(own[key].whole), quoted(own[parent].whole)
                        self._conflict(home, f"one side added {added} under {above}, which the other changed")

    def _refuse_parted_lead_ins(self) -> None:
        """A sentence with a colon that one side added must not come to introduce what the other added."""
        _, trunk, branch = self._sides
        for home, merged in self._merged.items():
            for key, following in pairwise(merged):
                is_lead_in = merged[key].text.endswith((":", "：")) and merged[following].continues
                for own, other in ((trunk, branch), (branch, trunk)):
                    if is_lead_in and key not in other.units and following not in own.units:
                        self._conflict(home, f"each side added to the paragraph of {quoted(merged[key].text)}")

    def _drop_emptied_tables(self) -> None:
        """Between them, the two sides may have disputed every row. Each dispute has a copy of the header."""
        before = self._sides[0].units
        had_rows = {header for key, header in parents(before).items() if before[key].kind == "row"}
        for merged in self._merged.values():
            copied = {unit.text.split("\n")[0].strip(" \t>") for unit in merged.values() if unit.kind == DISPUTE}
            for header, lines in grouped((parent, key) for key, parent in parents(merged).items()).items():
                is_empty = header in had_rows and [merged[key].kind for key in lines] == [LINE]
                if is_empty and merged[header].text.strip(" \t>") in copied:
                    del merged[header], merged[lines[0]]

    def _drop_emptied_histories(self) -> None:
        """Between them, the two sides may have unfolded every dispute."""
        base = self._sides[0]
        for home, merged in self._merged.items():
            now = sections(home, merged)
            for heading in {base.sections.get(key) for key in base.order.get(home, ()) if base.units[key].prose}:
                if [key for key, under in now.items() if under == heading] == [heading]:
                    name = merged[heading].name
                    if not any(unit.name[:-1] == name for unit in merged.values()):
                        del merged[heading]

    def text(self, versions: Versions) -> str | None:
        """None for a page that is gone."""
        home, units = versions.home, self._merged[versions.home]
        paths = [page.path or "nothing" for page in versions]
        left = [unit for unit in units.values() if unit.kind != NOTE]
        if len(set(paths)) == 3:
            self._conflict(home, f"the trunk made this page {paths[1]}, and the branch made it {paths[2]}")
        elif not versions.path and left:
            self._conflict(home, f"one side deleted this page, and the other added {quoted(left[0].whole)}")
        elif not versions.base.path and paths[1] == paths[2] and versions.trunk.title != versions.branch.title:
            self._conflict(home, "each side added a page here, with another title")
        if not versions.path:
            return None
        text = text_of(home, units, self._sides)
        return next((page.text for page in versions[1:] if page.path and page.text.rstrip() == text), f"{text}\n")
