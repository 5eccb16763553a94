"""The form of a dispute and of its markers."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import chain, pairwise

from verifier.claims.disputes import Dispute, Side, disputes
from verifier.claims.evidence import claim_sources, reach
from verifier.claims.statements import Statement, claims
from verifier.pages.dispute_blocks import DisputeBlock, Marker
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, at, page_rule
from verifier.sources.source import Source
from verifier.text.dates import is_earlier
from verifier.text.spans import starting_in
from verifier.wiki.wiki import Wiki

MARKER_FORM = "`**Updated YYYY-MM-DD per NAME [^n]:** the new claim`"
_OLDER_SOURCE = "the update's source was collected earlier"


def _is_footnoted(page: Page, start: int, end: int) -> bool:
    """An undefined footnote has its own finding, and is not also a missing citation."""
    marks = (mark for prose in page.prose for mark in prose.inline.footnotes)
    return any(start <= offset < end and label.casefold() not in page.footnotes for offset, _, label in marks)


def _form_faults(block: DisputeBlock) -> Iterator[tuple[int, str, str]]:
    if block.misspelt:
        yield block.start, "this dispute's fence is misspelt", "write exactly `::: disputed`"
    if not block.is_closed:
        help = "end it with a line `:::`, between blank lines, or a formatter joins it to the text"
        yield block.start, "this dispute is not closed within its section", help
    if not block.markers:
        yield block.start, "this dispute has no marker", f"after the old claim, write {MARKER_FORM}"


def _side_faults(wiki: Wiki, dispute: Dispute) -> Iterator[tuple[int, str, str]]:
    old = dispute.sides[0]
    earlier = claim_sources(wiki, old.claims)
    if dispute.updates and not old.claims and not _is_footnoted(dispute.page, old.start, old.end):
        message = "this dispute has no cited claim before its first marker"
        yield dispute.start, message, "start it with the old claim and its citation, word for word"
    for marker, side in dispute.updates:
        sources = claim_sources(wiki, side.opening)
        if sources and sources <= earlier:
            help = "cite the source that disagrees. If the claim only misread its source, take this update out and run `wiki reword`"
            yield marker.start, "this dispute has one source on both sides", help
        earlier |= claim_sources(wiki, side.claims)


@page_rule("dispute-malformed", ALWAYS_ERROR)
def dispute_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A `::: disputed` block has the old claim with its citation, then an update from another source, then a closing `:::`.

    Such a block is a dispute: it keeps both claims in view when two sources disagree. The update starts with a bold
    marker that gives its date and source. The block must close before its section ends.

    Fails:
        wiki/retries.md:
        - :::

    Passes:
        wiki/retries.md:
          ::: disputed

          A failed call is retried 3 times.[^1]

          **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.

          :::
    """
    for dispute in disputes(wiki, page):
        for offset, message, help in chain(_form_faults(dispute.block), _side_faults(wiki, dispute)):
            yield at(page, offset, message, help, f"{message} {dispute.key}")


def _is_cited(side: Side) -> bool:
    return any(citation.names_a_source or citation.quotes for claim in side.opening for citation in claim.citations)


def _marker_faults(page: Page, marker: Marker, side: Side) -> Iterator[tuple[str, str, str]]:
    """The kind of each, its message and its help."""
    help = f"write {MARKER_FORM}"
    if not any(map(str.isalnum, side.text)):
        is_wrapped = bool(starting_in(page.notes, marker.end, marker.end + 11))
        joining = "join it to the next line: there, `[^n]:` starts a definition"
        yield "empty ", "no new claim follows this marker", joining if is_wrapped else help
    if not marker.written_date:
        yield "", "this marker has no date", help
    elif marker.date is None:
        yield "", f'"{marker.written_date}" is not a real YYYY-MM-DD date', help
    if not _is_cited(side) and not _is_footnoted(page, marker.start, marker.end):
        yield "uncited ", "this marker cites no source", help


