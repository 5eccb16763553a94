"""How much of a cited claim survives in what it became. A fact or a negation may change only towards the evidence."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import chain, combinations, starmap

from verifier.claims.checking import quotes_in
from verifier.claims.citations import NAMED, Citation, cited, references_of
from verifier.claims.disputes import dispute_of, standing_side
from verifier.claims.evidence import reach, rejected_quotes, verified_quotes
from verifier.claims.facts import quoted_facts
from verifier.claims.misreading import favoured_figure, misread_its_quotes, turns_towards_evidence
from verifier.claims.statements import Clause, Statement, statements
from verifier.claims.tracing import basis_of
from verifier.classes import value_class
from verifier.diff.align import Alignment, Fate
from verifier.diff.anchors import gained, keeps_all, not_among
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.records import correction_note, is_elaborated_on_record
from verifier.diff.wording import no_longer_seen, same_wording
from verifier.pages.wording import Wording
from verifier.sources.source import Source
from verifier.text.comparison import Difference
from verifier.text.nearest import is_typo
from verifier.text.words import is_subsequence, negations, shorten, substance
from verifier.wiki.wiki import Wiki


class Outcome(IntEnum):
    KEPT = 0
    TOUCHED = 1  # reworded in a way that the writer has accounted for
    REWORDED = 2
    OVERWRITTEN = 3


@value_class
class Pair:
    """A claim of the base, and what became of it."""

    old: Statement
    clause: Clause  # of `old`: the one that fared worst
    new: Statement | None
    outcome: Outcome
    why: str = ""
    says_the_same: bool = False  # it has the same words, but for a mended typo, a longer quote or a renamed link
    is_corrected: bool = False  # its old wording is on record


def has_same_words(change: Change, old: Statement, new: Statement) -> bool:
    """A quote in the statement may have grown: anchors are compared on their own."""
    head, page = change.head, new.page
    both_quote = old.unquoted is not old.wording and new.unquoted is not new.wording
    is_same = same_wording(head, page, old.wording, new.wording)
    if not is_same and not (both_quote and same_wording(head, page, old.unquoted, new.unquoted)):
        return False
    return all(new.wording.facts.has(fact) for fact in old.facts.stated if fact.kind == "code")


def _was_misread(wiki: Wiki, delta: Delta, lost: Difference, is_on_record: bool) -> bool:
    old, was, now = delta.old, lost.fact, lost.instead
    if old.quotes:
        return (is_on_record or not was.loose) and misread_its_quotes(wiki, old, was)
    new = delta.part_with(now) if now else None
    return bool(new and basis_of(wiki, old).is_whole and favoured_figure(wiki, old, new, lost) is new)


def _moves_from_evidence(wiki: Wiki, delta: Delta, is_on_record: bool = False) -> Iterator[str]:
    for lost in delta.lost:
        if _was_misread(wiki, delta, lost, is_on_record):
            continue
        if lost.is_misplaced and lost.instead:
            yield f'"{lost.fact.written}" and "{lost.instead.written}" have changed places'
        else:
            yield f'it no longer says "{lost.fact.written}"'
    quoted = quoted_facts(delta.new.quotes)  # a quote may have been extended
    mended = [] if delta.old.quotes else [lost.instead for lost in delta.lost]
    if is_on_record or delta.lost or delta.negations_gained:
        for fact in delta.gained:
            if not quoted.has(fact) and fact not in mended:
                yield f'it now says "{fact.written}", which its quote does not'
    if delta.negations_gained and not turns_towards_evidence(wiki, delta.old, delta.new):
        yield "a negation was added" if delta.negations_gained > 0 else "a negation was dropped"


def correction_fault(wiki: Wiki, delta: Delta) -> str:
    """Why this is no mere rewording of a claim of `wiki`, nor a step towards its quote. Empty if it is."""
    subject = set(substance(delta.old.text)).union(*(substance(quote.text) for quote in delta.old.quotes))
    if subject and subject.isdisjoint(substance(delta.new.text)):
        return "nothing of what it or its quote said is left"
    return next(_moves_from_evidence(wiki, delta, is_on_record=True), "")


class _Survival:
    """One clause of an old claim. Its outcome is that of the first row of `pair` that applies."""

    def __init__(self, change: Change, clause: Clause, delta: Delta) -> None:
        self.change, self.clause, self.delta, self.old, self.new = change, clause, delta, delta.old, delta.new

    def pair(self) -> Pair:
        rows = (
            self._hidden,
            self._run_in,
            self._cut,
            self._same,
            self._corrected,
            self._grown,
            self._changed,
            self._accounted_for,
        )
        return next(filter(None, (row() for row in rows)), None) or self._pair(Outcome.REWORDED)

    def _pair(self, outcome: Outcome, why: str = "", says_the_same: bool = False) -> Pair:
        return Pair(self.old, self.clause, self.new, outcome, why, says_the_same)

    def _hidden(self) -> Pair | None:
        if self.new.is_hidden and not self.old.is_hidden:
            return Pair(self.old, self.clause, None, Outcome.OVERWRITTEN, "it is hidden from some readers")
        return None

    def _run_in(self) -> Pair | None:
        """A displayed quote that has no citation of its own is as well kept inside a sentence."""
        quotes, head = self.clause.quotes, self.change.head
        if self.new.clauses or not quotes or any(quote.scope == NAMED for quote in quotes) or self.delta.lost:
            return None
        verified = verified_quotes(head, self.new, quotes_in(head, self.new))
        return None if not_among(quotes, verified) else self._pair(Outcome.KEPT)

    def _cut(self) -> Pair | None:
        if self.old.words and not self.new.words:
            why = "its words are gone or struck through"
        elif hidden := no_longer_seen(self.old.wording, self.new.wording):
            why = f'some readers no longer see "{shorten(" ".join(hidden), 60)}"'
        elif not self.new.clauses or not keeps_all(self.change, self.old, self.clause, self.new):
            why = "its citation was dropped or changed"
        else:
            return None
        return self._pair(Outcome.OVERWRITTEN, why, says_the_same=self.old.words == self.new.words)

    def _starts_with(self, now: Wording, was: Wording) -> bool:
        return now.words[: len(was.words)] == was.words or same_wording(self.change.head, self.new.page, was, now)

    def _kept(self, says_the_same: bool) -> Pair:
        """The uncited statements before a claim may stand anywhere on its old or its new page."""
        beside = {now.whole.words for now in self.new.lead}
        lead = self.old.lead if self.clause is self.old.clauses[0] else ()
        missing = [was.whole for was in lead if was.whole.words not in beside]
        pages = filter(None, {self.new.page, self.change.later(self.old.page.path)}) if missing else ()
        later = [now.whole for page in pages for now in statements(self.change.head, page)]
        if all(any(self._starts_with(now, was) for now in later) for was in missing):
            return self._pair(Outcome.KEPT, says_the_same=says_the_same)
        return self._pair(Outcome.TOUCHED, "the uncited sentences that lead up to it changed", says_the_same)

    def _same(self) -> Pair | None:
        if self.old.facts.stated and self.old.header != self.new.header and self.delta.lost:
            return None
        if len(self.delta.parts) > 1 and self.delta.is_only_split:
            return self._kept(says_the_same=False)
        is_same = self.old.text == self.new.text or has_same_words(self.change, self.old, self.new)
        return self._kept(says_the_same=True) if is_same else None

    def _corrected(self) -> Pair | None:
        if (note := correction_note(self.change, self.old, self.new)) is None:
            return None
        fault = correction_fault(self.change.base, self.delta)
        if fault and correction_fault(self.change.base, Delta(self.old, [self.new])):  # the other parts may be newer
            return self._pair(Outcome.OVERWRITTEN, fault)
        why = f"it was corrected by hand ({shorten(note, 200)})" if note else "it was corrected by hand"
        return replace(self._pair(Outcome.TOUCHED, why), is_corrected=True)

    def _mends_typos(self) -> bool:
        """A word that the source has is no typo."""
        base, old, new = self.change.base, self.old, self.new
        if len(old.words) != len(new.words) or self.delta.negations_gained or self.delta.lost:
            return False
        changed = [(was, now) for was, now in zip(old.words, new.words, strict=True) if was != now]
        if not all(starmap(is_typo, changed)):
            return False
        sources = map(base.source, reach(base, old.page, references_of(self.clause.citations)).sources)
        return not any(isinstance(source, Source) and source.has_word(was) for source in sources for was, _ in changed)

    def _is_borrowed(self, citation: Citation) -> bool:
        """Whether the claim's page had this anchor already, for another claim."""
        base, pages = self.change.base, filter(None, {self.old.page, self.change.earlier(self.new.page.path)})
        had = [quote for page in pages for quote in cited(base, page).quotes]
        return bool(citation.quotes) and not not_among(citation.quotes, had)

    def _is_elaborated(self) -> bool:
        """A borrowed anchor counts only for words that it speaks of."""
        added = " ".join(self.delta.added_at_end or ())
        if not added or negations(added):
            return False
        said = set(substance(added))
        return any(
            not self._is_borrowed(citation) or any(said & set(substance(quote.text)) for quote in citation.quotes)
            for citation in gained(self.change, self.old, self.new)
        )

    def _grown(self) -> Pair | None:
        if self._mends_typos():
            return self._kept(says_the_same=True)
        return self._kept(says_the_same=False) if self._is_elaborated() else None

    def _changed(self) -> Pair | None:
        if fault := next(_moves_from_evidence(self.change.base, self.delta), ""):
            return self._pair(Outcome.OVERWRITTEN, fault)
        is_mended = self.delta.lost or self.delta.negations_gained
        is_only_mended = is_mended and is_subsequence(self.new.facts.subject, self.old.facts.subject)
        return self._pair(Outcome.KEPT) if is_only_mended else None

    def _stands_in_cells(self) -> bool:
        """Whether the claim's words now fill some cells of a row, which has others beside them."""
        new = self.new
        cells = [new.wording.between(max(start, new.start), min(end, new.end)).words for start, end in new.block.parts]
        runs = (tuple(chain(*cells[first:last])) for first, last in combinations(range(len(cells[:20]) + 1), 2))
        return new.block.kind == "row" and self.old.words in runs

    def _accounted_for(self) -> Pair | None:
        if any(c.quotes and not self._is_borrowed(c) for c in gained(self.change, self.old, self.new)):
            return self._pair(Outcome.TOUCHED, "it gained an anchor")
        if self._stands_in_cells():
            return self._pair(Outcome.TOUCHED, "it now shares a table's row with other cells")
        return None


