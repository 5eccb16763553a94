"""`wiki supersede`: retire a record in favour of another."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.inputs import read_input
from verifier.commands.rows import Flag, Id, Text, command, tool
from verifier.commands.writing import written
from verifier.edits import supersede as superseding
from verifier.errors import CannotCheck


@command(writes=True)
def supersede_from_file(
    context: Context,
    id: Id,
    file: Annotated[str | None, Flag("FILE", "a new record", name="--from", is_alternative=True)] = None,
    successor: Annotated[str | None, Flag("ID", "an existing record", name="--with", is_alternative=True)] = None,
    reason: Text = "",
    merge: Annotated[bool, Flag(help="for duplicates: carry relations and inbound links over")] = False,
) -> Answer:
    data = read_input(file) if file else None
    name = file or successor or ""
    return written(context, lambda draft: superseding.supersede(draft, id, name, data, reason, merge))


@tool(writes=True)
def supersede(
    context: Context,
    id: str,
    content: str | None = None,
    successor: str | None = None,
    reason: str = "",
    merge: bool = False,
) -> Answer:
    """Retire a record in favour of a new one (`content`, its markdown) or of an existing one (`successor`)."""
    if (content is None) == (successor is None):
        raise CannotCheck("give either `content` or `successor`")
    data = None if content is None else content.encode("utf-8", "replace")
    return written(context, lambda draft: superseding.supersede(draft, id, successor or "-", data, reason, merge))
