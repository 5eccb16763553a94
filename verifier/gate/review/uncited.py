"""What a change says without citing anything: no rule can check it."""

from collections.abc import Iterator

from verifier.claims.checking import quotes_in
from verifier.claims.statements import Statement, statements
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.review.claims import Findings
from verifier.gate.review.model import Place, Uncited
from verifier.gate.review.passages import Passages
from verifier.gate.review.withheld import Withheld
from verifier.pages.entries import log_entries
from verifier.pages.page import Page
from verifier.text.grouping import grouped
from verifier.text.spans import covers, merged, starting_in
from verifier.text.words import count_words

_LEAST_WORDS_BESIDE_LINKS = 3  # fewer is a pointer, such as "See also"


def _is_pointer(statement: Statement) -> bool:
    links = starting_in(statement.wording.inline.links, statement.start, statement.end)
    beside = statement.wording.without((link.start, link.end) for link in links)
    return bool(links) and count_words(beside.text) < _LEAST_WORDS_BESIDE_LINKS


def _new_statements(change: Change, page: Page) -> Iterator[Statement]:
    """Of its paragraphs, list items and table rows, its log aside. Text that only moved is not new."""
    logged = merged((entry.start, entry.end) for entry in log_entries(page))
    for statement in statements(change.head, page):
        is_prose = statement.block.kind in ("paragraph", "row", "html") and not covers(logged, statement.start)
        is_bare = not statement.clauses and not quotes_in(change.head, statement)
        if is_prose and is_bare and not _is_pointer(statement) and not diff_of(change).earlier(statement):
            yield statement


def uncited(change: Change, withheld: Withheld, passages: Passages, findings: Findings) -> Iterator[Uncited]:
    for page in (page for page in change.written if page.is_content and page.path not in change.head.logs):
        shown = (statement for statement in _new_statements(change, page) if not withheld.has(statement))
        for paragraph in grouped((statement.block.start, statement) for statement in shown).values():
            text = " ".join(statement.whole.text for statement in paragraph)
            faults = tuple(finding for statement in paragraph for finding in findings.at(statement))
            yield Uncited(Place(page.path, paragraph[0].line), text, passages.of(paragraph), faults)
