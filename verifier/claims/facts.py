"""Whether a claim's facts are in its evidence."""

from dataclasses import dataclass

from verifier.claims.evidence import checks
from verifier.claims.statements import BARE_WIKILINK, Claim
from verifier.text.facts import Fact, facts_in, facts_of
from verifier.text.markup import plain
from verifier.text.verbatim import quoted_words
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Unsupported:
    fact: Fact
    instead: Fact | None  # what the quote has in its place
    is_in_paragraph: bool


def unquoted_facts(wiki: Wiki, claim: Claim) -> list[Unsupported]:
    """The facts of an anchored claim that its verified quotes do not state."""
    stated = facts_of(BARE_WIKILINK.sub(" ", claim.own)).stated if claim.quotes else ()
    found = (
        [checks(wiki, claim.page)[quote] for citation in claim.nearby for quote in citation.quotes] if stated else []
    )
    if all(quoted_words(check.quote.text) < 3 for check in found) or any(c.status != "verified" for c in found):
        return []
    quoted = facts_in(" ; ".join(plain(check.quote.text) for check in found))
    missing = [fact for fact in stated if not fact.loose and not quoted.has(fact)]
    if not missing:
        return []
    around = facts_in(" ; ".join(check.match.paragraph() for check in found if check.match))
    spare = [other for other in quoted.stated if not claim.facts.has(other)]
    return [
        Unsupported(fact, next((other for other in spare if other.is_in_place_of(fact)), None), around.has(fact))
        for fact in missing
    ]
