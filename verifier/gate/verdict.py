"""Run the rules on a change, and report."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.cache.workers import Progress
from verifier.claims.checking import count_statements
from verifier.claims.evidence import evidence_of
from verifier.claims.lookup import tally
from verifier.diff.change import Change
from verifier.diff.facts import written_statements
from verifier.gate.call import Call
from verifier.gate.concerns import with_concerns
from verifier.gate.novelty import Graded, mark_old, once_each
from verifier.gate.opening import open_change
from verifier.gate.overriding import apply_overrides
from verifier.gate.passes import explained, page_problems
from verifier.gate.policy import choose_rules, is_on, severity
from verifier.gate.report import Checked, Finding, QuoteStatus, Report
from verifier.gate.session import Session
from verifier.pages.sidecar import sidecar_path
from verifier.rules.rule import ERROR, OFF, Problem, Rule
from verifier.wiki.config import OVERRIDES
from verifier.wiki.layout import join
from verifier.wiki.proposal import no_pages
from verifier.wiki.summaries import Counts
from verifier.wiki.wiki import Wiki


def _problems(change: Change, rules: list[Rule]) -> Iterator[tuple[Rule, Problem]]:
    yield from page_problems(change.head, rules)
    for rule in rules:
        if rule.on_change and not (rule.is_historical and change.base is change.head):
            yield from ((rule, problem) for problem in rule.on_change(change))


def _graded(change: Change, checked: Change, rules: list[Rule]) -> list[Graded]:
    """The problems of a change, or of its base alone, at the severity that the head's policy gives them."""
    found = []
    for rule, problem in _problems(checked, rules):
        if rule.is_about_page:
            path = change.origin(problem.path) if checked is change else problem.path
            problem = replace(problem, subject=f"{checked.base.from_root(path)} {problem.subject}")
        level = severity(change.head.config, rule, rule.case_of(change) if rule.case_of else problem.case)
        if level != OFF:
            found.append(Graded(rule, problem, level))
    return found


def _in_base(change: Change, found: list[Graded], rules: list[Rule]) -> list[Graded]:
    """The base is asked only the rules that the head breaks."""
    if change.base is change.head:
        return found
    if join(change.head.root, OVERRIDES) not in change.head.snapshot:  # whether one was stale depends on every rule
        rules = list(dict.fromkeys(graded.rule for graded in found))
    return _graded(change, Change(change.base, change.base), [rule for rule in rules if not rule.is_historical])


def _in_scope(session: Session, head: Wiki, found: list[Graded]) -> list[Graded]:
    """A page that is named brings its sidecar."""
    sidecars = {sidecar_path(path) for path in session.scope if head.is_page(path)}
    return [graded for graded in found if session.covers(graded.problem.path) or graded.problem.path in sidecars]


def _finding(wiki: Wiki, graded: Graded) -> Finding:
    problem = explained(wiki, graded.rule, graded.problem)
    place = problem.path, problem.line, problem.column
    return Finding(
        graded.rule.id,
        graded.severity,
        *place,
        problem.message,
        problem.help,
        graded.fingerprint,
        graded.is_new,
        problem.excerpts,
        problem.cause,
        problem.about,
    )


def _findings(call: Call, change: Change, found: list[Graded]) -> tuple[Finding, ...]:
    head = change.head
    findings = [_finding(head, graded) for graded in found if graded.is_new or call.reports_old]
    findings.sort(key=lambda f: (f.severity != ERROR, f.path, f.line, f.column, f.rule, f.summary))
    if not head.layout.pages and not any(finding.severity == ERROR for finding in findings):
        raise no_pages(head)
    return with_concerns(change, findings)


def _quotes(head: Wiki, paths: Iterable[str], overridden: list[Graded]) -> Iterator[QuoteStatus]:
    """An overridden quote is counted, but its text is not repeated."""
    withheld = {(graded.problem.path, graded.problem.line, graded.problem.column) for graded in overridden}
    for wiki, path in head.each(paths):
        page = wiki.page(path)
        for quote, evidence in evidence_of(wiki, page).items():
            line, column = page.position(quote.start)
            text = "" if (page.path, line, column) in withheld else quote.text
            yield QuoteStatus(page.path, line, text, evidence.cited_source, evidence.status)


def rules_in_force(call: Call, wiki: Wiki) -> list[Rule]:
    return [rule for rule in choose_rules(call.select, call.ignore) if is_on(wiki.config, rule)]


def asks_about_quotes(call: Call, rules: list[Rule]) -> bool:
    return call.evidence or any(rule.group == "quotes" for rule in rules)


def as_asked(counts: Counts, call: Call, rules: list[Rule]) -> Counts:
    """A statement that no rule was asked about does not count as checked."""
    if not asks_about_quotes(call, rules):
        counts = counts._replace(statements_quoted=0)
    return counts if any(rule.group == "facts" for rule in rules) else counts._replace(statements_traced=0)


def _counts(session: Session, change: Change, pages: list[str], rules: list[Rule]) -> tuple[Counts, Counts]:
    """Those to take the quotes from, and the statements. What no rule was asked about does not count as checked."""
    call = session.call
    has_quotes, has_facts = asks_about_quotes(call, rules), any(rule.group == "facts" for rule in rules)
    if not has_quotes and not has_facts:
        return Counts(), Counts()
    quotes = statements = tally(change.head, pages)
    if not call.reports_old:
        written = (statement for statement in written_statements(change) if session.covers(statement.page.path))
        statements = count_statements(change.head, written)
    return quotes if has_quotes else Counts(), as_asked(statements, call, rules)


def check(session: Session, change: Change) -> Report:
    call, head = session.call, change.head
    rules = rules_in_force(call, head)
    found = _graded(change, change, rules)
    old = _in_base(change, found, rules)
    found = mark_old(change, found, old)
    if call.judge:
        from verifier.gate.opinions import opinions

        found += opinions(session, change, rules, found)
    found, overridden = apply_overrides(change, found, old, rules)
    found = _in_scope(session, head, once_each(change, found))
    findings = _findings(call, change, found)

    pages = list(filter(session.covers, head.layout.pages))
    of_quotes, of_statements = _counts(session, change, pages, rules)
    checked = Checked(
        len(pages),
        sum(of_quotes.quotes),
        *of_quotes.quotes,
        history=session.repository is not None,
        old_findings=len(found) - len(findings),
        overridden=len(once_each(change, overridden)),
        statements=of_statements.statements,
        statements_quoted=of_statements.statements_quoted,
        statements_traced=of_statements.statements_traced,
    )
    quotes = tuple(_quotes(head, pages, overridden)) if call.evidence else None
    return Report(findings, checked, quotes, call.reports_old)


def run(call: Call, progress: Progress = iter) -> Report:
    choose_rules(call.select, call.ignore)  # a misspelt rule is refused before any work
    with open_change(call, progress) as (session, change):
        return check(session, change)
