"""What each finding is about, so that a report can show a fault with what follows from it."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from verifier.claims.beliefs import beliefs_of
from verifier.claims.statements import Statement, claims_behind, statements
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.gate.report import Finding
from verifier.pages.page import Page
from verifier.pages.sidecar import SUFFIX, sidecar_path
from verifier.rules.consequences import CONSEQUENCES
from verifier.text.grouping import grouped
from verifier.text.spans import last_from
from verifier.wiki.wiki import Wiki

_MOST_FINDINGS = 200  # on one page. Past that they are not compared, which takes quadratic time


def _claim(statement: Statement) -> str:
    return f"statement {statement.page.path} {statement.start}"


def _footnote(path: str, label: str) -> str:
    return f"footnote {path} {label}"


def _source(path: str) -> str:
    return f"source {posixpath.basename(path)}"


def _on_page(wiki: Wiki, page: Page, finding: Finding) -> Iterator[str]:
    offset = page.offset_at(finding.line, finding.column)
    for statement in (statement for statement in statements(wiki, page) if statement.holds(offset)):
        yield _claim(statement)
        yield from (_source(name) for cited in statement.references for name in (cited.name, *cited.sources))
    yield from (_footnote(page.path, note.key) for note in page.notes if note.start <= offset < note.end)
    for piece in (piece for prose in page.prose for piece in prose.inline.footnotes if piece.start == offset):
        yield _footnote(page.path, piece.text.casefold())
        if before := last_from(statements(wiki, page), offset):  # an undefined footnote is no part of it
            yield _claim(before)


def _in_sidecar(wiki: Wiki, finding: Finding) -> Iterator[str]:
    """A belief is about its claims. One that has none left is about its footnotes."""
    sidecar, place = wiki.sidecar(finding.path), (finding.line, finding.column)
    for page in (wiki.page(path) for path in wiki.layout.pages if sidecar_path(path) == finding.path):
        earlier = [belief for belief in beliefs_of(wiki, page) if sidecar.position("beliefs", belief.index) <= place]
        for belief in earlier[-1:]:
            resting = claims_behind(wiki, page, belief)
            yield from map(_claim, resting) if resting else (_footnote(page.path, key) for key in belief.footnotes)


def _at_its_place(wiki: Wiki, finding: Finding) -> Iterator[str]:
    if wiki.is_page(finding.path):
        yield from _on_page(wiki, wiki.page(finding.path), finding)
    elif not finding.path.endswith(SUFFIX):
        yield _source(finding.path)
    elif finding.path in wiki.snapshot:
        yield from _in_sidecar(wiki, finding)


def _concerns(change: Change, finding: Finding) -> Iterator[str]:
    """A claim that is gone is reported where it stood, and is not about what stands there now."""
    if finding._about:
        path, offset = finding._about
        page, pairs = change.base.page(path), diff_of(change).claims
        dispute = page.dispute_at(offset)
        yield f"earlier {path} {offset}"
        if dispute:
            yield f"earlier dispute {path} {dispute.start}"
        for old in (old for old in statements(change.base, page) if old.start == offset and old in pairs):
            yield from (_footnote(change.moved.get(path, path), label) for label in old.labels)
            if pairs[old].new is None:
                return
    yield from _at_its_place(change.head, finding)


def _page_of(finding: Finding) -> str:
    return finding.path if finding.path.endswith(SUFFIX) else sidecar_path(finding.path)


def _may_be_related(findings: list[Finding]) -> Iterator[Finding]:
    """Only their pages are opened. A fault of a source shows on any page."""
    of_sources = {finding.rule for finding in findings} & {"source-modified"}
    for on_page in grouped((_page_of(finding), finding) for finding in findings).values():
        rules = {finding.rule for finding in on_page} | of_sources
        pairs = ((cause, rule) for cause in rules for rule in CONSEQUENCES.get(cause, ()) if rule in rules)
        related = of_sources.union(*pairs)
        if len(on_page) <= _MOST_FINDINGS:
            yield from (finding for finding in on_page if finding.rule in related)


def with_concerns(change: Change, findings: list[Finding]) -> tuple[Finding, ...]:
    related = set(_may_be_related(findings))
    return tuple(
        replace(finding, _concerns=frozenset(_concerns(change, finding))) if finding in related else finding
        for finding in findings
    )
