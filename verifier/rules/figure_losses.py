"""The rows of the table of outcomes for a fact that a statement lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from verifier.claims.assertions import counts_sources, is_day_of_upkeep
from verifier.claims.bearing import Bearing, bearing_of, is_amount
from verifier.claims.evidence import is_in_other_language
from verifier.claims.misreading import (
    favoured_figure,
    fits_its_place,
    is_among_its_words,
)
from verifier.claims.placing import settings_of, source_giving
from verifier.claims.statements import Statement
from verifier.claims.tracing import has_fact, is_measured_in_short, is_named_for, is_telling, source_measuring
from verifier.classes import cached_property
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.rules.harm import Harm, Loss
from verifier.rules.removal import (
    clause_borne_out,
    is_figure,
    is_still_given,
    new_sources,
    says_something,
)
from verifier.rules.replacement import (
    HALF_ALIKE,
    MUCH_ALIKE,
    NEARLY_THE_SAME,
    has_all_its_words,
    has_another_label,
    has_it_in_a_footnote,
    has_its_day,
    is_a_guess,
    is_beside,
    is_only_left_over,
    is_same_code,
    may_count_other_things,
    meets_by_chance,
    shows,
    struck_beside,
)
from verifier.text.characters import clean, fold_typography
from verifier.text.comparison import Difference, sole_rivals
from verifier.text.facts import Fact
from verifier.text.patterns import regex

_PRECISE = 4  # significant digits of a decimal
_MOST_PARTS = 20  # of a section
# As in "2.4 Coupling", and not "2.4 GB" or "2.4 million".
_IN_AN_OUTLINE = regex(r"\d\d?(?:\.\d\d?)+[.)]? (?![a-z%]|[A-Z]{1,3}\b)")


def _has_another_unit(lost: Difference) -> bool:
    """The same number seldom stands for another amount by chance."""
    was, now = lost.fact, lost.instead
    return bool(now and not lost.is_misplaced and was.value == now.value and not was.is_in_units_of(now))


class FigureRows:
    def __init__(self, change: Change) -> None:
        self.change, self.base, self.diff = change, change.base, diff_of(change)

    @cached_property
    def _newly_said(self) -> list[tuple[Statement, list[Statement]]]:
        """Each new or reworded statement with facts, and its origins. Not one in which a fact took another's place."""
        found = []
        for new in (new for new in self.diff.written if new.facts.stated and new.page.takes_statements):
            origins = self.diff.alignment.origins(new)
            if not any(lost.instead for old in origins for lost in Delta(old, [new]).lost):
                found.append((new, origins))
        return found

    def _keeping(self, old: Statement, was: Fact, new: Statement) -> Iterator[Statement]:
        """What the change wrote in the new statement's section or on its subject, and that gives the old figure."""
        for other, origins in self._newly_said:
            if shows(other, was) and is_beside(other, new, was):
                had_it = any(origin.facts.has(was) for origin in origins if origin is not old)
                if not had_it:
                    yield other

    def _is_kept_beside(self, old: Statement, was: Fact, new: Statement) -> bool:
        """Struck out in its paragraph, in its footnote, or given again for the same things."""
        if any(struck.has(was) for struck in struck_beside(new)) or has_it_in_a_footnote(new, old, was):
            return True
        keeping = self._keeping(old, was, new)
        return has_its_day(new, was) or any(not may_count_other_things(other, old, was, new) for other in keeping)

    def _is_for_another_thing(self, old: Statement, lost: Difference, new: Statement, now: Fact) -> bool:
        """Whether the new fact is about something else, or is one that the old sources give for what it now counts."""
        if old.facts.subject and set(old.facts.subject).isdisjoint(new.facts.subject):
            return True
        if not has_all_its_words(new, old) and fits_its_place(self.base, old, lost.fact, new, now):
            return True
        if (old.terms.likeness(new.terms) >= MUCH_ALIKE or has_all_its_words(new, old)) and not lost.is_misplaced:
            return False
        return Bearing(self.base, new, bearing_of(self.base, old).paths).is_in_place(now)

    def _is_undecided(self, old: Statement, was: Fact, new: Statement, now: Fact) -> bool:
        """A rewritten sentence whose sources have both figures. The old one is rough, or stands among none of its words."""
        is_nearly_the_same = has_all_its_words(new, old) or old.terms.likeness(new.terms) >= NEARLY_THE_SAME
        if was.kind == "code" or was.value == now.value or is_nearly_the_same:
            return False
        before = bearing_of(self.base, old)
        is_loose = was.is_bound or not before.is_in_place(was)
        return is_loose and any(has_fact(self.base, path, now) for path in before.paths)

    def _describes_its_section(self, heading: Statement, fact: Fact) -> bool:
        """A number opens it or counts its parts. A day in parentheses or by itself dates it, unless a source has that among its words."""
        is_set_apart = heading.facts.text.startswith(")", fact.end) or not heading.facts.topic
        if fact.kind == "date" and fact.date[2] and is_set_apart:
            return not bearing_of(self.base, heading).is_in_place(fact)
        if not fact.start and _IN_AN_OUTLINE.match(heading.facts.text):
            return True
        may_count = not fact.start or "(" in heading.facts.text[: fact.start] or (fact.amount or 0) <= _MOST_PARTS
        return not is_telling(fact) and not fact.measure.units and may_count

    def _is_replaced(self, delta: Delta, lost: Difference, now: Fact) -> bool:
        """In a rewritten sentence, a year and a count meet by chance, and so may any two figures if little of it is left."""
        old, was, new = delta.old, lost.fact, delta.part_with(now)
        is_of_another_kind = bool(was.time[0]) != bool(now.time[0]) or (is_figure(was) and not is_figure(now))
        if (is_of_another_kind or delta.share_in_common < HALF_ALIKE) and is_a_guess(delta, lost, now):
            return False
        if meets_by_chance(delta, was, now):
            return False
        return not self._is_for_another_thing(old, lost, new, now) and not self._is_undecided(old, was, new, now)

    def _given_instead(self, delta: Delta, was: Fact) -> Fact | None:
        """The one new figure of a sentence that was rewritten on its page, if its old sources lack that figure.

        A sentence from a new source, with no word or fact of the old one, is as likely to be about something else.
        """
        old, new = delta.old, delta.new
        rivals = sole_rivals(old.facts, new.facts) if len(delta.parts) == 1 else None
        if not rivals or rivals[0] is not was or new.page is not self.change.later(old.page.path):
            return None
        before = bearing_of(self.base, old)
        if not (is_amount(was) or before.is_in_place(was)) or any(settings_of(self.base, rivals[1], before.paths)):
            return None
        newer = new_sources(self.change, old.page, new.page)
        is_unlike = set(old.facts.subject).isdisjoint(new.facts.subject) and len(old.facts.stated) == 1
        is_news = is_unlike and any(has_fact(self.change.head, path, rivals[1]) for path in newer)
        return None if is_news or is_still_given(self.change, old, was) else rivals[1]

    def _may_have_it_by_chance(self, old: Statement, was: Fact, source: str) -> bool:
        """A source that the page only links to. A precise figure needs one of the statement's words beside it, any other two."""
        if is_named_for(self.base, old, source) or is_measured_in_short(self.base, source, was):
            return False
        if not (is_amount(was) and is_telling(was)):
            return True
        is_precise = "." in was.value and len(was.value.replace(".", "").strip("-0")) >= _PRECISE
        return bearing_of(self.base, old).support(was, source) < (1 if is_precise else 2)

    def _may_be_own(self, old: Statement, was: Fact, new: Statement, source: str) -> bool:
        """A count in words, or a figure that a source may have by chance, unless a passage says nearly the same."""
        is_count = was.kind == "number" and not is_figure(was)
        if not is_count and not self._may_have_it_by_chance(old, was, source):
            return False
        return not bearing_of(self.base, old).has_its_words and not clause_borne_out(self.base, old, new)

    def of_fact(self, delta: Delta, lost: Difference) -> Loss | None:
        old, was, now = delta.old, lost.fact, lost.instead
        if old.block.kind == "heading" and self._describes_its_section(old, was):
            return None
        source = bearing_of(self.base, old).holder(was)
        if source is None:
            return self._no_longer_traced(old, was, delta.part_with(now), now) if now and lost.is_certain else None
        if is_day_of_upkeep(old, was) and not bearing_of(self.base, old).is_in_place(was):
            return None
        spelt = fold_typography(clean(source))  # as a fact has it, with plain dashes and quotation marks
        is_a_path = was.kind == "code" and (spelt.endswith(was.value) or spelt.startswith(f"{was.value.rstrip('/')}/"))
        if is_a_path or (now and is_same_code(was, now)):
            return None  # that source or its folder may be renamed
        rival = None if lost.is_certain else self._given_instead(delta, was)
        now, is_plain = rival or now, bool(rival) or lost.is_certain or _has_another_unit(lost)
        if now and (is_plain or not is_only_left_over(delta, lost, now)):
            new = delta.part_with(now)
            favoured = favoured_figure(self.base, old, new, replace(lost, instead=now))
            if favoured is new:
                return None
            if is_plain or self._is_replaced(delta, lost, now):
                if not lost.is_misplaced and self._is_kept_beside(old, was, new):
                    return None
                is_guessed = has_another_label(old, new) or (not is_plain and is_a_guess(delta, lost, now))
                may_be_kept = not lost.is_misplaced and any(self._keeping(old, was, new))
                is_unsure = is_guessed or may_be_kept or favoured is None or self._may_be_own(old, was, new, source)
                return Loss(Harm.REPLACED, old, source, new, was, now, is_unsure)
        return self.blurred(old, was, delta.new) if says_something(self.base, old) else None

    def _no_longer_traced(self, old: Statement, was: Fact, new: Statement, now: Fact) -> Loss | None:
        """Only a small figure changed, which its source has among few of the statement's words, or only with its unit.

        That may be chance, unless only its unit changed, or a source that the page gains has the new figure with its unit.
        """
        if not is_amount(was) or counts_sources(was) or not says_something(self.base, old):
            return None
        paths = bearing_of(self.base, old).paths
        source = self._source_having(old, was, paths) or source_measuring(self.base, was, paths)
        source = source or next((path for path in paths if is_among_its_words(self.base, path, was, old)), None)
        if source is None or self._source_having(new, now, [source]) or self._is_kept_beside(old, was, new):
            return None
        if favoured_figure(self.base, old, new, Difference(was, now)) is new:
            return None
        newer = source_measuring(self.change.head, now, new_sources(self.change, old.page, new.page))
        is_named = is_named_for(self.base, old, source)
        is_placed = is_figure(was) and (was.value == now.value or source_giving(self.base, old, was, [source]))
        return Loss(Harm.REPLACED, old, source, new, was, now, is_unsure=not (newer or (is_placed and is_named)))

    def _source_having(self, statement: Statement, fact: Fact, paths: Sequence[str]) -> str | None:
        """In another language no words can place a figure, so it counts wherever it stands."""
        having = (path for path in paths if has_fact(self.base, path, fact))
        foreign = (path for path in having if is_in_other_language(self.base, statement.text, path))
        return source_giving(self.base, statement, fact, paths) or next(foreign, None)

    def blurred(self, old: Statement, was: Fact, new: Statement | None) -> Loss | None:
        if not is_figure(was) or is_still_given(self.change, old, was):
            return None
        before = bearing_of(self.base, old)
        source = before.holder(was)
        if source and (is_amount(was) or before.is_in_place(was)):
            return Loss(Harm.BLURRED, old, source, new, was)
        return None
