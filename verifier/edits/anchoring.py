"""`wiki anchor` and `stage_anchor`: give a statement that quotes nothing a quote. The writer chooses it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from verifier.claims.assertions import assertions
from verifier.claims.bearing import Bearing
from verifier.claims.checking import quotes_in
from verifier.claims.naming import LEAST_QUOTED_WORDS
from verifier.claims.passages import Candidate, likeliest_passages, passages_for
from verifier.claims.relevance import is_misanchored
from verifier.claims.statements import Statement, claims
from verifier.claims.tracing import basis_of, has_fact
from verifier.edits.citing import define_footnote, label_for, set_apart, source_name
from verifier.edits.draft import Draft
from verifier.edits.extent import parts_of
from verifier.edits.locating import current_page, find_said, find_statements
from verifier.edits.plan import as_named, take_source
from verifier.errors import CannotCheck, Refused
from verifier.pages.page import Page
from verifier.pages.presentation import is_term_or_title
from verifier.pages.prose import Prose
from verifier.pages.quoted import Quoted
from verifier.sources.source import Source
from verifier.text.facts import facts_in
from verifier.text.spans import starting_in
from verifier.text.words import count_words, terms_of
from verifier.wiki.wiki import Wiki

_BLOCK_ID = re.compile(r"\s\^[A-Za-z0-9-]+\s*$")  # Obsidian's, which must stay last
_MOST_NAMED = 3  # sources, for a statement that quotes none
_LEAST_GAINED = 2  # words
_LEAST_SHARED = 0.5  # of a statement's words, in a passage that anchors it though nobody chose it


def _worth_reading(wiki: Wiki, statement: Statement) -> Iterator[Candidate]:
    """The likeliest passage, and those with some words of the statement that no passage before them has."""
    wanted = terms_of(statement.text)
    for place, candidate in enumerate(passages_for(wiki, statement)):
        gained = wanted & terms_of(candidate.text)
        if not place or len(gained) >= _LEAST_GAINED:
            wanted -= gained
            yield candidate


def _entry(wiki: Wiki, statement: Statement) -> dict[str, Any]:
    candidates = [
        {"source": wiki.from_root(found.path), "quote": found.text, "place": found.place or None}
        for found in _worth_reading(wiki, statement)
    ]
    page = wiki.from_root(statement.page.path)
    return {"page": page, "line": statement.line, "text": as_named(statement), "candidates": candidates}


def draft_anchors(wiki: Wiki, names: Sequence[str]) -> dict[str, Any]:
    """A plan with no operation: a passage that was found is no proof."""
    pages = dict.fromkeys(current_page(wiki, name) for name in names)
    for page in pages:
        if page.fault:
            raise CannotCheck(f"{page.path}:{page.fault[1]} cannot be read: {page.fault[0]}")
    sourced = (statement for page in pages for statement in assertions(wiki, page) if not statement.is_inferred)
    unquoted = (statement for statement in sourced if not quotes_in(wiki, statement))
    return {"operations": [], "statements": [_entry(wiki, statement) for statement in unquoted]}


def _statements_named(draft: Draft, path: str, text: str) -> list[Statement]:
    """Of several sentences the last is cited, and its citation answers for those before it."""
    found, place = find_statements(draft.wiki, draft.page(path), text)
    if not found or found[-1].block.kind not in ("paragraph", "row"):
        raise Refused("unsupported_claim", f"the text at {place} is not in a paragraph, list item or table row")
    return found


def _would_fail(wiki: Wiki, page: Page, prose: Prose, phrase: Quoted, paths: Sequence[str]) -> bool:
    """As a quote of these sources."""
    if count_words(phrase.text) < LEAST_QUOTED_WORDS or is_term_or_title(page, prose, phrase):
        return False
    sources = (source for source in map(wiki.source, paths) if isinstance(source, Source))
    return not any(next(source.matches(phrase.text, phrase.written), None) for source in sources)


def _place_for_citation(wiki: Wiki, statement: Statement, paths: Sequence[str]) -> int:
    """After its last word, which in a table is inside the last cell.

    A citation makes a quote of the words in quotation marks before it. So it goes in front of those that are the
    writer's own, and that the sources do not have.
    """
    inline = statement.wording.inline
    written = inline.cut(inline.written, statement.start, statement.end)
    end = statement.start + len(_BLOCK_ID.sub("", written).rstrip(" |\n" if statement.block.kind == "row" else " \n"))
    (prose,) = statement.page.prose_between(statement.block.start, statement.block.start + 1)
    for phrase in reversed(starting_in(prose.phrases, statement.start, end)):
        is_last = not statement.whole.between(phrase.end, end).has_words
        is_first = not statement.whole.between(statement.start, phrase.start).has_words
        if is_first or not is_last or not _would_fail(wiki, statement.page, prose, phrase, paths):
            break
        opening = inline.openers.get(phrase.start - 1, phrase.start - 1)
        end = statement.start + len(inline.cut(inline.written, statement.start, opening).rstrip())
    return end


def _end_of_its_line(draft: Draft, statement: Statement, named: str) -> int | None:
    """Of the named words, if further lines of the statement each stand alone, as `key:: value` does."""
    if statement.block.kind == "row" or not named:
        return None
    _, last = find_said(draft.wiki, statement.page, named)
    return next((end for _, end in parts_of(statement)[:-1] if last <= end), None)


def _cite(draft: Draft, statement: Statement, citation: str, paths: Sequence[str], named: str = "") -> None:
    at = _end_of_its_line(draft, statement, named) or _place_for_citation(draft.wiki, statement, paths)
    draft.splice(statement.page.path, (at, at, set_apart(statement.page.text[statement.start : at], citation)))


def _add_anchors(draft: Draft, statement: Statement, anchors: Sequence[tuple[str, str]], named: str) -> None:
    by_label = {label_for(source, quote): (source, quote) for source, quote in anchors}
    labels = [label for label in by_label if label not in statement.labels]
    if labels:
        _cite(draft, statement, "".join(f"[^{label}]" for label in labels), [source for source, _ in anchors], named)
    for label in labels:
        define_footnote(draft, statement.page.path, *by_label[label])


def anchor(draft: Draft, path: str, existing_claim: str, anchors: Sequence[tuple[str, str]]) -> None:
    """Each anchor is a source and a quote from it."""
    anchors = [(take_source(draft, source), quote) for source, quote in anchors]
    *earlier, statement = _statements_named(draft, path, existing_claim)
    _add_anchors(draft, statement, anchors, existing_claim)
    labels = {label_for(source, quote) for source, quote in anchors}
    cited = (claim for claim in claims(draft.wiki, draft.page(path)) if labels.issubset(claim.labels))
    if any(claim.words == statement.words and is_misanchored(draft.wiki, claim, earlier) for claim in cited):
        raise Refused(
            "unrelated_quote",
            f"the statement at {statement.place} and its quotes have too few words in common: quote the passages that "
            "say what it says, or end it with `^[inferred]` if it is your own conclusion",
        )


def _says_as_much(statement: Statement, candidate: Candidate) -> bool:
    ours, theirs = statement.facts, facts_in(candidate.text)
    shared = len(set(ours.topic) & set(theirs.topic))
    is_turned = bool(ours.negations) != bool(theirs.negations)
    return not is_turned and not ours.missing_from(theirs) and shared >= _LEAST_SHARED * len(set(ours.topic))


def _likeliest_sources(wiki: Wiki, statement: Statement, paths: Sequence[str]) -> list[str]:
    """Of these, the few that bear it out, or else that have most of its facts."""

    def facts_given(path: str) -> int:
        return sum(has_fact(wiki, path, fact) for fact in statement.facts.stated)

    bearing = Bearing(wiki, statement, paths).sources or paths
    most = max(map(facts_given, bearing))
    return [path for path in bearing if facts_given(path) == most][:_MOST_NAMED]


def _cite_without_quote(draft: Draft, statement: Statement, paths: Sequence[str]) -> None:
    named = _likeliest_sources(draft.wiki, statement, paths)
    names = (source_name(draft.wiki, statement.page.path, path) for path in named)
    _cite(draft, statement, f" (source: {', '.join(names)})", named)


def cite_old_side(draft: Draft, path: str, existing_claim: str, new_source: str, source: str, quote: str) -> None:
    """Make a statement that a new source bears on a claim, unless it is one.

    With no quote given, a passage of its own sources will do if it has the statement's facts and most of its words.
    Failing that, the statement names those sources and quotes nothing.
    """
    wiki, statement = draft.wiki, _statements_named(draft, path, existing_claim)[-1]
    if quote and source:
        anchor(draft, path, existing_claim, [(source, quote)])
        return
    if statement.clauses or statement.in_dispute:
        return
    paths = [found for found in basis_of(wiki, statement).paths if found != new_source]
    fitting = (found for found in likeliest_passages(wiki, statement.text, paths) if _says_as_much(statement, found))
    if candidate := next(fitting, None):
        _add_anchors(draft, statement, [(candidate.path, candidate.text)], existing_claim)
    elif paths:
        _cite_without_quote(draft, statement, paths)
    else:
        raise Refused(
            "uncited_claim",
            f"the text at {statement.place} has no citation, and its page names no source for it: give the operation "
            f"an `existing_source` and an `existing_quote`. `wiki anchor {wiki.from_root(path)}` offers some. If no "
            "source says it, change it with `str_replace`",
        )
