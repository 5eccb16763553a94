"""`wiki refresh`: the claims of a source, against its new version."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.plan import planning
from verifier.commands.rows import Positional, command, tool
from verifier.edits.plan import draft_refresh


def _said(made: dict[str, Any]) -> Iterator[str]:
    for claim in made["claims"]:
        yield f"{claim['state']:<8} {claim['page']}:{claim['line']}: {claim['existing_claim']}"
        if claim["passage"]:
            yield f"    now: {claim['passage']}"
    if not made["claims"]:
        yield f"No current claim rests on {made['previous']}."


@command(format="json")
@tool()
def refresh(context: Context, old: Annotated[str, Positional("OLD")], new: Annotated[str, Positional("NEW")]) -> Answer:
    """A plan for a source's new version. Each claim on the old one holds, is changed (with the passage), or is gone."""
    with planning(context) as draft:
        made = draft_refresh(draft, old, new)
    return Answer(made, lines(_said(made)))
