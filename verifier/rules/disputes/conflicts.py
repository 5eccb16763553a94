"""Claims that disagree, or that a dispute concerns, elsewhere in the wiki."""

from collections import Counter
from collections.abc import Iterator

from verifier.claims.evidence import Check, checks, claim_sources
from verifier.claims.lookup import beliefs_about, beliefs_of, claims_behind, pages_with, topic_of
from verifier.claims.statements import Claim, claims, claims_between, claims_by_words
from verifier.diff.change import Change
from verifier.pages.disputes import Dispute
from verifier.pages.page import Page, stem
from verifier.rules.disputes.shape import MARKER_FORM, dispute_key
from verifier.rules.rule import ERROR_IN_STRICT, Excerpt, Problem, at, history_rule, page_rule
from verifier.text.facts import Facts
from verifier.wiki.links import linked_from
from verifier.wiki.wiki import Wiki, remembered

_LEAST_TOPIC_WORDS = 2


def _differ_by_one_fact(one: Facts, other: Facts) -> bool:
    ours, theirs = (Counter(fact.value for fact in facts.stated) for facts in (one, other))
    if one.negations != other.negations:
        return ours == theirs
    return (ours - theirs).total() == (theirs - ours).total() == 1


def _takes_a_side(wiki: Wiki, claim: Claim, other: Claim) -> bool:
    """Whether the claim only repeats one side of the dispute that the other stands in."""
    dispute = other.page.dispute_at(other.start)
    sides = claims_between(wiki, other.page, dispute.start, dispute.end) if dispute else []
    return any(
        not claim.facts.missing_from(side.facts)
        and claim.facts.negations == side.facts.negations
        and claim_sources(wiki, [claim]) & claim_sources(wiki, [side])
        for side in sides
    )


def _is_new(change: Change, claim: Claim) -> bool:
    pages = pages_with(change.base, "topic", topic_of(claim))
    return not any(claim.sentence.words in claims_by_words(change.base, page) for page in pages)


@remembered
def _by_topic(wiki: Wiki, page: Page) -> dict[tuple[str, ...], list[Claim]]:
    found: dict[tuple[str, ...], list[Claim]] = {}
    for claim in claims(wiki, page):
        found.setdefault(claim.facts.topic, []).append(claim)
    return found


@history_rule("contradiction-unhedged", ERROR_IN_STRICT)
def contradiction_unhedged(change: Change) -> Iterator[Problem]:
    """A new claim that says what a current one says but for a fact, on another source, goes into a dispute.

    current  A key may send 100 requests per minute.[^spec]
    fails    A key may send 500 requests per minute.[^changelog]
    """
    head, reported = change.head, set[Claim]()
    for page in (page for page in change.written if page.is_current and page.is_content):
        before = change.earlier(page.path)
        stood = {(old.sentence.words, old.facts.topic) for old in claims(change.base, before)} if before else set()
        for claim in claims(head, page):
            topic = claim.facts.topic
            if claim.in_dispute or len(topic) < _LEAST_TOPIC_WORDS or (claim.sentence.words, topic) in stood:
                continue
            pages = (
                other for other in pages_with(head, "topic", topic_of(claim)) if other.is_current and other.is_content
            )
            rivals = (
                other
                for on in pages
                for other in _by_topic(head, on).get(topic, ())
                if other not in reported
                and _differ_by_one_fact(claim.facts, other.facts)
                and not claim_sources(head, [claim]) <= claim_sources(head, [other])
                and not _takes_a_side(head, claim, other)
            )
            if (rival := next(rivals, None)) and _is_new(change, claim):
                reported.add(claim)
                place = f"{rival.page.path}:{rival.page.position(rival.start)[0]}"
                yield at(
                    page,
                    claim.start,
                    f"this new claim contradicts the one at {place}, outside a dispute",
                    f"put the earlier claim under `::: disputed`, and this one after it as {MARKER_FORM}",
                    " ".join([*claim.sentence.words, *rival.sentence.words]),
                    excerpts=(Excerpt("earlier", rival.text), Excerpt("new", claim.text)),
                )


def _overlap(one: Check, other: Check) -> bool:
    if not (one.match and other.match and one.source == other.source):
        return False
    shared = min(one.match.end, other.match.end) - max(one.match.start, other.match.start)
    return shared * 2 >= min(one.match.end - one.match.start, other.match.end - other.match.start)


def concerned_pages(wiki: Wiki, page: Page, dispute: Dispute) -> dict[Page, tuple[int, str]]:
    """The other current pages that a dispute bears on, each with a place and the reason."""
    found: dict[Page, tuple[int, str]] = {}
    labels = {label for claim in claims_between(wiki, page, dispute.start, dispute.end) for label in claim.labels}
    for belief in beliefs_of(wiki, page):
        if belief.get("subject") and labels & set(belief.footnotes):
            for other, theirs in beliefs_about(wiki, belief.get("subject")):
                start = next((claim.start for claim in claims_behind(wiki, other, theirs)), 0)
                found[other] = start, f'holds a belief on "{belief.get("subject")}"'
    for claim in claims_between(wiki, page, dispute.start, dispute.sides[-1][0]):
        for disputed in (checks(wiki, page)[quote] for quote in claim.quotes):
            for other in pages_with(wiki, "quotes from", disputed.source) if disputed.source else ():
                for check in checks(wiki, other).values():
                    if check.claims and _overlap(disputed, check):
                        found[other] = check.claims[0].start, "quotes the disputed passage"
    return {other: why for other, why in found.items() if other is not page and other.is_current and other.is_content}


@page_rule("dispute-unlinked", ERROR_IN_STRICT)
def dispute_unlinked(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A dispute's page, and each page that quotes the disputed passage or holds a belief on its subject, link to each other.

    A reader of the other page should learn that its claim is contested.
    """
    for dispute in page.disputes if page.is_current else ():
        key, place = dispute_key(wiki, page, dispute), f"{page.path}:{page.position(dispute.start)[0]}"
        for other, (start, why) in concerned_pages(wiki, page, dispute).items():
            links_here, links_there = page.path in linked_from(wiki, other), other.path in linked_from(wiki, page)
            if not links_here:
                help = f"add `See also: [[{stem(page.path)}]]` here" + (
                    "" if links_there else f", and a link back on {page.path}"
                )
                yield at(other, start, f"this page {why}, but does not link to the dispute at {place}", help, key)
            elif not links_there:
                message = f"{other.path} {why}, but this page does not link to it"
                yield at(page, dispute.start, message, f"add `See also: [[{stem(other.path)}]]` after the dispute", key)
