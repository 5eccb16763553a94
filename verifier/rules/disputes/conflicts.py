"""Claims that disagree, or that a dispute concerns, elsewhere in the wiki."""

from collections import Counter
from collections.abc import Iterator
from heapq import merge
from itertools import chain

from verifier.claims.copies import same_anywhere
from verifier.claims.disputes import Dispute, dispute_of, disputes, folded_from
from verifier.claims.evidence import Evidence, claim_sources, evidence_for, evidence_of
from verifier.claims.facts import quoted_facts
from verifier.claims.lookup import beliefs_about, pages_with, paths_quoting
from verifier.claims.statements import Statement, beliefs_behind, claims, claims_behind, topic_of
from verifier.diff.change import Change
from verifier.diff.diff import diff_of, same_on_its_page
from verifier.pages.page import Page, stem
from verifier.rules.disputes.shape import MARKER_FORM
from verifier.rules.merges import overruled_copy
from verifier.rules.rule import ERROR_IN_STRICT, Excerpt, Problem, at, history_rule, page_rule
from verifier.text.facts import Facts
from verifier.text.grouping import grouped
from verifier.wiki.links import linked_from
from verifier.wiki.wiki import Wiki, remembered

_LEAST_TOPIC_WORDS = 2


def _differ_by_one_fact(one: Facts, other: Facts) -> bool:
    ours, theirs = (Counter(fact.value for fact in facts.stated) for facts in (one, other))
    if one.negations != other.negations:
        return ours == theirs
    return (ours - theirs).total() == (theirs - ours).total() == 1


def _takes_a_side(wiki: Wiki, claim: Statement, other: Statement) -> bool:
    """Whether the claim only repeats one side of the dispute that the other stands in."""
    dispute = dispute_of(wiki, other)
    if dispute is None:
        return False
    return any(
        not claim.facts.missing_from(side.facts)
        and claim.facts.negations == side.facts.negations
        and claim_sources(wiki, [claim]) & claim_sources(wiki, [side])
        for side in dispute.claims
    )


@remembered
def _by_topic_and_sources(wiki: Wiki, page: Page) -> dict[tuple[str, ...], dict[frozenset[str], list[Statement]]]:
    by_topic = grouped((claim.facts.topic, claim) for claim in claims(wiki, page))
    return {
        topic: grouped((frozenset(claim_sources(wiki, [claim])), claim) for claim in alike)
        for topic, alike in by_topic.items()
    }


def _is_standing(page: Page) -> bool:
    return page.is_current and page.is_content


def _only_places_its_quote(claim: Statement) -> bool:
    """As in `"…" — the letter of 1989`, whose year says where the words are from."""
    if not claim.facts.stated or not claim.quotes or not all(quote.is_in_statement for quote in claim.quotes):
        return False
    said = quoted_facts(claim.quotes)
    return all(fact.time[0] and (claim.is_an_attribution or not said.has(fact)) for fact in claim.facts.stated)


def _contradicts(wiki: Wiki, claim: Statement, other: Statement) -> bool:
    if not _differ_by_one_fact(claim.facts, other.facts):
        return False
    if claim.facts.negations == other.facts.negations and _only_places_its_quote(claim):
        return False
    return not _takes_a_side(wiki, claim, other)


def _rivals(wiki: Wiki, claim: Statement) -> Iterator[Statement]:
    """A claim can contradict only those that lack one of its sources."""
    ours = claim_sources(wiki, [claim])
    for page in filter(_is_standing, pages_with(wiki, "topic", topic_of(claim))):
        by_sources = _by_topic_and_sources(wiki, page).get(claim.facts.topic, {})
        lacking = (found for theirs, found in by_sources.items() if not ours <= theirs)
        alike = merge(*lacking, key=lambda other: other.start)
        yield from (other for other in alike if _contradicts(wiki, claim, other))


def _new_claims(change: Change) -> Iterator[Statement]:
    """Those outside disputes, with enough words to tell what they are about."""
    for page in filter(_is_standing, change.written):
        for claim in claims(change.head, page):
            is_telling = not claim.in_dispute and len(claim.facts.topic) >= _LEAST_TOPIC_WORDS
            if is_telling and not same_on_its_page(change, claim) and not folded_from(change.head, claim):
                yield claim


def _revival(change: Change, claim: Statement) -> Problem | None:
    found = overruled_copy(change.head, claim)
    if found is None or any(old.key == claim.key for old in diff_of(change).alignment.origins(claim)):
        return None
    side, standing = found
    message = f"this new claim no longer stands: it was superseded or settled against at {side.place}"
    help = "say what stands there now, on its footnote, or take the claim out"
    return at(claim.page, claim.start, message, help, " ".join(claim.words), excerpts=(Excerpt("stands", standing),))


