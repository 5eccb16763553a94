"""`wiki fold`: write the waiting entries into the index, the overview and the log."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.commands.writing import written
from verifier.edits import waiting


@command(writes=True)
def fold(context: Context) -> Answer:
    return written(context, waiting.fold)
