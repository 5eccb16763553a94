"""`wiki recall`: search the pages and beliefs."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.claims.records import record_id
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import asked_wiki, status_of, with_unreadable
from verifier.commands.context import Context
from verifier.commands.rows import Limit, Positional, command, tool, within_bounds
from verifier.queries.recall import recall as search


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
def recall(
    context: Context,
    query: Annotated[str, Positional("QUERY", "plain words", is_words=True)],
    include_superseded: bool = False,
    limit: Limit = 10,
) -> Answer:
    """Search the pages and beliefs. The query is plain words."""
    with asked_wiki(context) as wiki:
        found, has_all = search(wiki, query, include_superseded, within_bounds(limit))
        results: list[dict[str, Any]] = [
            {
                "id": record_id(wiki, hit.page),
                "path": hit.page.path,
                "title": hit.page.title,
                "status": status_of(hit.page),
                "disputes": len(hit.page.disputes),
                "score": round(hit.score, 3),
                "snippet": hit.snippet,
                "beliefs": [
                    {
                        "belief_id": b.id,
                        "statement": b.statement,
                        "status": status_of(hit.page) if b.is_current else "superseded",
                    }
                    for b in hit.beliefs
                ],
            }
            for hit in found
        ]
        said = [] if has_all else ["No page has every word. These have some:"]
        for result in results:
            said += _result_lines(result)
        return with_unreadable(Answer({"results": results, "all_words": has_all}, lines(said or ["No match."])), wiki)
