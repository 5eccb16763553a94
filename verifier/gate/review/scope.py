"""What was checked: which wiki, in which state, by which rules, and how much of each page."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Sequence

from verifier.claims.checking import Counts, count_statements
from verifier.claims.evidence import evidence_of
from verifier.claims.statements import Statement
from verifier.claims.summary import counts_by_page
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.history import find_base, tips_of
from verifier.gate.review.model import Scope, Tally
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


def _of_change(change: Change, shown: Iterable[Statement]) -> dict[str, Counts]:
    """The statements that it wrote, and the quotes of those that the review holds."""
    head = change.head
    written = grouped((statement.page.path, statement) for statement in diff_of(change).written)
    quotes = grouped((statement.page.path, quote) for statement in shown for quote in all_quotes(head, statement))
    found = {}
    for path in {*quotes, *written, *(page.path for page in change.written)}:
        statuses = Counter(evidence_of(head, head.page(path))[quote].status for quote in set(quotes.get(path, ())))
        found[path] = count_statements(head, written.get(path, ()))._replace(
            quotes_verified=statuses["verified"],
            quotes_failed=statuses["failed"],
            quotes_unchecked=statuses["unchecked"],
        )
    return found


def tallies(session: Session, change: Change, pages: Sequence[str], shown: Iterable[Statement]) -> list[Tally]:
    """For each audited page, or each that the change touches."""
    call, rules = session.call, rules_in_force(session.call, change.head)
    counts = counts_by_page(change.head) if call.reports_old else _of_change(change, shown)
    return [Tally(path, as_asked(counts[path], call, rules)) for path in sorted(pages) if path in counts]
