"""What a statement gained and lost on the way to what it became. No verdict."""

from collections.abc import Sequence
from itertools import chain

from verifier.claims.facts import figures_of, has_lost_its_unit
from verifier.claims.statements import Statement
from verifier.classes import cached_property
from verifier.pages.wording import Words
from verifier.text.comparison import Difference, differences
from verifier.text.facts import Fact, facts_in
from verifier.text.likeness import together
from verifier.text.reversal import has_opposite_word, is_reversed
from verifier.text.substitutions import substitutions


class Delta:
    def __init__(self, old: Statement, parts: Sequence[Statement]) -> None:
        self.old, self.parts, self.new = old, parts, parts[0]

    @cached_property
    def lost(self) -> list[Difference]:
        """Its facts that are gone, or that have changed places with another of its own."""
        was, now = figures_of(self.old), [figure for part in self.parts for figure in figures_of(part)]
        if len(self.parts) == 1 and (certain := substitutions(self.old.facts, was, self.new.facts, now)) is not None:
            return certain
        found = differences(was, now, [part.wording.facts for part in self.parts])
        return [each for each in found if not each.is_misplaced or self._has_lost_its_place(each)]

    def _has_lost_its_place(self, found: Difference) -> bool:
        """To another of its own facts. Or its value stood twice and now stands once, or now counts things in place of its unit."""
        is_swapped = bool(found.instead and self.old.facts.has(found.instead))
        return self.times_gained(found.fact) < 0 or is_swapped or has_lost_its_unit(found.fact, self.old, self.parts)

    def times_gained(self, fact: Fact) -> int:
        """How much more often its value stands than before."""
        now = [own.value for part in self.parts for own in part.facts.stated]
        return now.count(fact.value) - [own.value for own in self.old.facts.stated].count(fact.value)

    @cached_property
    def gained(self) -> list[Fact]:
        return [fact for part in self.parts for fact in part.facts.missing_from(self.old.facts)]

    def part_with(self, fact: Fact) -> Statement:
        return next(part for part in self.parts if any(own is fact for own in part.facts.stated))

    @property
    def negations_gained(self) -> int:
        return sum(part.facts.negations for part in self.parts) - self.old.facts.negations

    @cached_property
    def reversal(self) -> Statement | None:
        """The part in which a negation came or went, or a word became its opposite, among words that both sides have."""
        was, now = self.old.wording.facts, [part.wording.facts for part in self.parts]
        is_shared_out = len(now) > 1 and was.negations == sum(facts.negations for facts in now)
        if is_shared_out and not has_opposite_word(was, facts_in(" ".join(facts.text for facts in now))):
            return None
        return next((part for part in self.parts if is_reversed(was, part.wording.facts)), None)

    @property
    def is_only_split(self) -> bool:
        return self.old.words == tuple(chain(*(part.words for part in sorted(self.parts, key=lambda new: new.start))))

    @property
    def share_kept(self) -> float:
        return self.old.terms.share_in(together(part.terms_in_context for part in self.parts))

    @property
    def share_in_common(self) -> float:
        """Of the statement or of its likeliest part, whichever is more. A mere shortening has all of it."""
        return max(self.share_kept, self.new.terms.share_in(self.old.terms))

    @cached_property
    def added_at_end(self) -> Words | None:
        """The words after the old ones, if the new claim has those from the start of a sentence."""
        said = [*(statement.whole.words for statement in self.new.lead), self.new.words]
        for first in range(len(said))[::-1][:10]:
            rest = tuple(chain(*said[first:]))
            if rest[: len(self.old.words)] == self.old.words:
                return rest[len(self.old.words) :]
        return None
