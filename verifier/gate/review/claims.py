"""Which claims a change adds, rewords, disputes and removes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse

from verifier.claims.citations import cited
from verifier.claims.disputes import is_folded_side
from verifier.claims.statements import Statement, lone_quotes, with_evidence
from verifier.diff.anchors import not_among
from verifier.diff.change import Change, is_protected
from verifier.diff.diff import diff_of
from verifier.diff.records import correction_note
from verifier.diff.survival import Outcome, Pair
from verifier.gate.report import Finding
from verifier.gate.review.evidence import Sources, marked
from verifier.gate.review.model import Marked, Place, ReviewedClaim, ShownQuote
from verifier.gate.review.passages import Passages
from verifier.gate.review.quotations import new_quotations, quotations
from verifier.pages.page import Page
from verifier.rules.rule import ERROR
from verifier.text.grouping import grouped
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Edit:
    """What became of one statement. For one that the change left alone, `change` is empty."""

    change: str
    old: Statement | None
    new: Statement | None
    note: str = ""

    @property
    def sides(self) -> list[Statement]:
        return [statement for statement in (self.new, self.old) if statement]


def _edit(pair: Pair) -> Edit:
    old, new, is_kept = pair.old, pair.new, pair.outcome is Outcome.KEPT
    if new is None:
        return Edit("removed", old, None, "its quote had failed" if is_kept else "")
    if new.in_dispute and not old.in_dispute and pair.outcome is not Outcome.OVERWRITTEN:
        return Edit("disputed", old, new)
    if new.key == old.key and is_kept:
        return Edit("", old, new)
    return Edit("reworded", old, new, pair.why or ("its anchors changed" if new.words == old.words else ""))


def _new_lone_quotes(change: Change) -> Iterator[Statement]:
    """The footnote of a claim that is gone is not new."""
    for page in (page for page in change.written if is_protected(change.head, page)):
        earlier = change.earlier(page.path)
        stood = {quote.key for quote in cited(change.base, earlier).quotes} if earlier else set()
        yield from (lone for lone in lone_quotes(change.head, page) if lone.quotes[0].key not in stood)


def _with_quotes_or_citations(wiki: Wiki, path: str) -> list[Statement]:
    page = wiki.page(path)
    return list(dict.fromkeys([*with_evidence(wiki, page), *quotations(wiki, page)]))


def edits(change: Change, pages: Sequence[str]) -> list[Edit]:
    """Every statement that the change edits, and every other one on these pages."""
    diff, head = diff_of(change), change.head
    found = [edit for edit in map(_edit, diff.claims.values()) if edit.change]
    added = filterfalse(partial(is_folded_side, head), diff.added)  # its dispute shows it
    found += [Edit("added", None, new) for new in (*added, *_new_lone_quotes(change), *new_quotations(change))]
    edited = {edit.new for edit in found}
    rest = (statement for path in pages for statement in _with_quotes_or_citations(head, path))
    return found + [Edit("", None, statement) for statement in rest if statement not in edited]


class Findings:
    """Which findings are about a statement."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._by_loss = grouped((finding._about, finding) for finding in findings if finding._about)
        # What replaced a statement that is no claim is known only by where the finding lands.
        placed = (finding for finding in findings if not finding._about or finding.rule == "fact-overwritten")
        self._by_path = grouped((finding.path, finding) for finding in placed)

    def on_page(self, page: Page) -> list[tuple[int, Finding]]:
        """Each with its offset."""
        return [(page.offset_at(found.line, found.column), found) for found in self._by_path.get(page.path, ())]

    def at(self, statement: Statement) -> list[Finding]:
        return [finding for offset, finding in self.on_page(statement.page) if statement.holds(offset)]

    def about(self, edit: Edit) -> tuple[Finding, ...]:
        lost = self._by_loss.get(edit.old.address, ()) if edit.old else ()
        return (*lost, *(self.at(edit.new) if edit.new else ()))


def _wrong_words(text: str, evidence: Sequence[ShownQuote]) -> Marked:
    """Where a claim repeats the words in which its failed quote departs from the source."""
    wrong = set()
    for found in evidence:
        if found.status == "failed" and found.passage:
            runs = (found.quote.text[start:end].strip(".,;:") for start, end in found.quote.marks)
            wrong |= {run for run in runs if substance(run) and run not in found.passage.words.text}
    if not wrong:
        return Marked(text)
    either = "|".join(map(re.escape, sorted(wrong, key=len, reverse=True)))
    places = re.finditer(rf"(?<![A-Za-z0-9])(?:{either})(?![A-Za-z0-9])", text)
    return Marked(text, tuple(place.span() for place in places))


def reviewed(edit: Edit, sources: Sources, passages: Passages, findings: tuple[Finding, ...]) -> ReviewedClaim:
    old, new, first = edit.old, edit.new, edit.sides[0]
    place = Place(first.page.path, first.line, in_base=new is None)
    evidence = sources.of(new) if new else sources.of_old(first)
    dropped = (
        [sources.of_old_quote(old.page, quote) for quote in not_among(old.quotes, new.quotes)] if old and new else []
    )
    text, was, reason = Marked(first.text), None, None
    if old and new and old.words != new.words:
        text, was = marked(new.text, old.text), marked(old.text, new.text)
        reason = correction_note(sources.change, old, new)
    likeliest = passages.of([new]) if new and edit.change == "added" else ()
    wrong = _wrong_words(first.text, evidence)
    return ReviewedClaim(
        place,
        wrong if wrong.marks else text,
        evidence,
        edit.change,
        was,
        tuple(dropped),
        edit.note,
        findings,
        likeliest,
        reason=reason or "",
        is_cited=bool(first.clauses),
        is_marked_wrong=bool(wrong.marks) or any(finding._about and finding.severity == ERROR for finding in findings),
    )
