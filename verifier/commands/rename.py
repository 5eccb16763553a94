"""`wiki rename`: move a page or a source, and rewrite every link."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits import rename as renaming


def rename(context: Context, old: str, new: str) -> Answer:
    return written(context, lambda draft: renaming.rename(draft, old, new))
