"""`wiki revert`: undo a landed change."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Positional, Text, command
from verifier.commands.writing import written
from verifier.edits.revert import revert as revert_in


@command(writes=True)
def revert(
    context: Context,
    commit: Annotated[str, Positional("COMMIT", "or BEFORE..LAST, for a request that landed as several")],
    reason: Text,
) -> Answer:
    return written(context, lambda draft: revert_in(draft, commit, reason))
