"""`wiki anchor` and `stage_anchor`: give a statement that quotes nothing a quote. The writer chooses it."""

import re
from collections.abc import Sequence
from typing import Any

from verifier.claims.assertions import assertions
from verifier.claims.checking import quotes_in
from verifier.claims.passages import Candidate, likeliest_passages, passages_for
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import basis_of, has_fact
from verifier.edits.citing import define_footnote, label_for, source_name
from verifier.edits.draft import Draft
from verifier.edits.locating import current_page, find_in_prose
from verifier.edits.plan import as_named, take_source
from verifier.errors import CannotCheck, Refused
from verifier.text.facts import facts_in
from verifier.wiki.wiki import Wiki

_BLOCK_ID = re.compile(r"\s\^[A-Za-z0-9-]+\s*$")  # Obsidian's, which must stay last
_LEAST_SHARED = 0.5  # of a statement's words, in a passage that anchors it though nobody chose it


def _entry(wiki: Wiki, statement: Statement) -> dict[str, Any]:
    candidates = [
        {"source": wiki.from_root(found.path), "quote": found.text, "place": found.place or None}
        for found in passages_for(wiki, statement)
    ]
    page = wiki.from_root(statement.page.path)
    return {"page": page, "line": statement.line, "text": as_named(statement), "candidates": candidates}


def draft_anchors(wiki: Wiki, names: Sequence[str]) -> dict[str, Any]:
    """A plan with no operation: a passage that was found is no proof."""
    pages = dict.fromkeys(current_page(wiki, name) for name in names)
    for page in pages:
        if page.fault:
            raise CannotCheck(f"{page.path}:{page.fault[1]} cannot be read: {page.fault[0]}")
    unquoted = (statement for page in pages for statement in assertions(wiki, page) if not quotes_in(wiki, statement))
    return {"operations": [], "statements": [_entry(wiki, statement) for statement in unquoted]}


def _statement_named(draft: Draft, path: str, text: str) -> Statement:
    """Of several sentences, the last: its citation answers for those before it."""
    page = draft.page(path)
    start, end = find_in_prose(page, text)
    found = [statement for statement in statements(draft.wiki, page) if statement.start < end and start < statement.end]
    if not found or found[-1].block.kind not in ("paragraph", "row"):
        place = f"{path}:{page.position(start)[0]}"
        raise Refused("unsupported_claim", f"the text at {place} is not in a paragraph, list item or table row")
    return found[-1]


def _cite(draft: Draft, statement: Statement, citation: str) -> None:
    """After its last word, which in a table is inside the last cell."""
    inline = statement.wording.inline
    written = inline.cut(inline.written, statement.start, statement.end)
    end = statement.start + len(_BLOCK_ID.sub("", written).rstrip(" |\n" if statement.block.kind == "row" else " \n"))
    draft.splice(statement.page.path, (end, end, citation))


def _add_anchor(draft: Draft, statement: Statement, source: str, quote: str) -> None:
    label = label_for(source, quote)
    if label not in statement.labels:
        _cite(draft, statement, f"[^{label}]")
        define_footnote(draft, statement.page.path, source, quote)


def anchor(draft: Draft, path: str, existing_claim: str, source: str, quote: str) -> None:
    source = take_source(draft, source)
    _add_anchor(draft, _statement_named(draft, path, existing_claim), source, quote)


def _says_as_much(statement: Statement, candidate: Candidate) -> bool:
    ours, theirs = statement.facts, facts_in(candidate.text)
    shared = len(set(ours.topic) & set(theirs.topic))
    is_turned = bool(ours.negations) != bool(theirs.negations)
    return not is_turned and not ours.missing_from(theirs) and shared >= _LEAST_SHARED * len(set(ours.topic))


def _unquoted_citation(wiki: Wiki, statement: Statement, paths: Sequence[str]) -> str:
    holders = [path for path in paths if all(has_fact(wiki, path, fact) for fact in statement.facts.stated)]
    names = (source_name(wiki, statement.page.path, path) for path in (holders or paths)[:3])
    return f" (source: {', '.join(names)})"


def cite_old_side(draft: Draft, path: str, existing_claim: str, new_source: str, source: str, quote: str) -> None:
    """Make a statement that is about to be disputed a claim, unless it is one.

    With no quote given, a passage of its own sources will do if it has the statement's facts and most of its words.
    Failing that, the statement names those sources and quotes nothing.
    """
    wiki, statement = draft.wiki, _statement_named(draft, path, existing_claim)
    if quote and source:
        anchor(draft, path, existing_claim, source, quote)
        return
    if statement.clauses or statement.in_dispute:
        return
    paths = [found for found in basis_of(wiki, statement).paths if found != new_source]
    fitting = (found for found in likeliest_passages(wiki, statement.text, paths) if _says_as_much(statement, found))
    if candidate := next(fitting, None):
        _add_anchor(draft, statement, candidate.path, candidate.text)
    elif paths:
        _cite(draft, statement, _unquoted_citation(wiki, statement, paths))
    else:
        raise Refused(
            "uncited_claim",
            f"the text at {statement.place} has no citation, and its page names no source for it: give the operation "
            f"an `existing_source` and an `existing_quote`. `wiki anchor {wiki.from_root(path)}` offers some",
        )
