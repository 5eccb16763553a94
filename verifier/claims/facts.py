"""Whether a claim's facts are in its evidence."""

from collections.abc import Iterable
from dataclasses import dataclass

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, evidence_for
from verifier.claims.statements import Clause, Statement
from verifier.text.facts import Fact, Facts, facts_in
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Unsupported:
    fact: Fact
    instead: Fact | None  # what the quote has in its place
    is_in_paragraph: bool


def quoted_facts(quotes: Iterable[Quote]) -> Facts:
    return facts_in(" ; ".join(quote.text for quote in quotes))


def _can_support(evidence: list[Evidence]) -> bool:
    """A quote that is wrong or too short has a finding of its own."""
    return all(found.status == "verified" for found in evidence) and not all(found.is_short for found in evidence)


def unquoted_facts(wiki: Wiki, claim: Statement, clause: Clause) -> list[Unsupported]:
    """The facts of an anchored clause that its claim's verified quotes do not state."""
    stated = clause.wording.around_links.facts.stated if clause.quotes else ()
    if not stated or not _can_support(evidence_for(wiki, claim)):
        return []
    quoted = quoted_facts(claim.quotes)
    missing = [fact for fact in stated if not fact.loose and not quoted.has(fact)]
    return _explained(wiki, claim, quoted, missing) if missing else []


def _explained(wiki: Wiki, claim: Statement, quoted: Facts, missing: list[Fact]) -> list[Unsupported]:
    around = facts_in(" ; ".join(found.match.paragraph() for found in evidence_for(wiki, claim) if found.match))
    spare = [other for other in quoted.stated if not claim.facts.has(other)]
    return [
        Unsupported(fact, next((other for other in spare if other.is_in_place_of(fact)), None), around.has(fact))
        for fact in missing
    ]
