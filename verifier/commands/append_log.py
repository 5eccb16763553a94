"""`wiki append-log`: add an entry to the wiki's log, or to a page's."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Positional, Text, command, tool
from verifier.commands.writing import written
from verifier.edits import vault


@command(writes=True)
@tool(writes=True, names_actor=True)
def append_log(context: Context, entry: Text, page: Annotated[str | None, Positional("PAGE")] = None) -> Answer:
    """Add an entry to the wiki's log, or to a page's."""
    return written(context, lambda draft: vault.append_log(draft, page, entry))
