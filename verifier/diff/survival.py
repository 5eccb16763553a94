"""How much of a claim of the base survives in a claim of the head."""

from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain, combinations, starmap

from verifier.claims.citations import Citation, cited, references_of
from verifier.claims.evidence import evidence_for, reach
from verifier.claims.facts import quoted_facts, unquoted_facts
from verifier.claims.statements import Clause, Statement, statements
from verifier.claims.tracing import basis_of, was_misread
from verifier.diff.anchors import gained, keeps_all, not_among
from verifier.diff.change import Change
from verifier.diff.corrections import correction_fault, correction_note, turns_towards
from verifier.diff.wording import no_longer_seen, same_wording
from verifier.pages.wording import Wording, Words
from verifier.sources.source import Source
from verifier.text.nearest import edits_between
from verifier.text.words import is_subsequence, negations, shorten, substance


class Outcome(IntEnum):
    KEPT = 0
    TOUCHED = 1  # reworded in a way that the writer has accounted for
    REWORDED = 2
    OVERWRITTEN = 3


@dataclass(frozen=True)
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


def added_at_end(old: Statement, new: Statement) -> Words | None:
    """The words after the old claim's, if the new claim has those from the start of a sentence."""
    parts = [*(statement.whole.words for statement in new.lead), new.words]
    for first in range(len(parts))[::-1][:10]:
        rest = tuple(chain(*parts[first:]))
        if rest[: len(old.words)] == old.words:
            return rest[len(old.words) :]
    return None


def _is_typo(was: str, now: str) -> bool:
    return len(was) > 2 and (was + now).isalpha() and edits_between(was, now) == 1


