"""Whether a claim's facts are in its evidence."""

from collections.abc import Iterable
from itertools import product

from verifier.claims.citations import Quote, cited, quotes_of
from verifier.claims.disputes import dispute_of
from verifier.claims.evidence import Evidence, evidence_for
from verifier.claims.statements import Clause, Statement, claims_behind
from verifier.claims.versions import is_withdrawal, withdrawals
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.pages.wording import wording_of
from verifier.sources.source import Source
from verifier.text.comparison import Figure, figures, is_opposed, states
from verifier.text.contradiction import is_within_time
from verifier.text.facts import Fact, Facts, facts_in
from verifier.text.grouping import grouped
from verifier.text.opposites import BOUND
from verifier.text.reversal import is_reversed
from verifier.text.swaps import is_in_a_share_of
from verifier.text.words import negations
from verifier.wiki.wiki import Wiki


def figures_of(statement: Statement) -> list[Figure]:
    """In a table, a column's header says what its figures count."""
    return figures(statement.facts, statement.column_labels) if statement.facts.stated else []


def figure_of(statement: Statement, fact: Fact) -> Figure | None:
    """For one of its own facts. None if it has too many to compare."""
    return next((figure for figure in figures_of(statement) if figure.fact is fact), None)


def quoted_facts(quotes: Iterable[Quote]) -> Facts:
    return facts_in(" ; ".join(quote.text for quote in quotes))


def can_support(evidence: list[Evidence]) -> bool:
    """A quote that is wrong or too short has a finding of its own."""
    return all(found.status == "verified" for found in evidence) and not all(found.is_short for found in evidence)


def unquoted_facts(wiki: Wiki, claim: Statement, clause: Clause) -> list[Fact]:
    """The facts of an anchored clause that its claim's verified quotes do not state, nor the text around them."""
    stated = clause.wording.around_links.facts.stated if clause.quotes else ()
    if not stated or not can_support(evidence_for(wiki, claim)):
        return []
    quoted = quoted_facts(claim.quotes)
    missing = [fact for fact in stated if not fact.loose and not quoted.has(fact)]
    if claim.is_an_attribution:  # it says when the words were said
        missing = [fact for fact in missing if fact.kind != "date" and not fact.is_year]
    opposed = _opposed(clause.wording.around_links.facts, quoted)
    if not missing:
        return opposed
    missing = [fact for fact in missing if not any(is_within_time(fact, other) for other in quoted.stated)]
    missing = [fact for fact in missing if not is_in_a_share_of(fact, clause.wording.around_links.facts, quoted)]
    rounded, around = _rounded(clause.wording.around_links.facts, quoted), around_quotes(wiki, claim)
    return [*opposed, *(fact for fact in missing if fact not in rounded and not around.has(fact))]


def _opposed(said: Facts, quoted: Facts) -> list[Fact]:
    """The counts that the quote has only with the other bound. A threshold may be told from either of its sides."""
    if not BOUND.search(said.text) or said.negations or quoted.negations:
        return []
    same = grouped((figure.fact.value, figure) for figure in figures(quoted))
    counts = (figure for figure in figures(said) if figure.bound and figure.noun and not figure.fact.measure.units)
    alike = (figure for figure in counts if figure.fact.value in same and set(figure.sequel) <= set(quoted.topic))
    return [ours.fact for ours in alike if all(is_opposed(ours, theirs) for theirs in same[ours.fact.value])]


def _rounded(said: Facts, quoted: Facts) -> list[Fact]:
    """Those that the quote gives more exactly. Version 3.10 is no more exact than 3.1."""
    pairs = product(figures(said), figures(quoted))
    return [ours.fact for ours, theirs in pairs if states(theirs, ours) and ours.fact.amount != theirs.fact.amount]


def _surroundings(wiki: Wiki, evidence: Evidence) -> list[str]:
    """The paragraph of a quote in its source, and the headings above it."""
    source = wiki.source(evidence.source) if evidence.source else None
    if not (evidence.match and isinstance(source, Source)):
        return []
    return [evidence.match.paragraph(), *(heading.text for heading in source.headings_at(evidence.match.lines[0]))]


def has_lost_its_unit(fact: Fact, old: Statement, parts: Iterable[Statement]) -> bool:
    """Whether its number now only counts things, elsewhere in the statement: "$20" in "$25 for 20 users"."""
    was = figure_of(old, fact) if fact.measure.units else None  # the things that it counted may have another name now
    if was is None:
        return False
    same = (figure for part in parts for figure in figures_of(part) if figure.fact.value == fact.value)
    return all(now.counts_things and now.lead != was.lead and now.noun not in old.terms.words for now in same)