@history_rule("contradiction-unhedged", ERROR_IN_STRICT)
def contradiction_unhedged(change: Change) -> Iterator[Problem]:
    """A new cited sentence that contradicts one in the wiki goes into a `::: disputed` block with it.

    Otherwise the wiki says both, and a reader may find either. The rule finds two sentences that cite different
    sources, and have the same words but for one number, date or code span, or for a negation. It also finds a
    new claim that repeats, on the same quote, a side of a dispute that was superseded or settled against.

    If you turn on the optional judge, a model that reads for meaning, the contradictions that it finds in other words
    are reported under this rule too.

    Fails:
        wiki/keys.md:
        + A key may send 500 requests per minute.[^1]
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
    reported = set[Statement]()
    for claim in _new_claims(change):
        if problem := _revival(change, claim):
            yield problem
            continue
        rival = next((other for other in _rivals(change.head, claim) if other not in reported), None)
        if rival and not any(same_anywhere(change.base, claim)):
            reported.add(claim)
            yield at(
                claim.page,
                claim.start,
                f"this new claim contradicts the one at {rival.place}, outside a dispute",
                "take it out, and `wiki apply` a `stage_hedge` on the earlier claim. That puts the earlier one under "
                f"`::: disputed`, and this one after it as {MARKER_FORM}",
                " ".join([*claim.words, *rival.words]),
                excerpts=(Excerpt("earlier", rival.text), Excerpt("new", claim.text)),
            )


def _overlap(one: Evidence, other: Evidence) -> bool:
    if not (one.match and other.match and one.source == other.source):
        return False
    shared = min(one.match.end, other.match.end) - max(one.match.start, other.match.start)
    return shared * 2 >= min(one.match.end - one.match.start, other.match.end - other.match.start)


def _on_its_subjects(wiki: Wiki, dispute: Dispute) -> Iterator[tuple[Page, int, str]]:
    for subject in filter(None, (belief.get("subject") for belief in beliefs_behind(dispute.claims))):
        for page, belief in beliefs_about(wiki, subject):
            start = next((claim.start for claim in claims_behind(wiki, page, belief)), 0)
            yield page, start, f'holds a belief on "{subject}"'


def _on_its_passages(wiki: Wiki, dispute: Dispute) -> Iterator[tuple[Page, int, str]]:
    for claim in dispute.claims_before(dispute.sides[-1]):
        for disputed in evidence_for(wiki, claim):
            paths = paths_quoting(wiki, (disputed.source, disputed.quote.text)) if disputed.source else []
            for page in map(wiki.page, paths):
                same = (
                    other for other in evidence_of(wiki, page).values() if other.claims and _overlap(disputed, other)
                )
                yield from ((page, other.claims[0].start, "quotes the disputed passage") for other in same)


def concerned_pages(wiki: Wiki, dispute: Dispute) -> dict[Page, tuple[int, str]]:
    """The other current pages that a dispute bears on, each with a place and the reason."""
    found = chain(_on_its_subjects(wiki, dispute), _on_its_passages(wiki, dispute))
    return {page: (start, why) for page, start, why in found if page is not dispute.page and _is_standing(page)}


@page_rule("dispute-unlinked", ERROR_IN_STRICT)
def dispute_unlinked(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A page that relies on a disputed claim and the page with the `::: disputed` block link to each other.

    A reader of the first page should learn that the claim is contested. A page relies on it if it quotes the same
    passage, or if its `.beliefs.json` file has a belief with the same `subject`.

    Given:
        wiki/errors.md:
        + Failed calls are retried.[^1]
        + [^1]: spec.md — "A failed call is retried 3 times."

    Fails:
        wiki/retries.md:
        +
        + See also: [[errors]]

    Passes:
        wiki/retries.md:
        +
        + See also: [[errors]]
        wiki/errors.md:
        +
        + See also: [[retries]]
    """
    if not page.is_current:
        return
    for dispute in disputes(wiki, page):
        for other, (start, why) in concerned_pages(wiki, dispute).items():
            links_here, links_there = page.path in linked_from(wiki, other), other.path in linked_from(wiki, page)
            if not links_here:
                message = f"this page {why}, but does not link to the dispute at {page.path}:{dispute.line}"
                help = f"add `See also: [[{stem(page.path)}]]` here"
                if not links_there:
                    help += f", and a link back on {page.path}"
                yield at(other, start, message, f"{help}; or run `wiki-verifier --fix`", dispute.key)
            elif not links_there:
                message = f"{other.path} {why}, but this page does not link to it"
                help = f"add `See also: [[{stem(other.path)}]]` after the dispute; or run `wiki-verifier --fix`"
                yield at(page, dispute.start, message, help, dispute.key)
