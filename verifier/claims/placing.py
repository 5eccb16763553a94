"""Whether a source gives a statement's figures for the same things. Another row's value is in the source too."""

from collections.abc import Iterable, Iterator
from itertools import islice

from verifier.claims.facts import figures_of
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, has_fact, is_telling
from verifier.sources.source import Source
from verifier.text.comparison import Figure, states
from verifier.text.facts import Fact
from verifier.text.occurrences import Setting
from verifier.wiki.wiki import Wiki, remembered

_MOST_PLACES = 12  # of one fact in one source


@remembered
def _by_place(wiki: Wiki, statement: Statement) -> dict[int, Figure]:
    return {figure.fact.start: figure for figure in figures_of(statement)}


def _is_misplaced(figure: Figure, setting: Setting) -> bool:
    """Whether another number of the setting stands among more of the figure's words."""
    theirs = [other for other in setting.figures if other.fact.number]
    same = [figure.fit(other) for other in theirs if other.fact.value == figure.fact.value]
    alike = (other for other in theirs if other.fact.is_year == figure.fact.is_year)
    return bool(same) and max(map(figure.fit, alike), default=0) > max(same)


def _about_the_same(statement: Statement, settings: Iterable[Setting]) -> Iterator[Setting]:
    """Those with words of the statement, where no neighbour with a figure has those and more."""
    said = set(statement.facts.subject)
    for setting in islice(settings, _MOST_PLACES):
        shared = said & setting.terms
        if shared == said or (shared and not any(shared < said & terms for terms in setting.terms_of_rivals)):
            yield setting


def _is_given(wiki: Wiki, statement: Statement, fact: Fact, path: str) -> bool:
    source = wiki.source(path)
    if not isinstance(source, Source) or not has_fact(wiki, path, fact):
        return False
    if not fact.number or fact.is_in_name:  # a date or a name counts nothing
        return True
    for setting in _about_the_same(statement, source.occurrences.settings(fact)):
        figure = _by_place(wiki, statement).get(fact.start) if setting.has_several else None
        if figure is None or not _is_misplaced(figure, setting):
            return True
    if any(source.occurrences.settings(fact)):
        return False
    for setting in _about_the_same(statement, source.occurrences.other_settings(fact, fact.number)):
        figure = _by_place(wiki, statement).get(fact.start)
        if figure and any(states(other, figure) for other in setting.figures):
            return True
    return False


def is_traced(wiki: Wiki, statement: Statement) -> bool:
    """Whether it has facts, and its sources give every one of them. A short name alone could be anywhere."""
    facts = statement.facts.stated
    if all(fact.is_in_name and not is_telling(fact) for fact in facts):
        return False
    paths = basis_of(wiki, statement).paths
    if not all(any(has_fact(wiki, path, fact) for path in paths) for fact in facts):
        return False
    return all(any(_is_given(wiki, statement, fact, path) for path in paths) for fact in facts)
