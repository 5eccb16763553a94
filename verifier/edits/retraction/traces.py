"""The retracted words where the tool itself has repeated them: in runs, logs and the overview's entries."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import Any

from verifier.claims import overview
from verifier.claims.beliefs import beliefs_of
from verifier.claims.disputes import SETTLEMENT, Dispute, linked_by
from verifier.claims.statements import claims
from verifier.claims.versions import is_withdrawal
from verifier.diff.records import DELETED_STATEMENT, LOGGED, LOGGED_REASON
from verifier.edits.draft import Draft
from verifier.edits.json_text import as_json
from verifier.edits.locating import pages_and_lists
from verifier.edits.retraction.losses import Losses, losses_of
from verifier.edits.retraction.words import retracted_spans
from verifier.edits.sync import listings
from verifier.pages.entries import Entry
from verifier.pages.page import Page
from verifier.pages.wording import Words, plain, wording_of
from verifier.queries import coverage
from verifier.queries.past import versions_of
from verifier.text.patterns import regex
from verifier.text.spans import Span
from verifier.text.words import find_run, words
from verifier.wiki.wiki import Wiki

_FORMER_WORDING = regex(
    rf"(?:{LOGGED}|{DELETED_STATEMENT})[^\n]{{0,300}}?,\s+which\s+said:\s+(?P<said>[\s\S]{{1,5000}}?)\s+{LOGGED_REASON}"
)
_REOPENED = regex(r"\bReopened \d{4}-\d\d-\d\d")
_KEY = regex(r"^(?=[^\s#-])", re.MULTILINE)  # of frontmatter
_LEAST_WORDS = 3
_BLANK = "[retracted]"
_TEXT_FIELDS = ("existing_claim", "claim", "quote", "content", "old", "new", "to", "reason")


class Retracted:
    """The words of the claims and quotes that go."""

    def __init__(self, losses: Iterable[Losses]) -> None:
        self.losses = list(losses)
        self.runs: set[Words] = set()
        self.wordings: set[Words] = set()  # of whole claims, however short
        for found in self.losses:
            self._add_claims(found)
            self._add(wording_of(belief.statement).words for belief in found.beliefs)
            self._add(words(quote.text) for quote in found.quotes)

    def _add(self, runs: Iterable[Words]) -> None:
        self.runs.update(run for run in runs if len(run) >= _LEAST_WORDS)

    def _add_claims(self, losses: Losses, standing: Collection[Words] = ()) -> None:
        for claim in losses.statements:
            if claim.clauses and not is_withdrawal(claim) and claim.words not in standing:
                self.wordings.add(claim.words)
                self._add([claim.words, *(claim.wording.between(*at).words for at in retracted_spans(losses, [claim]))])

    def add_former_wordings(self, wiki: Wiki, source: str) -> None:
        """A log or a run may repeat a claim as it was before it was reworded. Only git knows which claim that was."""
        for found in (found for found in self.losses if found.statements and wiki.is_page(found.page.path)):
            standing = {claim.words for claim in claims(found.wiki, found.page) if claim not in found.statements}
            for version in versions_of(wiki, found.page, "9999-12-31"):
                self._add_claims(losses_of(wiki, version, source), standing)

    def are_in(self, text: str) -> bool:
        said = words(text)
        return any(find_run(said, run) >= 0 for run in self.runs)

    def overlap(self, markdown: str) -> bool:
        """An operation may also name a claim by a part of it."""
        said = words(plain(re.sub(r"\[\^[^\]\s]*\]", "", markdown)))
        is_part = len(said) >= _LEAST_WORDS and any(find_run(run, said) >= 0 for run in self.runs)
        return is_part or self.are_in(markdown) or any(find_run(said, run) >= 0 for run in self.runs)


def _blanked(value: Any, retracted: Retracted, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _blanked(inner, retracted, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_blanked(inner, retracted, key) for inner in value]
    return _BLANK if key in _TEXT_FIELDS and isinstance(value, str) and retracted.overlap(value) else value


def clear_runs(draft: Draft, source: str, retracted: Retracted) -> None:
    """The source's own runs go. Another's may name one of its claims, or quote it."""
    wiki = draft.start
    for path in coverage.run_paths(wiki):
        plan = coverage.read_run(wiki, path)
        if coverage.source_of(wiki, plan) == source:
            for file in wiki.files.inside(posixpath.dirname(path)):
                draft.put(file, None)
        elif (cleared := _blanked(plan, retracted)) != plan:
            draft.rewrite(path, as_json(cleared))


def clear_logs(draft: Draft, retracted: Retracted) -> None:
    """Of the old wording that `wiki reword` put there. What a person logged stays, and is listed."""
    wiki = draft.wiki
    for page in (page for page in pages_and_lists(wiki) if wiki.is_log(page.path)):
        copies = [
            (*found.span("said"), _BLANK)
            for found in _FORMER_WORDING.finditer(page.text)
            if wording_of(found["said"]).words in retracted.wordings or retracted.overlap(found["said"])
        ]
        draft.replace(page.path, *copies)


def _own_words(wiki: Wiki, listing: Page, entry: Entry, dispute: Dispute) -> tuple[Span, Span]:
    """After an entry's link come the sides, then what a person wrote, then any settlement. These are the first two."""
    start = listings.own_link(wiki, listing, entry, dispute.page.path).end
    middle = entry.end - len(listings.without_sides(listing.text[start : entry.end], dispute))
    notes = (pattern.search(listing.text, middle, entry.end) for pattern in (SETTLEMENT, _REOPENED))
    end = min((note.start() for note in notes if note), default=entry.end)
    return (start, middle), (middle, end)