def around_quotes(wiki: Wiki, claim: Statement) -> Facts:
    return facts_in(" ; ".join(text for found in evidence_for(wiki, claim) for text in _surroundings(wiki, found)))


def _denied(facts: Facts) -> list[Fact]:
    """As 28 is in "26 degrees, not 28"."""
    return [fact for fact in facts.stated if negations(fact.neighbours[0])]


def _affirms(facts: Facts, denied: Fact) -> bool:
    return facts.has(denied) and all(fact.value != denied.value for fact in _denied(facts))


def is_opposite(one: Facts, other: Facts) -> bool:
    """Whether two sentences are the same but for a negation. One that stands before a fact denies only that fact."""
    if not (one.negations or other.negations or _denied(one) or _denied(other)):
        return False
    if len(one.topic) < 2 or not _have_one_subject(one, other):
        return False
    if any(_affirms(other, fact) for fact in _denied(one)) or any(_affirms(one, fact) for fact in _denied(other)):
        return True
    shared = min(facts.text.count(" without ") for facts in (one, other))
    return (one.negations - shared > len(_denied(one))) != (other.negations - shared > len(_denied(other)))


def _subject(facts: Facts) -> set[str]:
    return {word for word in facts.topic if not negations(word)}


def _have_one_subject(one: Facts, other: Facts) -> bool:
    """The same words, in whatever order. A sentence in the active may open with one more, to say who acts."""
    ours, theirs = _subject(one), _subject(other)
    is_only_who = ours - theirs == set(one.topic[:1]) and len(theirs) > 2 and theirs <= ours and is_reversed(one, other)
    return ours == theirs or is_only_who


def _grounds(wiki: Wiki, page: Page, belief: Belief) -> list[Facts]:
    """Of the belief's claims, the sentences that lead up to them, and their quotes."""
    resting = claims_behind(wiki, page, belief)
    footnotes = filter(None, map(cited(wiki, page).footnote, belief.footnotes))
    quotes = quotes_of([*footnotes, *(citation for claim in resting for citation in claim.citations)])
    said = [statement.wording.facts for claim in resting for statement in (claim, *claim.lead)]
    return [*said, *(facts_in(quote.text) for quote in quotes)]


def _withdrawn_by(wiki: Wiki, claim: Statement) -> list[str]:
    dispute = dispute_of(wiki, claim) if is_withdrawal(claim) else None
    sides = [side for side, withdrawal in withdrawals(dispute) if withdrawal is claim] if dispute else []
    sources = [wiki.from_root(path) for reference in claim.references for path in reference.sources] if sides else []
    return [*sources, *(old.text for side in sides for old in side.claims)]


def _setting(wiki: Wiki, page: Page, belief: Belief) -> Facts:
    """What a belief may add to its claims, so as to stand alone: their markers, their table's header and their headings.

    That of a withdrawal names the new version, and repeats what was withdrawn.
    """
    texts = [page.title]
    for claim in claims_behind(wiki, page, belief):
        texts += (claim.whole.text, *(heading.text for heading in page.headings_around(claim.start)))
        texts += _withdrawn_by(wiki, claim)
        if claim.block.kind == "row":
            texts += [block.text for block in page.blocks if block.kind == "header" and block.start < claim.start][-1:]
    return facts_in(" ; ".join(texts))


def _is_copied(statement: str, claim: Statement) -> bool:
    """A drafted belief has its claim's words, cut short if they are many."""
    if statement.endswith("…"):
        return any(
            text[1:].startswith(statement[1:-1]) for text in (claim.text, *(quote.text for quote in claim.quotes))
        )
    return statement == claim.text


def unfounded(wiki: Wiki, page: Page, belief: Belief) -> str:
    """What a belief says that its claims and quotes do not, in words for a message. Empty if there is nothing."""
    resting = claims_behind(wiki, page, belief)
    if any(_is_copied(belief.statement, claim) for claim in resting):
        return ""
    said, grounds = wording_of(belief.statement).facts, _grounds(wiki, page, belief)
    if not grounds:
        return ""
    missing = [fact for fact in said.stated if not any(facts.has(fact) for facts in grounds)]
    if missing := [fact for fact in missing if not _setting(wiki, page, belief).has(fact)]:
        return ", ".join(dict.fromkeys(f'"{fact.text}"' for fact in missing))
    if any(bool(facts.negations) == bool(said.negations) for facts in grounds):
        return ""
    if said.negations:
        return "a negation"
    return "the opposite of a negation" if any(is_opposite(said, facts) for facts in grounds) else ""
