"""`wiki reword`: give a claim new words under the same anchor."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import PagePath, Text, command, tool
from verifier.commands.writing import written
from verifier.edits.rewording import reword_claim


@command(writes=True)
@tool(writes=True)
def reword(context: Context, page: PagePath, claim: Text, to: Text, reason: Text) -> Answer:
    """Give the cited claim that has the text `claim` the words `to`. A fact may change only towards its quote."""
    return written(context, lambda draft: reword_claim(draft, page, claim, to, reason))
