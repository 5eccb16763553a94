"""Every rule, in the order of the manual."""

from verifier.rules import gate, overview, records, vault
from verifier.rules.beliefs import sidecars, supersession
from verifier.rules.disputes import conflicts, history, shape
from verifier.rules.quotes import footnotes, sources, verbatim
from verifier.rules.rule import Rule

_MODULES = (
    verbatim,
    sources,
    footnotes,
    shape,
    history,
    conflicts,
    sidecars,
    supersession,
    overview,
    records,
    vault,
    gate,
)

RULES = {rule.id: rule for module in _MODULES for rule in vars(module).values() if isinstance(rule, Rule)}
GROUPS = tuple(dict.fromkeys(rule.group for rule in RULES.values()))
