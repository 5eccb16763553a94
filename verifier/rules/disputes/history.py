"""Claims and disputes of the base survive in the head."""

from collections.abc import Iterator

from verifier.claims.citations import NAMED
from verifier.claims.disputes import Dispute, dispute_of
from verifier.claims.statements import Clause, Statement
from verifier.diff.anchors import keeps_all
from verifier.diff.change import Change
from verifier.diff.diff import Diff, diff_of
from verifier.diff.dispute_pairs import DisputePair
from verifier.diff.survival import Outcome, Pair
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, ERROR_IN_STRICT, Excerpt, Problem, at, history_rule
from verifier.text.nearest import differences

_UNANCHORED, _ACCOUNTED = (
    "the claim had no quote, or was an uncited quotation that is only removed",
    "it gained an anchor, was corrected by hand, or only the text around it changed",
)


_RESTORE_DISPUTE = (
    "restore the dispute as it was. To mend an update that misread its source, run `wiki reword`; to say more, apply "
    "a `stage_hedge`; to close it and read cleanly again, run `wiki settle --fold`"
)


def place_of_loss(change: Change, old: Page, offset: int) -> tuple[str, int, int]:
    """Where to point at something that is gone: where it stood, on what became of its page."""
    new = change.later(old.path)
    if new is None:
        return old.path, *old.position(offset)
    return new.path, min(old.position(offset)[0], new.text.rstrip("\n").count("\n") + 1), 1


def before_and_after(old: str, new: str | None) -> tuple[Excerpt, ...]:
    if new is None or new == old:
        return (Excerpt("was", old),)
    return Excerpt("was", old), Excerpt("now", new, marks=tuple(d.span for d in differences(old, new))[:5])


def _about_claim(change: Change, pair: Pair, message: str, help: str, case: str) -> Problem:
    old, new = pair.old, pair.new
    place = (new.page.path, *new.page.position(new.start)) if new else place_of_loss(change, old.page, old.start)
    subject = " ".join(
        [*old.words, *(quote.key for quote in pair.clause.quotes), "→", *(new.words if new and new.clauses else ())]
    )
    excerpts = before_and_after(old.text, new.text if new else None)
    if new and not keeps_all(change, old, pair.clause, new):
        excerpts += _anchors(pair.clause)[:2]
    cause = "" if change.later(old.page.path) else f"{old.page.path} is gone, with its claims"
    return Problem(*place, message, help, subject, case, cause=cause, excerpts=excerpts, about=old.address)


def _anchors(clause: Clause) -> tuple[Excerpt, ...]:
    pairs = ((citation.references[0].name, quote) for citation in clause.citations for quote in citation.quotes)
    return tuple(Excerpt("cited", f"{name} — {quote.text}") for name, quote in pairs)


def _with_lost_anchor(diff: Diff, old: Dispute) -> Statement | None:
    pairs = (diff.claims[claim] for claim in old.claims if claim in diff.claims)
    return next((pair.new for pair in pairs if pair.outcome is Outcome.OVERWRITTEN), None)


def _changed_text(pair: DisputePair, lost: Statement, remains: Dispute) -> Problem:
    instead = pair.instead
    subject = " ".join([pair.old.key, *lost.whole.words, *(instead.whole.words if instead else ())])
    return at(
        remains.page,
        instead.start if instead else remains.block.end - 1,
        "the text of this dispute was changed",
        _RESTORE_DISPUTE,
        subject,
        excerpts=before_and_after(lost.whole.text, instead.whole.text if instead else None),
        about=lost.address,
    )


@history_rule("dispute-rewritten", ALWAYS_ERROR)
def dispute_rewritten(change: Change) -> Iterator[Problem]:
    """Text may be added to a `::: disputed` block, but what is there is never changed or removed.

    The block is the record of a disagreement, so it stays even when that is settled. There are two exceptions. A claim
    whose quote failed its check may be mended or removed, and an update that misread its source may be corrected
    with `wiki reword`.

    Fails:
        wiki/retries.md:
        - A failed call is retried 3 times.[^1]
        + Calls used to be retried less often.[^1]

    Passes:
        wiki/retries.md:
        + We have asked the vendor which is right.
        +
          :::
    """
    diff = diff_of(change)
    for old, pair in diff.disputes.items():
        if pair.lost and pair.new:
            yield _changed_text(pair, pair.lost, pair.new)
        elif pair.lost:
            place, excerpts = place_of_loss(change, old.page, old.start), before_and_after(pair.lost.whole.text, None)
            yield Problem(
                *place, "a dispute is gone", _RESTORE_DISPUTE, old.key, excerpts=excerpts, about=pair.lost.address
            )
        elif cut := _with_lost_anchor(diff, old):
            yield at(
                cut.page, cut.start, "a citation in this dispute was changed", _RESTORE_DISPUTE, f"{old.key} citation"
            )


