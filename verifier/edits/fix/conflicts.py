"""Resolve merge conflicts entry by entry, where both sides only added or moved entries."""

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from verifier.edits.json_text import append_item, set_key
from verifier.text.spans import Span

_HUNK = re.compile(
    r"^<{7}(?: .*)?\n(?P<ours>(?:.*\n)*?)(?:\|{7}(?: .*)?\n(?:.*\n)*?)?={7}\n(?P<theirs>(?:.*\n)*?)>{7}(?: .*)?(?:\n|\Z)",
    re.MULTILINE,
)
_LISTED = r"[-*+] |\d+[.)] |\||\[\^[^\]]+\]:|\[?\d{4}-\d\d-\d\d"
_ENTRY_START = re.compile(rf"^(?:{_LISTED}|#|:::)|(?<=\n\n)(?=\S)", re.MULTILINE)
_DATED_HEADING = re.compile(r"^#{2,6} .*\d{4}-\d\d-\d\d", re.MULTILINE)
_IS_LISTED = re.compile(_LISTED)
_UPDATE = re.compile(r"\*\*Updated (\d{4}-\d\d-\d\d) per ")
_UPKEEP = re.compile(rf"\[\^[^\]]+\]:|See also: |{_UPDATE.pattern}|[-*+] \d{{4}}-\d\d-\d\d")


def hunks_of(text: str) -> list[Span]:
    return [found.span() for found in _HUNK.finditer(text)]


def sides_of(text: str) -> tuple[str, str] | None:
    """The whole text as each side has it. Git trims what they share from a conflict, which cuts entries in two."""
    return (_HUNK.sub(r"\g<ours>", text), _HUNK.sub(r"\g<theirs>", text)) if _HUNK.search(text) else None


def _entries(text: str, by_heading: bool) -> list[str]:
    starts = sorted({0, *(found.start() for found in (_DATED_HEADING if by_heading else _ENTRY_START).finditer(text))})
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True) if start < end]


def _joined(entries: list[str]) -> Iterator[str]:
    for entry, following in zip(entries, [*entries[1:], ""], strict=True):
        is_list = _IS_LISTED.match(entry) and _IS_LISTED.match(following) and entry[0] == following[0]
        yield entry.rstrip("\n") + ("\n" if is_list or not following else "\n\n")


def _under_their_headings(mine: list[str], other: list[str]) -> list[str]:
    """What one side added to a section must not end up under a heading that the other side added after it."""
    ours, theirs = (next((n for n, e in enumerate(side) if e.startswith("#")), len(side)) for side in (mine, other))
    return [*mine[:ours], *other[:theirs], *mine[ours:], *other[theirs:]]


def merge_markdown(ours: str, theirs: str, base: str | None, published: str, is_listing: bool) -> str | None:
    """None where a person must decide: both sides changed the same text of a page."""
    by_heading = is_listing and bool(_DATED_HEADING.search(ours))
    mine, other = _entries(ours, by_heading), _entries(theirs, by_heading)
    keys, common = (
        [[entry.strip() for entry in side] for side in (mine, other)],
        {e.strip() for e in _entries(base or "", by_heading)},
    )
    both_changed = common - {*keys[0], *keys[1]}
    merged: list[str] = []
    for tag, a, b, c, d in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes():
        if tag == "equal":
            merged += mine[a:b]
            continue
        both = _under_their_headings(mine[a:b], other[c:d])
        added = list({e.strip(): e for e in both if e.strip() not in common or e.strip() == ":::"}.values())
        is_upkeep = all(_UPKEEP.match(entry) for entry in added)
        if not (is_listing or is_upkeep or (base is not None and not both_changed)):
            return None
        if all(_UPDATE.match(entry) for entry in added):
            added.sort(key=lambda entry: (entry[:20], entry.strip() not in published))
        before, following = merged[-1:], mine[b : b + 1]
        merged[len(merged) - len(before) :] = list(_joined([*before, *added, *following]))[: len(before) + len(added)]
    return "".join(merged)


def merge_sidecar(ours: str, theirs: str, published: str) -> str | None:
    """Beliefs are merged by id. Where both sides set a key, what is published stays."""
    try:
        mine, other, kept = (
            {b["belief_id"]: b for b in json.loads(text or '{"beliefs": []}')["beliefs"]}
            for text in (ours, theirs, published)
        )
    except (ValueError, KeyError, TypeError):
        return None
    for belief_id, belief in other.items():
        if belief_id not in mine:
            ours = append_item(ours, ["beliefs"], belief)
            continue
        for key, value in belief.items():
            if value is not None and (mine[belief_id].get(key) is None or kept.get(belief_id, {}).get(key) == value):
                ours = set_key(ours, ["beliefs", list(mine).index(belief_id)], key, value)
    return ours
