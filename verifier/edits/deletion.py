"""`wiki delete`: remove a page or one statement, with the reason on record."""

from verifier.claims.citations import cited
from verifier.claims.lookup import paths_with
from verifier.claims.statements import Statement, statements
from verifier.diff.records import DELETED_PAGE, DELETED_STATEMENT, LOGGED_REASON
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.locating import current_page, find_statements
from verifier.edits.retraction.prose import removal_of
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.listings import unindex
from verifier.edits.sync.logs import append_log
from verifier.edits.writing import checked_reason
from verifier.errors import Refused
from verifier.pages.page import stem
from verifier.queries.maps import MARK
from verifier.queries.pages import find_page
from verifier.text.controls import printable
from verifier.text.escaping import literal
from verifier.text.spans import starting_in
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki


def _inbound(wiki: Wiki, path: str) -> list[str]:
    linking = set(paths_with(wiki, "links to", path))
    pages = (wiki.page(other) for other in sorted(linking) if MARK not in wiki.page(other).text)
    links = ((page, link) for page in pages for link in page.all_links)
    return [
        f"{page.path}:{page.position(link.start)[0]}" for page, link in links if follow(wiki, page, link).path == path
    ]


def _log(draft: Draft, what: str, reason: str) -> None:
    if reason := printable(" ".join(reason.split())):
        append_log(draft, f"{what} {LOGGED_REASON} {literal(reason, 500)}")


def delete_page(draft: Draft, name: str, reason: str) -> Intent:
    wiki = draft.wiki
    page = find_page(wiki, name)
    places = _inbound(wiki, page.path)
    if page.frontmatter.text("id") or any(citation.quotes for citation in cited(wiki, page).citations):
        linked = f" It is linked from {', '.join(places)}." if places else ""
        why = "has an id" if page.frontmatter.text("id") else "has anchored claims"
        raise Refused(
            "record_is_kept", f"{page.path} {why}, so it is superseded and not deleted: see `wiki supersede`.{linked}"
        )
    unindex(draft, page.path)
    broken = _inbound(draft.wiki, page.path)
    if sidecar := wiki.sidecar_of(page):
        draft.put(sidecar.path, None)
    draft.put(page.path, None)
    path = wiki.from_root(page.path)
    _log(draft, f"{DELETED_PAGE} {literal(path, len(path))}.", reason)
    return Intent(
        f"Delete {wiki.from_root(page.path)}",
        {"broken_links": broken},
        tuple(f"breaks the link at {place}" for place in broken),
    )


def _heads_items(wiki: Wiki, statement: Statement) -> bool:
    """Whether it is all that an item says before the items nested in it."""
    page, block = statement.page, statement.block
    own = starting_in(statements(wiki, page), block.start, block.end)
    below = next((other for other in page.blocks if other.start >= block.end), None)
    if len(own) > 1 or block.item is None or below is None or below.item != block.item:
        return False
    return page.position(below.start)[1] > page.position(block.start)[1]


def delete_statement(draft: Draft, name: str, text: str, reason: str) -> Intent:
    """`text` is any part of it that the page has once."""
    reason = checked_reason(reason)
    page = current_page(draft.wiki, name)
    found, place = find_statements(draft.wiki, page, text)
    if len(found) != 1 or found[0].block.kind in ("heading", "header"):
        message = f"the text at {place} is not within one sentence, list item or row"
        raise Refused("ambiguous_replacement", f"{message}: delete one statement at a time")
    (old,) = found
    if old.clauses or old.in_dispute:
        message = f"the statement at {old.place} is cited or disputed, so it stays"
        raise Refused("record_is_kept", f"{message}: see `wiki reword`, or apply a `stage_hedge`")
    if _heads_items(draft.wiki, old):
        message = f"the items under {old.place} would lose what they refer to"
        raise Refused("text_lost", f"{message}: delete or move those first")
    removal = removal_of(old)
    draft.take_out(page.path, *removal.named)
    draft.splice(page.path, *removal.splices)
    Upkeep(draft, draft.start).all([page.path])
    _log(
        draft, f"{DELETED_STATEMENT} {literal(stem(page.path))}, which said: {literal(old.text, len(old.text))}", reason
    )
    return Intent(f"Delete a statement of {draft.wiki.from_root(page.path)}", {"page": page.path})
