"""`wiki rotate-log`: move the log's old entries to archives."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Flag, command, tool
from verifier.commands.writing import written
from verifier.edits import rotation


@command(writes=True)
@tool(writes=True)
def rotate_log(
    context: Context, before: Annotated[str | None, Flag("DATE", "default: this year's first day")] = None
) -> Answer:
    """Move the log's entries from before a day (YYYY-MM-DD; default: this year's first) to log-YYYY.md."""
    return written(context, lambda draft: rotation.rotate_log(draft, before))
