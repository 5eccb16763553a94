"""`wiki reword`: give a claim new words under the same anchor."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits.rewording import reword_claim


def reword(context: Context, page: str, claim: str, to: str, reason: str) -> Answer:
    return written(context, lambda draft: reword_claim(draft, page, claim, to, reason))