class Comparison:
    """One clause of an old claim, against one claim of the head."""

    def __init__(self, change: Change, old: Statement, clause: Clause, new: Statement) -> None:
        self.change, self.old, self.clause, self.new = change, old, clause, new

    def _pair(self, outcome: Outcome, why: str = "", says_the_same: bool = False) -> Pair:
        return Pair(self.old, self.clause, self.new, outcome, why, says_the_same)

    def _mends_typos(self) -> bool:
        """A word that the source has is no typo."""
        old, new = self.old, self.new
        if len(old.words) != len(new.words) or old.facts.negations != new.facts.negations:
            return False
        changed = [(was, now) for was, now in zip(old.words, new.words, strict=True) if was != now]
        if old.facts.missing_from(new.facts) or not all(starmap(_is_typo, changed)):
            return False
        return not any(self._source_has(was) for was, _ in changed)

    def _source_has(self, word: str) -> bool:
        base = self.change.base
        sources = map(base.source, reach(base, self.old.page, references_of(self.clause.citations)).sources)
        return any(isinstance(source, Source) and source.has_word(word) for source in sources)

    def _misread_facts(self) -> list[str] | None:
        """The old claim's facts that disagreed with its quotes. None if those cannot tell."""
        evidence = evidence_for(self.change.base, self.old, self.clause.quotes)
        if not evidence or any(found.status != "verified" for found in evidence):
            return None
        unquoted = unquoted_facts(self.change.base, self.old, self.clause)
        return [found.fact.value for found in unquoted if found.instead or not found.is_in_paragraph]

    def _is_brought_into_line(self) -> bool:
        """Whether every fact that changed disagreed with the quote, and now agrees."""
        was, now, wrong = self.old.facts, self.new.facts, self._misread_facts()
        if wrong is None or any(fact.value not in wrong for fact in was.missing_from(now)):
            return False
        quoted = quoted_facts(self.clause.quotes)
        if not all(map(quoted.has, now.missing_from(was))):
            return False
        says_the_quote = len(set(now.topic) & set(quoted.topic)) >= 0.75 * len(set(now.topic))
        if was.negations == now.negations:
            return True
        return now.negations == quoted.negations and says_the_quote and turns_towards(was, now, quoted)

    def _is_mended_from_source(self) -> bool:
        """Whether every fact that changed, in a claim that quotes nothing, was a misreading of the sources that it cites."""
        base, was, now = self.change.base, self.old.facts, self.new.facts
        lost, gained = was.missing_from(now), now.missing_from(was)
        if was.negations != now.negations or len(lost) != len(gained) or not basis_of(base, self.old).is_whole:
            return False
        return bool(lost) and all(was_misread(base, self.old, *pair) for pair in zip(lost, gained, strict=True))

    def _changed_fact(self) -> str:
        old, new = self.old, self.new
        lead = [statement.whole for statement in new.lead] if added_at_end(old, new) is not None else []
        said = [wording.facts for wording in (new.wording, *lead)]
        for fact in old.facts.stated:
            if not any(facts.has(fact) for facts in said):
                return f'it no longer says "{fact.text}"'
        now = new.facts.negations + sum(len(negations(wording.text)) for wording in lead)
        if now == old.facts.negations:
            return ""
        return "a negation was added" if now > old.facts.negations else "a negation was dropped"

    def _lead_survives(self) -> bool:
        """The uncited statements before a claim may stand anywhere on its old or its new page."""
        beside = {now.whole.words for now in self.new.lead}
        missing = [was.whole for was in self.old.lead if was.whole.words not in beside]
        if not missing or self.clause is not self.old.clauses[0]:
            return True
        head, pages = self.change.head, filter(None, {self.new.page, self.change.later(self.old.page.path)})
        later = [now.whole for page in pages for now in statements(head, page)]
        return all(any(self._starts_with(now, was) for now in later) for was in missing)

    def _starts_with(self, now: Wording, was: Wording) -> bool:
        return now.words[: len(was.words)] == was.words or same_wording(self.change.head, self.new.page, was, now)

    def _loss(self) -> str:
        if self.old.words and not self.new.words:
            return "its words are gone or struck through"
        if hidden := no_longer_seen(self.old.wording, self.new.wording):
            return f'some readers no longer see "{shorten(" ".join(hidden), 60)}"'
        if not keeps_all(self.change, self.old, self.clause, self.new):
            return "its citation was dropped or changed"
        return ""

    def _is_borrowed(self, citation: Citation) -> bool:
        """Whether the claim's page had this anchor already, for another claim."""
        base, pages = self.change.base, filter(None, {self.old.page, self.change.earlier(self.new.page.path)})
        had = [quote for page in pages for quote in cited(base, page).quotes]
        return bool(citation.quotes) and not not_among(citation.quotes, had)

    def _is_elaborated(self) -> bool:
        """A borrowed anchor counts only for words that it speaks of."""
        added = " ".join(added_at_end(self.old, self.new) or ())
        if not added or negations(added):
            return False
        said = set(substance(added))
        return any(
            not self._is_borrowed(citation) or any(said & set(substance(quote.text)) for quote in citation.quotes)
            for citation in gained(self.change, self.old, self.new)
        )

    def _stands_in_cells(self) -> bool:
        """Whether the claim's words now fill some cells of a row, which has others beside them."""
        new = self.new
        cells = [new.wording.between(max(start, new.start), min(end, new.end)).words for start, end in new.block.parts]
        runs = (tuple(chain(*cells[first:last])) for first, last in combinations(range(len(cells[:20]) + 1), 2))
        return new.block.kind == "row" and self.old.words in runs

    def _corrected(self, note: str) -> Pair:
        if fault := correction_fault(self.change.base, self.old, self.new):
            return self._pair(Outcome.OVERWRITTEN, fault)
        why = f"it was corrected by hand ({shorten(note, 200)})" if note else "it was corrected by hand"
        return replace(self._pair(Outcome.TOUCHED, why), is_corrected=True)

    def _reworded(self) -> Pair:
        if changed := self._changed_fact():
            if not (self._is_brought_into_line() if self.old.quotes else self._is_mended_from_source()):
                return self._pair(Outcome.OVERWRITTEN, changed)
            if is_subsequence(self.new.facts.topic, self.old.facts.topic):
                return self._pair(Outcome.KEPT)
        if any(c.quotes and not self._is_borrowed(c) for c in gained(self.change, self.old, self.new)):
            return self._pair(Outcome.TOUCHED, "it gained an anchor")
        if self._stands_in_cells():
            return self._pair(Outcome.TOUCHED, "it now shares a table's row with other cells")
        return self._pair(Outcome.REWORDED)

    def pair(self) -> Pair:
        old, new = self.old, self.new
        if loss := self._loss():
            return self._pair(Outcome.OVERWRITTEN, loss, says_the_same=old.words == new.words)
        is_same = old.text == new.text or has_same_words(self.change, old, new)
        if not is_same and (note := correction_note(self.change, old, new)) is not None:
            return self._corrected(note)
        is_same = is_same or self._mends_typos()
        if not is_same and not self._is_elaborated():
            return self._reworded()
        if self._lead_survives():
            return self._pair(Outcome.KEPT, says_the_same=is_same)
        return self._pair(Outcome.TOUCHED, "the uncited sentences that lead up to it changed", is_same)
