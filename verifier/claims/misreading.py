"""Whether a statement misread its evidence, so that another puts it right."""

from verifier.claims.bearing import Bearing, bearing_of, is_amount
from verifier.claims.evidence import evidence_for
from verifier.claims.facts import around_quotes, figures_of, quoted_facts
from verifier.claims.placing import is_in_its_sentence
from verifier.claims.statements import Statement
from verifier.text.comparison import differences, figures
from verifier.text.facts import Fact
from verifier.text.reversal import is_reversed
from verifier.text.words import is_subsequence
from verifier.wiki.wiki import Wiki


def _can_tell(wiki: Wiki, claim: Statement) -> bool:
    """Whether verified quotes are all the evidence that it has."""
    is_anchored = all(citation.quotes for citation in claim.citations)
    return is_anchored and all(found.status == "verified" for found in evidence_for(wiki, claim))


def misread_its_quotes(wiki: Wiki, claim: Statement, fact: Fact) -> bool:
    """Whether they have another fact in the place of this one, or their source says nothing of it there."""
    quoted = quoted_facts(claim.quotes)
    for unquoted in differences(figures_of(claim), figures(quoted), [quoted]):
        if unquoted.fact is fact and _can_tell(wiki, claim):
            return bool(unquoted.instead) or not around_quotes(wiki, claim).has(fact)
    return False


def misread_its_sources(wiki: Wiki, old: Statement, was: Fact, new: Statement, now: Fact) -> bool:
    """Whether the old statement's sources have the new fact nearer to its words than the one that it replaces.

    Where one source bears out the old fact, only that same source can show it to be a misreading.
    """
    before = bearing_of(wiki, old)
    after, holder = Bearing(wiki, new, before.paths), before.holder(was)
    paths = [holder] if holder else before.paths
    if any(after.support(now, path, old.facts) > before.support(was, path) for path in paths):
        return True
    is_only_its_figure = old.facts.rest == new.facts.rest and is_amount(was) and is_amount(now)
    return (
        is_only_its_figure
        and is_in_its_sentence(wiki, old, now, paths)
        and not is_in_its_sentence(wiki, old, was, paths)
    )


def turns_towards_evidence(wiki: Wiki, old: Statement, new: Statement) -> bool:
    """Whether a negation that was added or dropped is one that the evidence has, or lacks, on those words."""
    if not old.quotes:
        before = bearing_of(wiki, old)
        return before.is_denied and Bearing(wiki, new, before.paths).is_affirmed
    was, now, quoted = old.facts, new.facts, quoted_facts(old.quotes)
    is_nearer = abs(now.negations - quoted.negations) < abs(was.negations - quoted.negations)
    if not is_nearer or is_reversed(now, quoted) or not _can_tell(wiki, old):
        return False
    says_the_quote = now.negations == quoted.negations and is_subsequence(now.topic, quoted.topic)
    return says_the_quote or (is_reversed(was, now) and is_reversed(was, quoted))
