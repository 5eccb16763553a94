"""Which claims a change adds, rewords, disputes and removes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verifier.diff.change import Change
from verifier.diff.claims import Fate, Outcome, fates
from verifier.gate.report import Finding
from verifier.gate.review.evidence import Sources, marked, not_among
from verifier.gate.review.model import Marked, Place, ReviewedClaim
from verifier.gate.review.statements import Statement, offset_of, statements
from verifier.pages.page import Page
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


def _edit(old: Statement, new: Statement | None, fate: Fate) -> Edit:
    if new is None:
        return Edit("removed", old, None, "its quote had failed" if fate.outcome is Outcome.KEPT else "")
    if new.in_dispute and not old.in_dispute and fate.outcome is not Outcome.OVERWRITTEN:
        return Edit("disputed", old, new)
    if new.key == old.key and fate.outcome is Outcome.KEPT:
        return Edit("", old, new)
    return Edit("reworded", old, new, fate.why or "its anchors changed" * (new.sentence.words == old.sentence.words))


def _of_old(change: Change) -> list[Edit]:
    """A sentence with several citations has the worst of their fates."""
    worst: dict[Statement, Fate] = {}
    for claim, fate in fates(change.head, change):
        old = statements(change.base, claim.page)[claim.sentence]
        if old not in worst or fate.outcome > worst[old].outcome:
            worst[old] = fate
    later = ((old, fate, fate.successor) for old, fate in worst.items())
    return [
        _edit(old, statements(change.head, new.page).get(new.sentence) if new else None, fate)
        for old, fate, new in later
    ]


def _holds_knowledge(wiki: Wiki, page: Page) -> bool:
    return page.path not in wiki.logs and page.path not in wiki.generated_paths()


def _added(change: Change, successors: set[Statement | None]) -> Iterator[Edit]:
    for page in (page for page in change.written if _holds_knowledge(change.head, page)):
        earlier = change.earlier(page.path)
        stood = {statement.key for statement in statements(change.base, earlier).values()} if earlier else set()
        quoted = {quote for _, quotes in stood for quote in quotes}
        for new in statements(change.head, page).values():
            is_left_behind = not new.citations and new.key[1] <= quoted  # the footnote of a claim that is gone
            if new not in successors and new.key not in stood and not is_left_behind:
                yield Edit("added", None, new)


def edits(change: Change, pages: Sequence[str]) -> list[Edit]:
    """Every statement that the change edits, and every other one on these pages."""
    of_old = _of_old(change)
    found = [*(edit for edit in of_old if edit.change), *_added(change, {edit.new for edit in of_old})]
    edited = {edit.new for edit in found}
    rest = (statement for path in pages for statement in statements(change.head, change.head.page(path)).values())
    return found + [Edit("", None, statement) for statement in rest if statement not in edited]


class Findings:
    """Which findings are about a statement. A loss is known by its text, since it lands wherever that stood."""

    def __init__(self, findings: Sequence[Finding]) -> None:
        self._by_loss: dict[str, list[Finding]] = {}
        self._by_path: dict[str, list[Finding]] = {}
        for finding in findings:
            if lost := next((excerpt.text for excerpt in finding._excerpts if excerpt.label == "was"), ""):
                self._by_loss.setdefault(lost, []).append(finding)
            else:
                self._by_path.setdefault(finding.path, []).append(finding)

    def about(self, edit: Edit) -> tuple[Finding, ...]:
        found = list(self._by_loss.get(edit.old.text, ())) if edit.old else []
        if new := edit.new:
            nearby = self._by_path.get(new.page.path, ())
            found += [finding for finding in nearby if new.holds(offset_of(new.page, finding.line, finding.column))]
        return tuple(found)


def reviewed(edit: Edit, sources: Sources, findings: tuple[Finding, ...]) -> ReviewedClaim:
    old, new, first = edit.old, edit.new, edit.sides[0]
    place = Place(first.page.path, first.line, in_base=new is None)
    evidence = sources.of(new) if new else sources.of_old(first)
    text, was, dropped = Marked(first.text), None, []
    if old and new:
        dropped = [sources.of_old_quote(old.page, quote) for quote in not_among(old.quotes, new.quotes)]
        if old.sentence.words != new.sentence.words:
            text, was = marked(new.text, old.text), marked(old.text, new.text)
    return ReviewedClaim(place, text, evidence, edit.change, was, tuple(dropped), edit.note, findings)
