"""Compare the facts of two texts, each fact with what it counts: the same, contradicted, or not spoken of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, pairwise, product, repeat
from operator import ne

from verifier.classes import cached_property, identity_class, value_class
from verifier.text.dates import Parts
from verifier.text.facts import Fact, Facts
from verifier.text.opposites import BOUNDS, BOUNDS_AFTER, DIRECTIONS
from verifier.text.patterns import regex
from verifier.text.units import conversions
from verifier.text.words import negations, stem, substance

_MOST_COMPARED = 40  # facts of one text
_BEFORE, _AFTER = 5, 3  # words of substance on each side of a fact
_NEAR, _CLAUSE = 30, 120  # characters before a fact
_NEAR_SIZE, _NEAR_YEARS, _LEAST_COUNT = 3, 10, 100
_BOUNDARY = regex(
    r"[,;|，；、。] | \.\s | \b (?!or[ ](?:more|less|fewer)\b) (?:and|but|while|whereas|or|vs|versus) \b",
    re.IGNORECASE | re.VERBOSE,
)
# Such a negation only says who or what is meant: "riders with no pass".
_DESCRIBES = regex(r"\b(?:with no|without|(?:that|which|who) \w+(?: not|n['’]t))\b")
_REFUSED = regex(r"(?: ?[^\s\d]+){0,2} (?:is|are) (?:rejected|refused|banned|prohibited|forbidden)\b")  # after a figure
_ALLOWED = regex(r"\b(?:allowed|accepted|permitted|can|may|must)\b")
_ROLE = regex(r"\b(from|to)\W{0,3}$|([从到至])\W{0,2}$", re.IGNORECASE)
_BEFORE_ITS_YEAR = regex(r"%?(?: [^\W\d]+)? in ")
_BOUND_BEFORE = regex(rf"(?:{BOUNDS}) [ ]?[$€£¥]?$", re.IGNORECASE | re.VERBOSE)
_BOUND_AFTER = regex(rf"(?:[ ]?[^\s\d,;.|]+){{0,2}}? [ ]{BOUNDS_AFTER}", re.VERBOSE)
_IN_A_RANGE = regex(r"%? ?(?:-|to|~|至|到) ?[$€£¥]?")
_AFTER_FIRST_CELL = regex(r" \|([^|\d]*)")
_POINTS = regex(r" ?(?:percentage points?|pp)\b")
_PER_CENT = regex(r" ?(?:%|per ?cent\b)(?! ?(?:p\b|points?|pts?|absolute))")
_DIRECTION_BEFORE = regex(
    rf"(?:{DIRECTIONS}) (?:[ ](?:by|to|from|of)|[了到至])? [ ]?[$€£¥]?$", re.IGNORECASE | re.VERBOSE
)
_DIRECTION_AFTER = regex(rf"^[ ]?(?:%|percent)[ ] (?:{DIRECTIONS}) (?![ ](?:than|from)\b)", re.IGNORECASE | re.VERBOSE)


@identity_class
class Figure:
    """A fact, and the words around it that say what it counts."""

    fact: Fact
    before: str
    after: str
    label: str  # of its column
    row: str  # the name that it shares with figures in other columns, and that so does not tell it from them
    when: str = ""  # the year that it is given for

    @cached_property
    def preceding(self) -> tuple[str, ...]:
        return substance(self.before)[-_BEFORE:]

    @cached_property
    def sequel(self) -> tuple[str, ...]:
        """The first words of substance after it."""
        return substance(self.after)[:_AFTER]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset([*self.preceding, *self.sequel, *substance(self.label, stem)])

    @cached_property
    def noun(self) -> str:
        """The word of substance that follows it at once: "cars" in "4,300 cars"."""
        next_word = "".join(self.after.lstrip("+").split()[:1])
        return "".join(substance(next_word)[:1])

    @property
    def counts_things(self) -> bool:
        """Whether a word in -s follows it that is no unit, as in "20 seats". In "a limit of 20 applies", that is a verb."""
        before, after = self.fact.neighbours
        return bool(self.noun) and after.endswith("s") and before != "of" and not self.fact.measure.units

    @property
    def lead(self) -> str:
        """The last word of substance before it."""
        return "".join(self.preceding[-1:])

    @cached_property
    def role(self) -> str:
        """Either "from" or "to", if any."""
        found = _ROLE.search(self.before[-_NEAR:])
        return (found[1] or found[2]).lower() if found else ""

    @cached_property
    def bound(self) -> str:
        """Either "lower" or "upper", if any: "at least 10", or "10 kg or more"."""
        after = None if self.fact.is_year else _BOUND_AFTER.match(self.fact.context, self.fact.at + len(self.fact.text))
        return _named_group(_BOUND_BEFORE, self.before[-_NEAR:]) or (str(after.lastgroup) if after else "")

    @property
    def has_a_denied_bound(self) -> bool:
        """As in "must not weigh more than 8 kg", which is at most that."""
        clause = _BOUNDARY.split(self.before[-_CLAUSE:])[-1]
        found = _BOUND_BEFORE.search(clause)
        return bool(found and negations(_DESCRIBES.sub("", clause[: found.start()])))

    @cached_property
    def direction(self) -> str:
        """Either "up" or "down", if any: "fell by 12%", or "a 12% drop"."""
        return _named_group(_DIRECTION_BEFORE, self.before[-_NEAR:]) or _named_group(_DIRECTION_AFTER, self.after)

    @property
    def is_in_points(self) -> bool:
        return bool(_POINTS.match(self.after))

    @property
    def qualifiers(self) -> set[str]:
        """Those of its words that only give its unit, its bound or its direction."""
        near = self.before[-_NEAR:]
        found = _BOUND_BEFORE.search(near), _DIRECTION_BEFORE.search(near), _DIRECTION_AFTER.match(self.after)
        poles = [pole[0] for pole in (*found, _BOUND_AFTER.match(self.after)) if pole]
        return {word for text in (self.fact.measure.written, *poles) for word in substance(text)}

    @property
    def in_thousands(self) -> "Figure":
        """Itself, unless a full stop in it may set off thousands."""
        return self if self.fact.in_thousands is self.fact else replace(self, fact=self.fact.in_thousands)

    def has_sequel_of(self, other: "Figure") -> bool:
        """Whether several words follow both, and the same ones."""
        return len(self.sequel) > 1 and self.sequel == other.sequel

    def fit(self, other: "Figure") -> int:
        """How alike their places are."""
        same_noun = bool(self.noun) and self.noun == other.noun
        same_role = bool(self.role) and self.role == other.role
        same_time = bool(self.when) and self.when == other.when
        shared = other.words.intersection((*self.words, *substance(self.row)[-_BEFORE:]))
        return len(shared) + 2 * (same_noun or self.has_sequel_of(other)) + 3 * (same_role or same_time)


@value_class
class Difference:
    """A fact of one text that another does not give for the same thing."""

    fact: Fact
    instead: Fact | None  # what the other has in its place
    is_misplaced: bool = False  # the other has it, but for something else
    is_certain: bool = False  # nothing else changed, so `instead` is no guess


def _named_group(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return found.lastgroup or "" if found else ""


def label_at(header: Sequence[str], row: str, at: int) -> str:
    """That of the column in which this offset of a row is."""
    column = row.count("|", 1, at)
    return header[column] if column < len(header) else ""


def _when(text: str, fact: Fact, later: Fact) -> str:
    """As in "$48 million in 2022"."""
    if not later.is_year or any(fact.time) or not _BEFORE_ITS_YEAR.fullmatch(text, fact.end, later.start):
        return ""
    is_apart = _BOUNDARY.search(text, fact.end, later.start) or _ROLE.search(text[: fact.start][-_NEAR:])
    return "" if is_apart else later.text


def _times(text: str, stated: list[Fact]) -> list[str]:
    """The year that each fact is given for. One that opens the text, as in "In 2022", counts for a sole figure."""
    if len(stated) == 2 and stated[0].is_year and text[: stated[0].start] == "In ":
        return ["", stated[0].text]
    return [*(_when(text, *pair) for pair in pairwise(stated)), ""]


def figures(facts: Facts, header: Sequence[str] = ()) -> list[Figure]:
    """The words between two facts are shared out at a comma or an "and". A cell of a row has its header's words too."""
    text, stated = facts.text, sorted(facts.stated, key=lambda fact: fact.start)[:_MOST_COMPARED]
    if not stated:
        return []
    befores, afters = [text[: stated[0].start]], []
    for one, other in pairwise(stated):
        parts = _BOUNDARY.split(text[one.end : other.start])
        afters.append(parts[0])
        befores.append(parts[-1])
    afters.append(_BOUNDARY.split(text[stated[-1].end :])[0])
    if any(stated[0].time) and (event := _AFTER_FIRST_CELL.match(text, stated[0].end)) and befores[0] == "| ":
        afters[0] = event[1]  # of a row in a timeline
    for at, (one, other) in enumerate(pairwise(stated)):
        if _IN_A_RANGE.fullmatch(text, one.end, other.start):  # both of its ends count the same thing
            afters[at] += afters[at + 1]
    row = ""
    if any(header) and "|" in befores[0][1:] and "|" in text[stated[0].start : stated[-1].start]:
        row, _, befores[0] = befores[0].rpartition("|")
    labels = (label_at(header, text, fact.start) for fact in stated)
    return list(map(Figure, stated, befores, afters, labels, repeat(row), _times(text, stated)))


