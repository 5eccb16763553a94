"""`wiki supersede`: retire a record in favour of another."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.inputs import read_input
from verifier.commands.writing import written
from verifier.edits import supersede as superseding
from verifier.errors import CannotCheck


def supersede_from_file(
    context: Context, id: str, file: str | None, successor: str | None, reason: str, merge: bool
) -> Answer:
    data = read_input(file) if file else None
    name = file or successor or ""
    return written(context, lambda draft: superseding.supersede(draft, id, name, data, reason, merge))


def supersede(
    context: Context, id: str, content: str | None, successor: str | None, reason: str, merge: bool
) -> Answer:
    if (content is None) == (successor is None):
        raise CannotCheck("give either `content` or `successor`")
    data = None if content is None else content.encode("utf-8", "replace")
    return written(context, lambda draft: superseding.supersede(draft, id, successor or "-", data, reason, merge))