@page_rule("marker-malformed", ALWAYS_ERROR)
def marker_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Each update in a `::: disputed` block has a real date, written YYYY-MM-DD, a citation, and a new claim.

    The date and the citation go in the marker, which is the bold text that starts the update.

    Fails:
        wiki/retries.md:
        - **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.
        + **Updated June 2, 2025 per the changelog [^2]:** it is retried 5 times.

    Passes:
        wiki/retries.md:
          **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.
    """
    for dispute in disputes(wiki, page):
        for marker, side in dispute.updates:
            for kind, message, help in _marker_faults(page, marker, side):
                yield at(page, marker.start, message, help, f"{kind}{marker.written_date} {dispute.key}")


@page_rule("marker-outside-dispute", ALWAYS_ERROR)
def marker_outside_dispute(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """An update that starts with a dated, cited `**Updated …:**` marker stands inside a `::: disputed` block.

    The block ties the update to the claim that it contradicts. Outside one, the old claim still reads as current.

    Fails:
        wiki/limits.md:
        +
        + **Updated 2025-06-02 per the changelog [^2]:** it may send 500.
        + [^2]: changelog.md — "A key may send 500 requests per minute."

    Passes:
        wiki/limits.md:
        + ::: disputed
          A key may send 100 requests per minute.[^1]

        + **Updated 2025-06-02 per the changelog [^2]:** it may send 500.
        + :::
        + [^2]: changelog.md — "A key may send 500 requests per minute."
        wiki/overview.md:
        + - [Limits](limits.md): 100 requests or 500.
    """
    for marker in page.markers:
        if not marker.has_date_shape or page.dispute_at(marker.start):
            continue
        for claim in starting_in(claims(wiki, page), marker.start, marker.end)[:1]:
            help = "put `::: disputed` before the old claim and `:::` after this update, each between blank lines. Then run `wiki-verifier --fix`"
            subject = " ".join([marker.written_date, *claim.words])
            yield at(page, marker.start, "this update stands outside a dispute", help, subject)


def _collected(wiki: Wiki, page: Page, found: list[Statement]) -> list[tuple[str, str]]:
    paths = reach(wiki, page, (reference for claim in found for reference in claim.references)).sources
    sources = ((path, wiki.source(path)) for path in paths)
    return [
        (path, source.collected_at) for path, source in sources if isinstance(source, Source) and source.collected_at
    ]


def _older_source(old: list[tuple[str, str]], new: list[tuple[str, str]]) -> str:
    try:
        if old and new and all(is_earlier(later, earlier) for _, later in new for _, earlier in old):
            return (
                f"this update cites {new[0][0]} (collected {new[0][1]}), which is older than {old[0][0]} ({old[0][1]})"
            )
    except ValueError as error:
        return f"the order of {old[0][0]} and {new[0][0]} is not known: in `collected_at`, {error}"
    return ""


def _date_faults(wiki: Wiki, dispute: Dispute) -> Iterator[tuple[Marker, str, str]]:
    dated = [(marker, marker.date) for marker in dispute.block.markers if marker.date]
    for marker, day in dated:
        if day > wiki.today + timedelta(days=1):
            yield marker, f"{day} is in the future", "date the update on the day it is made"
    for (_, earlier), (marker, day) in pairwise(dated):
        if day < earlier:
            yield (
                marker,
                f"this update of {day} follows one of {earlier}",
                "add each update at the end, dated the day it is made",
            )


@page_rule("marker-order", ALWAYS_ERROR, cases={_OLDER_SOURCE: ALWAYS_WARNING})
def marker_order(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The updates in a `::: disputed` block are in order of date, and none is dated later than tomorrow.

    If the sources have `collected_at` in their frontmatter, an update should also not cite an older source than the
    claim before it does.

    Fails:
        wiki/retries.md:
        - **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.
        + **Updated 2925-06-02 per the changelog [^2]:** it is retried 5 times.

    Passes:
        wiki/retries.md:
          **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.
    """
    for dispute in disputes(wiki, page):
        for marker, message, help in _date_faults(wiki, dispute):
            yield at(page, marker.start, message, help, f"{marker.date} {dispute.key}")
        for before, (marker, side) in zip(dispute.sides, dispute.updates, strict=False):
            if message := _older_source(_collected(wiki, page, before.claims), _collected(wiki, page, side.opening)):
                help = "check which source is the newer one, and say so in the update"
                yield at(
                    page, marker.start, message, help, f"older {marker.written_date} {dispute.key}", case=_OLDER_SOURCE
                )
