"""Claims and disputes of the base survive in the head."""

from collections.abc import Iterator
from dataclasses import dataclass

from verifier.claims.statements import Claim, Sentence, claims_between, sentences
from verifier.diff.anchors import failed_quotes, keeps_all
from verifier.diff.change import Change
from verifier.diff.claims import Fate, Outcome, fates, own_page
from verifier.diff.wording import first_lost
from verifier.pages.disputes import Dispute
from verifier.pages.page import Page, starting_in
from verifier.rules.disputes.shape import dispute_key
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, ERROR_IN_STRICT, Excerpt, Problem, at, history_rule
from verifier.text.markup import plain
from verifier.text.nearest import differences
from verifier.text.verbatim import quote_key

_UNANCHORED, _ACCOUNTED = (
    "the claim had no quote",
    "it gained an anchor, was corrected by hand, or only its uncited sentences changed",
)


def landing(change: Change, old: Page, offset: int) -> tuple[str, int, int]:
    """Where to point at something that is gone: where it stood, on what became of its page."""
    new = change.later(old.path)
    if new is None:
        return old.path, *old.position(offset)
    return new.path, min(old.position(offset)[0], new.text.rstrip("\n").count("\n") + 1), 1


def before_and_after(old: str, new: str | None) -> tuple[Excerpt, ...]:
    if new is None or new == old:
        return (Excerpt("was", old),)
    return Excerpt("was", old), Excerpt("now", new, marks=tuple(d.span for d in differences(old, new))[:5])


def _about_claim(change: Change, old: Claim, fate: Fate, message: str, help: str, case: str) -> Problem:
    new = fate.successor
    place = (new.page.path, *new.page.position(new.start)) if new else landing(change, old.page, old.start)
    subject = " ".join(
        [*old.sentence.words, *(quote_key(q.text) for q in old.quotes), "→", *(new.sentence.words if new else ())]
    )
    excerpts = before_and_after(old.text, new.text if new else None)
    if new and not keeps_all(change, old, new):
        excerpts += tuple(
            Excerpt("cited", f"{c.references[0].name} — {plain(q.text)}") for c in old.citations for q in c.quotes
        )[:2]
    cause = "" if change.later(old.page.path) else f"{old.page.path} is gone, with its claims"
    return Problem(*place, message, help, subject, case, cause=cause, excerpts=excerpts)


@dataclass(frozen=True)
class _Loss:
    sentence: Sentence
    page: Page | None  # of what is left of the dispute
    instead: Sentence | None
    offset: int


def _loss(change: Change, old: Page, dispute: Dispute) -> _Loss | None:
    """The first sentence of a dispute that no dispute of the head keeps."""
    inside = claims_between(change.base, old, dispute.start, dispute.end)
    exempt = {claim.sentence.end for claim in inside if failed_quotes(change.base, claim)}
    said = [s for s in starting_in(sentences(change.base, old), dispute.start, dispute.end) if s.end not in exempt]
    own, best = own_page(change, old), None
    pages = dict.fromkeys(
        page for page in [own, *change.written] if page and (page is own or (page.is_content and page.is_current))
    )
    shared = 0
    for page in pages:
        for candidate in page.disputes:
            now = starting_in(sentences(change.head, page), candidate.start, candidate.end)
            lost = first_lost(change.head, page, [s.text for s in said], [s.text for s in now])
            if lost is None:
                return None
            if (count := len({s.words for s in said} & {s.words for s in now})) > shared or (
                best is None and page is own and len(old.disputes) == 1
            ):
                instead = now[lost[1]] if lost[1] < len(now) else None
                best, shared = (
                    _Loss(said[lost[0]], page, instead, instead.start if instead else candidate.end - 1),
                    count,
                )
    return best or (_Loss(said[0], None, None, 0) if said else None)


def _lost_anchor(change: Change, old: Page, dispute: Dispute) -> Claim | None:
    inside = ((c, fate) for c, fate in fates(change.head, change) if c.page is old and dispute.holds(c.start))
    return next((fate.successor for _, fate in inside if fate.outcome is Outcome.OVERWRITTEN), None)


