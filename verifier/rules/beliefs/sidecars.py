"""A sidecar against its page, and beliefs against each other."""

import posixpath
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from verifier import limits
from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.citations import cited, quotes_of
from verifier.claims.lookup import beliefs_about, beliefs_with_id, may_be_in_invalid_sidecar
from verifier.claims.statements import Statement, beliefs_behind, claims
from verifier.diff.change import Change
from verifier.former.quotes import former_text
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief, Sidecar, provenance_id, sidecar_path
from verifier.rules.rule import ALWAYS_ERROR, ERROR_IN_STRICT, STRICT_ONLY, Problem, at, page_rule
from verifier.text.facts import facts_in
from verifier.text.grouping import grouped
from verifier.text.nearest import nearest_name
from verifier.text.verbatim import quote_key
from verifier.text.words import substance
from verifier.wiki.files import nfc
from verifier.wiki.layout import PAGE_EXTENSIONS, excluder
from verifier.wiki.wiki import Wiki, remembered

NO_SIDECARS = "the wiki's base has no sidecar"
_MOST_RIVALS = 10  # reported for one belief


def about_belief(
    wiki: Wiki, belief: Belief, key: str, message: str, help: str, subject: str = "", **more: Any
) -> Problem:
    line, column = wiki.sidecar(belief.sidecar).position("beliefs", belief.index, key)
    return Problem(belief.sidecar, line, column, message, help, f"{belief.id} {key} {subject}", **more)


def sound_sidecar(wiki: Wiki, page: Page) -> Sidecar | None:
    """A sidecar that is invalid has one finding, and is not also compared with its page."""
    sidecar = wiki.sidecar_of(page)
    return sidecar if sidecar and not sidecar.faults else None


