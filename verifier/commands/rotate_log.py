"""`wiki rotate-log`: move the log's old entries to archives."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits import rotation


def rotate_log(context: Context, before: str | None) -> Answer:
    return written(context, lambda draft: rotation.rotate_log(draft, before))