def _unlist(draft: Draft, dispute: Dispute, listing: Page, entry: Entry) -> None:
    sides, own = _own_words(draft.wiki, listing, entry, dispute)
    link = listings.own_link(draft.wiki, listing, entry, dispute.page.path)
    if not words(listing.text[entry.start : link.start] + listing.text[slice(*own)].replace("|", "")):
        listings.remove_entries(draft, [(listing, entry)])
    elif words(listing.text[slice(*sides)]):
        draft.replace(listing.path, (sides[0], own[1] - len(listing.text[slice(*own)].lstrip("— ")), ": "))


def _reopen(draft: Draft, dispute: Dispute) -> None:
    wiki = draft.wiki
    settled = [
        found
        for found in overview.entries(wiki, overview.SETTLED)
        if [other.address for other in linked_by(wiki, *found)] == [dispute.address]
    ]
    listings.move_entries(draft, settled, overview.CONTESTED, f"Reopened {draft.today}.")


def unlist_disputes(draft: Draft, losses: Iterable[Losses]) -> None:
    """An entry gives its dispute's sides, and a settlement weighed them. A dispute that is left is listed afresh.

    An entry in which a person has written loses only the sides.
    """
    for found in losses:
        for dispute in found.disputes:
            entries = listings.own_entries(draft.wiki, dispute)
            for listing, entry in sorted(entries, key=lambda listed: -listed[1].start):
                _unlist(draft, dispute, draft.page(listing.path), entry)
            if sum(not found.has_side(side) for side in dispute.sides) > 1:
                _reopen(draft, dispute)


def _stretches(page: Page) -> Iterator[tuple[int, str]]:
    """All of a page, by offset: each key of its frontmatter, and each block and footnote, as written and as read."""
    keys = [found.start() for found in _KEY.finditer(page.text, 0, page.frontmatter.end)]
    yield from ((start, page.text[start:end]) for start, end in pairwise([*keys, page.frontmatter.end]))
    yield from ((block.start, block.text) for block in page.blocks)
    yield from ((prose.block.start, prose.wording.text) for prose in page.prose)
    yield from ((note.start, page.text[note.start : note.end]) for note in page.notes)


def places_left(wiki: Wiki, retracted: Retracted) -> list[str]:
    """Where the words still stand: uncited, or on another source."""
    places = []
    for page in pages_and_lists(wiki):
        lines = {page.position(start)[0] for start, text in _stretches(page) if retracted.are_in(text)}
        places += [f"{page.path}:{line}" for line in sorted(lines)]
        places += dict.fromkeys(b.sidecar for b in beliefs_of(wiki, page) if retracted.are_in(b.statement))
    return places
