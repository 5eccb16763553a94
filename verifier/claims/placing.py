"""Whether a source gives a statement's figures for the same things. Another row's value is in the source too."""

from functools import lru_cache
from itertools import islice

from verifier.claims.facts import figures_of
from verifier.claims.passages import passages_like
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, has_fact, is_telling
from verifier.sources.source import Source
from verifier.text.comparison import Figure, figures, states
from verifier.text.facts import Fact, facts_in
from verifier.text.occurrences import Setting
from verifier.text.words import terms_of
from verifier.wiki.wiki import Wiki, remembered

_MOST_PLACES = 12  # of one fact in one source


@lru_cache(maxsize=2000)
def _figures_in(text: str, header: str) -> list[Figure]:
    return figures(facts_in(text), header.split("|")[1:])


@remembered
def _by_place(wiki: Wiki, statement: Statement) -> dict[int, Figure]:
    return {figure.fact.start: figure for figure in figures_of(statement)}


def _is_misplaced(figure: Figure, setting: Setting) -> bool:
    """Whether another number of the setting stands among more of the figure's words."""
    theirs = [other for other in _figures_in(setting.text, setting.header) if other.fact.number]
    same = [figure.fit(other) for other in theirs if other.fact.value == figure.fact.value]
    alike = (other for other in theirs if other.fact.is_year == figure.fact.is_year)
    return bool(same) and max(map(figure.fit, alike), default=0) > max(same)


def _is_about_the_same(said: set[str], setting: Setting) -> bool:
    """It has words of the statement, and no neighbour with a figure has those and more."""
    shared = said & terms_of(setting.text)
    return shared == said or (bool(shared) and not any(shared < said & terms_of(other) for other in setting.rivals))


def _is_given_otherwise(wiki: Wiki, statement: Statement, figure: Figure, path: str) -> bool:
    """More exactly, or in other units, by the passage that is most like the statement."""
    likeliest = passages_like(wiki, statement.text, [path])[:1]
    return any(states(other, figure) for found in likeliest for other in _figures_in(found.text, ""))


def _is_given(wiki: Wiki, statement: Statement, fact: Fact, path: str) -> bool:
    source = wiki.source(path)
    if not isinstance(source, Source) or not has_fact(wiki, path, fact):
        return False
    if not fact.number or fact.is_in_name:  # a date or a name counts nothing
        return True
    said, setting = set(statement.facts.subject), None
    for setting in islice(source.occurrences.settings(fact), _MOST_PLACES):
        if _is_about_the_same(said, setting):
            figure = _by_place(wiki, statement).get(fact.start) if setting.has_several else None
            if figure is None or not _is_misplaced(figure, setting):
                return True
    figure = None if setting else _by_place(wiki, statement).get(fact.start)
    return figure is not None and _is_given_otherwise(wiki, statement, figure, path)


def is_traced(wiki: Wiki, statement: Statement) -> bool:
    """Whether it has facts, and its sources give every one of them. A short name alone could be anywhere."""
    facts = statement.facts.stated
    if all(fact.is_in_name and not is_telling(fact) for fact in facts):
        return False
    paths = basis_of(wiki, statement).paths
    if not all(any(has_fact(wiki, path, fact) for path in paths) for fact in facts):
        return False
    return all(any(_is_given(wiki, statement, fact, path) for path in paths) for fact in facts)
