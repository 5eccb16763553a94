"""Run the rules on a change, and report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.claims.checking import Counts, count_page, count_quotes, count_statements, summed
from verifier.claims.evidence import evidence_of
from verifier.claims.lookup import paths_with
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.affected import affected_pages, touched_paths
from verifier.gate.call import Call
from verifier.gate.concerns import with_concerns
from verifier.gate.edited import REMOVED, REWORDED, edits_of, removed_pages
from verifier.gate.novelty import Graded, mark_old, once_each
from verifier.gate.opening import open_change
from verifier.gate.overriding import apply_overrides, new_overrides
from verifier.gate.page_rules import Count, Examined, PageRules, count_nothing, explained
from verifier.gate.policy import choose_rules, is_on, severity
from verifier.gate.report import Checked, Finding, QuoteStatus, Report
from verifier.gate.reverts import as_reverts
from verifier.gate.session import Session
from verifier.pages.sidecar import sidecar_path
from verifier.rules.overview import cascade_incomplete, debts
from verifier.rules.rule import ERROR, OFF, WARNING, Problem, Rule
from verifier.wiki.layout import join
from verifier.wiki.mentions import sketch_pages
from verifier.wiki.overrides import override_paths
from verifier.wiki.proposal import no_pages
from verifier.wiki.wiki import Wiki


def _of_the_whole(change: Change, rules: list[Rule]) -> Iterator[tuple[Rule, Problem]]:
    for rule in rules:
        if rule.on_change and not (rule.is_historical and change.base is change.head):
            yield from ((rule, problem) for problem in rule.on_change(change))


def _graded(change: Change, problems: Iterable[tuple[Rule, Problem]], in_base: bool = False) -> list[Graded]:
    """At the severity that the head's policy gives them."""
    found = []
    for rule, problem in problems:
        if rule.is_about_page:
            path = problem.path if in_base else change.origin(problem.path)
            problem = replace(problem, subject=f"{change.base.from_root(path)} {problem.subject}")
        level = severity(change.head.config, rule, rule.case_of(change) if rule.case_of else problem.case)
        if level != OFF:
            found.append(Graded(rule, problem, level))
    return found


def _on_pages(examined: Iterable[Examined]) -> list[tuple[Rule, Problem]]:
    return [problem for page in examined for problem in page.problems]


def _in_base(change: Change, broken: list[Rule], page_rules: PageRules, paths: set[str]) -> list[Graded]:
    """The base's problems on these pages, and those of the whole that break one of these rules."""
    base, problems = change.base, list[tuple[Rule, Problem]]()
    if any(rule.on_page for rule in broken):
        problems += page_rules.problems(base, sorted(filter(base.is_page, paths)))
    problems += _of_the_whole(Change(base, base), broken)
    return _graded(change, problems, in_base=True)


def _with_sidecars(paths: Iterable[str]) -> set[str]:
    return {file for path in paths for file in (path, sidecar_path(path))}


def _audited(session: Session, head: Wiki) -> list[str]:
    """A page's dispute can give another page a finding."""
    disputing = paths_with(head, "dispute", "") if session.scope else []
    return [path for path in head.layout.pages if path in disputing or any(map(session.covers, _with_sidecars([path])))]


def _has_overrides(head: Wiki) -> bool:
    return any(override_paths(files, head.root) for files in (head.snapshot, head.policy_files))


def _newly_overridden(change: Change) -> list[str]:
    """Whether an override is needed shows only on its page."""
    head = change.head
    files = {join(head.root, override.path) for override in new_overrides(change)}
    return [path for path in head.layout.pages if not files.isdisjoint(_with_sidecars([path]))] if files else []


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
        problem.also_about,
    )


def _as_stored(wiki: Wiki, finding: Finding) -> Finding:
    """Rules see a list with its waiting entries in place, and a reader sees its file."""
    if finding.path not in wiki.waiting.lists:
        return finding
    if origin := wiki.waiting.origins(finding.path).get(finding.line):
        finding = replace(finding, help=f"{finding.help}. The entry waits in {origin}")
    return replace(finding, line=wiki.waiting.stored_line(finding.path, finding.line))


def _findings(call: Call, change: Change, found: list[Graded]) -> tuple[Finding, ...]:
    head = change.head
    findings = [_finding(head, graded) for graded in found if graded.is_new or call.reports_old]
    findings.sort(key=lambda f: (f.severity != ERROR, f.path, f.line, f.column, f.rule, f.summary))
    if not head.layout.pages and not any(finding.severity == ERROR for finding in findings):
        raise no_pages(head)
    return tuple(_as_stored(head, finding) for finding in with_concerns(change, findings))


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


