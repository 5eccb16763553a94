"""`wiki anchor`: the statements of some pages that quote nothing, each with its likeliest passages."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.plan import note_uncommitted_edits
from verifier.commands.rows import Positional, command, tool
from verifier.commands.writing import writing_session
from verifier.edits.anchoring import draft_anchors
from verifier.edits.transaction import draft_at_head
from verifier.errors import CannotCheck


def _said(made: dict[str, Any]) -> Iterator[str]:
    for statement in made["statements"]:
        yield f"{statement['page']}:{statement['line']}: {statement['text']}"
        yield from (f'    {found["source"]}: "{found["quote"]}"' for found in statement["candidates"])
    if not made["statements"]:
        yield "Every statement has a quote."


@command(format="json")
@tool()
def anchor(context: Context, pages: Annotated[list[str], Positional("PAGE")]) -> Answer:
    """Each statement of these pages that quotes nothing, with up to three passages. Anchor it only to one that supports it."""
    if not pages:
        raise CannotCheck("name one page or more")
    with writing_session(context.call, is_question=True) as session:
        draft = draft_at_head(session)[1]
        made = draft_anchors(draft.wiki, pages)
        note_uncommitted_edits(session, draft)
    return Answer(made, lines(_said(made)))
