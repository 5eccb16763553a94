"""`wiki recover`: finish a write that was interrupted."""

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.edits.transaction import open_for_writing
from verifier.git import ref_locks


@command()
def recover(context: Context) -> Answer:
    with open_for_writing(context.call) as session:
        notes = [*session.notes, *ref_locks.notes_on_others(session.clone)]
        return Answer({"recovered": notes}, lines(notes) or "Nothing to recover.\n")
