"""Whether a sentence plainly contradicts a quote. That stops a change, so any doubt counts for the sentence."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from verifier.text.arithmetic import follows_from, is_a_change
from verifier.text.comparison import Difference, Figure, differences, states
from verifier.text.facts import Fact, Facts
from verifier.text.patterns import regex
from verifier.text.reversal import clauses, is_reversed
from verifier.text.words import find_run, negations, substance

_ROUNDED, _ROUGH = Fraction(1, 20), Fraction(1, 5)  # how far off a round figure may be, and one with "about"
_LEAST_WORDS = 2
# With one of these on one side only, a negation may come or go: "not unless leashed" is "only if leashed".
_QUALIFIER = regex(r"(?i:\b(?:unless|until|only|except|without|than|if|when|before|yet|always|all|every)\b)|除非|只|仅")


def _is_denied(facts: Facts, fact: Fact) -> bool:
    return bool(negations(clauses(facts.text[: fact.start])[-1], facts.text))


def is_within_time(ours: Fact, theirs: Fact) -> bool:
    """As May 1990 is within "before 1991". Only the parts that both give are compared."""
    word, parts = ours.neighbours[0], [pair for pair in zip(ours.time, theirs.time, strict=True) if all(pair)]
    if not parts or word == theirs.neighbours[0]:
        return False
    limit, time = zip(*parts, strict=True)
    return (word in ("before", "by") and time < limit) or (word in ("after", "since") and time > limit)


def _is_consistent(figure: Figure, other: Figure) -> bool:
    """As a round figure is with the exact one, and a bound with any value within it."""
    if is_within_time(figure.fact, other.fact):
        return True
    ours, theirs = figure.fact.amount, other.fact.amount
    if not ours or not theirs or ours == theirs or not figure.fact.is_in_units_of(other.fact) or figure.fact.is_year:
        return False
    if figure.bound and not other.bound:
        return (theirs > ours) == (figure.bound == "lower")
    if other.bound and not figure.bound and (ours > theirs) == (other.bound == "lower") and other.fact.is_bound:
        return True
    gap = abs(ours - theirs)
    if (figure.fact.is_bound and not figure.bound) or (other.fact.is_bound and not other.bound):
        return gap <= _ROUGH * abs(theirs)
    is_rounder = figure.fact.precision > other.fact.precision
    return is_rounder and gap <= min(figure.fact.precision, _ROUNDED * abs(theirs))


def _counts_the_same(figure: Figure, other: Figure) -> bool:
    """Fewer shared words will do where a noun or a unit says that both are the same kind of thing."""
    shared = len(figure.words & other.words)
    ours, theirs = (
        len(one.words - (one.qualifiers - rival.words)) for one, rival in ((figure, other), (other, figure))
    )
    fewest = min(ours, theirs)
    if figure.fact.is_in_name:
        return figure.words == other.words and bool(shared)
    if figure.bound and other.bound and figure.bound != other.bound:  # "under 12 go free", and "over 12 pay"
        return shared == fewest
    has_units = figure.fact.measure.units and other.fact.measure.units
    if has_units or (figure.noun and figure.noun == other.noun):
        return 2 * shared >= fewest
    return 3 * shared >= 2 * ours


def _is_another_figure(figure: Figure, other: Figure) -> bool:
    """A start and an end can both be true: "from 120" and "to 480"."""
    has_other_role = figure.role and other.role and figure.role != other.role
    return not has_other_role and _counts_the_same(figure, other) and not _is_consistent(figure, other)


def _is_one_more(found: Difference, other: Fact, ours: list[Figure]) -> bool:
    """Both texts have one of the two figures, so the other need not stand in its place."""
    if found.is_misplaced:
        return bool(found.fact.measure.units) != bool(other.measure.units)
    return found.fact.value != other.value and any(own.fact.written == other.written for own in ours)


def contradicted(
    said: Facts, ours: list[Figure], quoted: Facts, theirs: list[Figure]
) -> Iterator[tuple[Figure, Figure]]:
    """Each of our figures that has the place of another, with that other."""
    by_place = {figure.fact.start: figure for figure in ours}
    their_places = {figure.fact.start: figure for figure in theirs}
    for found in differences(ours, theirs, [quoted]):
        if found.instead is None or _is_one_more(found, found.instead, ours):
            continue
        figure, other = by_place[found.fact.start], their_places[found.instead.start]
        if _is_denied(said, figure.fact) != _is_denied(quoted, other.fact) or not _is_another_figure(figure, other):
            continue
        is_new_value = not any(given.fact.value == figure.fact.value for given in theirs)
        is_difference = is_a_change(said, figure.fact) and figure.fact.value != other.fact.value
        if not ((is_new_value or is_difference) and follows_from(figure.fact, [given.fact for given in theirs])):
            yield figure, other


def is_given_better(figure: Figure, rival: Figure, others: Sequence[Figure]) -> bool:
    """Whether some other figures have it among more of its words than its rival has."""
    return any(states(other, figure) and figure.fit(other) > figure.fit(rival) for other in others)


class _Clause(NamedTuple):
    words: tuple[str, ...]
    negated_at: int | None  # how many of those stand before its negation


def _clauses(text: str) -> Iterator[_Clause]:
    """Those with two negations are left out."""
    for clause in clauses(text):
        found = negations(clause, text)
        if not found:
            yield _Clause(substance(clause), None)
        elif len(found) == 1:
            before, _, after = clause.partition(found[0] if not found[0].isascii() else f" {found[0]} ")
            yield _Clause(substance(before) + substance(after), len(substance(before)) if after else 0)


def _denies(denying: _Clause, affirming: _Clause) -> bool:
    """The denial has no words but the other's, or else ends with all of those: "The rules say dogs may not travel"."""
    ours, theirs = denying.words, affirming.words
    if denying.negated_at is None or affirming.negated_at is not None or min(len(ours), len(theirs)) < _LEAST_WORDS:
        return False
    return find_run(theirs, ours) >= 0 or (
        ours[-len(theirs) :] == theirs and denying.negated_at > len(ours) - len(theirs)
    )


def are_qualified_alike(one: Facts, other: Facts) -> bool:
    return {*_QUALIFIER.findall(one.text.lower())} == {*_QUALIFIER.findall(other.text.lower())}


def is_negated(said: Facts, quoted: Facts) -> bool:
    """Whether a clause of one denies a clause of the other."""
    if not (said.negations or quoted.negations) or not is_reversed(said, quoted):
        return False
    theirs = list(_clauses(quoted.text))
    unmatched = (clause for clause in _clauses(said.text) if clause not in theirs)
    return any(_denies(ours, other) or _denies(other, ours) for ours in unmatched for other in theirs)
