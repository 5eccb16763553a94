"""Ask the page rules of some pages. The cache keeps what they find, with each page's counts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from verifier.claims.checking import Counts, count_page
from verifier.pages.page import Page
from verifier.rules.catalogue import RULES
from verifier.rules.rule import Excerpt, Problem, Rule
from verifier.wiki.results import Result, holds, kept_results, of_every_page, results, state_of
from verifier.wiki.wiki import Wiki

Count = Callable[[Wiki, Page], Counts]


class Examined(NamedTuple):
    problems: list[tuple[Rule, Problem]]
    counts: Counts


def _as_values(problem: Problem) -> tuple[Any, ...]:
    values = vars(problem) | {"excerpts": tuple(tuple(vars(excerpt).values()) for excerpt in problem.excerpts)}
    return tuple(values.values())


def _from_values(values: tuple[Any, ...]) -> Problem:
    fields = dict(zip(Problem.__dataclass_fields__, values, strict=True))
    fields["excerpts"] = tuple(Excerpt(*excerpt) for excerpt in fields["excerpts"])
    return Problem(**fields)


def _examine(ids: tuple[str, ...], count: Count, wiki: Wiki, path: str) -> tuple[Any, ...]:
    page = wiki.page(path)
    problems = [(id, _as_values(problem)) for id in ids for problem in RULES[id].problems(wiki, page)]
    return problems, tuple(count(wiki, page))


def _examined(value: tuple[Any, ...]) -> Examined:
    problems, counts = value
    return Examined([(RULES[id], _from_values(values)) for id, values in problems], Counts(*counts))


def count_nothing(_: Wiki, __: Page) -> Counts:
    return Counts()


class PageRules:
    def __init__(self, rules: Sequence[Rule], count: Count) -> None:
        self._ids = tuple(rule.id for rule in rules if rule.on_page)
        self._name, self._work = (self._ids, count.__name__), partial(_examine, self._ids, count)

    def results(self, wiki: Wiki, paths: Sequence[str]) -> dict[str, Result]:
        return results(wiki, self._name, self._work, paths)

    def of(self, wiki: Wiki, paths: Sequence[str]) -> dict[str, Examined]:
        if len(paths) == len(wiki.layout.pages):
            return {path: _examined(value) for path, value in of_every_page(wiki, self._name, self._work).items()}
        return {path: _examined(result.value) for path, result in self.results(wiki, paths).items()}

    def differing(self, base: Wiki, head: Wiki, paths: Sequence[str]) -> set[str]:
        """Of some pages that are the same in both, those whose examination puts a question that the two answer apart."""
        audited = kept_results(head, (self._ids, count_page.__name__), paths)
        doubtful = [path for path in paths if path not in audited or not holds(base, audited[path])]
        return {path for path, result in self.results(head, doubtful).items() if not holds(base, result)}

    def problems(self, wiki: Wiki, paths: Sequence[str]) -> list[tuple[Rule, Problem]]:
        """Where no counts are wanted, what an audit found will do."""
        found = kept_results(wiki, (self._ids, count_page.__name__), paths)
        found |= self.results(wiki, [path for path in paths if path not in found])
        return [problem for path in paths for problem in _examined(found[path].value).problems]


def explained(wiki: Wiki, rule: Rule, problem: Problem) -> Problem:
    """Explaining is slow, so the result is kept for as long as no file changes."""
    if not (rule.explain and problem.clue):
        return problem
    cache, state = wiki.store.cache, state_of(wiki)
    known = wiki.store.explained.setdefault(state, {})
    if not known:
        known.update(cache.get("explained", state) or {})
    key = ascii((rule.id, _as_values(problem)))
    if key not in known:
        known[key] = _as_values(rule.explain(wiki, problem))
        if not wiki.snapshot.unsure:
            cache.put_later("explained", state, known)
    return _from_values(known[key])
