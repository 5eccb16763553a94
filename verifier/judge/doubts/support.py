"""Does the quote support the claim, and the belief's statement?"""

from collections.abc import Iterator
from dataclasses import dataclass

from verifier.claims.beliefs import beliefs_of
from verifier.claims.citations import Citation, Quote, cited, quotes_of
from verifier.claims.evidence import evidence_of
from verifier.claims.statements import Statement, claims, claims_behind
from verifier.diff.change import Change
from verifier.diff.files import touched_pages
from verifier.judge.doubts.doubt import Doubt, Place, place_in_sidecar, place_of
from verifier.judge.doubts.pages import asked_about
from verifier.judge.passages import passages
from verifier.judge.questions import support
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.pages.wording import plain
from verifier.text.words import words
from verifier.wiki.wiki import Wiki

_LEAST_OWN_WORDS = 2


@dataclass(frozen=True)
class _Assertion:
    """A cited sentence or a belief, with all that it rests on."""

    text: str
    citations: tuple[Citation, ...]
    claims: tuple[Statement, ...]
    belief: Belief | None = None

    @property
    def quotes(self) -> list[Quote]:
        return quotes_of(self.citations)

    @property
    def subject(self) -> str:
        quoted = sorted(" ".join(words(quote.text)) for quote in self.quotes)
        return " | ".join([self.belief.id if self.belief else "", " ".join(words(self.text)), *quoted])


def _only_quotes(claim: Statement) -> bool:
    """Whether the sentence is its quotation, with at most an attribution: the verbatim rules have judged that."""
    forms = {quote.form for quote in claim.quotes}
    return "displayed" in forms or ("inline" in forms and len(claim.facts.topic) < _LEAST_OWN_WORDS)


def _assertions(wiki: Wiki, page: Page) -> Iterator[_Assertion]:
    for claim in claims(wiki, page):
        if claim.words and not _only_quotes(claim):
            yield _Assertion(claim.text, claim.citations, (claim,))
    for belief in beliefs_of(wiki, page):
        resting = tuple(claims_behind(wiki, page, belief))
        notes = [note for note in map(cited(wiki, page).footnote, belief.footnotes) if note]
        inline = [c for claim in resting for c in claim.citations if c.label in belief.footnotes]
        # A statement that was corrected is known to be wrong, and may not be changed.
        if belief.reason not in ("manual_correction", "source_drifted"):
            yield _Assertion(plain(belief.statement), tuple(inline or notes), resting, belief)


def _faults(assertion: _Assertion) -> dict[str, str]:
    what = f"the statement of {assertion.belief.id}" if assertion.belief else "this claim"
    faults = {"contradicted": f"{what} is contradicted by the passage that it quotes"}
    if all(citation.quotes for citation in assertion.citations):  # else the support may be in what is not quoted
        faults["neutral"] = f"{what} does not follow from its quote"
    return faults


def _place(wiki: Wiki, assertion: _Assertion) -> Place:
    return place_in_sidecar(wiki, assertion.belief, "statement") if assertion.belief else place_of(assertion.claims[0])


def _doubt(wiki: Wiki, page: Page, assertion: _Assertion, is_new: bool) -> Doubt | None:
    """A quote that is not verified has a finding of its own, and is no evidence."""
    found = [evidence_of(wiki, page)[quote] for quote in assertion.quotes]
    if not found or any(check.status != "verified" for check in found):
        return None
    quoted = (("quote", quote.text) for quote in assertion.quotes[:3])
    return Doubt(
        support(assertion.text, passages(wiki, found)),
        _faults(assertion),
        "read the quote in its source. Then say what it says, or add a quote that says this",
        page.path,
        _place(wiki, assertion),
        assertion.subject,
        (("belief" if assertion.belief else "claim", assertion.text), *quoted),
        is_new,
        tuple(map(place_of, assertion.claims)),
    )


def doubts(change: Change, everything: bool) -> Iterator[Doubt]:
    base, head = change.base, change.head
    stood = {assertion.subject for page in touched_pages(change, base) for assertion in _assertions(base, page)}
    written = set(touched_pages(change, head))
    for page in (page for page in asked_about(change, everything) if page.is_current):
        for assertion in _assertions(head, page):
            is_new = page in written and assertion.subject not in stood
            if (is_new or everything) and (doubt := _doubt(head, page, assertion, is_new)):
                yield doubt
