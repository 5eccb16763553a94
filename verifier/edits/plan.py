"""Plans: what a new source bears on, and the operations that answer it."""

import os
import posixpath
from collections.abc import Callable
from typing import Any

from verifier import limits, schemas
from verifier.claims.statements import Statement
from verifier.edits.draft import Draft
from verifier.edits.locating import find_in_prose, is_unique
from verifier.edits.namesakes import qualify_citations
from verifier.errors import CannotCheck, Refused, must_read
from verifier.git.snapshot import read_file
from verifier.pages.wording import plain
from verifier.queries.coverage import NO_CHANGE_FORM
from verifier.queries.pages import find_source, paths_meant, readable, the_one
from verifier.queries.related import matching_claims, related_pages
from verifier.queries.versions import Compared, compare_versions
from verifier.text.encoding import decode
from verifier.text.structured import json_offset, load_json
from verifier.wiki.config import unknown
from verifier.wiki.layout import is_under, join
from verifier.wiki.wiki import Wiki

Propose = Callable[[list[tuple[str, str]]], list[str]]  # a proposal for each claim and passage


def _unknown_op(name: str, known: list[str]) -> str:
    if name.removeprefix("stage_") == "no_change":
        return f'no_change is not an op, but a list beside "operations": {NO_CHANGE_FORM}'
    return unknown("op", name, known)


def read_plan(name: str, data: bytes) -> dict[str, Any]:
    with must_read(name):
        text = decode(data)
        plan = load_json(text)
    known = schemas.document("plan")["$defs"]["operation"]["properties"]["op"]["enum"]
    for violation in schemas.schema("plan").violations(plan):
        line = text.count("\n", 0, json_offset(text, violation.path)) + 1
        is_op = violation.path[-1:] == ("op",)
        said = _unknown_op(str(plan["operations"][violation.path[1]]["op"]), known) if is_op else violation
        raise CannotCheck(f"{name}:{line}: {said}")
    checked: dict[str, Any] = plan
    return checked


def take_source(draft: Draft, name: str) -> str:
    """The path of the source that a plan names. An untracked one joins the draft."""
    wiki, repository = draft.wiki, draft.wiki.snapshot.repository
    if repository is None:
        return find_source(wiki, name)
    folders = [join(wiki.root, folder) for folder in wiki.config.sources]
    for path in (*paths_meant(wiki, name), *(posixpath.normpath(join(folder, name)) for folder in folders)):
        file = repository.top / path
        if wiki.is_source(path) or not os.path.lexists(file) or file.is_dir():
            continue
        if (
            path.startswith(("..", "/"))
            or not any(is_under(path, folder) for folder in folders)
            or file.resolve() != file
        ):
            raise CannotCheck(
                f"{name} is not a file among the sources: move it to {folders[0] if folders else 'raw'}/ first"
            )
        for own in (path, f"{path}.txt"):
            if own not in wiki.snapshot and (repository.top / own).is_file():
                _adopt(draft, own)
        return the_one(name, "source", [path] if draft.wiki.is_source(path) else [], [])
    return find_source(wiki, name)


def _adopt(draft: Draft, path: str) -> None:
    assert draft.start.snapshot.repository
    with must_read(path):
        draft.put(path, read_file(draft.start.snapshot.repository.top / path, limits.SOURCE_BYTES))
    draft.adopted.add(path)


def as_named(claim: Statement) -> str:
    """The claim as an operation would name it: with its citation only if it needs that to be unique."""
    inline, marker = claim.wording.inline, claim.marker
    start = marker.end if marker and marker.start <= claim.start < marker.end else claim.start
    last = claim.citations[-1].start if claim.citations else claim.end
    short, whole = (" ".join(inline.cut(inline.written, start, end).split()) for end in (last, claim.end))
    return short if len(short) > len(whole) / 2 and is_unique(claim.page, short) else whole


def _can_be_named(claim: Statement) -> bool:
    """No operation takes a block of HTML, or a sentence that its page has twice."""
    try:
        find_in_prose(claim.page, as_named(claim))
    except Refused:
        return False
    return claim.block.kind != "html"


def draft_plan(draft: Draft, name: str, propose: Propose | None = None) -> dict[str, Any]:
    """A proposal is only advice: it stages no operation, and excuses no page under `no_change`."""
    path = take_source(draft, name)
    wiki, source = draft.start, readable(draft.wiki, path)
    candidates, listed, pairs = [], [], []
    for related in related_pages(wiki, source):
        page = wiki.page(related.path)
        found = [match for match in matching_claims(wiki, page, source) if _can_be_named(match[0])]
        matches = [
            {"existing_claim": as_named(claim), "line": claim.line, "passage": passage} for claim, passage in found
        ]
        listed += matches
        pairs += [(claim.text, plain(passage)) for claim, passage in found]
        candidates.append(
            {
                "page": wiki.from_root(page.path),
                "score": round(related.score, 2),
                "terms": list(related.terms),
                "matches": matches,
            }
        )
    if propose:
        for match, proposal in zip(listed, propose(pairs), strict=True):
            match["proposal"] = proposal
    return {"source": wiki.from_root(path), "operations": [], "no_change": [], "candidates": candidates}


def _as_row(wiki: Wiki, found: Compared) -> dict[str, Any]:
    claim = found.claim
    named = {"page": wiki.from_root(claim.page.path), "existing_claim": as_named(claim), "line": claim.line}
    return named | {"state": found.state, "quote": found.quote, "passage": found.passage, "place": found.place}


def draft_refresh(draft: Draft, old_name: str, new_name: str) -> dict[str, Any]:
    """A plan for the new version, which also lists each claim that rests on the old one."""
    start = draft.start
    old = find_source(start, old_name)
    new = take_source(draft, new_name)
    if new == old:
        raise CannotCheck(f"OLD and NEW are both {old}: save the new version as a new file, and give its path")
    plan = draft_plan(draft, draft.wiki.from_root(new))
    qualify_citations(draft, start)
    wiki = draft.wiki
    rows = [_as_row(wiki, found) for found in compare_versions(wiki, old, new)]
    return plan | {"previous": wiki.from_root(old), "claims": rows}