def _counts(session: Session, change: Change, on_pages: Counts, rules: list[Rule]) -> tuple[Counts, Counts]:
    """Those to take the quotes from, and the statements. What no rule was asked about does not count as checked."""
    call, statements = session.call, on_pages
    if not call.reports_old and _is_counted(call, rules):
        written = (statement for statement in diff_of(change).written if session.covers(statement.page.path))
        statements = count_statements(change.head, written)
    return on_pages if asks_about_quotes(call, rules) else Counts(), as_asked(statements, call, rules)


def _count_for(call: Call, rules: list[Rule]) -> Count:
    """A change counts the statements that it wrote, and not those of whole pages."""
    if call.reports_old and _is_counted(call, rules):
        return count_page
    return count_quotes if asks_about_quotes(call, rules) else count_nothing


def _is_counted(call: Call, rules: list[Rule]) -> bool:
    return asks_about_quotes(call, rules) or any(rule.group == "facts" for rule in rules)


def _edited(session: Session, change: Change, rules: list[Rule]) -> Counter[str]:
    """The statements of each kind of edit. Rules that ask about none of them do not pay for the alignment."""
    if not _is_counted(session.call, rules) and not any(rule.is_historical for rule in rules):
        return Counter()
    return Counter(edit.change for edit in edits_of(change) if not edit.is_aside and edit.is_within(session.covers))


def _problems(
    session: Session, change: Change, rules: list[Rule]
) -> tuple[dict[str, Examined], list[Graded], list[Graded]]:
    """The pages that were examined, the problems of the head, and those that the base has in the same places."""
    head, page_rules = change.head, PageRules(rules, _count_for(session.call, rules))
    audited = page_rules.of(head, _audited(session, head)) if session.call.reports_old else None
    if audited:
        sketch_pages(head)
    affected = affected_pages(change, page_rules)
    examined = page_rules.of(head, sorted({*affected, *_newly_overridden(change)})) if audited is None else audited
    found = _graded(change, [*_on_pages(examined.values()), *_of_the_whole(change, rules)])
    if change.base is head:
        return examined, found, found
    # Whether an override was stale depends on every rule.
    broken = rules if _has_overrides(head) else list(dict.fromkeys(graded.rule for graded in found))
    unaffected = _on_pages(examined[path] for path in examined if path not in affected)
    old = _in_base(change, broken, page_rules, affected | touched_paths(change))
    return examined, found, [*old, *_graded(change, unaffected)]


def _debts(change: Change, found: list[Graded]) -> list[Graded]:
    """Those of earlier ingests, which are no change's fault. `wiki apply` minds them in either preset."""
    if change.head.config.rules.get(cascade_incomplete.id) == OFF:
        return []
    reported = {graded.problem.path for graded in found if graded.rule is cascade_incomplete}
    owed = (problem for problem in debts(change.head) if problem.path not in reported)
    return [Graded(cascade_incomplete, problem, WARNING, is_new=False) for problem in owed]


def check(session: Session, change: Change) -> Report:
    call, head = session.call, change.head
    rules = rules_in_force(call, head)
    _ = head.frontmatter_schema  # one that cannot be used is refused, even if no page is examined
    examined, found, old = _problems(session, change, rules)
    found = mark_old(change, found, old)
    if call.reports_old and cascade_incomplete in choose_rules(call.select, call.ignore):
        found += _debts(change, found)
    if call.judge:
        from verifier.gate.opinions import opinions

        found += opinions(session, change, rules, found)
    unexamined = _with_sidecars(head.layout.pages.keys() - examined.keys()) if _has_overrides(head) else set()
    found, overridden = apply_overrides(change, found, old, rules, unexamined)
    found, reverts = as_reverts(session, change, found)
    overridden += reverts
    found = _in_scope(session, head, once_each(change, found))
    findings = _findings(call, change, found)

    pages = list(filter(session.covers, examined))
    of_quotes, of_statements = _counts(session, change, summed(examined[path].counts for path in pages), rules)
    edited = _edited(session, change, rules)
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
        statements_inferred=of_statements.statements_inferred,
        waiting=head.waiting.count if call.reports_old else 0,
        statements_reworded=edited[REWORDED],
        statements_removed=edited[REMOVED],
        pages_removed=sum(map(session.covers, removed_pages(change))),
    )
    quotes = tuple(_quotes(head, pages, overridden)) if call.evidence else None
    return Report(findings, checked, quotes, call.reports_old)


def run(call: Call) -> Report:
    choose_rules(call.select, call.ignore)  # a misspelt rule is refused before any work
    with open_change(call) as (session, change):
        return check(session, change)
