"""What a change did to each statement that a source bears out: the table of outcomes, in order."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from verifier.claims.assertions import counts_sources, is_about_the_page, is_assertion, is_day_of_upkeep, only_leads_on
from verifier.claims.bearing import Bearing, bearing_of, is_amount
from verifier.claims.evidence import is_in_other_language, page_sources
from verifier.claims.misreading import (
    favoured_figure,
    favoured_word,
    fits_its_place,
    is_among_its_words,
    turns_towards_evidence,
)
from verifier.claims.placing import settings_of, source_giving
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import has_fact, is_measured_in_short, is_named_for, is_telling, source_measuring
from verifier.classes import cached_property
from verifier.diff.align import Fate
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.diff.wording import no_longer_seen
from verifier.pages.entries import log_entries
from verifier.pages.page import Page
from verifier.pages.presentation import BLOCKQUOTE
from verifier.rules.cells import in_other_units, relabelled, unticked
from verifier.rules.harm import Harm, Loss
from verifier.rules.misquoting import lost_quotation
from verifier.rules.replacement import (
    HALF_ALIKE,
    MUCH_ALIKE,
    asides_of,
    counts_other_things,
    gives_again,
    has_all_its_words,
    has_another_label,
    has_its_day,
    has_moved_its_negation,
    is_a_guess,
    is_beside,
    is_only_left_over,
    is_plainly_turned,
    is_same_code,
    meets_by_chance,
    recalls_its_negation,
    says_it_again,
    says_the_same_things,
    shows,
)
from verifier.text.characters import clean, fold_typography, scripts_of
from verifier.text.comparison import Difference, sole_rivals
from verifier.text.exchange import count_each_others_things, exchange_in
from verifier.text.facts import Fact
from verifier.text.grouping import grouped
from verifier.text.languages import differ_in_language
from verifier.text.proper_names import swapped_name
from verifier.text.reversal import differ_only_in_sign, have_exchanged_subjects, is_only_negated, is_plainly_reversed
from verifier.text.swaps import rival_words, swapped_words
from verifier.wiki.wiki import Wiki, remembered

_NEARLY_THE_SAME = 0.85
_FEW_WORDS = 2
_LEAST_TO_SAY = 3  # words of substance, for a heading or a clause to say something
_PRECISE = 4  # significant digits of a decimal
_LITTLE_KEPT = 0.35
_MOST_PARTS = 20  # of a section
FEW_WORDS_BESIDE = 3  # a figure, so that it is most of what its statement says


def _is_a_question(statement: Statement) -> bool:
    return statement.text.endswith(("?", "？"))


def says_something(wiki: Wiki, statement: Statement) -> bool:
    """Whether its loss is a loss of knowledge. A page's own log has a rule of its own."""
    if any(entry.start <= statement.start < entry.end for entry in log_entries(statement.page)):
        return False
    if _is_a_question(statement) or is_about_the_page(statement) or only_leads_on(statement):
        return False
    return is_assertion(wiki, statement)


def is_hidden(old: Statement, new: Statement) -> bool:
    """Whether most of its words are still there, but not for every reader."""
    return bool(new.wording.inline.hidden) and 2 * len(no_longer_seen(old.wording, new.wording)) > len(old.words)


def is_gone(change: Change, fate: Fate) -> bool:
    """Removed, hidden from readers, or written over so that little of it is left."""
    old, new = fate.old, fate.new
    if new is None or is_hidden(old, new):
        return True
    if new.words == old.words:
        return False
    delta = Delta(old, fate.parts)
    if delta.share_kept >= _LITTLE_KEPT:
        return False
    has_an_amount = any(is_amount(fact) and is_telling(fact) for fact in old.facts.stated)
    is_terse = all(len(statement.facts.subject) <= FEW_WORDS_BESIDE for statement in (old, new))
    keeps_its_figures = has_an_amount and is_terse and not delta.lost and not new_sources(change, old.page, new.page)
    return not keeps_its_figures and not diff_of(change).copy_of(old)


