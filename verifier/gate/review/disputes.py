"""Each dispute as a timeline, and what the change did to it."""

import re
from collections.abc import Iterator, Sequence

from verifier.claims.lookup import paths_with
from verifier.claims.overview import SETTLED, listed
from verifier.claims.statements import sentences
from verifier.diff.change import Change
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Evidence, Place, Side, Timeline
from verifier.gate.review.statements import statements
from verifier.pages.disputes import Dispute, Marker
from verifier.pages.page import Page
from verifier.sources.source import Source
from verifier.text.markup import plain
from verifier.wiki.wiki import Wiki

_NAME = re.compile(r"\bper\s(.*)", re.DOTALL)
_FOOTNOTE = re.compile(r"\[\^[^\s\]]{1,100}\]")


def _is_settled(wiki: Wiki, page: Page, dispute: Dispute) -> bool:
    return (page.path, dispute.start) in listed(wiki, SETTLED)


def _said(wiki: Wiki, page: Page, dispute: Dispute) -> list[tuple[str, ...]]:
    return [sentence.words for sentence in sentences(wiki, page) if dispute.holds(sentence.start)]


def _earlier(change: Change, page: Page, dispute: Dispute) -> tuple[Page, Dispute] | None:
    """The same dispute in the base: it has the first sentence, or else it is on this page and shares any."""
    said, own = _said(change.head, page, dispute), change.earlier(page.path)
    pages = (old for old in (own, *(old for old, _ in change.edited)) if old)
    same = ((old, d) for old in pages for d in old.disputes if _said(change.base, old, d)[:1] == said[:1])
    alike = [(own, d) for d in own.disputes if set(said) & set(_said(change.base, own, d))] if own else []
    return next(same, None) or next(iter(alike), None)


def _event(change: Change, page: Page, dispute: Dispute) -> str:
    earlier = _earlier(change, page, dispute)
    if earlier is None:
        return "opened"
    was_settled = _is_settled(change.base, *earlier)
    if was_settled != _is_settled(change.head, page, dispute):
        return "reopened" if was_settled else "settled"
    return "" if _said(change.head, page, dispute) == _said(change.base, *earlier) else "updated"


def _name(page: Page, marker: Marker) -> str:
    found = _NAME.search(page.text, marker.start, marker.end)
    return plain(_FOOTNOTE.sub("", found[1]).strip("*_:： \n")) if found else ""


def _collected(wiki: Wiki, evidence: Sequence[Evidence]) -> str:
    sources = (wiki.source(found.place.path) for found in evidence if found.place)
    return next(
        (source.collected_at[:10] for source in sources if isinstance(source, Source) and source.collected_at), ""
    )


def _side(sources: Sources, page: Page, span: tuple[int, int], marker: Marker | None) -> Side:
    wiki, withheld = sources.change.head, sources.withheld
    said = [sentence for sentence in sentences(wiki, page) if span[0] <= sentence.start < span[1]]
    cited = {
        s.sentence.end: s
        for s in statements(wiki, page).values()
        if s.citations and span[0] <= s.sentence.start < span[1]
    }
    if any(map(withheld.has, cited.values())) or any(map(withheld.has_sentence, said)):
        return Side(marker.written_date if marker else "", "", "", ())
    text = " ".join(cited[s.end].text if s.end in cited else plain(s.text) for s in said)
    evidence = tuple(dict.fromkeys(found for statement in cited.values() for found in sources.of(statement)))
    if marker:
        return Side(marker.written_date, _name(page, marker), text, evidence)
    return Side(_collected(wiki, evidence), "", text, evidence)


def timelines(sources: Sources, pages: Sequence[str], is_audit: bool) -> Iterator[Timeline]:
    change = sources.change
    for page in map(change.head.page, filter(set(pages).__contains__, paths_with(change.head, "dispute", ""))):
        for dispute in page.disputes:
            if (event := _event(change, page, dispute)) or is_audit:
                heading = page.heading_at(dispute.start)
                spans = zip(dispute.sides, (None, *dispute.markers), strict=True)
                yield Timeline(
                    Place(page.path, page.position(dispute.start)[0]),
                    heading.text if heading else page.title,
                    "settled" if _is_settled(change.head, page, dispute) else "contested",
                    event,
                    tuple(_side(sources, page, span, marker) for span, marker in spans),
                )
