"""`wiki settle`: say which side of a dispute stands, and why."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits import settling


def settle(context: Context, dispute: str, reason: str, side: int | None, fold: bool, claim: str | None) -> Answer:
    return written(context, lambda draft: settling.settle(draft, dispute, reason, side, fold, claim))
