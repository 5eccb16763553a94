"""The rows of the table of outcomes that only concern a table's header and its cells."""

from collections.abc import Iterator

from verifier.claims.bearing import bearing_of
from verifier.claims.statements import Statement, fills_its_cell, statements
from verifier.claims.tracing import has_fact
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.rules.harm import Harm, Loss
from verifier.sources.source import Source
from verifier.text.comparison import label_at
from verifier.text.facts import Fact, in_unit_of
from verifier.text.swaps import has_word_like, swapped_words
from verifier.text.ticks import Tick, ticks_in
from verifier.text.words import words


def relabelled(change: Change, delta: Delta) -> Loss | None:
    """As "Monthly price" is by "Annual price". A header rests on the sources of its rows."""
    base, old, new = change.base, delta.old, delta.new
    swapped = swapped_words(old.wording.facts, new.wording.facts) if old.block.kind == "header" else None
    if not swapped:
        return None
    was, now = (words(text)[-1] for text in swapped)
    rows = [bearing_of(base, row) for row in statements(base, old.page) if row.header == old.block.text]
    has_new = any(has_word_like(text, swapped[1]) for row in rows for text in row.passages_in_lower_case())
    if has_new and not any(has_word_like(row.around_figures(), swapped[0]) for row in rows):
        return None
    for path in dict.fromkeys(path for row in rows for path in row.sources):
        source = base.source(path)
        if isinstance(source, Source) and source.has_word(was) and not source.has_word(now):
            return Loss(Harm.REVERSED, old, path, new, is_unsure=has_new)
    return None


def _amounts(row: Statement) -> Iterator[tuple[tuple[str, int], Fact]]:
    """Each bare number with its column, read in the unit of that column, or else of its row or the table's corner."""
    text, labels = row.facts.text, row.column_labels
    for fact in row.facts.stated:
        if fact.number and not fact.is_year and fills_its_cell(fact, text):
            names = [label_at(labels, text, fact.start), *text.split("|")[1:2], *labels[:1]]
            if amount := next(filter(None, (in_unit_of(name, fact.text) for name in names)), None):
                yield (fact.text, text.count("|", 0, fact.start)), amount


def in_other_units(change: Change, delta: Delta) -> Loss | None:
    """A cell stays, and the unit or the scale that a label gives it changes: "$ million" becomes "$ billion"."""
    old, new = delta.old, delta.new
    if not old.header or delta.lost:
        return None
    theirs = dict(_amounts(new))
    for cell, was in _amounts(old):
        now = theirs.get(cell, was)
        paths = bearing_of(change.base, old).sources if now != was else []
        if any(has_fact(change.base, path, now) for path in paths):
            continue
        if source := next((path for path in paths if has_fact(change.base, path, was)), None):
            return Loss(Harm.REPLACED, old, source, new, was, now)
    return None


def _is_spoken_of(change: Change, tick: Tick, old: Statement, row: Statement) -> bool:
    """By other words that the change wrote in its row or on its page, which may keep the old answer beside the new."""
    if len(row.words) != len(old.words):
        return True
    asked = tick.asked
    others = (new for new in diff_of(change).written if new is not row and new.page is row.page)
    return any(asked <= new.terms.words for new in others)


def unticked(change: Change, delta: Delta) -> Loss | None:
    """A cell's yes became a no, or its no a yes."""
    old, new = delta.old, delta.new
    for tick in ticks_in(old.text, old.header) if old.header else ():
        is_turned = tick._replace(is_yes=not tick.is_yes) in ticks_in(new.text, new.header)
        if not is_turned or _is_spoken_of(change, tick, old, new):
            continue
        if source := bearing_of(change.base, old).source_ticking(tick):
            return Loss(Harm.REVERSED, old, source, new)
    return None
