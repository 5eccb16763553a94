"""Take out the problems that a person has accepted."""

from collections.abc import Collection
from contextlib import suppress

from verifier.diff.change import Change
from verifier.errors import CannotCheck
from verifier.gate.novelty import Graded
from verifier.gate.policy import severity
from verifier.rules.catalogue import RULES
from verifier.rules.gate import override_stale, stale
from verifier.rules.rule import OFF, Rule
from verifier.wiki.overrides import Override, read_overrides


def _in_base(change: Change) -> list[Override]:
    with suppress(CannotCheck):  # the change may be the one that mends the file
        return read_overrides(change.base.snapshot, change.base.root)
    return []


def apply_overrides(
    change: Change, found: list[Graded], old: list[Graded], rules: Collection[Rule]
) -> tuple[list[Graded], list[Graded]]:
    """The problems that stand, stale overrides included, and those that are overridden."""
    head = change.head
    overrides = read_overrides(head.shelf.policy or head.snapshot, head.root)
    if not overrides:
        return found, []
    earlier = _in_base(change)
    is_historical = {rule.id: rule.is_historical for rule in RULES.values()}
    # An override of a loss is spent once the change that needed it is published.
    live = [override for override in overrides if not (is_historical.get(override.rule) and override in earlier)]
    keys = {(override.rule, override.fingerprint, override.path) for override in live}

    def places(graded: Graded) -> set[tuple[str, str, str]]:
        paths = head.from_root(graded.problem.path), change.base.from_root(change.origin(graded.problem.path))
        return {(graded.rule.id, graded.fingerprint, path) for path in paths}

    standing = [graded for graded in found if keys.isdisjoint(places(graded))]
    used, used_before = ({place for graded in side for place in places(graded)} for side in (found, old))
    level, ran = severity(head.config, override_stale), {rule.id for rule in rules if not rule.is_historical}
    for override in live if level != OFF else ():
        key = override.rule, override.fingerprint, override.path
        if key not in used and (override.rule in ran or override.rule not in RULES):
            standing.append(
                Graded(override_stale, stale(head, override), level, key in used_before or override not in earlier)
            )
    return standing, [graded for graded in found if not keys.isdisjoint(places(graded))]
