"""Two texts that are the same but for their values. Their places then pair the values, whatever words stand there."""

from itertools import product

from verifier.text.comparison import Difference, Figure, could_replace, states
from verifier.text.facts import Fact, Facts, without_unit
from verifier.text.patterns import regex

_BETWEEN_ITEMS = regex(r"[,;/，；、和与與或]|\b(?:and|or|und|et|y|e|и)\b")
_JOINS_FIGURES = regex(r"[,、]|(?:, )?(?:and|or)|[和或]")


def _span_with_unit(fact: Fact, text: str) -> tuple[int, int]:
    written = fact.measure.written
    start = fact.start - written.find(fact.text)
    return (start, start + len(written)) if written and text.startswith(written, start) else (fact.start, fact.end)


def _frame(facts: Facts, figures: list[Figure]) -> list[str]:
    """The text before each figure, and after the last."""
    spans = (_span_with_unit(figure.fact, facts.text) for figure in figures)
    edges = [0, *(edge for span in spans for edge in span), len(facts.text)]
    return [facts.text[start:end].strip(" .").lower() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _are_listed_alike(frame: list[str], one: int, other: int) -> bool:
    """As the figures of "models 4 and 5" are, and of "9 in May, 7 in May". Their order says nothing."""
    first, last = sorted((one, other))
    before, between, after = (
        "#".join(part) for part in (frame[: first + 1], frame[first + 1 : last + 1], frame[last + 1 :])
    )
    items = [item.strip() for item in _BETWEEN_ITEMS.split(between)]
    return len(items) > 1 and after.startswith(items[0]) and before.endswith(items[-1])


def _is_a_sorted_list(frame: list[str], listed: list[Figure]) -> bool:
    """Of nothing but figures, smallest first. With another list, as in "A and B cost 4 and 5", their order pairs the two."""
    first, *between, last = frame
    if not all(map(_JOINS_FIGURES.fullmatch, between)) or between[-1] == "," or _BETWEEN_ITEMS.search(first + last):
        return False
    sizes = [(figure.fact.time, figure.fact.amount or 0) for figure in listed]
    return sizes == sorted(sizes)


def substitutions(was: Facts, ours: list[Figure], now: Facts, theirs: list[Figure]) -> list[Difference] | None:
    """Each of our figures that has another in its place. None unless their places can tell."""
    frame = _frame(was, ours)
    if frame != _frame(now, theirs):
        return None
    columns, their_columns = ([without_unit(figure.label) for figure in side] for side in (ours, theirs))
    if columns != their_columns:
        if sorted(columns) != sorted(their_columns) or len(set(columns)) < len(columns):
            return None
        theirs = [theirs[their_columns.index(column)] for column in columns]
    changed = [at for at, figure in enumerate(ours) if not states(theirs[at], figure)]
    moves = [(at, to) for at, to in product(changed, changed) if states(theirs[to], ours[at])]
    if any(_are_listed_alike(frame, *move) for move in moves):
        return [] if len(moves) == len(changed) and _is_a_sorted_list(frame, theirs) else None
    if not all(could_replace(theirs[at], ours[at]) for at in changed):
        return None
    moved = {at for at, _ in moves}
    return [Difference(ours[at].fact, theirs[at].fact, is_misplaced=at in moved, is_certain=True) for at in changed]
