"""Set each quote beside the passage of its source."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from verifier.claims.citations import Quote
from verifier.claims.evidence import Check, checks, reach
from verifier.diff.change import Change
from verifier.gate.review.model import Evidence, Marked, Passage, Place
from verifier.gate.review.statements import Statement
from verifier.gate.review.withheld import Withheld
from verifier.pages.page import Page
from verifier.rules.quotes.diagnosis import nearest_passage
from verifier.sources.source import Source
from verifier.text.gaps import Fit
from verifier.text.markup import plain
from verifier.text.nearest import differences
from verifier.text.verbatim import Match, extends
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


def not_among(quotes: Iterable[Quote], kept: Iterable[Quote]) -> list[Quote]:
    texts = [quote.text for quote in kept]
    return [quote for quote in quotes if not any(extends(text, quote.text) for text in texts)]


class Sources:
    """The evidence on both sides of one change."""

    def __init__(self, change: Change, withheld: Withheld) -> None:
        self.change, self.withheld = change, withheld

    @cached_property
    def _known(self) -> set[str]:
        return set(map(self.change.base.snapshot.id, self.change.base.layout.sources))

    def _has_new_text(self, path: str) -> bool:
        """A source that was only moved, copied or saved in another way has none."""
        base, head = self.change.base, self.change.head
        if not head.is_source(path) or not self.change.differs(path) or head.snapshot.id(path) in self._known:
            return False
        before, after = base.own_text(path) if base.is_source(path) else None, head.own_text(path)
        return not (isinstance(before, Source) and isinstance(after, Source) and before.content == after.content)

    def _passage(self, check: Check, quote: str) -> tuple[str, int, Passage | None]:
        if check.match and check.source:
            words = check.match.passage
            shown = Marked(words) if check.match.fit is Fit.SAME else marked(words, quote)
            return check.source, check.match.lines[0], Passage(shown, *_context(check.match))
        if check.status == "failed" and (near := nearest_passage(self.change.head, check.quote.text, check.compared)):
            return near[0], near[1].line, Passage(marked(near[1].passage, quote))
        return check.cited_source or "", 0, None

    def of_quote(self, page: Page, quote: Quote) -> Evidence:
        check, text = checks(self.change.head, page)[quote], plain(quote.text)
        path, line, passage = self._passage(check, text)
        is_same = passage is None or (check.match is not None and check.match.fit is Fit.SAME)
        shown = marked(text, passage.words.text) if passage and not is_same else Marked(text)
        passage = None if self.withheld.has_source(path) else passage  # the withheld words may stand next to these
        is_new = self._has_new_text(path) or self._has_new_text(f"{path}.txt")  # a scan's text stands beside it
        return Evidence(shown, check.status, path, *_located(self.change.head, path, line), passage, is_new)

    def of_old_quote(self, page: Page, quote: Quote) -> Evidence:
        """With no passage: the change may have redacted the source."""
        check = checks(self.change.base, page)[quote]
        path, line = check.cited_source or "", check.match.lines[0] if check.match else 0
        located = _located(self.change.base, path, line, self.change.differs(path))
        return Evidence(Marked(plain(quote.text)), check.status, path, *located)

    def _unquoted(self, wiki: Wiki, statement: Statement) -> Iterator[Evidence]:
        references = [r for citation in statement.citations if not citation.quotes for r in citation.references]
        found = reach(wiki, statement.page, references)
        for name in dict.fromkeys([*found.sources, *(reference.name for reference in found.elsewhere)]):
            in_base = wiki is not self.change.head and self.change.differs(name)
            yield Evidence(Marked(""), "unquoted", name, *_located(wiki, name, 0, in_base))

    def of(self, statement: Statement) -> tuple[Evidence, ...]:
        quoted = (self.of_quote(statement.page, quote) for quote in statement.quotes)
        return (*quoted, *self._unquoted(self.change.head, statement))

    def of_old(self, statement: Statement) -> tuple[Evidence, ...]:
        quoted = (self.of_old_quote(statement.page, quote) for quote in statement.quotes)
        return (*quoted, *self._unquoted(self.change.base, statement))
