"""Every rule, in the order of the manual."""

from verifier.rules import facts, gate, overview, records
from verifier.rules.beliefs import foundation, sidecars, supersession
from verifier.rules.disputes import conflicts, history, shape, withdrawals
from verifier.rules.quotes import footnotes, source_edits, sources, support, suspects, verbatim
from verifier.rules.rule import Rule
from verifier.rules.vault import links, logs, maps, sections

_MODULES = (
    verbatim,
    suspects,
    support,
    sources,
    source_edits,
    footnotes,
    facts,
    shape,
    withdrawals,
    history,
    conflicts,
    sidecars,
    foundation,
    supersession,
    overview,
    records,
    links,
    logs,
    sections,
    maps,
    gate,
)

RULES = {rule.id: rule for module in _MODULES for rule in vars(module).values() if isinstance(rule, Rule)}
GROUPS = tuple(dict.fromkeys(rule.group for rule in RULES.values()))
