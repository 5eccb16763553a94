"""Take out the problems that a person has accepted."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from verifier.diff.change import Change
from verifier.errors import CannotCheck, Unreadable
from verifier.gate.novelty import Graded
from verifier.gate.policy import severity
from verifier.git.snapshot import blob_id
from verifier.rules.catalogue import RULES
from verifier.rules.gate import override_stale, stale
from verifier.rules.rule import OFF, Rule
from verifier.text.patterns import regex
from verifier.wiki.layout import join
from verifier.wiki.overrides import Override, read_overrides

_BLOB_ID = regex(r"\b[0-9a-f]{40,64}\b")

_Place = tuple[str, str, str]  # a rule, a fingerprint and a path


def _in_base(change: Change) -> list[Override]:
    with suppress(CannotCheck):  # the change may be the one that mends the file
        return read_overrides(change.base.snapshot, change.base.root)
    return []


def new_overrides(change: Change) -> list[Override]:
    overrides = read_overrides(change.head.policy_files, change.head.root)
    earlier = set(map(_place, _in_base(change))) if overrides else set()
    return [override for override in overrides if _place(override) not in earlier]


def _place(override: Override) -> _Place:
    return override.rule, override.fingerprint, override.path


def _with_ids_from_disk(change: Change, graded: Graded, overrides: list[Override]) -> Graded:
    """Earlier releases took the SHA-1 of an uncommitted file's own bytes for its id, and stored overrides rest on that."""
    files, problem = change.head.snapshot, graded.problem
    ids, path = set(_BLOB_ID.findall(problem.subject)), change.head.from_root(problem.path)
    if not ids or not any(override.path == path for override in overrides):
        return graded
    subjects = list(problem.other_subjects)
    for named in (own for own in change.head.own_paths() if files.id(own) in ids):
        with suppress(Unreadable):
            data = files.read(named)
            with_crlf = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
            subjects += [problem.subject.replace(files.id(named), blob_id(saved)) for saved in (data, with_crlf)]
    return replace(graded, problem=replace(problem, other_subjects=tuple(subjects)))


def _places(change: Change, graded: Graded) -> set[_Place]:
    """An override follows a page that the change moves."""
    path = graded.problem.path
    paths = change.head.from_root(path), change.base.from_root(change.origin(path))
    return {(*name, path) for name in graded.known_as for path in paths}


def _all_places(change: Change, found: list[Graded]) -> set[_Place]:
    return {place for graded in found for place in _places(change, graded)}


def _is_spent(override: Override, earlier: list[Override]) -> bool:
    """An override of a loss is spent once the change that needed it is published."""
    return override.rule in RULES and RULES[override.rule].is_historical and override in earlier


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
    earlier = _in_base(change)
    live = [override for override in overrides if not _is_spent(override, earlier)]
    found = [_with_ids_from_disk(change, graded, live) for graded in found]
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
