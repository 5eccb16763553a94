"""`wiki recover`: finish a write that was interrupted."""

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.edits.transaction import open_desk


def recover(context: Context) -> Answer:
    with open_desk(context.call) as desk:
        return Answer({"recovered": desk.notes}, lines(desk.notes) or "Nothing to recover.\n")