def new_sources(change: Change, old: Page, new: Page) -> list[str]:
    """Those that a page did not name before the change."""
    before = page_sources(change.base, old).sources
    return [path for path in page_sources(change.head, new).sources if path not in before]


def _may_be_translation(gone: list[str], written: list[str]) -> bool:
    """Words then cannot show what is lost."""
    return 2 * len(written) >= len(gone) and differ_in_language(" ".join(gone), " ".join(written))


def is_figure(fact: Fact) -> bool:
    """A name is none, nor is the "two" of "two reasons"."""
    if fact.kind == "code" or fact.is_in_name:
        return False
    return is_telling(fact) or bool(fact.measure.units) or not fact.text.isalpha() or len(fact.value) > 1


def is_still_given(change: Change, old: Statement, was: Fact) -> bool:
    """On its page, in what the change wrote on its subject, or in a copy of the statement."""
    page, diff = change.later(old.page.path), diff_of(change)
    written = (*diff.written_by_term.having(was.value), *diff.written_by_term.sharing(old.terms))
    near = (*(statements(change.head, page) if page else ()), *written)
    return any(gives_again(other, old, was, page) for other in near) or diff.copy_of(old) is not None


class _Table:
    def __init__(self, change: Change) -> None:
        self.change, self.base, self.diff = change, change.base, diff_of(change)

    @cached_property
    def changed(self) -> list[Fate]:
        """A row changes with its header, which says what its figures count."""
        fates = self.diff.alignment.fates.values()
        reheaded = {fate.old.page for fate in fates if fate.old.block.kind == "header" and _is_edited(fate)}
        changed = (fate for fate in fates if _is_edited(fate) or (fate.old.page in reheaded and _is_reheaded(fate)))
        return [fate for fate in changed if _is_in_the_table(fate.old)]

    @cached_property
    def _newly_said(self) -> list[tuple[Statement, list[Statement]]]:
        """Each new or reworded statement with facts, and its origins. Not one in which a fact took another's place."""
        found = []
        for new in (new for new in self.diff.written if new.facts.stated and new.page.takes_statements):
            origins = self.diff.alignment.origins(new)
            if not any(lost.instead for old in origins for lost in Delta(old, [new]).lost):
                found.append((new, origins))
        return found

    @cached_property
    def _translated(self) -> set[Page]:
        """The pages of the base whose text gave way to text in another language, from no new source."""
        gone = grouped((fate.old.page, fate.old.text) for fate in self.changed if says_something(self.base, fate.old))
        written = grouped((new.page, new.text) for new in self.diff.written)
        return {
            old
            for old, new in self.change.edited
            if old in gone
            and new in written
            and _may_be_translation(gone[old], written[new])
            and not new_sources(self.change, old, new)
        }

    def _keeping(self, old: Statement, was: Fact, new: Statement) -> Iterator[Statement]:
        """What the change wrote in the new statement's section or on its subject, and that gives the old figure."""
        for other, origins in self._newly_said:
            if shows(other, was) and is_beside(other, new, was) and not swapped_name(old.text, other.text):
                had_it = any(origin.facts.has(was) for origin in origins if origin is not old)
                if not had_it:
                    yield other

    def _is_kept_beside(self, old: Statement, was: Fact, new: Statement) -> bool:
        """In an aside of the new statement, or given again for the same things."""
        if any(aside.has(was) for aside in asides_of(new)) or has_its_day(new, was):
            return True
        return any(not counts_other_things(other, old, was, new) for other in self._keeping(old, was, new))

    def _is_said_beside(self, old: Statement, new: Statement) -> bool:
        """In an aside of the new statement, or in another that the change added to its page."""
        added = (other for other in self.diff.alignment.added if other.page is new.page)
        others = [*asides_of(new), *(other.wording.kept.facts for other in added)]
        return any(says_it_again(other, old, new) for other in others)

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
        is_nearly_the_same = has_all_its_words(new, old) or old.terms.likeness(new.terms) >= _NEARLY_THE_SAME
        if was.kind == "code" or was.value == now.value or is_nearly_the_same:
            return False
        before = bearing_of(self.base, old)
        is_loose = was.is_bound or not before.is_in_place(was)
        return is_loose and any(has_fact(self.base, path, now) for path in before.paths)

    def _describes_its_section(self, heading: Statement, fact: Fact) -> bool:
        """A small number counts its parts. A day in parentheses dates it, unless a source has that among its words."""
        if fact.kind == "date" and fact.date[2] and heading.facts.text.startswith(")", fact.end):
            return not bearing_of(self.base, heading).is_in_place(fact)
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
        return not bearing_of(self.base, old).has_its_words and not self._clause_borne_out(old, new)

    def _clause_borne_out(self, old: Statement, new: Statement) -> Statement | None:
        """The part that changed, if a passage says nearly the same. A long statement may rest on several."""
        clause = old.narrowed(new)
        if clause is None or len(clause.terms.words) < _LEAST_TO_SAY:
            return None
        return clause if bearing_of(self.base, clause).has_its_words else None

    def _of_fact(self, delta: Delta, lost: Difference) -> Loss | None:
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
        return self._blurred(old, was, delta.new) if says_something(self.base, old) else None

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

    def _blurred(self, old: Statement, was: Fact, new: Statement | None) -> Loss | None:
        if not is_figure(was) or is_still_given(self.change, old, was):
            return None
        before = bearing_of(self.base, old)
        source = before.holder(was)
        if source and (is_amount(was) or before.is_in_place(was)):
            return Loss(Harm.BLURRED, old, source, new, was)
        return None

    def _mends_a_clause(self, old: Statement, new: Statement) -> bool:
        """The passage that is most like the whole statement may speak only of its other clauses."""
        was, now = old.narrowed(new), new.narrowed(old)
        return bool(was and now and turns_towards_evidence(self.base, was, now))

    def _reversed(self, delta: Delta) -> Loss | None:
        old, new = delta.old, delta.reversal
        if not new or has_moved_its_negation(self.change, old, new) or recalls_its_negation(old, new):
            return None
        is_said_in_a_heading = old.block.kind == "heading" and len(old.terms.words) >= _LEAST_TO_SAY
        if not is_assertion(self.base, old) and not is_said_in_a_heading:
            return None
        if old.page in self._translated or set(scripts_of(old.text)) != set(scripts_of(new.text)):
            return None
        before = bearing_of(self.base, old)
        after = Bearing(self.base, new, before.paths)
        if not before.sources or self._is_said_beside(old, new) or self._mends_a_clause(old, new):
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
        if not is_turned and old.terms.likeness(new.terms) < _NEARLY_THE_SAME:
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
        was, now = self._clause_borne_out(old, new), new.narrowed(old)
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
        source = bearing_of(self.base, old).source_naming(*names) or self._source_placing(old, new)
        return Loss(Harm.REVERSED, old, source, new, is_unsure=True) if source else None

    def _source_placing(self, old: Statement, new: Statement) -> str | None:
        """One that gives an amount of both statements for the old one's subject, where none does for the new one's."""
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

    def _misquoted(self, fate: Fate) -> Loss | None:
        """A blockquote with no quotation marks may have been a note that happened to copy its source."""
        for new in fate.parts:
            if (was := lost_quotation(self.change, fate.old, new)) and was.source:
                return Loss(Harm.MISQUOTED, fate.old, was.source, new, is_unsure=was.quote.form == BLOCKQUOTE)
        return None

    def _removed(self, fate: Fate) -> Loss | None:
        if not says_something(self.base, fate.old) or not is_gone(self.change, fate):
            return None
        if fate.old.page in self._translated and (fate.parts or self.diff.alignment.in_its_place[fate.old]):
            blurred = (self._blurred(fate.old, was, None) for was in fate.old.facts.stated if is_telling(was))
            return next(filter(None, blurred), None)
        sources = sorted(bearing_of(self.base, fate.old).sources, key=lambda path: not self.diff.sources.now_at(path))
        return Loss(Harm.REMOVED, fate.old, sources[0]) if sources else None

    def _in_words(self, delta: Delta) -> Iterator[Loss | None]:
        yield from (row(delta) for row in (self._reversed, self._exchanged, self._turned_in_a_clause))
        yield from (row(self.change, delta) for row in (unticked, in_other_units, relabelled))
        yield from (row(delta) for row in (self._renamed, self._reworded))

    def of(self, fate: Fate) -> Iterator[Loss]:
        found: list[Loss] = []
        if fate.new:
            delta = Delta(fate.old, list(map(_with_its_quoted_words, fate.parts)))
            of_facts = [self._of_fact(delta, lost) for lost in delta.lost]
            found = _one_for_each_new_fact(filter(None, of_facts))
            if not any(_is_all_that_turned(loss) for loss in found):
                found += sorted(filter(None, self._in_words(delta)), key=lambda loss: loss.is_unsure)[:1]
        altered = [loss for loss in found if loss.harm is not Harm.BLURRED]
        if all(loss.is_unsure for loss in altered) and (misquoted := self._misquoted(fate)):
            altered = [misquoted]
        yield from altered or filter(None, [self._removed(fate) or next(iter(found), None)])