@page_rule("sidecar-invalid", ALWAYS_ERROR)
def sidecar_invalid(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A `PAGE.beliefs.json` file is valid JSON, fits its schema, and belongs to the page beside it.

    This file is the page's sidecar. It lists the page's cited claims as data, each as one "belief". Its key `page` is
    the page's path from the wiki's root, or its file name alone. schemas/sidecar.schema.json has the format.

    Fails:
        wiki/retries.beliefs.json:
        - {"page": "retries.md", "beliefs": [
        + {"page": "limits.md", "beliefs": [

    Passes:
        wiki/retries.beliefs.json:
          {"page": "retries.md", "beliefs": [
    """
    if (sidecar := wiki.sidecar_of(page)) is None:
        return
    for cause, line, column in sidecar.faults:
        help = "mend the file; schemas/sidecar.schema.json has its format"
        yield Problem(sidecar.path, line, column, f"this sidecar is invalid: {cause}", help, wiki.id(sidecar.path))
    names = (page.path, wiki.from_root(page.path), posixpath.basename(page.path))
    if not sidecar.faults and nfc(sidecar.page).replace("\\", "/").removeprefix("./") not in map(nfc, names):
        message = f'this sidecar says that its page is "{sidecar.page}"'
        yield Problem(sidecar.path, *sidecar.position("page"), message, f'set "page" to "{names[1]}"', sidecar.page)


@sidecar_invalid.also
def _orphans(change: Change) -> Iterator[Problem]:
    wiki = change.head
    is_excluded = excluder(wiki.root, wiki.config.exclude)
    for name in wiki.layout.sidecars.keys() - {path.rpartition(".")[0] for path in wiki.layout.pages}:
        if not any(name + ending in wiki.snapshot and is_excluded(name + ending) for ending in PAGE_EXTENSIONS):
            path = wiki.layout.sidecars[name]
            yield Problem(
                path,
                1,
                1,
                f"this sidecar has no page {name}.md",
                "keep a sidecar beside its page: `wiki rename` moves both",
                wiki.snapshot.id(path),
            )


@page_rule("sidecar-missing", ERROR_IN_STRICT, cases={NO_SIDECARS: STRICT_ONLY}, is_about_page=True)
def sidecar_missing(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A page whose footnotes quote sources has a `PAGE.beliefs.json` file beside it.

    This file is the page's sidecar. It lists the page's cited claims as data, each as one "belief", and keeps their
    history. `verify --fix` drafts it. Pages that organise the wiki, such as the index, need none.

    Fails:
        .verify.yaml:
        -   sidecar-missing: off
        +   sidecar-missing: error

    Passes:
        .verify.yaml:
        -   sidecar-missing: off
        +   sidecar-missing: error
        wiki/limits.beliefs.json:
        + {"page": "limits.md", "beliefs": [
        +   {"belief_id": "limit", "topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "A key may send 100 requests per minute."}]}
    """
    anchors = [c for c in cited(wiki, page).citations if c.label and c.quotes and c.names_a_source]
    if anchors and page.is_content and not wiki.sidecar_of(page):
        help = f"add {sidecar_path(page.path)}, with a belief for each cited claim; `wiki-verifier --fix` drafts it"
        yield at(page, anchors[0].start, "this page has anchors but no sidecar", help, "")


@sidecar_missing.cased_by
def _keeps_sidecars(change: Change) -> str:
    return "" if change.base.layout.sidecars else NO_SIDECARS


def _is_stated(label: str, resting: list[Statement]) -> bool:
    beliefs = (belief for belief in beliefs_behind(resting) if label in belief.footnotes)
    stated = {word for belief in beliefs for word in substance(belief.statement)}
    texts = (text for claim in resting for text in (claim.text, *(quote.text for quote in claim.quotes)))
    return any(stated.intersection(substance(text)) for text in texts)


def unbelieved(wiki: Wiki, page: Page) -> Iterator[tuple[str, Statement]]:
    """Each footnote citation that no belief states, with the first claim that rests on it."""
    uses = ((citation, claim) for claim in claims(wiki, page) for citation in claim.citations)
    resting = grouped((citation.label, claim) for citation, claim in uses if citation.label and citation.names_a_source)
    return ((label, found[0]) for label, found in resting.items() if not _is_stated(label, found))


@page_rule("belief-missing", ALWAYS_ERROR)
def belief_missing(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """If a page has a `.beliefs.json` file, each footnote that cites a source has a belief in it.

    A belief is one cited claim, written as data. It lists the footnote under `footnote_ids`, and its `statement` shares
    at least one word with the cited sentence or its quote, apart from words such as "the". `verify --fix` drafts it.

    Fails:
        wiki/limits.beliefs.json:
        + {"page": "limits.md", "beliefs": []}

    Passes:
        wiki/limits.beliefs.json:
        + {"page": "limits.md", "beliefs": [
        +   {"belief_id": "limit", "topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "A key may send 100 requests per minute."}]}
    """
    named = {label for belief in beliefs_of(wiki, page) for label in belief.footnotes}
    if not sound_sidecar(wiki, page):
        return
    for label, claim in unbelieved(wiki, page):
        citation, written = next(c for c in claim.citations if c.label == label), page.footnotes[label].label
        is_named = label in named
        message = f"no belief says what [^{written}] is cited for" if is_named else f"[^{written}] has no belief"
        help = f'add one to {sidecar_path(page.path)} with "footnote_ids": ["{written}"], or run `wiki-verifier --fix`'
        yield at(
            page,
            citation.start,
            message,
            help,
            quote_key(citation.quotes[0].text if citation.quotes else claim.text),
        )


class Dangling(NamedTuple):
    key: str
    name: str  # that is not there
    kind: str
    known: list[str]  # the names that are


@remembered
def _provenance_ids(wiki: Wiki, page: Page) -> frozenset[str]:
    return frozenset(provenance_id(quote.text) for quote in cited(wiki, page).quotes)


@remembered
def _former_provenance_ids(wiki: Wiki, page: Page) -> frozenset[str]:
    return frozenset(provenance_id(former_text(quote)) for quote in cited(wiki, page).quotes)


def _dangling_places(page: Page, belief: Belief) -> Iterator[Dangling]:
    for label in belief.footnotes:
        if label not in page.footnotes:
            yield Dangling("footnote_ids", label, "footnote", [note.label for note in page.notes[: limits.SUGGESTIONS]])
    anchor = belief.get("wiki_section_anchor")
    if anchor.strip("#") and page.target(anchor) is None:
        slugs = [f"#{heading.slug}" for heading in page.headings[: limits.SUGGESTIONS]]
        yield Dangling("wiki_section_anchor", anchor, "section", slugs)


def _dangling_quotes(wiki: Wiki, page: Page, belief: Belief) -> Iterator[Dangling]:
    for name in belief.values["provenance_ids"]:
        if not name.startswith("sha256:") or name in _provenance_ids(wiki, page):
            continue
        if name not in _former_provenance_ids(wiki, page):
            own = quotes_of(citation for citation in cited(wiki, page).citations if citation.label in belief.footnotes)
            yield Dangling("provenance_ids", name, "quote", [provenance_id(quote.text) for quote in own])


def _dangling_beliefs(wiki: Wiki, page: Page, belief: Belief) -> Iterator[Dangling]:
    for name in belief.values.get("contradicting_belief_ids") or ():
        if not beliefs_with_id(wiki, name) and not may_be_in_invalid_sidecar(wiki, name):
            known = [other.id for other in beliefs_of(wiki, page)[: limits.SUGGESTIONS]]
            yield Dangling("contradicting_belief_ids", name, "belief", known)


def dangling(wiki: Wiki, page: Page, belief: Belief) -> Iterator[Dangling]:
    yield from _dangling_places(page, belief)
    yield from _dangling_quotes(wiki, page, belief)
    yield from _dangling_beliefs(wiki, page, belief)


@page_rule("belief-dangling", ALWAYS_ERROR)
def belief_dangling(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The footnotes, section, quotes and other beliefs that an entry of a `.beliefs.json` file names all exist.

    The keys checked are `footnote_ids`, `wiki_section_anchor`, `contradicting_belief_ids` and `provenance_ids`. A
    provenance id is checked only if it starts with `sha256:`. It must then go on with the first 16 hex digits of the
    SHA-256 of a quote on the page, taken without markup and with each run of whitespace as one space.

    Fails:
        wiki/retries.beliefs.json:
        -    "footnote_ids": ["2"],
        +    "footnote_ids": ["2", "7"],

    Passes:
        wiki/retries.beliefs.json:
             "footnote_ids": ["2"],
    """
    for belief in beliefs_of(wiki, page):
        for key, name, kind, known in dangling(wiki, page, belief):
            nearest = nearest_name(name, known, cutoff=0)
            where = "in the wiki" if kind == "belief" else f"on {page.path}"
            help = f'correct "{key}"'
            if kind != "belief":
                help = f"if its claim has moved or was relabelled, run `wiki-verifier --fix`. Otherwise {help}"
            if nearest and kind not in ("footnote", "quote"):  # one label or hash is as near to another as any
                help += f': did you mean "{nearest}"?'
            yield about_belief(wiki, belief, key, f'{belief.id} names "{name}", which is no {kind} {where}', help, name)


@page_rule("belief-duplicate", ALWAYS_ERROR)
def belief_duplicate(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """No two entries in the wiki's `.beliefs.json` files have the same `belief_id`.

    Beliefs refer to each other by id, also across pages.

    Given:
        wiki/limits.beliefs.json:
        + {"page": "limits.md", "beliefs": [
        +   {"belief_id": "limit", "topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "A key may send 100 requests per minute."},
        +   {"topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "Requests are counted per key.",

    Fails:
        wiki/limits.beliefs.json:
        +    "belief_id": "limit"}]}

    Passes:
        wiki/limits.beliefs.json:
        +    "belief_id": "counting"}]}
    """
    for belief in beliefs_of(wiki, page):
        if others := [other for _, other in beliefs_with_id(wiki, belief.id) if other is not belief]:
            message = f'the id "{belief.id}" is also used in {others[0].sidecar}'
            yield about_belief(
                wiki, belief, "belief_id", message, "give the newer belief an id of its own", is_shared=True
            )


def _object(belief: Belief) -> tuple[object, ...]:
    facts = facts_in(belief.get("object"))
    said = facts.topic if facts.topic or facts.stated else term(belief.get("object"))
    return said, [fact.value for fact in facts.stated], facts.negations


def _has_a_triple(belief: Belief) -> bool:
    return bool(belief.get("subject") and term(belief.get("predicate")) and belief.get("object"))


def _rivals(wiki: Wiki, belief: Belief) -> Iterator[Belief]:
    for _, other in beliefs_about(wiki, belief.get("subject")):
        is_alike = _has_a_triple(other) and term(other.get("predicate")) == term(belief.get("predicate"))
        if is_alike and _object(other) != _object(belief):
            yield other


@page_rule("belief-conflict", ERROR_IN_STRICT)
def belief_conflict(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Entries of `.beliefs.json` files that have the same `subject` and `predicate` have the same `object`.

    Otherwise the wiki gives two answers to one question. Superseded beliefs, and those of superseded pages, do not
    count. If a predicate can have several objects at once, list it under `multi_valued:` in the configuration.

    Given:
        wiki/limits.beliefs.json:
        + {"page": "limits.md", "beliefs": [
        +   {"belief_id": "limit", "topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "A key may send 100 requests per minute.",
        +    "subject": "key", "predicate": "limit", "object": "100"},
        +   {"belief_id": "period", "topic": "api", "provenance_ids": ["spec"], "footnote_ids": ["1"],
        +    "statement": "Requests are counted per minute.",

    Fails:
        wiki/limits.beliefs.json:
        +    "subject": "key", "predicate": "limit", "object": "minute"}]}

    Passes:
        wiki/limits.beliefs.json:
        +    "subject": "key", "predicate": "period", "object": "minute"}]}
    """
    exempt = {term(predicate) for predicate in wiki.config.multi_valued}
    if not page.is_current:
        return
    for belief in beliefs_of(wiki, page):
        if not (belief.is_current and _has_a_triple(belief)) or term(belief.get("predicate")) in exempt:
            continue
        subject = belief.get("subject")
        for other in islice(_rivals(wiki, belief), _MOST_RIVALS):
            message = f'{belief.id} says that {subject} {belief.get("predicate")} "{belief.get("object")}", but {other.id} says "{other.get("object")}"'
            help = (
                "take the newer belief and its claim out, and `wiki apply` a `stage_hedge` on the older claim. "
                "If both can be true, a person lists the predicate under `multi_valued:`"
            )
            line, column = wiki.sidecar(belief.sidecar).position("beliefs", belief.index, "object")
            yield Problem(
                belief.sidecar, line, column, message, help, " ".join(sorted((belief.id, other.id))), is_shared=True
            )
