"""Tell new problems from those that the base has too."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from verifier.claims.evidence import evidence_of
from verifier.claims.names import Kind
from verifier.classes import value_class
from verifier.diff.change import Change
from verifier.rules.rule import Problem, Rule
from verifier.wiki.overrides import Name, fingerprint, name_of


@value_class
class Graded:
    rule: Rule
    problem: Problem
    severity: str
    is_new: bool = True
    former_names: frozenset[Name] = frozenset()

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.rule.id, self.problem.subject)

    @property
    def known_as(self) -> set[Name]:
        """Each name that an override may give it."""
        pairs = product([self.rule.id, *self.problem.formerly], self.subjects)
        return {(self.rule.id, self.fingerprint), *self.former_names, *(name_of(*pair) for pair in pairs)}

    @property
    def subjects(self) -> set[str]:
        return set(filter(None, [self.problem.subject, *self.problem.other_subjects]))

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.rule.id, self.problem.subject, self.severity


def _only_comes_to_light(change: Change, problem: Problem) -> bool:
    """Whoever gives a page its first source did not bend the quotes that untouched pages cite to that page."""
    base = change.base
    if "quote-unchecked" not in problem.formerly or not base.is_page(problem.path) or change.differs(problem.path):
        return False
    before = evidence_of(base, base.page(problem.path)).values()
    unchecked = (found for found in before if found.quote.key == problem.subject and found.status == "unchecked")
    return any(name.kind is Kind.PAGE for found in unchecked for name in found.elsewhere)


def mark_old(change: Change, head: Iterable[Graded], base: Iterable[Graded]) -> list[Graded]:
    """Problems are counted, so a second copy is new. Of equal ones, those that stayed on their page are the old ones."""
    in_place, anywhere = Counter[tuple[object, str]](), Counter[object]()
    for old in base:
        in_place[old.identity, old.problem.path] += old.problem.count
        anywhere[old.identity] += old.problem.count
    found = list(head)
    for must_stay in (True, False):
        for index, graded in enumerate(found):
            place, count = (graded.identity, change.origin(graded.problem.path)), graded.problem.count
            if graded.is_new and anywhere[graded.identity] >= count and (in_place[place] >= count or not must_stay):
                in_place[place] -= count
                anywhere[graded.identity] -= count
                found[index] = replace(graded, is_new=False)
    for index, graded in enumerate(found):
        if graded.is_new and _only_comes_to_light(change, graded.problem):
            found[index] = replace(graded, is_new=False)
    return found


def once_each(change: Change, found: list[Graded]) -> list[Graded]:
    """Report a fault that several places share at one of them: a new one, in a file that changed, as late as can be."""
    kept: dict[object, Graded] = {}
    for index, graded in enumerate(found):
        problem = graded.problem
        key = (graded.rule.id, problem.cause) if problem.is_once else graded.identity if problem.is_shared else index
        if key not in kept or _prominence(change, graded) > _prominence(change, kept[key]):
            kept[key] = graded
    return list(kept.values())


def _prominence(change: Change, graded: Graded) -> tuple[bool, bool, int]:
    return graded.is_new, change.differs(graded.problem.path), graded.problem.line * graded.problem.is_shared