def _one_for_each_new_fact(losses: Iterable[Loss]) -> list[Loss]:
    """It has the place of only one of the facts that are gone."""
    by_fact = grouped((loss.now or loss.was, loss) for loss in losses)
    return [min(rivals, key=lambda loss: loss.is_unsure) for rivals in by_fact.values()]


def _has_another_unit(lost: Difference) -> bool:
    """The same number seldom stands for another amount by chance."""
    was, now = lost.fact, lost.instead
    return bool(now and not lost.is_misplaced and was.value == now.value and not was.is_in_units_of(now))


def _is_all_that_turned(loss: Loss) -> bool:
    """A figure that only lost its bound or its direction, or one word of its unit, as "per day" does to "per hour"."""
    if not (loss.new and loss.was and loss.now):
        return False
    return loss.was.written == loss.now.written or bool(rival_words(loss.old.wording.facts, loss.new.wording.facts))


def _with_its_quoted_words(new: Statement) -> Statement:
    """A claim's facts are those outside its quotes. An uncited statement's facts may have gone into one."""
    return replace(new, clauses=()) if any(quote.is_in_statement for quote in new.quotes) else new


def _is_edited(fate: Fate) -> bool:
    old, new = fate.old, fate.new
    return (
        not new or new.words != old.words or bool(new.wording.inline.hidden) or differ_only_in_sign(old.text, new.text)
    )


def _is_reheaded(fate: Fate) -> bool:
    return bool(fate.new and fate.old.facts.stated) and fate.parts[0].header != fate.old.header


def _is_in_the_table(old: Statement) -> bool:
    """The rules for claims that quote, and for disputes, say more."""
    if old.quotes or old.in_dispute or old.block.kind == "code" or _is_a_question(old):
        return False
    return old.page.is_content and not is_about_the_page(old)


@remembered
def _losses(_: Wiki, change: Change) -> list[Loss]:
    table = _Table(change)
    return [loss for fate in table.changed for loss in table.of(fate)]


@remembered
def _by_statement(_: Wiki, change: Change) -> dict[Statement, list[Loss]]:
    return grouped((loss.old, loss) for loss in _losses(change.head, change))


def losses_of(change: Change, old: Statement) -> list[Loss]:
    return _by_statement(change.head, change).get(old, [])


def losses(change: Change, *harms: Harm) -> list[Loss]:
    return [loss for loss in _losses(change.head, change) if loss.harm in harms]
