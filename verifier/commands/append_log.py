"""`wiki append-log`: add an entry to the wiki's log, or to a page's."""

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.writing import written
from verifier.edits import vault


def append_log(context: Context, page: str | None, entry: str) -> Answer:
    return written(context, lambda draft: vault.append_log(draft, page, entry))
