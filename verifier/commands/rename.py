"""`wiki rename`: move a page or a source, and rewrite every link."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Positional, command
from verifier.commands.writing import written
from verifier.edits import rename as renaming


@command(writes=True)
def rename(context: Context, old: Annotated[str, Positional("OLD")], new: Annotated[str, Positional("NEW")]) -> Answer:
    return written(context, lambda draft: renaming.rename(draft, old, new))
