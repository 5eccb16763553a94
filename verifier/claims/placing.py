"""Whether a source gives a statement's figures for the same things. Another row's value is in the source too."""

from collections.abc import Iterable, Iterator
from itertools import islice

from verifier.claims.facts import figures_of
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, has_fact, is_telling
from verifier.sources.source import Source
from verifier.text.comparison import Figure, is_turned_in, states
from verifier.text.contradiction import taken_for_neighbours
from verifier.text.facts import Fact, Facts
from verifier.text.occurrences import has_several_numbers
from verifier.text.setting import Setting
from verifier.wiki.wiki import Wiki, remembered

_MANY_WORDS = 3
_MOST_PLACES = 12  # of one fact in one source


@remembered
def _by_place(wiki: Wiki, statement: Statement) -> dict[int, Figure]:
    """Its numbers. Code that could not be placed in the text counts as standing at its start."""
    return {figure.fact.start: figure for figure in figures_of(statement) if figure.fact.number}


def _follows_its_words_elsewhere(figure: Figure, theirs: list[Figure]) -> bool:
    """As "Hull drew 900" does in "Leeds drew 900 on average, while Hull drew 700"."""
    ours = set(figure.preceding)
    following = {other.fact.value for other in theirs if ours <= set(other.preceding)}
    has_other_words = any(other.preceding for other in theirs if other.fact.value == figure.fact.value)
    return bool(ours and following) and figure.fact.value not in following and has_other_words


def _is_misplaced(figure: Figure, facts: Facts, setting: Setting) -> bool:
    """Whether another number there stands among more of its words. A small one may also be a mere part of a date."""
    theirs = [other for other in setting.figures if other.fact.number]
    same = [figure.fit(other) for other in theirs if other.fact.value == figure.fact.value]
    if not is_telling(figure.fact) and figure.words and not any(same):
        return True
    alike = [other for other in theirs if other.fact.is_year == figure.fact.is_year]
    if _follows_its_words_elsewhere(figure, alike) or any(taken_for_neighbours(facts, [figure], setting.facts, alike)):
        return True
    return bool(same) and max(map(figure.fit, alike), default=0) > max(same)


def _is_turned(figure: Figure, setting: Setting) -> bool:
    """Reading the setting's figures is slow."""
    return bool(figure.bound or figure.direction) and is_turned_in(figure, setting.figures)


def _is_about_the_same(said: set[str], figure: Figure, setting: Setting) -> bool:
    """It has many of the statement's words, or some beside the figure. No neighbour with a figure has those and more."""
    shared = said & setting.terms
    if shared == said:
        return True
    is_plain = len(shared) >= _MANY_WORDS and is_telling(figure.fact)
    if not is_plain and (shared & figure.words).isdisjoint(setting.terms_beside):
        return False
    return not any(shared < said & terms for terms in setting.terms_of_rivals)


def _gives(source: Source, facts: Facts, figure: Figure) -> bool:
    fact, occurrences, said = figure.fact, source.occurrences, set(facts.subject)
    if as_written := occurrences.settings(fact, _MOST_PLACES):
        alike = (each for each in as_written if _is_about_the_same(said, figure, each) and not _is_turned(figure, each))
        is_placed = any(not (has_several_numbers(each.text) and _is_misplaced(figure, facts, each)) for each in alike)
        return is_placed and source.has_fact(fact)
    assert fact.number
    otherwise = islice(occurrences.other_settings(fact, fact.number), _MOST_PLACES)
    alike = (setting for setting in otherwise if _is_about_the_same(said, figure, setting))
    return any(states(other, figure) for setting in alike for other in setting.figures)


def source_giving(wiki: Wiki, statement: Statement, fact: Fact, paths: Iterable[str]) -> str | None:
    """The first of these sources that gives one of a statement's facts for the same thing."""
    if not fact.number or fact.is_in_name:  # a date or a name counts nothing
        return next((path for path in paths if has_fact(wiki, path, fact)), None)
    figure = _by_place(wiki, statement).get(fact.start)
    if figure is None:  # one of too many to compare
        return None
    for path in paths:
        source = wiki.source(path)
        if isinstance(source, Source) and _gives(source, statement.facts, figure):
            return path
    return None


def settings_of(wiki: Wiki, fact: Fact, paths: Iterable[str]) -> Iterator[Setting]:
    """The first few places where each of these sources has the figure, as it is written."""
    for source in map(wiki.source, paths):
        if isinstance(source, Source):
            yield from source.occurrences.settings(fact, _MOST_PLACES)


def _heads_its_column(wiki: Wiki, statement: Statement, year: Fact, paths: Iterable[str]) -> bool:
    """Whether a table has the statement's one other figure under that year."""
    others = [fact for fact in statement.facts.stated if fact is not year]
    if len(others) != 1 or not others[0].number:
        return False
    theirs = (figure for setting in settings_of(wiki, others[0], paths) for figure in setting.figures)
    return any(figure.fact.value == others[0].value and year.text in figure.label for figure in theirs)


def is_traced(wiki: Wiki, statement: Statement) -> bool:
    """Whether it has facts, and its sources give every one of them. A short name alone could be anywhere."""
    facts = statement.facts.stated
    if all(fact.is_in_name and not is_telling(fact) for fact in facts):
        return False
    paths = basis_of(wiki, statement).paths
    if not all(any(has_fact(wiki, path, fact) for path in paths) for fact in facts):
        return False
    small_first = sorted(facts, key=is_telling)  # a small number is likeliest to be given for something else
    unplaced = (fact for fact in small_first if not source_giving(wiki, statement, fact, paths))
    return all(fact.is_year and _heads_its_column(wiki, statement, fact, paths) for fact in unplaced)
