"""`wiki show`: a record, with its chain."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.claims.records import record_id
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import dated, day_from, question, status_of
from verifier.commands.rows import Flag, Id, command, tool
from verifier.errors import CannotCheck
from verifier.pages.page import Page
from verifier.queries import past, records
from verifier.queries.pages import find_page
from verifier.queries.removals import removals
from verifier.text.dates import day_of
from verifier.wiki.wiki import Wiki


def _record(wiki: Wiki, page: Page) -> dict[str, Any]:
    return {
        "id": record_id(wiki, page),
        "path": page.path,
        "title": page.title,
        "status": status_of(page),
        "superseded_at": day_of(page.frontmatter.text("superseded_at")) or None,
        "superseded_by": page.frontmatter.text("superseded_by") or None,
        "reason": page.frontmatter.text("supersession_reason") or None,
    }


def _chain_lines(links: list[dict[str, Any]], shown_path: str | None) -> Iterator[str]:
    if len(links) < 2:
        return
    for link in links:
        mark = ">" if link["path"] == shown_path else " "
        status = f"superseded {link['superseded_at']}" if link["superseded_by"] else link["status"]
        reason = f": {link['reason']}" if link["reason"] else ""
        yield f"  {mark} {link['id']}: {status}{reason}"


def _text(record: dict[str, Any] | None, links: list[dict[str, Any]], day: str) -> str:
    if record is None:
        return lines([f"No such record stood on {day}.", *_chain_lines(links, None)])
    title = f"{record['id']} ({record['path']}): {record['status']}"
    body = record["text"].rstrip().expandtabs(4)
    return lines([title, *_chain_lines(links, record["path"])]) + f"\n{body}\n"


@command()
@tool()
@question
def show(
    wiki: Wiki,
    id: Id,
    as_of: Annotated[str | None, Flag("DATE", "the record of its chain that stood on that day")] = None,
) -> Answer:
    """A record by id, path or name, with its chain. With `as_of` (YYYY-MM-DD), the one that stood then."""
    day = day_from(as_of)
    named = find_page(wiki, id)
    chain = records.chain_of(wiki, named)
    page = records.current_on(chain, day) if day else named
    then = page and past.page_on(wiki, page, day)
    if then and then.fault:
        raise CannotCheck(f"{then.path}:{then.fault[1]} cannot be read: {then.fault[0]}")
    links = [_record(wiki, link) for link in chain]
    record = _record(wiki, page) | {"text": removals(wiki).text_of(then, page)} if page and then else None
    return dated(Answer({"record": record, "chain": links}, _text(record, links, day)), wiki, day)
