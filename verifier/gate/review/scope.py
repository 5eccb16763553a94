"""What was checked: which wiki, in which state, by which rules, and how much of each page."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from verifier.claims.checking import INFERRED, QUOTED, TRACED, Counts, count_statements, summed
from verifier.claims.evidence import evidence_of
from verifier.claims.statements import Statement
from verifier.claims.summary import counts_by_page
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.history import find_base, tips_of
from verifier.gate.review.model import NOT_CHECKED, Scope, Tally
from verifier.gate.review.quotations import all_quotes
from verifier.gate.session import Session
from verifier.gate.verdict import as_asked, asks_about_quotes, rules_in_force
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki


def commits(wiki: Wiki, session: Session) -> tuple[str, str]:
    """The base and the head."""
    repository = wiki.snapshot.repository
    if repository is None:
        return "", ""
    tips = tips_of(repository, session.call)
    return find_base(repository, session.call, tips, wiki.config.trunk) or "", next(iter(tips), "")


def _state(session: Session, wiki: Wiki) -> str:
    if session.repository is None:
        return "outside git"
    if session.call.staged:
        return "staged"
    is_committed = session.call.head or session.repository.bare or not session.clone.is_uncommitted(wiki.root or ".")
    return "committed" if is_committed else "uncommitted"


def scope_of(session: Session, wiki: Wiki) -> Scope:
    call = session.call
    name = posixpath.join(session.top.name, wiki.root).rstrip("/")
    paths = () if session.covers(wiki.root) else session.scope
    has_quotes = asks_about_quotes(call, rules_in_force(call, wiki))
    return Scope(name, _state(session, wiki), paths, call.select, call.ignore, has_quotes)


def written_counts(session: Session, change: Change) -> dict[Statement, Counts]:
    """Each new statement, counted as the verdict counts it."""
    head, rules = change.head, rules_in_force(session.call, change.head)
    written = (statement for statement in diff_of(change).written if session.covers(statement.page.path))
    return {statement: as_asked(count_statements(head, [statement]), session.call, rules) for statement in written}


def extent(counts: Counts | None) -> str:
    """Of one statement. Nothing, if it is not counted."""
    if counts is None:
        return ""
    named = {QUOTED: counts.statements_quoted, TRACED: counts.statements_traced, INFERRED: counts.statements_inferred}
    return next(filter(named.get, named), NOT_CHECKED)


def _of_change(change: Change, counts: Mapping[Statement, Counts], shown: Iterable[Statement]) -> dict[str, Counts]:
    """The statements that it wrote, and the quotes of those that the review holds."""
    head = change.head
    written = grouped((statement.page.path, own) for statement, own in counts.items())
    quotes = grouped((statement.page.path, quote) for statement in shown for quote in all_quotes(head, statement))
    found = {}
    for path in {*quotes, *written, *(page.path for page in change.written)}:
        statuses = Counter(evidence_of(head, head.page(path))[quote].status for quote in set(quotes.get(path, ())))
        found[path] = summed(written.get(path, ()))._replace(
            quotes_verified=statuses["verified"],
            quotes_failed=statuses["failed"],
            quotes_unchecked=statuses["unchecked"],
        )
    return found


def tallies(
    session: Session,
    change: Change,
    pages: Sequence[str],
    written: Mapping[Statement, Counts],
    shown: Iterable[Statement],
) -> list[Tally]:
    """For each audited page, or each that the change touches."""
    call, rules = session.call, rules_in_force(session.call, change.head)
    counts = counts_by_page(change.head) if call.reports_old else _of_change(change, written, shown)
    return [Tally(path, as_asked(counts[path], call, rules)) for path in sorted(pages) if path in counts]
