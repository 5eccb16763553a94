"""Each statement that a review lists, with its evidence and its findings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from verifier.claims.citations import cited
from verifier.claims.disputes import dispute_of, standing_of
from verifier.claims.statements import Statement, lone_quotes, with_evidence
from verifier.diff.anchors import not_among
from verifier.diff.change import Change, is_protected
from verifier.diff.diff import diff_of
from verifier.diff.records import correction_note, deletion_reason
from verifier.gate.edited import ADDED, Edit, edits_of
from verifier.gate.report import Finding
from verifier.gate.review.evidence import Sources, marked
from verifier.gate.review.model import Marked, OnSide, Place, ReviewedStatement, ShownQuote
from verifier.gate.review.quotations import all_quotes, new_quotations, quotations
from verifier.gate.review.records import superseded
from verifier.pages.page import Page
from verifier.rules.rule import ERROR
from verifier.text.grouping import grouped
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki


def _new_lone_quotes(change: Change) -> Iterator[Statement]:
    """The footnote of a claim that is gone is not new."""
    for page in (page for page in change.written if is_protected(change.head, page)):
        earlier = change.earlier(page.path)
        stood = {quote.key for quote in cited(change.base, earlier).quotes} if earlier else set()
        yield from (lone for lone in lone_quotes(change.head, page) if lone.quotes[0].key not in stood)


def _with_quotes_or_citations(wiki: Wiki, path: str) -> list[Statement]:
    page = wiki.page(path)
    return list(dict.fromkeys([*with_evidence(wiki, page), *quotations(wiki, page)]))


def listed(change: Change, pages: Sequence[str]) -> list[Edit]:
    """Every statement that the change edits, and every other one on these pages that cites or quotes."""
    head, found = change.head, list(edits_of(change))
    edited = {edit.new for edit in found if edit.new}
    shown = {quote for new in edited for quote in all_quotes(head, new)}

    def is_left(statement: Statement) -> bool:
        """A quote that runs over several statements is shown with each, and then not alone too."""
        if statement.words or statement.clauses:
            return statement not in edited
        return not shown.issuperset(all_quotes(head, statement))

    alone = list(filter(is_left, [*_new_lone_quotes(change), *new_quotations(change)]))
    rest = (statement for path in pages for statement in _with_quotes_or_citations(head, path))
    found += [Edit(ADDED, (), statement) for statement in alone]
    return found + [Edit("", (), statement) for statement in rest if is_left(statement) and statement not in alone]


class Findings:
    """Which findings are about a statement."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._by_loss = grouped((address, finding) for finding in findings for address in finding._losses)
        self._by_path = grouped((finding.path, finding) for finding in findings if not finding._losses)

    def on_page(self, page: Page) -> list[tuple[int, Finding]]:
        """Each with its offset."""
        return [(page.offset_at(found.line, found.column), found) for found in self._by_path.get(page.path, ())]

    def about(self, edit: Edit) -> tuple[Finding, ...]:
        olds, new = () if edit.change == ADDED else edit.olds, edit.new
        lost = dict.fromkeys(finding for old in olds for finding in self._by_loss.get(old.address, ()))
        return (
            (*lost, *(finding for offset, finding in self.on_page(new.page) if new.holds(offset))) if new else (*lost,)
        )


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


def _side_of(wiki: Wiki, statement: Statement) -> OnSide | None:
    dispute = dispute_of(wiki, statement) if statement.in_dispute else None
    for number, side in enumerate(dispute.sides if dispute else (), 1):
        if dispute and statement in side.statements:
            return OnSide(standing_of(wiki, dispute), number)
    return None


def _removed(old: Statement, sources: Sources) -> ReviewedStatement:
    place, reason = Place(old.page.path, old.line, in_base=True), deletion_reason(sources.change, old)
    return ReviewedStatement(place, Marked(old.text), sources.of_old(old), reason=reason)


def _standing(olds: Sequence[Statement], new: Statement, sources: Sources) -> ReviewedStatement:
    """The old words of a split statement are compared with all of its parts."""
    change, evidence = sources.change, sources.of(new)
    parts = sorted(
        {part for old in olds for part in diff_of(change).alignment.fates[old].parts}, key=lambda s: s.address
    )
    quotes = [quote for part in (new, *parts) for quote in part.quotes]
    dropped = [sources.of_old_quote(old, quote) for old in olds for quote in not_among(old.quotes, quotes)]
    still_cited = {found.source for part in {new, *parts} for found in sources.of(part)} if olds else set()
    for old in olds:
        dropped += (found for found in sources.unquoted(change.base, old) if found.source not in still_cited)
    text, was, reason = Marked(new.text), None, None
    if any(old.words != new.words for old in olds):
        before, after = (" ".join(statement.text for statement in side) for side in (olds, parts))
        text, was = marked(new.text, before), marked(before, after)
        reason = next(filter(None, (correction_note(change, old, new) for old in olds)), None)
    wrong = _wrong_words(new.text, evidence)
    return ReviewedStatement(
        Place(new.page.path, new.line),
        wrong if wrong.marks else text,
        evidence,
        was=was,
        dropped=tuple(dict.fromkeys(dropped)),
        reason=reason or "",
        is_marked_wrong=bool(wrong.marks),
        superseded=superseded(change.head, new.page),
        side=_side_of(change.head, new),
    )


def _without_text(shown: ReviewedStatement) -> ReviewedStatement:
    """It keeps its place in the list, so that every count is of things that a reader can find."""
    evidence = tuple(ShownQuote(Marked(""), found.status, "", address=found.address) for found in shown.evidence)
    return replace(
        shown, text=Marked(""), evidence=evidence, was=None, dropped=(), note="", reason="", is_withheld=True
    )


def reviewed(edit: Edit, extent: str, sources: Sources, findings: tuple[Finding, ...]) -> ReviewedStatement:
    shown = _standing(edit.olds, edit.new, sources) if edit.new else _removed(edit.olds[0], sources)
    shown = replace(
        shown,
        change=edit.change,
        extent=extent,
        note=edit.note,
        findings=findings,
        is_cited=any(statement.clauses for statement in edit.sides),
        is_aside=edit.is_aside,
        is_marked_wrong=shown.is_marked_wrong or any(found._losses and found.severity == ERROR for found in findings),
    )
    is_withheld = any(map(sources.withheld.has, edit.olds)) or (edit.new and sources.is_withheld(edit.new))
    return _without_text(shown) if is_withheld else shown
