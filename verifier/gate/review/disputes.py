"""Each dispute as a timeline, and what the change did to it."""

from collections.abc import Iterator, Sequence

from verifier.claims.disputes import Side, disputes, standing_of, title_of
from verifier.claims.lookup import paths_with
from verifier.diff.diff import diff_of
from verifier.gate.review.evidence import Sources
from verifier.gate.review.model import Place, ShownQuote, ShownSide, Timeline
from verifier.sources.source import Source
from verifier.wiki.wiki import Wiki


def _collected(wiki: Wiki, evidence: Sequence[ShownQuote]) -> str:
    sources = (wiki.source(found.place.path) for found in evidence if found.place)
    return next(
        (source.collected_at[:10] for source in sources if isinstance(source, Source) and source.collected_at), ""
    )


def _shown_side(sources: Sources, side: Side) -> ShownSide:
    if any(map(sources.withheld.has, side.statements)):
        return ShownSide(side.date, "", "", ())
    evidence = tuple(dict.fromkeys(found for claim in side.claims for found in sources.of(claim)))
    if side.marker:
        return ShownSide(side.date, side.marker.name, side.text, evidence)
    return ShownSide(_collected(sources.change.head, evidence), "", side.text, evidence)


def timelines(sources: Sources, pages: Sequence[str], is_audit: bool) -> Iterator[Timeline]:
    head, diff = sources.change.head, diff_of(sources.change)
    for page in map(head.page, filter(set(pages).__contains__, paths_with(head, "dispute", ""))):
        for dispute in disputes(head, page):
            if (event := diff.event(dispute)) or is_audit:
                standing = standing_of(head, dispute)
                state = "settled" if standing.is_settled else "contested"
                sides = tuple(_shown_side(sources, side) for side in dispute.sides)
                yield Timeline(Place(page.path, dispute.line), title_of(head, dispute), state, event, sides, standing)