@history_rule("dispute-rewritten", ALWAYS_ERROR)
def dispute_rewritten(change: Change) -> Iterator[Problem]:
    """A dispute only grows: its text is never changed or lost.

    It stays when it is settled, too. Only a claim whose quote failed may be mended or removed.
    """
    for old, _ in change.edited:
        for dispute in old.disputes:
            key = dispute_key(change.base, old, dispute)
            loss = _loss(change, old, dispute)
            help = "restore the dispute as it was. To say more, add a marker at its end; to close it, move its entry to Settled claims"
            if not loss and (cut := _lost_anchor(change, old, dispute)):
                yield at(cut.page, cut.start, "a citation in this dispute was changed", help, f"{key} citation")
            elif loss and loss.page:
                excerpts = before_and_after(
                    plain(loss.sentence.text), plain(loss.instead.text) if loss.instead else None
                )
                subject = " ".join([key, *loss.sentence.words, *(loss.instead.words if loss.instead else ())])
                yield at(
                    loss.page, loss.offset, "the text of this dispute was changed", help, subject, excerpts=excerpts
                )
            elif loss:
                excerpts = before_and_after(plain(loss.sentence.text), None)
                yield Problem(*landing(change, old, dispute.start), "a dispute is gone", help, key, excerpts=excerpts)


def _lost_claims(change: Change, *outcomes: Outcome) -> Iterator[tuple[Claim, Fate]]:
    """One for each sentence. Edited text in a dispute that still stands is the dispute's finding."""
    seen = set()
    for old, fate in fates(change.head, change):
        if fate.outcome in outcomes and old.sentence not in seen:
            seen.add(old.sentence)
            dispute = old.page.dispute_at(old.start)
            if not (dispute and (loss := _loss(change, old.page, dispute)) and loss.page):
                yield old, fate


@history_rule("claim-overwritten", ALWAYS_ERROR, cases={_UNANCHORED: ERROR_IN_STRICT})
def claim_overwritten(change: Change) -> Iterator[Problem]:
    """A cited claim is not removed, and keeps its anchors, numbers, dates, code spans and negations.

    It may move to any current content page. When a newer source says otherwise, the old claim goes into a
    dispute word for word. A claim whose quote failed may be mended or removed, and one whose facts disagreed
    with its quote may be brought into line with it.

        was     A key may send 100 requests per minute.[^1]
        passes  A key may send 100 requests per minute, in all regions.[^1][^2]
        fails   A key may send 500 requests per minute.[^2]
    """
    for old, fate in _lost_claims(change, Outcome.OVERWRITTEN):
        cite = "".join(f"[^{label}]" for label in old.labels)
        help = (
            "restore the claim and its citation. If a newer source says otherwise, keep both:\n"
            f"::: disputed\n\n{old.text}{cite}\n\n**Updated {change.head.today} per NAME [^new]:** the new claim.\n\n:::"
        )
        help = "restore the claim and its citation" if old.in_dispute else help
        is_anchored = any(citation.quotes and citation.names_a_source for citation in old.citations)
        yield _about_claim(
            change, old, fate, f"a cited claim was overwritten: {fate.why}", help, "" if is_anchored else _UNANCHORED
        )


@history_rule("claim-reworded", ERROR_IN_STRICT, cases={_ACCOUNTED: ALWAYS_WARNING})
def claim_reworded(change: Change) -> Iterator[Problem]:
    """A cited claim keeps its words.

    No rule can tell a harmless rewording from "reduces" becoming "increases". Wrapping, emphasis, links and
    footnote labels may change, a one-letter typo may be mended, uncited sentences may be put around the claim,
    and words may be added at its end along with a new citation.
    """
    for old, fate in _lost_claims(change, Outcome.TOUCHED, Outcome.REWORDED):
        is_accounted = fate.outcome is Outcome.TOUCHED
        message = "a cited claim was reworded" + (f": {fate.why}" if fate.why else "")
        help = (
            "check that it still says what it said"
            if is_accounted
            else "restore its words. To say more, add words at its end along with a new citation"
        )
        yield _about_claim(change, old, fate, message, help, _ACCOUNTED if is_accounted else "")
