"""The rows of the table of outcomes for a statement whose words were turned round or replaced."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.claims.assertions import is_assertion
from verifier.claims.bearing import Bearing, bearing_of, is_amount
from verifier.claims.misreading import (
    favoured_word,
    turns_towards_evidence,
)
from verifier.claims.placing import source_giving
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.rules.cells import in_other_units, relabelled, unticked
from verifier.rules.harm import Harm, Loss
from verifier.rules.removal import (
    clause_borne_out,
    new_sources,
    says_something,
)
from verifier.rules.replacement import (
    LEAST_TO_SAY,
    MUCH_ALIKE,
    NEARLY_THE_SAME,
    has_moved_its_negation,
    is_plainly_turned,
    recalls_its_negation,
    says_it_again,
    says_the_same_things,
    struck_beside,
)
from verifier.text.characters import scripts_of
from verifier.text.exchange import count_each_others_things, exchange_in
from verifier.text.proper_names import has_name, swapped_name
from verifier.text.reversal import differ_only_in_sign, have_exchanged_subjects, is_only_negated, is_plainly_reversed
from verifier.text.spans import starting_in
from verifier.text.swaps import rival_words, swapped_words

_FEW_WORDS = 2


class WordRows:
    def __init__(self, change: Change, translated: set[Page]) -> None:
        self.change, self.base, self.diff = change, change.base, diff_of(change)
        self._translated = translated

    def _may_be_told_beside(self, old: Statement, new: Statement) -> bool:
        """By a sentence next to the new one. That may as well say the same of another thing."""
        in_block = starting_in(statements(self.change.head, new.page), new.block.start, new.block.end)
        added = (other for other in in_block if not self.diff.alignment.origins(other))
        return any(says_it_again(other.wording.kept.facts, old, new) for other in added)

    def _mends_a_clause(self, old: Statement, new: Statement) -> bool:
        """The passage that is most like the whole statement may speak only of its other clauses."""
        was, now = old.narrowed(new), new.narrowed(old)
        return bool(was and now and turns_towards_evidence(self.base, was, now))

    def _reversed(self, delta: Delta) -> Loss | None:
        """Unless the old words stand beside the new."""
        old, loss = delta.old, self._turned_round(delta)
        if not loss or not loss.new or any(says_it_again(struck, old, loss.new) for struck in struck_beside(loss.new)):
            return None
        return replace(loss, is_unsure=True) if self._may_be_told_beside(old, loss.new) else loss

    def _turned_round(self, delta: Delta) -> Loss | None:
        old, new = delta.old, delta.reversal
        if not new or has_moved_its_negation(self.change, old, new) or recalls_its_negation(old, new):
            return None
        is_said_in_a_heading = old.block.kind == "heading" and len(old.terms.words) >= LEAST_TO_SAY
        if not is_assertion(self.base, old) and not is_said_in_a_heading:
            return None
        if old.page in self._translated or set(scripts_of(old.text)) != set(scripts_of(new.text)):
            return None
        before = bearing_of(self.base, old)
        after = Bearing(self.base, new, before.paths)
        if not before.sources or self._mends_a_clause(old, new):
            return None
        if differ_only_in_sign(old.text, new.text) and not before.is_against(new):
            return None  # a source may tell a loss in words
        has_rival_words = bool(rival_words(old.wording.facts, new.wording.facts))
        if has_rival_words and (favoured := favoured_word(self.base, old, new)):
            return Loss(Harm.REVERSED, old, before.sources[0], new) if favoured is old else None
        swapped = swapped_words(old.wording.facts, new.wording.facts)
        if swapped and before.has_only(*swapped):
            return Loss(Harm.REVERSED, old, before.sources[0], new)
        is_turned = has_rival_words or any(
            turns(old.wording.facts, new.wording.facts)
            for turns in (is_only_negated, have_exchanged_subjects, count_each_others_things)
        )
        if after.is_affirmed:  # perhaps by a negation that belongs to another clause of the passage
            is_mended = not is_turned or before.is_doubted
            return None if is_mended else Loss(Harm.REVERSED, old, before.sources[0], new, is_unsure=True)
        if not is_turned and old.terms.likeness(new.terms) < NEARLY_THE_SAME:
            return self._reversed_in_other_words(delta, new)
        is_unheard = has_rival_words and not before.has_its_words and not before.is_against(new)  # by the sources
        return Loss(Harm.REVERSED, old, before.sources[0], new, is_unsure=is_unheard)

    def _reversed_in_other_words(self, delta: Delta, new: Statement) -> Loss | None:
        old, before = delta.old, bearing_of(self.base, delta.old)
        is_added_to = old.terms.words <= new.terms.words and is_plainly_reversed(old.wording.facts, new.wording.facts)
        if not is_added_to and not before.is_against(new):
            return None
        is_plain = is_plainly_turned(delta, new, self.diff.alignment.origins(new))
        if not is_plain and not says_the_same_things(new, old):
            return None
        return Loss(Harm.REVERSED, old, before.sources[0], new, is_unsure=not is_plain)

    def _exchanged(self, delta: Delta) -> Loss | None:
        """Unsure, since some relations hold both ways."""
        old, new = delta.old, delta.new
        exchange = exchange_in(old.wording.facts, new.wording.facts) if len(delta.parts) == 1 else None
        source = bearing_of(self.base, old).source_ordering(exchange) if exchange else None
        return Loss(Harm.REVERSED, old, source, new, is_unsure=True) if source else None

    def _turned_in_a_clause(self, delta: Delta) -> Loss | None:
        """Unsure if nothing else of the statement is borne out, since its other clauses may say when that one holds."""
        old, new = delta.old, delta.new
        is_turned = delta.reversal or exchange_in(old.wording.facts, new.wording.facts)
        if len(delta.parts) > 1 or not is_turned:
            return None
        was, now = clause_borne_out(self.base, old, new), new.narrowed(old)
        if not was or not now:
            return None
        loss = self._reversed(Delta(was, [now])) or self._exchanged(Delta(was, [now]))
        if loss is None:
            return None
        return replace(loss, old=old, new=new, is_unsure=loss.is_unsure or not bearing_of(self.base, old).sources)

    def _renamed(self, delta: Delta) -> Loss | None:
        """Unsure, since a thing may have two names."""
        old, new = delta.old, delta.new
        names = swapped_name(old.facts.text, new.facts.text)
        if not names or not says_something(self.base, old):
            return None
        if any(other.page is new.page and names[0] in other.text for other in self.diff.written):
            return None
        source = bearing_of(self.base, old).source_naming(*names)
        if source is None and has_name(old.facts.text, names[0]):
            source = self._source_placing(old, new)
        return Loss(Harm.REVERSED, old, source, new, is_unsure=True) if source else None

    def _source_placing(self, old: Statement, new: Statement) -> str | None:
        """For two that differ only in a name: one that gives an amount for the old name, where none does for the new."""
        paths = bearing_of(self.base, old).paths
        for was, now in zip(old.facts.stated, new.facts.stated, strict=False):
            source = source_giving(self.base, old, was, paths) if is_amount(was) else None
            if source and not source_giving(self.base, new, now, paths):
                return source
        return None

    def _reworded(self, delta: Delta) -> Loss | None:
        """A word or two of its source gave way to those of a source that its page gains. They may mean the same."""
        old, new = delta.old, delta.new
        dropped, added = old.terms.words - new.terms.words, new.terms.words - old.terms.words
        if delta.lost or len(delta.parts) > 1 or not 0 < len(dropped) <= _FEW_WORDS or not 0 < len(added) <= _FEW_WORDS:
            return None
        if old.terms.likeness(new.terms) < MUCH_ALIKE or not says_something(self.base, old):
            return None
        newer = new_sources(self.change, old.page, new.page)
        if not newer or not Bearing(self.change.head, new, newer).source_wording(added, dropped):
            return None
        if any(other.page is new.page and dropped <= other.terms.words for other in self.diff.written):
            return None
        source = bearing_of(self.base, old).source_wording(dropped, added)
        return Loss(Harm.REWORDED, old, source, new, is_unsure=True) if source else None

    def of_words(self, delta: Delta) -> Iterator[Loss | None]:
        yield from (row(delta) for row in (self._reversed, self._exchanged, self._turned_in_a_clause))
        yield from (row(self.change, delta) for row in (unticked, in_other_units, relabelled))
        yield from (row(delta) for row in (self._renamed, self._reworded))
