"""`wiki recall`: search the pages and beliefs."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.claims.records import record_id
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import question, status_of
from verifier.commands.rows import Limit, Positional, command, tool, within_bounds
from verifier.queries.recall import Recalled
from verifier.queries.recall import recall as search
from verifier.wiki.wiki import Wiki


def _result(wiki: Wiki, hit: Recalled) -> dict[str, Any]:
    status = status_of(hit.page)
    return {
        "id": record_id(wiki, hit.page),
        "path": hit.page.path,
        "title": hit.page.title,
        "status": status,
        "disputes": len(hit.page.disputes),
        "score": round(hit.score, 3),
        "snippet": hit.snippet,
        "beliefs": [
            {"belief_id": one.id, "statement": one.statement, "status": status if one.is_current else "superseded"}
            for one in hit.beliefs
        ],
    }


def _result_lines(result: dict[str, Any]) -> Iterator[str]:
    title = f"{result['path']}: {result['title']}"
    if result["status"] == "superseded":
        title += " (superseded)"
    if result["disputes"]:
        title += " (has a dispute)"
    yield title
    yield f"  {result['snippet']}"
    for belief in result["beliefs"]:
        yield f"  {belief['status']} belief {belief['belief_id']}: {belief['statement']}"


@command()
@tool()
@question
def recall(
    wiki: Wiki,
    query: Annotated[str, Positional("QUERY", "plain words", is_words=True)],
    include_superseded: bool = False,
    limit: Limit = 10,
) -> Answer:
    """Search the pages and beliefs. The query is plain words."""
    found, has_all = search(wiki, query, include_superseded, within_bounds(limit))
    results = [_result(wiki, hit) for hit in found]
    said = [] if has_all else ["No page has every word. These have some:"]
    for result in results:
        said += _result_lines(result)
    return Answer({"results": results, "all_words": has_all}, lines(said or ["No match."]))
