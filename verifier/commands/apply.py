"""`wiki apply`: carry out a plan."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Any

from verifier.commands.answer import Answer, refused
from verifier.commands.context import Context
from verifier.commands.inputs import read_input
from verifier.commands.rows import Positional, command, tool
from verifier.commands.writing import answer_of, writing_session
from verifier.edits import runs as kept_runs
from verifier.edits.apply import apply_plan, run_id
from verifier.edits.plan import read_plan
from verifier.edits.transaction import write
from verifier.errors import Refused


def _apply_checked(context: Context, made: dict[str, Any]) -> Answer:
    run = run_id(made, datetime.now(UTC).date().isoformat())
    with writing_session(context.call) as session:
        try:
            outcome = write(session, lambda draft: apply_plan(draft, made), context.dry_run, context.no_commit)
        except Refused as refusal:
            if not context.dry_run:
                kept_runs.keep_rejected(session.clone, run, made, refused(refusal).data, None)
            raise
        answer = answer_of(outcome, context.dry_run)
        if answer.code and not context.dry_run:
            kept_runs.keep_rejected(session.clone, run, made, answer.data, outcome.draft)
            return replace(answer, text=f"{answer.text}`wiki runs {run}` shows what it would have changed.\n")
        return answer


@command(writes=True)
def apply_file(
    context: Context,
    plan: Annotated[
        str,
        Positional("PLAN.json", "or - for standard input. The AGENTS.md or WIKI-AGENTS.md of `wiki init` has examples"),
    ],
) -> Answer:
    return _apply_checked(context, read_plan(plan, read_input(plan)))


@tool(writes=True)
def apply(context: Context, plan: dict[str, Any]) -> Answer:
    """Carry out a plan as one verified commit: {"source", "operations": [...], "no_change": [{"page", "reason"}]}.

    Each operation has "op", and: stage_hedge and stage_merge: page, existing_claim, claim, quote.
    stage_new_page: topic, slug, content. stage_cross_ref: from, to, label. str_replace: page, old, new.
    stage_anchor, to give a statement a quote: page, existing_claim, source, and quote or a list of quotes.
    stage_withdraw, for a claim that the source's new version no longer makes: page, existing_claim.
    stage_reword: page, existing_claim, claim, reason. stage_settle: page, reason, for, fold. stage_rotate_log: before.
    A plan that quotes no new source leaves out "source".
    """
    return _apply_checked(context, read_plan("plan", json.dumps(plan).encode()))
