"""`wiki delete`: remove a page that has no anchors and no id, or one uncited statement."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Flag, PagePath, command, tool
from verifier.commands.writing import written
from verifier.edits.deletion import delete_page, delete_statement


@command(writes=True)
@tool(writes=True)
def delete(
    context: Context,
    page: PagePath,
    statement: Annotated[str | None, Flag("TEXT", "remove only the statement that has these words")] = None,
    reason: Annotated[str, Flag("TEXT", "why, for the log")] = "",
) -> Answer:
    """Remove a page with no anchored claim and no id, or only its uncited `statement`. The log keeps the `reason`."""
    if statement is None:
        return written(context, lambda draft: delete_page(draft, page, reason))
    return written(context, lambda draft: delete_statement(draft, page, statement, reason))
