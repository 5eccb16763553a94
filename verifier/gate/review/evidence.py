"""Set each quote beside the passage of its source."""

from collections.abc import Iterator

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, evidence_of, nearest_passage, reach
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.review.model import Marked, Place, ShownPassage, ShownQuote
from verifier.gate.review.withheld import Withheld
from verifier.pages.page import Page
from verifier.sources.source import Source
from verifier.text.gaps import Fit
from verifier.text.nearest import differences
from verifier.text.verbatim import Match
from verifier.wiki.wiki import Wiki

_CONTEXT = 140  # characters on each side of a quote, within its paragraph


def marked(text: str, beside: str) -> Marked:
    """`text`, with the words marked in which it differs from `beside`."""
    spans = (difference.span for difference in differences(beside, text)) if text != beside else ()
    return Marked(text, tuple((start, end) for start, end in spans if start < end))


def _spaced(text: str) -> str:
    """On one line, keeping a space at either end."""
    return " ".join(f".{text}.".split())[1:-1]


def _context(match: Match) -> tuple[str, str]:
    text = match.haystack.text
    before = text[max(0, match.start - _CONTEXT) : match.start].rpartition("\n\n")[2]
    after = text[match.end : match.end + _CONTEXT].partition("\n\n")[0]
    if len(before) == _CONTEXT:
        before = "… " + before.split(" ", 1)[-1]
    if len(after) == _CONTEXT:
        after = after.rsplit(" ", 1)[0] + " …"
    return _spaced(before).lstrip(), _spaced(after).rstrip()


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

    def _passage(self, evidence: Evidence, quote: str) -> tuple[str, int, ShownPassage | None]:
        if evidence.match and evidence.source:
            words = evidence.match.passage
            shown = Marked(words) if evidence.match.fit is Fit.SAME else marked(words, quote)
            return evidence.source, evidence.match.lines[0], ShownPassage(shown, *_context(evidence.match))
        if evidence.status == "failed" and (
            near := nearest_passage(self.change.head, evidence.quote.text, evidence.compared)
        ):
            return near[0], near[1].line, ShownPassage(marked(near[1].passage, quote))
        return evidence.cited_source or "", 0, None

    def of_quote(self, page: Page, quote: Quote) -> ShownQuote:
        evidence, text = evidence_of(self.change.head, page)[quote], quote.text
        path, line, passage = self._passage(evidence, text)
        is_same = passage is None or (evidence.match is not None and evidence.match.fit is Fit.SAME)
        shown = marked(text, passage.words.text) if passage and not is_same else Marked(text)
        passage = None if self.withheld.has_source(path) else passage  # the withheld words may stand next to these
        # A scan's text stands beside it.
        is_new = any(map(diff_of(self.change).sources.has_new_text, (path, f"{path}.txt")))
        return ShownQuote(shown, evidence.status, path, *_located(self.change.head, path, line), passage, is_new)

    def of_old_quote(self, page: Page, quote: Quote) -> ShownQuote:
        """With no passage: the change may have redacted the source."""
        evidence = evidence_of(self.change.base, page)[quote]
        path, line = evidence.cited_source or "", evidence.match.lines[0] if evidence.match else 0
        located = _located(self.change.base, path, line, self.change.differs(path))
        return ShownQuote(Marked(quote.text), evidence.status, path, *located)

    def _unquoted(self, wiki: Wiki, statement: Statement) -> Iterator[ShownQuote]:
        references = [r for citation in statement.citations if not citation.quotes for r in citation.references]
        found = reach(wiki, statement.page, references)
        for name in dict.fromkeys([*found.sources, *(reference.name for reference in found.elsewhere)]):
            in_base = wiki is not self.change.head and self.change.differs(name)
            yield ShownQuote(Marked(""), "unquoted", name, *_located(wiki, name, 0, in_base))

    def of(self, statement: Statement) -> tuple[ShownQuote, ...]:
        quoted = (self.of_quote(statement.page, quote) for quote in statement.quotes)
        return (*quoted, *self._unquoted(self.change.head, statement))

    def of_old(self, statement: Statement) -> tuple[ShownQuote, ...]:
        quoted = (self.of_old_quote(statement.page, quote) for quote in statement.quotes)
        return (*quoted, *self._unquoted(self.change.base, statement))
