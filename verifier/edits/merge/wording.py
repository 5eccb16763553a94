"""One unit that both sides changed."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain
from typing import TypeVar

from verifier.edits.merge.units import DISPUTE, FRONTMATTER, TALLY, Unit
from verifier.edits.tokens import without_margins
from verifier.pages.frontmatter import read_frontmatter
from verifier.text.patterns import regex
from verifier.text.words import find_run

_TIME = regex(r"\d{4}-\d\d-\d\d(?:T[\d:.+Z-]+)?")
_DIGITS = regex(r"\d{1,18}")
_TOKEN = regex(rf"{_TIME.pattern}|\[\^[^\]\s]+\]|\w+|\s+|.")

T = TypeVar("T")


def changed(old: T, trunks: T, branchs: T) -> T:
    """The value of the side that changed it. Where both did, what is published stays."""
    return branchs if trunks == old else trunks


def _edits(old: list[str], text: str) -> Iterator[tuple[int, int, str]]:
    new = _TOKEN.findall(text)
    for tag, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag != "equal":
            yield start, end, "".join(new[first:last])


def _by_words(old: str, texts: tuple[str, str], both_may_add: bool) -> str | None:
    """None where their edits touch, unless both may add at one place. Then the later of two dates stands too."""
    tokens = _TOKEN.findall(old)
    parts, last = [""], (-1, -1)
    for start, end, new in sorted({*_edits(tokens, texts[0]), *_edits(tokens, texts[1])}):
        is_shared = both_may_add and (start, end) == last
        if is_shared and _TIME.fullmatch(new) and _TIME.fullmatch(parts[-1]):
            parts.pop()
        elif start < last[1] or (start == last[1] and not is_shared):
            return None
        parts += ["".join(tokens[max(last[1], 0) : start]), new]
        last = start, end
    return "".join([*parts, *tokens[max(last[1], 0) :]])


def _words(unit: Unit) -> tuple[str, ...]:
    return tuple(chain(*(one.words for one in unit.said)))


def _keeps_the_words(old: Unit, new: Unit) -> bool:
    return not _words(old) or find_run(_words(new), _words(old)) >= 0


def _is_elaborated(old: Unit, new: Unit) -> bool:
    """Whether one sentence has gained words and a citation, and kept its facts."""
    if new.updates or new.kind not in ("paragraph", "item") or not len(old.said) == len(new.said) == 1:
        return False
    was, now = old.said[0], new.said[0]
    has_more = len(now.words) > len(was.words) and len(now.citations) > len(was.citations)
    return has_more and not was.facts.missing_from(now.facts)


def _text(old: Unit, trunks: Unit, branchs: Unit) -> str | None:
    """Two rewordings of a statement would make a sentence that nobody wrote."""
    if len({old.text, trunks.text, branchs.text}) < 3:
        return changed(old.text, trunks.text, branchs.text)
    if old.kind == TALLY and _DIGITS.split(trunks.text) == _DIGITS.split(branchs.text):
        return max(trunks.text, branchs.text, key=lambda text: [*map(int, _DIGITS.findall(text))])
    if not (_keeps_the_words(old, trunks) or _keeps_the_words(old, branchs)):
        return None
    is_only_cited = bool(old.said) and _words(old) == _words(trunks) == _words(branchs)
    text = _by_words(old.text, (trunks.text, branchs.text), both_may_add=is_only_cited or old.kind == FRONTMATTER)
    return None if text and old.kind == FRONTMATTER and read_frontmatter(f"{text}\n").fault else text


def _updates(old: Unit, trunks: Unit, branchs: Unit) -> tuple[tuple[str, str], ...] | None:
    """Those that both added are put in order of date."""
    if len({old.updates, trunks.updates, branchs.updates}) < 3:
        return changed(old.updates, trunks.updates, branchs.updates)
    count = len(old.updates)
    earlier = list(zip(old.updates, trunks.updates, branchs.updates, strict=False))
    if len(earlier) < count or any(len(set(versions)) == 3 for versions in earlier):
        return None
    added = dict.fromkeys([*trunks.updates[count:], *branchs.updates[count:]])
    return *(changed(*versions) for versions in earlier), *sorted(added, key=lambda update: update[0])


def merged_unit(old: Unit, trunks: Unit, branchs: Unit) -> Unit | None:
    """None where they disagree. The prose that one side folded out of a dispute would not show the other's edit."""
    for one, other in ((trunks, branchs), (branchs, trunks)):
        if one.stands_in and not (one.updates and other.updates) and other.whole not in (old.whole, one.whole):
            return None
    if trunks.updates and not old.updates and _words(branchs) not in (_words(old), _words(trunks)):
        return None  # the old claim of a published dispute keeps its words
    is_extended = _is_elaborated(old, branchs) and _keeps_the_words(old, branchs) and branchs.text != trunks.text
    if is_extended and _is_elaborated(old, trunks):  # it follows as a sentence of its own
        return replace(trunks, text=f"{trunks.text} {without_margins(branchs.text).strip()}")
    text, updates = _text(old, trunks, branchs), _updates(old, trunks, branchs)
    if text is None or updates is None:
        return None
    fences = changed(old.fences, trunks.fences, branchs.fences)
    kind = DISPUTE if updates else changed(old.kind, trunks.kind, branchs.kind)
    depth, columns = (
        changed(old.depth, trunks.depth, branchs.depth),
        changed(old.columns, trunks.columns, branchs.columns),
    )
    like = trunks if trunks.kind == kind else branchs
    return replace(like, kind=kind, text=text, updates=updates, fences=fences, depth=depth, columns=columns)
