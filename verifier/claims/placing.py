"""Whether a source gives a statement's figures for the same things. Another row's value is in the source too."""

from itertools import islice

from verifier.claims.facts import figures_of
from verifier.claims.passages import passages_like
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, has_fact, is_telling
from verifier.sources.source import Source
from verifier.text.comparison import differences, figures, states
from verifier.text.facts import Fact, facts_in
from verifier.text.occurrences import Setting
from verifier.text.words import terms_of
from verifier.wiki.wiki import Wiki

_MOST_PLACES = 30  # of one fact in one source


def _is_misplaced(statement: Statement, fact: Fact, setting: Setting) -> bool:
    passage = facts_in(setting.text)
    found = differences(figures_of(statement), figures(passage, setting.header.split("|")[1:]), [passage])
    return any(difference.fact is fact and difference.instead for difference in found)


def _is_about_the_same(statement: Statement, fact: Fact, setting: Setting) -> bool:
    """Its sentence or row has words of the statement, and no neighbour with a figure has those and more."""
    said = set(statement.facts.subject)
    shared = said & terms_of(setting.text)
    if said and not shared:
        return False
    if shared != said and any(shared < said & terms_of(other) for other in setting.rivals):
        return False
    return not (setting.has_several and _is_misplaced(statement, fact, setting))


def _is_given_otherwise(wiki: Wiki, statement: Statement, fact: Fact, path: str) -> bool:
    """More exactly, or in other units, by a passage that is like the statement."""
    ours = [figure for figure in figures_of(statement) if figure.fact is fact]
    theirs = (other for found in passages_like(wiki, statement.text, [path]) for other in figures(facts_in(found.text)))
    return any(states(other, figure) for other in theirs for figure in ours)


def _is_given(wiki: Wiki, statement: Statement, fact: Fact, path: str) -> bool:
    source = wiki.source(path)
    if not isinstance(source, Source) or not has_fact(wiki, path, fact):
        return False
    if not fact.number or fact.is_in_name:  # a date or a name counts nothing
        return True
    setting = None
    for setting in islice(source.occurrences.settings(fact), _MOST_PLACES):
        if _is_about_the_same(statement, fact, setting):
            return True
    return setting is None and _is_given_otherwise(wiki, statement, fact, path)


def is_traced(wiki: Wiki, statement: Statement) -> bool:
    """Whether it has facts, and its sources give every one of them. A short name alone could be anywhere."""
    facts = statement.facts.stated
    if all(fact.is_in_name and not is_telling(fact) for fact in facts):
        return False
    paths = basis_of(wiki, statement).paths
    return all(any(_is_given(wiki, statement, fact, path) for path in paths) for fact in facts)
