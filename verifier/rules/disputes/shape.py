"""The form of a dispute and of its markers."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from verifier.claims.evidence import claim_sources, reach
from verifier.claims.statements import Claim, claims_between, sentences
from verifier.pages.disputes import Dispute, Marker
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, at, page_rule
from verifier.sources.source import Source
from verifier.text.dates import is_earlier
from verifier.wiki.wiki import Wiki

MARKER_FORM = "`**Updated YYYY-MM-DD per NAME [^n]:** the new claim`"
_OLDER_SOURCE = "the update's source was collected earlier"


def dispute_key(wiki: Wiki, page: Page, dispute: Dispute) -> str:
    """A dispute is known by its first sentence, wherever it stands and however it grows."""
    return " ".join(next((s.words for s in sentences(wiki, page) if dispute.holds(s.start)), ()))


def marker_claims(wiki: Wiki, page: Page, marker: Marker) -> list[Claim]:
    """The claims of the sentence that a marker opens."""
    sentence = next((s for s in sentences(wiki, page) if s.start >= marker.start), None)
    return claims_between(wiki, page, marker.start, sentence.end) if sentence else []


def _is_footnoted(page: Page, start: int, end: int) -> bool:
    """An undefined footnote has its own finding, and is not also a missing citation."""
    marks = (mark for prose in page.prose for mark in prose.inline.footnotes)
    return any(start <= offset < end and label.casefold() not in page.footnotes for offset, _, label in marks)


def _faults(wiki: Wiki, page: Page, dispute: Dispute) -> Iterator[tuple[int, str, str]]:
    if dispute.misspelt:
        yield dispute.start, "this dispute's fence is misspelt", "write exactly `::: disputed`"
    if not dispute.is_closed:
        yield (
            dispute.start,
            "this dispute is not closed within its section",
            "end it with a line `:::`, between blank lines, or a formatter joins it to the text",
        )
    if not dispute.markers:
        yield dispute.start, "this dispute has no marker", f"after the old claim, write {MARKER_FORM}"
        return
    old, *updates = dispute.sides
    earlier = claim_sources(wiki, claims_between(wiki, page, *old))
    if not earlier and not _is_footnoted(page, *old):
        message = "this dispute has no cited claim before its first marker"
        yield dispute.start, message, "start it with the old claim and its citation, word for word"
    for marker, side in zip(dispute.markers, updates, strict=True):
        sources = claim_sources(wiki, marker_claims(wiki, page, marker))
        if sources and sources <= earlier:
            help = "cite the source that disagrees. To mend a misreading, supersede the belief as `manual_correction` instead"
            yield marker.start, "this dispute has one source on both sides", help
        earlier |= claim_sources(wiki, claims_between(wiki, page, *side))


@page_rule("dispute-malformed", ALWAYS_ERROR)
def dispute_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A dispute holds the old, cited claim and then a marker that cites another source, and is closed in its section.

    ::: disputed

    A key may send 100 requests per minute.[^1]

    **Updated 2026-06-02 per the changelog [^2]:** a key may now send 500.

    :::
    """
    for dispute in page.disputes:
        for offset, message, help in _faults(wiki, page, dispute):
            yield at(page, offset, message, help, f"{message} {dispute_key(wiki, page, dispute)}")


@page_rule("marker-malformed", ALWAYS_ERROR)
def marker_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A marker in a dispute has a real date, written YYYY-MM-DD, and a citation, and a new claim follows it.

    passes  **Updated 2026-06-02 per the changelog [^2]:** …
    fails   **Updated June 2, 2026 per the changelog:** …
    """
    for dispute in page.disputes:
        for marker, (_, end) in zip(dispute.markers, dispute.sides[1:], strict=True):
            subject = f"{marker.written_date} {dispute_key(wiki, page, dispute)}"
            said = (prose.text(max(marker.end, prose.block.start), end) for prose in page.prose_between(0, end)[::-1])
            if not any(character.isalnum() for text in said for character in text):
                is_wrapped = any(note.start <= marker.end + 10 for note in page.notes if note.start >= marker.end)
                help = (
                    "join it to the next line: there, `[^n]:` starts a definition"
                    if is_wrapped
                    else f"write {MARKER_FORM}"
                )
                yield at(page, marker.start, "no new claim follows this marker", help, f"empty {subject}")
            if marker.date is None:
                message = (
                    f'"{marker.written_date}" is not a real YYYY-MM-DD date'
                    if marker.written_date
                    else "this marker has no date"
                )
                yield at(page, marker.start, message, f"write {MARKER_FORM}", subject)
            is_cited = any(
                c.names_a_source or c.quotes for claim in marker_claims(wiki, page, marker) for c in claim.citations
            )
            if not is_cited and not _is_footnoted(page, marker.start, marker.end):
                yield at(
                    page, marker.start, "this marker cites no source", f"write {MARKER_FORM}", f"uncited {subject}"
                )


@page_rule("marker-outside-dispute", ALWAYS_ERROR)
def marker_outside_dispute(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A dated, cited marker stands inside a dispute, after the claim that it updates."""
    for marker in page.markers:
        if marker.has_date_shape and not page.dispute_at(marker.start) and (found := marker_claims(wiki, page, marker)):
            help = "put `::: disputed` before the old claim and `:::` after this update, each between blank lines"
            subject = " ".join([marker.written_date, *found[0].sentence.words])
            yield at(page, marker.start, "this update stands outside a dispute", help, subject)


def _collected(wiki: Wiki, page: Page, found: list[Claim]) -> list[tuple[str, str]]:
    paths = reach(wiki, page, (r for claim in found for c in claim.citations for r in c.references)).sources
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


@page_rule("marker-order", ALWAYS_ERROR, cases={_OLDER_SOURCE: ALWAYS_WARNING})
def marker_order(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The dates in a dispute run forwards, and none is more than a day ahead.

    The sources' own order is read from `collected_at` in their frontmatter, where they have it.
    """
    for dispute in page.disputes:
        key = dispute_key(wiki, page, dispute)
        dated = [(marker, marker.date) for marker in dispute.markers if marker.date]
        for marker, date in dated:
            if date > wiki.today + timedelta(days=1):
                yield at(
                    page,
                    marker.start,
                    f"{date} is in the future",
                    "date the update on the day it is made",
                    f"{date} {key}",
                )
        for (_, earlier), (marker, date) in pairwise(dated):
            if date < earlier:
                message = f"this update of {date} follows one of {earlier}"
                yield at(
                    page, marker.start, message, "add each update at the end, dated the day it is made", f"{date} {key}"
                )
        for marker, side in zip(dispute.markers, dispute.sides, strict=False):
            old = _collected(wiki, page, claims_between(wiki, page, *side))
            if message := _older_source(old, _collected(wiki, page, marker_claims(wiki, page, marker))):
                help = "check which source is the newer one, and say so in the update"
                yield at(page, marker.start, message, help, f"older {marker.written_date} {key}", case=_OLDER_SOURCE)