def _is_left_to_its_twin(head: Wiki, alignment: Alignment, old: Statement, new: Statement) -> bool:
    """A folded claim stands twice, and neither copy answers for the other. The prose may go once another side stands."""
    twins = (twin for twin in alignment.origins(new) if twin.page is old.page and twin.words == old.words == new.words)
    if not any(twin.in_dispute == new.in_dispute != old.in_dispute for twin in twins):
        return False
    dispute = dispute_of(head, new)
    return dispute is None or new in standing_side(head, dispute).statements


def _delta_for(change: Change, fate: Fate, clause: Clause) -> Delta:
    """Of a claim that was split, the part that has this clause's citations comes first. Only cited parts count."""
    holder = next((new for new in fate.parts if keeps_all(change, fate.old, clause, new)), fate.parts[0])
    delta = Delta(fate.old, [holder, *(new for new in fate.parts if new is not holder and new.clauses)])
    if holder.words[: len(fate.old.words)] == fate.old.words or delta.added_at_end is None:
        return delta
    return Delta(fate.old, [*delta.parts, *holder.lead])


def _is_edited_and_disputed(change: Change, pair: Pair) -> bool:
    """The old claim of a dispute is what the wiki said, so only a change that is on record may come with it."""
    old, new = pair.old, pair.new
    if not new or old.in_dispute or not new.in_dispute or pair.outcome is Outcome.OVERWRITTEN or pair.is_corrected:
        return False
    return not has_same_words(change, old, new) and not is_elaborated_on_record(change, old, new)


