"""Every rule, in the order of the manual."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from verifier import rules
from verifier.rules.rule import Rule

# A module that is not named here is found too, and follows the others of its group.
_ORDER = (
    "quotes.verbatim",
    "quotes.suspects",
    "quotes.support",
    "quotes.anchors",
    "quotes.sources",
    "quotes.source_edits",
    "quotes.footnotes",
    "facts",
    "statements",
    "disputes.shape",
    "disputes.withdrawals",
    "disputes.history",
    "disputes.conflicts",
    "beliefs.sidecars",
    "beliefs.foundation",
    "beliefs.supersession",
    "overview",
    "records",
    "merges",
    "vault.links",
    "vault.twins",
    "vault.logs",
    "vault.sections",
    "vault.maps",
    "gate",
)


def _found() -> Iterator[Rule]:
    prefix = f"{rules.__name__}."
    named = [prefix + name for name in _ORDER]
    present = [module.name for module in pkgutil.walk_packages(rules.__path__, prefix)]
    for name in (*named, *present):
        yield from (value for value in vars(import_module(name)).values() if isinstance(value, Rule))


_FOUND = list(_found())
GROUPS = tuple(dict.fromkeys(rule.group for rule in _FOUND))
RULES = {rule.id: rule for group in GROUPS for rule in _FOUND if rule.group == group}


def is_historical(id: str) -> bool:
    """A stored override may name a rule that this release does not have."""
    return id in RULES and RULES[id].is_historical
