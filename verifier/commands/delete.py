"""`wiki delete`: remove a page that has no anchors and no id."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import PagePath, command
from verifier.commands.writing import written
from verifier.edits import rename as renaming


@command(writes=True)
def delete(context: Context, page: PagePath) -> Answer:
    return written(context, lambda draft: renaming.delete(draft, page))
