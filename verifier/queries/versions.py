"""What a source's new version says to each claim that rests on the old one."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.claims.assertions import assertions
from verifier.claims.bearing import bearing_of
from verifier.claims.citations import references_of
from verifier.claims.disputes import dispute_of, folded_from, standing_side
from verifier.claims.evidence import Evidence, evidence_for, reach
from verifier.claims.lookup import paths_with
from verifier.claims.names import is_among_summaries
from verifier.claims.passages import Candidate, likeliest_passages
from verifier.claims.statements import Statement, claims
from verifier.claims.versions import holds_in, is_withdrawal
from verifier.classes import value_class
from verifier.pages.page import Page
from verifier.queries.coverage import resting_on
from verifier.queries.quoting import evidence_in
from verifier.queries.surroundings import new_surroundings
from verifier.text.facts import facts_in
from verifier.text.words import sentences, substance, words
from verifier.wiki.wiki import Wiki

HOLDS, CHANGED, GONE = "holds", "changed", "gone"
_LEAST_SHARED = 0.5  # of a quote's words, facts aside, for a passage to count as its new form
_MOST_TRIED = 5


@value_class
class Compared:
    claim: Statement
    state: str
    quote: str | None  # the one that decided the state
    passage: str | None = None  # of the new version, for a claim that is changed
    place: str | None = None


def _stands(wiki: Wiki, claim: Statement) -> bool:
    dispute = dispute_of(wiki, claim)
    if dispute is None:
        return True
    is_folded = any(folded_from(wiki, other) is claim for other in claims(wiki, claim.page))  # its prose is listed
    return claim in standing_side(wiki, dispute).claims and not is_folded and not is_withdrawal(claim)


def _quotes_from(wiki: Wiki, claim: Statement, old: str) -> list[Evidence]:
    return [evidence for evidence in evidence_for(wiki, claim) if evidence.cited_source == old]


def _rests_on(wiki: Wiki, claim: Statement, old: str) -> bool:
    unquoted = references_of(citation for citation in claim.citations if not citation.quotes)
    return bool(_quotes_from(wiki, claim, old)) or old in reach(wiki, claim.page, unquoted).sources


def _shared(text: str, passage: str) -> float:
    ours = set(facts_in(text).topic) or set(words(text))
    return len(ours.intersection([*substance(passage), *words(passage)])) / max(len(ours), 1)


def _has(wiki: Wiki, path: str, passage: str) -> bool:
    return evidence_in(wiki, path, passage).status == "verified"


def _new_form(wiki: Wiki, said: str, old: str, new: str) -> Candidate | None:
    """A passage that both versions have is another matter, however like it is. So is that half of a longer one."""
    for candidate in likeliest_passages(wiki, said, [new], _MOST_TRIED):
        fresh = [sentence for sentence in sentences(candidate.text) if not _has(wiki, old, sentence)]
        if fresh and _shared(said, " ".join(fresh)) >= _LEAST_SHARED:
            is_one = len(fresh) == 1 and _has(wiki, new, fresh[0])
            return replace(candidate, text=fresh[0]) if is_one else candidate
    return None


def _of_missing(wiki: Wiki, claim: Statement, quote: str | None, said: str, old: str, new: str) -> Compared:
    found = _new_form(wiki, said, old, new) or _new_form(wiki, claim.text, old, new)
    return Compared(claim, CHANGED, quote, found.text, found.place or None) if found else Compared(claim, GONE, quote)


def _of_reframed(wiki: Wiki, claim: Statement, quote: str | None, said: str, old: str, new: str) -> Compared | None:
    """The new version has the words, but may say something else with them."""
    found = new_surroundings(wiki, said, old, new)
    return Compared(claim, CHANGED, quote, *found) if found else None


def _of_unquoted(wiki: Wiki, claim: Statement, old: str, new: str) -> Compared:
    """The old version's likeliest passage stands in for the quote."""
    said = next((found.text for found in likeliest_passages(wiki, claim.text, [old], 1)), claim.text)
    if not _has(wiki, new, said):
        return _of_missing(wiki, claim, None, said, old, new)
    return _of_reframed(wiki, claim, None, said, old, new) or Compared(claim, HOLDS, None)


def _compared(wiki: Wiki, claim: Statement, old: str, new: str) -> Compared:
    quoted = _quotes_from(wiki, claim, old)
    if not quoted:
        return _of_unquoted(wiki, claim, old, new)
    missing = [evidence.quote.text for evidence in quoted if not holds_in(wiki, evidence, [new])]
    holding = [evidence.quote.text for evidence in quoted if evidence.quote.text not in missing]
    if not missing:
        reframed = (_of_reframed(wiki, claim, quote, quote, old, new) for quote in holding)
        return next(filter(None, reframed), Compared(claim, HOLDS, holding[0]))
    found = _of_missing(wiki, claim, missing[0], missing[0], old, new)
    if holding and found.state == GONE:  # a part of it is still said
        return Compared(claim, CHANGED, missing[0], holding[0])
    return found


def _of_uncited(wiki: Wiki, page: Page, old: str, new: str) -> Iterator[Compared]:
    """The statements that the old version bears out, unless they hold."""
    for statement in assertions(wiki, page):
        if statement.clauses or statement.in_dispute or old not in bearing_of(wiki, statement).sources:
            continue
        found = _of_unquoted(wiki, statement, old, new)
        if found.state != HOLDS:
            yield found


def compare_versions(wiki: Wiki, old: str, new: str) -> Iterator[Compared]:
    """For the claims that stand: on current content pages, and not replaced in a dispute."""
    citing = resting_on(wiki, old)
    linked = (old, *filter(is_among_summaries, citing))
    linking = {path for target in linked for path in paths_with(wiki, "links to", target)}
    for page in map(wiki.page, sorted(citing | linking)):
        if not (page.is_current and page.is_content):
            continue
        cited = (claim for claim in claims(wiki, page) if _rests_on(wiki, claim, old) and _stands(wiki, claim))
        found = [*(_compared(wiki, claim, old, new) for claim in cited), *_of_uncited(wiki, page, old, new)]
        yield from sorted(found, key=lambda compared: compared.claim.start)
