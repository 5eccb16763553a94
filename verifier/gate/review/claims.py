"""Which claims a change adds, rewords, disputes and removes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse

from verifier.claims.citations import cited
from verifier.claims.disputes import is_folded_side
from verifier.claims.statements import Statement, lone_quotes, with_evidence
from verifier.diff.anchors import not_among
from verifier.diff.change import Change
from verifier.diff.claims import is_protected
from verifier.diff.diff import diff_of
from verifier.diff.survival import Outcome, Pair
from verifier.gate.report import Finding
from verifier.gate.review.evidence import Sources, marked
from verifier.gate.review.model import Marked, Place, ReviewedClaim
from verifier.gate.review.passages import Passages
from verifier.text.grouping import grouped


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


def edits(change: Change, pages: Sequence[str]) -> list[Edit]:
    """Every statement that the change edits, and every other one on these pages."""
    diff, head = diff_of(change), change.head
    found = [edit for edit in map(_edit, diff.claims.values()) if edit.change]
    added = filterfalse(partial(is_folded_side, head), diff.added)  # its dispute shows it
    found += [Edit("added", None, new) for new in (*added, *_new_lone_quotes(change))]
    edited = {edit.new for edit in found}
    rest = (statement for path in pages for statement in with_evidence(head, head.page(path)))
    return found + [Edit("", None, statement) for statement in rest if statement not in edited]


class Findings:
    """Which findings are about a statement."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._by_loss = grouped((finding._about, finding) for finding in findings if finding._about)
        self._by_path = grouped((finding.path, finding) for finding in findings if not finding._about)

    def about(self, edit: Edit) -> tuple[Finding, ...]:
        found = list(self._by_loss.get(edit.old.address, ())) if edit.old else []
        if new := edit.new:
            nearby = self._by_path.get(new.page.path, ())
            found += [finding for finding in nearby if new.holds(new.page.offset_at(finding.line, finding.column))]
        return tuple(found)


def reviewed(edit: Edit, sources: Sources, passages: Passages, findings: tuple[Finding, ...]) -> ReviewedClaim:
    old, new, first = edit.old, edit.new, edit.sides[0]
    place = Place(first.page.path, first.line, in_base=new is None)
    evidence = sources.of(new) if new else sources.of_old(first)
    text, was, dropped = Marked(first.text), None, []
    if old and new:
        dropped = [sources.of_old_quote(old.page, quote) for quote in not_among(old.quotes, new.quotes)]
        if old.words != new.words:
            text, was = marked(new.text, old.text), marked(old.text, new.text)
    likeliest = passages.of([new]) if new and edit.change == "added" else ()
    return ReviewedClaim(place, text, evidence, edit.change, was, tuple(dropped), edit.note, findings, likeliest)
