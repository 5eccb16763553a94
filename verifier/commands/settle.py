"""`wiki settle`: move a dispute's entry to Settled claims."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits import vault


def settle(context: Context, dispute: str, reason: str) -> Answer:
    return written(context, lambda draft: vault.settle(draft, dispute, reason))