def _is_rounded_from(rough: Figure, exact: Figure) -> bool:
    """As "over 4,000" and "about 4,000" are from 4,300, and 47.3 from 47.28."""
    ours, theirs = rough.fact.amount, exact.fact.amount
    if ours is None or theirs is None or not rough.fact.is_in_units_of(exact.fact):
        return False
    if ours == theirs and rough.fact.may_be_version:  # 3.1 is not 3.10
        return False
    if rough.bound and not exact.bound:
        beyond = theirs - ours if rough.bound == "lower" else ours - theirs
        return 0 <= beyond < 2 * rough.fact.precision
    is_scaled = bool(rough.fact.number and rough.fact.number.unscaled)
    may_be_rough = rough.fact.is_bound or is_scaled or "." in exact.fact.value
    is_coarser = rough.fact.precision > exact.fact.precision and not exact.fact.is_bound
    margin = rough.fact.precision * (2 if rough.fact.is_bound else 1)  # "about 1,500" will do for 1,551
    return may_be_rough and is_coarser and abs(ours - theirs) <= min(margin, abs(ours) / 10)


def _is_a_rate_and_its_level(rate: Figure, level: Figure) -> bool:
    """Growth that "fell to 5%" is still "5% growth"."""
    return bool(_DIRECTION_AFTER.match(rate.after)) and level.role == "to"


