"""`wiki recover`: finish a write that was interrupted."""

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.edits.transaction import open_for_writing


def recover(context: Context) -> Answer:
    with open_for_writing(context.call) as session:
        return Answer({"recovered": session.notes}, lines(session.notes) or "Nothing to recover.\n")
