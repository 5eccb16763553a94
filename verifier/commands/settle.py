"""`wiki settle`: say which side of a dispute stands, and why."""

from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Flag, Positional, Text, command, tool
from verifier.commands.writing import written
from verifier.edits import settling


@command(writes=True)
@tool(writes=True)
def settle(
    context: Context,
    dispute: Annotated[str, Positional("PAGE#SECTION")],
    reason: Text,
    side: Annotated[
        int | None, Flag("N", "the side that stands: 1 is the old claim (default: the latest)", name="--for")
    ] = None,
    fold: Annotated[bool, Flag(help="put that side in plain prose, and move the block under History")] = False,
    claim: Annotated[
        str | None, Flag("TEXT", "text of one of its claims, where a section has several disputes")
    ] = None,
) -> Answer:
    """Settle the dispute at PAGE#SECTION, or the one with the text `claim`, for a `side`: 1 is the old claim.

    The default is the latest. `fold` puts that side in plain prose, and moves the block under History.
    """
    return written(context, lambda draft: settling.settle(draft, dispute, reason, side, fold, claim))
