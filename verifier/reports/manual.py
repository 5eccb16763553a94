"""What the rules say of themselves: `--explain`, `--list-rules` and the rule reference."""

from verifier.rules.catalogue import GROUPS, RULES
from verifier.rules.rule import Rule

_INTRODUCTION = """# Rules

<!-- Generated from the rules' docstrings by `python tests/generate.py`. -->

`verify --explain RULE` prints an entry. `--select` and `--ignore` take rules and groups; the group `gate` always
runs. A severity set under `rules:` in the [configuration](configuration.md) holds for all of a rule's cases.

Rules marked † compare the head with the base. They ignore wrapping, line ends, emphasis, link targets, source
paths, footnote labels and where a definition stands.
"""


def _severities(pair: tuple[str, str]) -> str:
    return f"{pair[0]} in both presets" if pair[0] == pair[1] else f"{pair[0]} in standard, {pair[1]} in strict"


def _entry(rule: Rule) -> str:
    cases = "".join(f" When {case}: {_severities(pair)}." for case, pair in rule.cases.items())
    return f"{rule.description}\n\nSeverity: {_severities(rule.severities)}.{cases}\n"


def explain(rule: Rule) -> str:
    note = ", compares with the base" if rule.is_historical else ""
    return f"{rule.id} ({rule.group}{note})\n\n{_entry(rule)}"


def listing() -> str:
    rows = [
        ("rule", "group", "standard", "strict", ""),
        *((r.id, r.group, *r.severities, r.summary) for r in RULES.values()),
    ]
    return "".join(
        f"{id:<26}{group:<10}{standard:<10}{strict:<9}{text}".rstrip() + "\n"
        for id, group, standard, strict, text in rows
    )


def _row(rule: Rule) -> str:
    mark = " †" if rule.is_historical else ""
    return f"| [`{rule.id}`](#{rule.id}){mark} | {rule.group} | {' | '.join(rule.severities)} |\n"


def reference() -> str:
    table = "| Rule | Group | Standard | Strict |\n|---|---|---|---|\n" + "".join(map(_row, RULES.values()))
    parts = [_INTRODUCTION, table]
    for group in GROUPS:
        parts.append(f"## {group}\n")
        parts += [f"### {rule.id}\n\n{_entry(rule)}" for rule in RULES.values() if rule.group == group]
    return "\n".join(parts)
