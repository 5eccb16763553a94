"""Whether a statement says something, and whether it or its figure is gone."""

from verifier.claims.assertions import is_about_the_page, is_assertion, only_leads_on
from verifier.claims.bearing import bearing_of, is_amount
from verifier.claims.evidence import page_sources
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import is_telling
from verifier.diff.align import Fate
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.diff.wording import no_longer_seen
from verifier.pages.entries import log_entries
from verifier.pages.page import Page
from verifier.rules.replacement import (
    LEAST_TO_SAY,
    gives_again,
)
from verifier.text.facts import Fact
from verifier.wiki.wiki import Wiki

_LITTLE_KEPT = 0.35
FEW_WORDS_BESIDE = 3  # a figure, so that it is most of what its statement says


def is_a_question(statement: Statement) -> bool:
    return statement.text.endswith(("?", "？"))


def says_something(wiki: Wiki, statement: Statement) -> bool:
    """Whether its loss is a loss of knowledge. A page's own log has a rule of its own."""
    if any(entry.start <= statement.start < entry.end for entry in log_entries(statement.page)):
        return False
    if is_a_question(statement) or is_about_the_page(statement) or only_leads_on(statement):
        return False
    return is_assertion(wiki, statement)


def is_hidden(old: Statement, new: Statement) -> bool:
    """Whether most of its words are still there, but not for every reader."""
    return bool(new.wording.inline.hidden) and 2 * len(no_longer_seen(old.wording, new.wording)) > len(old.words)


def is_gone(change: Change, fate: Fate) -> bool:
    """Removed, hidden from readers, or written over so that little of it is left."""
    old, new = fate.old, fate.new
    if new is None or is_hidden(old, new):
        return True
    if new.words == old.words:
        return False
    delta = Delta(old, fate.parts)
    if delta.share_kept >= _LITTLE_KEPT:
        return False
    has_an_amount = any(is_amount(fact) and is_telling(fact) for fact in old.facts.stated)
    is_terse = all(len(statement.facts.subject) <= FEW_WORDS_BESIDE for statement in (old, new))
    keeps_its_figures = has_an_amount and is_terse and not delta.lost and not new_sources(change, old.page, new.page)
    return not keeps_its_figures and not diff_of(change).copy_of(old)


def new_sources(change: Change, old: Page, new: Page) -> list[str]:
    """Those that a page did not name before the change."""
    before = page_sources(change.base, old).sources
    return [path for path in page_sources(change.head, new).sources if path not in before]


def is_figure(fact: Fact) -> bool:
    """A name is none, nor is the "two" of "two reasons"."""
    if fact.kind == "code" or fact.is_in_name:
        return False
    return is_telling(fact) or bool(fact.measure.units) or not fact.text.isalpha() or len(fact.value) > 1


def is_still_given(change: Change, old: Statement, was: Fact) -> bool:
    """On its page, in what the change wrote on its subject, or in a copy of the statement."""
    page, diff = change.later(old.page.path), diff_of(change)
    written = (*diff.written_by_term.having(was.value), *diff.written_by_term.sharing(old.terms))
    near = (*(statements(change.head, page) if page else ()), *written)
    return any(gives_again(other, old, was, page) for other in near) or diff.copy_of(old) is not None


def clause_borne_out(base: Wiki, old: Statement, new: Statement) -> Statement | None:
    """The part that changed, if a passage says nearly the same. A long statement may rest on several."""
    clause = old.narrowed(new)
    if clause is None or len(clause.terms.words) < LEAST_TO_SAY:
        return None
    return clause if bearing_of(base, clause).has_its_words else None
