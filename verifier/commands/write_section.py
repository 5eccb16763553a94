"""`wiki write-section`: replace the actor's own section of a page."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.inputs import read_input
from verifier.commands.rows import Flag, PagePath, command, tool
from verifier.commands.writing import written
from verifier.edits import vault
from verifier.errors import must_read
from verifier.text.encoding import decode


@tool(writes=True, names_actor=True)
def write_section(context: Context, page: str, text: str, section: str | None = None) -> Answer:
    """Replace the actor's own section of a page."""
    return written(context, lambda draft: vault.write_section(draft, page, text, section))


@command(writes=True)
def write_section_from_input(
    context: Context, page: PagePath, section: Annotated[str | None, Flag("SLUG")] = None
) -> Answer:
    with must_read("standard input"):
        said = decode(read_input("-"))
    return write_section(context, page, said, section)
