"""Set each quote beside the passage of its source."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, evidence_for, evidence_of, nearest_passage, reach
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.review.excerpts import excerpt, near_excerpt
from verifier.gate.review.model import Marked, Place, ShownPassage, ShownQuote
from verifier.gate.review.quotations import all_quotes
from verifier.gate.review.withheld import Withheld
from verifier.pages.page import Page
from verifier.sources.source import Source
from verifier.text.gaps import Fit, without_timestamps
from verifier.text.nearest import differences
from verifier.wiki.wiki import Wiki


def marked(text: str, beside: str) -> Marked:
    """`text`, with the words marked in which it differs from `beside`."""
    spans = (difference.span for difference in differences(beside, text)) if text != beside else ()
    return Marked(text, tuple((start, end) for start, end in spans if start < end))


def compared(now: str, was: str) -> tuple[Marked, Marked | None]:
    """The old words stand beside the new only where there are some, and they differ."""
    return (marked(now, was), marked(was, now)) if now and was and now != was else (Marked(now or was), None)


def beside_source(quote: str, passage: str) -> tuple[Marked, Marked]:
    """Each with the words marked that the other lacks. A caption's timestamps are no words of the passage."""
    said = without_timestamps(passage, quote)
    if said.split() == quote.split():
        return Marked(quote), Marked(passage)
    return marked(quote, said), Marked(passage, marked(said, quote).marks)


def _located(wiki: Wiki, path: str, line: int, in_base: bool = False) -> tuple[Place | None, str]:
    if not wiki.is_source(path):
        return None, ""
    source = wiki.source(path) if line else None
    if not isinstance(source, Source):
        return Place(path, 0, in_base), ""
    has_lines = source.extract.has_lines and source is wiki.own_text(path)
    return Place(path, line if has_lines else 0, in_base), source.place(line)


class Sources:
    """The evidence on both sides of one change."""

    def __init__(self, change: Change, withheld: Withheld) -> None:
        self.change, self.withheld = change, withheld

    def _passage(self, evidence: Evidence) -> tuple[str, int, ShownPassage | None]:
        head, match = self.change.head, evidence.match
        if match and evidence.source and isinstance(source := head.source(evidence.source), Source):
            return evidence.source, match.lines[0], excerpt(source, match.haystack, match.start, match.end)
        near = nearest_passage(head, evidence.quote.text, evidence.compared) if evidence.status == "failed" else None
        if near and isinstance(source := head.source(near[0]), Source):
            return near[0], near[1].line, near_excerpt(source, near[1])
        return evidence.cited_source or "", 0, None

    def is_withheld(self, statement: Statement) -> bool:
        """For a statement of the head."""
        quotes = all_quotes(self.change.head, statement)
        return self.withheld.has(statement) or any(map(self.withheld.has_quote, quotes))

    def of_quote(self, page: Page, quote: Quote) -> ShownQuote:
        evidence, shown = evidence_of(self.change.head, page)[quote], Marked(quote.text)
        path, line, passage = self._passage(evidence)
        if passage and not (evidence.match and evidence.match.fit is Fit.SAME):
            shown, words = beside_source(quote.text, passage.words.text)
            passage = replace(passage, words=words)
        passage = None if self.withheld.has_source(path) else passage  # the withheld words may stand next to these
        # A scan's text stands beside it.
        is_new = any(map(diff_of(self.change).sources.has_new_text, (path, f"{path}.txt")))
        place, where = _located(self.change.head, path, line)
        return ShownQuote(shown, evidence.status, path, place, where, passage, is_new, (page.path, quote.start))

    def of_old_quote(self, statement: Statement, quote: Quote) -> ShownQuote:
        """With no passage: the change may have redacted the source."""
        (evidence,) = evidence_for(self.change.base, statement, [quote])
        path, line = evidence.cited_source or "", evidence.match.lines[0] if evidence.match else 0
        located = _located(self.change.base, path, line, self.change.differs(path))
        return ShownQuote(Marked(quote.text), evidence.status, path, *located)

    def unquoted(self, wiki: Wiki, statement: Statement) -> Iterator[ShownQuote]:
        references = [r for citation in statement.citations if not citation.quotes for r in citation.references]
        found = reach(wiki, statement.page, references)
        for name in dict.fromkeys([*found.sources, *(reference.name for reference in found.elsewhere)]):
            in_base = wiki is not self.change.head and self.change.differs(name)
            yield ShownQuote(Marked(""), "unquoted", name, *_located(wiki, name, 0, in_base))

    def of(self, statement: Statement) -> tuple[ShownQuote, ...]:
        quoted = (self.of_quote(statement.page, quote) for quote in all_quotes(self.change.head, statement))
        return (*quoted, *self.unquoted(self.change.head, statement))

    def of_old(self, statement: Statement) -> tuple[ShownQuote, ...]:
        quoted = (self.of_old_quote(statement, quote) for quote in statement.quotes)
        return (*quoted, *self.unquoted(self.change.base, statement))
