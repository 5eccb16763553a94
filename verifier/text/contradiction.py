"""Whether a sentence's figures plainly contradict a quote's. That stops a change, so any doubt counts for the sentence."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from verifier.text.arithmetic import follows_from, is_a_change, is_scaled_from
from verifier.text.comparison import Figure, differences, states
from verifier.text.facts import Fact, Facts
from verifier.text.parallels import end_of_its_change, figure_of_its_subject
from verifier.text.patterns import regex
from verifier.text.proper_names import name_words
from verifier.text.reversal import clauses
from verifier.text.swaps import is_part_of_a_share
from verifier.text.words import negations, substance

_ROUNDED, _ROUGH = Fraction(1, 20), Fraction(1, 5)  # how far off a round figure may be, and one with "about"
_DECADE, _LEAST_ROUNDED = 10, 100
_OF_WHAT = regex(r" ?[^\W\d]+ (?:of|from) ")  # after a figure: its unit, and then a preposition
_REQUIRED = regex(r"\b(?:must|needs?|requires?|should)\b")
_RANGE = regex(r"(?<![\d.,-])(\d{1,9}(?:\.\d{1,9})?)-(\d{1,9}(?:\.\d{1,9})?)(?![.,-]?\d)")
_FRACTION = regex(r"\d/\d")


def _is_denied(facts: Facts, fact: Fact) -> bool:
    """By a negation before it in its clause. A bound may also be denied after it: "Games under 60 minutes were not kept"."""
    after = clauses(facts.text[fact.end :])[0] if fact.is_bound else ""
    return bool(negations(clauses(facts.text[: fact.start])[-1] + after, facts.text))


def is_within_time(ours: Fact, theirs: Fact) -> bool:
    """As May 1990 is within "before 1991" and "the 1990s". Only the parts that both give are compared."""
    if ours.decade and ours.is_year:
        return 0 <= theirs.time[0] - ours.time[0] < _DECADE
    word, parts = ours.neighbours[0], [pair for pair in zip(ours.time, theirs.time, strict=True) if all(pair)]
    if not parts or word == theirs.neighbours[0]:
        return False
    limit, time = zip(*parts, strict=True)
    return (word in ("before", "by") and time < limit) or (word in ("after", "since") and time > limit)


def _is_consistent(figure: Figure, other: Figure) -> bool:
    """As a round figure is with the exact one, and a bound with any value within it."""
    if is_within_time(figure.fact, other.fact):
        return True
    if figure.is_in_points and figure.fact.value == other.fact.value and figure.direction == other.direction:
        return True  # sources often say per cent for points
    ours, theirs = figure.fact.amount, other.fact.amount
    if not ours or not theirs or ours == theirs or not figure.fact.is_in_units_of(other.fact) or figure.fact.is_year:
        return False
    if ours == -theirs:  # "-30%" may be "30% worse"
        return figure.words != other.words
    if figure.bound and not other.bound:
        return (theirs > ours) == (figure.bound == "lower")
    if other.bound and not figure.bound and (ours > theirs) == (other.bound == "lower") and other.fact.is_bound:
        return True
    gap = abs(ours - theirs)
    is_over = figure.bound == other.bound == "lower" and figure.fact.neighbours[0] in ("than", "over")
    may_be_rounded = is_over and not _REQUIRED.search(figure.before)  # "over 5,000" for "over 5,300", but no limit
    if may_be_rounded and _LEAST_ROUNDED <= ours < theirs:
        return figure.fact.precision > other.fact.precision and gap <= 2 * _ROUNDED * theirs
    if (figure.fact.is_bound and not figure.bound) or (other.fact.is_bound and not other.bound):
        return gap <= _ROUGH * abs(theirs)
    is_rounder = figure.fact.precision > other.fact.precision
    return is_rounder and gap <= min(figure.fact.precision, _ROUNDED * abs(theirs))


def _differ_only_in_month(ours: Fact, theirs: Fact) -> bool:
    """The days of two things seldom agree so."""
    (year, month, day), (their_year, their_month, their_day) = ours.time, theirs.time
    return all(ours.time) and (year, day) == (their_year, their_day) and month != their_month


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
    if has_units and figure.fact.value == other.fact.value and not figure.fact.is_in_units_of(other.fact):
        return bool(shared)
    if has_units or (figure.noun and figure.noun == other.noun) or _differ_only_in_month(figure.fact, other.fact):
        return 2 * shared >= fewest
    return 3 * shared >= 2 * ours


def _is_another_figure(figure: Figure, other: Figure) -> bool:
    """A start and an end can both be true: "from 120" and "to 480"."""
    has_other_role = figure.role and other.role and figure.role != other.role
    if has_other_role or not _counts_the_same(figure, other):
        return False
    return not _is_consistent(figure, other) and not _is_consistent(figure.in_thousands, other.in_thousands)


def _is_one_more(figure: Figure, other: Figure, ours: list[Figure]) -> bool:
    """Both texts have the other figure, so ours need not stand in its place."""
    return figure.fact.value != other.fact.value and any(own.fact.written == other.fact.written for own in ours)


def _is_one_of_many(figure: Figure, other: Figure, theirs: list[Figure]) -> bool:
    """Ours has words of its own, and fits several of their figures alike. So it may be one more of that kind."""
    if figure.words - figure.qualifiers <= other.words:
        return False
    return any(figure.fit(rival) >= figure.fit(other) for rival in theirs if rival.fact.value != other.fact.value)


def _is_listed_after(later: Figure, first: Figure) -> bool:
    """For the same subject, as in "was 80% on one test and 91% on another"."""
    is_joined = first.fact.context.startswith(f"{first.after}and ", first.fact.at + len(first.fact.text))
    return is_joined and not later.preceding and bool(first.sequel and later.sequel)


def _is_plainly_misplaced(figure: Figure, other: Figure, ours: list[Figure], theirs: list[Figure]) -> bool:
    """Two figures have changed places, or ours has the other's next words and not its own.

    A few shared words do not show it, since a paraphrase puts its words in another order.
    """
    own_places = [place for place in theirs if states(place, figure)]
    if figure.role == other.role == "from" and all(place.role == "to" for place in own_places):
        return True
    if figure.when and figure.when == other.when and all(place.when not in ("", figure.when) for place in own_places):
        return True
    for partner in (own for own in ours if states(other, own)):
        if any(partner.fit(place) > partner.fit(other) for place in own_places):
            return True
    if figure.has_sequel_of(other) and all(place.sequel not in ((), figure.sequel) for place in own_places):
        return True
    has_its_words = figure.words - figure.qualifiers <= other.words
    has_its_lead = bool(figure.lead) and figure.lead == other.lead
    if figure.noun:
        has_its_noun = figure.noun == other.noun and all(place.noun not in ("", figure.noun) for place in own_places)
        is_an_item = any(place.words == {place.noun} for place in (other, *own_places))  # "… and 1,250 bicycles"
        is_in_a_list = is_an_item and " and " in other.fact.context
        return has_its_noun and (has_its_words or has_its_lead or is_in_a_list)
    if figure.words.isdisjoint(other.sequel) and any(_is_listed_after(place, other) for place in own_places):
        return False
    has_words_of_its_place = any(figure.words & (place.words - other.words) for place in own_places)
    return has_its_words and has_its_lead and not has_words_of_its_place


def _has_in_range(figure: Figure, text: str, other: Figure) -> bool:
    """As "3-5 days" has 4, at either of its ends."""
    for found in _RANGE.finditer(text):
        if found.start() <= figure.fact.start < found.end() and other.fact.amount is not None:
            return Fraction(found[1]) <= other.fact.amount <= Fraction(found[2])
    return False


def _form(fact: Fact, text: str) -> tuple[bool, ...]:
    """Whether it has a unit, is a time, and is part of a fraction."""
    is_in_fraction = any(found.start() <= fact.start < found.end() for found in _FRACTION.finditer(text))
    return bool(fact.measure.units), any(fact.time), is_in_fraction


def _has_its_word_elsewhere(figure: Figure, said: Facts, other: Figure) -> bool:
    """As "runs 310 boats, and ordered more" has the word that stands before the figure of "ordered 20 boats"."""
    later = substance(said.text[figure.fact.end + len(figure.after) :])
    return figure.lead not in ("", other.lead) and other.lead in later and other.lead in said.subject


def _share_a_time(said: Facts, quoted: Facts) -> bool:
    return any(
        any(fact.time) and other.has(fact) for one, other in ((said, quoted), (quoted, said)) for fact in one.stated
    )


def _is_for_another_thing(figure: Figure, said: Facts, other: Figure, quoted: Facts) -> bool:
    """For another time or another name, or of something else: "512 GB of storage" beside "16 GB of memory"."""
    if figure.fact.value == other.fact.value or figure.fact.loose:  # a loose one would then get no finding at all
        return False
    if figure.when and other.when and not _share_a_time(said, quoted):
        return True
    ours, theirs = set(said.topic) - set(quoted.topic), set(quoted.topic) - set(said.topic)
    if _OF_WHAT.match(figure.after) and ours.intersection(figure.sequel) and theirs.intersection(other.sequel):
        return True
    return bool(ours & figure.words & name_words(said.text) and theirs & other.words & name_words(quoted.text))


def _cannot_be_compared(figure: Figure, said: Facts, other: Figure, quoted: Facts) -> bool:
    """Figures of two forms can only where the very same words stand around them."""
    if _is_denied(said, figure.fact) != _is_denied(quoted, other.fact):
        return True
    if is_part_of_a_share(figure.fact, said) != is_part_of_a_share(other.fact, quoted):
        return True
    if _has_its_word_elsewhere(figure, said, other) or _is_for_another_thing(figure, said, other, quoted):
        return True
    if _form(figure.fact, said.text) != _form(other.fact, quoted.text) and figure.words != other.words:
        return True
    if bool(_RANGE.search(said.text)) == bool(_RANGE.search(quoted.text)):
        return False
    return _has_in_range(figure, said.text, other) or _has_in_range(other, quoted.text, figure)


def contradicted(
    said: Facts, ours: list[Figure], quoted: Facts, theirs: list[Figure]
) -> Iterator[tuple[Figure, Figure]]:
    """Each of our figures that has the place of another, with that other."""
    by_place = {figure.fact.start: figure for figure in ours}
    their_places = {figure.fact.start: figure for figure in theirs}
    for found in differences(ours, theirs, [quoted]):
        if found.instead is None:
            continue
        figure, other = by_place[found.fact.start], their_places[found.instead.start]
        if _cannot_be_compared(figure, said, other, quoted) or not _is_another_figure(figure, other):
            continue
        if not found.is_misplaced and not other.role and is_scaled_from(figure.fact, other.fact, quoted):
            continue
        if found.is_misplaced and not _is_plainly_misplaced(figure, other, ours, theirs):
            continue
        if not found.is_misplaced and (_is_one_more(figure, other, ours) or _is_one_of_many(figure, other, theirs)):
            continue
        is_new_value = not any(given.fact.value == figure.fact.value for given in theirs)
        is_difference = is_a_change(said, figure.fact) and figure.fact.value != other.fact.value
        is_in_its_words = len(ours) == len(theirs) and said.rest.rstrip(". ") == quoted.rest.rstrip(". ")
        may_be_worked_out = (is_new_value or is_difference) and not is_in_its_words
        if not (may_be_worked_out and follows_from(figure.fact, [given.fact for given in theirs])):
            yield figure, other


def taken_for_neighbours(
    said: Facts, ours: list[Figure], quoted: Facts, theirs: list[Figure]
) -> Iterator[tuple[Figure, Figure]]:
    """Each of our figures that they give for another subject or another end of a change, with the right one."""
    for figure in ours:
        other = None if is_a_change(said, figure.fact) else figure_of_its_subject(figure, said, theirs, quoted)
        if other and not _cannot_be_compared(figure, said, other, quoted) and _is_another_figure(figure, other):
            yield figure, other
        elif (end := end_of_its_change(figure, theirs)) and said.negations == quoted.negations:
            yield figure, end


def is_given_better(figure: Figure, rival: Figure, others: Sequence[Figure]) -> bool:
    """Whether some other figures have it among more of its words than its rival has."""
    return any(states(other, figure) and figure.fit(other) > figure.fit(rival) for other in others)