def _differ(side: str, other: str) -> bool:
    return bool(side and other) and side != other


def tell_one_limit(one: Figure, other: Figure) -> bool:
    """From its two sides: "bags over 8 kg are refused", and "bags of up to 8 kg are allowed"."""
    sides = ((one, other), (other, one)) if _differ(one.bound, other.bound) else ()
    return any(_REFUSED.match(ours.after) and _ALLOWED.search(theirs.before + theirs.after) for ours, theirs in sides)


def _tell_other_steps(one: Figure, other: Figure) -> bool:
    """Of one thing, as "rose by 2%", "rose by 2 percentage points" and "rose to 2%" do."""
    if one.direction and other.direction and {one.role, other.role} == {"", "to"}:
        return one.words - one.qualifiers == other.words - other.qualifiers
    sides = (one, other), (other, one)
    is_in_points = any(ours.is_in_points and _PER_CENT.match(theirs.after) for ours, theirs in sides)
    is_a_change = bool(one.direction) or one.before.endswith(" by ")
    return is_in_points and is_a_change and one.preceding == other.preceding


def is_opposed(one: Figure, other: Figure) -> bool:
    if _differ(one.bound, other.bound) and one.has_a_denied_bound == other.has_a_denied_bound:
        return not tell_one_limit(one, other)
    if _is_a_rate_and_its_level(one, other) or _is_a_rate_and_its_level(other, one):
        return False
    return _differ(one.direction, other.direction) or _tell_other_steps(one, other)


