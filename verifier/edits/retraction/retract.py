"""The retraction as a whole."""

import posixpath
from collections.abc import Callable, Iterable, Iterator

from verifier.claims.citations import cited
from verifier.claims.lookup import paths_with, unreadable_pages
from verifier.claims.statements import claims
from verifier.edits import folding
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.locating import pages_and_lists
from verifier.edits.override import override
from verifier.edits.retraction import traces
from verifier.edits.retraction.beliefs import remove_beliefs
from verifier.edits.retraction.losses import Losses, losses_of
from verifier.edits.retraction.names import remove_names
from verifier.edits.retraction.prose import removal_for
from verifier.edits.retraction.traces import Retracted
from verifier.edits.retraction.words import keeps_a_part
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.logs import append_log
from verifier.edits.sync.maps import refresh_maps
from verifier.edits.tables import return_rows
from verifier.edits.writing import as_text, checked_reason
from verifier.gate.report import Finding, Report
from verifier.pages.page import Page
from verifier.queries.pages import find_source
from verifier.rules.catalogue import RULES
from verifier.rules.rule import ERROR
from verifier.text.escaping import literal
from verifier.text.phrasing import counted
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki

HISTORY = "git's history still has the text, in every clone. If it must go from there too, rewrite the history"


def _original(wiki: Wiki, name: str) -> str:
    path = find_source(wiki, name)
    original = path.removesuffix(".txt")
    return original if wiki.is_source(original) and wiki.takes_text_beside(original) else path


def _files_of(wiki: Wiki, source: str) -> list[str]:
    beside = f"{source}.txt"
    return [source, beside] if wiki.is_source(beside) and wiki.takes_text_beside(source) else [source]


def _mentions(wiki: Wiki, page: Page, source: str) -> bool:
    is_named = any(source in reference.sources for reference in cited(wiki, page).all_references)
    return is_named or any(follow(wiki, page, link).path == source for link in page.all_links)


def _splice(draft: Draft, losses: Iterable[Losses]) -> None:
    for found in losses:
        removal = removal_for(found)
        draft.take_out(found.page.path, *removal.named)
        draft.splice(found.page.path, *removal.splices)
        return_rows(draft, found.wiki, found.page, found.page.path)


def _unfold(draft: Draft, source: str) -> None:
    """What is left of a folded dispute belongs in its section, and not under History."""
    for path in paths_with(draft.start, "dispute", ""):
        is_done = False
        while not is_done:
            touched = losses_of(draft.wiki, draft.page(path), source).disputes
            folded = [dispute for dispute in touched if folding.is_folded(draft.wiki, dispute)]
            is_done = not any(folding.unfold(draft, dispute) for dispute in folded)


def _remove_from_pages(draft: Draft, source: str) -> dict[str, Losses]:
    """By the path of each page that loses anything."""
    _unfold(draft, source)
    wiki = draft.wiki
    pages = [page for page in pages_and_lists(wiki) if page.path not in wiki.generated_paths()]
    every = (losses_of(wiki, page, source) for page in pages)
    losses = {found.page.path: found for found in every if found.citations or found.quotes}
    # The overview's entries are found while their disputes are still there, and after its own claims have gone.
    _splice(draft, (found for found in losses.values() if not found.page.is_content))
    traces.unlist_disputes(draft, losses.values())
    _splice(draft, (found for found in losses.values() if found.page.is_content))
    remove_beliefs(draft, losses)
    for page in pages:
        if _mentions(wiki, page, source):
            remove_names(draft, page.path, source)
    return losses


def _accept(draft: Draft, check: Callable[[], Report], reason: str, author: str) -> list[Finding]:
    """Override the losses, and whatever else would stop the retraction. Returns the latter."""
    refresh_maps(draft)
    found = [f for f in check().findings if RULES[f.rule].is_historical or f.severity == ERROR]
    override(draft, found, reason, author)
    return [finding for finding in found if not RULES[finding.rule].is_historical]


def _to_read(losses: Iterable[Losses]) -> Iterator[str]:
    """The claims that lose a citation and keep another, by their pages."""
    for found in losses:
        kept = (claim for claim in claims(found.wiki, found.page) if claim not in found.statements)
        if any(
            found.citations.intersection(claim.citations) or found.quotes.intersection(claim.quotes) for claim in kept
        ):
            yield found.page.path


def _notes(draft: Draft, losses: dict[str, Losses], left: list[str], faults: list[Finding]) -> Iterator[str]:
    for path in _to_read(losses.values()):
        yield f"{path}: a claim that also cites another source keeps its own words. Check that they still follow"
    for path, found in losses.items():
        if any(keeps_a_part(statement) for statement in found.statements):
            yield f"{path}: uncited cells or lines beside a removed claim stay. Check that they did not come from it"
    if left:
        yield f"the same words still stand, uncited or on another source, at {', '.join(left)}"
    for finding in faults:
        yield f"overridden, for you to mend: {finding.path}:{finding.line}: {finding.summary} [{finding.rule}]"
    for path in unreadable_pages(draft.start):
        yield f"{path} or its sidecar cannot be read, and may still quote the source"
    if not draft.folds:
        yield "the lists and their waiting entries may repeat its words until this has landed and the trunk has folded"
    yield HISTORY


def remove_source(draft: Draft, source: str) -> tuple[dict[str, Losses], Retracted]:
    wiki = draft.start
    losses = _remove_from_pages(draft, source)
    retracted = Retracted(losses.values())
    retracted.add_former_wordings(wiki, source)
    traces.clear_runs(draft, source, retracted)
    traces.clear_logs(draft, retracted)
    for path in _files_of(wiki, source):
        draft.retracted.add(path)
        draft.put(path, None)
    Upkeep(draft, wiki).all(list(losses))
    return losses, retracted


def retract(draft: Draft, name: str, reason: str, author: str, check: Callable[[], Report]) -> tuple[Intent, Retracted]:
    """`check` gives the gate's report on the draft as it is by then."""
    wiki, reason = draft.start, checked_reason(reason)
    source = _original(wiki, name)
    losses, retracted = remove_source(draft, source)
    append_log(draft, f"retracted {literal(posixpath.basename(source))}: {as_text(reason)}")
    faults = _accept(draft, check, reason, author)
    left = traces.places_left(draft.wiki, retracted)
    count = sum(bool(statement.clauses) for found in losses.values() for statement in found.statements)
    notes = (
        f"removed {source}, and {counted(count, 'claim')} that rested on it alone",
        *_notes(draft, losses, left, faults),
    )
    data = {"source": source, "claims_removed": count, "notes": list(notes)}
    return Intent(f"Retract {wiki.from_root(source)}", data, notes), retracted
