"""The text that a review must not repeat: that of overridden findings, which may be a secret being removed.

An override counts from the moment it is proposed, and whichever rules are selected.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from verifier.claims.checking import quotes_in
from verifier.claims.citations import Quote
from verifier.claims.evidence import evidence_for
from verifier.claims.statements import Statement, lone_quotes, statements
from verifier.claims.tracing import sources_under
from verifier.diff.change import Change
from verifier.former.facts import FACT_RULES
from verifier.gate.edited import Edit, edits_of
from verifier.gate.novelty import Graded
from verifier.gate.overriding import is_spent, with_former_names
from verifier.gate.report import Finding
from verifier.rules.catalogue import RULES, is_historical
from verifier.rules.rule import ERROR, Problem, Rule
from verifier.wiki.layout import join
from verifier.wiki.overrides import Name, Override, readable_overrides
from verifier.wiki.wiki import Wiki


@dataclass
class Withheld:
    findings: set[Name] = field(default_factory=set)
    sentences: set[tuple[str, ...]] = field(default_factory=set)
    quotes: set[str] = field(default_factory=set)
    # The names of those that hold one of the quotes, or may bear out one of the sentences.
    sources: set[str] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)  # of the pages that hold any of this, and of overridden files
    is_redacting: bool = False  # whether the change itself overrides a loss, whose traces may be anywhere

    def add(self, wiki: Wiki, statement: Statement) -> None:
        quotes = quotes_in(wiki, statement)
        self.sentences.add(statement.words)
        self.paths.add(statement.page.path)
        self.quotes |= {quote.key for quote in quotes}
        evidence = evidence_for(wiki, statement, quotes)
        sources = [found.source for found in evidence] if quotes else sources_under(wiki, statement)
        self.sources |= {posixpath.basename(source) for source in sources if source}

    def has_quote(self, quote: Quote) -> bool:
        return bool(self.quotes) and quote.key in self.quotes

    def has(self, statement: Statement) -> bool:
        has_its_words = bool(statement.words) and statement.words in self.sentences
        return has_its_words or any(map(self.has_quote, statement.quotes))

    def has_source(self, path: str) -> bool:
        return posixpath.basename(path) in self.sources

    def shown(self, finding: Finding) -> Finding:
        """Under the base's policy a finding stands although the change overrides it. It then loses its text."""
        if (finding.rule, finding.fingerprint) not in self.findings:
            return finding
        summary = "an override of this finding is proposed, so its text is left out"
        help = "a maintainer reads the diff, and approves the override or not"
        return replace(finding, summary=summary, help=help, _excerpts=(), _cause="")


def _problems(change: Change, rule: Rule, paths: set[str]) -> Iterator[Problem]:
    wiki = change.head
    for page in (wiki.page(path) for path in paths if wiki.is_page(path)):
        yield from () if page.fault else rule.problems(wiki, page)
    yield from rule.on_change(change) if rule.on_change else ()


def _overridden(change: Change, overrides: list[Override]) -> Iterator[Problem]:
    """The report does not say where they are, so their rules are asked again."""
    paths = {join(change.head.root, override.path) for override in overrides}
    paths |= {change.moved[path] for path in paths if path in change.moved}
    names = {override.name for override in overrides}
    # A finding may have moved to another rule of its group since it was overridden.
    groups = {RULES[override.rule].group for override in overrides if override.rule in RULES}
    if any(override.rule in FACT_RULES for override in overrides):
        groups.update(RULES[id].group for id in FACT_RULES)
    for rule in (rule for rule in RULES.values() if rule.group in groups):
        for problem in _problems(change, rule, paths):
            if with_former_names(change, Graded(rule, problem, ERROR), overrides).known_as & names:
                yield problem


def _add_findings(withheld: Withheld, change: Change, overrides: list[Override]) -> None:
    """A loss is reported at whatever stands there now, and is not about that."""
    wiki = change.head
    for problem in _overridden(change, overrides):
        if problem.about or not wiki.is_page(problem.path):
            continue
        page = wiki.page(problem.path)
        offset = page.offset_at(problem.line, problem.column)
        for statement in (*statements(wiki, page), *lone_quotes(wiki, page)):
            if statement.holds(offset):
                withheld.add(wiki, statement)


def _files_of(change: Change, edit: Edit) -> Iterator[str | None]:
    yield from (statement.page.path for statement in edit.sides)
    for old in edit.olds:
        yield change.moved.get(old.page.path)
        yield from (evidence.cited_source for evidence in evidence_for(change.base, old))
        yield from () if old.quotes else sources_under(change.base, old)


def _add_losses(withheld: Withheld, change: Change, paths: set[str]) -> None:
    """Every statement that changed in these files, or that rested on one of them. One loss can span several."""
    for edit in edits_of(change):
        if edit.olds and not paths.isdisjoint(_files_of(change, edit)):
            for statement in edit.sides:
                withheld.add(change.head if statement is edit.new else change.base, statement)


def withheld_in(change: Change) -> Withheld:
    before, after = (readable_overrides(wiki.snapshot, wiki.root) for wiki in (change.base, change.head))
    live = [override for override in after if not is_spent(override, before)]
    standing = [override for override in before if not is_historical(override.rule)]
    withheld = Withheld({override.name for override in live})
    withheld.paths = {join(change.head.root, override.path) for override in (*live, *standing)}
    withheld.is_redacting = any(is_historical(override.rule) for override in live)
    _add_findings(withheld, change, [*live, *standing])
    _add_findings(withheld, Change(change.base, change.base), standing)
    if paths := {join(change.head.root, override.path) for override in live if is_historical(override.rule)}:
        _add_losses(withheld, change, paths)
    return withheld
