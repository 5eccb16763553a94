"""Where a claim says otherwise than its own quotes, or more."""

from collections.abc import Iterator
from typing import NamedTuple

from verifier.claims.citations import Quote
from verifier.claims.evidence import evidence_for
from verifier.claims.facts import around_quotes, can_support, figures_of, is_opposite, quoted_facts, unquoted_facts
from verifier.claims.statements import Clause, Statement
from verifier.claims.tracing import has_fact, is_telling
from verifier.text.arithmetic import follows_from
from verifier.text.comparison import Figure, figures
from verifier.text.contradiction import contradicted, is_given_better, taken_for_neighbours
from verifier.text.denial import are_qualified_alike, is_negated
from verifier.text.facts import Fact, Facts, facts_in
from verifier.text.opposites import BOUND, DIRECTION
from verifier.text.patterns import regex
from verifier.text.reversal import is_only_negated, is_turned_by_a_word
from verifier.text.tenses import in_tense_of, tells_what_has_ended
from verifier.wiki.wiki import Wiki, remembered

_SETS_OFF = regex(r"[:：—–(（][\s*_]*$")


class Mismatch(NamedTuple):
    figure: Figure
    instead: Figure  # what a quote has in its place


def _plainly_agree(said: Facts, quoted: Facts) -> bool:
    """Most claims have the one figure of their quote, and comparing places is slow."""
    if len(said.stated) != 1 or len(quoted.stated) != 1 or said.stated[0].written != quoted.stated[0].written:
        return said.text.rstrip(".") == quoted.text.rstrip(".")
    return not (BOUND.search(said.text) or DIRECTION.search(said.text))


def _rests_on_quotes(claim: Statement, fact: Fact) -> bool:
    """And on nothing else: a source that is cited without a quote may have it."""
    own = (clause for clause in claim.clauses if clause.wording.around_links.facts.has(fact))
    return any(all(citation.quotes for citation in clause.citations) for clause in own)


def _is_restated(claim: Statement, quote: Quote) -> bool:
    """As the quote of a footnote is, and one that a colon, a dash or a bracket sets off from nearly its words.

    With other words, what leads into a quote may be its date, its speaker or what it answers.
    """
    if not quote.is_in_statement:
        return True
    if not _SETS_OFF.search(claim.page.text, claim.start, quote.start - 1):
        return False
    said, quoted = set(claim.facts.topic), set(facts_in(quote.text).topic)
    return bool(said & quoted) and len(said - quoted) <= 1


@remembered
def mismatches(wiki: Wiki, claim: Statement) -> list[Mismatch]:
    """Beside a quote that is part of its sentence, a figure must count the very same things."""
    if not claim.quotes or not claim.facts.stated:
        return []
    quoted = quoted_facts(claim.quotes)
    if not quoted.stated or _plainly_agree(claim.facts, quoted) or not can_support(evidence_for(wiki, claim)):
        return []
    ours, theirs = figures_of(claim), figures(quoted)
    replaced = list(contradicted(claim.facts, ours, quoted, theirs))
    around = figures(around_quotes(wiki, claim)) if replaced else []
    instead = {figure: other for figure, other in replaced if not is_given_better(figure, other, around)}
    instead = instead or dict(taken_for_neighbours(claim.facts, ours, quoted, theirs))
    found = [Mismatch(figure, other) for figure, other in instead.items() if _rests_on_quotes(claim, figure.fact)]
    if all(_is_restated(claim, quote) for quote in claim.quotes):
        return found
    return [pair for pair in found if pair.figure.noun and pair.figure.words <= pair.instead.words]


def _is_turned_round(said: Facts, quoted: Facts) -> bool:
    if tells_what_has_ended(said, quoted):
        return False
    said = in_tense_of(said, quoted)
    if is_only_negated(said, quoted):
        return True
    if said.negations != quoted.negations and any(
        follows_from(fact, quoted.stated) for fact in said.missing_from(quoted)
    ):
        return False  # "15% did not pass", where 85% did
    is_denied = is_opposite(said, quoted) or is_negated(said, quoted)
    return (is_denied and are_qualified_alike(said, quoted)) or is_turned_by_a_word(said, quoted)


def _opposite_quotes(wiki: Wiki, claim: Statement) -> Iterator[Quote]:
    for evidence in evidence_for(wiki, claim, (quote for quote in claim.quotes if _is_restated(claim, quote))):
        is_sound = evidence.match and evidence.status == "verified" and not evidence.match.cut_negation
        if is_sound and _is_turned_round(claim.facts, facts_in(evidence.quote.text)):
            yield evidence.quote


@remembered
def opposite_quote(wiki: Wiki, claim: Statement) -> Quote | None:
    """A quote that the claim turns round, by a negation or an opposite, unless another of its quotes may agree with it."""
    opposite = list(_opposite_quotes(wiki, claim))
    others = (facts_in(quote.text) for quote in claim.quotes if quote not in opposite)
    if not opposite or any(bool(other.negations) == bool(claim.facts.negations) for other in others):
        return None
    return opposite[0]


def is_contradicted(wiki: Wiki, claim: Statement) -> bool:
    return bool(mismatches(wiki, claim) or opposite_quote(wiki, claim))


def _is_given_elsewhere(wiki: Wiki, claim: Statement, fact: Fact) -> bool:
    """A quote among a sentence's own words is not there to back the rest of them. Their source as a whole is."""
    if not all(quote.is_in_statement for quote in claim.quotes):
        return False
    paths = {found.source for found in evidence_for(wiki, claim) if found.source}
    return not is_telling(fact) or any(has_fact(wiki, path, fact) for path in paths)


def unsupported_facts(wiki: Wiki, claim: Statement, clause: Clause) -> list[Fact]:
    """Those that its quotes lack, and do not contradict."""
    contradicted = {found.figure.fact.value for found in mismatches(wiki, claim)}
    lacking = (fact for fact in unquoted_facts(wiki, claim, clause) if fact.value not in contradicted)
    return [fact for fact in lacking if not _is_given_elsewhere(wiki, claim, fact)]


def has_unsupported_facts(wiki: Wiki, claim: Statement) -> bool:
    return any(unsupported_facts(wiki, claim, clause) for clause in claim.clauses)
