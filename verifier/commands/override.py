"""`wiki override`: record a person's decision to accept findings."""

from dataclasses import replace
from typing import Annotated

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Flag, Positional, Text, command
from verifier.commands.writing import answer_of, has_uncommitted_edits, in_work_tree, writing_session
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.override import choose
from verifier.edits.override import override as add_overrides
from verifier.edits.transaction import write
from verifier.errors import CannotCheck
from verifier.gate import verdict


@command(writes=True)
def override(
    context: Context,
    *,
    fingerprints: Annotated[list[str], Positional("FINGERPRINT")],
    all: Annotated[bool, Flag(help="every current finding, old ones too")] = False,
    new: Annotated[bool, Flag(help="only the findings that the change brings")] = False,
    reason: Text,
) -> Answer:
    if [bool(fingerprints), all, new].count(True) != 1:
        raise CannotCheck("give the fingerprints to override, or --all, or --new")
    with writing_session(context.call) as session:
        findings = [finding for finding in verdict.run(context.call).findings if finding.new or not new]
        findings = choose(findings, fingerprints)
        author = "{} <{}>".format(*session.clone.author())

        def operation(draft: Draft) -> Intent:
            return add_overrides(draft, findings, reason, author)

        if not has_uncommitted_edits(session):
            return answer_of(write(session, operation, context.dry_run, context.no_commit), context.dry_run)
        outcome = in_work_tree(session, operation, context.dry_run)
        if outcome.is_written and not context.no_commit:
            session.clone.stage(outcome.draft.changed)
            outcome = replace(
                outcome, notes=("the override is staged: commit it together with the change that needs it",)
            )
        return answer_of(outcome, context.dry_run)
