"""A marker which says that a source's new version no longer has a claim."""

from collections.abc import Iterator

from verifier.claims.disputes import Side, disputes
from verifier.claims.evidence import Evidence, evidence_for, nearest_passage, reach
from verifier.claims.statements import Statement
from verifier.claims.versions import holds_in, withdrawals
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, at, page_rule
from verifier.sources.source import Source
from verifier.text.words import shorten, words
from verifier.wiki.wiki import Wiki

_DOUBTFUL = "the source shares little with the old one, or has words much like the quote"
_LEAST_SHARED, _NEAR = 0.1, 85
_HEDGE = "quote what it says with `stage_hedge` instead"


def _versions_named(wiki: Wiki, withdrawal: Statement) -> list[str]:
    """None at all, unless every name is that of a source with some text."""
    named = reach(wiki, withdrawal.page, withdrawal.references)
    sources = map(wiki.source, named.sources)
    if named.elsewhere or not all(isinstance(source, Source) and source.haystack.letters for source in sources):
        return []
    return list(named.sources)


def _evidence(wiki: Wiki, side: Side) -> list[Evidence]:
    return [evidence for claim in side.claims for evidence in evidence_for(wiki, claim)]


def _fault(wiki: Wiki, side: Side, withdrawal: Statement) -> tuple[str, str] | None:
    versions = _versions_named(wiki, withdrawal)
    if not versions:
        return "this withdrawal names no source that can be read", "cite the file of the new version"
    if not side.claims or not all(claim.quotes for claim in side.claims):
        return "the withdrawn claim has no quote, so its absence cannot be checked", "give that claim a quote first"
    for evidence in _evidence(wiki, side):
        if holds_in(wiki, evidence, versions):
            message = f'{", ".join(versions)} still says "{shorten(evidence.quote.text, 80)}"'
            return message, "leave the claim as it was. `wiki refresh OLD NEW` shows which claims are gone"
    return None


def _problem(side: Side, withdrawal: Statement, message: str, help: str, case: str = "") -> Problem:
    subject = " ".join([case, *(word for claim in side.claims for word in claim.words)])
    return at(withdrawal.page, withdrawal.start, message, help, subject, case=case)


@page_rule("withdrawal-unfounded", ALWAYS_ERROR, cases={_DOUBTFUL: ALWAYS_WARNING})
def withdrawal_unfounded(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A source's new version that is said to have dropped a claim has none of that claim's quotes.

    To say that a claim was dropped, put it in a `::: disputed` block, with an update that reads exactly "the new
    version no longer says this". The update's footnote names the new version and quotes nothing, since there is
    nothing to quote. The operation `stage_withdraw` of `wiki apply` writes all this.

    Given:
        wiki/limits.md:
        +
        + ::: disputed
        + Keys expire.[^2]
        +
        + **Updated 2025-06-02 per version 2 [^3]:** the new version no longer says this.
        + :::
        + [^2]: spec.md — "Expired keys are never accepted."
        + [^3]: spec-v2.md
        wiki/overview.md:
        + - [Limits](limits.md): whether keys expire.

    Fails:
        raw/spec-v2.md:
        + A key may send 100 requests per minute.
        + Expired keys are never accepted.

    Passes:
        raw/spec-v2.md:
        + A key may send 100 requests per minute.
    """
    for dispute in disputes(wiki, page):
        for side, withdrawal in withdrawals(dispute):
            if fault := _fault(wiki, side, withdrawal):
                yield _problem(side, withdrawal, *fault)


def _phrases(wiki: Wiki, path: str) -> set[tuple[str, ...]]:
    source = wiki.source(path)
    said = words(source.haystack.text) if isinstance(source, Source) else ()
    return set(zip(said, said[1:], said[2:], strict=False))


def _is_version_of(wiki: Wiki, new: str, old: str) -> bool:
    before, after = _phrases(wiki, old), _phrases(wiki, new)
    return len(before & after) >= _LEAST_SHARED * min(len(before), len(after))


def _doubt(wiki: Wiki, side: Side, versions: list[str]) -> tuple[str, str] | None:
    found = _evidence(wiki, side)
    for evidence in found:
        if nearest := nearest_passage(wiki, evidence.quote.text, versions, _NEAR):
            return f'{nearest[0]} says much the same: "{shorten(nearest[1].passage, 120)}"', _HEDGE
    earlier = sorted({evidence.source for evidence in found if evidence.source})
    if earlier and not any(_is_version_of(wiki, new, old) for new in versions for old in earlier):
        message = f"{versions[0]} shares little text with {earlier[0]}, and any other source would lack the claim too"
        return message, "check that it is the new version of that source"
    return None


@withdrawal_unfounded.also
def _doubtful(change: Change) -> Iterator[Problem]:
    """A reviewer is asked once, by the change that adds the marker."""
    head = change.head
    for dispute in (dispute for page in change.written for dispute in disputes(head, page)):
        for side, withdrawal in withdrawals(dispute):
            earlier = diff_of(change).earlier_dispute(dispute)
            is_new = earlier is None or len(earlier.sides) <= dispute.sides.index(side) + 1
            if not is_new or _fault(head, side, withdrawal):
                continue
            if doubt := _doubt(head, side, _versions_named(head, withdrawal)):
                yield _problem(side, withdrawal, *doubt, case=_DOUBTFUL)