def _of_clause(change: Change, alignment: Alignment, fate: Fate, clause: Clause) -> Pair:
    """A quote that failed its check may be mended or removed, and its claim with it if it has no other."""
    old, rejected = fate.old, rejected_quotes(change.base, fate.old, clause.quotes)
    if fate.new is None or _is_left_to_its_twin(change.head, alignment, old, fate.new):
        pair = Pair(old, clause, None, Outcome.OVERWRITTEN, "it is gone")
    else:
        pair = _Survival(change, clause, _delta_for(change, fate, clause)).pair()
    new = pair.new
    if not rejected:
        if _is_edited_and_disputed(change, pair):
            return Pair(old, clause, new, Outcome.OVERWRITTEN, "its words were changed as it was put in a dispute")
        return pair
    still_fails = bool(new and rejected_quotes(change.head, new))
    if rejected == clause.quotes:
        is_leant_on = new and still_fails and keeps_all(change, old, clause, new)
        return pair if is_leant_on else replace(pair, outcome=Outcome.KEPT)
    is_mended = new and not still_fails and keeps_all(change, old, clause, new, rejected)
    return replace(pair, outcome=Outcome.KEPT, why="") if is_mended else pair


def survival_of(change: Change, alignment: Alignment, fate: Fate) -> Pair:
    """Each run of citations must survive, so a claim fares as the worst of its clauses."""
    clauses = (clause for clause in fate.old.clauses if fate.old.words or clause.quotes)
    return max((_of_clause(change, alignment, fate, clause) for clause in clauses), key=lambda pair: pair.outcome)
