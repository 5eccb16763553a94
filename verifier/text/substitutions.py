"""Two texts that are the same but for their values. Their places then pair the values, whatever words stand there."""

from itertools import combinations, product

from verifier.text.comparison import Difference, Figure, could_replace, figures, states
from verifier.text.facts import Fact, Facts
from verifier.text.patterns import regex

_BETWEEN_ITEMS = regex(r"[,;/，；、和与與或]|\b(?:and|or|und|et|y|e|и)\b")
_JOINS_FIGURES = regex(r"[,、]|(?:, )?(?:and|or)|[和或]")


def _span_with_unit(fact: Fact, text: str) -> tuple[int, int]:
    written = fact.measure.written
    start = fact.start - written.find(fact.text)
    return (start, start + len(written)) if written and text.startswith(written, start) else (fact.start, fact.end)


def _frame(facts: Facts, stated: list[Figure]) -> list[str]:
    """The text before each figure, and after the last."""
    spans = (_span_with_unit(figure.fact, facts.text) for figure in stated)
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


def _column(figure: Figure) -> str:
    """Its label, less any unit in parentheses, which its fact has."""
    return (figure.label.partition("(")[0] if figure.fact.measure.units else figure.label).strip()


def _have_traded_sequels(one: tuple[Figure, Figure], other: tuple[Figure, Figure]) -> bool:
    """Each is a figure as it was and as it is."""
    lost, their_lost = (set(was.sequel) - set(now.sequel) for was, now in (one, other))
    gained, their_gained = (set(now.sequel) - set(was.sequel) for was, now in (one, other))
    return bool(lost and gained) and lost == their_gained and gained == their_lost


def recounted(was: Facts, now: Facts) -> list[Difference]:
    """Where two figures stay, and the things that they count change places: "60% shares and 40% bonds"."""
    if not 1 < len(was.stated) == len(now.stated) or sorted(was.topic) != sorted(now.topic):
        return []
    ours, theirs = figures(was), figures(now)
    if not all(map(states, theirs, ours)):
        return []
    for one, other in combinations(zip(ours, theirs, strict=True), 2):
        crossed = (one[0], other[1]), (other[0], one[1])
        if _have_traded_sequels(one, other) and all(_is_another_value(*pair) for pair in crossed):
            return [Difference(own.fact, rival.fact, is_misplaced=True, is_certain=True) for own, rival in crossed]
    return []


def _is_another_value(figure: Figure, rival: Figure) -> bool:
    return figure.fact.kind == rival.fact.kind and not states(rival, figure)


def substitutions(was: Facts, ours: list[Figure], now: Facts, theirs: list[Figure]) -> list[Difference] | None:
    """Each of our figures that has another in its place. None unless their places can tell."""
    frame = _frame(was, ours)
    if frame != _frame(now, theirs):
        return recounted(was, now) or None
    columns, their_columns = list(map(_column, ours)), list(map(_column, theirs))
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
