"""Take out the problems that a person has accepted."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

from verifier.claims.statements import statements
from verifier.diff.change import Change
from verifier.former.facts import FACT_RULES, former_fact_names
from verifier.former.file_ids import with_former_ids
from verifier.former.sentences import with_former_words
from verifier.gate.novelty import Graded
from verifier.gate.policy import severity
from verifier.rules.catalogue import RULES, is_historical
from verifier.rules.gate import override_stale, stale
from verifier.rules.rule import OFF, Rule
from verifier.wiki.layout import join
from verifier.wiki.overrides import Name, Override, name_of, read_overrides, readable_overrides

_Place = tuple[str, str, str]  # a rule, a fingerprint and a path


def new_overrides(change: Change) -> list[Override]:
    overrides = read_overrides(change.head.policy_files, change.head.root)
    earlier = set(map(_place, readable_overrides(change.base.snapshot, change.base.root))) if overrides else set()
    return [override for override in overrides if _place(override) not in earlier]


def _place(override: Override) -> _Place:
    return override.rule, override.fingerprint, override.path


def _paths(change: Change, graded: Graded) -> set[str]:
    """An override follows a page that the change moves."""
    path = graded.problem.path
    return {change.head.from_root(path), change.base.from_root(change.origin(path))}


def _places(change: Change, graded: Graded) -> set[_Place]:
    return {(*name, path) for name in graded.known_as for path in _paths(change, graded)}


def _former_names(change: Change, graded: Graded, stored: set[Name]) -> set[Name]:
    head, base, problem = change.head, change.base, graded.problem
    rules, subjects, names = {graded.rule.id, *problem.formerly}, graded.subjects, set[Name]()
    if head.is_page(problem.path):
        page = head.page(problem.path)
        if rules.intersection(FACT_RULES):
            offset = page.offset_at(problem.line, problem.column)
            here = [statement for statement in statements(head, page) if statement.holds(offset)]
            for statement, subject in product(here, subjects):
                names |= former_fact_names(head, statement, subject, stored)
            return names
        subjects = with_former_words(head, page, subjects)
    earlier = problem.about[0] if problem.about else change.origin(problem.path)
    if graded.rule.is_historical and base.is_page(earlier):
        subjects = with_former_words(base, base.page(earlier), subjects)
    subjects.update(with_former_ids(head, problem.subject))
    return stored.intersection(name_of(*pair) for pair in product(rules, subjects))


def with_former_names(change: Change, graded: Graded, overrides: list[Override]) -> Graded:
    """A finding that no override at its path names may have had another name when it was overridden."""
    paths = _paths(change, graded)
    stored = {override.name for override in overrides if override.path in paths}
    if not stored or stored & graded.known_as:
        return graded
    return replace(graded, former_names=frozenset(_former_names(change, graded, stored)))


def _all_places(change: Change, found: list[Graded]) -> set[_Place]:
    return {place for graded in found for place in _places(change, graded)}


def is_spent(override: Override, earlier: list[Override]) -> bool:
    """An override of a loss is spent once the change that needed it is published."""
    return is_historical(override.rule) and override in earlier


def _unused(live: list[Override], used: set[_Place], rules: Collection[Rule]) -> list[Override]:
    """Only a rule that was asked of the whole head can show that nothing needs its override."""
    not_asked = RULES.keys() - {rule.id for rule in rules if not rule.is_historical}
    return [override for override in live if _place(override) not in used and override.rule not in not_asked]


def apply_overrides(
    change: Change, found: list[Graded], old: list[Graded], rules: Collection[Rule], unexamined: Collection[str]
) -> tuple[list[Graded], list[Graded]]:
    """The problems that stand, stale overrides included, and those that are overridden.

    Nothing is known about the overrides of the files in `unexamined`.
    """
    head = change.head
    overrides = read_overrides(head.policy_files, head.root)
    if not overrides:
        return found, []
    earlier = readable_overrides(change.base.snapshot, change.base.root)
    live = [override for override in overrides if not is_spent(override, earlier)]
    found = [with_former_names(change, graded, live) for graded in found]
    old = [with_former_names(Change(change.base, change.base), graded, live) for graded in old]
    accepted = set(map(_place, live))
    standing: list[Graded] = []
    overridden: list[Graded] = []
    for graded in found:
        (standing if accepted.isdisjoint(_places(change, graded)) else overridden).append(graded)
    level, used_before = severity(head.config, override_stale), _all_places(change, old)
    if level != OFF:
        judged = [override for override in live if join(head.root, override.path) not in unexamined]
        for override in _unused(judged, _all_places(change, found), rules):
            is_new = _place(override) in used_before or override not in earlier
            standing.append(Graded(override_stale, stale(override), level, is_new))
    return standing, overridden
