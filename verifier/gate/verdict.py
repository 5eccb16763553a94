"""Run the rules on a change, and report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.cache.workers import Progress
from verifier.claims.evidence import checks
from verifier.diff.change import Change
from verifier.gate.call import Call
from verifier.gate.novelty import Graded, mark_old, once_each
from verifier.gate.opening import Opened, open_change
from verifier.gate.overriding import apply_overrides
from verifier.gate.policy import choose_rules, is_on, severity
from verifier.gate.report import Checked, Finding, QuoteStatus, Report
from verifier.gate.surveying.examining import as_row, from_row
from verifier.pages.sidecar import sidecar_path
from verifier.rules.rule import ERROR, OFF, Problem, Rule
from verifier.text.markup import plain
from verifier.wiki.config import OVERRIDES
from verifier.wiki.layout import is_under, join
from verifier.wiki.proposal import no_pages
from verifier.wiki.wiki import Wiki


def _problems(change: Change, rules: list[Rule]) -> Iterator[tuple[Rule, Problem]]:
    entries, on_page = change.head.survey.entries, {rule.id: rule for rule in rules}
    for path in sorted([path for path, entry in entries.items() if entry.problems]):
        yield from ((on_page[rule], from_row(row)) for rule, row in entries[path].problems if rule in on_page)
    for rule in rules:
        if rule.on_change and not (rule.is_historical and change.base is change.head):
            yield from ((rule, problem) for problem in rule.on_change(change))


def _graded(change: Change, side: Change, rules: list[Rule]) -> list[Graded]:
    """The problems of one side of a change, at the severity that the head's policy gives them."""
    found = []
    for rule, problem in _problems(side, rules):
        if rule.is_about_page:
            path = change.origin(problem.path) if side is change else problem.path
            problem = replace(problem, subject=f"{side.base.from_root(path)} {problem.subject}")
        level = severity(change.head.config, rule, rule.case_of(change) if rule.case_of else problem.case)
        found += [Graded(rule, problem, level)] if level != OFF else []
    return found


def _finding(wiki: Wiki, graded: Graded) -> Finding:
    rule, problem = graded.rule, graded.problem
    if rule.explain and problem.clue:
        explained, key = wiki.survey.explained, ascii((rule.id, as_row(problem)))
        problem = from_row(explained.get(key) or explained.setdefault(key, as_row(rule.explain(wiki, problem))))
    place = problem.path, problem.line, problem.column
    return Finding(
        rule.id,
        graded.severity,
        *place,
        problem.message,
        problem.help,
        graded.fingerprint,
        graded.is_new,
        problem.excerpts,
        problem.cause,
    )


def _quotes(wiki: Wiki, paths: Iterable[str], overridden: list[Graded]) -> Iterator[QuoteStatus]:
    """An overridden quote is counted, but its text is not repeated."""
    withheld = {(graded.problem.path, graded.problem.line, graded.problem.column) for graded in overridden}
    for bench, path in wiki.each(paths):
        for quote, check in checks(bench, page := bench.page(path)).items():
            line, column = page.position(quote.start)
            text = "" if (page.path, line, column) in withheld else plain(quote.text)
            yield QuoteStatus(page.path, line, text, check.cited_source, check.status)


def judge(opened: Opened, call: Call) -> Report:
    change, head = opened.change, opened.change.head
    rules = [rule for rule in choose_rules(call.select, call.ignore) if is_on(head.config, rule)]
    found = _graded(change, change, rules)
    standing = list(dict.fromkeys(graded.rule for graded in found if not graded.rule.is_historical))
    if join(head.root, OVERRIDES) in head.snapshot:  # whether an override was stale before depends on every rule
        standing = [rule for rule in rules if not rule.is_historical]
    old = (
        found
        if change.base is head
        else _graded(change, Change(change.base, change.base), standing)
        if standing
        else []
    )
    found = mark_old(change, found, old)
    if call.judge:
        from verifier.gate.opinions import opinions

        found += opinions(change, call, rules, found)
    found, overridden = apply_overrides(change, found, old, rules)
    found = once_each(change, found)

    scope = (*opened.scope, *(sidecar_path(path) for path in opened.scope if head.is_page(path)))
    found = [graded for graded in found if not scope or any(is_under(graded.problem.path, path) for path in scope)]
    findings = [_finding(head, graded) for graded in found if graded.is_new or call.reports_old]
    findings.sort(key=lambda f: (f.severity != ERROR, f.path, f.line, f.column, f.rule, f.summary))
    if not head.layout.pages and not any(finding.severity == ERROR for finding in findings):
        raise no_pages(head)
    pages = [path for path in head.layout.pages if not scope or any(is_under(path, folder) for folder in scope)]
    quotes = tuple(_quotes(head, pages, overridden)) if call.evidence else None
    verified, failed, unchecked = head.survey.tally(
        pages if call.evidence or any(rule.group == "quotes" for rule in rules) else ()
    )
    counts = verified + failed + unchecked, verified, failed, unchecked
    checked = Checked(
        len(pages), *counts, opened.has_history, len(found) - len(findings), len(once_each(change, overridden))
    )
    return Report(tuple(findings), checked, quotes)


def run(call: Call, progress: Progress = iter) -> Report:
    choose_rules(call.select, call.ignore)  # a misspelt rule is refused before any work
    with open_change(call, progress) as opened:
        return judge(opened, call)
