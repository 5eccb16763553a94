"""Whether quotes are about their statement, by the words that they share. That is far from saying that they support it."""

import math
from collections.abc import Collection, Iterable

from verifier.claims.evidence import Evidence, evidence_for
from verifier.claims.statements import Statement
from verifier.sources.source import Source
from verifier.text.characters import is_unspaced
from verifier.text.facts import facts_in
from verifier.text.languages import differ_in_language
from verifier.text.words import terms_of
from verifier.wiki.wiki import Wiki, remembered

_FLOOR = 0.2  # of a statement's words, weighted by rarity
_PLAINLY_ABOUT = 0.5  # of its words, however common. It spares indexing the source
_LEAST_TERMS = 3


def _root(term: str) -> str:
    """Its start, so that the forms of a word agree in any language."""
    if term.isascii():
        return term if term.isdecimal() else term[:5]
    return term[:2] if "가" <= term[0] <= "힣" else term[:4]


def _weight(sources: Collection[Source], term: str) -> float:
    """Only the quoted sources say how rare a term is, so that no other file can alter the verdict."""
    total = sum(len(source.index) for source in sources)
    count = sum(len(source.index.stretches_with(term)) for source in sources)
    return math.log(1 + total / max(count, 1))


def _has_too_few(terms: set[str]) -> bool:
    """A script without spaces has a term for each pair of characters."""
    return sum(0.5 if is_unspaced(term[0]) else 1 for term in terms) < _LEAST_TERMS


def is_about(statement: Statement, quoted: str, sources: Collection[Source]) -> bool:
    """True as well where words cannot tell: the statement has too few, or is in another language."""
    terms, theirs = terms_of(statement.text), terms_of(quoted)
    in_both = len(terms & theirs)
    if in_both >= _PLAINLY_ABOUT * len(terms) or _has_too_few(terms):
        return True
    if in_both >= max(_LEAST_TERMS, _PLAINLY_ABOUT * len(theirs)):  # it backs a part of a long statement
        return True
    same_facts = (fact.text for fact in statement.facts.stated if facts_in(quoted).has(fact))
    roots = set(map(_root, theirs | terms_of(" ".join(same_facts))))
    shared = {term for term in terms if _root(term) in roots}
    if len(shared) >= _PLAINLY_ABOUT * len(terms) or differ_in_language(statement.text, quoted):
        return True
    if not shared:
        return False
    weights = {term: _weight(sources, term) for term in terms}
    return math.fsum(weights[term] for term in shared) >= _FLOOR * math.fsum(weights.values())


def _are_about(wiki: Wiki, evidence: list[Evidence], statement: Statement) -> bool:
    read = (wiki.source(path) for path in {found.source for found in evidence if found.source})
    quoted = " ; ".join(found.quote.text for found in evidence)
    return is_about(statement, quoted, [source for source in read if isinstance(source, Source)])


@remembered
def has_unrelated_quotes(wiki: Wiki, claim: Statement) -> bool:
    """A quote among a statement's own words is part of what it says. One that is not verified has its own finding."""
    if not claim.quotes or any(quote.is_in_statement for quote in claim.quotes):
        return False
    evidence = evidence_for(wiki, claim)
    return all(found.status == "verified" for found in evidence) and not _are_about(wiki, evidence, claim)


def is_misanchored(wiki: Wiki, claim: Statement, lead: Iterable[Statement]) -> bool:
    """Whether its quotes are about neither it nor one of the sentences that lead up to it."""
    if not has_unrelated_quotes(wiki, claim):
        return False
    judged = (earlier for earlier in lead if not _has_too_few(terms_of(earlier.text)))
    return not any(_are_about(wiki, evidence_for(wiki, claim), earlier) for earlier in judged)
