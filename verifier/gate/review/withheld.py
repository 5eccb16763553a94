"""The text that a review must not repeat: that of overridden findings, which may be a secret being removed.

An override counts from the moment it is proposed, and whichever rules are selected.
"""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from verifier.claims.citations import Quote
from verifier.claims.evidence import checks
from verifier.claims.statements import Sentence, sentences
from verifier.diff.change import Change
from verifier.diff.claims import fates
from verifier.errors import CannotCheck
from verifier.gate.novelty import Graded
from verifier.gate.report import Finding
from verifier.gate.review.statements import Statement, offset_of, statements
from verifier.rules.catalogue import RULES
from verifier.rules.rule import ERROR, Problem, Rule
from verifier.text.verbatim import quote_key
from verifier.wiki.layout import join
from verifier.wiki.overrides import Override, read_overrides
from verifier.wiki.wiki import Wiki


@dataclass
class Withheld:
    findings: set[tuple[str, str]] = field(default_factory=set)  # rule and fingerprint
    sentences: set[tuple[str, ...]] = field(default_factory=set)
    quotes: set[str] = field(default_factory=set)
    sources: set[str] = field(default_factory=set)  # the names of those that hold one of the quotes

    def add(self, wiki: Wiki, statement: Statement) -> None:
        self.sentences.add(statement.sentence.words)
        self.quotes |= statement.key[1]
        found = (checks(wiki, statement.page)[quote].source for quote in statement.quotes)
        self.sources |= {posixpath.basename(path) for path in found if path}

    def has_sentence(self, sentence: Sentence) -> bool:
        return bool(sentence.words) and sentence.words in self.sentences

    def has_quote(self, quote: Quote) -> bool:
        return bool(self.quotes) and quote_key(quote.text) in self.quotes

    def has(self, statement: Statement) -> bool:
        return self.has_sentence(statement.sentence) or any(map(self.has_quote, statement.quotes))

    def has_source(self, path: str) -> bool:
        return posixpath.basename(path) in self.sources

    def shown(self, finding: Finding) -> Finding:
        """Under the base's policy a finding stands although the change overrides it. It then loses its text."""
        if (finding.rule, finding.fingerprint) not in self.findings:
            return finding
        summary = "an override of this finding is proposed, so its text is left out"
        help = "a maintainer reads the diff, and approves the override or not"
        return replace(finding, summary=summary, help=help, _excerpts=(), _cause="")


def overrides_of(wiki: Wiki) -> list[Override]:
    with suppress(CannotCheck):  # a broken file that is in force has stopped the run before this
        return read_overrides(wiki.snapshot, wiki.root)
    return []


def _is_historical(override: Override) -> bool:
    return override.rule in RULES and RULES[override.rule].is_historical


def _problems(change: Change, rule: Rule, paths: set[str]) -> Iterator[Problem]:
    wiki = change.head
    for page in (wiki.page(path) for path in paths if wiki.is_page(path)):
        yield from rule.on_page(wiki, page) if rule.on_page and not page.fault else ()
    yield from rule.on_change(change) if rule.on_change else ()


def _overridden(change: Change, overrides: list[Override]) -> Iterator[Problem]:
    """The report does not say where they are, so their rules are asked again."""
    paths = {join(change.head.root, override.path) for override in overrides}
    paths |= {change.moved[path] for path in paths if path in change.moved}
    fingerprints = {override.fingerprint for override in overrides}
    for rule in (RULES[name] for name in {override.rule for override in overrides} if name in RULES):
        yield from (p for p in _problems(change, rule, paths) if Graded(rule, p, ERROR).fingerprint in fingerprints)


def _add_findings(withheld: Withheld, change: Change, overrides: list[Override]) -> None:
    wiki = change.head
    for problem in (problem for problem in _overridden(change, overrides) if wiki.is_page(problem.path)):
        if any(excerpt.label == "was" for excerpt in problem.excerpts):
            continue  # a loss, which lands on whatever stands there now
        page = wiki.page(problem.path)
        offset = offset_of(page, problem.line, problem.column)
        withheld.sentences |= {s.words for s in sentences(wiki, page) if s.start <= offset < s.end}
        for statement in statements(wiki, page).values():
            if statement.holds(offset):
                withheld.add(wiki, statement)


def _add_losses(withheld: Withheld, change: Change, paths: set[str]) -> None:
    """Every claim that changed in these files, or that quoted one of them. One loss can span several claims."""
    base, head = change.base, change.head
    for claim, fate in fates(head, change):
        old, later = statements(base, claim.page)[claim.sentence], fate.successor
        new = statements(head, later.page).get(later.sentence) if later else None
        near = {claim.page.path, change.moved.get(claim.page.path), new.page.path if new else None}
        near |= {checks(base, claim.page)[quote].cited_source for quote in old.quotes}
        if not paths.isdisjoint(near) and not (new and new.key == old.key and not fate.outcome):
            withheld.add(base, old)
            if new:
                withheld.add(head, new)


def withheld_in(change: Change) -> Withheld:
    before, after = overrides_of(change.base), overrides_of(change.head)
    live = [override for override in after if not (_is_historical(override) and override in before)]
    standing = [override for override in before if not _is_historical(override)]
    withheld = Withheld({(override.rule, override.fingerprint) for override in live})
    _add_findings(withheld, change, [*live, *standing])
    _add_findings(withheld, Change(change.base, change.base), standing)
    if paths := {join(change.head.root, override.path) for override in live if _is_historical(override)}:
        _add_losses(withheld, change, paths)
    return withheld
