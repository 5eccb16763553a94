"""Ask the page rules of every page, in two passes.

The first is in `claims/first_pass.py`. The second asks each page the rules that its row still lacks, now that all
summaries are finished. So it opens only the pages that share a tag with another.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from verifier.cache.stored import Row
from verifier.claims.first_pass import Pass, first_pass, read_pages
from verifier.rules.catalogue import RULES
from verifier.rules.rule import Excerpt, Problem, Rule
from verifier.wiki.incremental import despite_damage, mark_checked, start_from_checked
from verifier.wiki.wiki import Wiki

# A set of page rules is a number with a bit for each, as a row holds it.
_RULE_OF_BIT = {1 << place: rule for place, rule in enumerate(RULES.values()) if rule.on_page}


def _as_values(problem: Problem) -> tuple[Any, ...]:
    values = vars(problem) | {"excerpts": tuple(tuple(vars(excerpt).values()) for excerpt in problem.excerpts)}
    return tuple(values.values())


def _from_values(values: tuple[Any, ...]) -> Problem:
    fields = dict(zip(Problem.__dataclass_fields__, values, strict=True))
    fields["excerpts"] = tuple(Excerpt(*excerpt) for excerpt in fields["excerpts"])
    return Problem(**fields)


def _checked(rules: int, wiki: Wiki, path: str, row: Row) -> Row:
    """The row, with the problems of those of the rules that it lacks."""
    if not wiki.is_page(path):
        return row._replace(checked=row.checked | rules)
    page, comparing, missing = wiki.page(path), row.comparing, rules & ~row.checked
    problems = [(bit, values) for bit, values in row.problems if bit & row.checked]
    for bit, rule in _RULE_OF_BIT.items():
        if bit & missing:
            before = len(wiki.reads.compared)
            problems += [(bit, _as_values(problem)) for problem in rule.problems(wiki, page)]
            if len(wiki.reads.compared) > before:
                comparing |= bit
    problems.sort(key=lambda problem: problem[0])
    return row._replace(checked=row.checked | rules, comparing=comparing, problems=tuple(problems))


def _both_passes(wiki: Wiki, rules: int) -> list[tuple[Rule, Problem]]:
    check = partial(_checked, rules)
    start_from_checked(wiki)
    summaries = first_pass(wiki, check)
    rows = summaries.rows
    read_pages(Pass(wiki, rows, check, is_first=False), rows.unchecked(rules))
    mark_checked(wiki.store, summaries)
    problems = (problem for _, row in rows.items(only_with_problems=True) for problem in row.problems)
    return [(_RULE_OF_BIT[bit], _from_values(values)) for bit, values in problems if bit & rules]


def page_problems(wiki: Wiki, rules: Sequence[Rule]) -> list[tuple[Rule, Problem]]:
    """What the page rules among these find, in the order of the pages."""
    bits = sum(bit for bit, rule in _RULE_OF_BIT.items() if rule in rules)
    return despite_damage(wiki, partial(_both_passes, wiki, bits)) if bits else []


def explained(wiki: Wiki, rule: Rule, problem: Problem) -> Problem:
    """Explaining is slow, so the result is kept for as long as no file changes."""
    if not (rule.explain and problem.clue):
        return problem
    known = wiki.summaries.explained if wiki.summaries else {}
    key = ascii((rule.id, _as_values(problem)))
    if key not in known:
        known[key] = _as_values(rule.explain(wiki, problem))
    return _from_values(known[key])
