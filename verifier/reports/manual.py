"""What the rules say of themselves: `--explain`, `--list-rules` and the rule reference."""

from textwrap import indent

from verifier.reports import example_wiki
from verifier.rules.catalogue import GROUPS, RULES
from verifier.rules.rule import Rule

_INTRODUCTION = """# Rules

<!-- Generated from the rules' docstrings by `python tests/generate.py`. -->

A rule is one thing that `verify` checks. `verify --explain RULE` prints a rule's entry from this page. `--select` and
`--ignore` take rules and groups; the group `gate` always runs.

An error rejects a change, and a warning does not. Which of the two a rule gives depends on the preset, `standard` or
`strict`, and for some rules on the case. A severity set under `rules:` in the [configuration](configuration.md) holds
for all of a rule's cases.

Rules marked † look at a change: they compare the wiki with its *base*, the commit that the change started from. They
ignore wrapping, line ends, emphasis, link targets, source paths, footnote labels and where a footnote is defined.
What a rule says of a sentence also holds for a list item or a table row. [The tutorial](getting-started.md) has the other words.
"""

_NOTATION = """## Reading the examples

Each rule has an example that fails and one that passes, and the tests run both. An example is an edit to the
small wiki below, written like a diff:

```diff
wiki/limits.md:
  a line that is there already, and stays
- a line that is removed
+ a line that is added: at the end of the file, if no other line shows where. The file may be new
$ a command that is run
```

*Given* is an edit that is made first, for both examples. *Fails* and *Passes* each start from there, and are checked
with `verify`. For a rule marked †, the wiki and *Given* are committed on `main` first, and the check is
`verify --base main`. An example that needs other flags ends with its own `verify` command.

The wiki has two sources in `raw/`, which disagree. `limits.md` has a *claim*: a sentence whose footnote quotes a source.
`retries.md` has a *dispute*, which keeps an old claim and the update that contradicts it. Its *sidecar*,
`retries.beliefs.json`, lists the same two claims as data, where they are called *beliefs*.
"""

_MARGIN = "    "


def _severities(pair: tuple[str, str]) -> str:
    return f"{pair[0]} in both presets" if pair[0] == pair[1] else f"{pair[0]} in standard, {pair[1]} in strict"


def _entry(rule: Rule) -> str:
    cases = "".join(f" When {case}: {_severities(pair)}." for case, pair in rule.cases.items())
    return f"{rule.description}\n\nSeverity: {_severities(rule.severities)}.{cases}\n"


def _examples_as_text(rule: Rule) -> list[str]:
    """With the files that they use, since the reader does not have the reference at hand."""
    if not rule.examples:
        return []
    used = example_wiki.files_behind("\n".join(rule.examples.values()))
    parts = [f"{heading}:\n{indent(text, _MARGIN)}\n" for heading, text in rule.examples.items()]
    key = "In the examples, + adds a line, - removes one, and $ runs a command. Other lines stay as they are.\n"
    if rule.is_historical:
        key += "Fails and Passes are each a change to a wiki that is already committed.\n"
    if used:
        files = "".join(f"{path}:\n{indent(text, '  ')}" for path, text in used.items())
        parts.append(f"The examples start from a small wiki, which has these files:\n{indent(files, _MARGIN)}")
    return [key, *parts]


def explain(rule: Rule) -> str:
    note = ", compares with the base" if rule.is_historical else ""
    return "\n".join([f"{rule.id} ({rule.group}{note})\n", _entry(rule), *_examples_as_text(rule)])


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


def _section(rule: Rule) -> str:
    examples = (f"{heading}:\n\n```diff\n{text}\n```\n" for heading, text in rule.examples.items())
    return "\n".join([f"### {rule.id}\n", _entry(rule), *examples])


def reference() -> str:
    table = "| Rule | Group | Standard | Strict |\n|---|---|---|---|\n" + "".join(map(_row, RULES.values()))
    parts = [_INTRODUCTION, table, _NOTATION]
    parts += [f"`{path}`\n\n```text\n{text}```\n" for path, text in example_wiki.FILES.items()]
    for group in GROUPS:
        parts.append(f"## {group}\n")
        parts += [_section(rule) for rule in RULES.values() if rule.group == group]
    return "\n".join(parts)
