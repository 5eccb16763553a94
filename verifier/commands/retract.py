"""`wiki retract`: remove a source, and all that rests on it alone."""

import posixpath

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Source, Text, command
from verifier.commands.writing import answer_of, writing_session
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.retraction.retract import retract as retract_in
from verifier.edits.retraction.traces import Retracted
from verifier.edits.runs import forget_rejected
from verifier.edits.transaction import report_on, write


@command(writes=True)
def retract(context: Context, source: Source, reason: Text) -> Answer:
    with writing_session(context.call) as session:
        author = "{} <{}>".format(*session.clone.author())
        attempts: list[Retracted] = []

        def operation(draft: Draft) -> Intent:
            intent, retracted = retract_in(draft, source, reason, author, lambda: report_on(session, draft))
            attempts.append(retracted)
            return intent

        outcome = write(session, operation, context.dry_run, context.no_commit)
        if outcome.is_written:
            names = [posixpath.basename(path) for path in outcome.draft.retracted]
            forget_rejected(
                session.clone, lambda text: attempts[-1].are_in(text) or any(name in text for name in names)
            )
        return answer_of(outcome, context.dry_run)