def is_turned_in(figure: Figure, others: Iterable[Figure]) -> bool:
    """Whether they have its value, and only as its opposite: "under 80%" for "over 80%"."""
    same = [other for other in others if other.fact.value == figure.fact.value]
    return bool(same) and all(is_opposed(figure, other) for other in same)


def _is_signed(fall: Figure, signed: Figure) -> bool:
    """As "fell by 18%" is in "-18%". Outside a table, only a percentage is a change."""
    if signed.fact.value != f"-{fall.fact.value}":
        return False
    is_a_fall = fall.direction == "down" and fall.role != "to"
    is_a_change = bool(signed.label) or (signed.fact.neighbours[1] == "%" and not signed.direction)
    return is_a_fall and is_a_change


def states(other: Figure, figure: Figure) -> bool:
    """Whether it gives the figure's value, or a more exact one."""
    if _states(other, figure):
        return True
    regrouped = other.in_thousands, figure.in_thousands
    return regrouped != (other, figure) and _states(*regrouped)


def _is_part_of(date: Parts, fuller: Parts) -> bool:
    return all(part in (0, their_part) for part, their_part in zip(date, fuller, strict=True))


def _states(other: Figure, figure: Figure) -> bool:
    ours, theirs = figure.fact, other.fact
    if is_opposed(figure, other):
        return False
    if ours.clock and theirs.clock:
        return ours.clock.agrees_with(theirs.clock)
    if ours.decade and theirs.decade and len(ours.text) != len(theirs.text):
        return ours.decade == theirs.decade
    if ours.kind == theirs.kind == "date":
        if ours.reads_both_ways and theirs.reads_both_ways:
            return ours.date == theirs.date
        return any(_is_part_of(*dates) for dates in product(ours.dates, theirs.dates))
    if ours.number and theirs.number and not set(ours.number.values).isdisjoint(theirs.number.values):
        return ours.is_in_units_of(theirs)
    if _is_signed(figure, other) or _is_signed(other, figure):
        return ours.is_in_units_of(theirs)
    if ours.number and theirs.kind == "date":
        return ours.value == str(theirs.date[0])
    return ours.value == theirs.value or ours.is_converted_from(theirs) or _is_rounded_from(figure, other)


def could_replace(other: Figure, figure: Figure) -> bool:
    """A year may be replaced by a date with a year, but no number by a name, no weight by a length, and no cars by bicycles."""
    ours, theirs = figure.fact, other.fact
    if ours.clock and theirs.clock:
        return not ours.clock.agrees_with(theirs.clock)
    if (ours.kind == "code") != (theirs.kind == "code") or ours.is_in_name != theirs.is_in_name:
        return False
    if states(other, figure) or states(figure, other):
        return False
    if ours.value == theirs.value:
        return True
    if "date" in (ours.kind, theirs.kind) and not any(map(all, zip(ours.time, theirs.time, strict=True))):
        return False
    if ours.measure.units and theirs.measure.units:
        return bool(conversions(ours.measure, theirs.measure))
    counts_another_thing = (
        figure.noun and other.noun and figure.noun not in other.words and other.noun not in figure.words
    )
    return not counts_another_thing or (figure.lead == other.lead and len(figure.words ^ other.words) <= 2)