def _lost_claims(change: Change, *outcomes: Outcome) -> Iterator[Pair]:
    """Edited text in a dispute that still stands is the dispute's finding."""
    diff = diff_of(change)
    for pair in (pair for pair in diff.claims.values() if pair.outcome in outcomes):
        dispute = dispute_of(change.base, pair.old)
        if not (dispute and diff.disputes[dispute].lost and diff.disputes[dispute].new):
            yield pair


def _is_negated_at_its_end(pair: Pair) -> bool:
    """No rule can tell ", and needs no key" from ", which is no longer so"."""
    old, new = pair.old, pair.new
    return bool(new and new.words[: len(old.words)] == old.words and new.facts.negations > old.facts.negations)


def _how_to_restore(change: Change, pair: Pair) -> str:
    old = pair.old
    if old.in_dispute:
        return "restore the claim and its citation. To take the dispute out of readers' way, run `wiki settle --fold`"
    if change.later(old.page.path) is None and pair.new is None:
        return (
            "restore the page: one with cited claims is not deleted. `wiki supersede` retires it in favour of another"
        )
    if _is_negated_at_its_end(pair):
        return (
            "restore the claim: a negation at its end could deny it. Put what is new in a sentence of its own, with "
            "its own footnote. If a newer source does deny it, apply a `stage_hedge`"
        )
    cite = "".join(f"[^{label}]" for label in old.labels)
    return (
        "restore the claim and its citation. If it misread its quote, run `wiki reword`. If a newer source says "
        "otherwise, apply a `stage_hedge`, which keeps both:\n"
        f"::: disputed\n\n{old.text}{cite}\n\n**Updated {change.head.today} per NAME [^new]:** the new claim.\n\n:::"
    )


def _loses_an_anchor(change: Change, pair: Pair) -> bool:
    """A displayed quotation with no citation may be a mere example, unless other text takes its place."""
    anchors = [citation for citation in pair.clause.citations if citation.quotes and citation.names_a_source]
    if pair.new or diff_of(change).alignment.in_its_place.get(pair.old):
        return bool(anchors)
    is_marked = any(citation.start < citation.end for citation in pair.clause.citations)
    return any(is_marked or quote.scope == NAMED for citation in anchors for quote in citation.quotes)


@history_rule("claim-overwritten", ALWAYS_ERROR, cases={_UNANCHORED: ERROR_IN_STRICT})
def claim_overwritten(change: Change) -> Iterator[Problem]:
    """A cited sentence is not removed, and keeps its quotes, numbers, dates, code spans and negations.

    When a newer source says otherwise, keep the old sentence word for word in a `::: disputed` block, and put the new
    one after it. A sentence may move to another page, unless that page is superseded or only organises the wiki, as the
    index and the log do. A sentence whose quote failed its check may be mended or removed, and one that disagreed
    with its quote may be brought into line with it.

    If you turn on the optional judge, a model that reads for meaning, a rewording that it thinks has changed the
    meaning is reported under this rule too.

    Fails:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key may send 500 requests per minute.[^1]

        - [^1]: spec.md — "A key may send 100 requests per minute."
        + [^1]: changelog.md — "A key may send 500 requests per minute."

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
    for pair in _lost_claims(change, Outcome.OVERWRITTEN):
        message, help = f"a cited claim was overwritten: {pair.why}", _how_to_restore(change, pair)
        yield _about_claim(change, pair, message, help, "" if _loses_an_anchor(change, pair) else _UNANCHORED)


@history_rule("claim-reworded", ERROR_IN_STRICT, cases={_ACCOUNTED: ALWAYS_WARNING})
def claim_reworded(change: Change) -> Iterator[Problem]:
    """A cited sentence keeps its words.

    No rule can tell a harmless rewording from "reduces" becoming "inflates", so both are reported. You may:

    - change its wrapping, emphasis, links and footnote labels
    - mend a one-letter typo
    - put uncited sentences around it
    - add words at its end, along with a new citation. A footnote that the page already has does not count as new

    To reword it on purpose, run `wiki reword`, or edit it and run `verify --fix --accept-rewordings`. Both keep the old
    wording on record, and leave a warning for the reviewer.

    Fails:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key must send 100 requests per minute.[^1]

    Passes:
        wiki/limits.md:
        - A key may send 100 requests per minute.[^1]
        + A key may send **100 requests** per minute.[^1]
    """
    for pair in _lost_claims(change, Outcome.TOUCHED, Outcome.REWORDED):
        message = f"a cited claim was reworded: {pair.why}" if pair.why else "a cited claim was reworded"
        if pair.outcome is Outcome.TOUCHED:
            yield _about_claim(change, pair, message, "check that it still says what it said", _ACCOUNTED)
        else:
            help = (
                "if it still says the same, run `wiki-verifier --fix --accept-rewordings`, which keeps the old wording "
                "on record. Otherwise restore its words, and say more with a `stage_merge`"
            )
            yield _about_claim(change, pair, message, help, "")
