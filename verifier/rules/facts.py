"""Numbers, dates, versions and identifiers in statements that quote nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from verifier.claims.assertions import assertions, is_exact, may_be_writers_own
from verifier.claims.checking import QUOTED, extent_of
from verifier.claims.citations import cited
from verifier.claims.evidence import linked_sources, page_sources
from verifier.claims.placing import source_giving
from verifier.claims.statements import Statement
from verifier.claims.tracing import basis_of, declared_basis, has_fact, is_cited, is_telling
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.errors import Unreadable
from verifier.former.facts import stored_topic, unscaled_subjects
from verifier.pages.page import Page
from verifier.pages.presentation import MENTIONED
from verifier.rules.harm import ALTERATIONS, Harm, Loss
from verifier.rules.losses import losses
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ALWAYS_WARNING,
    ERROR_IN_STRICT,
    OFF,
    WARNING,
    Excerpt,
    Problem,
    at,
    history_rule,
    page_rule,
)
from verifier.sources.source import Source
from verifier.text.arithmetic import is_a_change, is_worked_out
from verifier.text.context import context_of
from verifier.text.facts import Fact
from verifier.text.occurrences import occurrences_in
from verifier.text.patterns import regex
from verifier.text.proper_names import swapped_name
from verifier.text.spans import starting_in
from verifier.text.swaps import swapped_words
from verifier.text.words import shorten
from verifier.wiki.all_sources import sources_with_words
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki

_MOST_COMPARED = 20  # sources, in search of one that has a fact
_UNSURE = (
    "only a proper name changes, two things change places, only a clause is borne out, a word gives way to that of a new "
    "source, a blockquote has no quotation marks, a small number stands among few of the source's words, the source has "
    "both values equally near to the sentence's words, or the sentence is so rewritten that it may be about something else"
)
_NAME_BEFORE = regex(
    r"""
    (?: [\w(,;|][ (]?[A-Z]\w*[ /]   # under Section 8.3
      | [A-Z]{2}[ ]\d+[-/]          # RFC 6238-1
      | [§\#][ ]? | [A-Za-z]: ) $   # §3.1, and arXiv:1603.05027
    """,
    re.VERBOSE,
)
_DISTINCTIVE = 6  # characters


def _named(facts: Iterable[Fact]) -> str:
    return ", ".join(dict.fromkeys(f'"{_spelling(fact)}"' for fact in facts))


def _spelling(fact: Fact) -> str:
    return f"{fact.text}%" if fact.neighbours[1] == "%" else fact.text


def _about_loss(
    loss: Loss, new: Statement, offset: int, message: str, help: str, lost: str, stored: tuple[str, ...] = ()
) -> Problem:
    old, case = loss.old, _UNSURE if loss.is_unsure else ""
    subject, excerpts = f"{' '.join(old.words)} {lost}", (Excerpt("was", old.text), Excerpt("now", new.text))
    return at(
        new.page, offset, message, help, subject, case=case, about=old.address, excerpts=excerpts, other_subjects=stored
    )


def _misquoted(loss: Loss, new: Statement) -> Problem:
    message = f"a quotation from {loss.source} gave way to words that are not in it"
    help = "restore the quoted words, and put any new quotation beside them"
    return _about_loss(loss, new, new.start, message, help, "quotation")


def _altered(loss: Loss, new: Statement) -> Problem:
    if loss.harm is Harm.MISQUOTED:
        return _misquoted(loss, new)
    old, was, now = loss.old, loss.was, loss.now
    offset, subject = (new.offset_of(now), was.value) if was and now else (new.start, "negation")
    if was and now and was.written != now.written:
        message = f'"{was.written}", which is in {loss.source}, was replaced by "{now.written}"'
        help = f'keep "{was.written}" beside the new value and say which source gives each'
    else:
        message = f"a statement that {loss.source} bears out was turned round"
        if loss.harm is Harm.REWORDED:
            message = f"a statement now has a newer source's words in the place of those of {loss.source}"
        swapped = swapped_words(old.wording.facts, new.wording.facts) or swapped_name(old.facts.text, new.facts.text)
        if swapped:
            message = f'"{swapped[0]}" was replaced by "{swapped[1]}" in a statement that {loss.source} bears out'
        help = "keep the old statement beside the new one and say which source gives each"
    help += ", or restore it and `wiki apply` a plan that cites it with `stage_anchor`, then adds what is new with `stage_hedge`"
    stored = unscaled_subjects(old, was) if was and now else ()
    return _about_loss(loss, new, offset, message, help, subject, stored)


@history_rule("fact-overwritten", ALWAYS_ERROR, cases={_UNSURE: ERROR_IN_STRICT})
def fact_overwritten(change: Change) -> Iterator[Problem]:
    """A fact that came from a page's sources is not replaced by another, and its sentence is not turned round.

    A fact is a number with its unit and what it counts, a date, a version or an identifier. So "40 mg" may not become
    "40 g", and two figures may not change places, nor the things that they count. This protects sentences that quote
    nothing, even when they are rewritten whole. A negation turns a sentence round, and so does "fell" for "rose",
    "unsafe" for "safe", "first" for "third", or a cross for a cell's tick. A change passes if it keeps the old value
    beside the new one, in any form. It also passes if it mends a misreading: the same source has the new value, nearer
    to the sentence's other words. Words that a sentence quotes from a source, even with no citation, may not be altered
    inside their quotation marks.

    Given:
        wiki/keys.md:
        + ---
        + sources: [spec.md]
        + ---
        + Each key is limited to 100 requests per minute.

    Fails:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [spec.md, changelog.md]
          ---
        - Each key is limited to 100 requests per minute.
        + Each key is limited to 500 requests per minute.

    Passes:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [spec.md, changelog.md]
          ---
        - Each key is limited to 100 requests per minute.
        + Each key is limited to 500 requests per minute, up from 100.
    """
    return (_altered(loss, loss.new) for loss in losses(change, *ALTERATIONS) if loss.new)


def _is_given_nearby(wiki: Wiki, statement: Statement, fact: Fact) -> bool:
    """By the page's own title or frontmatter, by a page that the statement links to, or as a file of the repository."""
    page, inline = statement.page, statement.wording.inline
    texts = [page.path, page.title, page.text[: page.frontmatter.end]]
    for link in starting_in(inline.links, statement.start, statement.end):
        for path in filter(wiki.is_page, follow(wiki, page, link).paths):
            with suppress(Unreadable):  # that page has a finding of its own
                texts.append(wiki.text(path))
    if fact.kind == "code" and (wiki.files.like(fact.value) or wiki.files.is_folder(fact.value.strip("/"))):
        return True
    return any(occurrences_in(text).has(fact) for text in texts)


def _is_arithmetic(wiki: Wiki, statement: Statement, fact: Fact, paths: Sequence[str]) -> bool:
    if is_worked_out(statement.facts, fact):
        return True
    is_change = is_a_change(statement.facts, fact)
    if not is_change and "." not in fact.value:
        return False
    read = (source.occurrences for source in map(wiki.source, paths) if isinstance(source, Source))
    return any(each.has_with_more_decimals(fact) or (is_change and each.has_difference(fact)) for each in read)


def _is_year_or_amount(statement: Statement, fact: Fact) -> bool:
    if fact.kind == "date":
        return bool(fact.date[0])
    if fact.kind == "code" or fact.is_in_name or "^" in fact.value:
        return False
    if fact.is_year or (fact.measure.units and fact.amount is not None) or fact.text[-1].isalpha():
        return True
    text = statement.facts.text
    if statement.block.kind == "row" and fact.text in map(str.strip, text.split("|")):
        return True
    counts_nothing = fact.text.isdecimal() and not fact.neighbours[1]
    is_in_outline = text.startswith((fact.text, f"({fact.text})")) and fact.start <= 1 and "." in fact.text
    return not (counts_nothing or is_in_outline or _NAME_BEFORE.search(text, max(0, fact.start - 30), fact.start))


def _looked_for(statement: Statement) -> list[Fact]:
    """With no citation, any other fact is as often a name or a label."""
    telling = filter(is_telling, statement.facts.stated)
    return [fact for fact in telling if statement.clauses or _is_year_or_amount(statement, fact)]


def _is_in_a_phrase(wiki: Wiki, statement: Statement, fact: Fact) -> bool:
    """Words in quotation marks are looked up whole. Those that are like no passage are examples."""
    uncited, offset = cited(wiki, statement.page).uncited, statement.offset_of(fact)
    return any(quote.form == MENTIONED and quote.start <= offset < quote.end for quote in uncited)


def _names_its_sources(statement: Statement) -> bool:
    """The next citation in its paragraph may be for another sentence alone, and a link to a page a cross-reference."""
    return any(not reference.is_page_link for reference in statement.references)


def _unsourced(wiki: Wiki, statement: Statement, paths: Sequence[str]) -> list[Fact]:
    exact = (fact for fact in _looked_for(statement) if is_exact(statement, fact))
    absent = (fact for fact in exact if not any(has_fact(wiki, path, fact) for path in paths))
    missing = [fact for fact in absent if not _is_in_a_phrase(wiki, statement, fact)]
    if missing and not _names_its_sources(statement):
        listed = [*declared_basis(wiki, statement.page).paths, *linked_sources(wiki, statement.page)]
        missing = [fact for fact in missing if not any(has_fact(wiki, path, fact) for path in listed)]
    if not missing or may_be_writers_own(statement):
        return []
    given = (fact for fact in missing if not _is_arithmetic(wiki, statement, fact, paths))
    return [fact for fact in given if not _is_given_nearby(wiki, statement, fact)]


def _with_facts_marked(statement: Statement, facts: list[Fact]) -> Excerpt:
    text = shorten(statement.text, 300)
    found = (re.search(rf"(?<![A-Za-z0-9]){re.escape(fact.text)}(?![0-9])", text) for fact in facts)
    return Excerpt("page", text, marks=tuple(sorted({place.span() for place in found if place})))


def _in_no_source(statement: Statement, missing: list[Fact], paths: Sequence[str]) -> Problem:
    where = paths[0] if len(paths) == 1 else f"any of this statement's {len(paths)} sources"
    values, first = sorted({fact.value for fact in missing}), min(missing, key=lambda fact: fact.start)
    return at(
        statement.page,
        statement.offset_of(first),
        f"{_named(missing)} {'is' if len(values) == 1 else 'are'} not in {where}",
        "cite the source that has it, correct it to what the sources say, or mark the sentence `^[inferred]`",
        " ".join([*values, *stored_topic(statement.facts)]),
        excerpts=(_with_facts_marked(statement, missing),),
        clue=(str(statement.start), first.text, *paths),
    )


@page_rule("fact-unsourced", ALWAYS_WARNING)
def fact_unsourced(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """In a sentence with no quote, each number, date and version is somewhere in that sentence's sources.

    Its sources are those that it cites. If it cites none, or only links to pages, they include those of the next citation
    in its paragraph, and those that its page lists or links to. The rule is silent unless all of them can be read. Any spelling of the value will
    do, and so will rounding or dropping decimals. Whole numbers under 100, approximations, examples, arithmetic, notes about the page
    itself and sentences marked `^[inferred]` are not checked. A sentence with no citation of its own is checked only
    for dates with a year, and for figures that measure or count something. Those of "under Section 8.3" and
    "chmod 777" do not.

    Given:
        wiki/keys.md:
        + ---
        + sources: [spec.md]
        + ---

    Fails:
        wiki/keys.md:
        + Each key is limited to 250 requests per minute.

    Passes:
        wiki/keys.md:
        + Each key is limited to 100 requests per minute.
    """
    for statement in assertions(wiki, page):
        if statement.quotes or not _looked_for(statement):
            continue
        basis = basis_of(wiki, statement)
        if basis.is_whole and (missing := _unsourced(wiki, statement, basis.paths)):
            yield _in_no_source(statement, missing, basis.paths)


def _holders(wiki: Wiki, paths: Iterable[str], statement: Statement, fact: Fact) -> Iterator[tuple[float, str]]:
    context = context_of(statement.facts.text, fact.start, fact.end)
    for path in paths:
        source = wiki.source(path)
        if not isinstance(source, Source) or fact.text not in source.extract.text:
            continue
        if source_giving(wiki, statement, fact, [path]):
            yield source.occurrences.closeness(fact, context), path


@fact_unsourced.explained_by
def _other_source(wiki: Wiki, problem: Problem) -> Problem:
    """The source that has the fact nearest to the statement's words. Beside only one, a short fact is there by chance."""
    start, written, *tried = problem.clue
    page = wiki.page(problem.path)
    statement = next(statement for statement in assertions(wiki, page) if statement.start == int(start))
    fact = next(fact for fact in statement.facts.stated if fact.text == written)
    likely = [*page_sources(wiki, page).sources, *sources_with_words(wiki, [written, *statement.facts.topic])]
    untried = (path for path in dict.fromkeys(likely) if path not in tried)
    holders = islice(_holders(wiki, untried, statement, fact), _MOST_COMPARED)
    nearness, best = max(holders, key=lambda holder: holder[0], default=(0, ""))
    if not best or (nearness <= 1 and len(written) < _DISTINCTIVE):
        return problem
    help = f"cite {wiki.from_root(best)} if that is where it comes from, or correct it to what the sources say"
    return replace(problem, message=f'{problem.message}. {best} has "{_spelling(fact)}"', help=help)


@history_rule("fact-uncited", (OFF, WARNING))
def fact_uncited(change: Change) -> Iterator[Problem]:
    """A new sentence that gives a number, date, version or identifier has a citation.

    A citation later in its paragraph will do. Whole numbers under 100, examples, sentences marked `^[inferred]`, and
    pages that organise the wiki, such as the index and the log, are not checked.

    Given:
        .verify.yaml:
        +   fact-uncited: warning

    Fails:
        wiki/keys.md:
        + The first limit was 100 requests.

    Passes:
        wiki/keys.md:
        + The first limit was 100 requests.[^1]
        + [^1]: spec.md — "A key may send 100 requests per minute."
    """
    head = change.head
    for statement in diff_of(change).written:
        if is_cited(head, statement) or may_be_writers_own(statement) or extent_of(head, statement) == QUOTED:
            continue
        if facts := [fact for fact in statement.facts.stated if is_exact(statement, fact)]:
            yield at(
                statement.page,
                statement.start,
                f"this new statement says {_named(facts)}, and cites nothing",
                f"follow it with a footnote that quotes its source: `wiki anchor {head.from_root(statement.page.path)}` offers passages",
                " ".join(statement.words),
                excerpts=(Excerpt("page", shorten(statement.text, 300)),),
            )