def _nearness(figure: Figure, other: Figure) -> int:
    """Units that can be converted, such as those of two prices, say that two figures count the same kind of thing."""
    has_units = bool(figure.fact.measure.units and other.fact.measure.units)
    return figure.fit(other) + has_units


def _instead_of(figure: Figure, ours: list[Figure], theirs: list[Figure], least: int) -> Fact | None:
    """The fact that has its place, unless that one has a place of its own in our text which fits as well."""

    def is_accounted_for(other: Figure) -> bool:
        same = (own for own in ours if states(other, own) or states(own, other))
        return any(_nearness(own, other) >= _nearness(figure, other) for own in same)

    rivals = (other for other in theirs if _nearness(figure, other) >= least and could_replace(other, figure))
    best = max(filterfalse(is_accounted_for, rivals), key=lambda other: _nearness(figure, other), default=None)
    return best.fact if best else None


def _in_its_turn(figure: Figure, ours: list[Figure], theirs: list[Figure]) -> Fact | None:
    """Where no words say what a fact counts, its place among the others does."""
    unlike = [(own, other) for own, other in zip(ours, theirs, strict=False) if not states(other, own)]
    if len(ours) != len(theirs) or len(unlike) != 1 or unlike[0][0] is not figure:
        return None
    other = unlike[0][1]
    return other.fact if not (figure.words and other.words) and could_replace(other, figure) else None


def _are_of_one_kind(ours: Figure, theirs: Figure) -> bool:
    """Two years, two dates that differ in one part, or two amounts of about one size that nothing shows to count different things."""
    was, now = ours.fact, theirs.fact
    if all(was.time) and all(now.time):
        return sum(map(ne, was.time, now.time)) == 1
    if not was.amount or not now.amount or was.is_year != now.is_year or was.clock or now.clock:
        return False
    if states(ours, theirs) or (now.is_bound and abs(now.amount - was.amount) <= abs(was.amount) / 5):
        return False  # it may only be rougher
    if was.is_year:
        return abs(was.amount - now.amount) <= _NEAR_YEARS
    if was.measure.units or now.measure.units:
        is_alike = bool(was.measure.units and now.measure.units) and was.is_in_units_of(now)
    else:
        is_alike = was.amount >= _LEAST_COUNT and not (ours.noun and theirs.noun and ours.noun != theirs.noun)
    return is_alike and 1 / _NEAR_SIZE <= was.amount / now.amount <= _NEAR_SIZE


def sole_rivals(one: Facts, other: Facts) -> tuple[Fact, Fact] | None:
    """The only fact that each text has and the other lacks, if the second may be a new value for the first."""
    lost, gained = one.missing_from(other), other.missing_from(one)
    if len(lost) != 1 or len(gained) != 1:
        return None
    ours = (figure for figure in figures(one) if figure.fact is lost[0])
    theirs = (figure for figure in figures(other) if figure.fact is gained[0])
    return (lost[0], gained[0]) if any(map(_are_of_one_kind, ours, theirs)) else None


def differences(ours: list[Figure], theirs: list[Figure], their_text: Sequence[Facts]) -> Iterator[Difference]:
    """Each of our facts that their text lacks, or gives for something else."""
    for figure in ours:
        same = [other for other in theirs if states(other, figure)]
        if same:
            least = max(_nearness(figure, other) for other in same) + 1
            if instead := _instead_of(figure, ours, theirs, least):
                yield Difference(figure.fact, instead, is_misplaced=True)
        elif any(other.fact.value == figure.fact.value for other in theirs) or not any(
            facts.has(figure.fact) for facts in their_text
        ):
            yield Difference(figure.fact, _instead_of(figure, ours, theirs, 1) or _in_its_turn(figure, ours, theirs))
