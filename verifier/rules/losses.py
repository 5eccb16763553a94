"""What a change did to each statement that a source bears out: the table of outcomes, in order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.claims.assertions import is_about_the_page
from verifier.claims.bearing import bearing_of
from verifier.claims.statements import Statement
from verifier.claims.tracing import is_telling
from verifier.classes import cached_property
from verifier.diff.align import Fate
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.pages.presentation import BLOCKQUOTE
from verifier.rules.figure_losses import FigureRows
from verifier.rules.harm import Harm, Loss
from verifier.rules.misquoting import lost_quotation
from verifier.rules.removal import is_a_question, is_gone, new_sources, says_something
from verifier.rules.word_losses import WordRows
from verifier.text.grouping import grouped
from verifier.text.languages import differ_in_language
from verifier.text.reversal import differ_only_in_sign
from verifier.text.swaps import rival_words
from verifier.wiki.wiki import Wiki, remembered


def _may_be_translation(gone: list[str], written: list[str]) -> bool:
    """Words then cannot show what is lost."""
    return 2 * len(written) >= len(gone) and differ_in_language(" ".join(gone), " ".join(written))


class _Table:
    def __init__(self, change: Change) -> None:
        self.change, self.base, self.diff = change, change.base, diff_of(change)
        self._figures = FigureRows(change)

    @cached_property
    def changed(self) -> list[Fate]:
        """A row changes with its header, which says what its figures count."""
        fates = self.diff.alignment.fates.values()
        reheaded = {fate.old.page for fate in fates if fate.old.block.kind == "header" and _is_edited(fate)}
        changed = (fate for fate in fates if _is_edited(fate) or (fate.old.page in reheaded and _is_reheaded(fate)))
        return [fate for fate in changed if _is_in_the_table(fate.old)]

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

    @cached_property
    def _words(self) -> WordRows:
        return WordRows(self.change, self._translated)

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
            blurred = (self._figures.blurred(fate.old, was, None) for was in fate.old.facts.stated if is_telling(was))
            return next(filter(None, blurred), None)
        sources = sorted(bearing_of(self.base, fate.old).sources, key=lambda path: not self.diff.sources.now_at(path))
        return Loss(Harm.REMOVED, fate.old, sources[0]) if sources else None

    def of(self, fate: Fate) -> Iterator[Loss]:
        found: list[Loss] = []
        if fate.new:
            delta = Delta(fate.old, list(map(_with_its_quoted_words, fate.parts)))
            of_facts = [self._figures.of_fact(delta, lost) for lost in delta.lost]
            found = _one_for_each_new_fact(filter(None, of_facts))
            if not any(_is_all_that_turned(loss) for loss in found):
                found += sorted(filter(None, self._words.of_words(delta)), key=lambda loss: loss.is_unsure)[:1]
        altered = [loss for loss in found if loss.harm is not Harm.BLURRED]
        if all(loss.is_unsure for loss in altered) and (misquoted := self._misquoted(fate)):
            altered = [misquoted]
        yield from altered or filter(None, [self._removed(fate) or next(iter(found), None)])


def _one_for_each_new_fact(losses: Iterable[Loss]) -> list[Loss]:
    """It has the place of only one of the facts that are gone."""
    by_fact = grouped((loss.now or loss.was, loss) for loss in losses)
    return [min(rivals, key=lambda loss: loss.is_unsure) for rivals in by_fact.values()]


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
    if old.quotes or old.in_dispute or old.block.kind == "code" or is_a_question(old):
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
